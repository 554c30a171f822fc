//! Prints new names that sound like a word list: `names elvish --count 20 --seed 7`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use osdl_content::{Error, Language, Names, Random};

/// Prints new, distinct names that sound like a word list, one a line.
#[derive(Parser)]
#[command(name = "names")]
struct Options {
    /// A file with one word a line, a saved language, or one of elvish, dwarven, orcish, french,
    /// norse and robots.
    list: PathBuf,
    /// How many names to print.
    #[arg(long, default_value_t = 20)]
    count: u32,
    /// The same seed gives the same names. Any, unless given.
    #[arg(long)]
    seed: Option<u64>,
    /// How many letters choose the next [default: 3, 2 for a blend, or as saved].
    #[arg(long)]
    order: Option<usize>,
    /// The fewest letters in a name.
    #[arg(long, value_name = "LETTERS")]
    min: Option<usize>,
    /// The most letters in a name.
    #[arg(long, value_name = "LETTERS")]
    max: Option<usize>,
    /// How names start.
    #[arg(long)]
    prefix: Option<String>,
    /// How names end.
    #[arg(long, allow_hyphen_values = true)]
    suffix: Option<String>,
    /// Fragments that no name may hold, between commas.
    #[arg(long, value_name = "FRAGMENTS", value_delimiter = ',')]
    ban: Vec<String>,
    /// Let words of the list come out too.
    #[arg(long)]
    allow_listed: bool,
    /// Let a name come more than once.
    #[arg(long)]
    allow_repeats: bool,
    /// A second list or language to mix in.
    #[arg(long, value_name = "LIST")]
    blend: Option<PathBuf>,
    /// How much of the blend comes from the second list, from 0 to 1.
    #[arg(long, default_value_t = 0.5, requires = "blend")]
    share: f32,
    /// After each name, print how well it fits: nearer to 0 is better.
    #[arg(long)]
    score: bool,
    /// Save the language in this file.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn main() -> ExitCode {
    match print_names(&Options::parse()) {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_names(options: &Options) -> Result<(), Box<dyn std::error::Error>> {
    let mut language = load(&options.list)?;
    if let Some(other) = &options.blend {
        language = language.blend(&load(other)?, options.share)?;
    }
    if let Some(order) = options.order {
        language = language.with_order(order);
    }
    if let Some(path) = &options.save {
        if path.exists() && !std::fs::read(path)?.starts_with(b"osdl-language ") {
            return Err(format!("{path:?} is not a saved language: it is left as it is").into());
        }
        language.save(path)?;
    }

    let mut random = Random::new(options.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let (mut names, mut out) = (constrain(language.names(), options), io::stdout().lock());
    for _ in 0..options.count {
        let name = names.draw(&mut random)?;
        if options.score {
            writeln!(out, "{name}\t{:.2}", language.score(&name))?;
        } else {
            writeln!(out, "{name}")?;
        }
    }
    Ok(())
}

fn load(list: &Path) -> Result<Language, String> {
    let built_in = list.to_str().filter(|_| !list.is_file()).and_then(Language::built_in);
    built_in.map_or_else(|| Language::load(list), Ok).map_err(|error| match error {
        Error::Io { kind: ErrorKind::NotFound, .. } => {
            format!("{error}\nThe built-in languages are {}.", Language::BUILT_IN.join(", "))
        }
        _ => error.to_string(),
    })
}

fn constrain(mut names: Names, options: &Options) -> Names {
    if options.min.is_some() || options.max.is_some() {
        names = names.length(options.min.unwrap_or(1)..=options.max.unwrap_or(64));
    }
    if options.allow_listed {
        names = names.allow_listed();
    }
    if options.allow_repeats {
        names = names.allow_repeats();
    }
    let [prefix, suffix] =
        [&options.prefix, &options.suffix].map(|text| text.as_deref().unwrap_or(""));
    names.prefix(prefix).suffix(suffix).ban(&options.ban)
}
