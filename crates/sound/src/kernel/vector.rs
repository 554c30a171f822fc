//! The loop, written once for registers of any width. All of it is inlined into the function that
//! enables their instructions, which is why it has no closures.

use super::{BITS, GROUP, Job, Number, UNIT, cubic};

const FRAME_NUMBERS: [f32; GROUP] =
    [0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.];

pub(super) trait Lanes: Number {
    const COUNT: usize;

    /// Reads the start of `from`.
    fn load(from: &[f32]) -> Self;
    /// Writes the start of `to`.
    fn store(self, to: &mut [f32]);

    /// Asks for the cache line at `address`, which need not be valid, without waiting for it.
    #[inline(always)]
    fn prefetch(_address: *const f32) {}

    /// For the positions `start + offsets[lane]` in `source`: the four samples from each, and its
    /// fraction. The sums wrap. They all lie in the first `REGISTERS` registers' worth of `source`,
    /// or anywhere if that is zero.
    fn taps<const REGISTERS: usize>(
        source: &[f32],
        start: u32,
        offsets: &[u32],
    ) -> ([Self; 4], Self);
}

#[inline(always)]
pub(super) fn mix<L: Lanes>(job: Job<'_>) {
    // Up to an octave higher, a permutation of one or two loads does the work of a gather.
    match (job.stride.step.div_ceil(UNIT), job.slopes == [0.0; 2]) {
        (..=1, true) => run::<L, 1, true>(job),
        (..=1, false) => run::<L, 1, false>(job),
        (2, _) => run::<L, 2, false>(job),
        _ => run::<L, 0, false>(job),
    }
}

#[inline(always)]
fn run<L: Lanes, const REGISTERS: usize, const STEADY: bool>(job: Job<'_>) {
    let Job { source, stride, gains, slopes, out: [left, right] } = job;
    let mut offsets = [0; GROUP];
    for (lane, offset) in offsets.iter_mut().enumerate() {
        *offset = stride.offset(lane);
    }
    let groups = stride.frames.div_ceil(GROUP);
    let left = &mut left.as_chunks_mut::<GROUP>().0[..groups];
    let right = &mut right.as_chunks_mut::<GROUP>().0[..groups];
    let next_block = source.as_ptr().wrapping_add(stride.group(stride.frames).0 + GROUP);
    let mut numbers = L::load(&FRAME_NUMBERS);
    for (group, (left, right)) in left.iter_mut().zip(right).enumerate() {
        let (base, fraction) = stride.group(group * GROUP);
        // The processor cannot follow hundreds of voices: waiting for them took half of the time.
        L::prefetch(next_block.wrapping_add(base));
        for part in 0..GROUP / L::COUNT {
            let lane = part * L::COUNT;
            let first = if part == 0 { 0 } else { (fraction + offsets[lane]) >> BITS };
            let start = fraction.wrapping_sub(first << BITS);
            let source = &source[base + first as usize..];
            let (taps, t) = L::taps::<REGISTERS>(source, start, &offsets[lane..]);
            let samples = cubic(taps, t);
            let (mut to_left, mut to_right) = (L::splat(gains[0]), L::splat(gains[1]));
            if !STEADY {
                to_left = to_left.add(L::splat(slopes[0]).mul(numbers));
                to_right = to_right.add(L::splat(slopes[1]).mul(numbers));
                numbers = numbers.add(L::splat(L::COUNT as f32));
            }
            L::load(&left[lane..]).add(samples.mul(to_left)).store(&mut left[lane..]);
            L::load(&right[lane..]).add(samples.mul(to_right)).store(&mut right[lane..]);
        }
    }
}
