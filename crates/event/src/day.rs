//! The dial of a game's day.

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) const DAY_SECONDS: u32 = 24 * 60 * 60;

/// A reading on the 24-hour dial of the game's world, however long its day really lasts.
///
/// It prints as `23:59`, and is stored as dial seconds since midnight.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "u32", into = "u32")]
pub struct TimeOfDay(u32);

impl TimeOfDay {
    /// 00:00, where each day begins.
    pub const MIDNIGHT: Self = Self::new(0, 0);
    /// 12:00.
    pub const NOON: Self = Self::new(12, 0);

    /// The dial goes round: 24:00 is midnight, and 07:90 is 08:30.
    pub const fn new(hour: u32, minute: u32) -> Self {
        Self((hour % 24 * 3600 + minute % (24 * 60) * 60) % DAY_SECONDS)
    }

    /// From 0 to 23.
    pub const fn hour(self) -> u32 {
        self.0 / 3600
    }

    /// From 0 to 59.
    pub const fn minute(self) -> u32 {
        self.0 / 60 % 60
    }

    /// The part of the day gone by: 0 at midnight, 0.5 at noon.
    pub fn fraction(self) -> f32 {
        self.0 as f32 / DAY_SECONDS as f32
    }
}

/// From dial seconds since midnight, going round past one day.
impl From<u32> for TimeOfDay {
    fn from(seconds: u32) -> Self {
        Self(seconds % DAY_SECONDS)
    }
}

/// To dial seconds since midnight.
impl From<TimeOfDay> for u32 {
    fn from(time: TimeOfDay) -> Self {
        time.0
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour(), self.minute())
    }
}
