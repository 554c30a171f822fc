//! The game in a window: its screens, and what they share.

mod controls;
mod hints;
mod menus;
mod play;

use std::time::Duration;

use osdl::graphic::Eye;
use osdl::{App, Frame, Game, Result, Scaling, Scene, Scenes, Setup, Texts, Tick};

use self::{menus::Title, play::Play};
use crate::rules::{Area, Intent, Keep};
use crate::sounds::Sounds;
use crate::view::{Art, Journal, furnish, style::Style};

type Next = osdl::Next<Shared>;

/// The whole game, to give to an [`App`] or a [`Harness`](osdl::Harness).
pub struct Dungeon(Scenes<Shared>);

impl Dungeon {
    /// Gives `app` what the game needs of it.
    pub fn configure(app: App) -> App {
        let app = app.id("osdl.dungeon").version(env!("CARGO_PKG_VERSION"));
        app.scaling(Scaling::Expand).assets(osdl::embed!("$CARGO_MANIFEST_DIR/assets"))
    }

    /// Starts at the title, in `language` or else in the system's.
    pub fn new(setup: &mut Setup, language: Option<&str>) -> Result<Self> {
        let keep = Keep::new(setup.seed())?;
        Self::with(setup, language, keep, Title)
    }

    /// Starts to play in `keep`, with no title.
    pub fn start_in(setup: &mut Setup, keep: Keep) -> Result<Self> {
        Self::with(setup, None, keep, Play::default())
    }

    fn with(
        setup: &mut Setup,
        language: Option<&str>,
        mut keep: Keep,
        first: impl Scene<Shared>,
    ) -> Result<Self> {
        let mut texts = Texts::load(setup.assets(), "text", &["en", "fr"])?;
        texts.choose(language.unwrap_or(setup.language()));
        let (style, mut art) = (Style::load(setup.assets())?, Art::new(setup));
        setup.bind(controls::bindings());
        setup.ui().set_theme(style.theme.clone());
        setup.set_icon(
            &style.icon("chalice").surface(osdl::linear::Rect::new(-16.0, -16.0, 32.0, 32.0), 2.0),
        );
        furnish(keep.world_mut());
        art.start_in(setup, keep.area)?;
        let (sounds, seed) = (Sounds::new(setup, &keep)?, setup.seed());
        let (time, journal) = (Duration::ZERO, Journal::new(&keep));
        let shared = Shared { keep, seed, time, journal, art, sounds, style, texts, volume: 1.0 };
        Ok(Self(Scenes::new(shared, first)))
    }

    /// The night that is being played.
    pub fn keep(&self) -> &Keep {
        &self.0.shared().keep
    }

    /// How long it has lasted.
    pub fn played(&self) -> Duration {
        self.0.shared().time
    }

    /// The lines of its log, from the latest.
    pub fn log(&self) -> Vec<String> {
        let Shared { journal, keep, texts, .. } = self.0.shared();
        journal.lines(keep, texts).map(|line| line.0).collect()
    }

    /// Whether the pictures of `area` are in memory.
    pub fn has_loaded(&self, area: Area) -> bool {
        self.0.shared().art.has(area)
    }
}

impl Game for Dungeon {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

impl std::fmt::Debug for Dungeon {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Dungeon").field(&self.keep().paladin).finish()
    }
}

struct Shared {
    keep: Keep,
    seed: u64,
    /// Since this night began.
    time: Duration,
    journal: Journal,
    art: Art,
    sounds: Sounds,
    style: Style,
    texts: Texts,
    volume: f32,
}

impl Shared {
    /// Starts the night of `seed` from its beginning.
    fn begin(&mut self, tick: &Tick, seed: u64) -> Result<()> {
        (self.keep, self.seed) = (Keep::new(seed)?, seed);
        (self.time, self.journal) = (Duration::ZERO, Journal::new(&self.keep));
        furnish(self.keep.world_mut());
        self.art.start_in(tick, self.keep.area)
    }

    /// Plays one tick of the rules, and tells the log, the loader and the ears at `eye`.
    fn step(&mut self, tick: &mut Tick, intent: Intent, eye: Eye) -> Result<()> {
        self.keep.step(intent, tick.duration())?;
        self.time += tick.duration();
        self.journal.note(&self.keep, &self.texts);
        self.art.follow(tick, &self.keep.events)?;
        self.sounds.follow(tick, &self.keep, eye);
        self.sounds.hear(tick, &self.keep, eye)
    }

    fn play(&mut self, tick: &Tick, seed: u64) -> Result<Next> {
        self.begin(tick, seed)?;
        Ok(Next::restart(Play::default()))
    }
}

/// Ends the game at an error.
fn or_fail(next: Result<Next>, tick: &mut Tick) -> Next {
    next.unwrap_or_else(|error| {
        tick.fail(error);
        Next::stay()
    })
}
