//! What can go wrong.

use std::fmt::{self, Display, Write};
use std::io;
use std::path::{Path, PathBuf};

/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an asset, a save or a settings file could not be read or written.
///
/// A `path` is the file's place on disk or, where it has none, its name. Messages escape control
/// characters, so they are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The name is not one that a file may have, or leads out of its folder.
    #[error("cannot use the name {name:?}: {rule}")]
    #[non_exhaustive]
    Name {
        /// The name, cut short if it is very long.
        name: String,
        /// The rule that it breaks.
        rule: &'static str,
    },
    /// There is no such asset.
    #[error("{}: no such file; check its name and letter case", Plain(path.display()))]
    #[non_exhaustive]
    NotFound {
        /// The file.
        path: PathBuf,
    },
    /// The file is past a [limit](crate#limits).
    #[error("{}: larger than the limit of {limit} bytes", Plain(path.display()))]
    #[non_exhaustive]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// In bytes.
        limit: u64,
    },
    /// The system refused.
    #[error("cannot {action} {}: {}", Plain(path.display()), Plain(cause))]
    #[non_exhaustive]
    Io {
        /// What was tried, as a verb.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The kind of refusal.
        kind: io::ErrorKind,
        /// The system's words.
        cause: String,
    },
    /// A cache's loader refused the asset, panicked, or needs its own result.
    #[error("cannot load {}: {}", Plain(path.display()), Plain(cause))]
    #[non_exhaustive]
    Load {
        /// The file.
        path: PathBuf,
        /// The loader's words.
        cause: String,
    },
    /// A save or a settings file cannot be understood or migrated. It has been left as it is.
    #[error(
        "{}{}: {}. The file is kept: repair it, or move it away to start afresh",
        Plain(path.display()),
        line.map(|line| format!(", line {line}")).unwrap_or_default(),
        Plain(cause)
    )]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// The line at fault, counted from 1, if it is known.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// A save or a settings file comes from a later release. It has been left as it is.
    #[error(
        "{}: written by a newer release ({} {found}, and this one reads up to {known}). \
         The file is kept: update the game to use it",
        Plain(path.display()),
        if *is_layout { "save layout" } else { "version" }
    )]
    #[non_exhaustive]
    Newer {
        /// The file.
        path: PathBuf,
        /// The file's version.
        found: u64,
        /// The latest version that can be read.
        known: u64,
        /// Whether those are versions of this crate's layout of saves, not of the game's format.
        is_layout: bool,
    },
    /// The value cannot be stored in a way that reads back the same. Nothing was written.
    #[error("cannot save {}: {}", Plain(path.display()), Plain(cause))]
    #[non_exhaustive]
    Unstorable {
        /// The file.
        path: PathBuf,
        /// What stands in the way.
        cause: String,
    },
    /// The system has no data folder for this user.
    #[error("the user has no home folder for saves and settings: name a folder for them")]
    NoDataFolder,
}

impl Error {
    pub(crate) fn io(action: &'static str, path: &Path, error: &io::Error) -> Self {
        Self::Io { action, path: path.into(), kind: error.kind(), cause: error.to_string() }
    }
}

/// Shows text with its control characters escaped.
struct Plain<T>(T);

impl<T: Display> Display for Plain<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|c| {
            if c.is_control() { c.escape_default().fmt(f) } else { f.write_char(c) }
        })
    }
}
