use std::path::{Path, PathBuf};
use std::{fmt, io};

/// The result of setting up or running a game.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a game could not start or go on.
///
/// Its `Debug` form is its message, because that is what `main` prints when it returns one.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The command line is wrong, or asks for help. This is the text to show.
    #[error("{0}")]
    Usage(String),
    /// The window cannot be opened or shown.
    #[error("{0}")]
    Window(String),
    /// A file cannot be read.
    #[error("cannot read {}: {cause}", shown(path))]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// A file cannot be written.
    #[error("cannot write {}: {cause}", shown(path))]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// A replay is damaged, or does not fit this game.
    #[error("{}: {cause}", place(path, *line))]
    #[non_exhaustive]
    Replay {
        /// The replay.
        path: PathBuf,
        /// The line at fault, from 1, if there is one.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// A Fluent file is wrong.
    #[error("{}: {cause}", place(path, *line))]
    #[non_exhaustive]
    Texts {
        /// The file.
        path: PathBuf,
        /// The line at fault, from 1, if there is one.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// An asset, a save or a setting cannot be loaded or stored.
    #[error(transparent)]
    Data(#[from] osdl_data::Error),
    /// A picture cannot be made, loaded or saved.
    #[error(transparent)]
    Graphic(#[from] osdl_graphic::Error),
    /// A sound cannot be made, loaded, played or saved.
    #[error(transparent)]
    Sound(#[from] osdl_sound::Error),
    /// Bindings cannot be read or changed.
    #[error(transparent)]
    Input(#[from] osdl_input::Error),
    /// A shape, a grid or a world cannot be made.
    #[error(transparent)]
    Linear(#[from] osdl_linear::Error),
    /// A name, a story or a place cannot be generated.
    #[error(transparent)]
    Content(#[from] osdl_content::Error),
    /// The simulation refuses a value or an id.
    #[error(transparent)]
    Simulation(#[from] osdl_simulation::Error),
    /// A machine, a rule or a map of paths is wrong.
    #[error(transparent)]
    Behaviour(#[from] osdl_behaviour::Error),
    /// The game's own error, which can be downcast to its type again.
    #[error(transparent)]
    Game(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// Wraps a game's own error or message: `.map_err(osdl::Error::game)?`.
    pub fn game(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Game(error.into())
    }

    pub(crate) fn read(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.into(), cause }
    }

    pub(crate) fn write(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.into(), cause }
    }

    pub(crate) fn no_window(cause: impl fmt::Display) -> Self {
        Self::Window(format!(
            "{cause}: use --headless, with --ticks or --replay, to run without one"
        ))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn place(path: &Path, line: Option<usize>) -> String {
    line.map_or_else(|| shown(path), |line| format!("{}, line {line}", shown(path)))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `text` with its control characters spelled out, so that they cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
    text.chars().map(spell).collect()
}
