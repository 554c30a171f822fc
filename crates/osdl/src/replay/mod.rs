//! Replays: text files that hold all that a game learnt from outside. `docs/running.md` has the format.

mod happening;
mod read;
#[cfg(test)]
mod tests;
mod words;
mod write;

use std::collections::BTreeMap;
use std::path::PathBuf;

use osdl_linear::UVec2;

pub(crate) use self::happening::{Happening, JobNews};
pub(crate) use self::write::Recorder;
use crate::Error;

const SIGNATURE: &str = "osdl-replay";
const FORMAT: u32 = 1;
pub(crate) const MAX_TICK_RATE: u32 = 1000;

/// What a game started from. A replay written by hand may leave out any of it.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Header {
    pub game: Option<String>,
    pub version: Option<String>,
    pub seed: Option<u64>,
    /// The window's size in device pixels.
    pub size: Option<UVec2>,
    pub fullscreen: bool,
    pub tick_rate: Option<u32>,
    pub language: Option<String>,
    pub arguments: Vec<String>,
    pub files: BTreeMap<String, Vec<u8>>,
    /// The saves and settings that the game read, as it found them.
    pub saves: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Replay {
    path: PathBuf,
    pub header: Header,
    /// The tick of each happening, never decreasing.
    ticks: Vec<u64>,
    happenings: Vec<Happening>,
    /// The hash of the state from each tick on.
    hashes: BTreeMap<u64, u64>,
    pub last_tick: u64,
}

impl Replay {
    /// What happens in one tick, in order.
    pub fn at(&self, tick: u64) -> &[Happening] {
        let start = self.ticks.partition_point(|&at| at < tick);
        &self.happenings[start..self.ticks.partition_point(|&at| at <= tick)]
    }

    /// The number of each job that it has news of, once or more.
    pub fn jobs(&self) -> impl Iterator<Item = u64> {
        self.happenings.iter().filter_map(|happening| match happening {
            Happening::Job(job, _) => Some(*job),
            _ => None,
        })
    }

    pub fn has_hashes(&self) -> bool {
        !self.hashes.is_empty()
    }

    /// Compares the `hash` of the state after `tick` with the recorded one.
    pub fn check(&self, tick: u64, hash: Option<u64>) -> Result<(), Error> {
        // A recording that was cut short may lack the hash of its last tick.
        let recorded = self.hashes.range(..=tick).next_back();
        let recorded = recorded.filter(|&(&at, _)| at == tick || tick < self.last_tick);
        match recorded.zip(hash) {
            Some(((_, &recorded), hash)) if recorded != hash => Err(self.fault(format!(
                "the game's state first differs from the recorded one at tick {tick}. If the game \
                 or the replay was changed on purpose, delete its `hash` lines"
            ))),
            _ => Ok(()),
        }
    }

    /// An error about the replay as a whole.
    pub fn fault(&self, cause: String) -> Error {
        Error::Replay { path: self.path.clone(), line: None, cause }
    }
}
