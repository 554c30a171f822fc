//! What every screen has, and what goes on whichever one shows.

use std::time::Duration;

use osdl::content::Random;
use osdl::{Setup, Texts, Tick};

use super::controls::{self, Action};
use super::notices::{self, Notice};
use super::{Next, Start};
use crate::Language;
use crate::look::Look;
use crate::rules::Game;
use crate::saved::{Files, Settings};
use crate::sounds::Sounds;
use crate::view::bench::Bench;
use crate::view::{Art, Icon};

const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(15);

/// What every screen has.
#[derive(Debug)]
pub struct Shared {
    /// The game being played, or the one that Continue takes up.
    pub game: Game,
    /// The messages of `assets/text`, in the player's language.
    pub texts: Texts,
    /// The player's options.
    pub settings: Settings,
    /// The colours and the font that those give.
    pub look: Look,
    /// The pictures.
    pub art: Art,
    /// Those of the tree of upgrades and of the puzzles.
    pub bench: Bench,
    /// The effects, the music and the ambience.
    pub sounds: Sounds,
    /// Whether `game` was started or loaded. Until then there is nothing to save.
    pub(super) has_game: bool,
    pub(super) notice: Option<Notice>,
    files: Files,
    seeds: Random,
    since_save: Duration,
}

impl Shared {
    pub(super) fn new(setup: &mut Setup, start: &Start) -> osdl::Result<Self> {
        let mut files = Files::new(setup.saves().clone());
        let settings = start.settings.clone().unwrap_or_else(|| files.load_settings());
        let game = start.game.clone().or_else(|| files.load_game());
        let mut texts = Texts::load(setup.assets(), "text", &Language::ALL.map(Language::tag))?;
        texts.choose(start.language.or(settings.language).map_or(setup.language(), |it| it.tag()));

        let mut bindings = controls::bindings();
        for action in bindings.apply(&settings.keys) {
            log::warn!("the settings give keys to {action:?}, which is not an action");
        }
        setup.bind(bindings);
        let (look, art) =
            (Look::new(settings.colour_blind, settings.dyslexic), Art::load(setup.assets())?);
        setup.ui().set_theme(look.theme());
        setup.set_icon(&art.window_icon());
        if settings.fullscreen {
            setup.set_fullscreen(true);
        }
        Ok(Self {
            has_game: game.is_some(),
            game: game.unwrap_or_else(|| Game::new(setup.seed())),
            sounds: Sounds::new(setup, &settings)?,
            bench: Bench::load(setup.assets(), art.icon(Icon::Crystal))?,
            notice: None,
            seeds: Random::new(setup.seed()),
            since_save: Duration::ZERO,
            texts,
            settings,
            look,
            art,
            files,
        })
    }

    /// Shows a line near the top of the screen, for as long as it takes to read.
    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice::new(text));
    }

    pub(super) fn start_new_game(&mut self) {
        if std::mem::replace(&mut self.has_game, true) {
            self.game = Game::new(self.seeds.range(0..u64::MAX));
        }
        self.files.make_room_for_game();
        self.save();
    }

    /// Makes `settings` the player's, and obeys what has changed.
    pub(super) fn apply(&mut self, settings: Settings, tick: &mut Tick) {
        let old = std::mem::replace(&mut self.settings, settings);
        let new = &self.settings;
        if (new.colour_blind, new.dyslexic) != (old.colour_blind, old.dyslexic) {
            self.look = Look::new(new.colour_blind, new.dyslexic);
            tick.ui().set_theme(self.look.theme());
        }
        if new.volumes() != old.volumes() {
            self.sounds.obey(new);
        }
        if new.ambience != old.ambience {
            self.sounds.sample_ambience();
        }
    }

    pub(super) fn toggle_fullscreen(&mut self, tick: &mut Tick) {
        self.settings.fullscreen = !tick.is_fullscreen();
        tick.set_fullscreen(self.settings.fullscreen);
    }

    /// Writes what has changed since the last time.
    pub(super) fn save(&mut self) {
        self.since_save = Duration::ZERO;
        self.files.save_settings(&self.settings);
        if self.has_game {
            self.files.save_game(&self.game);
        }
    }

    pub(super) fn update(&mut self, tick: &mut Tick) -> Next {
        if tick.actions::<Action>().pressed(Action::Fullscreen) {
            self.toggle_fullscreen(tick);
        }
        self.sounds.advance(tick.duration());
        self.since_save += tick.duration();
        if self.since_save >= AUTOSAVE_INTERVAL || tick.is_closing() {
            self.save();
        }
        self.notice.take_if(|notice| !notice.show(tick));
        // Not in the first tick, in which the menu under it chooses where its focus starts.
        if tick.number() > 0 {
            notices::report(&mut self.files.troubles, tick.ui(), &self.texts, &self.look);
        }
        Next::stay()
    }
}

/// Ctrl-C and the Quit button give no closing tick.
impl Drop for Shared {
    fn drop(&mut self) {
        // A panic may have left the game in a state that must not replace a sound one.
        if !std::thread::panicking() {
            self.save();
        }
        for trouble in &self.files.troubles {
            log::warn!("{}", trouble.describe(&self.texts));
        }
    }
}
