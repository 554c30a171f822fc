//! The piece of the frame that is being drawn, small enough to stay in the first-level cache.

use std::ops::Range;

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

/// Read from `n` before its end, the first `n` lanes are set.
static EDGE: [u32; PADDED_WIDTH] = {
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
#[derive(Clone, Copy, Default)]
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

    /// From the first row to the last. Gaps are rare, and painting them changes nothing.
    #[inline(always)]
    pub fn rows(self) -> Range<u32> {
        self.rows.trailing_zeros()..u32::BITS - self.rows.leading_zeros()
    }

    /// Tells the compiler what is already so, which spares a bounds check on each row.
    #[inline(always)]
    fn column(self) -> usize {
        (self.x as usize).min(WIDTH)
    }
}

/// For each strip across the tile, one bit for each row in which something is not hidden.
pub(super) type Gaps = [u32; WIDTH / STRIP];

/// For each column, one bit for each row that an opaque pixel in front will hide.
#[repr(align(64))]
pub(super) struct Cover([u32; PADDED_WIDTH]);

impl Cover {
    pub const EMPTY: Self = Self([0; PADDED_WIDTH]);

    #[inline(always)]
    pub fn gaps<L: Lanes>(&self) -> Gaps {
        let mut gaps = [0; WIDTH / STRIP];
        for (rows, columns) in gaps.iter_mut().zip(self.0.as_chunks::<STRIP>().0) {
            *rows = L::splat(u32::MAX).and_not(L::load(columns)).or_lanes();
        }
        gaps
    }

    /// Each strip of `patch`, with its [lanes](Strip::lanes) and its part of the cover.
    #[inline(always)]
    pub fn strips<L: Lanes>(
        &mut self,
        patch: Patch,
    ) -> impl Iterator<Item = (Strip, L, &mut [u32; STRIP])> {
        let lanes = EDGE[WIDTH - (patch.right - patch.left)..].as_chunks::<STRIP>().0;
        let columns = self.0[patch.left..].as_chunks_mut().0.iter_mut().zip(lanes).enumerate();
        columns.map(
            #[inline(always)]
            move |(index, (column, lanes))| (patch.strip(index), L::load(lanes), column),
        )
    }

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
}

/// One row of a strip.
pub(super) struct Line<'a>(&'a mut [u32]);

impl Line<'_> {
    /// Draws `source` over it. `source` must be transparent beyond the strip's width.
    #[inline(always)]
    pub fn blend<L: Lanes>(self, source: L) {
        over(source, L::load(self.0)).store(self.0);
    }
}
