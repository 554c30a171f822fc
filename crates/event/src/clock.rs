//! Game time.

use std::num::NonZeroU64;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::TimeOfDay;
use crate::day::DAY_SECONDS;

const BILLION: u128 = 1_000_000_000;

/// The time in a game's world, which can pause and change speed.
///
/// It moves only when [`advance`](Self::advance) is called, and counts in integers: many small
/// steps give exactly the time of one long step, on every machine. It stops at [`Duration::MAX`].
///
/// ```
/// use osdl_event::{Clock, TimeOfDay};
/// use std::time::Duration;
///
/// let mut clock = Clock::new().with_day(Duration::from_secs(240), TimeOfDay::NOON);
/// clock.set_speed(2.0);
/// clock.advance(Duration::from_secs(30));
/// assert_eq!(clock.now(), Duration::from_secs(60));
/// assert_eq!(clock.time_of_day().to_string(), "18:00");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    now: Duration,
    /// What the last step left over, in billionths of a nanosecond.
    carry: u32,
    speed_billionths: u64,
    paused: bool,
    day_nanos: NonZeroU64,
    starts_at: TimeOfDay,
}

impl Clock {
    /// A clock at zero, running at speed 1, at midnight of a day that lasts 24 hours.
    pub fn new() -> Self {
        let clock = Self {
            now: Duration::ZERO,
            carry: 0,
            speed_billionths: BILLION as u64,
            paused: false,
            day_nanos: NonZeroU64::MIN,
            starts_at: TimeOfDay::MIDNIGHT,
        };
        clock.with_day(Duration::from_hours(24), TimeOfDay::MIDNIGHT)
    }

    /// Makes a day last `length` of game time, with the dial on `starts_at` at time zero.
    /// The length is kept between one nanosecond and 584 years.
    #[must_use]
    pub fn with_day(self, length: Duration, starts_at: TimeOfDay) -> Self {
        let nanos = u64::try_from(length.as_nanos()).unwrap_or(u64::MAX);
        Self { day_nanos: NonZeroU64::new(nanos).unwrap_or(NonZeroU64::MIN), starts_at, ..self }
    }

    /// Lets `real` time go by, usually one tick. Returns how much game time that was.
    pub fn advance(&mut self, real: Duration) -> Duration {
        if self.paused {
            return Duration::ZERO;
        }
        let scaled = real.as_nanos().saturating_mul(self.speed_billionths.into());
        let scaled = scaled.saturating_add(self.carry.into());
        self.carry = (scaled % BILLION) as u32;
        let before = self.now;
        self.now = before.saturating_add(saturating_from_nanos(scaled / BILLION));
        self.now - before
    }

    /// The game time since the start.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Pairs `event` with the game time, to be published.
    pub fn stamp<T>(&self, event: T) -> Stamped<T> {
        Stamped { time: self.now, event }
    }

    /// Stops or restarts the clock, which keeps its speed.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether the clock is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Sets the game seconds in a real second, to nine decimals and up to 18 billion.
    /// Time never runs backward: a negative or NaN speed counts as zero.
    pub fn set_speed(&mut self, speed: f64) {
        self.speed_billionths = (speed * BILLION as f64).round() as u64;
    }

    /// The game seconds in a real second, when not paused.
    pub fn speed(&self) -> f64 {
        self.speed_billionths as f64 / BILLION as f64
    }

    /// How long a day lasts, in game time.
    pub fn day_length(&self) -> Duration {
        Duration::from_nanos(self.day_nanos.get())
    }

    /// How many midnights have passed since the start.
    pub fn day(&self) -> u64 {
        u64::try_from(self.since_first_midnight() / self.day_nanos()).unwrap_or(u64::MAX)
    }

    /// What the dial shows.
    pub fn time_of_day(&self) -> TimeOfDay {
        let today = self.since_first_midnight() % self.day_nanos();
        TimeOfDay::from((today * u128::from(DAY_SECONDS) / self.day_nanos()) as u32)
    }

    /// The game time until the dial next reaches `time`: a whole day if it is exactly there.
    pub fn until(&self, time: TimeOfDay) -> Duration {
        let day = self.day_nanos();
        let since_last = (self.since_first_midnight() + day - self.nanos_into_day(time)) % day;
        saturating_from_nanos(day - since_last)
    }

    fn day_nanos(&self) -> u128 {
        self.day_nanos.get().into()
    }

    fn since_first_midnight(&self) -> u128 {
        self.now.as_nanos() + self.nanos_into_day(self.starts_at)
    }

    /// Rounded up, so that the dial shows `time` at that instant and not the second before.
    fn nanos_into_day(&self, time: TimeOfDay) -> u128 {
        (u128::from(u32::from(time)) * self.day_nanos()).div_ceil(DAY_SECONDS.into())
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::new()
    }
}

fn saturating_from_nanos(nanos: u128) -> Duration {
    Duration::from_nanos_u128(nanos.min(Duration::MAX.as_nanos()))
}

/// An event and its time on some clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamped<T> {
    /// When it happens, since the clock's start.
    pub time: Duration,
    /// What happens.
    pub event: T,
}
