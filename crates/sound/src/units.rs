//! Gains, pitches and times, and the ranges that they are kept in.

use std::time::Duration;

const NANOS: u128 = 1_000_000_000;
/// Thousands of years at any rate, with room to add several together.
const MAX_FRAMES: u128 = 1 << 56;

/// The linear gain for a change of `level` decibels: −6 is about a half.
pub fn decibels(level: f32) -> f32 {
    libm::exp10f(level / 20.0)
}

/// The pitch that is `count` semitones higher: 12 gives 2, and −12 gives a half.
pub fn semitones(count: f32) -> f32 {
    libm::exp2f(count / 12.0)
}

/// `value` kept between `low` and `high`, or `otherwise` if it is NaN.
pub(crate) fn within(value: f32, low: f32, high: f32, otherwise: f32) -> f32 {
    if value.is_nan() { otherwise } else { value.clamp(low, high) }
}

pub(crate) fn valid_gain(gain: f32) -> f32 {
    within(gain, 0.0, 100.0, 0.0)
}

pub(crate) fn valid_pan(pan: f32) -> f32 {
    within(pan, -1.0, 1.0, 0.0)
}

pub(crate) fn share(amount: f32) -> f32 {
    within(amount, 0.0, 1.0, 0.0)
}

/// Silences what is not a sound: NaN, absurd sizes, and values so small that they slow the processor.
#[inline]
pub(crate) fn sane(sample: f32) -> f32 {
    if sample.abs() > 1e-15 && sample.abs() < 1e9 { sample } else { 0.0 }
}

/// To the nearest frame.
pub(crate) fn to_frames(time: Duration, rate: u32) -> u64 {
    ((time.as_nanos() * u128::from(rate) + NANOS / 2) / NANOS).min(MAX_FRAMES) as u64
}

pub(crate) fn to_duration(frames: u64, rate: u32) -> Duration {
    Duration::from_secs(frames) / rate
}
