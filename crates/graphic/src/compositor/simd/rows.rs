//! Walks over rows of strips with one bounds check for the whole walk.

use super::STRIP;

/// The first strip of each of `count` rows that start `stride` apart in `pixels`.
#[inline(always)]
pub fn strips(pixels: &[u32], stride: usize, count: usize) -> impl Iterator<Item = &[u32; STRIP]> {
    let last = count.saturating_sub(1).saturating_mul(stride);
    assert!(pixels[last..].len() >= STRIP);
    // SAFETY: `row * stride` is at most `last`, and a whole strip lies in `pixels` from there.
    (0..count).map(move |row| unsafe { &*pixels.as_ptr().add(row * stride).cast() })
}

/// The first `count` strips of four lines that start `pitch` apart in `words`, side by side.
#[inline(always)]
pub fn four_lines(
    words: &[u32],
    pitch: usize,
    count: usize,
) -> impl Iterator<Item = [&[u32; STRIP]; 4]> {
    let (pitch, count) = (pitch as u32 as usize, count as u16 as usize);
    assert!(3 * pitch as u64 + (count * STRIP) as u64 <= words.len() as u64);
    (0..count).map(move |index| {
        // SAFETY: the last strip of the last line ends within `words`.
        [0, 1, 2, 3]
            .map(|line| unsafe { &*words.as_ptr().add(line * pitch + index * STRIP).cast() })
    })
}
