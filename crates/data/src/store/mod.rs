//! The player's own files.

mod fault;
mod format;
mod medium;
mod place;
mod plain;
mod save;
mod settings;
mod tree;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

pub use format::Format;
pub use medium::Medium;

use crate::{Error, name};
use place::Place;

const MAX_FILE_BYTES: u64 = 256 << 20;

/// A folder of saves and settings. A clone is the same store.
///
/// Each write is atomic and flushed to the disk: after a crash, the file is the old one or the new
/// one, whole. A crash may also leave a hidden, temporary file, which nothing reads. Of two writers
/// at once, the last wins.
///
/// A name is a plain file name, such as `slot-1.save`: not a path, not hidden, and valid on Windows.
/// A file may be a link, which writing keeps. One that leads nowhere is an error, not a missing file.
#[derive(Clone, Debug)]
pub struct Store {
    place: Place,
}

impl Store {
    /// The store of the application `id`, such as `org.example.boxes`, which must never change.
    ///
    /// | System | Folder |
    /// |---|---|
    /// | Linux | `$XDG_DATA_HOME/ID`, or `~/.local/share/ID` |
    /// | macOS | `~/Library/Application Support/ID` |
    /// | Windows | `%APPDATA%\ID` |
    pub fn for_app(id: &str) -> Result<Self, Error> {
        name::check_file(id)?;
        let folders = directories::BaseDirs::new().ok_or(Error::NoDataFolder)?;
        Ok(Self::at(folders.data_dir().join(id)))
    }

    /// The store in `folder`, which is created by the first write.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        let is_blank = folder.as_os_str().is_empty();
        Self { place: Place::Folder(if is_blank { ".".into() } else { folder }) }
    }

    /// An empty store that never touches the disk, for tests and replays.
    pub fn in_memory() -> Self {
        Self::on(medium::Memory::default())
    }

    /// The store whose files `medium` holds.
    pub fn on(medium: impl Medium) -> Self {
        Self { place: Place::Other(Arc::new(medium)) }
    }

    /// Its folder, if it has one.
    pub fn folder(&self) -> Option<&Path> {
        self.place.folder()
    }

    /// Reads a file, migrating it if it is old. `None` if there is no such file, or for settings that
    /// hold only blanks and comments.
    ///
    /// It never changes the file, not even on [`Error::Damaged`] or [`Error::Newer`].
    pub fn load<T>(&self, name: &str, format: &Format<T>) -> Result<Option<T>, Error> {
        name::check_file(name)?;
        let bytes = self.place.read(name, format.size_limit())?;
        let decoded = bytes.map_or(Ok(None), |bytes| format.decode(&bytes));
        decoded.map_err(|fault| fault.in_file(self.place.path_of(name)))
    }

    /// Writes a file in the format's latest version, once sure that it
    /// [reads back the same](Format#guards-against-loss).
    ///
    /// It never replaces a file that [`load`](Self::load) would refuse, and gives that same error.
    /// To go on, call [`set_aside`](Self::set_aside).
    pub fn save<T: Serialize>(
        &self,
        name: &str,
        format: &Format<T>,
        value: &T,
    ) -> Result<(), Error> {
        self.load(name, format)?;
        let unstorable = |cause| Error::Unstorable { path: self.place.path_of(name), cause };
        let text = format.encode(value).map_err(unstorable)?;
        self.place.write(name, text.as_bytes(), format.size_limit())
    }

    /// Renames a file to the first free `NAME.kept-1`, `NAME.kept-2`… and gives that name. `NAME` is
    /// cut short if the whole would be too long. `None` if there is no such file.
    pub fn set_aside(&self, name: &str) -> Result<Option<String>, Error> {
        name::check_file(name)?;
        let mut candidates =
            (1_u64..).map(|number| name::with_suffix(name, &format!(".kept-{number}")));
        if !self.place.holds(name)? {
            return Ok(None);
        }
        let free = candidates.find(|kept| self.place.holds(kept) != Ok(true));
        free.map(|kept| self.place.rename(name, &kept).map(|()| kept)).transpose()
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Result<Vec<String>, Error> {
        let mut names = self.place.names()?;
        names.retain(|name| name::check_file(name).is_ok());
        names.sort();
        Ok(names)
    }

    /// A file's bytes as they are, to copy it or for a format of your own. `None` if there is none.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        name::check_file(name)?;
        self.place.read(name, MAX_FILE_BYTES)
    }

    /// Replaces a file with `bytes`, atomically, whatever it held.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        name::check_file(name)?;
        self.place.write(name, bytes, MAX_FILE_BYTES)
    }

    /// Deletes a file, if there is one.
    pub fn remove(&self, name: &str) -> Result<(), Error> {
        name::check_file(name)?;
        self.place.remove(name)
    }
}
