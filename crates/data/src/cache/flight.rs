//! Loads in progress, and who waits for them.

use std::collections::HashMap;
use std::iter;
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};

use crate::{Error, Handle};

/// A load in progress. The first thread to ask runs it, and the others wait for its result.
pub(super) struct Flight<T> {
    pub(super) result: OnceLock<Result<Handle<T>, Error>>,
    runner: OnceLock<ThreadId>,
}

impl<T> Flight<T> {
    pub(super) fn new() -> Arc<Self> {
        Arc::new(Self { result: OnceLock::new(), runner: OnceLock::new() })
    }

    fn present_runner(&self) -> Option<ThreadId> {
        self.runner.get().copied().filter(|_| self.result.get().is_none())
    }
}

/// What each thread waits for. It never holds a cycle.
pub(super) struct Waits<T>(HashMap<ThreadId, Arc<Flight<T>>>);

impl<T> Waits<T> {
    pub(super) fn new() -> Self {
        Self(HashMap::new())
    }

    /// Notes that this thread waits for `flight`. Returns false if it would be waiting for itself.
    pub(super) fn begin(&mut self, flight: &Arc<Flight<T>>) -> bool {
        let me = thread::current().id();
        let next = |runner: &ThreadId| self.0.get(runner)?.present_runner();
        let can_wait = iter::successors(flight.present_runner(), next).all(|runner| runner != me);
        if can_wait {
            self.0.insert(me, Arc::clone(flight));
        }
        can_wait
    }

    /// Notes that this thread runs `flight`, and so does not wait for it.
    pub(super) fn take_over(&mut self, flight: &Flight<T>) {
        flight.runner.get_or_init(|| thread::current().id());
        self.end();
    }

    /// The caller still holds the flight, so its handle is not dropped under the cache's lock.
    pub(super) fn end(&mut self) {
        self.0.remove(&thread::current().id());
    }
}
