use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};

use clap::Command;
use osdl_linear::UVec2;

use crate::audio::Audio;
use crate::command_line::CommandLine;
use crate::error::printable;
use crate::interrupt::Interrupt;
use crate::replay::{Header, MAX_TICK_RATE, Recorder, Replay};
use crate::screen::Screen;
use crate::session::Session;
use crate::viewport::{MAX_SIDE, Viewport};
use crate::{Error, Game, Renderer, Result, Scaling, Setup, Tick};

/// How a game is run: its window, its pace and its command line.
///
/// ```
/// use osdl::{App, Frame, Game, Scaling, Tick};
///
/// struct Countdown(u32);
///
/// impl Game for Countdown {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 -= 1;
///         if self.0 == 0 {
///             tick.quit();
///         }
///     }
///     fn draw(&self, frame: &mut Frame) {
///         frame.text(&self.0.to_string(), frame.size() / 2.0);
///     }
/// }
///
/// App::try_from_args("Countdown", ["countdown", "--headless", "--ticks", "1000"])?
///     .id("org.example.countdown")
///     .version(env!("CARGO_PKG_VERSION"))
///     .size(640, 360)
///     .scaling(Scaling::Expand)
///     .run(|_setup| Ok(Countdown(180)))?;
/// # osdl::Result::<()>::Ok(())
/// ```
#[derive(Debug)]
#[must_use = "an app does nothing until it is run"]
pub struct App {
    title: String,
    id: Option<String>,
    version: Option<String>,
    size: UVec2,
    scaling: Scaling,
    renderer: Renderer,
    tick_rate: u32,
    #[cfg_attr(not(feature = "sdl"), expect(dead_code, reason = "only a window has frames"))]
    max_frame_rate: u32,
    command_line: CommandLine,
    catches_signals: bool,
}

impl App {
    /// An app that takes no flags. `title` is its window's.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            id: None,
            version: None,
            size: UVec2::new(1280, 720),
            scaling: Scaling::Fit,
            renderer: Renderer::Auto,
            tick_rate: 60,
            max_frame_rate: 120,
            command_line: CommandLine::default(),
            catches_signals: true,
        }
    }

    /// An app that takes `--headless`, `--ticks`, `--seed`, `--size`, `--renderer`, `--threads`,
    /// `--record`, `--replay`, `--screenshot` and `--audio-out` from the command line.
    ///
    /// On `--help`, a wrong flag or a bad replay, it prints a message and ends the process.
    pub fn from_args(title: impl Into<String>) -> Self {
        Self::new(title).reading(std::env::args_os()).unwrap_or_else(|error| error.exit())
    }

    /// [`from_args`](Self::from_args), and the game's own arguments under the same `--help`.
    ///
    /// A recording holds those arguments, and a replay gives them back here. Nothing is opened or
    /// written before [`run`](Self::run), so the game may read them and do something else.
    ///
    /// ```no_run
    /// /// Digs tunnels.
    /// #[derive(clap::Parser)]
    /// struct Options {
    ///     /// Print the map, and open no window
    ///     #[arg(long, conflicts_with_all = ["record", "screenshot"])]
    ///     print: bool,
    /// }
    ///
    /// let (app, options) = osdl::App::from_args_with::<Options>("Mole");
    /// ```
    #[cfg(feature = "clap4")]
    pub fn from_args_with<A: clap::Parser>(title: impl Into<String>) -> (Self, A) {
        Self::new(title).reading_with(std::env::args_os()).unwrap_or_else(|error| error.exit())
    }

    /// [`from_args`](Self::from_args) over `args`, the program's name first. It is for tests and for
    /// hosts that run games: it never prints or ends the process, and catches no signal.
    ///
    /// # Errors
    /// [`Error::Usage`], with the text that `from_args` would print.
    pub fn try_from_args(
        title: impl Into<String>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Self> {
        let app = Self { catches_signals: false, ..Self::new(title) };
        app.reading(args.into_iter().map(Into::into)).map_err(usage)
    }

    /// [`try_from_args`](Self::try_from_args), and the game's own arguments.
    ///
    /// # Errors
    /// [`Error::Usage`], with the text that [`from_args_with`](Self::from_args_with) would print.
    #[cfg(feature = "clap4")]
    pub fn try_from_args_with<A: clap::Parser>(
        title: impl Into<String>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<(Self, A)> {
        let app = Self { catches_signals: false, ..Self::new(title) };
        app.reading_with(args.into_iter().map(Into::into)).map_err(usage)
    }

    fn reading(self, words: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let (command_line, _) = CommandLine::parse(Command::new("game").about(&self.title), words)?;
        Ok(Self { command_line, ..self })
    }

    #[cfg(feature = "clap4")]
    fn reading_with<A: clap::Parser>(
        self,
        words: impl Iterator<Item = OsString>,
    ) -> Result<(Self, A), clap::Error> {
        let (command_line, matches) = CommandLine::parse(A::command(), words)?;
        Ok((Self { command_line, ..self }, A::from_arg_matches(&matches)?))
    }

    /// A name for the game that never changes, unlike its title. Another game's replay is refused.
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// The game's version. A replay of another version still plays, with a warning in the log.
    pub fn version(self, version: impl Into<String>) -> Self {
        Self { version: Some(version.into()), ..self }
    }

    /// The game's area in logical pixels, and the window's first size: 1280×720 by default. Each
    /// side is kept from 1 to 8192.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: UVec2::new(width, height).clamp(UVec2::ONE, UVec2::splat(MAX_SIDE)), ..self }
    }

    /// How the game's area fills the window: [`Scaling::Fit`] by default.
    pub fn scaling(self, scaling: Scaling) -> Self {
        Self { scaling, ..self }
    }

    /// What draws the window, unless `--renderer` says otherwise: [`Renderer::Auto`] by default.
    pub fn renderer(self, renderer: Renderer) -> Self {
        Self { renderer, ..self }
    }

    /// Updates a second: 60 by default, and kept from 1 to 1000.
    pub fn tick_rate(self, per_second: u32) -> Self {
        Self { tick_rate: per_second.clamp(1, MAX_TICK_RATE), ..self }
    }

    /// The most frames a second: 120 by default, and at least 10. There is also never more than
    /// one frame a tick.
    pub fn max_frame_rate(self, per_second: u32) -> Self {
        Self { max_frame_rate: per_second.max(10), ..self }
    }

    /// Makes the game with `start`, then runs it until it quits, the window is closed, Ctrl-C is
    /// pressed, or `--ticks` or the replay runs out.
    ///
    /// Put what must follow the game in its `Drop`: where the host owns the loop, as a browser
    /// does, `run` may return while the game goes on.
    ///
    /// # Errors
    /// That of `start` or of [`Tick::fail`], no display, no GPU for [`Renderer::Gpu`], or a file
    /// that cannot be written.
    pub fn run<G: Game>(mut self, start: impl FnOnce(&mut Setup) -> Result<G>) -> Result<()> {
        let CommandLine { flags, mut replay, arguments } = std::mem::take(&mut self.command_line);
        flags.check_outputs()?;
        replay.iter().try_for_each(|replay| self.check_origin(replay))?;
        let given = replay.as_mut().map(|replay| std::mem::take(&mut replay.header));
        let given = given.unwrap_or_default();

        let window = given.size.or(flags.size).unwrap_or(self.size);
        let tick_rate = given.tick_rate.unwrap_or(self.tick_rate);
        let (mixer, audio) = Audio::new(tick_rate, flags.headless, flags.audio_out.is_some());
        let mut setup = Setup {
            seed: given.seed.or(flags.seed).unwrap_or_else(|| RandomState::new().hash_one(())),
            language: given.language.unwrap_or_else(system_language),
            files: given.files,
            tick: Tick::new(
                tick_rate,
                Viewport::new(self.size.as_vec2(), self.scaling, window),
                mixer,
            ),
        };
        let game = Box::new(start(&mut setup)?);
        let header = Header {
            game: self.id.take(),
            version: self.version.take(),
            seed: Some(setup.seed),
            size: Some(window),
            tick_rate: Some(tick_rate),
            language: Some(setup.language),
            arguments: arguments.iter().map(|word| word.to_string_lossy().into_owned()).collect(),
            files: setup.files,
        };

        self.renderer = flags.renderer.unwrap_or(self.renderer);
        let screen = Screen::new(flags.threads.map(usize::from));
        let mut session = Session::new(game, setup.tick, screen, audio, replay, flags.ticks);
        // Ahead of SDL, which takes the signals that nobody has.
        session.interrupt = self.catches_signals.then(Interrupt::watch);
        let window = if flags.headless { None } else { Some(self.open(window, tick_rate)?) };
        session.audio.begin(flags.audio_out.as_deref())?;
        // Only now that the game is sure to run is an older recording replaced.
        session.recorder = flags.record.map(|path| Recorder::create(path, &header)).transpose()?;
        let played = match window {
            Some(play) => play(&mut session),
            None => session.run_headless(),
        };
        played.and(session.finish(flags.screenshot.as_deref()))
    }

    fn check_origin(&self, replay: &Replay) -> Result<()> {
        if let Some(theirs) = &replay.header.game
            && self.id.as_ref() != Some(theirs)
        {
            let ours = self.id.as_ref().unwrap_or(&self.title);
            let theirs = printable(theirs);
            return Err(
                replay.fault(format!("it is a replay of {theirs}, and this game is {ours}"))
            );
        }
        if let (Some(theirs), Some(ours)) = (&replay.header.version, &self.version)
            && theirs != ours
        {
            let theirs = printable(theirs);
            log::warn!("the replay is of version {theirs}, not {ours}: it may play differently");
        }
        Ok(())
    }

    /// Opens the window, and returns the loop that plays in it.
    #[cfg(feature = "sdl")]
    fn open(&self, size: UVec2, tick_rate: u32) -> Result<impl FnOnce(&mut Session) -> Result<()>> {
        let opened = crate::window::open(&self.title, size, self.renderer)?;
        let pacer = crate::window::Pacer::new(tick_rate, self.max_frame_rate);
        Ok(move |session: &mut Session| crate::window::play(opened, pacer, session))
    }

    #[cfg(not(feature = "sdl"))]
    fn open(&self, _size: UVec2, _tick_rate: u32) -> Result<fn(&mut Session) -> Result<()>> {
        Err(Error::no_window("a window needs osdl's `sdl` feature, which this build lacks"))
    }
}

fn usage(error: clap::Error) -> Error {
    Error::Usage(error.to_string().trim_start_matches("error: ").trim_end().into())
}

fn system_language() -> String {
    let is_language = |tag: &String| !matches!(tag.as_str(), "" | "C" | "POSIX");
    sys_locale::get_locales().next().filter(is_language).unwrap_or_else(|| "en".into())
}
