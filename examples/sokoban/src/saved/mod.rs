//! What lasts from one run to the next.

mod progress;
mod settings;

use osdl::data::{self, Format};
use osdl::{Error, Saves};
use serde::Serialize;

pub use self::progress::{Progress, Score};
pub use self::settings::Settings;

/// Something that the player must be told about a save.
#[derive(Debug)]
pub enum Trouble {
    /// A damaged file was renamed, and the game goes on without it.
    SetAside { name: String, kept_as: String },
    /// A file cannot be read or written, and is left as it is.
    Unusable(Error),
}

/// The game's files. It goes on whatever happens to them, and notes what did.
#[derive(Debug)]
pub struct Files {
    pub saves: Saves,
    pub troubles: Vec<Trouble>,
    /// A full disk is told of once, and not at every move.
    has_failed_to_write: bool,
}

impl Files {
    pub fn new(saves: Saves) -> Self {
        Self { saves, troubles: Vec::new(), has_failed_to_write: false }
    }

    pub fn load<T>(&mut self, name: &str, format: &Format<T>) -> Option<T> {
        match self.saves.load(name, format) {
            Ok(value) => return value,
            Err(Error::Data(data::Error::Damaged { .. })) => self.set_aside(name),
            Err(error) => self.troubles.push(Trouble::Unusable(error)),
        }
        None
    }

    pub fn set_aside(&mut self, name: &str) {
        let told = |kept_as| Trouble::SetAside { name: name.into(), kept_as };
        let kept = self.saves.set_aside(name).transpose();
        self.troubles.extend(kept.map(|kept| kept.map_or_else(Trouble::Unusable, told)));
    }

    /// Returns whether it was written.
    pub fn save<T: Serialize>(&mut self, name: &str, format: &Format<T>, value: &T) -> bool {
        let saved = self.saves.save(name, format, value);
        self.check_written(saved)
    }

    pub fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        let read = self.saves.read(name);
        read.map_err(|error| self.troubles.push(Trouble::Unusable(error))).ok()?
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) {
        let written = self.saves.write(name, bytes);
        self.check_written(written);
    }

    fn check_written(&mut self, outcome: osdl::Result<()>) -> bool {
        let Err(error) = outcome else { return true };
        if !std::mem::replace(&mut self.has_failed_to_write, true) {
            self.troubles.push(Trouble::Unusable(error));
        }
        false
    }
}
