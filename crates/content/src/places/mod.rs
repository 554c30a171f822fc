//! Dungeons, caves and mazes.

mod cave;
mod dungeon;
mod lattice;
mod links;
mod maze;
mod place;

pub use cave::Cave;
pub use dungeon::Dungeon;
pub use maze::Maze;
use osdl_linear::{Grid, UVec2};
pub use place::{Place, Room, Tile};

use crate::Error;

/// Refuses a place that has no room for a floor inside its wall, or is past the limit.
fn check_size(size: UVec2) -> Result<(), Error> {
    if size.min_element() < 3 || size.max_element() > 4096 {
        let cause = format!("a place is from 3 to 4,096 cells each way, not {}×{}", size.x, size.y);
        return Err(Error::argument(cause));
    }
    Ok(())
}

/// A grid no larger than a size that has been checked.
fn filled<T: Clone>(size: UVec2, value: T) -> Grid<T> {
    Grid::filled(size, value).expect("a place is smaller than the largest grid")
}
