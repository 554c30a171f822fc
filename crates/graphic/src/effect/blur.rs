//! A blur down the columns, then along the rows.
//!
//! Both passes copy a ribbon of the picture out as a sequence of short lines, and blur from line
//! to line. So every lane of a vector has the same work, and the ribbon stays in the cache.

use bytemuck::{Pod, Zeroable, cast_mut, cast_ref};

use super::{
    channels::round,
    spline::{MAX_DEVIATION, Spline, Tap},
};

/// Pixels across a ribbon.
const LINE: usize = 32;
const BYTES: usize = 4 * LINE;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u32; LINE]);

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
    pub fn apply(&self, pixels: &mut [u32], width: usize, buffers: &mut Buffers) {
        let height = pixels.len() / width;
        for buffer in [&mut buffers.sharp, &mut buffers.blurred] {
            buffer.resize(buffer.len().max(width).max(height), Line::zeroed());
        }

        let (sharp, blurred) = (&mut buffers.sharp[..height], &mut buffers.blurred[..height]);
        for left in (0..width).step_by(LINE) {
            for (line, row) in sharp.iter_mut().zip(pixels.chunks_exact(width)) {
                copy_line(&row[left..], &mut line.0);
            }
            self.across(sharp, blurred);
            for (line, row) in blurred.iter().zip(pixels.chunks_exact_mut(width)) {
                copy_line(&line.0, &mut row[left..]);
            }
        }

        let (sharp, blurred) = (&mut buffers.sharp[..width], &mut buffers.blurred[..width]);
        for rows in pixels.chunks_mut(LINE * width) {
            rows_to_lines(rows, sharp);
            self.across(sharp, blurred);
            lines_to_rows(blurred, rows);
            for pixel in rows {
                *pixel = under_alpha(*pixel);
            }
        }
    }

    #[inline(always)]
    fn across(&self, sharp: &[Line], blurred: &mut [Line]) {
        match self {
            Self::Narrow(weights) => narrow(*weights, sharp, blurred),
            Self::Wide(spline) => wide(spline, sharp, blurred),
        }
    }
}

/// The line at `index`, or the nearest one that exists.
#[inline(always)]
fn line_at(lines: &[Line], index: isize) -> &[u8; BYTES] {
    cast_ref(&lines[(index.max(0) as usize).min(lines.len() - 1)])
}

#[inline(always)]
fn narrow([own, near, far]: [u16; 3], sharp: &[Line], blurred: &mut [Line]) {
    for (index, line) in (0_isize..).zip(blurred) {
        let at = |offset| line_at(sharp, index + offset);
        let (a, b, c, d, e) = (at(-2), at(-1), at(0), at(1), at(2));
        let mut bytes = [0; BYTES];
        for (i, byte) in bytes.iter_mut().enumerate() {
            let pair = |one: u8, other: u8| u16::from(one).wrapping_add(other.into());
            let sum = (own.wrapping_mul(c[i].into()))
                .wrapping_add(near.wrapping_mul(pair(b[i], d[i])))
                .wrapping_add(far.wrapping_mul(pair(a[i], e[i])));
            *byte = (sum.wrapping_add(128) >> 8) as u8;
        }
        *cast_mut(line) = bytes;
    }
}

/// Three running sums for each byte of a line, each of the one before.
///
/// The first two are exact. The third would overflow, so it is a float, which drifts by an eighth
/// of a level at most along the longest line. Their results always fit: the operations wrap so that
/// overflow checks do not undo the vectors.
struct Sums {
    bend: [i32; BYTES],
    slope: [i32; BYTES],
    level: [f32; BYTES],
}

impl Sums {
    const ZERO: Self = Self { bend: [0; BYTES], slope: [0; BYTES], level: [0.0; BYTES] };

    #[inline(always)]
    fn add(&mut self, i: usize, jolt: i32, scale: f32) {
        self.bend[i] = self.bend[i].wrapping_add(jolt);
        self.slope[i] = self.slope[i].wrapping_add(self.bend[i]);
        self.level[i] += self.slope[i] as f32 * scale;
    }

    /// The sums just before the first line. Until then each earlier tap sees only that line, and the
    /// later ones all see the same lines in turn, so those are summed once for the four.
    #[inline(always)]
    fn before_start(spline: &Spline, scale: f32, sharp: &[Line]) -> Self {
        let first = line_at(sharp, 0);
        let (mut seen, mut next) = (Self::ZERO, 1);
        let mut sums = Self { level: first.map(f32::from), ..Self::ZERO };
        for Tap { distance, weight } in spline.taps {
            while next + 2 <= distance {
                let line = line_at(sharp, next as isize);
                for i in 0..BYTES {
                    seen.add(i, i32::from(line[i]).wrapping_sub(first[i].into()), 1.0);
                }
                next += 1;
            }
            for i in 0..BYTES {
                sums.bend[i] = sums.bend[i].wrapping_add(seen.bend[i].wrapping_mul(weight.into()));
                sums.slope[i] =
                    sums.slope[i].wrapping_add(seen.slope[i].wrapping_mul(weight.into()));
                sums.level[i] += seen.level[i] * (f32::from(weight) * scale);
            }
        }
        sums
    }
}

#[inline(always)]
fn wide(spline: &Spline, sharp: &[Line], blurred: &mut [Line]) {
    let scale = (1.0 / spline.area()) as f32;
    let mut sums = Sums::before_start(spline, scale, sharp);
    for (index, line) in (0_isize..).zip(blurred) {
        let pair = |tap: usize| {
            let (distance, weight) = (spline.taps[tap].distance as isize, spline.taps[tap].weight);
            (line_at(sharp, index - 1 + distance), line_at(sharp, index - 2 - distance), weight)
        };
        let pairs = [pair(0), pair(1), pair(2), pair(3)];
        let mut jolt = [0_i16; BYTES];
        for (i, jolt) in jolt.iter_mut().enumerate() {
            for (later, earlier, weight) in pairs {
                let difference = i16::from(later[i]).wrapping_sub(earlier[i].into());
                *jolt = jolt.wrapping_add(difference.wrapping_mul(weight));
            }
        }
        let bytes: &mut [u8; BYTES] = cast_mut(line);
        for i in 0..BYTES {
            sums.add(i, jolt[i].into(), scale);
            bytes[i] = round(sums.level[i]);
        }
    }
}

/// Copies a line's worth, or as much as both have.
#[inline(always)]
fn copy_line(from: &[u32], to: &mut [u32]) {
    if let (Some(from), Some(to)) = (from.first_chunk::<LINE>(), to.first_chunk_mut()) {
        *to = *from;
    } else {
        let count = from.len().min(to.len());
        to[..count].copy_from_slice(&from[..count]);
    }
}

/// Makes a line of each column of `rows`, which are at most [`LINE`].
#[inline(always)]
fn rows_to_lines(rows: &[u32], lines: &mut [Line]) {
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
fn lines_to_rows(lines: &[Line], rows: &mut [u32]) {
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

/// Channels drift apart, so one may round to a level above its alpha.
#[inline(always)]
fn under_alpha(pixel: u32) -> u32 {
    let alpha = pixel >> 24;
    let channel = |shift: u32| (pixel & 255 << shift).min(alpha << shift);
    alpha << 24 | channel(16) | channel(8) | channel(0)
}
