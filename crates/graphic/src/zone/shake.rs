use std::time::Duration;

use osdl_linear::{Vec2, vec2};

/// A tremor that dies away. It is a function of the time alone, so it repeats in a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shake {
    strength: f32,
    length: Duration,
    left: Duration,
    /// Runs only while shaking, and on from one shake to the next, so that no two look the same.
    clock: Duration,
}

impl Shake {
    /// Takes over, unless what is left of the current shake is stronger.
    pub fn start(&mut self, strength: f32, length: Duration) {
        if strength.is_finite() && strength >= self.amplitude() && !length.is_zero() {
            *self = Self { strength, length, left: length, clock: self.clock };
        }
    }

    pub fn advance(&mut self, step: Duration) {
        let step = step.min(self.left);
        self.left -= step;
        self.clock = self.clock.saturating_add(step);
    }

    /// In screen pixels, within the amplitude along each axis.
    pub fn offset(&self) -> Vec2 {
        if self.left.is_zero() {
            return Vec2::ZERO;
        }
        // Unrelated frequencies, all slow enough to be seen at 60 frames a second.
        let angle = std::f64::consts::TAU * self.clock.as_secs_f64();
        let wave = |slow: f64, fast: f64, phase: f64| {
            (0.6 * libm::sin(angle * slow + phase) + 0.4 * libm::sin(angle * fast)) as f32
        };
        vec2(wave(11.3, 19.7, 0.9), wave(13.9, 23.1, 4.0)) * self.amplitude()
    }

    fn amplitude(&self) -> f32 {
        let left = if self.left.is_zero() { 0.0 } else { self.left.div_duration_f32(self.length) };
        self.strength * left * left
    }
}
