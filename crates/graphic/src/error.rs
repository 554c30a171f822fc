use std::{io, path::PathBuf};

/// What this crate's fallible calls return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a picture could not be made, read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is longer than [`Surface::MAX_SIDE`](crate::Surface::MAX_SIDE).
    #[error(
        "a picture of {width}×{height} pixels is too large: scale it down to {} a side or less",
        crate::Surface::MAX_SIDE
    )]
    #[non_exhaustive]
    TooLarge {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// A buffer does not fit the picture that it is said to hold.
    #[error("{0}")]
    Buffer(String),
    /// The data is damaged or in a format that is not read, or the picture cannot be encoded.
    #[error("{0}")]
    Format(String),
    /// The weights of a convolution or the points of a morph cannot be used.
    #[error("{0}")]
    Effect(String),
    /// There is no GPU, or it refused something.
    #[error("{0}")]
    Gpu(String),
    /// A frame, an animation or a part is asked for that is not there, or cannot be made.
    #[error("{0}")]
    Sprite(String),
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
