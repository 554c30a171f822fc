//! Moves a few columns or rows of a picture to a sequence of short lines, and back.

use bytemuck::{Pod, Zeroable, cast_mut, cast_ref};

use crate::compositor::{Lanes, STRIP};

/// Pixels across a ribbon.
pub(super) const LINE: usize = 32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line(pub [u32; LINE]);

/// Asks for the pixels of the next ribbon, a line's worth at a time, while this one is worked on.
pub(super) struct NextRibbon<'a> {
    pixels: &'a [u32],
    start: usize,
    stride: usize,
}

impl<'a> NextRibbon<'a> {
    #[inline(always)]
    pub fn new(pixels: &'a [u32], start: usize, stride: usize) -> Self {
        Self { pixels, start, stride }
    }

    #[inline(always)]
    pub fn fetch_line<L: Lanes>(&mut self) {
        if let Some(line) = self.pixels.get(self.start..self.start + LINE) {
            L::prefetch(&line[STRIP - 1]);
            L::prefetch(&line[LINE - 1]);
        }
        self.start += self.stride;
    }
}

/// Copies a line's worth, or as much as both have.
#[inline(always)]
pub(super) fn copy_line(from: &[u32], to: &mut [u32]) {
    if let (Some(from), Some(to)) = (from.first_chunk::<LINE>(), to.first_chunk_mut()) {
        *to = *from;
    } else {
        let count = from.len().min(to.len());
        to[..count].copy_from_slice(&from[..count]);
    }
}

/// Makes a line of each column of `rows`, which are at most [`LINE`].
#[inline(always)]
pub(super) fn rows_to_lines(rows: &[u32], lines: &mut [Line]) {
    let width = lines.len();
    for (left, lines) in (0..).step_by(LINE).zip(lines.chunks_mut(LINE)) {
        let mut square = [Line::zeroed(); LINE];
        for (line, row) in square.iter_mut().zip(rows.chunks_exact(width)) {
            copy_line(&row[left..], &mut line.0);
        }
        lines.copy_from_slice(&transposed(&square)[..lines.len()]);
    }
}

#[inline(always)]
pub(super) fn lines_to_rows(lines: &[Line], rows: &mut [u32]) {
    let width = lines.len();
    for (left, lines) in (0..).step_by(LINE).zip(lines.chunks(LINE)) {
        let mut square = [Line::zeroed(); LINE];
        square[..lines.len()].copy_from_slice(lines);
        for (line, row) in transposed(&square).iter().zip(rows.chunks_exact_mut(width)) {
            copy_line(&line.0, &mut row[left..]);
        }
    }
}

/// Each riffle turns the bits of a pixel's index round by one, so five swap its row and column.
#[inline(always)]
fn transposed(square: &[Line; LINE]) -> [Line; LINE] {
    riffled(&riffled(&riffled(&riffled(&riffled(square)))))
}

#[inline(always)]
fn riffled(square: &[Line; LINE]) -> [Line; LINE] {
    let [first, second]: &[[u32; LINE * LINE / 2]; 2] = cast_ref(square);
    let mut result = [Line::zeroed(); LINE];
    let pairs: &mut [[u32; 2]; LINE * LINE / 2] = cast_mut(&mut result);
    for (i, pair) in pairs.iter_mut().enumerate() {
        *pair = [first[i], second[i]];
    }
    result
}
