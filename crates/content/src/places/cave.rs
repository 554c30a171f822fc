//! Caves, by a cellular automaton.

use osdl_linear::{Direction, Grid, IVec2, UVec2};
use serde::{Deserialize, Serialize};

use super::links::links;
use super::{check_size, filled};
use crate::{Error, Place, Random, Tile};

const SMOOTHINGS: u32 = 4;
/// Smaller hollows are filled in, unless there is no larger one.
const SMALLEST_CHAMBER: usize = 12;

/// Makes a [`Place`] of rounded chambers, joined by tunnels where they do not touch.
///
/// ```
/// use osdl_content::{Cave, Random};
/// use osdl_linear::uvec2;
///
/// let cave = Cave::new(uvec2(80, 40)).openness(0.45).generate(&mut Random::new(7))?;
/// assert!(cave.tiles()[cave.start()].is_open());
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Cave {
    size: UVec2,
    openness: f32,
}

impl Cave {
    /// A cave of `size` cells, its outer wall included.
    pub fn new(size: UVec2) -> Self {
        Self { size, openness: 0.52 }
    }

    /// The share of the rock that is hollow before it is smoothed: 0.52 unless set. At 0.45 there
    /// are small chambers and long tunnels, and at 0.6 one hall with pillars. With 0 or NaN, one
    /// cell is open.
    pub fn openness(self, openness: f32) -> Self {
        Self { openness, ..self }
    }

    /// Refuses a size past the limits of a [`Place`].
    pub fn generate(&self, random: &mut Random) -> Result<Place, Error> {
        check_size(self.size)?;
        // All the work is done inside the outer wall.
        let mut hollow = filled(self.size - 2, false);
        hollow.values_mut().fill_with(|| random.chance(self.openness));
        for _ in 0..SMOOTHINGS {
            hollow = smoothed(&hollow);
        }

        let chambers = chambers(hollow);
        let (mut owners, mut tiles) = (filled(self.size - 2, None), filled(self.size, Tile::Wall));
        for (number, chamber) in (0..).zip(&chambers) {
            for &cell in chamber {
                (owners[cell], tiles[cell + 1]) = (Some(number), Tile::Floor);
            }
        }
        let last = (self.size - 3).as_ivec2();
        for cell in links(owners, chambers.len(), 0.0, random).into_iter().flatten() {
            tiles[cell + 1] = Tile::Floor;
            // Ragged sides, so that a tunnel does not look built.
            for way in Direction::CARDINAL.into_iter().filter(|_| random.chance(0.5)) {
                tiles[(cell + way.offset()).clamp(IVec2::ZERO, last) + 1] = Tile::Floor;
            }
        }
        Ok(Place::new(tiles, Vec::new(), random))
    }
}

/// Each cell becomes what most of the nine around and on it are.
fn smoothed(hollow: &Grid<bool>) -> Grid<bool> {
    let mut next = hollow.clone();
    for (cell, value) in next.iter_mut() {
        let around = hollow.neighbours(cell, Direction::ALL).filter(|(_, open)| **open).count();
        *value = around + usize::from(*value) >= 5;
    }
    next
}

/// The cells of each hollow that is worth keeping. There is at least one.
fn chambers(mut hollow: Grid<bool>) -> Vec<Vec<IVec2>> {
    let (size, mut chambers) = (hollow.size(), Vec::new());
    for (first, ()) in filled(size, ()).iter() {
        let mut take = |cell: &IVec2| hollow.get_mut(*cell).is_some_and(std::mem::take);
        let (mut cells, mut done) = (Vec::from_iter(Some(first).filter(&mut take)), 0);
        while let Some(&cell) = cells.get(done) {
            cells.extend(
                Direction::CARDINAL.map(|way| cell + way.offset()).into_iter().filter(&mut take),
            );
            done += 1;
        }
        chambers.extend(Some(cells).filter(|cells| !cells.is_empty()));
    }
    let Some(largest) = chambers.iter().map(Vec::len).max() else {
        return vec![vec![(size / 2).as_ivec2()]];
    };
    chambers.retain(|cells| cells.len() >= SMALLEST_CHAMBER.min(largest));
    chambers
}
