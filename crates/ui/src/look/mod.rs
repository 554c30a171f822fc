//! What the player sees.

mod icon;
mod motions;
mod paint;
mod palette;
mod parts;
mod skin;
mod theme;
mod typesetter;
mod view;

pub use icon::Icon;
pub(crate) use motions::Motions;
pub use palette::Palette;
pub use skin::Plate;
pub use theme::Theme;
pub(crate) use typesetter::{Lettering, Text, Typesetter};
pub use view::{UiView, Widget};
