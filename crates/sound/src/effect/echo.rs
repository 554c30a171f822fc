use std::time::Duration;

use super::{DelayLine, Effect, turns_to_fade};
use crate::units::{share, to_frames, within};

/// Repeats a sound at even intervals, ever more faintly.
///
/// ```
/// let canyon = osdl_sound::Echo::new(std::time::Duration::from_millis(350)).feedback(0.6);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Echo {
    delay: Duration,
    gain: f32,
    feedback: f32,
    frames: usize,
    lines: [DelayLine; 2],
}

impl Echo {
    /// With `delay` between repeats, from 1 ms to 10 s.
    pub fn new(delay: Duration) -> Self {
        let delay = delay.clamp(Duration::from_millis(1), Duration::from_secs(10));
        Self { delay, gain: 0.5, feedback: 0.4, frames: 1, lines: Default::default() }
    }

    /// The gain of the first repeat, from 0 to 1. The default is 0.5.
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: share(gain), ..self }
    }

    /// The gain from each repeat to the next, from 0 to 0.95. The default is 0.4.
    pub fn feedback(self, feedback: f32) -> Self {
        Self { feedback: within(feedback, 0.0, 0.95, 0.0), ..self }
    }
}

impl Effect for Echo {
    fn prepare(&mut self, rate: u32) {
        self.frames = to_frames(self.delay, rate) as usize;
        self.lines.fill(DelayLine::new(self.frames));
    }

    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        for (side, line) in [left, right].into_iter().zip(&mut self.lines) {
            for sample in side {
                let repeat = line.back(self.frames);
                line.push(*sample + repeat * self.feedback);
                *sample += repeat * self.gain;
            }
        }
    }

    fn tail(&self) -> Duration {
        self.delay.mul_f32(turns_to_fade(self.feedback))
    }
}
