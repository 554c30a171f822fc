//! Draws the state of the rules, and changes none of it.

mod art;
mod ground;
mod motion;
mod sprites;
mod title;
mod world;

pub use art::{Art, Icon};
pub use world::{Overlay, WorldView};

/// The side of a cell, in logical pixels.
pub const CELL: f32 = 48.0;
