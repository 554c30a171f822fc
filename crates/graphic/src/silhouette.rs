use crate::{compositor::STRIP, surface::CacheLine};

/// Which pixels of a surface show at all, and which are opaque, at one bit a pixel.
///
/// A word holds 32 rows of one column, lowest bit on top. So one vector load gives a strip's
/// columns at any horizontal position, and one shift moves them to any vertical one.
#[derive(Default)]
pub(crate) struct Silhouette {
    /// For each block of 32 rows, a line of `visible` words then a line of `opaque` words. There is
    /// an empty block above and below, and a spare strip at the end.
    lines: Vec<CacheLine>,
    /// The width, rounded up so that a whole sprite's strips each lie in one cache line.
    pitch: usize,
    pub has_opaque: bool,
    pub is_all_opaque: bool,
}

/// 32 rows of both masks. `words` starts with four lines that are `pitch` apart: the visible and the
/// opaque words of one block, then those of the next. The rows start at bit `shift` of the first.
#[derive(Clone, Copy)]
pub(crate) struct MaskRows<'a> {
    pub words: &'a [u32],
    pub pitch: usize,
    pub shift: u32,
}

impl Silhouette {
    /// The silhouette of `pixels`, in the memory of this one.
    pub fn of(self, pixels: &[u32], width: usize) -> Self {
        let blocks = pixels.chunks(width.max(1) * 32);
        let pitch = width.next_multiple_of(STRIP);
        let mut lines = self.lines;
        lines.clear();
        lines.resize((blocks.len() + 2) * 2 * pitch / STRIP + 1, CacheLine([0; STRIP]));
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut lines);
        let (mut opaque_bits, mut is_all_opaque) = (0, true);
        for (index, block) in blocks.enumerate() {
            let (visible, opaque) = words[(index + 1) * 2 * pitch..].split_at_mut(pitch);
            for (bit, row) in block.chunks(width).enumerate() {
                for ((visible, opaque), &pixel) in visible.iter_mut().zip(&mut *opaque).zip(row) {
                    *visible |= u32::from(pixel != 0) << bit;
                    *opaque |= u32::from(pixel >= 0xff00_0000) << bit;
                }
            }
            opaque_bits = opaque[..width].iter().fold(opaque_bits, |all, word| all | word);
            let full = u32::MAX >> (32 - block.len() / width);
            is_all_opaque &= opaque[..width].iter().all(|&word| word == full);
        }
        Self { lines, pitch, has_opaque: opaque_bits != 0, is_all_opaque }
    }

    /// The 32 rows from `top`, which is at least -32 and less than the height, from column `left`.
    #[inline(always)]
    pub fn rows(&self, left: usize, top: i32) -> MaskRows<'_> {
        let block = (top + 32) as u32 as usize / 32;
        let words = &bytemuck::cast_slice(&self.lines)[block * 2 * self.pitch + left..];
        MaskRows { words, pitch: self.pitch, shift: top as u32 % 32 }
    }
}
