//! Joining sources, leaving them, and forgetting those that are gone.

use std::collections::BTreeSet;

use super::Listener;
use crate::EventSource;
use crate::channel::FIRST_WARNING;
use crate::tap::{NO_LIMIT, Tap};

/// A dropped source that is kept for its unread events weighs at least this many events.
const SOURCE_WEIGHT: u64 = 128;

#[derive(Clone)]
pub(super) struct Subscriptions {
    /// The ids of the sources, and of some dropped ones, which nobody can subscribe to again.
    pub(super) ids: BTreeSet<u64>,
    /// The number of ids at which to look for dropped sources.
    tidy_at: usize,
    /// The weight of dropped sources that draws a warning.
    warn_at: u64,
}

impl Subscriptions {
    pub(super) fn new() -> Self {
        Self { ids: BTreeSet::new(), tidy_at: 2, warn_at: FIRST_WARNING }
    }
}

impl<T> Listener<T> {
    /// Receives what `source` publishes from now on. Subscribing again changes nothing.
    ///
    /// One source for each bullet is fine: this takes logarithmic time on average, and a source
    /// that is dropped with nothing unread is forgotten, without a read, as others are added.
    pub fn subscribe(&mut self, source: &(impl EventSource<T> + ?Sized)) {
        let openings = self.join(source);
        self.taps.extend(openings);
    }

    /// Leaves `source`, and gives up its unread events. Does nothing if not subscribed.
    ///
    /// Like a read, it looks at every subscription. A source that is dropped need not be left.
    pub fn unsubscribe(&mut self, source: &(impl EventSource<T> + ?Sized)) {
        let id = source.source().channel.id;
        if self.subscriptions.ids.remove(&id) {
            self.drop_taps(|tap| tap.origin.source == id);
            self.hand.take_if(|hand| hand.origin.source == id);
        }
    }

    /// Subscribes, and leaves the openings of a continuous source to the caller.
    pub(super) fn join(&mut self, source: &(impl EventSource<T> + ?Sized)) -> Option<Tap<T>> {
        let channel = &source.source().channel;
        if !self.subscriptions.ids.insert(channel.id) {
            return None;
        }
        let (tap, openings) = Tap::open(channel, self.limit);
        if self.limit == NO_LIMIT && !self.taps.is_empty() {
            tap.share_warning(self.taps.len() + 1);
        }
        self.taps.push(tap);
        if self.subscriptions.ids.len() >= self.subscriptions.tidy_at {
            self.tidy();
        }
        openings
    }

    /// Forgets the sources that are dropped and empty, and warns if the others pile up.
    fn tidy(&mut self) {
        self.drop_taps(|tap| !tap.is_live() && tap.pending() == 0);
        let (mut dropped, mut weight) = (0, 0);
        for tap in &self.taps {
            if !tap.is_live() {
                dropped += 1;
                weight += tap.pending().max(SOURCE_WEIGHT);
            } else if self.limit == NO_LIMIT {
                tap.share_warning(self.taps.len());
            }
        }
        let Subscriptions { ids, tidy_at, warn_at } = &mut self.subscriptions;
        *ids = self.taps.iter().map(|tap| tap.origin.source).collect();
        *tidy_at = ids.len() + self.taps.len();
        if weight >= *warn_at {
            *warn_at = weight * 2;
            log::warn!(
                "a listener has unread events of type {} from {dropped} sources: read them or drop it",
                std::any::type_name::<T>()
            );
        }
    }

    fn drop_taps(&mut self, is_done: impl Fn(&Tap<T>) -> bool) {
        self.taps.retain(|tap| {
            let is_done = is_done(tap);
            self.missed_before += if is_done { tap.missed() } else { 0 };
            !is_done
        });
    }
}
