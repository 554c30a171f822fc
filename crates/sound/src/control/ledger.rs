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
        if self.paused || now <= self.since {
            return self.travelled;
        }
        let doppler = self.place.map_or(1.0, |(_, heard)| f64::from(heard.doppler));
        self.travelled + self.pitch.area(self.since, now) * self.ratio * doppler
    }

    /// In the sound's frames.
    pub fn position(&self, now: u64) -> u64 {
        self.course.wrap(self.travelled_by(now).round() as u64)
    }

    pub fn is_alive(&self, now: u64) -> bool {
        now < self.stops_at && self.position(now) < self.course.frames
    }

    /// Counts the way so far, before its speed changes.
    pub fn settle(&mut self, now: u64) {
        (self.travelled, self.since) = (self.travelled_by(now), self.since.max(now));
    }

    /// How long it goes on while its gate closes, which is not at all if it is silent already.
    pub fn closing(&self, now: u64, ramp: u64) -> u64 {
        if self.paused || now <= self.starts_at { 0 } else { ramp }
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
                (entry.priority, entry.stops_at == u64::MAX, entry.course.repeat.is_some())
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
