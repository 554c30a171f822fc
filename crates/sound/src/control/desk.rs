//! The state that a mixer and its handles share. Only the game's threads lock it.

use std::sync::Weak;

use super::{
    ledger::{Entry, Ledger},
    link::Link,
};
use crate::{
    Error, Listener, Mixer, Result,
    render::{Change, Command},
};

pub(super) struct BusEntry {
    pub id: u64,
    pub parent: u64,
    pub handles: Weak<()>,
}

pub(super) struct Desk {
    /// The clock as of this locking, in frames.
    pub now: u64,
    /// Whether a stepper moves the clock, rather than the renderer.
    pub is_stepped: bool,
    /// None if nothing is mixed.
    pub link: Option<Link>,
    pub ledger: Ledger,
    pub buses: Vec<BusEntry>,
    pub listener: Listener,
    pub mono: bool,
    last_id: u64,
    /// The time of the last start, and how many there were at that time.
    starts: (u64, usize),
}

impl Desk {
    pub fn new(voices: usize, link: Option<Link>, is_stepped: bool) -> Self {
        Self {
            now: 0,
            is_stepped,
            link,
            ledger: Ledger::new(voices),
            buses: Vec::new(),
            listener: Listener::default(),
            mono: false,
            last_id: 0,
            starts: (0, 0),
        }
    }

    pub fn catch_up(&mut self) {
        let Some(link) = &mut self.link else { return };
        link.empty_trash();
        if !self.is_stepped {
            self.now = link.rendered();
        } else if link.is_dormant() {
            link.align(self.now);
        }
    }

    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn send(&mut self, command: Command) {
        if let Some(link) = &mut self.link {
            link.send(command);
        }
    }

    pub fn change(&mut self, id: u64, change: Change) {
        self.send(Command::Change(id, change));
    }

    pub fn entry(&mut self, id: u64) -> Option<&mut Entry> {
        self.ledger.get(id, self.now)
    }

    /// The renderer's frame for a time of the game's. With none, it is as soon as can be.
    pub fn renderer_time(&self, time: Option<u64>) -> u64 {
        let offset = self.link.as_ref().map_or(0, |link| link.offset);
        time.map_or(0, |time| time.saturating_add_signed(offset))
    }

    pub fn admit(&mut self, entry: Entry) -> Result<()> {
        let count = if self.starts.0 == self.now { self.starts.1 } else { 0 };
        if count == Mixer::MAX_QUEUED {
            return Err(Error::QueueFull);
        }
        if let Some(ousted) = self.ledger.admit(entry, self.now)? {
            self.change(ousted, Change::Stop { at: 0, frames: 0 });
        }
        self.starts = (self.now, count + 1);
        Ok(())
    }

    pub fn stop(&mut self, id: u64, at: Option<u64>, frames: u64) {
        let start = at.unwrap_or(0).max(self.now);
        if let Some(entry) = self.entry(id) {
            entry.fades_at = entry.fades_at.min(start);
            entry.stops_at = entry.stops_at.min(start + frames);
        }
        // Sent even if it has ended here: its effects may still be ringing.
        self.change(id, Change::Stop { at: self.renderer_time(at), frames });
    }

    /// Works out again how one voice is heard, or all of them.
    pub fn place(&mut self, only: Option<u64>) {
        let (now, listener, mono) = (self.now, self.listener, self.mono);
        let mut place = |entry: &mut Entry| {
            let Some((emitter, before)) = entry.place else { return };
            let heard = emitter.heard_by(&listener, mono);
            if heard != before {
                entry.settle(now);
                entry.place = Some((emitter, heard));
                if let Some(link) = &mut self.link {
                    link.send(Command::Change(entry.id, Change::Place(heard)));
                }
            }
        };
        match only {
            Some(id) => self.ledger.get(id, now).into_iter().for_each(&mut place),
            None => self.ledger.alive(now).for_each(&mut place),
        }
    }

    /// Sees that there is room for one more bus, by removing one that nothing uses.
    pub fn make_room_for_bus(&mut self) -> Result<()> {
        if self.buses.len() < Mixer::MAX_BUSES {
            return Ok(());
        }
        let mut used: Vec<u64> = self.ledger.alive(self.now).map(|entry| entry.bus).collect();
        used.extend(self.buses.iter().map(|bus| bus.parent));
        let is_unused = |bus: &BusEntry| bus.handles.strong_count() == 0 && !used.contains(&bus.id);
        let index = self.buses.iter().position(is_unused).ok_or(Error::NoBus)?;
        let id = self.buses.remove(index).id;
        self.send(Command::RemoveBus(id));
        Ok(())
    }
}
