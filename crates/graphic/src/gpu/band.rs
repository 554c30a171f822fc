//! Small blocks of pixels that last one draw: the edges of shapes.

use std::ops::Range;

use osdl_linear::UVec2;

use super::{
    Outcome,
    sheet::{Sheet, block},
};

/// The longest side of a block, in pixels.
pub(super) const BLOCK: u32 = 32;

/// Fills some rows of a page with shelves of blocks, and uploads many blocks at a time.
#[derive(Default)]
pub(super) struct Band {
    width: u32,
    rows: Range<u32>,
    /// Where the next block goes.
    next: UVec2,
    /// Of the tallest block on this shelf.
    height: u32,
    /// The column from which this shelf is not yet uploaded.
    pending: u32,
    /// This shelf's pixels.
    staging: Vec<u32>,
}

impl Band {
    pub fn new(width: u32, rows: Range<u32>) -> Self {
        let (next, staging) = (UVec2::new(0, rows.start), vec![0; (width * BLOCK) as usize]);
        Self { width, rows, next, height: 0, pending: 0, staging }
    }

    /// Starts again from the top. All that was baked must have been drawn.
    pub fn rewind(&mut self) {
        (self.next, self.height, self.pending) = (UVec2::new(0, self.rows.start), 0, 0);
    }

    /// Makes room for a block `width` pixels wide. False if the band is full.
    pub fn make_room(&mut self, page: &Sheet, width: u32) -> Outcome<bool> {
        if self.next.x + width > self.width {
            self.upload(page)?;
            (self.next, self.height, self.pending) =
                (UVec2::new(0, self.next.y + self.height), 0, 0);
        }
        Ok(self.next.y + BLOCK <= self.rows.end)
    }

    /// Has `fill` write each row of a block for which there is room, and returns its corner.
    #[inline]
    pub fn add(&mut self, size: UVec2, mut fill: impl FnMut(u32, &mut [u32])) -> UVec2 {
        let corner = self.next;
        for (y, row) in (0..size.y).zip(self.staging.chunks_mut(self.width as usize)) {
            fill(y, &mut row[corner.x as usize..][..size.x as usize]);
        }
        (self.next.x, self.height) = (corner.x + size.x, self.height.max(size.y));
        corner
    }

    /// Sends to `page` the blocks added since the last call.
    pub fn upload(&mut self, page: &Sheet) -> Outcome {
        let from = std::mem::replace(&mut self.pending, self.next.x);
        if from == self.next.x {
            return Ok(());
        }
        let block = block(self.next.with_x(from), UVec2::new(self.next.x - from, self.height));
        page.texture.write(block, &self.staging[from as usize..], self.width as usize)
    }
}
