//! One listener's subscription to one source.

use std::cmp::Ordering;
use std::sync::Arc;
use std::thread::Thread;

use crate::channel::{Channel, FIRST_WARNING, Locked};
use crate::cursors::Slot;
use crate::event::Run;
use crate::ticket::Ticket;

pub(crate) const NO_LIMIT: u64 = u64::MAX;

/// The least backlog that draws a warning, however many sources a listener has.
const LEAST_WARNING: u64 = 1 << 13;

/// Where events count as coming from.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    /// The id of the source's channel.
    pub(crate) source: u64,
    /// Whether the listener's limit applies to them.
    pub(crate) is_limited: bool,
}

pub(crate) struct Tap<T> {
    channel: Arc<Channel<T>>,
    slot: Slot,
    pub(crate) origin: Origin,
    /// No unread event, present or future, has a lower ticket.
    pub(crate) earliest: Ticket,
    /// Nothing is left to read, and nothing more will come.
    pub(crate) is_spent: bool,
}

impl<T> Tap<T> {
    /// Subscribes from now on. A continuous source also gives a tap on its opening events.
    pub(crate) fn open(channel: &Arc<Channel<T>>, limit: u64) -> (Self, Option<Self>) {
        let mut state = channel.lock();
        let end = state.backlog.end();
        let slot = state.add_cursor(end, limit);
        // Under the lock, so that the openings rank before whatever is published next.
        let openings = state.share.filter(|_| !state.openings.is_empty()).map(|share| {
            let tap = Self::private(Some(channel), None);
            state.openings.values().for_each(|opening| tap.push(share(opening)));
            tap
        });
        let origin = Origin { source: channel.id, is_limited: true };
        (Self::new(Arc::clone(channel), slot, origin), openings)
    }

    /// A tap on nothing but what is pushed to it, which counts as coming from `source`.
    /// Given the `end` of that source's backlog, the listener's limit applies to it.
    pub(crate) fn private(source: Option<&Arc<Channel<T>>>, end: Option<u64>) -> Self {
        let channel = Channel::new(0);
        let slot = channel.lock().add_cursor(0, NO_LIMIT);
        let origin = Origin { source: source.unwrap_or(&channel).id, is_limited: end.is_some() };
        channel.lock().newer = source.cloned().zip(end);
        Self::new(channel, slot, origin)
    }

    /// Adds an event to a private tap. It ranks as published now.
    pub(crate) fn push(&self, event: T) {
        self.channel.lock().backlog.push(event);
    }

    fn new(channel: Arc<Channel<T>>, slot: Slot, origin: Origin) -> Self {
        Self { channel, slot, origin, earliest: 0, is_spent: false }
    }

    /// Locks, once restored events have made room for newer ones.
    #[inline]
    fn lock(&self) -> Locked<'_, T> {
        let mut state = self.channel.lock();
        if state.newer.is_some() {
            self.make_room(&mut state);
        }
        state
    }

    #[cold]
    fn make_room(&self, state: &mut Locked<'_, T>) {
        let newer =
            state.newer.as_ref().map_or(0, |(source, start)| source.lock().backlog.end() - start);
        let end = state.backlog.end();
        let cursor = state.cursors.get(self.slot);
        let excess = (end - cursor.position()).saturating_sub(cursor.limit.saturating_sub(newer));
        if excess > 0 {
            cursor.missed += excess;
            state.cursors.advance(self.slot, excess);
        }
    }

    /// Brings the source's warning forward, for a listener whose backlog is spread over `sources`.
    pub(crate) fn share_warning(&self, sources: usize) {
        self.channel.lock().warn_by((FIRST_WARNING / sources as u64).max(LEAST_WARNING));
    }

    /// Takes up to `most` events with tickets up to `until`. `horizon` is a ticket drawn earlier.
    pub(crate) fn take(&mut self, most: usize, until: Ticket, horizon: Ticket) -> Option<Run<T>> {
        let mut state = self.lock();
        let position = state.cursors.get(self.slot).position();
        let loan = state.backlog.lend(position, most, until);
        let count = loan.as_ref().map_or(0, |(_, range)| range.len() as u64);
        if count > 0 {
            state.cursors.advance(self.slot, count);
        }
        let next = state.backlog.ticket_at(position + count);
        let is_spent = next.is_none() && state.sources == 0;
        drop(state);
        (self.earliest, self.is_spent) = (next.unwrap_or(horizon + 1), is_spent);
        loan.map(|(batch, range)| Run::new(&self.channel, batch, range))
    }

    pub(crate) fn pending(&self) -> u64 {
        let mut state = self.lock();
        state.backlog.end() - state.cursors.get(self.slot).position()
    }

    pub(crate) fn missed(&self) -> u64 {
        self.lock().cursors.get(self.slot).missed
    }

    pub(crate) fn is_live(&self) -> bool {
        self.channel.lock().sources > 0
    }

    pub(crate) fn set_limit(&self, limit: u64) {
        if self.origin.is_limited {
            let mut state = self.lock();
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
        let mut state = self.lock();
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
