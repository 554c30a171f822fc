//! The `sokoban` command.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use osdl::{App, Error, Scaling};
use osdl_sokoban::level_file::{self, Refusal};
use osdl_sokoban::{Language, Sokoban, Texts, terminal};

/// The exit code for a file, a terminal or a window that does not work.
const FAILURE: u8 = 3;

/// Push every box onto a target.
#[derive(clap::Parser)]
#[command(name = "sokoban", version)]
struct Options {
    /// A level in the symbols `# S O o .`, instead of the built-in one
    file: Option<PathBuf>,
    /// Play in the terminal, with no window
    #[arg(long, conflicts_with_all = ["headless", "ticks", "record", "replay", "screenshot", "audio_out"])]
    terminal: bool,
    /// The game's language [default: French in the terminal, the system's in a window]
    #[arg(long, ignore_case = true)]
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
    let played = if options.terminal { in_terminal(&options) } else { in_window(app, &options) };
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
    let level = level_file::open(options.file.as_deref(), None, &texts).map_err(Error::game)?;
    terminal::play(level, &texts).map_err(Error::game)
}

fn in_window(app: App, options: &Options) -> osdl::Result<()> {
    let app = app.id("osdl.sokoban").version(env!("CARGO_PKG_VERSION")).scaling(Scaling::Expand);
    app.run(|setup| {
        let texts = Texts::new(options.lang.unwrap_or(Language::nearest(setup.language())));
        let level =
            level_file::open(options.file.as_deref(), Some(setup), &texts).map_err(Error::game)?;
        Sokoban::new(setup, level, texts)
    })
}
