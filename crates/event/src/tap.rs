//! One listener's subscription to one source.

use std::cmp::Ordering;
use std::sync::Arc;
use std::thread::Thread;

use crate::channel::Channel;
use crate::cursors::Slot;
use crate::event::Run;
use crate::ticket::Ticket;

pub(crate) const NO_LIMIT: u64 = u64::MAX;

pub(crate) struct Tap<T> {
    channel: Arc<Channel<T>>,
    slot: Slot,
    /// The id of the source that the events count as coming from.
    pub(crate) origin: Option<u64>,
    /// No unread event, present or future, has a lower ticket.
    pub(crate) earliest: Ticket,
    /// Nothing is left to read, and nothing more will come.
    pub(crate) is_spent: bool,
}

impl<T> Tap<T> {
    /// Subscribes from now on. A continuous source also gives a tap on its opening events.
    pub(crate) fn open(channel: &Arc<Channel<T>>, limit: u64) -> (Self, Option<Self>) {
        let origin = Some(channel.id);
        let mut state = channel.lock();
        let end = state.backlog.end();
        let slot = state.add_cursor(end, limit);
        // Under the lock, so that the openings rank before whatever is published next.
        let openings = state.share.filter(|_| !state.openings.is_empty());
        let openings = openings.map(|share| Self::over(state.openings.values().map(share), origin));
        (Self::new(Arc::clone(channel), slot, origin), openings)
    }

    /// A tap on `events` and nothing else, which rank as published now.
    pub(crate) fn over(events: impl Iterator<Item = T>, origin: Option<u64>) -> Self {
        let channel = Channel::new(0);
        let mut state = channel.lock();
        let slot = state.add_cursor(0, NO_LIMIT);
        events.for_each(|event| state.backlog.push(event));
        drop(state);
        Self::new(channel, slot, origin)
    }

    fn new(channel: Arc<Channel<T>>, slot: Slot, origin: Option<u64>) -> Self {
        Self { channel, slot, origin, earliest: 0, is_spent: false }
    }

    /// Takes up to `most` events with tickets up to `until`. `horizon` is a ticket drawn earlier.
    pub(crate) fn take(&mut self, most: usize, until: Ticket, horizon: Ticket) -> Option<Run<T>> {
        let mut state = self.channel.lock();
        let position = state.cursors.get(self.slot).position();
        let loan = state.backlog.lend(position, most, until);
        let count = loan.as_ref().map_or(0, |(_, range)| range.len() as u64);
        if count > 0 {
            state.cursors.advance(self.slot, count);
        }
        let next = state.backlog.ticket_at(position + count);
        self.earliest = next.unwrap_or(horizon + 1);
        self.is_spent = next.is_none() && state.sources == 0;
        drop(state);
        loan.map(|(batch, range)| Run::new(&self.channel, batch, range))
    }

    pub(crate) fn pending(&self) -> u64 {
        let mut state = self.channel.lock();
        state.backlog.end() - state.cursors.get(self.slot).position()
    }

    pub(crate) fn missed(&self) -> u64 {
        self.channel.lock().cursors.get(self.slot).missed
    }

    pub(crate) fn is_live(&self) -> bool {
        self.channel.lock().sources > 0
    }

    pub(crate) fn set_limit(&self, limit: u64) {
        if self.origin == Some(self.channel.id) {
            let mut state = self.channel.lock();
            state.cursors.get(self.slot).limit = limit;
            self.channel.attend(state);
        }
    }

    /// Sets the thread to wake when there is news. Returns whether there is some already.
    pub(crate) fn set_sleeper(&self, sleeper: Option<Thread>) -> bool {
        let mut state = self.channel.lock();
        let end = state.backlog.end();
        if sleeper.is_some() {
            state.quiet_until = end.min(state.quiet_until);
        }
        let cursor = state.cursors.get(self.slot);
        cursor.sleeper = sleeper;
        cursor.position() < end || state.sources == 0
    }
}

impl<T> Clone for Tap<T> {
    fn clone(&self) -> Self {
        let mut state = self.channel.lock();
        let cursor = state.cursors.get(self.slot);
        let (position, limit) = (cursor.position(), cursor.limit);
        let slot = state.add_cursor(position, limit);
        Self::new(Arc::clone(&self.channel), slot, self.origin)
    }
}

impl<T> Drop for Tap<T> {
    fn drop(&mut self) {
        let mut state = self.channel.lock();
        state.cursors.remove(self.slot);
        self.channel.sweep(state);
    }
}

/// Reversed, so that a `BinaryHeap` has the earliest tap on top.
impl<T> Ord for Tap<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.earliest.cmp(&self.earliest)
    }
}

impl<T> PartialOrd for Tap<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Tap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.earliest == other.earliest
    }
}

impl<T> Eq for Tap<T> {}
