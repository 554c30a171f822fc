//! The piece of the frame that is being drawn, small enough to stay in the first-level cache.

use std::ops::Range;

use super::{
    blend::over,
    cover::Gaps,
    simd::{Lanes, STRIP},
    strip::Strip,
};

/// In pixels. One bit a row makes a `u32`.
pub(super) const HEIGHT: usize = 32;
/// In pixels.
pub(super) const WIDTH: usize = 256;
/// A strip that starts in the last column still fits.
pub(super) const PADDED_WIDTH: usize = WIDTH + STRIP;

#[repr(align(64))]
pub(super) struct Tile(pub [[u32; PADDED_WIDTH]; HEIGHT]);

impl Tile {
    pub const EMPTY: Self = Self([[0; PADDED_WIDTH]; HEIGHT]);

    /// Sets the background where it will show. Elsewhere the last tile's pixels stay, until an
    /// opaque one replaces each of them.
    #[inline(always)]
    pub fn clear<L: Lanes>(&mut self, gaps: Gaps, color: L) {
        for (index, mut rows) in gaps.into_iter().enumerate() {
            while rows != 0 {
                color.store(&mut self.0[rows.trailing_zeros() as usize][index * STRIP..]);
                rows &= rows - 1;
            }
        }
    }

    /// The pixels of each of the strip's rows, with its neighbours' if it is narrow.
    #[inline(always)]
    pub fn rows(&mut self, strip: Strip) -> impl Iterator<Item = Line<'_>> {
        let Range { start, end } = strip.rows();
        let rows = self.0[start as usize..end as usize].iter_mut();
        rows.map(move |row| Line(&mut row[strip.column()..][..STRIP]))
    }

    /// One of the strip's [`rows`](Self::rows).
    #[inline(always)]
    pub fn line(&mut self, strip: Strip, row: u32) -> Line<'_> {
        Line(&mut self.0[row as usize % HEIGHT][strip.column()..][..STRIP])
    }
}

/// One row of a strip.
pub(super) struct Line<'a>(&'a mut [u32]);

impl Line<'_> {
    #[inline(always)]
    pub fn get<L: Lanes>(&self) -> L {
        L::load(self.0)
    }

    #[inline(always)]
    pub fn set<L: Lanes>(self, pixels: L) {
        pixels.store(self.0);
    }

    /// Draws `source` over it. `source` must be transparent beyond the strip's width.
    #[inline(always)]
    pub fn blend<L: Lanes>(self, source: L) {
        over(source, L::load(self.0)).store(self.0);
    }
}
