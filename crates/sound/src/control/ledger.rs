//! Where each voice must be, worked out from the clock. Looking changes nothing, so that the
//! answers do not depend on when or how often anyone looked.

use crate::{Emitter, Error, Result, course::Course, ramp::Ramp, space::Heard, units::within};

pub(super) struct Entry {
    pub id: u64,
    pub bus: u64,
    pub priority: i8,
    pub course: Course,
    /// The sound's rate over the mixer's.
    pub ratio: f64,
    /// How many of the sound's frames it had gone through at `since`.
    pub travelled: f64,
    /// It stands still until then.
    pub since: u64,
    pub pitch: Ramp,
    pub paused: bool,
    /// When it last fell silent for a pause or a seek, or is about to.
    pub shut_at: u64,
    /// When it began to rise again, unless it is paused.
    pub opens_at: u64,
    /// When the first of its stops begins.
    pub fades_at: u64,
    pub stops_at: u64,
    pub place: Option<(Emitter, Heard)>,
    pub starts_at: u64,
}

/// Leaves room under the kernels' greatest step for the Doppler effect.
pub(super) fn valid_pitch(pitch: f32, ratio: f64) -> f32 {
    within(pitch, 1.0 / 16.0, 16.0, 1.0).min((127.0 / ratio) as f32)
}

impl Entry {
    fn travelled_by(&self, now: u64) -> f64 {
        let now = if self.paused { now.min(self.shut_at) } else { now };
        if now <= self.since {
            return self.travelled;
        }
        let doppler = self.place.map_or(1.0, |(_, heard)| f64::from(heard.doppler));
        self.travelled + self.pitch.area(self.since, now) * self.ratio * doppler
    }

    /// In the sound's frames. From the moment of a pause, it is where it will come to rest.
    pub fn position(&self, now: u64) -> u64 {
        let now = if self.paused { self.shut_at } else { now };
        self.course.wrap(self.travelled_by(now).round() as u64)
    }

    pub fn is_alive(&self, now: u64) -> bool {
        now < self.stops_at && self.position(now) < self.course.frames
    }

    /// Counts the way so far, before its speed changes.
    pub fn settle(&mut self, now: u64) {
        (self.travelled, self.since) = (self.travelled_by(now), self.since.max(now));
    }

    /// When its gate is shut, if it is told `now` to close. One that has not reopened is there sooner.
    pub fn silent_at(&self, now: u64, ramp: u64) -> u64 {
        if self.paused || now <= self.opens_at { self.shut_at } else { now + ramp }
    }
}

pub(super) struct Ledger {
    /// By rising id. Those that have ended stay until their room is needed.
    entries: Vec<Entry>,
    limit: usize,
}

impl Ledger {
    pub fn new(limit: usize) -> Self {
        Self { entries: Vec::new(), limit }
    }

    pub fn get(&mut self, id: u64, now: u64) -> Option<&mut Entry> {
        let index = self.entries.binary_search_by_key(&id, |entry| entry.id).ok()?;
        Some(&mut self.entries[index]).filter(|entry| entry.is_alive(now))
    }

    pub fn alive(&mut self, now: u64) -> impl Iterator<Item = &mut Entry> {
        self.entries.iter_mut().filter(move |entry| entry.is_alive(now))
    }

    /// Adds a voice, and returns the id of the one whose place it took, if any.
    pub fn admit(&mut self, entry: Entry, now: u64) -> Result<Option<u64>> {
        if self.entries.len() >= self.limit {
            self.entries.retain(|entry| entry.is_alive(now));
        }
        let mut ousted = None;
        if self.entries.len() >= self.limit {
            let worth = |(_, entry): &(usize, &Entry)| {
                (entry.priority, now < entry.fades_at, entry.course.repeat.is_some())
            };
            let least = self.entries.iter().enumerate().min_by_key(worth);
            let (index, _) = least
                .filter(|(_, least)| least.priority <= entry.priority)
                .ok_or(Error::NoVoice)?;
            ousted = Some(self.entries.remove(index).id);
        }
        self.entries.push(entry);
        Ok(ousted)
    }
}
