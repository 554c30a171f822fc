//! What lasts from one run to the next. The game goes on whatever happens to its files, and never
//! loses one that it cannot read.

mod settings;

use osdl::data::{self, Format};
use osdl::{Error, Saves, Texts};
use serde::Serialize;

pub use self::settings::Settings;
use crate::rules::Game;

const GAME: &str = "game.save";
const SETTINGS: &str = "settings.toml";

/// Something that the player must be told about a file.
#[derive(Debug)]
pub enum Trouble {
    /// It was damaged, and has been renamed. The fault is a line and what is wrong with it.
    Damaged { file: &'static str, kept_as: String, fault: Option<(usize, String)> },
    /// A later release wrote it. It is left as it is.
    Newer(&'static str),
    /// A later release's game has been renamed, to make room for a new one.
    Moved { kept_as: String },
    /// It cannot be read or written.
    Unusable(Error),
}

impl Trouble {
    pub fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::Damaged { file, kept_as, fault } => {
                let news = texts
                    .fill("save-damaged", [("file", (*file).into()), ("kept", kept_as.into())]);
                let Some((line, cause)) = fault else { return news };
                news + "\n"
                    + &texts.fill("save-fault", [("line", (*line).into()), ("cause", cause.into())])
            }
            Self::Newer(file) => texts.fill("save-newer", [("file", (*file).into())]),
            Self::Moved { kept_as } => texts.fill("save-moved", [("kept", kept_as.into())]),
            Self::Unusable(error) => {
                texts.fill("save-unusable", [("cause", error.to_string().into())])
            }
        }
    }
}

#[derive(Debug)]
pub struct Files {
    pub troubles: Vec<Trouble>,
    saves: Saves,
    /// What the files hold, as far as is known.
    game: Option<Game>,
    settings: Settings,
    /// The files that could not be read, and are still in their place.
    unread: Vec<&'static str>,
    /// A full disk is told of once, and not at every autosave.
    is_failing: bool,
}

impl Files {
    pub fn new(saves: Saves) -> Self {
        let (troubles, unread) = (Vec::new(), Vec::new());
        Self {
            saves,
            troubles,
            unread,
            game: None,
            settings: Settings::default(),
            is_failing: false,
        }
    }

    pub fn load_settings(&mut self) -> Settings {
        self.settings = self.load(SETTINGS, &Format::settings()).unwrap_or_default();
        self.settings.clone()
    }

    pub fn load_game(&mut self) -> Option<Game> {
        self.game = self.load(GAME, &Format::save());
        self.game.clone()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        if self.settings != *settings && self.save(SETTINGS, &Format::settings(), settings) {
            self.settings = settings.clone();
        }
    }

    pub fn save_game(&mut self, game: &Game) {
        if self.game.as_ref() != Some(game) && self.save(GAME, &Format::save(), game) {
            self.game = Some(game.clone());
        }
    }

    /// Renames a saved game that could not be read.
    pub fn make_room_for_game(&mut self) {
        if self.unread.contains(&GAME) {
            self.set_aside(GAME, |kept_as| Trouble::Moved { kept_as });
        }
    }

    fn load<T>(&mut self, file: &'static str, format: &Format<T>) -> Option<T> {
        let error = match self.saves.load(file, format) {
            Ok(value) => return value,
            Err(error) => error,
        };
        self.unread.push(file);
        match error {
            Error::Data(data::Error::Damaged { line, cause, .. }) => {
                // Only the settings are for a player to mend.
                let fault =
                    line.filter(|_| file == SETTINGS).zip(Some(cause.chars().take(120).collect()));
                self.set_aside(file, |kept_as| Trouble::Damaged { file, kept_as, fault });
            }
            Error::Data(data::Error::Newer { .. }) => self.troubles.push(Trouble::Newer(file)),
            _ => self.troubles.push(Trouble::Unusable(error)),
        }
        None
    }

    fn set_aside(&mut self, file: &str, news: impl FnOnce(String) -> Trouble) {
        match self.saves.set_aside(file) {
            Ok(kept_as) => {
                self.troubles.extend(kept_as.map(news));
                self.unread.retain(|&it| it != file);
            }
            Err(error) => self.troubles.push(Trouble::Unusable(error)),
        }
    }

    /// Returns whether it was written.
    fn save<T: Serialize>(&mut self, file: &str, format: &Format<T>, value: &T) -> bool {
        if self.unread.contains(&file) {
            return false;
        }
        let failure = self.saves.save(file, format, value).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        self.troubles.extend(failure.filter(|_| !was_failing).map(Trouble::Unusable));
        !self.is_failing
    }
}
