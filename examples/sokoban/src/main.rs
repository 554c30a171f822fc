//! The `sokoban` command.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use osdl::{App, Error, Scaling, Setup};
use osdl_sokoban::commands::Command;
use osdl_sokoban::level_file::{self, Refusal};
use osdl_sokoban::rules::Level;
use osdl_sokoban::{Language, Sokoban, Texts, terminal};

/// The exit code for a file, a terminal or a window that does not work.
const FAILURE: u8 = 3;

/// Push every box onto a target.
#[derive(clap::Parser)]
#[command(name = "sokoban", version, args_conflicts_with_subcommands = true)]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
    /// A file of levels (XSB, .sok, .slc, or the symbols `# S O o .`), instead of the built-in ones
    file: Option<PathBuf>,
    /// The level to play, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// Play in the terminal, with no window
    #[arg(long, conflicts_with_all = ["headless", "ticks", "record", "replay", "screenshot", "audio_out"])]
    terminal: bool,
    /// The game's language [default: French in the terminal, the system's in a window, else English]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Language>,
}

/// Shows the engine's warnings, such as that there is no sound device.
struct Warnings;

impl log::Log for Warnings {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("osdl")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) {
            let _ = writeln!(io::stderr(), "sokoban: {}", record.args());
        }
    }

    fn flush(&self) {}
}

fn main() -> ExitCode {
    let _ = log::set_logger(&Warnings).map(|()| log::set_max_level(log::LevelFilter::Warn));
    let (app, options) = App::from_args_with::<Options>("Sokoban");
    let played = match &options.command {
        Some(command) => command.run(&Texts::new(options.lang.unwrap_or(Language::English))),
        None if options.terminal => in_terminal(&options),
        None => in_window(app, &options),
    };
    let Err(error) = played else { return ExitCode::SUCCESS };
    let refusal = match &error {
        Error::Game(cause) => cause.downcast_ref::<Refusal>(),
        _ => None,
    };
    // The terminal game's verdict on a grid is part of its dialogue. If the stream is closed, there
    // is nobody left to tell.
    let _ = match refusal {
        Some(refusal) if options.terminal => writeln!(io::stdout(), "{refusal}"),
        None if matches!(error, Error::Window(_)) => {
            let texts = Texts::new(options.lang.unwrap_or(Language::English));
            writeln!(io::stderr(), "{error}\n{}", texts.get("try-terminal"))
        }
        _ => writeln!(io::stderr(), "{error}"),
    };
    refusal.map_or(FAILURE, |refusal| refusal.exit_code).into()
}

fn in_terminal(options: &Options) -> osdl::Result<()> {
    let texts = Texts::new(options.lang.unwrap_or(Language::French));
    let level = chosen_level(options, None, &texts).map_err(Error::game)?;
    terminal::play(level, &texts).map_err(Error::game)
}

fn in_window(app: App, options: &Options) -> osdl::Result<()> {
    let app = app.id("osdl.sokoban").version(env!("CARGO_PKG_VERSION")).scaling(Scaling::Expand);
    app.run(|setup| {
        let texts = Texts::new(options.lang.unwrap_or(Language::nearest(setup.language())));
        let level = chosen_level(options, Some(setup), &texts).map_err(Error::game)?;
        Sokoban::new(setup, level, texts)
    })
}

fn chosen_level(
    options: &Options,
    setup: Option<&mut Setup>,
    texts: &Texts,
) -> Result<Level, Refusal> {
    let file = options.file.as_deref();
    level_file::level(
        &level_file::open(file, setup, texts)?,
        options.level.unwrap_or(1),
        file,
        texts,
    )
}
