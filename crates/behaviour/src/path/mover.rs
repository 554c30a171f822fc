//! How one kind of unit moves.

use std::collections::BTreeMap;

use osdl_linear::{IVec3, ivec3};
use serde::{Deserialize, Serialize};

use super::{DIAGONAL, STRAIGHT, to_units};

/// How one kind of unit moves: its directions, its footprint, and what each terrain costs it.
///
/// By default it covers one cell, steps in eight directions, and pays each terrain's own number.
///
/// ```
/// use osdl_behaviour::{Mover, NavGrid, Pathfinder};
/// use osdl_linear::{Grid, ivec2};
///
/// const WATER: u8 = 9;
/// let tiles = Grid::from_rows(["..~..", "..~.."].map(str::chars))?;
/// let mut nav = NavGrid::from_grid(&tiles, |&tile| if tile == '~' { WATER } else { 1 })?;
/// let tank = nav.add_mover(Mover::new().with_footprint(2, 2).with_cost(WATER, 0))?;
/// let frog = nav.add_mover(Mover::new().with_cost(WATER, 1))?;
///
/// let mut finder = Pathfinder::new();
/// let mut cost = |nav| finder.find(nav, ivec2(0, 0), ivec2(3, 0)).map(|route| route.cost());
/// assert_eq!([&nav, &nav[tank], &nav[frog]].map(&mut cost), [Some(11.0), None, Some(3.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Mover {
    /// The length of a diagonal step, in search units.
    diagonal: Option<u32>,
    footprint: [u32; 2],
    costs: BTreeMap<u8, u8>,
}

/// A [`Mover`] that was added to a [`NavGrid`](super::NavGrid).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MoverId(pub(super) u8);

impl Mover {
    /// The longest side of a footprint, in cells.
    pub const MAX_FOOTPRINT: u32 = 16;

    /// The default mover.
    pub fn new() -> Self {
        Self { diagonal: Some(DIAGONAL), footprint: [1, 1], costs: BTreeMap::new() }
    }

    /// Steps along the axes only.
    pub fn four_ways(self) -> Self {
        Self { diagonal: None, ..self }
    }

    /// Steps in eight directions, and counts a diagonal as `length` cells in place of √2.
    /// It is kept between 1 and 2, and NaN counts as 1.
    pub fn with_diagonal(self, length: f64) -> Self {
        Self { diagonal: Some(to_units(length.clamp(1.0, 2.0)) as u32), ..self }
    }

    /// Covers `width` by `height` cells, each kept from 1 to [`MAX_FOOTPRINT`](Self::MAX_FOOTPRINT).
    ///
    /// Its place is that of its north-west cell. It pays for the dearest terrain under it, and
    /// cannot stand astride a thin wall.
    pub fn with_footprint(self, width: u32, height: u32) -> Self {
        Self { footprint: [width, height], ..self }
    }

    /// Pays `cost` for each cell of `terrain`. A cost of 0 keeps it out. Any other, for the
    /// terrain 0, lets it through walls.
    pub fn with_cost(mut self, terrain: u8, cost: u8) -> Self {
        self.costs.insert(terrain, cost);
        self
    }

    pub(super) fn cost_table(&self) -> [u8; 256] {
        std::array::from_fn(|terrain| *self.costs.get(&(terrain as u8)).unwrap_or(&(terrain as u8)))
    }

    pub(super) fn diagonal_length(&self) -> Option<u32> {
        self.diagonal.map(|length| length.clamp(STRAIGHT, 2 * STRAIGHT))
    }

    /// From its north-west cell to its south-east one.
    pub(super) fn span(&self) -> IVec3 {
        let [x, y] = self.footprint.map(|side| side.clamp(1, Self::MAX_FOOTPRINT) as i32 - 1);
        ivec3(x, y, 0)
    }
}

impl Default for Mover {
    fn default() -> Self {
        Self::new()
    }
}
