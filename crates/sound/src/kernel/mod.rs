//! The mixer's inner loop: one channel of one voice, resampled and added to both sides of a bus.
//!
//! Every set of kernels does the same operations in the same order, none of them fused, so all give
//! the samples of the scalar twin.

mod portable;
mod scalar;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

/// Frames are placed in groups: the first of each exactly, the others by their offset from it,
/// which then fits in 32 bits.
pub(crate) const GROUP: usize = 16;
/// The fraction bits of a position in a group.
const BITS: u32 = 20;
/// The step that moves by one source frame.
pub(crate) const UNIT: u64 = 1 << 32;
/// Sixteen of these still fit in a group's 32 bits.
pub(crate) const MAX_STEP: u64 = 255 * UNIT;
/// The four taps of the last frame, and the two registers that may be loaded from each.
pub(crate) const SLACK: usize = 4 + 2 * GROUP;

/// Where a run of output frames falls in its source.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    /// How far the first frame is past the source's second sample, in 2³²nds.
    pub fraction: u32,
    /// Source frames for each output frame, in 2³²nds.
    pub step: u64,
    pub frames: usize,
}

impl Stride {
    /// How long the source must be.
    pub fn reach(&self) -> usize {
        (self.position(self.frames.next_multiple_of(GROUP)) >> 32) as usize + SLACK
    }

    #[inline(always)]
    pub fn position(&self, frame: usize) -> u64 {
        u64::from(self.fraction) + self.step * frame as u64
    }

    /// The source index and the fraction of the frame that starts a group.
    #[inline(always)]
    fn group(&self, frame: usize) -> (usize, u32) {
        let position = self.position(frame);
        ((position >> 32) as usize, position as u32 >> (32 - BITS))
    }

    #[inline(always)]
    fn offset(&self, lane: usize) -> u32 {
        ((self.step * lane as u64) >> (32 - BITS)) as u32
    }
}

pub(crate) struct Job<'a> {
    pub source: &'a [f32],
    pub stride: Stride,
    /// To the left and the right, at the first frame.
    pub gains: [f32; 2],
    /// What the gains grow by at each frame.
    pub slopes: [f32; 2],
    /// Whole groups are written: what follows the last frame is spoilt.
    pub out: [&'a mut [f32]; 2],
}

/// A set of vector instructions that this processor has. Every set gives the same samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernels(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
    Scalar,
}

impl Kernels {
    /// The sets that this processor can run, fastest first. They display as `avx512`, `avx2`,
    /// `portable` (four lanes, for the compiler to turn into SSE2 or NEON) and `scalar`.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wide = [
            is_x86_feature_detected!("avx512f").then_some(Set::Avx512),
            is_x86_feature_detected!("avx2").then_some(Set::Avx2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let wide = [None];
        wide.into_iter().flatten().chain([Set::Portable, Set::Scalar]).map(Self)
    }

    pub(crate) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Set::Scalar))
    }

    #[allow(unsafe_code)]
    pub(crate) fn mix(self, job: Job<'_>) {
        match self.0 {
            // SAFETY: `available` found the feature that this function enables.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::mix_avx512(job) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::mix_avx2(job) },
            Set::Portable => vector::mix::<portable::Quad>(job),
            Set::Scalar => scalar::mix(job),
        }
    }
}

impl fmt::Display for Kernels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:?}", self.0).to_lowercase())
    }
}

/// A float, or several.
pub(crate) trait Number: Copy {
    fn splat(value: f32) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
}

/// The cubic through four evenly spaced samples, at `t` of the way from the second to the third.
/// On a 1 kHz tone it leaves noise below −100 dB.
#[inline(always)]
pub(crate) fn cubic<N: Number>([a, b, c, d]: [N; 4], t: N) -> N {
    let (one, three, sixth) = (N::splat(1.0), N::splat(3.0), N::splat(1.0 / 6.0));
    let (slope, span) = (c.sub(b), d.sub(a));
    let bend = span.add(three.mul(a.sub(b)));
    let twist = span.sub(three.mul(slope));
    let curve = bend.add(twist.mul(t)).mul(t.sub(one).mul(sixth));
    b.add(t.mul(slope.add(curve)))
}
