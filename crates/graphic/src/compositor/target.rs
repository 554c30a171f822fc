//! Moves pixels between a tile and the frame.

use super::{
    simd::{Lanes, STRIP},
    tile::{self, Tile},
};

/// The part of the frame that a tile stands for.
pub(super) struct Destination<'a> {
    /// From its top left pixel.
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub stride: usize,
}

impl Destination<'_> {
    pub fn read(&self, tile: &mut Tile) {
        for (to, from) in tile.0.iter_mut().zip(self.pixels.chunks(self.stride)) {
            to[..self.width].copy_from_slice(&from[..self.width]);
        }
    }

    #[inline(always)]
    pub fn write<L: Lanes>(&mut self, tile: &Tile) {
        for (from, to) in tile.0.iter().zip(self.pixels.chunks_mut(self.stride)) {
            let (strips, rest) = to[..self.width].as_chunks_mut::<STRIP>();
            for (to, from) in strips.iter_mut().zip(from.as_chunks::<STRIP>().0) {
                L::load(from).store(to);
            }
            if !rest.is_empty() {
                rest.copy_from_slice(&from[self.width - rest.len()..self.width]);
            }
        }
    }
}

/// Brings a destination into the cache a little at a time while its tile is drawn, so that the
/// wait for memory overlaps the arithmetic.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefetch {
    next: usize,
}

impl Prefetch {
    /// Cache lines a step.
    const LINES: usize = 4;
    const STEPS_A_ROW: usize = tile::WIDTH / STRIP / Self::LINES;

    #[inline(always)]
    pub fn step<L: Lanes>(&mut self, target: &Destination<'_>) {
        let (row, part) = (self.next / Self::STEPS_A_ROW, self.next % Self::STEPS_A_ROW);
        let start = row.wrapping_mul(target.stride).wrapping_add(part * Self::LINES * STRIP);
        if let Some(pixels) = target.pixels.get(start..start + Self::LINES * STRIP) {
            for line in 0..Self::LINES {
                L::prefetch(&pixels[line * STRIP]);
            }
            self.next += 1;
        }
    }
}
