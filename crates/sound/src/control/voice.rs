use std::time::Duration;

use super::ledger::valid_pitch;
use crate::{
    Emitter, Mixer,
    ramp::shortest,
    render::Change,
    units::{to_duration, to_frames, valid_gain, valid_pan},
};

/// A sound being played, from [`Play::start`](crate::Play::start). Dropping the handle lets it play on.
///
/// Every change takes at least 10 ms, since a step would click. None is ever lost. Values are kept
/// in the ranges that [`Play`](crate::Play) gives.
///
/// A voice ends with its sound, though its effects ring on. Stops, the gain and the pan reach that
/// tail. Nothing else does: it cannot be paused, and stays where the listener last heard it.
///
/// ```
/// use osdl_sound::{Mixer, Tone, semitones};
/// use std::time::Duration;
///
/// let (mixer, _renderer) = Mixer::builder().offline();
/// // Whole cycles with no attack or release, so that the turns are not heard.
/// let drone = Tone::saw(55.0).length(Duration::from_secs(1));
/// let drone = drone.attack(Duration::ZERO).release(Duration::ZERO).render();
/// let engine = mixer.play(&drone).looping().start()?;
/// engine.bend_to(semitones(7.0), Duration::from_secs(2));
/// engine.stop(Duration::from_secs(5));
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Voice {
    pub(super) mixer: Mixer,
    pub(super) id: u64,
    /// The sound's own.
    pub(super) rate: u32,
}

impl Voice {
    /// Fades it to silence over `time`, effects and all, then frees it. A stop that begins during
    /// another's fade takes over from the level reached if it ends sooner, and otherwise does nothing.
    pub fn stop(&self, time: Duration) {
        self.mixer.desk().stop(self.id, None, self.mixer.frames(time));
    }

    /// As [`stop`](Self::stop), but the fade begins when [`Mixer::now`] is `start`. Of over
    /// four stops that wait at once, those that end last are left out.
    pub fn stop_at(&self, start: Duration, time: Duration) {
        self.mixer.desk().stop(self.id, Some(self.mixer.frames(start)), self.mixer.frames(time));
    }

    /// Holds it where it is. Fades and bends go on meanwhile.
    pub fn pause(&self) {
        let mut desk = self.mixer.desk();
        let now = desk.now;
        let Some(entry) = desk.entry(self.id) else { return };
        let silent_at = entry.silent_at(now, shortest(self.mixer.rate()));
        if entry.is_alive(silent_at.max(now)) {
            (entry.paused, entry.shut_at) = (true, silent_at);
            desk.change(self.id, Change::Pause(true));
        }
    }

    /// Goes on from where it was paused.
    pub fn resume(&self) {
        let mut desk = self.mixer.desk();
        let now = desk.now;
        if let Some(entry) = desk.entry(self.id).filter(|entry| entry.paused) {
            entry.settle(now);
            (entry.paused, entry.opens_at) = (false, entry.since);
            desk.change(self.id, Change::Pause(false));
        }
    }

    /// Goes to `position` in the sound. Past the end, a loop wraps round and any other voice ends.
    /// Modules and MIDI lose the notes that began over three seconds before, and with speakers can
    /// be silent for up to a second while they catch up.
    pub fn seek(&self, position: Duration) {
        let mut desk = self.mixer.desk();
        let now = desk.now;
        let Some(entry) = desk.entry(self.id) else { return };
        let frame = entry.course.wrap(to_frames(position, self.rate));
        entry.shut_at = entry.silent_at(now, shortest(self.mixer.rate()));
        entry.since = entry.shut_at.max(entry.starts_at).max(now);
        (entry.travelled, entry.opens_at) = (frame as f64, entry.since);
        match entry.is_alive(now) {
            true => desk.change(self.id, Change::Seek(frame)),
            false => desk.stop(self.id, None, 0),
        }
    }

    /// Sets the linear gain.
    pub fn set_gain(&self, gain: f32) {
        self.fade_to(gain, Duration::ZERO);
    }

    /// Brings the gain to `gain` over `time`, in a straight line.
    pub fn fade_to(&self, gain: f32, time: Duration) {
        self.mixer.desk().change(self.id, Change::Gain(valid_gain(gain), self.mixer.frames(time)));
    }

    /// Sets the pan, from −1 (left) to 1 (right).
    pub fn set_pan(&self, pan: f32) {
        self.pan_to(pan, Duration::ZERO);
    }

    /// Brings the pan to `pan` over `time`.
    pub fn pan_to(&self, pan: f32, time: Duration) {
        self.mixer.desk().change(self.id, Change::Pan(valid_pan(pan), self.mixer.frames(time)));
    }

    /// Sets the pitch, and with it the speed: 2 is an octave higher.
    pub fn set_pitch(&self, pitch: f32) {
        self.bend_to(pitch, Duration::ZERO);
    }

    /// Brings the pitch to `pitch` over `time`.
    pub fn bend_to(&self, pitch: f32, time: Duration) {
        let mut desk = self.mixer.desk();
        let (now, frames) = (desk.now, self.mixer.frames(time));
        let Some(entry) = desk.entry(self.id) else { return };
        let pitch = valid_pitch(pitch, entry.ratio);
        entry.settle(now);
        entry.pitch.change(now, pitch, frames, shortest(self.mixer.rate()), now > entry.starts_at);
        desk.change(self.id, Change::Pitch(pitch, frames));
    }

    /// Moves, turns or muffles it. It does nothing to a voice that was started without an emitter.
    pub fn set_emitter(&self, emitter: Emitter) {
        let mut desk = self.mixer.desk();
        if let Some((old, _)) = desk.entry(self.id).and_then(|entry| entry.place.as_mut()) {
            *old = emitter;
            desk.place(Some(self.id));
        }
    }

    /// Whether it has yet to end, by reaching the end of its sound, being stopped or giving way to
    /// another. A voice that is paused, or waits for its time, has not ended. One of which only
    /// the effects still ring has.
    pub fn is_playing(&self) -> bool {
        self.mixer.desk().entry(self.id).is_some()
    }

    /// Where it is in its sound, by the mixer's clock. `None` once it has ended.
    pub fn position(&self) -> Option<Duration> {
        let mut desk = self.mixer.desk();
        let now = desk.now;
        desk.entry(self.id).map(|entry| to_duration(entry.position(now), self.rate))
    }
}
