//! The versions of a stored type.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::{MAX_FILE_BYTES, save, settings};

/// Reads a file's text in one version, and migrates it to the latest.
type Reader<T> = Box<dyn Fn(&str) -> Result<T, Fault> + Send + Sync>;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Save,
    Settings,
}

/// How a type is stored, and how each of its earlier versions is read.
///
/// A format starts at version 1, and each [`migrate`](Self::migrate) adds one. Add one whenever the
/// fields change: that is what makes an earlier release refuse the file, not lose part of it.
///
/// ```
/// use osdl_data::{Format, Store};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Deserialize)]
/// struct OptionsV1 {
///     muted: bool,
/// }
///
/// #[derive(Serialize, Deserialize)]
/// struct Options {
///     volume: f32,
/// }
///
/// let format = Format::<OptionsV1>::settings()
///     .migrate(|old| Options { volume: if old.muted { 0.0 } else { 1.0 } });
///
/// let store = Store::in_memory();
/// store.write("options.toml", b"format_version = 1\nmuted = false")?;
/// assert_eq!(store.load("options.toml", &format)?.unwrap().volume, 1.0);
/// # Ok::<(), osdl_data::Error>(())
/// ```
///
/// # Stored forms
/// Both are UTF-8 text. A byte order mark is honoured, and CRLF line ends, blank lines and
/// indentation change nothing.
///
/// **A save** is a line of header, then the value in [RON](https://docs.rs/ron), which holds all
/// that serde can: infinities, enums, maps with any key.
/// ```text
/// osdl-save 1 version 2 crc32 CHECKSUM
/// (
///     solved: 7,
/// )
/// ```
/// The 1 is the version of this layout, and the 2 that of the format. The checksum is the CRC-32
/// of the format's version in decimal, then of each later line that is not blank, trimmed; each of
/// those is followed by a line feed.
///
/// **Settings** are [TOML](https://toml.io) for players to edit, so they have no checksum. The type
/// must be a struct or a map. An unknown key is refused, since it is probably misspelt. Saving
/// writes the file afresh, without the player's comments.
/// ```text
/// format_version = 2
///
/// volume = 0.5
/// ```
pub struct Format<T> {
    kind: Kind,
    /// One for each version, from 1.
    readers: Vec<Reader<T>>,
}

impl<T: DeserializeOwned + 'static> Format<T> {
    /// Version 1 of a save: any value, guarded by a checksum.
    pub fn save() -> Self {
        Self { kind: Kind::Save, readers: Vec::new() }.with_own_version()
    }

    /// Version 1 of a settings file: TOML, which a player may edit.
    pub fn settings() -> Self {
        Self { kind: Kind::Settings, readers: Vec::new() }.with_own_version()
    }

    /// The next version, which stores a `U`. Older files go through `upgrade` as they are loaded.
    #[must_use]
    pub fn migrate<U: DeserializeOwned + 'static>(
        self,
        upgrade: impl Fn(T) -> U + Clone + Send + Sync + 'static,
    ) -> Format<U> {
        let readers = self.readers.into_iter().map(|read| -> Reader<U> {
            let upgrade = upgrade.clone();
            Box::new(move |text| read(text).map(&upgrade))
        });
        Format { kind: self.kind, readers: readers.collect() }.with_own_version()
    }

    fn with_own_version(mut self) -> Self {
        self.readers.push(match self.kind {
            Kind::Save => Box::new(save::read),
            Kind::Settings => Box::new(settings::read),
        });
        self
    }
}

impl<T> Format<T> {
    /// The version that it writes.
    pub fn version(&self) -> u64 {
        self.readers.len() as u64
    }

    pub(super) fn size_limit(&self) -> u64 {
        match self.kind {
            Kind::Save => MAX_FILE_BYTES,
            Kind::Settings => 1 << 20,
        }
    }

    pub(super) fn decode(&self, bytes: &[u8]) -> Result<T, Fault> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            return Err(Fault::damaged(line.map(|index| index + 1), "this is not UTF-8 text"));
        }
        let found = match self.kind {
            Kind::Save => save::version(&text)?,
            Kind::Settings => settings::version(&text)?,
        };
        let read = usize::try_from(found.get() - 1).ok().and_then(|index| self.readers.get(index));
        read.ok_or(Fault::Newer { found: found.get(), known: self.version() })?(&text)
    }

    pub(super) fn encode(&self, value: &T) -> Result<String, String>
    where
        T: Serialize,
    {
        let text = match self.kind {
            Kind::Save => save::write(value, self.version()).map_err(|error| error.to_string())?,
            Kind::Settings => {
                settings::write(value, self.version()).map_err(|error| error.to_string())?
            }
        };
        match self.decode(text.as_bytes()) {
            Err(Fault::Damaged { cause, .. }) => Err(format!("it would not read back: {cause}")),
            _ => Ok(text),
        }
    }
}

impl<T> fmt::Debug for Format<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Format")
            .field("kind", &self.kind)
            .field("version", &self.version())
            .finish()
    }
}
