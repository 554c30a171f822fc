//! Gather crystals with robots, and improve them by wiring logic circuits.

mod language;
pub mod look;
pub mod rules;
mod saved;
pub mod screens;
mod sounds;
pub mod view;

pub use language::Language;
pub use saved::Settings;
pub use screens::{Start, Synapse};
pub use sounds::{Sound, Sounds};
