//! The pieces into which a tile cuts a command.

use std::ops::Range;

use super::{
    simd::{Lanes, STRIP},
    tile::{HEIGHT, PADDED_WIDTH, WIDTH},
};
use crate::draw::Area;

/// Read from `WIDTH - n`, the first `n` lanes are set.
pub(super) static EDGE: [u32; PADDED_WIDTH] = {
    let mut lanes = [u32::MAX; PADDED_WIDTH];
    *lanes.last_chunk_mut().unwrap() = [0; STRIP];
    lanes
};

/// The part of a command that falls in the tile.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// The first column, in the tile.
    pub left: usize,
    /// The column after the last.
    pub right: usize,
    /// One bit for each row.
    pub rows: u32,
}

impl Patch {
    /// `area` must meet the tile whose top left pixel is `origin`.
    #[inline(always)]
    pub fn new(area: Area, origin: [u32; 2]) -> Self {
        let [x, y] = origin;
        let top = u32::from(area.top).saturating_sub(y);
        let bottom = (u32::from(area.bottom) - y).min(HEIGHT as u32);
        Self {
            left: u32::from(area.left).saturating_sub(x) as usize,
            right: Self::right(area, origin) as usize,
            rows: ((1_u64 << bottom) - (1 << top)) as u32,
        }
    }

    #[inline(always)]
    pub fn right(area: Area, origin: [u32; 2]) -> u32 {
        (u32::from(area.right) - origin[0]).min(WIDTH as u32)
    }

    /// The number of strips.
    #[inline(always)]
    pub fn len(self) -> usize {
        (self.right - self.left).div_ceil(STRIP)
    }

    #[inline(always)]
    pub fn strip(self, index: usize) -> Strip {
        let x = self.left + index * STRIP;
        Strip { x: x as u32, reach: (self.right - x) as u32, rows: self.rows }
    }
}

/// Up to [`STRIP`] columns of the tile, and some of their rows.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// The first column.
    pub x: u32,
    /// How many columns the command covers from `x`, in this tile. It may be more than a strip.
    pub reach: u32,
    /// One bit for each row.
    pub rows: u32,
}

impl Strip {
    /// All bits set in the lanes of the strip's columns, and none in the others.
    #[inline(always)]
    pub fn lanes<L: Lanes>(self) -> L {
        L::load(&EDGE[WIDTH - (self.reach as usize).min(WIDTH)..])
    }

    /// From the first row to the last. Culled rows between them are rare, and harmless to paint.
    #[inline(always)]
    pub fn rows(self) -> Range<u32> {
        self.rows.trailing_zeros()..u32::BITS - self.rows.leading_zeros()
    }

    /// Tells the compiler what is already so, which spares a bounds check on each row.
    #[inline(always)]
    pub fn column(self) -> usize {
        (self.x as usize).min(WIDTH)
    }
}
