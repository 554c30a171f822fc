use super::Effect;
use crate::units::within;

/// Rounds off the peaks of a sound, which adds odd harmonics. Full scale stays at full scale, so
/// quiet sounds come out louder.
///
/// ```
/// let radio = osdl_sound::Distortion::new(8.0);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Distortion {
    drive: f32,
    last: [f32; 2],
}

impl Distortion {
    /// `drive` is the gain before the peaks are rounded, from 1 (warm) to 100 (nearly square).
    pub fn new(drive: f32) -> Self {
        Self { drive: within(drive, 1.0, 100.0, 1.0), last: [0.0; 2] }
    }
}

impl Effect for Distortion {
    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        let integral = |x: f32| (1.0 + x * x).sqrt();
        let level = integral(self.drive) / self.drive;
        for (side, last) in [left, right].into_iter().zip(&mut self.last) {
            for sample in side {
                // The mean of x / √(1 + x²) since the last sample, which aliases less than its value.
                let driven = *sample * self.drive;
                *sample = level * (driven + *last) / (integral(driven) + integral(*last));
                *last = driven;
            }
        }
    }
}
