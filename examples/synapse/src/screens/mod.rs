//! The game's screens, and how keys, clicks and pads become what the player does.

mod notices;
mod play;
mod shared;

use std::time::Duration;

use osdl::graphic::Transition;
use osdl::{App, Frame, Game, Scaling, Scenes, Setup, Tick};

pub use self::play::Play;
pub use self::shared::Shared;
use crate::{Language, Settings};

/// What a screen wants after its update.
pub type Next = osdl::Next<Shared>;

/// How the game starts. By default, at the main menu and as the player left it.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// The language for this run, in place of the player's own.
    pub language: Option<Language>,
    /// The options, in place of the saved ones.
    pub settings: Option<Settings>,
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
        Ok(Self(Scenes::new(shared, Play).always(Shared::update)))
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
