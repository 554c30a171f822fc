use std::time::Duration;

use super::{DelayLine, Effect, swing};
use crate::units::{share, within};

/// The least delay of each copy, in seconds. They are unrelated, so that the copies do not ring.
const DELAYS: [f32; 3] = [0.013, 0.019, 0.027];
const MAX_DEPTH: Duration = Duration::from_millis(20);

/// Thickens a sound with three copies a side, each a little late and drifting in pitch.
///
/// ```
/// let choir = osdl_sound::Chorus::new().speed(0.6).mix(0.7);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Chorus {
    speed: f32,
    depth: Duration,
    mix: f32,
    rate: f32,
    phase: f64,
    lines: [DelayLine; 2],
}

impl Chorus {
    /// Drifts by 3 ms, 0.8 times a second, with half of the sound unchanged.
    pub fn new() -> Self {
        let depth = Duration::from_millis(3);
        Self { speed: 0.8, depth, mix: 0.5, rate: 1.0, phase: 0.0, lines: Default::default() }
    }

    /// How many times a second the copies drift there and back, from 0 to 20.
    pub fn speed(self, hertz: f32) -> Self {
        Self { speed: within(hertz, 0.0, 20.0, 0.0), ..self }
    }

    /// How far their delays drift, up to 20 ms.
    pub fn depth(self, depth: Duration) -> Self {
        Self { depth: depth.min(MAX_DEPTH), ..self }
    }

    /// The copies' share of the power, from 0 to 1.
    pub fn mix(self, mix: f32) -> Self {
        Self { mix: share(mix), ..self }
    }
}

impl Default for Chorus {
    fn default() -> Self {
        Self::new()
    }
}

impl Effect for Chorus {
    fn prepare(&mut self, rate: u32) {
        self.rate = rate as f32;
        let line = DelayLine::new((self.tail().as_secs_f32() * self.rate) as usize);
        self.lines.fill(line);
    }

    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        let (dry, wet) = ((1.0 - self.mix).sqrt(), (self.mix / 3.0).sqrt());
        let (depth, step) = (self.depth.as_secs_f32(), f64::from(self.speed / self.rate));
        for (left, right) in left.iter_mut().zip(right) {
            for ((sample, line), lead) in
                [left, right].into_iter().zip(&mut self.lines).zip([0.0, 0.25])
            {
                let copy = |(delay, turn): (f32, f64)| {
                    line.between((delay + depth * swing(self.phase + lead + turn)) * self.rate)
                };
                let copies: f32 =
                    DELAYS.into_iter().zip([0.0, 1.0 / 3.0, 2.0 / 3.0]).map(copy).sum();
                line.push(*sample);
                *sample = *sample * dry + copies * wet;
            }
            self.phase += step;
        }
    }

    fn tail(&self) -> Duration {
        Duration::from_secs_f32(DELAYS[2]) + self.depth
    }
}
