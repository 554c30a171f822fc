//! The game in a window: its screens, and how keys, clicks and pads become moves.

mod browser;
mod clipboard;
mod controls;
mod help;
mod hints;
mod hud;
mod mouse;
mod new_level;
mod notices;
mod options;
mod pause;
mod play;
mod shared;
mod table;
mod victory;
mod watch;

use std::path::PathBuf;
use std::time::Duration;

use osdl::graphic::Transition;
use osdl::linear::{IVec2, Vec2};
use osdl::{App, Error, Frame, Game, Scaling, Scenes, Setup, Tick};

use self::browser::Browser;
use self::play::Play;
use self::shared::Shared;
use self::table::Table;
use self::watch::Watch;
use crate::library::{Shelf, Source};
use crate::rules::Puzzle;
use crate::view::{Ornaments, theme};
use crate::{Language, level_file};

type Next = osdl::Next<Shared>;

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// A file of levels, to offer beside the built-in ones.
    pub file: Option<PathBuf>,
    /// The level to play at once, from 1.
    pub level: Option<usize>,
    /// The language for this run, in place of the player's own.
    pub language: Option<Language>,
}

/// The game in a window.
pub struct Sokoban(Scenes<Shared>);

impl Sokoban {
    /// Gives `app` what the game needs of it.
    pub fn configure(app: App) -> App {
        let app = app.id("osdl.sokoban").version(env!("CARGO_PKG_VERSION"));
        app.scaling(Scaling::Expand).accept_files()
    }

    /// Starts at the level asked for, or at a file's only level, or else in the browser.
    ///
    /// # Errors
    /// A [`Refusal`](level_file::Refusal) of the file or of that level.
    pub fn new(setup: &mut Setup, start: &Start) -> osdl::Result<Self> {
        setup.bind(controls::bindings());
        setup.ui().set_theme(theme());
        setup.set_icon(&Ornaments::window_icon());
        let mut shared = Shared::new(setup, start.language)?;
        let (file, texts) = (start.file.as_deref(), &shared.texts);
        let collection = level_file::open(file, Some(setup), texts).map_err(Error::game)?;
        let level = start.level.or((collection.entries.len() == 1).then_some(1));
        if let Some(number) = level {
            level_file::level(&collection, number, file, texts).map_err(Error::game)?;
        }
        let source = if file.is_some() { Source::CommandLine } else { Source::BuiltIn };
        if let Some(file) = file {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            shared.library.shelves.insert(source, Shelf::new(collection, &name));
        }
        let scenes = match level.and_then(|number| Play::new(&mut shared, source, number - 1)) {
            Some(play) => Scenes::new(shared, play),
            None => {
                let browser = Browser::new(&shared, file.map(|_| source));
                Scenes::new(shared, browser)
            }
        };
        Ok(Self(scenes.always(Shared::update)))
    }

    /// The position being played or watched, which the picture may still be catching up with.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.table().map(Table::puzzle)
    }

    /// Where the middle of a cell of that position is in the window, in logical pixels.
    pub fn place_of(&self, cell: IVec2) -> Option<Vec2> {
        self.table()?.view.place_of(cell)
    }

    fn table(&self) -> Option<&Table> {
        let watched = self.0.find::<Watch>().map(|watch| &watch.table);
        watched.or(self.0.find::<Play>().map(|play| &play.table))
    }
}

impl Game for Sokoban {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

impl std::fmt::Debug for Sokoban {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Sokoban").field(&self.puzzle()).finish()
    }
}

fn faded(next: Next) -> Next {
    next.with(Transition::cross_fade(), Duration::from_millis(180))
}
