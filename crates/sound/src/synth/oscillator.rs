use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use super::RATE;
use crate::effect::{DelayLine, Section};

/// The lowest frequency of a tone, in hertz.
pub(super) const LOWEST: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
    Pluck,
}

/// Gives a wave sample by sample, at a frequency that may change. Frequencies are cycles a frame.
pub(super) struct Oscillator {
    wave: Wave,
    phase: f64,
    random: u32,
    filter: Section,
    string: DelayLine,
}

impl Oscillator {
    pub fn new(wave: Wave, cycles: f32, seed: u32) -> Self {
        let random = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9) | 1;
        let mut oscillator = Self {
            wave,
            phase: 0.0,
            random,
            filter: Section::default(),
            string: DelayLine::default(),
        };
        if wave == Wave::Pluck {
            oscillator.pluck(cycles);
        }
        oscillator
    }

    /// Shapes the string as a finger does, pulled aside a fifth of the way along, with some noise
    /// for the scrape. What offset is left would linger, so it is filtered out.
    fn pluck(&mut self, cycles: f32) {
        let frames = (1.0 / cycles).round() as usize;
        let shape = |frame: usize| {
            let along = frame as f32 / frames as f32;
            (along * 5.0).min((1.0 - along) * 1.25) + 0.2 * self.white()
        };
        let shape: Vec<f32> = (0..frames).map(shape).collect();
        let mean = shape.iter().sum::<f32>() / frames as f32;
        let peak = shape.iter().fold(1e-6_f32, |peak, sample| peak.max((sample - mean).abs()));
        self.filter.tune(0.5 * LOWEST / RATE as f32, FRAC_1_SQRT_2);
        self.string = DelayLine::new((RATE as f32 / LOWEST) as usize + 2);
        shape
            .iter()
            .cycle()
            .take(2 * frames)
            .for_each(|sample| self.string.push((sample - mean) / peak));
    }

    /// From −1 to 1, by xorshift.
    fn white(&mut self) -> f32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random.cast_signed() as f32 / 2_147_483_648.0
    }

    pub fn next(&mut self, cycles: f32) -> f32 {
        let phase = self.phase as f32;
        self.phase = (self.phase + f64::from(cycles)).fract();
        let shifted = |by: f32| (phase + by).fract();
        match self.wave {
            Wave::Sine => libm::sinf(TAU * phase),
            Wave::Triangle => 1.0 - 4.0 * (shifted(0.25) - 0.5).abs(),
            Wave::Square => saw(shifted(0.5), cycles) - saw(shifted(0.0), cycles),
            Wave::Saw => saw(shifted(0.5), cycles),
            Wave::Noise => {
                self.filter.tune(cycles, FRAC_1_SQRT_2);
                // The power that gets through is in proportion to the cut-off.
                let white = self.white() * 0.35 / cycles.sqrt();
                self.filter.split(white)[0]
            }
            Wave::Pluck => {
                // Averaging neighbours dulls it at each turn. They lie evenly about the period, so
                // that it stays in tune.
                let at = |offset: f32| self.string.between(1.0 / cycles + offset);
                let sample = 0.6 * at(0.0) + 0.2 * (at(-1.0) + at(1.0));
                self.string.push(sample * libm::expf(-0.7 / (cycles * RATE as f32)));
                self.filter.split(sample)[2]
            }
        }
    }
}

/// A rising ramp whose drop is spread over two samples, which takes away most of its aliases.
fn saw(phase: f32, cycles: f32) -> f32 {
    let (after, before) =
        ((1.0 - phase / cycles).max(0.0), (1.0 - (1.0 - phase) / cycles).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
