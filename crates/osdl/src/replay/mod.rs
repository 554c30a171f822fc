//! Replays: text files that hold all that a game learnt from outside. `docs/running.md` has the format.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;
use std::path::PathBuf;

use osdl_input::Event;
use osdl_linear::UVec2;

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
    pub tick_rate: Option<u32>,
    pub language: Option<String>,
    pub arguments: Vec<String>,
    pub files: BTreeMap<String, Vec<u8>>,
}

/// Something that a tick learns from outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Happening {
    Input(Event),
    /// The window's new size in device pixels.
    Resize(UVec2),
    /// The frames by which the sound clock is moved, to be back with the speakers.
    SoundClock(i32),
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Replay {
    path: PathBuf,
    pub header: Header,
    /// The tick of each happening, never decreasing.
    ticks: Vec<u64>,
    happenings: Vec<Happening>,
    pub last_tick: u64,
}

impl Replay {
    /// What happens in one tick, in order.
    pub fn at(&self, tick: u64) -> &[Happening] {
        let start = self.ticks.partition_point(|&at| at < tick);
        &self.happenings[start..self.ticks.partition_point(|&at| at <= tick)]
    }

    /// An error about the replay as a whole.
    pub fn fault(&self, cause: String) -> Error {
        Error::Replay { path: self.path.clone(), line: None, cause }
    }
}
