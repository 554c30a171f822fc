use std::time::Duration;

use super::{DelayLine, Effect};
use crate::units::{sane, share};

/// The lengths of the lines that feed one another, in seconds. No two are in a simple ratio.
const LINES: [f32; 8] = [0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0599, 0.0677, 0.0793];
/// Those of the all-pass filters that first smear each side.
const DIFFUSERS: [[f32; 3]; 2] = [[0.0047, 0.0036, 0.0127], [0.0051, 0.0033, 0.0113]];
const DIFFUSION: f32 = 0.65;

/// The sound of a room: dense reflections that die away, the highest first.
///
/// ```
/// let cave = osdl_sound::Reverb::new(std::time::Duration::from_secs(3)).mix(0.4);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Reverb {
    decay: Duration,
    damping: f32,
    mix: f32,
    diffusers: [[Loop; 3]; 2],
    lines: [Loop; 8],
    /// Keeps the reflections at about the power of the sound, however long they last.
    level: f32,
}

#[derive(Clone, Debug, Default)]
struct Loop {
    line: DelayLine,
    frames: usize,
    gain: f32,
    dullness: f32,
    last: f32,
}

impl Loop {
    fn new(seconds: f32, rate: u32) -> Self {
        let frames = (seconds * rate as f32) as usize | 1;
        Self { line: DelayLine::new(frames), frames, ..Self::default() }
    }

    fn diffuse(&mut self, sample: f32) -> f32 {
        let late = self.line.back(self.frames);
        let fed = sample + late * DIFFUSION;
        self.line.push(fed);
        late - fed * DIFFUSION
    }

    fn absorb(&mut self, sample: f32) {
        self.last = sane(sample + (self.last - sample) * self.dullness);
        self.line.push(self.last * self.gain);
    }
}

impl Reverb {
    /// Its low sounds take `decay` to fall by 60 dB, from 0.1 s to 30 s.
    pub fn new(decay: Duration) -> Self {
        let decay = decay.clamp(Duration::from_millis(100), Duration::from_secs(30));
        let (diffusers, lines) = Default::default();
        Self { decay, damping: 0.5, mix: 0.2, diffusers, lines, level: 0.0 }
    }

    /// How much sooner the high sounds die, from 0 (bare stone) to 1 (curtains). The default is 0.5.
    pub fn damping(self, damping: f32) -> Self {
        Self { damping: share(damping), ..self }
    }

    /// The reflections' share of the power, from 0 to 1. The default is 0.2.
    pub fn mix(self, mix: f32) -> Self {
        Self { mix: share(mix), ..self }
    }
}

impl Effect for Reverb {
    fn prepare(&mut self, rate: u32) {
        let gain = |seconds: f32| libm::exp10f(-3.0 * seconds / self.decay.as_secs_f32());
        let dullness = libm::powf(0.7 * self.damping, 48_000.0 / rate as f32);
        self.diffusers = DIFFUSERS.map(|side| side.map(|seconds| Loop::new(seconds, rate)));
        self.lines =
            LINES.map(|seconds| Loop { gain: gain(seconds), dullness, ..Loop::new(seconds, rate) });
        self.level = ((1.0 - gain(0.1)) / 2.0).sqrt();
    }

    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        let (dry, wet) = ((1.0 - self.mix).sqrt(), self.mix.sqrt() * self.level);
        for (left, right) in left.iter_mut().zip(right) {
            let mut input = [*left, *right];
            for (sample, diffusers) in input.iter_mut().zip(&mut self.diffusers) {
                *sample = diffusers.iter_mut().fold(*sample, |sample, stage| stage.diffuse(sample));
            }
            let late = self.lines.each_ref().map(|line| line.line.back(line.frames));
            for (index, (line, mixed)) in self.lines.iter_mut().zip(scatter(late)).enumerate() {
                line.absorb(mixed + input[index % 2]);
            }
            *left = *left * dry + (late[0] - late[2] + late[5] - late[6]) * wet;
            *right = *right * dry + (late[1] - late[3] + late[4] - late[7]) * wet;
        }
    }

    fn tail(&self) -> Duration {
        self.decay + Duration::from_millis(100)
    }
}

/// A Hadamard transform: every line gets some of every other, and no energy is made or lost.
fn scatter(mut values: [f32; 8]) -> [f32; 8] {
    for bit in [1, 2, 4] {
        values = std::array::from_fn(|index| match index & bit {
            0 => values[index] + values[index ^ bit],
            _ => values[index ^ bit] - values[index],
        });
    }
    values.map(|value| value / 8.0_f32.sqrt())
}
