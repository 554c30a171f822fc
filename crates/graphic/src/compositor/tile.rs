//! The piece of the frame that is being drawn, small enough to stay in the first-level cache.

use super::{
    blend::over,
    simd::{Lanes, STRIP},
};
use crate::draw::Area;

/// In pixels. One bit a row makes a `u32`.
pub(super) const HEIGHT: usize = 32;
/// In pixels.
pub(super) const WIDTH: usize = 256;
/// A strip that starts in the last column still fits.
const PADDED_WIDTH: usize = WIDTH + STRIP;

/// The part of a command that falls in the tile.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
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
            origin,
            left: u32::from(area.left).saturating_sub(x) as usize,
            right: ((u32::from(area.right) - x) as usize).min(WIDTH),
            rows: ((1_u64 << bottom) - (1 << top)) as u32,
        }
    }
}

/// Up to [`STRIP`] columns of the tile, and some of their rows.
#[derive(Clone, Copy, Default)]
pub(super) struct Strip {
    /// The first column.
    pub x: u16,
    /// From 1 to [`STRIP`].
    pub width: u16,
    /// One bit for each row.
    pub rows: u32,
}

impl Strip {
    /// All bits set in the lanes of the strip's columns, and none in the others.
    #[inline(always)]
    pub fn lanes<L: Lanes>(self) -> L {
        static EDGE: [[u32; STRIP]; 2] = [[u32::MAX; STRIP], [0; STRIP]];
        L::load(&EDGE.as_flattened()[STRIP - usize::from(self.width).min(STRIP)..])
    }

    /// The strip's rows, from the top.
    #[inline(always)]
    pub fn rows(self) -> Rows {
        Rows(self.rows)
    }

    /// Tells the compiler what is already so, which spares a bounds check on each row.
    #[inline(always)]
    fn column(self) -> usize {
        usize::from(self.x).min(WIDTH)
    }
}

pub(super) struct Rows(u32);

impl Iterator for Rows {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let row = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(row)
    }
}

/// For each column, one bit for each row that an opaque pixel in front will hide.
#[repr(align(64))]
pub(super) struct Cover([u32; PADDED_WIDTH]);

impl Cover {
    pub const EMPTY: Self = Self([0; PADDED_WIDTH]);

    /// The rows of `strip` in which one of the `visible` pixels is not hidden.
    #[inline(always)]
    pub fn exposed<L: Lanes>(&self, strip: Strip, visible: L) -> u32 {
        let hidden = L::load(&self.0[strip.column()..]);
        visible.and(strip.lanes()).and_not(hidden).or_lanes() & strip.rows
    }

    /// Hides what lies behind the `opaque` pixels of `strip`.
    #[inline(always)]
    pub fn hide<L: Lanes>(&mut self, strip: Strip, opaque: L) {
        let columns = &mut self.0[strip.column()..];
        L::load(columns).or(opaque.and(strip.lanes()).and(L::splat(strip.rows))).store(columns);
    }
}

#[repr(align(64))]
pub(super) struct Tile(pub [[u32; PADDED_WIDTH]; HEIGHT]);

impl Tile {
    pub const EMPTY: Self = Self([[0; PADDED_WIDTH]; HEIGHT]);

    /// Draws `source` over one row of `strip`. It must be transparent beyond the strip's width.
    #[inline(always)]
    pub fn blend<L: Lanes>(&mut self, strip: Strip, row: u32, source: L) {
        let pixels = &mut self.0[row as usize % HEIGHT][strip.column()..];
        over(source, L::load(pixels)).store(pixels);
    }
}
