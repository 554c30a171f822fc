use std::time::Duration;

use super::{DelayLine, Effect, swing, turns_to_fade};
use crate::units::within;

const MAX_DELAY: Duration = Duration::from_millis(50);

/// Mixes a sound with a copy whose short delay sweeps, which moves a comb of notches through it.
/// At a delay of `d` seconds they lie at the odd multiples of `1 / 2d` hertz.
///
/// ```
/// let jet = osdl_sound::Flanger::new().speed(0.1).feedback(0.7);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Flanger {
    delays: [Duration; 2],
    speed: f32,
    feedback: f32,
    rate: f32,
    phase: f64,
    lines: [DelayLine; 2],
}

impl Flanger {
    /// Sweeps from 1 ms to 5 ms and back every four seconds, with no feedback.
    pub fn new() -> Self {
        let delays = [1, 5].map(Duration::from_millis);
        Self {
            delays,
            speed: 0.25,
            feedback: 0.0,
            rate: 1.0,
            phase: 0.0,
            lines: Default::default(),
        }
    }

    /// The delay that it starts from and that at which it turns back, up to 50 ms.
    pub fn delays(self, from: Duration, to: Duration) -> Self {
        Self { delays: [from, to].map(|delay| delay.min(MAX_DELAY)), ..self }
    }

    /// How many times a second it sweeps there and back, from 0 to 20.
    pub fn speed(self, hertz: f32) -> Self {
        Self { speed: within(hertz, 0.0, 20.0, 0.0), ..self }
    }

    /// How much of the copy goes round again, from −0.95 to 0.95, to sharpen the peaks. NaN is 0.
    pub fn feedback(self, feedback: f32) -> Self {
        Self { feedback: within(feedback, -0.95, 0.95, 0.0), ..self }
    }

    fn longest(&self) -> Duration {
        self.delays[0].max(self.delays[1])
    }
}

impl Default for Flanger {
    fn default() -> Self {
        Self::new()
    }
}

impl Effect for Flanger {
    fn prepare(&mut self, rate: u32) {
        self.rate = rate as f32;
        let line = DelayLine::new((self.longest().as_secs_f32() * self.rate) as usize + 2);
        self.lines.fill(line);
    }

    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        let [from, to] = self.delays.map(|delay| delay.as_secs_f32() * self.rate);
        for (left, right) in left.iter_mut().zip(right) {
            let delay = from + (to - from) * swing(self.phase);
            for (sample, line) in [left, right].into_iter().zip(&mut self.lines) {
                let copy = line.between(delay);
                line.push(*sample + copy * self.feedback);
                *sample = (*sample + copy) / 2.0;
            }
            self.phase += f64::from(self.speed / self.rate);
        }
    }

    fn tail(&self) -> Duration {
        self.longest().mul_f32(turns_to_fade(self.feedback))
    }
}
