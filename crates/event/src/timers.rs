//! Events that are published when their time comes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Clock, EventSource, Listener, Source, TimeOfDay};

/// The most times that one timer rings in one update.
const MAX_RINGS: u128 = 1000;

/// Names one timer of a [`Timers`], which never gives the same id twice.
///
/// It only has a meaning for the `Timers` that gave it, or a restored copy. Another gives the same
/// ids to its own timers, so a listener on several tells their alarms apart by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TimerId(u64);

/// One ring of a timer. It dereferences to the value that the timer was set with.
#[derive(Debug, Serialize, Deserialize)]
pub struct Alarm<T> {
    timer: TimerId,
    time: Duration,
    skipped: u64,
    what: Arc<T>,
}

impl<T> Alarm<T> {
    /// The timer that rang.
    pub fn timer(&self) -> TimerId {
        self.timer
    }

    /// The exact game time at which it was due, which the clock may have passed.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// How many rings were left out just before this one: see [`Timers::advance_to`].
    pub fn skipped(&self) -> u64 {
        self.skipped
    }
}

impl<T> Deref for Alarm<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.what
    }
}

impl<T> Clone for Alarm<T> {
    fn clone(&self) -> Self {
        Self { what: Arc::clone(&self.what), ..*self }
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct Timer<T> {
    due: Duration,
    /// Zero for a timer that rings once.
    period: Duration,
    /// Rings left out, to report with the next one. It is zero between updates.
    #[serde(skip)]
    skipped: u64,
    what: Arc<T>,
}

/// A set of timers, and the source of their [`Alarm`]s.
///
/// A repeating timer is due at exact multiples of its period, however late updates come, so it
/// never drifts. A time past [`Duration::MAX`] is never due.
///
/// ```
/// use osdl_event::{Clock, TimeOfDay, Timers};
/// use std::time::Duration;
///
/// let mut clock = Clock::new().with_day(Duration::from_secs(600), TimeOfDay::NOON);
/// let mut timers = Timers::new();
/// timers.daily(&clock, TimeOfDay::MIDNIGHT, "midnight");
/// let (mut cuckoo, mut werewolf) = (timers.subscribe(), timers.subscribe());
///
/// clock.advance(Duration::from_secs(301));
/// timers.advance_to(&clock);
/// assert_eq!(**cuckoo.poll().unwrap(), "midnight");
/// assert_eq!(werewolf.poll().unwrap().time(), Duration::from_secs(300));
/// ```
#[derive(Debug)]
pub struct Timers<T> {
    source: Source<Alarm<T>>,
    timers: BTreeMap<TimerId, Timer<T>>,
    queue: BTreeSet<(Duration, TimerId)>,
    next_id: u64,
}

impl<T> Timers<T> {
    /// A set with no timer.
    pub fn new() -> Self {
        Self { source: Source::new(), timers: BTreeMap::new(), queue: BTreeSet::new(), next_id: 0 }
    }

    /// Rings once, after `delay` of game time.
    pub fn once(&mut self, clock: &Clock, delay: Duration, what: T) -> TimerId {
        self.set(clock, delay, Duration::ZERO, what)
    }

    /// Rings after each `period` of game time. With a period of zero, it rings only once.
    pub fn every(&mut self, clock: &Clock, period: Duration, what: T) -> TimerId {
        self.set(clock, period, period, what)
    }

    /// Rings each time the clock's dial reaches `time`. For one day only, give
    /// [`Clock::until`] to [`once`](Self::once).
    pub fn daily(&mut self, clock: &Clock, time: TimeOfDay, what: T) -> TimerId {
        self.set(clock, clock.until(time), clock.day_length(), what)
    }

    /// Stops a timer; alarms already published stay. Returns false if it was no longer set.
    pub fn cancel(&mut self, id: TimerId) -> bool {
        self.timers.remove(&id).is_some_and(|timer| self.queue.remove(&(timer.due, id)))
    }

    /// The game time at which a timer next rings, if it is still set.
    pub fn due(&self, id: TimerId) -> Option<Duration> {
        self.timers.get(&id).map(|timer| timer.due)
    }

    /// The game time at which any timer next rings: how long an idle program can sleep.
    pub fn next_due(&self) -> Option<Duration> {
        self.queue.first().map(|&(due, _)| due)
    }

    /// A new listener, subscribed to the alarms.
    pub fn subscribe(&self) -> Listener<Alarm<T>> {
        self.source.subscribe()
    }

    /// Publishes every alarm due by now, in order of time, then of the timers' creation.
    ///
    /// A timer that is more than 1,000 rings behind rings only the last 1,000, and the first of
    /// them counts the others in [`Alarm::skipped`].
    pub fn advance_to(&mut self, clock: &Clock) {
        while let Some(&(due, id)) = self.queue.first()
            && due <= clock.now()
        {
            self.queue.pop_first();
            let timer = self.timers.get_mut(&id).expect("each queued id has its timer");
            if !timer.skip_excess(clock.now()) {
                let (skipped, what) = (std::mem::take(&mut timer.skipped), Arc::clone(&timer.what));
                self.source.publish(Alarm { timer: id, time: due, skipped, what });
                match due.checked_add(timer.period) {
                    Some(next) if next > due => timer.due = next,
                    _ => {
                        self.timers.remove(&id);
                        continue;
                    }
                }
            }
            self.queue.insert((timer.due, id));
        }
    }

    fn set(&mut self, clock: &Clock, delay: Duration, period: Duration, what: T) -> TimerId {
        let id = TimerId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        if let Some(due) = clock.now().checked_add(delay) {
            // Only a forged snapshot makes ids wrap round to one in use.
            self.cancel(id);
            self.timers.insert(id, Timer { due, period, skipped: 0, what: Arc::new(what) });
            self.queue.insert((due, id));
        }
        id
    }
}

impl<T> Timer<T> {
    /// Moves a due timer forward until at most `MAX_RINGS` are due. Returns whether it moved.
    fn skip_excess(&mut self, now: Duration) -> bool {
        let period = self.period.as_nanos();
        let rings = (now - self.due).as_nanos().checked_div(period).map_or(1, |more| more + 1);
        let excess = rings.saturating_sub(MAX_RINGS);
        if excess > 0 {
            self.due += Duration::from_nanos_u128(excess * period);
            self.skipped = u64::try_from(excess).unwrap_or(u64::MAX);
        }
        excess > 0
    }
}

impl<T> EventSource<Alarm<T>> for Timers<T> {
    fn source(&self) -> &Source<Alarm<T>> {
        &self.source
    }
}

impl<T> Default for Timers<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Serialize, Deserialize)]
struct Snapshot<Timer> {
    next_id: u64,
    timers: Vec<(TimerId, Timer)>,
}

impl<T: Serialize> Serialize for Timers<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let timers = self.timers.iter().map(|(&id, timer)| (id, timer)).collect();
        Snapshot { next_id: self.next_id, timers }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Timers<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Snapshot { next_id, timers } = Snapshot::<Timer<T>>::deserialize(deserializer)?;
        if !timers.iter().map(|(id, _)| id.0).chain([next_id]).is_sorted_by(|a, b| a < b) {
            return Err(D::Error::custom("timer ids must increase, and stay below next_id"));
        }
        let queue = timers.iter().map(|(id, timer)| (timer.due, *id)).collect();
        Ok(Self { source: Source::new(), timers: timers.into_iter().collect(), queue, next_id })
    }
}
