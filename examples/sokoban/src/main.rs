//! The `sokoban` command.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use osdl_sokoban::{Language, Texts, level_file, terminal};

/// Push every box onto a target.
#[derive(Parser)]
struct Options {
    /// A level in the symbols `# S O o .`, instead of the built-in one
    file: Option<PathBuf>,
    /// Play in the terminal, with no window
    #[arg(long)]
    terminal: bool,
    /// The language of the game
    #[arg(long, value_enum, default_value = "fr", ignore_case = true)]
    lang: Language,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let texts = Texts::new(options.lang);
    let level = match level_file::open(options.file.as_deref(), &texts) {
        Ok(level) => level,
        Err(refusal) => {
            let _ = writeln!(io::stdout(), "{}", refusal.message);
            return refusal.exit_code.into();
        }
    };
    terminal::play(level, &texts).map_or(3.into(), |()| ExitCode::SUCCESS)
}
