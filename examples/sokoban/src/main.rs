//! The `sokoban` command.
#![windows_subsystem = "windows"]

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use osdl::{App, Error};
use osdl_sokoban::commands::Command;
use osdl_sokoban::level_file::{self, Refusal};
use osdl_sokoban::{Language, Sokoban, Start, terminal};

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
    /// The game's language [default: French in the terminal, in a window the one chosen there, or the system's]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    let (app, options) = App::from_args_with::<Options>("Sokoban");
    let played = match &options.command {
        Some(command) => command.run(&options.lang.unwrap_or(Language::English).texts()),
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
            let texts = options.lang.unwrap_or(Language::English).texts();
            writeln!(io::stderr(), "{error}\n{}", texts.get("try-terminal"))
        }
        _ => writeln!(io::stderr(), "{error}"),
    };
    refusal.map_or(FAILURE, |refusal| refusal.exit_code).into()
}

fn in_terminal(options: &Options) -> osdl::Result<()> {
    let (texts, file) = (options.lang.unwrap_or(Language::French).texts(), options.file.as_deref());
    let collection = level_file::open(file, None, &texts).map_err(Error::game)?;
    let level = level_file::level(&collection, options.level.unwrap_or(1), file, &texts);
    terminal::play(level.map_err(Error::game)?, &texts).map_err(Error::game)
}

fn in_window(app: App, options: &Options) -> osdl::Result<()> {
    let start = Start { file: options.file.clone(), level: options.level, language: options.lang };
    Sokoban::configure(app).run(|setup| Sokoban::new(setup, &start))
}
