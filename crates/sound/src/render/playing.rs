//! A voice, on the audio thread.

use std::f32::consts::FRAC_PI_2;

use super::{
    Change, Cursor,
    block::{BLOCK, Block, add},
    cursor::{Sends, WINDOW},
    ears::Ears,
    fade_out::FadeOut,
    inlet::Inlet,
};
use crate::{
    Kernels,
    effect::Rack,
    kernel::{MAX_STEP, UNIT},
    ramp::{Ramp, shortest},
    space::Heard,
};

/// The room that voices work in, one after another.
pub(super) struct Scratch {
    kernels: Kernels,
    window: [f32; WINDOW],
    pub block: Block,
}

impl Scratch {
    pub fn new(kernels: Kernels) -> Self {
        Self { kernels, window: [0.0; WINDOW], block: Block::SILENT }
    }
}

/// How a voice begins. Times are in the renderer's frames.
pub(crate) struct Start {
    pub id: u64,
    pub bus: u64,
    pub rate: u32,
    /// The sound's rate over the mixer's.
    pub ratio: f64,
    /// A time that is past means now.
    pub at: u64,
    pub fade_in: u64,
    /// Whether it begins in the middle of its sound.
    pub skips: bool,
    pub gain: f32,
    pub pan: f32,
    pub pitch: f32,
    pub heard: Option<Heard>,
}

pub(crate) struct Playing {
    pub(super) id: u64,
    pub(super) bus: u64,
    pub(super) finished: bool,
    cursor: Cursor,
    rate: u32,
    ratio: f64,
    start: u64,
    /// Whether any of it has been mixed.
    heard: bool,
    gain: Ramp,
    pan: Ramp,
    pitch: Ramp,
    /// From time zero, until it is heard.
    fade_in: Ramp,
    fade_out: FadeOut,
    /// Closes for a pause, a seek or a late decoder. While it is shut, the voice stands still.
    gate: Ramp,
    paused: bool,
    seek: Option<u64>,
    /// The last result of `levels`, with the gain and the pan that it is for.
    levels: ([f32; 2], [[f32; 2]; 2]),
    /// The step and the sends of a plain voice whose ramps have all ended, until the next change.
    settled: Option<(u64, [Sends; 2])>,
    inlet: Inlet,
    rack: Rack,
    ears: Option<Box<Ears>>,
    /// The frames that it goes on for after its sound, for its effects to die away.
    tail: u64,
    rung: u64,
}

impl Playing {
    pub fn new(start: Start, cursor: Cursor, rack: Rack) -> Self {
        let ears = start.heard.map(|heard| Box::new(Ears::new(start.rate, heard)));
        Self {
            id: start.id,
            bus: start.bus,
            finished: false,
            cursor,
            rate: start.rate,
            ratio: start.ratio,
            start: start.at,
            heard: false,
            gain: Ramp::steady(start.gain),
            pan: Ramp::steady(start.pan),
            pitch: Ramp::steady(start.pitch),
            fade_in: Ramp::line(0, 0.0, start.fade_in, 1.0),
            fade_out: FadeOut::new(),
            gate: Ramp::steady(0.0),
            paused: false,
            seek: None,
            levels: ([0.0; 2], [[0.0; 2]; 2]),
            tail: rack.tail(start.rate) + if ears.is_some() { Ears::TAIL } else { 0 },
            rung: 0,
            settled: None,
            inlet: Inlet::new(shortest(start.rate), !start.skips),
            rack,
            ears,
        }
    }

    /// Orders voices by how much they would be missed.
    pub(super) fn worth(&self) -> [bool; 4] {
        [!self.finished, !self.has_run_out(), !self.fade_out.has_begun(), self.cursor.repeats()]
    }

    fn has_run_out(&self) -> bool {
        self.cursor.has_ended() && self.seek.is_none()
    }

    pub(super) fn change(&mut self, now: u64, change: Change) {
        let (shortest, heard) = (shortest(self.rate), self.heard);
        self.settled = None;
        match change {
            Change::Gain(value, frames) => self.gain.change(now, value, frames, shortest, heard),
            Change::Pan(value, frames) => self.pan.change(now, value, frames, shortest, heard),
            Change::Pitch(value, frames) => self.pitch.change(now, value, frames, shortest, heard),
            Change::Place(place) => match &mut self.ears {
                Some(ears) if heard => ears.glide(now, place),
                Some(ears) => **ears = Ears::new(self.rate, place),
                None => {}
            },
            Change::Pause(paused) => self.paused = paused,
            Change::Seek(frame) => {
                self.seek = Some(frame);
                if !heard && frame > 0 {
                    self.fade_in = Ramp::line(0, 0.0, self.fade_in.end().max(shortest), 1.0);
                }
            }
            Change::Stop { at, frames } => {
                self.finished |= !heard && at.max(now) + frames <= self.start.max(now);
                self.fade_out.add(now, at.max(now), at.max(now) + frames.max(shortest));
            }
        }
    }

    /// Adds its part of the `count` frames from `now` to `out`.
    pub(super) fn mix(&mut self, now: u64, count: usize, out: &mut Block, scratch: &mut Scratch) {
        if let Some((step, sends)) = self.settled {
            let out = [&mut out.left[..], &mut out.right];
            self.cursor.mix((count, step), sends, out, scratch.kernels, &mut scratch.window);
            self.finished = self.cursor.has_ended();
            return;
        }
        let end = now + count as u64;
        let mut time = self.start.max(now);
        while time < end && !self.finished && self.work_gate(time, scratch) {
            self.fade_out.advance(time);
            // A ramp is a straight line only as far as its end.
            let bends = [&self.gate, &self.fade_in, &self.gain, &self.pan];
            let ends = bends.iter().map(|ramp| ramp.end()).chain([self.fade_out.bend()]);
            let until = ends.filter(|&bend| bend > time).fold(end, u64::min);
            self.mix_span([time, until], (time - now) as usize, until == end, out, scratch);
            if self.has_run_out() {
                self.finished = self.rung >= self.tail;
                self.rung += until - time;
            }
            time = until;
        }
        self.fade_out.advance(end);
        self.finished |= self.fade_out.is_over(end);
    }

    /// Opens or closes the gate, and says whether any sound gets through.
    fn work_gate(&mut self, time: u64, scratch: &mut Scratch) -> bool {
        let is_shut = self.gate.target() == 0.0 && self.gate.end() <= time;
        if let Some(frame) = self.seek.take_if(|_| is_shut) {
            self.jump(time, frame, scratch);
        }
        let closing = shortest(self.rate);
        let is_fed = self.cursor.is_fed(closing + 2 * BLOCK as u64, self.step([time, time + 1]));
        let open = is_fed && !self.paused && self.seek.is_none();
        if open && !self.heard {
            self.fade_in = Ramp::line(time, 0.0, self.fade_in.end(), 1.0);
            (self.gate, self.heard) = (Ramp::steady(1.0), true);
        } else if f32::from(open) != self.gate.target() {
            self.gate = Ramp::line(time, self.gate.at(time), closing, f32::from(open));
        }
        open || !is_shut
    }

    /// Seeks behind the shut gate, where the effects are first given an end to what they have had.
    fn jump(&mut self, time: u64, frame: u64, scratch: &mut Scratch) {
        if !self.heard {
            self.inlet = Inlet::new(shortest(self.rate), frame == 0);
        }
        while self.heard && !self.is_plain() && self.inlet.level() > 0 {
            let run = (self.inlet.level().min(BLOCK), self.step([time, time + 1]));
            self.fill_block(time, run, false, scratch);
        }
        self.cursor.seek(frame);
        self.rung = 0;
    }

    fn is_plain(&self) -> bool {
        self.rack.is_empty() && self.ears.is_none()
    }

    fn step(&self, [from, to]: [u64; 2]) -> u64 {
        let doppler = self.ears.as_ref().map_or(1.0, |ears| ears.doppler.at(from));
        let pitch = self.pitch.area(from, to) / (to - from) as f64 * f64::from(doppler);
        ((pitch * self.ratio * UNIT as f64 + 0.5) as u64).clamp(1, MAX_STEP)
    }

    fn mix_span(
        &mut self,
        span: [u64; 2],
        at: usize,
        last: bool,
        out: &mut Block,
        scratch: &mut Scratch,
    ) {
        let (count, [before, after]) =
            ((span[1] - span[0]) as usize, span.map(|time| self.levels(time)));
        let sends: [Sends; 2] =
            [0, 1].map(|channel| [0, 1].map(|side| [before[channel][side], after[channel][side]]));
        let run = (count, self.step(span));
        if last && self.is_plain() {
            let ramps = [&self.gate, &self.fade_in, &self.gain, &self.pan, &self.pitch];
            let is_steady = ramps.iter().all(|ramp| ramp.end() <= span[0]);
            if self.cursor.is_preloaded() && is_steady && self.fade_out.bend() == u64::MAX {
                self.settled = Some((run.1, sends));
            }
            let out = [&mut out.left[at..], &mut out.right[at..]];
            return self.cursor.mix(run, sends, out, scratch.kernels, &mut scratch.window);
        }
        self.fill_block(span[0], run, true, scratch);
        let block = &scratch.block;
        if self.has_two_sides() {
            out.add(at, block, count, [sends[0][0], sends[1][1]]);
            add(&mut out.left[at..], &block.right[..count], sends[1][0]);
            add(&mut out.right[at..], &block.left[..count], sends[0][1]);
        } else {
            out.add(at, block, count, sends[0]);
        }
    }

    /// Leaves a run of its sound in the scratch block, after the effects and before the gain.
    fn fill_block(&mut self, time: u64, run: (usize, u64), open: bool, scratch: &mut Scratch) {
        let (Scratch { kernels, window, block }, count) = (scratch, run.0);
        let unmixed = match (self.cursor.is_stereo(), self.ears.is_some()) {
            (true, false) => [[[1.0; 2], [0.0; 2]], [[0.0; 2], [1.0; 2]]],
            (true, true) => [[[0.5; 2]; 2]; 2],
            (false, _) => [[[1.0; 2]; 2]; 2],
        };
        block.clear();
        self.cursor.mix(run, unmixed, [&mut block.left, &mut block.right], *kernels, window);
        if !self.is_plain() {
            self.inlet.process(block.sides(count), open);
        }
        self.rack.process(block.sides(count));
        if let Some(ears) = &mut self.ears {
            ears.process(time, block.sides(count));
        }
    }

    /// A sound that has a place comes from one point, whatever its channels.
    fn has_two_sides(&self) -> bool {
        self.cursor.is_stereo() && self.ears.is_none()
    }

    /// What each channel gives to each side.
    fn levels(&mut self, time: u64) -> [[f32; 2]; 2] {
        let fade = quarter_sine(self.fade_in.at(time)) * quarter_sine(self.fade_out.at(time));
        let (mut gain, mut pan) =
            (self.gain.at(time) * self.gate.at(time) * fade, self.pan.at(time));
        if let Some(ears) = &self.ears {
            (gain, pan) = (gain * ears.gain.at(time), (pan + ears.pan.at(time)).clamp(-1.0, 1.0));
        }
        if self.levels.0 != [gain, pan] {
            let split = |share: f32| [quarter_sine(1.0 - share) * gain, quarter_sine(share) * gain];
            // Panning a stereo sound moves its far channel across, so that nothing is lost.
            let levels = match self.has_two_sides() {
                true => [split(pan.max(0.0)), split(1.0 + pan.min(0.0))],
                false => [split((pan + 1.0) / 2.0), [0.0; 2]],
            };
            self.levels = ([gain, pan], levels);
        }
        self.levels.1
    }
}

/// From 0 to 1. The squares of two that go opposite ways add up to one, which keeps the power steady.
fn quarter_sine(share: f32) -> f32 {
    if share >= 1.0 { 1.0 } else { libm::sinf(share * FRAC_PI_2) }
}
