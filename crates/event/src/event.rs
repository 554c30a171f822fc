//! Events on loan to a listener.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use crate::backlog::Batch;
use crate::channel::Channel;

/// Consecutive events of one source, pinned until this is dropped.
pub(crate) struct Run<T> {
    channel: Arc<Channel<T>>,
    /// Only `drop` takes it.
    batch: Option<Batch<T>>,
    range: Range<usize>,
}

impl<T> Run<T> {
    pub(crate) fn new(channel: &Arc<Channel<T>>, batch: Batch<T>, range: Range<usize>) -> Self {
        Self { channel: Arc::clone(channel), batch: Some(batch), range }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.events().range(self.range.clone())
    }

    fn events(&self) -> &VecDeque<T> {
        self.batch.as_deref().expect("a run holds its batch until it is dropped")
    }
}

impl<T> Drop for Run<T> {
    fn drop(&mut self) {
        if let Some(batch) = self.batch.take() {
            self.channel.sweep(self.channel.give_back(batch));
        }
    }
}

/// A shared reference to one event, which it dereferences to.
///
/// It borrows nothing, so its listener can subscribe or leave meanwhile. Keeping it for long also
/// keeps the rest of its batch: see [Memory](crate#memory).
pub struct Event<T>(pub(crate) Run<T>);

impl<T> Deref for Event<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.events()[self.0.range.start]
    }
}

impl<T: fmt::Debug> fmt::Debug for Event<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, f)
    }
}
