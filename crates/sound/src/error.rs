use std::{
    io,
    path::{Path, PathBuf},
};

/// What this crate's fallible calls return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a sound could not be made, read, written or played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The data is damaged, too large, or in a format that is not read.
    #[error("{0}")]
    Format(String),
    /// A word of a note sequence is not a note.
    #[error("word {number} of the notes, {word:?}, is not one: write C4, F#3:2, C4+Eb4:1/2 or -")]
    #[non_exhaustive]
    Note {
        /// Its place in the sequence, from 1.
        number: usize,
        /// As it was written.
        word: String,
    },
    /// Too many sounds were started since the mixer's clock last moved.
    #[error("the mixer's queue is full: start fewer sounds at once")]
    QueueFull,
    /// The voice limit is reached, and every voice has a higher priority.
    #[error("every voice has a higher priority: raise this sound's, or the voice limit")]
    NoVoice,
    /// The mixer has as many buses as it can hold.
    #[error("a mixer has at most {} buses: drop those that are not used", crate::Mixer::MAX_BUSES)]
    NoBus,
    /// A bus or a voice of one mixer was given to another.
    #[error("the bus or the voice belongs to another mixer")]
    OtherMixer,
    /// The system refused to read or write.
    #[error(transparent)]
    Io(io::Error),
    /// A file could not be loaded.
    #[error("cannot load {path:?}: {cause}")]
    #[non_exhaustive]
    Load {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: Box<Error>,
    },
    /// A file could not be saved. One that was already there is unchanged.
    #[error("cannot save {path:?}: {cause}")]
    #[non_exhaustive]
    Save {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: Box<Error>,
    },
}

impl Error {
    pub(crate) fn format(message: impl Into<String>) -> Self {
        Self::Format(message.into())
    }

    pub(crate) fn cut_short(kind: &str) -> Self {
        Self::Format(format!("the {kind} file is truncated: copy or export it again"))
    }

    pub(crate) fn damaged(kind: &str, cause: impl std::fmt::Display) -> Self {
        // A decoder may quote the file's bytes.
        let cause = cause.to_string().replace(char::is_control, "?");
        Self::Format(format!("the {kind} file is damaged or truncated ({cause}): export it again"))
    }

    /// Tells a file that ends too soon from one that cannot be read.
    pub(crate) fn reading(kind: &str, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::UnexpectedEof => Self::cut_short(kind),
            _ => Self::Io(cause),
        }
    }

    pub(crate) fn loading(self, path: &Path) -> Self {
        Self::Load { path: path.into(), cause: self.into() }
    }

    /// For bytes, which have no name.
    pub(crate) fn decoding(self) -> Self {
        Self::Format(format!("cannot decode a sound: {self}"))
    }

    pub(crate) fn saving(self, path: &Path) -> Self {
        Self::Save { path: path.into(), cause: self.into() }
    }
}
