//! A blur down the columns, then along the rows.
//!
//! Both passes copy a ribbon of the picture out as a sequence of short lines, and blur from line
//! to line. So every lane of a vector has the same work, and the ribbon stays in the cache.

use bytemuck::{Zeroable, cast, cast_mut, cast_ref};

use super::{
    channels::round,
    ribbon::{LINE, Line, NextRibbon, copy_line, lines_to_rows, rows_to_lines},
    spline::{MAX_DEVIATION, Spline, Tap},
};
use crate::compositor::Lanes;

#[derive(Default)]
pub(super) struct Buffers {
    sharp: Vec<Line>,
    blurred: Vec<Line>,
}

pub(super) enum Blur {
    /// The weights, in 256ths, of the pixels at distances 0, 1 and 2. The spline's steps would
    /// show at so small a radius.
    Narrow([u16; 3]),
    Wide(Spline),
}

impl Blur {
    /// For a standard deviation in pixels. `None` if nothing would change.
    pub fn new(deviation: f32) -> Option<Self> {
        if deviation >= 1.0 {
            return Some(Self::Wide(Spline::new(deviation.min(MAX_DEVIATION))));
        }
        // [e, 1 - 2e, e] twice over. At a deviation of 1 this is exactly the narrowest spline.
        let e = deviation * deviation / 4.0;
        let [near, far] =
            [2.0 * e * (1.0 - 2.0 * e), e * e].map(|part| (part * 256.0 + 0.5) as u16);
        (near > 0).then(|| Self::Narrow([256 - 2 * (near + far), near, far]))
    }

    pub fn reach(&self) -> u32 {
        match self {
            Self::Narrow(_) => 2,
            Self::Wide(spline) => spline.span() as u32 - 1,
        }
    }

    #[inline(always)]
    pub fn apply<L: Lanes>(&self, pixels: &mut [u32], width: usize, buffers: &mut Buffers) {
        let height = pixels.len() / width;
        for buffer in [&mut buffers.sharp, &mut buffers.blurred] {
            buffer.resize(buffer.len().max(width).max(height), Line::zeroed());
        }

        let (sharp, blurred) = (&mut buffers.sharp[..height], &mut buffers.blurred[..height]);
        for left in (0..width).step_by(LINE) {
            for (line, row) in sharp.iter_mut().zip(pixels.chunks_exact(width)) {
                copy_line(&row[left..], &mut line.0);
            }
            self.across::<L>(sharp, blurred, NextRibbon::new(pixels, left + LINE, width));
            for (line, row) in blurred.iter().zip(pixels.chunks_exact_mut(width)) {
                copy_line(&line.0, &mut row[left..]);
            }
        }

        let (sharp, blurred) = (&mut buffers.sharp[..width], &mut buffers.blurred[..width]);
        for start in (0..pixels.len()).step_by(LINE * width) {
            let end = pixels.len().min(start + LINE * width);
            rows_to_lines(&pixels[start..end], sharp);
            self.across::<L>(sharp, blurred, NextRibbon::new(pixels, end, LINE));
            lines_to_rows(blurred, &mut pixels[start..end]);
        }
    }

    #[inline(always)]
    fn across<L: Lanes>(&self, sharp: &[Line], blurred: &mut [Line], next: NextRibbon<'_>) {
        match self {
            Self::Narrow(weights) => narrow::<L>(*weights, sharp, blurred, next),
            Self::Wide(spline) => wide::<L>(spline, sharp, blurred, next),
        }
    }
}

/// The line at `index`, or the nearest one that exists.
#[inline(always)]
fn line_at(lines: &[Line], index: isize) -> &Line {
    &lines[(index.max(0) as usize).min(lines.len() - 1)]
}

// Channels are parted and joined with masks and shifts, and never leave their pixel's lane:
// widening and narrowing bytes across a vector is slower. Every sum fits its type, and wraps only
// so that overflow checks do not undo the vectors.

/// The halves of a line's pixels, which each hold two channels.
type Halves<T> = [T; 2 * LINE];

#[inline(always)]
fn narrow<L: Lanes>(
    [own, near, far]: [u16; 3],
    sharp: &[Line],
    blurred: &mut [Line],
    mut next: NextRibbon<'_>,
) {
    for (index, line) in (0_isize..).zip(blurred) {
        next.fetch_line::<L>();
        let at = |offset| -> &Halves<u16> { cast_ref(line_at(sharp, index + offset)) };
        let taps = [(at(-2), far), (at(-1), near), (at(0), own), (at(1), near), (at(2), far)];
        let mut halves: Halves<u16> = [0; _];
        for (i, half) in halves.iter_mut().enumerate() {
            let (mut low, mut high) = (128_u16, 128_u16);
            for (line, weight) in taps {
                low = low.wrapping_add((line[i] & 255).wrapping_mul(weight));
                high = high.wrapping_add((line[i] >> 8).wrapping_mul(weight));
            }
            *half = low >> 8 | high & 0xff00;
        }
        *cast_mut(line) = halves;
    }
}

/// Three running sums for one channel of a line, each of the one before.
///
/// The first two are exact. The third would overflow, so it is a float, which drifts by an eighth
/// of a level at most along the longest line.
struct Sums {
    bend: [i32; LINE],
    slope: [i32; LINE],
    level: [f32; LINE],
}

impl Sums {
    const ZERO: Self = Self { bend: [0; LINE], slope: [0; LINE], level: [0.0; LINE] };

    #[inline(always)]
    fn add(&mut self, i: usize, jolt: i32, scale: f32) -> u32 {
        self.bend[i] = self.bend[i].wrapping_add(jolt);
        self.slope[i] = self.slope[i].wrapping_add(self.bend[i]);
        self.level[i] += self.slope[i] as f32 * scale;
        round(self.level[i]).into()
    }

    /// The sums of the channel at bit `shift`, just before the first line. Until then each earlier
    /// tap sees only that line, and the later ones all see the same lines in turn, so those are
    /// summed once for the four.
    #[inline(always)]
    fn before_start(spline: &Spline, scale: f32, sharp: &[Line], shift: u32) -> Self {
        let channel = |line: &Line, i: usize| (line.0[i] >> shift & 255) as i32;
        let (mut sums, mut seen, mut next) = (Self::ZERO, Self::ZERO, 1);
        let first = line_at(sharp, 0);
        for i in 0..LINE {
            sums.level[i] = channel(first, i) as f32;
        }
        for Tap { distance, weight } in spline.taps {
            while next + 2 <= distance {
                let line = line_at(sharp, next as isize);
                for i in 0..LINE {
                    seen.add(i, channel(line, i).wrapping_sub(channel(first, i)), 1.0);
                }
                next += 1;
            }
            let weighted = |sum: i32| sum.wrapping_mul(weight.into());
            for i in 0..LINE {
                sums.bend[i] = sums.bend[i].wrapping_add(weighted(seen.bend[i]));
                sums.slope[i] = sums.slope[i].wrapping_add(weighted(seen.slope[i]));
                sums.level[i] += seen.level[i] * (f32::from(weight) * scale);
            }
        }
        sums
    }
}

#[inline(always)]
fn wide<L: Lanes>(spline: &Spline, sharp: &[Line], blurred: &mut [Line], mut next: NextRibbon<'_>) {
    let scale = (1.0 / spline.area()) as f32;
    let mut sums = [Sums::ZERO; 4];
    for (sums, shift) in sums.iter_mut().zip([0, 8, 16, 24]) {
        *sums = Sums::before_start(spline, scale, sharp, shift);
    }
    let [blue, green, red, alpha] = &mut sums;
    for (index, line) in (0_isize..).zip(blurred) {
        next.fetch_line::<L>();
        let at = |offset| -> &Halves<u16> { cast_ref(line_at(sharp, index + offset)) };
        let pair = |tap: usize| {
            let (distance, weight) = (spline.taps[tap].distance as isize, spline.taps[tap].weight);
            (at(distance - 1), at(-distance - 2), weight.cast_unsigned())
        };
        let pairs = [pair(0), pair(1), pair(2), pair(3)];
        let (mut low, mut high): (Halves<u16>, Halves<u16>) = ([0; _], [0; _]);
        for (later, earlier, weight) in pairs {
            let step = |a: u16, b: u16| a.wrapping_sub(b).wrapping_mul(weight);
            for i in 0..2 * LINE {
                low[i] = low[i].wrapping_add(step(later[i], earlier[i]));
                high[i] = high[i].wrapping_add(step(later[i] >> 8, earlier[i] >> 8));
            }
        }
        // The sum of whole halves, less that of their high bytes, is that of their low bytes.
        for i in 0..2 * LINE {
            low[i] = low[i].wrapping_sub(high[i] << 8);
        }
        let (low, high): ([i32; LINE], [i32; LINE]) = (cast(low), cast(high));
        for i in 0..LINE {
            let most = alpha.add(i, high[i] >> 16, scale);
            // Channels drift apart, so one may round to a level above its alpha.
            line.0[i] = most << 24
                | red.add(i, low[i] >> 16, scale).min(most) << 16
                | green.add(i, high[i] << 16 >> 16, scale).min(most) << 8
                | blue.add(i, low[i] << 16 >> 16, scale).min(most);
        }
    }
}
