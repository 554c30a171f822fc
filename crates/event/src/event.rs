//! Events on loan to a listener.

use std::collections::VecDeque;
use std::ops::{Deref, Range};
use std::sync::Arc;
use std::{fmt, mem};

use crate::backlog::Batch;
use crate::channel::Channel;

/// Consecutive events of one source, pinned until this is dropped.
pub(crate) struct Run<T> {
    /// Where to sweep afterwards. `None` where nothing waits on that.
    channel: Option<Arc<Channel<T>>>,
    /// Only `drop` takes it.
    batch: Option<Batch<T>>,
    /// Indices into the batch.
    pub(crate) range: Range<usize>,
}

impl<T> Run<T> {
    pub(crate) fn new(channel: &Arc<Channel<T>>, batch: Batch<T>, range: Range<usize>) -> Self {
        Self { channel: Some(Arc::clone(channel)), batch: Some(batch), range }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.batch().range(self.range.clone())
    }

    pub(crate) fn batch(&self) -> &VecDeque<T> {
        self.batch.as_deref().expect("a run holds its batch until it is dropped")
    }

    /// Splits off the first event.
    pub(crate) fn split_first(&mut self) -> Self {
        let first = self.range.start;
        self.range.start += 1;
        // With no destructor to run on time, the sweep can be left to the rest of the run.
        let channel = if mem::needs_drop::<T>() { self.channel.clone() } else { None };
        Self { channel, batch: self.batch.clone(), range: first..first + 1 }
    }
}

impl<T> Clone for Run<T> {
    fn clone(&self) -> Self {
        Self { channel: self.channel.clone(), batch: self.batch.clone(), range: self.range.clone() }
    }
}

impl<T> Drop for Run<T> {
    fn drop(&mut self) {
        if let (Some(channel), Some(batch)) = (&self.channel, self.batch.take()) {
            channel.sweep(channel.give_back(batch));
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
        &self.0.batch()[self.0.range.start]
    }
}

impl<T: fmt::Debug> fmt::Debug for Event<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, f)
    }
}
