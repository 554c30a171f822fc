use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use osdl::Texts;

use super::warn;
use crate::collection::Collection;
use crate::level_file;
use crate::rules::Puzzle;
use crate::solver::{DEFAULT_MEMORY, Outcome, Solver};

/// The work between two looks at the clock.
const SLICE: u64 = 2000;
const MEGABYTE: usize = 1_000_000;
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A file of levels, instead of the built-in ones
    pub(super) file: Option<PathBuf>,
    /// Solve this level alone, counted from 1
    #[arg(long, value_name = "N")]
    pub(super) level: Option<usize>,
    /// The time to give each level
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// The memory to give each level, in megabytes
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY / MEGABYTE)]
    memory: usize,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub(super) fn all(
    collection: &Collection,
    numbers: RangeInclusive<usize>,
    options: &Options,
    texts: &Texts,
) -> io::Result<()> {
    for number in numbers {
        let entry = &collection.entries[number - 1];
        let say = |cause: String| {
            let cause =
                texts.fill("in-level", [("number", number.into()), ("cause", cause.into())]);
            warn(options.file.as_deref(), cause, texts);
        };
        let (verdict, moves) = match entry.level.clone().map(Puzzle::new) {
            Ok(mut puzzle) => match solve(&puzzle, number, options, texts) {
                Some(Outcome::Solved(moves)) => {
                    for direction in moves {
                        puzzle.step(direction).expect("the solver's moves can be played");
                    }
                    ("solved", puzzle.lurd())
                }
                Some(Outcome::Unsolvable) => ("unsolvable", String::new()),
                Some(Outcome::OutOfMemory) => {
                    say(texts.fill("memory-limit", [("megabytes", options.memory.into())]));
                    ("timeout", String::new())
                }
                None => ("timeout", String::new()),
            },
            // `unsolvable` is kept for proofs.
            Err(fault) => {
                say(level_file::locate(entry, fault, texts));
                ("invalid", String::new())
            }
        };
        writeln!(io::stdout(), "{number}\t{verdict}\t{moves}")?;
    }
    Ok(())
}

/// `None` if the time runs out.
fn solve(puzzle: &Puzzle, number: usize, options: &Options, texts: &Texts) -> Option<Outcome> {
    let mut solver = Solver::new(puzzle).memory_limit(options.memory.saturating_mul(MEGABYTE));
    let (start, is_watched) = (Instant::now(), io::stderr().is_terminal());
    let (mut shown_at, mut width) = (start, 0);
    let outcome = loop {
        let outcome = solver.advance(SLICE);
        if outcome.is_some() || start.elapsed() >= options.seconds {
            break outcome;
        }
        if is_watched && shown_at.elapsed() >= REFRESH {
            let progress = solver.progress();
            let line = texts.fill(
                "solve-progress",
                [
                    ("number", number.into()),
                    ("seconds", start.elapsed().as_secs().into()),
                    ("positions", progress.positions.into()),
                    ("megabytes", (progress.bytes / MEGABYTE).into()),
                ],
            );
            (shown_at, width) = (Instant::now(), line.chars().count().max(width));
            let _ = write!(io::stderr(), "\r{line:width$}");
        }
    };
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
    outcome
}
