//! The versions of a stored type.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::{MAX_FILE_BYTES, save, settings, tree};

/// Reads a file's text in one version, and migrates it to the latest.
type Reader<T> = Arc<dyn Fn(&str) -> Result<T, Fault> + Send + Sync>;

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
/// **A save** is a line of header, then the value in [RON](https://docs.rs/ron): numbers of up to
/// 128 bits, infinities, NaN, nested options, and maps with any key. A struct is written as a map,
/// a tuple as a list, a newtype as what it holds, and a variant as `"Name"` or `{"Name": value}`.
/// ```text
/// osdl-save 1 version 2 crc32 CHECKSUM
/// {
///     "solved": 7,
/// }
/// ```
/// The 1 is the version of this layout, and the 2 that of the format. The checksum is the CRC-32
/// of the format's version in decimal, then of each later line that is not blank, trimmed; each of
/// those is followed by a line feed.
///
/// **Settings** are [TOML](https://toml.io) for players to edit, so they have no checksum. The type
/// must be a struct or a map. TOML has no `None`: it is left out, so it can only be a field whose
/// default is `None`. A file of nothing but blanks and comments counts as no file. Saving writes the
/// file afresh, without the player's comments.
/// ```text
/// format_version = 2
///
/// volume = 0.5
/// ```
///
/// # Guards against loss
/// **Saving** reads the text back, and refuses with [`Unstorable`](crate::Error::Unstorable) unless
/// the result serialises as the original does. That stops, for instance, a value of an `untagged`
/// enum that an earlier variant would take, or a `u128` under `tag`, `untagged` or `flatten`. The
/// check does not see what `Serialize` does not show, such as skipped fields or two `untagged`
/// variants of one type; nor which NaN or which zero a float is; nor the order of a list or a map,
/// since a `HashSet` has none.
///
/// **Loading** refuses an unknown key, which is misspelt or would be lost by the next save. Serde
/// hides the unknown keys of a struct that has a `flatten` field, and all those under `flatten`,
/// `tag` and `untagged`: they are passed over. The type of an earlier version must name every field
/// that it had, even those that its migration drops.
pub struct Format<T> {
    kind: Kind,
    /// One for each version, from 1.
    readers: Vec<Reader<T>>,
}

impl<T: DeserializeOwned + 'static> Format<T> {
    /// Version 1 of a save, which is guarded by a checksum.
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
        self.try_migrate(move |old| Ok::<_, Infallible>(upgrade(old)))
    }

    /// As [`migrate`](Self::migrate), where `upgrade` may refuse. The file is then kept, and loading
    /// gives [`Damaged`](crate::Error::Damaged) with the refusal's words.
    #[must_use]
    pub fn try_migrate<U: DeserializeOwned + 'static, E: fmt::Display>(
        self,
        upgrade: impl Fn(T) -> Result<U, E> + Clone + Send + Sync + 'static,
    ) -> Format<U> {
        let next = self.version() + 1;
        let refused = move |error: E| {
            Fault::damaged(None, format!("cannot migrate to version {next}: {error:#}"))
        };
        let readers = self.readers.into_iter().map(|read| -> Reader<U> {
            let upgrade = upgrade.clone();
            Arc::new(move |text| upgrade(read(text)?).map_err(refused))
        });
        Format { kind: self.kind, readers: readers.collect() }.with_own_version()
    }

    fn with_own_version(mut self) -> Self {
        self.readers.push(match self.kind {
            Kind::Save => Arc::new(save::read),
            Kind::Settings => Arc::new(settings::read),
        });
        self
    }
}

impl<T> Clone for Format<T> {
    fn clone(&self) -> Self {
        Self { kind: self.kind, readers: self.readers.clone() }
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

    /// `None` for settings that set nothing.
    pub(super) fn decode(&self, bytes: &[u8]) -> Result<Option<T>, Fault> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            return Err(Fault::damaged(line.map(|index| index + 1), "this is not UTF-8 text"));
        }
        let found = match self.kind {
            Kind::Save => Some(save::version(&text)?),
            Kind::Settings => settings::version(&text)?,
        };
        let Some(found) = found else { return Ok(None) };
        let read = usize::try_from(found.get() - 1).ok().and_then(|index| self.readers.get(index));
        let newer = Fault::Newer { found: found.get(), known: self.version(), is_layout: false };
        read.ok_or(newer)?(&text).map(Some)
    }

    pub(super) fn encode(&self, value: &T) -> Result<String, String>
    where
        T: Serialize,
    {
        let original = tree::of(value)?;
        let text = match self.kind {
            Kind::Save => save::write(original.clone(), self.version())?,
            Kind::Settings => {
                let unfit = |error| {
                    format!("TOML cannot hold it ({error}): change its type, or make it a save")
                };
                settings::write(value, self.version()).map_err(unfit)?
            }
        };
        let loaded = match self.decode(text.as_bytes()) {
            Ok(Some(loaded)) => tree::of(&loaded)?,
            Err(Fault::Damaged { cause, .. }) => {
                return Err(format!("it would not read back: {cause}"));
            }
            _ => return Err("its version would not read back".into()),
        };
        let Some(keys) = tree::difference(&original, &loaded) else { return Ok(text) };
        let part = if keys.is_empty() { "it".into() } else { format!("`{}`", keys.join(".")) };
        let none = match self.kind {
            Kind::Save => "",
            Kind::Settings => {
                "TOML leaves out `None`, so make that the field's default, or use an enum with a variant such as `Off`. "
            }
        };
        Err(format!(
            "{part} would load as another value. {none}Give an `untagged` enum a tag, and let `Deserialize` keep all that `Serialize` writes"
        ))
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
