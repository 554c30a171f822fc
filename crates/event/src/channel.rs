//! What a source shares with its listeners.
//!
//! No user code runs under the lock, not even an event's `Drop`, so any of it may publish,
//! subscribe or leave.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::backlog::{Backlog, Batch};
use crate::cursors::{Cursors, Slot};
use crate::ticket;

/// The backlog, in events, that draws the first warning.
pub(crate) const FIRST_WARNING: u64 = 1 << 20;

pub(crate) struct Channel<T> {
    pub(crate) id: u64,
    state: Mutex<State<T>>,
}

pub(crate) struct State<T> {
    pub(crate) backlog: Backlog<T>,
    pub(crate) cursors: Cursors,
    /// The handles that can still publish.
    pub(crate) sources: usize,
    /// Until the backlog's end passes this, publishing has no limit to enforce and nobody to wake.
    pub(crate) quiet_until: u64,
    warn_at: u64,
    has_warned: bool,
    /// For a continuous source, the opening event of each emission in progress, by id.
    pub(crate) openings: BTreeMap<u64, T>,
    /// For a continuous source, makes another reference to an opening event.
    pub(crate) share: Option<fn(&T) -> T>,
    /// For restored events, their source and its end at that time: newer ones share their limit.
    pub(crate) newer: Option<(Arc<Channel<T>>, u64)>,
}

pub(crate) type Locked<'a, T> = MutexGuard<'a, State<T>>;

impl<T> State<T> {
    pub(crate) fn add_cursor(&mut self, position: u64, limit: u64) -> Slot {
        self.quiet_until = self.quiet_until.min(position.saturating_add(limit));
        self.cursors.insert(position, limit)
    }

    /// Brings the first warning forward, to when a listener is `behind` events behind.
    pub(crate) fn warn_by(&mut self, behind: u64) {
        if self.has_warned {
            return;
        }
        self.warn_at = self.warn_at.min(behind);
        self.quiet_until = self.quiet_until.min(self.floor() + self.warn_at - 1);
    }

    pub(crate) fn floor(&self) -> u64 {
        self.cursors.floor().unwrap_or(self.backlog.end())
    }
}

impl<T> Channel<T> {
    pub(crate) fn new(sources: usize) -> Arc<Self> {
        let state = State {
            backlog: Backlog::new(),
            cursors: Cursors::default(),
            sources,
            quiet_until: 0,
            warn_at: FIRST_WARNING,
            has_warned: false,
            openings: BTreeMap::new(),
            share: None,
            newer: None,
        };
        Arc::new(Self { id: ticket::draw(), state: Mutex::new(state) })
    }

    #[inline]
    pub(crate) fn lock(&self) -> Locked<'_, T> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub(crate) fn publish(&self, mut state: Locked<'_, T>, event: T) {
        if state.cursors.is_empty() {
            drop(state);
            return drop(event);
        }
        state.backlog.push(event);
        if state.backlog.end() > state.quiet_until {
            self.attend(state);
        }
    }

    /// Wakes sleepers, enforces limits, and warns of a listener that does not read.
    #[cold]
    pub(crate) fn attend(&self, mut state: Locked<'_, T>) {
        let end = state.backlog.end();
        state.cursors.wake_all();
        let safe_end = state.cursors.enforce_limits(end);
        let behind = end - state.floor();
        let warn = behind >= state.warn_at;
        if warn {
            (state.warn_at, state.has_warned) = (behind * 2, true);
        }
        state.quiet_until = safe_end.min(state.floor() + state.warn_at - 1);
        self.sweep(state);
        if warn {
            log::warn!(
                "a listener has {behind} unread events of type {}: read them, drop it, or give it a limit",
                std::any::type_name::<T>()
            );
        }
    }

    /// Drops the events that every listener is past.
    pub(crate) fn sweep<'a>(&'a self, mut state: Locked<'a, T>) {
        loop {
            let floor = state.floor();
            let Some(garbage) = state.backlog.detach_before(floor) else { return };
            drop(state);
            state = self.give_back(garbage);
        }
    }

    /// Lets go of a batch, and locks. Its last holder drops its events and keeps its memory.
    pub(crate) fn give_back(&self, mut batch: Batch<T>) -> Locked<'_, T> {
        if Arc::strong_count(&batch) == 1
            && let Some(events) = Arc::get_mut(&mut batch)
        {
            events.clear();
            let mut state = self.lock();
            state.backlog.keep_spare(batch);
            return state;
        }
        drop(batch);
        self.lock()
    }
}
