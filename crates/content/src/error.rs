//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};

/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why content could not be read or made. Messages hold no control character, so they are safe
/// to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused to read or write a file.
    #[error("cannot {action} {}: {cause}", printable(path))]
    #[non_exhaustive]
    Io {
        /// What was tried, as a verb.
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// The kind of refusal.
        kind: io::ErrorKind,
        /// The system's words.
        cause: String,
    },
    /// A word list, a saved language, a grammar or dice are badly written, or past a limit.
    #[error("{}{cause}", place(path.as_deref(), *line))]
    #[non_exhaustive]
    Text {
        /// The file, if the text came from one.
        path: Option<PathBuf>,
        /// The line, from 1, if one is at fault.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// A size, a weight or a range cannot be used.
    #[error("{cause}")]
    #[non_exhaustive]
    Argument {
        /// What is wrong.
        cause: String,
    },
    /// No name meets the request.
    #[error("cannot make a name: {cause}")]
    #[non_exhaustive]
    NoName {
        /// The constraint to loosen.
        constraint: Constraint,
        /// How it fails.
        cause: String,
    },
}

/// One of the things that [`Names`](crate::Names) asks of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// Its number of letters.
    Length,
    /// How it starts.
    Prefix,
    /// How it ends.
    Suffix,
    /// That it holds no banned fragment.
    Banned,
    /// That it is not a word of the list.
    NotListed,
    /// That it has not been given before.
    NotRepeated,
}

impl Error {
    pub(crate) fn io(action: &'static str, path: &Path, error: &io::Error) -> Self {
        let cause = error.to_string().replace(char::is_control, "?");
        Self::Io { action, path: path.into(), kind: error.kind(), cause }
    }

    pub(crate) fn text(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self::Text { path: None, line: line.into(), cause: cause.into() }
    }

    pub(crate) fn argument(cause: impl Into<String>) -> Self {
        Self::Argument { cause: cause.into() }
    }

    pub(crate) fn in_file(mut self, file: Option<&Path>) -> Self {
        if let Self::Text { path, .. } = &mut self {
            *path = file.map(PathBuf::from);
        }
        self
    }
}

/// A user's text for a message: in quotes, escaped, and cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

fn place(path: Option<&Path>, line: Option<usize>) -> String {
    match (path.map(printable), line) {
        (Some(path), Some(line)) => format!("{path}, line {line}: "),
        (Some(path), None) => format!("{path}: "),
        (None, Some(line)) => format!("line {line}: "),
        (None, None) => String::new(),
    }
}
