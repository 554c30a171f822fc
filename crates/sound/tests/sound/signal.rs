//! Test signals, and instruments to measure them that share no code with the crate.

use std::{f64::consts::TAU, time::Duration};

use osdl_sound::{Clip, Mixer, Renderer};

pub const RATE: u32 = 48_000;

pub fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub fn offline() -> (Mixer, Renderer) {
    Mixer::builder().offline()
}

pub fn sine_samples(frequency: f64, rate: u32, frames: usize) -> Vec<f32> {
    (0..frames)
        .map(|n| (0.5 * (TAU * frequency * n as f64 / f64::from(rate)).sin()) as f32)
        .collect()
}

pub fn mono(rate: u32, samples: &[f32]) -> Clip {
    Clip::from_samples(rate, 1, samples).unwrap()
}

/// One second at half of full scale.
pub fn sine(frequency: f64) -> Clip {
    mono(RATE, &sine_samples(frequency, RATE, RATE as usize))
}

/// One second of `level` on both sides, so that the output shows the gain.
pub fn steady(level: f32) -> Clip {
    Clip::from_samples(RATE, 2, &vec![level; 2 * RATE as usize]).unwrap()
}

/// Uniform, from −0.5 to 0.5, in steps that 16 bits hold exactly.
pub fn noise(frames: usize, mut seed: u64) -> Vec<f32> {
    let mut next = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 49) as f32 / 32768.0 - 0.5
    };
    (0..frames).map(|_| next()).collect()
}

/// The left and the right of the next `millis`.
pub fn take(renderer: &mut Renderer, millis: u64) -> [Vec<f32>; 2] {
    let clip = renderer.record(ms(millis)).unwrap();
    [0, 1].map(|side| clip.channel(side).to_vec())
}

pub fn left(renderer: &mut Renderer, millis: u64) -> Vec<f32> {
    renderer.record(ms(millis)).unwrap().channel(0).to_vec()
}

pub fn rms(samples: &[f32]) -> f64 {
    (samples.iter().map(|&x| f64::from(x).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

pub fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|x| x.is_finite()));
    samples.iter().fold(0.0, |peak, x| peak.max(x.abs()))
}

pub fn db(ratio: f64) -> f64 {
    20.0 * ratio.log10()
}

/// The largest move from one sample to the next. A click is a large one.
pub fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |step, pair| step.max((pair[1] - pair[0]).abs()))
}

/// The cosine and sine parts at `frequency`, through a Hann window.
fn parts(samples: &[f32], frequency: f64) -> (f64, f64) {
    let count = samples.len() as f64;
    samples.iter().enumerate().fold((0.0, 0.0), |(cosine, sine), (n, &x)| {
        let weighed = f64::from(x) * (1.0 - (TAU * n as f64 / count).cos()) * 2.0 / count;
        let (s, c) = (TAU * frequency * n as f64 / f64::from(RATE)).sin_cos();
        (cosine + weighed * c, sine + weighed * s)
    })
}

pub fn amplitude(samples: &[f32], frequency: f64) -> f64 {
    let (cosine, sine) = parts(samples, frequency);
    cosine.hypot(sine)
}

/// All that is not a steady tone of `frequency`, in decibels from that tone.
pub fn impurity(samples: &[f32], frequency: f64) -> f64 {
    let (cosine, sine) = parts(samples, frequency);
    let rest = |(n, &x): (usize, &f32)| {
        let (s, c) = (TAU * frequency * n as f64 / f64::from(RATE)).sin_cos();
        (f64::from(x) - cosine * c - sine * s) as f32
    };
    db(rms(&samples.iter().enumerate().map(rest).collect::<Vec<_>>()) / rms(samples))
}

/// The gain at `frequency` of whatever gave this response to a unit impulse.
pub fn response(impulse: &[f32], frequency: f64) -> f64 {
    let (cosine, sine) = impulse.iter().enumerate().fold((0.0, 0.0), |(cosine, sine), (n, &x)| {
        let (s, c) = (TAU * frequency * n as f64 / f64::from(RATE)).sin_cos();
        (cosine + f64::from(x) * c, sine + f64::from(x) * s)
    });
    cosine.hypot(sine)
}

/// In hertz, from the first and the last upward zero crossing.
pub fn frequency(samples: &[f32]) -> f64 {
    let rising = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<f64> =
        rising.map(|(n, pair)| n as f64 + f64::from(pair[0] / (pair[0] - pair[1]))).collect();
    (times.len() - 1) as f64 * f64::from(RATE) / (times[times.len() - 1] - times[0])
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

#[track_caller]
pub fn assert_same(actual: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(actual.len(), expected.len());
    let wrong =
        actual.iter().zip(expected).position(|(a, b)| a.is_nan() || (a - b).abs() > tolerance);
    assert!(wrong.is_none(), "{:?}", wrong.map(|n| (n, actual[n], expected[n])));
}
