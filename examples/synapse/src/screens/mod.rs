//! The game's screens, and how keys, clicks and pads become what the player does.

mod controls;
mod credits;
mod ending;
mod guide;
mod hud;
mod keys;
mod notices;
mod options;
mod parts;
mod pause;
mod play;
mod puzzle;
mod shared;
mod title;
mod upgrades;

use std::time::Duration;

use osdl::graphic::Transition;
use osdl::{App, Frame, Game, Scaling, Scenes, Setup, Tick};

pub use self::ending::Ending;
pub use self::play::Play;
pub use self::puzzle::PuzzleScreen;
pub use self::shared::Shared;
pub use self::title::Title;
pub use self::upgrades::Upgrades;
use crate::{Language, Settings, rules};

/// What a screen wants after its update.
pub type Next = osdl::Next<Shared>;

/// How the game starts. By default, at the main menu and as the player left it.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// The language for this run, in place of the player's own.
    pub language: Option<Language>,
    /// The options, in place of the saved ones.
    pub settings: Option<Settings>,
    /// A game to play at once, in place of the saved one.
    pub game: Option<rules::Game>,
}

/// The whole game.
#[derive(Debug)]
pub struct Synapse(Scenes<Shared>);

impl Synapse {
    /// Gives `app` what the game needs of it.
    pub fn configure(app: App) -> App {
        let app = app.id("osdl.synapse").version(env!("CARGO_PKG_VERSION"));
        app.scaling(Scaling::Expand).assets(osdl::embed!("$CARGO_MANIFEST_DIR/assets"))
    }

    /// Loads the assets and the saves, and shows the first screen.
    ///
    /// # Errors
    /// One of the embedded assets is faulty.
    pub fn new(setup: &mut Setup, start: &Start) -> osdl::Result<Self> {
        let shared = Shared::new(setup, start)?;
        let scenes = if start.game.is_some() {
            let play = Play::new(&shared, setup);
            Scenes::new(shared, play)
        } else {
            Scenes::new(shared, Title::default())
        };
        Ok(Self(scenes.always(Shared::update)))
    }

    /// The game being played, or the one that the main menu would continue.
    pub fn world(&self) -> &rules::Game {
        &self.0.shared().game
    }

    /// One line on where the game stands, for scripts. It starts with `ending reached` once that is so.
    pub fn summary(&self) -> String {
        let game = self.world();
        let (news, totals) = match game.ending() {
            _ if !self.0.shared().has_game => return "no game started".into(),
            Some(totals) => ("ending reached".into(), totals),
            None => (
                format!("milestone {} of {}", game.milestone(), rules::Game::MILESTONES),
                game.totals(),
            ),
        };
        let rules::Totals { delivered, robots, upgrades, puzzles, .. } = totals;
        let time = clock(totals.time());
        format!(
            "{news} at {time}: delivered {delivered}, robots {robots}, upgrades {upgrades}, puzzles {puzzles}"
        )
    }

    /// The screens that are open, and what they share.
    pub fn scenes(&self) -> &Scenes<Shared> {
        &self.0
    }
}

impl Game for Synapse {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

/// Shows a change of screen as a short cross-fade.
pub fn faded(next: Next) -> Next {
    next.with(Transition::cross_fade(), Duration::from_millis(160))
}

/// The same, for going from one place to another.
fn slowly_faded(next: Next) -> Next {
    next.with(Transition::cross_fade(), Duration::from_millis(450))
}

/// As in 27:05, or 1:02:40.
fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}
