//! The plain twin of the vector loop.

use super::{BITS, GROUP, Job, Number, cubic};

pub(super) fn mix(Job { source, stride, gains, slopes, out }: Job<'_>) {
    let [left, right] = out;
    for frame in 0..stride.frames {
        let (base, fraction) = stride.group(frame - frame % GROUP);
        let position = fraction + stride.offset(frame % GROUP);
        let taps = &source[base + (position >> BITS) as usize..][..4];
        let t = (position % (1 << BITS)) as f32 / (1 << BITS) as f32;
        let sample = cubic([taps[0], taps[1], taps[2], taps[3]], t);
        left[frame] += sample * (gains[0] + slopes[0] * frame as f32);
        right[frame] += sample * (gains[1] + slopes[1] * frame as f32);
    }
}

impl Number for f32 {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        value
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self - other
    }
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self * other
    }
}
