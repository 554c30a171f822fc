//! A script of cues.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Stamped;

/// Cues at fixed times, each fired once as a clock passes it.
///
/// The clock is whatever gives a [`Duration`]: a [`Clock`](crate::Clock), or the position of the
/// music, so that pictures follow the sound even when it stalls.
///
/// ```
/// use osdl_event::Timeline;
/// use std::time::Duration;
///
/// let at = Duration::from_secs;
/// let mut trailer = Timeline::new([(at(0), "logo"), (at(4), "castle"), (at(9), "dragon")]);
///
/// let music_position = Duration::from_millis(4010);
/// let fired: Vec<_> = trailer.advance_to(music_position).iter().map(|cue| cue.event).collect();
/// assert_eq!(fired, ["logo", "castle"]);
/// assert!(trailer.advance_to(music_position).is_empty());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Timeline<T> {
    cues: Vec<Stamped<T>>,
    fired: usize,
}

impl<T> Timeline<T> {
    /// A timeline of `cues`, given in any order. Those at one time fire in the order given.
    pub fn new(cues: impl IntoIterator<Item = (Duration, T)>) -> Self {
        let mut cues: Vec<_> =
            cues.into_iter().map(|(time, event)| Stamped { time, event }).collect();
        cues.sort_by_key(|cue| cue.time);
        Self { cues, fired: 0 }
    }

    /// Fires the cues due by `now` that have not fired yet, in order.
    /// A clock that jitters backward fires nothing twice.
    pub fn advance_to(&mut self, now: Duration) -> &[Stamped<T>] {
        let first = self.fired;
        self.fired += self.cues[first..].partition_point(|cue| cue.time <= now);
        &self.cues[first..self.fired]
    }

    /// Jumps either way without firing: the cues from `time` on are to come, the others are past.
    pub fn seek(&mut self, time: Duration) {
        self.fired = self.cues.partition_point(|cue| cue.time < time);
    }

    /// The cues that are past, in order: the last is the scene to show.
    pub fn past(&self) -> &[Stamped<T>] {
        &self.cues[..self.fired]
    }

    /// The cues to come, in order: the first tells what to prefetch. Empty once it is over.
    pub fn upcoming(&self) -> &[Stamped<T>] {
        &self.cues[self.fired..]
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Timeline<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Timeline")]
        struct Unchecked<T> {
            cues: Vec<Stamped<T>>,
            fired: usize,
        }

        let Unchecked { cues, fired } = Unchecked::deserialize(deserializer)?;
        if fired > cues.len() || !cues.is_sorted_by_key(|cue| cue.time) {
            return Err(D::Error::custom("cues must be in order of time, and cover those fired"));
        }
        Ok(Self { cues, fired })
    }
}
