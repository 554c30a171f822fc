//! Tells one-line stories from a grammar: `rumours [FILE] --seed 7`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use osdl_content::{Grammar, Language, Random};

/// Tells one-line stories from a grammar, which can call each built-in language and {player}.
#[derive(Parser)]
#[command(name = "rumours")]
struct Options {
    /// A grammar. Unless given, it is the rumours.txt beside this example.
    file: Option<PathBuf>,
    /// The rule to expand.
    #[arg(long, default_value = "rumour")]
    rule: String,
    /// How many lines to print.
    #[arg(long, default_value_t = 10)]
    count: u32,
    /// The same seed gives the same lines.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    tell(&Options::parse()).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn tell(options: &Options) -> Result<(), Box<dyn std::error::Error>> {
    let mut grammar = match &options.file {
        Some(file) => Grammar::load(file)?,
        None => Grammar::parse(include_str!("rumours.txt"))?,
    };
    for name in Language::BUILT_IN {
        grammar.set_names(name, Language::built_in(name).ok_or("no such language")?.names());
    }
    grammar.set_text("player", "the stranger");

    let mut random = Random::new(options.seed);
    for _ in 0..options.count {
        writeln!(stdout(), "{}", grammar.expand(&options.rule, &mut random)?)?;
    }
    Ok(())
}
