use crate::compositor::STRIP;

/// Which pixels of a surface show at all, and which are opaque, at one bit a pixel.
///
/// A word holds 32 rows of one column, lowest bit on top. So one vector load gives a strip's
/// columns at any horizontal position, and one shift moves them to any vertical one.
#[derive(Clone)]
pub(crate) struct Silhouette {
    /// For each block of 32 rows, a line of `visible` words then a line of `opaque` words. There is
    /// an empty block above and below, and a spare strip at the end.
    words: Vec<u32>,
    width: usize,
}

/// 32 rows of one of the two masks: bit `n` of column `x` is bit `n + shift` of the 64-bit number
/// whose low half is `upper[x]` and whose high half is `lower[x]`.
#[derive(Clone, Copy)]
pub(crate) struct MaskRows<'a> {
    pub upper: &'a [u32],
    pub lower: &'a [u32],
    pub shift: u32,
}

impl Silhouette {
    pub fn new(pixels: &[u32], width: usize) -> Self {
        let blocks = pixels.chunks(width.max(1) * 32);
        let mut words = vec![0; (blocks.len() + 2) * 2 * width + STRIP];
        for (index, block) in blocks.enumerate() {
            let (visible, opaque) = words[(index + 1) * 2 * width..].split_at_mut(width);
            for (bit, row) in block.chunks(width).enumerate() {
                for ((visible, opaque), &pixel) in visible.iter_mut().zip(&mut *opaque).zip(row) {
                    *visible |= u32::from(pixel != 0) << bit;
                    *opaque |= u32::from(pixel >= 0xff00_0000) << bit;
                }
            }
        }
        Self { words, width }
    }

    /// The visible and the opaque mask of the 32 rows from `top`, which is at least -32 and less
    /// than the height.
    #[inline(always)]
    pub fn rows(&self, top: i32) -> [MaskRows<'_>; 2] {
        let (block, shift) = ((top + 32) as usize / 32, top as u32 % 32);
        let line = |index: usize| &self.words[(block * 2 + index) * self.width..];
        [
            MaskRows { upper: line(0), lower: line(2), shift },
            MaskRows { upper: line(1), lower: line(3), shift },
        ]
    }
}
