//! How far each listener of one source has read.

use std::thread::Thread;

/// A listener's index among the cursors of one source.
pub(crate) type Slot = usize;

#[derive(Debug)]
pub(crate) struct Cursor {
    /// The position of the next event to read.
    position: u64,
    /// The most events that may wait.
    pub(crate) limit: u64,
    pub(crate) missed: u64,
    /// The thread to wake at the next event.
    pub(crate) sleeper: Option<Thread>,
}

impl Cursor {
    pub(crate) fn position(&self) -> u64 {
        self.position
    }
}

#[derive(Debug, Default)]
pub(crate) struct Cursors {
    slots: Vec<Option<Cursor>>,
    vacant: Vec<Slot>,
    /// The lowest position, and how many cursors are there: the others move without a search.
    floor: u64,
    on_floor: usize,
}

impl Cursors {
    pub(crate) fn len(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.on_floor == 0
    }

    /// The position of the slowest listener.
    pub(crate) fn floor(&self) -> Option<u64> {
        (!self.is_empty()).then_some(self.floor)
    }

    /// Adds a cursor at `position`, which is not below the floor.
    pub(crate) fn insert(&mut self, position: u64, limit: u64) -> Slot {
        if self.is_empty() {
            self.floor = position;
        }
        self.on_floor += usize::from(position == self.floor);
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(Cursor { position, limit, missed: 0, sleeper: None });
        slot
    }

    pub(crate) fn remove(&mut self, slot: Slot) {
        let position = self.get(slot).position;
        self.slots[slot] = None;
        self.vacant.push(slot);
        self.leave(position);
    }

    pub(crate) fn get(&mut self, slot: Slot) -> &mut Cursor {
        self.slots[slot].as_mut().expect("a tap keeps its slot until it is dropped")
    }

    /// Moves a cursor forward by at least one event.
    pub(crate) fn advance(&mut self, slot: Slot, count: u64) {
        let cursor = self.get(slot);
        let from = cursor.position;
        cursor.position += count;
        self.leave(from);
    }

    pub(crate) fn wake_all(&mut self) {
        for sleeper in self.slots.iter_mut().flatten().filter_map(|cursor| cursor.sleeper.take()) {
            sleeper.unpark();
        }
    }

    /// Makes each cursor skip what exceeds its limit, for a backlog that ends at `end`.
    /// Returns the furthest that the end can go before a limit is exceeded again.
    pub(crate) fn enforce_limits(&mut self, end: u64) -> u64 {
        let mut safe_end = u64::MAX;
        for cursor in self.slots.iter_mut().flatten() {
            let excess = (end - cursor.position).saturating_sub(cursor.limit);
            cursor.position += excess;
            cursor.missed += excess;
            safe_end = safe_end.min(cursor.position.saturating_add(cursor.limit));
        }
        self.find_floor();
        safe_end
    }

    fn leave(&mut self, position: u64) {
        if position == self.floor {
            self.on_floor -= 1;
            if self.on_floor == 0 {
                self.find_floor();
            }
        }
    }

    fn find_floor(&mut self) {
        let positions = self.slots.iter().flatten().map(Cursor::position);
        self.floor = positions.clone().min().unwrap_or(0);
        self.on_floor = positions.filter(|&position| position == self.floor).count();
    }
}
