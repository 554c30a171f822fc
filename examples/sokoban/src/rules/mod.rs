//! The rules of Sokoban. They know nothing of pixels, keys or languages.

mod direction;
mod doom;
pub(crate) mod floor;
mod level;
mod moves;
mod notation;
mod puzzle;
mod routes;
pub(crate) mod runs;
pub(crate) mod sides;

pub use direction::Direction;
pub use level::{Level, MAX_SIDE, Tile};
pub use moves::{BadMoves, MAX_MOVES};
pub use puzzle::{Blocked, Puzzle, Step, Undone};
pub use runs::with_run_lengths;
