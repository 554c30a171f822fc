//! What the game has said of its map, whoever walks on it.

use std::collections::{BTreeMap, BTreeSet};

use super::STRAIGHT;
use super::place::Extent;

/// What lies between a cell and its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// Nothing.
    Open,
    /// A thin wall.
    Wall,
    /// It can be crossed from the cell to its neighbour, but not back.
    OneWay,
}

/// The cell that a link leaves, and the one where it arrives.
pub(super) type Ends = (usize, usize);

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub extent: Extent,
    pub terrain: Vec<u8>,
    /// The sides by which each cell cannot be left, as bits in the order of `Direction::ALL`. The
    /// bits of the diagonals hold what a `World` says of the side before, so that following a
    /// world does not undo what the game has set.
    pub bars: Vec<u8>,
    /// The game's links, with their lengths in search units.
    pub links: BTreeMap<Ends, u32>,
    /// The links made by a world's ramps.
    pub ramps: BTreeSet<Ends>,
}

impl Layout {
    pub fn new(extent: Extent, terrain: Vec<u8>) -> Self {
        let bars = vec![0; extent.len()];
        Self { extent, terrain, bars, links: BTreeMap::new(), ramps: BTreeSet::new() }
    }

    /// The cardinal directions in which `cell` cannot be left.
    #[inline]
    pub fn barred(&self, cell: usize) -> u8 {
        (self.bars[cell] | self.bars[cell] >> 1) & 0x55
    }

    /// Whether the side is barred both ways. The neighbour must be on the map.
    pub fn is_wall(&self, cell: usize, way: usize) -> bool {
        self.barred(cell) & 1 << way != 0
            && self.barred(self.extent.step(cell, way)) & 1 << (way ^ 4) != 0
    }

    pub fn link(&self, ends: Ends) -> Option<u32> {
        let ramp = self.ramps.contains(&ends).then_some(STRAIGHT);
        self.links.get(&ends).copied().into_iter().chain(ramp).min()
    }
}
