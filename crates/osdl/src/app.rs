use std::ffi::OsString;

use clap::Command;
use osdl_data::{Files, Store};
use osdl_linear::UVec2;

use crate::command_line::CommandLine;
use crate::interrupt::Interrupt;
use crate::launch::Player;
use crate::replay::MAX_TICK_RATE;
use crate::viewport::MAX_SIDE;
use crate::{Error, Game, Renderer, Result, Scaling, Setup, host};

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
#[cfg_attr(not(feature = "sdl"), expect(dead_code, reason = "some options are a window's"))]
pub struct App {
    pub(crate) title: String,
    pub(crate) id: Option<String>,
    pub(crate) version: Option<String>,
    pub(crate) size: UVec2,
    pub(crate) scaling: Scaling,
    pub(crate) renderer: Renderer,
    pub(crate) tick_rate: u32,
    pub(crate) max_frame_rate: u32,
    pub(crate) assets: Files,
    pub(crate) store: Option<Store>,
    pub(crate) seed: Option<u64>,
    pub(crate) language: Option<String>,
    pub(crate) accepts_files: bool,
    pub(crate) command_line: CommandLine,
    pub(crate) owns_process: bool,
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
            assets: Files::embedded([]),
            store: None,
            seed: None,
            language: None,
            accepts_files: false,
            command_line: CommandLine::default(),
            owns_process: true,
        }
    }

    /// An app that takes `--headless`, `--ticks`, `--seed`, `--size`, `--fullscreen`, `--renderer`,
    /// `--threads`, `--record`, `--replay`, `--screenshot`, `--audio-out`, `--data-dir` and `--stats`
    /// from the command line or, in a browser, from the page's address: `index.html#seed=3&stats`.
    ///
    /// On `--help`, a wrong flag or a bad replay, it prints a message and ends the process.
    pub fn from_args(title: impl Into<String>) -> Self {
        Self::new(title).reading(host::arguments()).unwrap_or_else(|error| host::refuse(&error))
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
        Self::new(title)
            .reading_with(host::arguments())
            .unwrap_or_else(|error| host::refuse(&error))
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
        let app = Self { owns_process: false, ..Self::new(title) };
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
        let app = Self { owns_process: false, ..Self::new(title) };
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

    /// A name for the game that never changes, unlike its title, such as `org.example.mole`. It names
    /// the folder of its [saves](crate::Saves), and another game's replay is refused.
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

    /// The most frames a second: 120 by default, and at least 10. Only a game that draws
    /// [between](crate::Frame::between) ticks gets more than one frame a tick.
    pub fn max_frame_rate(self, per_second: u32) -> Self {
        Self { max_frame_rate: per_second.max(10), ..self }
    }

    /// Where [`Tick::assets`](crate::Tick::assets) finds its files: [`embed!`](crate::embed) builds
    /// a folder into the program, and [`asset_folder`](crate::asset_folder) finds one beside it.
    pub fn assets(self, files: Files) -> Self {
        Self { assets: files, ..self }
    }

    /// Keeps the [saves](crate::Saves) in `store`, unless there is `--data-dir` or a replay. A test
    /// can give two runs the same store, to see what the second remembers.
    pub fn store(self, store: Store) -> Self {
        Self { store: Some(store), ..self }
    }

    /// What [`Setup::seed`] gives, unless `--seed` or a replay says otherwise.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// What [`Setup::language`] gives in place of the system's, unless a replay says otherwise.
    pub fn language(self, tag: impl Into<String>) -> Self {
        Self { language: Some(tag.into()), ..self }
    }

    /// Reads the files that are dropped on the window, for
    /// [`Tick::dropped_files`](crate::Tick::dropped_files). By default they are left alone.
    pub fn accept_files(self) -> Self {
        Self { accepts_files: true, ..self }
    }

    /// Makes the game with `start`, then runs it until it quits, the window is closed, Ctrl-C is
    /// pressed, or `--ticks` or the replay runs out.
    ///
    /// Unless the game has set a logger for the `log` crate by now, warnings go to standard error.
    ///
    /// A panic in a game that has a window and an [`id`](Self::id) leaves `crash.log` and
    /// `crash.replay` in the folder `crash` beside its saves, and says so. A page offers them as links.
    ///
    /// Put what must follow the game in its `Drop`: where the host owns the loop, as a browser
    /// does, `run` may return while the game goes on.
    ///
    /// # Errors
    /// That of `start` or of [`Tick::fail`](crate::Tick::fail), no display, no GPU for [`Renderer::Gpu`], or a file
    /// that cannot be written.
    pub fn run<G: Game>(mut self, start: impl FnOnce(&mut Setup) -> Result<G>) -> Result<()> {
        if self.owns_process {
            crate::warnings::show_unless_logged();
        }
        let session = self.launch(Player::Loop, start).map(|mut session| {
            // Ahead of SDL, which takes the signals that nobody has.
            session.interrupt = self.owns_process.then(Interrupt::watch);
            session
        });
        host::play(&self, session)
    }
}

fn usage(error: clap::Error) -> Error {
    Error::Usage(error.to_string().trim_start_matches("error: ").trim_end().into())
}
