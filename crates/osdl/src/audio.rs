//! A game's mixer, kept in step with its ticks.

use std::collections::VecDeque;
use std::path::Path;

use osdl_sound::{Clip, Mixer, Renderer, Stepper, WavWriter};

use crate::{Result, host};

/// The mixer's frames a second.
const RATE: u32 = 48_000;
/// The most that one line of a replay moves the sound clock: ten seconds.
pub(crate) const MAX_CORRECTION: i32 = 10 * RATE as i32;
/// The drift that a device's buffers and an uneven frame rate explain, in frames.
const TOLERANCE: i64 = 2048;

/// The samples that a harness keeps: a minute's.
const MAX_HEARD: usize = 2 * 60 * RATE as usize;

/// Where the game's own mixer plays.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Output {
    Speakers,
    File,
    Memory,
}

pub(crate) struct Audio {
    tick_rate: u32,
    /// The game's own mixer's, or else the monitor's.
    stepper: Stepper,
    capture: Option<Capture>,
    drift: Drift,
    /// The frames that the clock has yet to be held back by.
    debt: u32,
}

/// For `--audio-out`, the harness and a browser, the game's mixer is an offline one. A second mixer,
/// or the browser, plays what it makes.
struct Capture {
    renderer: Renderer,
    samples: Vec<f32>,
    file: Option<WavWriter>,
    heard: Option<VecDeque<f32>>,
    monitor: Option<Mixer>,
    speakers: Option<host::Speakers>,
}

impl Audio {
    /// Opens nothing: a device waits for the first sound, and the file for [`begin`](Self::begin).
    pub fn new(tick_rate: u32, headless: bool, output: Output) -> (Mixer, Self) {
        let builder = || Mixer::builder().rate(RATE);
        let speakers = if headless { None } else { host::speakers(RATE) };
        let has_device = !headless && host::HAS_SOUND_DEVICE;
        let (mut mixer, stepper) = match has_device {
            #[cfg(feature = "device")]
            true => builder().open_stepped(),
            _ => builder().silent(),
        };
        let capture = (output != Output::Speakers || speakers.is_some()).then(|| {
            let (offline, renderer) = builder().offline();
            let monitor = Some(std::mem::replace(&mut mixer, offline)).filter(|_| has_device);
            let heard = (output == Output::Memory).then(VecDeque::new);
            Capture { renderer, samples: Vec::new(), file: None, heard, monitor, speakers }
        });
        (mixer, Self { tick_rate, stepper, capture, drift: Drift::new(tick_rate), debt: 0 })
    }

    pub fn begin(&mut self, path: Option<&Path>) -> Result<()> {
        if let Some((capture, path)) = self.capture.as_mut().zip(path) {
            capture.file = Some(WavWriter::create(path, RATE, 2)?);
        }
        Ok(())
    }

    /// The frames by which to move the clock for it to be back with the speakers, as after a stall.
    /// A replay has its own, and a capture is not timed by speakers.
    pub fn correction(&mut self, is_replay: bool) -> Option<i32> {
        let drift = self.drift.lasting(self.stepper.drift() + i64::from(self.debt))?;
        let is_free = !is_replay && self.capture.is_none();
        let correction =
            Some(drift as i32).filter(|_| is_free && drift.abs() <= i64::from(MAX_CORRECTION));
        if correction.is_none() {
            self.stepper.realign();
        }
        correction
    }

    /// The clock never goes back: it waits instead.
    pub fn correct(&mut self, frames: i32) -> Result<()> {
        if frames < 0 {
            self.debt = self.debt.saturating_add(frames.unsigned_abs());
            return Ok(());
        }
        self.advance(frames.unsigned_abs())
    }

    /// Lets the time of tick `number` go by.
    pub fn end_tick(&mut self, number: u64) -> Result<()> {
        let start = |tick: u64| tick * u64::from(RATE) / u64::from(self.tick_rate);
        let in_second = number % u64::from(self.tick_rate);
        self.advance((start(in_second + 1) - start(in_second)) as u32)
    }

    fn advance(&mut self, frames: u32) -> Result<()> {
        let held = frames.min(self.debt);
        self.debt -= held;
        self.capture.iter_mut().try_for_each(|capture| capture.mix(frames - held))?;
        self.stepper.advance(frames - held);
        Ok(())
    }

    pub fn take_heard(&mut self) -> Clip {
        let heard = self.capture.as_mut().and_then(|capture| capture.heard.as_mut());
        let samples = Vec::from(heard.map(std::mem::take).unwrap_or_default());
        Clip::from_samples(RATE, 2, &samples).expect("they are whole frames, and few enough")
    }

    pub fn finish(&mut self) -> Result<()> {
        let file = self.capture.as_mut().and_then(|capture| capture.file.take());
        Ok(file.map_or(Ok(()), WavWriter::finish)?)
    }
}

impl Capture {
    fn mix(&mut self, frames: u32) -> Result<()> {
        self.samples.resize(2 * frames as usize, 0.0);
        self.renderer.render(&mut self.samples);
        if let Some(heard) = &mut self.heard {
            heard.extend(&self.samples);
            heard.drain(..heard.len().saturating_sub(MAX_HEARD));
        }
        self.speakers.iter().for_each(|speakers| speakers.push(&self.samples));
        if let Some(monitor) = &self.monitor
            && self.samples.iter().any(|&sample| sample != 0.0)
        {
            let notice = std::time::Duration::from_millis(100);
            monitor.play(&Clip::from_samples(RATE, 2, &self.samples)?).at(monitor.now() + notice);
        }
        Ok(self.file.iter_mut().try_for_each(|file| file.write(&self.samples))?)
    }
}

/// Tells a drift that lasts from one that the loop is about to catch up.
struct Drift {
    /// More ticks than a frame ever runs.
    patience: u32,
    ticks: u32,
    least: i64,
}

impl Drift {
    fn new(tick_rate: u32) -> Self {
        Self { patience: tick_rate.div_ceil(4) + 2, ticks: 0, least: 0 }
    }

    /// Takes each tick's drift. Gives the least of them once it has long been too much one way.
    fn lasting(&mut self, drift: i64) -> Option<i64> {
        if drift.abs() <= TOLERANCE || drift.signum() != self.least.signum() {
            self.ticks = 0;
        }
        if self.ticks == 0 || drift.abs() < self.least.abs() {
            self.least = drift;
        }
        self.ticks = (self.ticks + u32::from(drift.abs() > TOLERANCE)) % self.patience;
        (self.ticks == 0 && drift.abs() > TOLERANCE).then_some(self.least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corrections(drifts: impl Iterator<Item = i64>) -> Vec<i64> {
        let mut drift = Drift::new(60);
        drifts.filter_map(|frames| drift.lasting(frames)).collect()
    }

    #[test]
    fn slow_frames_that_catch_up_need_no_correction() {
        assert_eq!(corrections((0..15).rev().map(|late| 800 * late).cycle().take(900)), [0; 0]);
    }

    #[test]
    fn only_the_time_that_a_stall_gave_up_is_corrected() {
        let catching_up = (0..15).rev().map(|late| 30_000 + 800 * late);
        assert_eq!(corrections(catching_up.chain([30_400, 30_100])), [30_000]);
        assert_eq!(corrections([-5000; 17].into_iter()), [-5000]);
    }
}
