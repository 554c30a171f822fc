//! Effects, for a voice or a bus.

mod chorus;
mod delay_line;
mod distortion;
mod echo;
mod filter;
mod flanger;
mod pitch_bend;
mod reverb;

use std::{fmt, time::Duration};

pub use chorus::Chorus;
pub(crate) use delay_line::DelayLine;
pub use distortion::Distortion;
pub use echo::Echo;
pub use filter::Filter;
pub(crate) use filter::Section;
pub use flanger::Flanger;
pub use pitch_bend::PitchBend;
pub use reverb::Reverb;

use crate::units::{sane, to_frames};

/// The longest that a voice rings on after its sound.
const MAX_TAIL: Duration = Duration::from_secs(60);

/// Changes the sound of a voice or a bus, a block at a time.
///
/// NaN and infinite samples that an effect makes become silence before the next one sees them.
/// For the effects of this crate, a setting outside its range is brought into it, and a NaN one is
/// the lowest, unless it says otherwise.
///
/// ```
/// struct SwapSides;
///
/// impl osdl_sound::Effect for SwapSides {
///     fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
///         left.swap_with_slice(right);
///     }
/// }
/// ```
pub trait Effect: Send + 'static {
    /// Learns the mixer's frames a second. It is called once, on the game's thread, before all
    /// else: this is where to allocate.
    fn prepare(&mut self, _rate: u32) {}

    /// Changes the next frames, of which there are from 1 to 256. It runs on the audio thread, so
    /// it must not allocate, free, lock, wait or panic.
    fn process(&mut self, left: &mut [f32], right: &mut [f32]);

    /// How long it sounds after its input ends. A voice lasts that much longer, up to a minute.
    fn tail(&self) -> Duration {
        Duration::ZERO
    }
}

/// Effects in series.
#[derive(Default)]
pub(crate) struct Rack(Vec<Box<dyn Effect>>);

impl Rack {
    pub fn push(&mut self, effect: impl Effect) {
        self.0.push(Box::new(effect));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn prepare(&mut self, rate: u32) {
        self.0.iter_mut().for_each(|effect| effect.prepare(rate));
    }

    /// In frames.
    pub fn tail(&self, rate: u32) -> u64 {
        let total = self.0.iter().map(|effect| effect.tail().min(MAX_TAIL)).sum::<Duration>();
        to_frames(total.min(MAX_TAIL), rate)
    }

    pub fn process(&mut self, [left, right]: [&mut [f32]; 2]) {
        let clean = |side: &mut [f32]| side.iter_mut().for_each(|sample| *sample = sane(*sample));
        for effect in &mut self.0 {
            effect.process(left, right);
            clean(left);
            clean(right);
        }
    }
}

impl fmt::Debug for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} effects", self.0.len())
    }
}

/// How many times a sound goes round a loop with this `gain` before it is 60 dB down.
fn turns_to_fade(gain: f32) -> f32 {
    1.0 + 3.0 / -libm::log10f(gain.abs().max(1e-3))
}

/// A wave from 0 up to 1 and back in each unit of `phase`, smooth at both ends.
fn swing(phase: f64) -> f32 {
    let triangle = 1.0 - (2.0 * (phase - (phase as u64) as f64) as f32 - 1.0).abs();
    triangle * triangle * (3.0 - 2.0 * triangle)
}
