use std::time::Duration;

use super::{DelayLine, Effect};
use crate::units::{semitones, to_frames, within};

/// Changes the pitch of a sound but not its speed, which suits a bus. It delays the sound by 10 to
/// 50 ms. For one voice, [`Voice::bend_to`](crate::Voice::bend_to) is cleaner, and changes both.
///
/// ```
/// let power_failure = osdl_sound::PitchBend::new(-12.0).over(std::time::Duration::from_secs(2));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PitchBend {
    semitones: f32,
    time: Duration,
    frames: u64,
    elapsed: u64,
    /// The frames in 10 ms: the length of a splice, and the unit of the other distances.
    unit: usize,
    lines: [DelayLine; 2],
    /// How far back the sound is being read. It drifts, and jumps when it has gone too far.
    delay: f64,
    /// The last jump, and the frames left in which to fade across it.
    splice: (f64, usize),
}

impl PitchBend {
    /// Shifts by `semitones`, from −12 to 12. NaN is 0.
    pub fn new(semitones: f32) -> Self {
        Self {
            semitones: within(semitones, -12.0, 12.0, 0.0),
            time: Duration::ZERO,
            frames: 0,
            elapsed: 0,
            unit: 1,
            lines: Default::default(),
            delay: 0.0,
            splice: (0.0, 0),
        }
    }

    /// Gets there over `time` from when its voice or bus starts, rather than at once.
    pub fn over(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// The jump of 15 to 30 ms, back or forward, after which the wave best matches itself.
    fn best_jump(&self, sign: isize) -> f64 {
        let here = self.delay as usize;
        let likeness = |jump: usize| {
            let there = here.wrapping_add_signed(sign * jump as isize);
            let (mut shared, mut energy) = (0.0, 1e-12_f32);
            for back in (0..self.unit).step_by((self.unit / 64).max(1)) {
                for line in &self.lines {
                    let other = line.back(there + back);
                    shared += other * line.back(here + back);
                    energy += other * other;
                }
            }
            (shared / energy.sqrt(), jump)
        };
        let best =
            (self.unit * 3 / 2..self.unit * 3).map(likeness).max_by(|a, b| a.0.total_cmp(&b.0));
        (sign * best.map_or(0, |(_, jump)| jump) as isize) as f64
    }
}

impl Effect for PitchBend {
    fn prepare(&mut self, rate: u32) {
        (self.frames, self.unit) = (to_frames(self.time, rate), (rate as usize / 100).max(1));
        self.lines.fill(DelayLine::new(7 * self.unit));
        self.delay = 2.0 * self.unit as f64;
    }

    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        self.elapsed += left.len() as u64;
        let progress = (self.elapsed as f32 / self.frames.max(1) as f32).min(1.0);
        let (drift, unit) =
            (1.0 - f64::from(semitones(self.semitones * progress)), self.unit as f64);
        for (left, right) in left.iter_mut().zip(right) {
            self.delay += drift;
            if !(1.2 * unit..4.5 * unit).contains(&self.delay) {
                self.splice = (self.best_jump(if drift < 0.0 { 1 } else { -1 }), self.unit);
                self.delay += self.splice.0;
            }
            let old_share = self.splice.1 as f32 / self.unit as f32;
            self.splice.1 = self.splice.1.saturating_sub(1);
            for (sample, line) in [left, right].into_iter().zip(&mut self.lines) {
                line.push(*sample);
                let old = line.between((self.delay - self.splice.0) as f32);
                *sample = old * old_share + line.between(self.delay as f32) * (1.0 - old_share);
            }
        }
    }

    fn tail(&self) -> Duration {
        Duration::from_millis(60)
    }
}
