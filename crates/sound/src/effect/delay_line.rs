use std::fmt;

use crate::{kernel::cubic, units::sane};

/// The recent past of a signal.
#[derive(Clone)]
pub(crate) struct DelayLine {
    /// A power of two of them.
    samples: Vec<f32>,
    next: usize,
}

impl DelayLine {
    /// One that can look back by `frames`.
    pub fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; (frames + 4).next_power_of_two()], next: 0 }
    }

    #[inline]
    pub fn push(&mut self, sample: f32) {
        self.samples[self.next] = sane(sample);
        self.next = (self.next + 1) & (self.samples.len() - 1);
    }

    /// The sample that was pushed `delay` pushes ago: 1 is the last.
    #[inline]
    pub fn back(&self, delay: usize) -> f32 {
        self.samples[self.next.wrapping_sub(delay) & (self.samples.len() - 1)]
    }

    /// As `back`, between samples. The least delay is 2.
    #[inline]
    pub fn between(&self, delay: f32) -> f32 {
        let whole = delay.max(2.0) as usize;
        let taps = [whole - 1, whole, whole + 1, whole + 2].map(|delay| self.back(delay));
        cubic(taps, delay.max(2.0) - whole as f32)
    }
}

impl Default for DelayLine {
    fn default() -> Self {
        Self::new(0)
    }
}

impl fmt::Debug for DelayLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DelayLine({})", self.samples.len())
    }
}
