//! Easing, waves and noise. Each gives the same numbers on every machine.

use std::f64::consts::TAU;

use osdl::linear::{Curve, Easing};

/// How far `time` is through a span that begins at `start`, from 0 to 1.
pub fn ramp(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

/// From 0 to 1, slow at both ends but never still, so that steps in a row flow into one another.
pub fn stride(t: f32) -> f32 {
    0.35 * t + 0.65 * t * t * (3.0 - 2.0 * t)
}

/// From 0 to 1, slowing down.
pub fn settle(t: f32) -> f32 {
    Easing::Out(Curve::Cubic).apply(t)
}

/// From 0 up to 1 and down to 0, as a ball thrown.
pub fn arc(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// A sine of `turns` whole turns.
pub fn wave(turns: f64) -> f32 {
    libm::sin(turns * TAU) as f32
}

/// A number from 0 up to 1 that looks random, and depends on nothing but its arguments.
pub fn noise(key: u32, salt: u32) -> f32 {
    let mut bits = key.wrapping_add(salt.wrapping_mul(0x9e37_79b9));
    for _ in 0..3 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
