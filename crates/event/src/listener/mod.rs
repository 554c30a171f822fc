//! The reading end.

mod snapshot;
mod subscriptions;

use std::collections::BinaryHeap;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fmt, mem, ptr, thread};

pub use snapshot::ListenerSnapshot;
use subscriptions::Subscriptions;

use crate::Event;
use crate::event::Run;
use crate::tap::{NO_LIMIT, Origin, Tap};
use crate::ticket::{self, Ticket};

type Filter<T> = Arc<dyn Fn(&T) -> bool + Send + Sync>;

/// Unread events that have been taken from their source in one go, to spare a lock for each.
/// They come before all those in the taps, and there is at least one.
struct Hand<T> {
    run: Run<T>,
    origin: Origin,
    /// They were published before this was drawn.
    horizon: Ticket,
}

/// Reads the events of any number of sources, in the order in which they were published.
///
/// Dropping it leaves them all. A clone has the same sources, filter, limit and unread events,
/// and reads them independently. Its [`missed`](Self::missed) starts again from zero.
pub struct Listener<T> {
    hand: Option<Hand<T>>,
    taps: BinaryHeap<Tap<T>>,
    subscriptions: Subscriptions,
    filter: Option<Filter<T>>,
    limit: u64,
    /// What was missed from sources that are no longer tapped.
    missed_before: u64,
    /// The ticket up to which `poll` reads before it looks at every source again.
    horizon: Ticket,
}

impl<T> Listener<T> {
    /// A listener with no source, no filter and no limit.
    pub fn new() -> Self {
        Self {
            hand: None,
            taps: BinaryHeap::new(),
            subscriptions: Subscriptions::new(),
            filter: None,
            limit: NO_LIMIT,
            missed_before: 0,
            horizon: 0,
        }
    }

    /// Reads only the events that `keep` accepts, in place of any earlier filter.
    /// It runs when the listener reads, never when a source publishes.
    #[must_use]
    pub fn with_filter(mut self, keep: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.filter = Some(Arc::new(keep));
        self
    }

    /// Lets at most `events` wait from each source, counted before the filter.
    ///
    /// Past that, **the oldest is skipped** and counted in [`missed`](Self::missed). The source
    /// never waits, and other listeners lose nothing. With a limit of zero, everything is missed.
    /// The openings that a continuous source gives on subscription are outside the limit, and so
    /// is the rest of a batch that the listener had begun to read before it had a limit.
    ///
    /// The closing event of an emission is skipped like any other: see
    /// [`ContinuousSource`](crate::ContinuousSource#with-a-limit) for how to recover.
    #[must_use]
    pub fn with_limit(mut self, events: usize) -> Self {
        self.limit = events as u64;
        self.taps.iter().for_each(|tap| tap.set_limit(self.limit));
        self
    }

    /// The next event, if one is waiting.
    ///
    /// To read many, [`for_each`](Self::for_each) is much faster. That is truest with a limit, or
    /// for a type that has a destructor, since each poll then locks the source.
    pub fn poll(&mut self) -> Option<Event<T>> {
        self.next_before(self.horizon).or_else(|| {
            self.horizon = ticket::draw();
            self.next_before(self.horizon)
        })
    }

    /// Calls `read` on each waiting event. What is published meanwhile waits for the next read.
    ///
    /// If `read` panics, the rest of the batch in hand counts as read.
    pub fn for_each(&mut self, mut read: impl FnMut(&T)) {
        let horizon = ticket::draw();
        while let Some(Hand { run, .. }) = self.take(usize::MAX, horizon) {
            match &self.filter {
                None => run.iter().for_each(&mut read),
                Some(keep) => run.iter().filter(|event| keep(event)).for_each(&mut read),
            }
        }
    }

    /// Sleeps until an event comes. `None` means that no source is left to publish one.
    ///
    /// A browser's main thread cannot sleep: poll there.
    pub fn wait(&mut self) -> Option<Event<T>> {
        self.wait_until(None)
    }

    /// As [`wait`](Self::wait), but also gives `None` after `timeout` of wall-clock time.
    /// [`has_sources`](Self::has_sources) tells the two apart.
    pub fn wait_timeout(&mut self, timeout: Duration) -> Option<Event<T>> {
        self.wait_until(Instant::now().checked_add(timeout))
    }

    /// How many events are waiting, before the filter.
    pub fn pending(&self) -> usize {
        let in_hand = self.hand.as_ref().map_or(0, |hand| hand.run.range.len());
        in_hand + self.taps.iter().map(Tap::pending).sum::<u64>() as usize
    }

    /// How many events the limit has made this listener skip since it was made.
    pub fn missed(&self) -> u64 {
        self.missed_before + self.taps.iter().map(Tap::missed).sum::<u64>()
    }

    /// Whether it is subscribed to a source that still exists.
    pub fn has_sources(&self) -> bool {
        self.taps.iter().any(Tap::is_live)
    }

    pub(crate) fn accepts(&self, event: &T) -> bool {
        self.filter.as_ref().is_none_or(|keep| keep(event))
    }

    /// The next run. Its first event counts as read, and `next_in` deals out the others.
    pub(crate) fn hold_next_run(&mut self, horizon: Ticket) -> Option<Run<T>> {
        // A handler that polls must not take later events into the same hand.
        self.horizon = self.horizon.max(horizon);
        let mut hand = self.take(usize::MAX, horizon)?;
        if hand.run.range.len() == 1 {
            return Some(hand.run);
        }
        let run = hand.run.clone();
        hand.run.range.start += 1;
        self.hand = Some(hand);
        Some(run)
    }

    /// Counts the next event as read and gives its index, if it lies in the batch of `run`.
    pub(crate) fn next_in(&mut self, run: &Run<T>, horizon: Ticket) -> Option<usize> {
        let hand = self.hand.as_mut()?;
        if hand.horizon > horizon || !ptr::eq(hand.run.batch(), run.batch()) {
            return None;
        }
        let index = hand.run.range.next();
        self.hand.take_if(|hand| hand.run.range.is_empty());
        index
    }

    fn next_before(&mut self, horizon: Ticket) -> Option<Event<T>> {
        // Events in hand would escape the limit, and be dropped late.
        let most = if self.limit == NO_LIMIT && !mem::needs_drop::<T>() { usize::MAX } else { 1 };
        loop {
            if self.hand.is_none() {
                self.hand = Some(self.take(most, horizon)?);
            }
            let event = match &mut self.hand {
                Some(hand) if hand.run.range.len() > 1 => Event(hand.run.split_first()),
                hand => Event(hand.take()?.run),
            };
            if self.accepts(&event) {
                return Some(event);
            }
        }
    }

    /// Takes what is in hand or else up to `most` of the earliest events, if they were published
    /// before `horizon` was drawn.
    fn take(&mut self, most: usize, horizon: Ticket) -> Option<Hand<T>> {
        if self.hand.is_some() {
            return self.hand.take_if(|hand| hand.horizon <= horizon);
        }
        while self.taps.peek()?.earliest <= horizon {
            let mut tap = self.taps.pop()?;
            let until = self.taps.peek().map_or(horizon, |next| next.earliest.min(horizon));
            let (run, origin) = (tap.take(most, until, horizon), tap.origin);
            if tap.is_spent {
                self.missed_before += tap.missed();
            } else {
                self.taps.push(tap);
            }
            if let Some(run) = run {
                return Some(Hand { run, origin, horizon });
            }
        }
        None
    }

    fn wait_until(&mut self, deadline: Option<Instant>) -> Option<Event<T>> {
        loop {
            let event = self.poll();
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if event.is_some() || self.taps.is_empty() || left == Some(Duration::ZERO) {
                return event;
            }
            if !self.taps.iter().any(|tap| tap.set_sleeper(Some(thread::current()))) {
                left.map_or_else(thread::park, thread::park_timeout);
            }
            for tap in &self.taps {
                tap.set_sleeper(None);
            }
        }
    }
}

impl<T> Default for Listener<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Clone for Listener<T> {
    fn clone(&self) -> Self {
        let taps = self.taps.iter().cloned().collect();
        let hand = self.hand.as_ref().map(|hand| Hand { run: hand.run.clone(), ..*hand });
        let (subscriptions, filter) = (self.subscriptions.clone(), self.filter.clone());
        Self { hand, taps, subscriptions, filter, limit: self.limit, ..Self::new() }
    }
}

impl<T> fmt::Debug for Listener<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Listener");
        fields.field("pending", &self.pending()).field("missed", &self.missed()).finish()
    }
}
