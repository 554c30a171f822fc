use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use crate::files::read_at_most;
use crate::{Error, Result, Tick};

const MAX_FILE_BYTES: usize = 16 << 20;

/// What a game starts from. All that it gives is kept in a recording, and comes back in a replay.
///
/// It is also the [`Tick`] before the first: bind the actions, load the assets and the saves and
/// start the music here. Setting up comes before the window opens, so a game that cannot start
/// never flashes one.
#[derive(Debug)]
pub struct Setup {
    pub(crate) seed: u64,
    pub(crate) language: String,
    /// By the path that the game gave: those of the replay, and those read since.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    pub(crate) tick: Tick,
}

impl Setup {
    /// The seed for all of the game's randomness: `--seed`, or else a new one each run.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The player's language as a BCP 47 tag, such as `fr-FR`. It is `en` if the system has none.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Reads a file that the game starts from, such as a level.
    ///
    /// A recording embeds it, so its replay needs neither the file nor the same folder. Art that
    /// is the same in every run is better among the [assets](Tick::assets).
    ///
    /// # Errors
    /// If the file cannot be read, or takes all those read this way over 16 MiB.
    pub fn read_file(&mut self, path: impl AsRef<Path>) -> Result<Vec<u8>> {
        let path = path.as_ref();
        let name = path.to_string_lossy().into_owned();
        if let Some(bytes) = self.files.get(&name) {
            return Ok(bytes.clone());
        }
        let room = MAX_FILE_BYTES.saturating_sub(self.files.values().map(Vec::len).sum());
        let limit = "a game starts from at most 16 MiB of files";
        let bytes = read_at_most(path, room, limit).map_err(Error::read(path))?;
        self.files.insert(name, bytes.clone());
        Ok(bytes)
    }
}

impl Deref for Setup {
    type Target = Tick;

    fn deref(&self) -> &Tick {
        &self.tick
    }
}

impl DerefMut for Setup {
    fn deref_mut(&mut self) -> &mut Tick {
        &mut self.tick
    }
}
