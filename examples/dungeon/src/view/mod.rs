//! All that is seen. Nothing here changes the rules' state, but for the scenery that it adds.

mod art;
mod foreground;
mod journal;
mod map;
mod models;
mod overlay;
mod panel;
mod scenery;
mod stage;
mod studio;
pub mod style;

pub use art::Art;
pub use foreground::{Foreground, caption};
pub use journal::Journal;
pub use overlay::Overlay;
pub use panel::Panel;
pub use scenery::furnish;
pub use stage::Stage;

/// How files and messages spell a variant of the rules: `Noise::Anvil` is `anvil`.
pub fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
