//! The rules of Sokoban. They know nothing of pixels, keys or languages.

mod direction;
mod level;
mod notation;
mod puzzle;

pub use direction::Direction;
pub use level::{Level, Tile};
pub use notation::{Fault, MAX_BYTES, MAX_SIDE};
pub use puzzle::{Blocked, Puzzle, Step, Undone};
