use std::{
    f32::consts::{FRAC_1_SQRT_2, PI},
    time::Duration,
};

use super::Effect;
use crate::units::{sane, within};

#[derive(Clone, Copy, Debug)]
enum Pass {
    Low,
    Band,
    High,
}

/// Lets through the low, the middle or the high part of a sound.
///
/// Frequencies are in hertz, from 10 to just under half of the mixer's rate.
///
/// ```
/// let telephone = osdl_sound::Filter::band_pass(1500.0).resonance(1.2);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Filter {
    pass: Pass,
    frequency: f32,
    resonance: f32,
    sections: [Section; 2],
}

impl Filter {
    /// 3 dB down at `cutoff`, and 12 dB more for each octave above.
    pub fn low_pass(cutoff: f32) -> Self {
        Self::new(Pass::Low, cutoff)
    }

    /// 3 dB down at `cutoff`, and 12 dB more for each octave below.
    pub fn high_pass(cutoff: f32) -> Self {
        Self::new(Pass::High, cutoff)
    }

    /// Unchanged at `center`, and 6 dB lower for each octave away on either side.
    pub fn band_pass(center: f32) -> Self {
        Self::new(Pass::Band, center)
    }

    /// The Q, from 0.1 to 50: the gain at the cut-off, or a band's centre over its width. The
    /// default, 0.707, is the highest that has no peak.
    pub fn resonance(self, q: f32) -> Self {
        Self { resonance: within(q, 0.1, 50.0, 0.1), ..self }
    }

    fn new(pass: Pass, frequency: f32) -> Self {
        let frequency = within(frequency, 10.0, 1e6, 10.0);
        Self { pass, frequency, resonance: FRAC_1_SQRT_2, sections: Default::default() }
    }
}

impl Effect for Filter {
    fn prepare(&mut self, rate: u32) {
        let cycles = self.frequency / rate as f32;
        self.sections.iter_mut().for_each(|section| section.tune(cycles, self.resonance));
    }

    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        for (side, section) in [left, right].into_iter().zip(&mut self.sections) {
            side.iter_mut().for_each(|sample| *sample = section.split(*sample)[self.pass as usize]);
        }
    }

    fn tail(&self) -> Duration {
        Duration::from_secs_f32(3.0 * self.resonance.max(1.0 / self.resonance) / self.frequency)
    }
}

/// A state-variable filter with trapezoidal integrators, which stays stable while it is retuned.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Section {
    gain: f32,
    damping: f32,
    scale: f32,
    state: [f32; 2],
}

impl Section {
    /// `cycles` is the frequency over the rate.
    pub fn tune(&mut self, cycles: f32, q: f32) {
        (self.gain, self.damping) = (libm::tanf(PI * cycles.min(0.49)), 1.0 / q);
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + self.damping));
    }

    /// The low, band and high parts of the next sample.
    #[inline]
    pub fn split(&mut self, sample: f32) -> [f32; 3] {
        let [first, second] = self.state;
        let high = (sample - (self.gain + self.damping) * first - second) * self.scale;
        let band = first + self.gain * high;
        let low = second + self.gain * band;
        self.state = [sane(2.0 * band - first), sane(2.0 * low - second)];
        [low, band * self.damping, high]
    }
}
