use super::block::BLOCK;
use crate::units::sane;

/// Keeps the output within ±1 by lowering its gain. It adds no delay, and changes nothing that
/// already fits.
pub(super) struct Limiter {
    /// How far below 1 the gain is.
    cut: f32,
    /// The frames left before it may recover.
    held: u32,
    /// Longer than half a wave of the lowest sounds, so that a steady one gets a steady gain.
    hold: u32,
    recovery: f32,
    /// How fast the gain falls toward a peak that is seen coming, for each frame.
    attack: f32,
}

impl Limiter {
    pub fn new(rate: u32) -> Self {
        let recovery = libm::expf(-1.0 / (0.1 * rate as f32));
        Self { cut: 0.0, held: 0, hold: rate / 30, recovery, attack: 500.0 / rate as f32 }
    }

    pub fn process(&mut self, frames: &mut [[f32; 2]]) {
        let samples = frames.as_flattened_mut();
        samples.iter_mut().for_each(|sample| *sample = sane(*sample));
        if self.cut == 0.0 && samples.iter().all(|sample| sample.abs() <= 1.0) {
            return;
        }
        let (mut needed, mut next) = ([0.0; BLOCK], 0.0_f32);
        for (needed, [left, right]) in needed.iter_mut().zip(&*frames).rev() {
            next = (1.0 - 1.0 / left.abs().max(right.abs()).max(1.0)).max(next - self.attack);
            *needed = next;
        }
        for (frame, needed) in frames.iter_mut().zip(needed) {
            if needed > 0.0 && needed >= self.cut * 0.99 {
                self.held = self.hold;
            }
            match self.held.checked_sub(1) {
                Some(held) => self.held = held,
                None if self.cut < 1e-5 => self.cut = 0.0,
                None => self.cut *= self.recovery,
            }
            self.cut = self.cut.max(needed);
            *frame = frame.map(|sample| (sample * (1.0 - self.cut)).clamp(-1.0, 1.0));
        }
    }
}
