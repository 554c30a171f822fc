//! Mazes, by a random depth-first walk.

use osdl_linear::{Direction, Grid, IVec2, UVec2, uvec2};
use serde::{Deserialize, Serialize};

use super::{check_size, filled, lattice};
use crate::{Error, Place, Random, Tile};

/// Makes a [`Place`] full of winding passages, one cell wide.
///
/// Passages lie on odd cells, so an even width or height gives a thicker wall on the east or the
/// south.
///
/// ```
/// use osdl_content::{Maze, Random};
/// use osdl_linear::uvec2;
///
/// let maze = Maze::new(uvec2(21, 11)).generate(&mut Random::new(7))?;
/// assert!(maze.distances(maze.start())[maze.goal()] > Some(30));
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Maze {
    size: UVec2,
    loops: f32,
}

impl Maze {
    /// A maze of `size` cells, its outer wall included.
    pub fn new(size: UVec2) -> Self {
        Self { size, loops: 0.0 }
    }

    /// The chance that a dead end is opened: 0 unless set. With 0 or NaN, there is one way between
    /// any two cells.
    pub fn loops(self, loops: f32) -> Self {
        Self { loops, ..self }
    }

    /// Refuses a size past the limits of a [`Place`].
    pub fn generate(&self, random: &mut Random) -> Result<Place, Error> {
        check_size(self.size)?;
        let nodes = filled(lattice::nodes(self.size), ());
        let mut tiles = filled(self.size, Tile::Wall);
        let first = uvec2(random.range(0..nodes.size().x), random.range(0..nodes.size().y));
        let mut trail = vec![first.as_ivec2()];
        while let Some(&node) = trail.last() {
            tiles[lattice::cell(node)] = Tile::Floor;
            match neighbour(&nodes, node, random, |next| !tiles[lattice::cell(next)].is_open()) {
                Some(next) => {
                    tiles[lattice::between(node, next)] = Tile::Floor;
                    trail.push(next);
                }
                None => trail.truncate(trail.len() - 1),
            }
        }

        for (node, ()) in nodes.iter() {
            let around = tiles.neighbours(lattice::cell(node), Direction::CARDINAL);
            let is_walled = |next| !tiles[lattice::between(node, next)].is_open();
            if around.filter(|(_, tile)| tile.is_open()).count() == 1
                && random.chance(self.loops)
                && let Some(next) = neighbour(&nodes, node, random, is_walled)
            {
                tiles[lattice::between(node, next)] = Tile::Floor;
            }
        }
        Ok(Place::new(tiles, Vec::new(), random))
    }
}

/// Any node next to `node` that `fits`.
fn neighbour(
    nodes: &Grid<()>,
    node: IVec2,
    random: &mut Random,
    fits: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    let mut around = Direction::CARDINAL.map(|way| node + way.offset());
    random.shuffle(&mut around);
    around.into_iter().find(|&next| nodes.contains(next) && fits(next))
}
