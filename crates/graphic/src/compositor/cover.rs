//! What is already hidden in a tile, as the first pass goes from front to back.

use super::{
    simd::{Lanes, STRIP},
    strip::{EDGE, Patch, Strip},
    tile::{PADDED_WIDTH, WIDTH},
};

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
