//! Draws the state of the rules, and changes none of it.

mod art;
pub mod bench;
mod ground;
mod motion;
pub mod puzzle;
mod sprites;
mod title;
pub mod tree;
mod world;

pub use art::{Art, Icon};
pub use world::{Overlay, WorldView};

/// The side of a cell, in logical pixels.
pub const CELL: f32 = 48.0;
