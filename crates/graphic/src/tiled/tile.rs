//! What a cell holds.

use std::{fmt, num::NonZeroU32};

use super::{MapObject, Properties};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
const THIRD_TURN: u32 = 1 << 28;

/// A tile of one of a map's tilesets, perhaps flipped or turned.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU32);

/// What its tileset says of a tile.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TileInfo {
    /// Its class, or type.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The shapes drawn in Tiled's collision editor, as Tiled stores them.
    pub shapes: Vec<MapObject>,
}

impl Tile {
    pub(super) const MAX_GID: u32 = THIRD_TURN - 1;

    /// From the number that a map stores: a global id, with flips in its four top bits. `None` if
    /// that id is 0, which is an empty cell.
    pub fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).filter(|_| bits & Self::MAX_GID != 0).map(Self)
    }

    /// The number that a map stores.
    pub const fn bits(self) -> u32 {
        self.0.get()
    }

    /// Its global id, which is the same however it is flipped.
    pub const fn gid(self) -> u32 {
        self.bits() & Self::MAX_GID
    }

    /// The same tile with only these flips: left with right, top with bottom, and x with y. The
    /// last is applied first; on a hexagonal map, it is a turn of 60° after the others.
    #[must_use]
    pub fn with_flips(self, x: bool, y: bool, diagonal: bool) -> Self {
        let [x, y, diagonal] = [x, y, diagonal].map(u32::from);
        Self::from_bits(self.gid() | (x * FLIP_X) | (y * FLIP_Y) | (diagonal * DIAGONAL))
            .unwrap_or(self)
    }

    /// Its flips, in the order of [`with_flips`](Self::with_flips).
    pub fn flips(self) -> [bool; 3] {
        [FLIP_X, FLIP_Y, DIAGONAL].map(|flag| self.bits() & flag != 0)
    }

    /// Its turn on a hexagonal map, clockwise.
    pub(super) fn sixths(self) -> u8 {
        u8::from(self.bits() & DIAGONAL != 0) + 2 * u8::from(self.bits() & THIRD_TURN != 0)
    }

    pub(super) fn with_gid(self, gid: u32) -> Option<Self> {
        Self::from_bits(self.bits() & !Self::MAX_GID | gid).filter(|_| gid <= Self::MAX_GID)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bits() >> 28 {
            0 => write!(f, "Tile({})", self.gid()),
            flips => write!(f, "Tile({}, flips {flips:04b})", self.gid()),
        }
    }
}
