//! `sokoban list`, `sokoban solve` and `sokoban generate`.

mod solve;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use osdl::Error;
use osdl::Texts;

use crate::collection::Collection;
use crate::generator::{self, Difficulty};
use crate::level_file;

/// Something to do with levels, other than playing them.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print each level's number, title, size, boxes, and `ok` or its fault
    List {
        /// A file of levels, instead of the built-in ones
        file: Option<PathBuf>,
    },
    /// Print each level's number, `solved`, `unsolvable` or `timeout`, and its moves in LURD
    Solve(solve::Options),
    /// Print new levels in XSB
    Generate {
        /// The seed of the first level. Each next level takes the next number
        seed: u64,
        /// How many levels
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
        /// How hard they are
        #[arg(long, ignore_case = true, default_value = "medium")]
        difficulty: Difficulty,
    },
}

impl Command {
    /// Runs the command on standard output, until it is done or nobody reads the output any more.
    ///
    /// # Errors
    /// A [`Refusal`](level_file::Refusal) of the file or of a level, or the output cannot be written.
    pub fn run(&self, texts: &Texts) -> osdl::Result<()> {
        let open = |file: &Option<PathBuf>| {
            level_file::open(file.as_deref(), None, texts).map_err(Error::game)
        };
        let printed = match self {
            Self::List { file } => {
                let collection = open(file)?;
                list(&collection, texts)
                    .inspect(|()| report_strays(&collection, file.as_deref(), texts))
            }
            Self::Solve(options) => {
                let (collection, file) = (open(&options.file)?, options.file.as_deref());
                if let Some(number) = options.level {
                    level_file::level(&collection, number, file, texts).map_err(Error::game)?;
                    solve::all(&collection, number..=number, options, texts)
                } else {
                    solve::all(&collection, 1..=collection.entries.len(), options, texts)
                        .inspect(|()| report_strays(&collection, file, texts))
                }
            }
            &Self::Generate { seed, count, difficulty } => (0..count).try_for_each(|index| {
                let seed = seed.wrapping_add(index);
                let board = generator::generate(seed, difficulty).to_xsb();
                writeln!(io::stdout(), "; {difficulty:?} {seed}\n\n{board}")
            }),
        };
        match printed {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::game(error)),
            _ => Ok(()),
        }
    }
}

fn list(collection: &Collection, texts: &Texts) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, entry) in (1..).zip(&collection.entries) {
        let verdict = entry
            .level
            .as_ref()
            .map_or_else(|&fault| level_file::locate(entry, fault, texts), |_| "ok".into());
        let (title, columns, rows) = (&entry.title, entry.columns, entry.rows);
        writeln!(output, "{number}\t{title}\t{columns}x{rows}\t{}\t{verdict}", entry.boxes)?;
    }
    output.flush()
}

fn report_strays(collection: &Collection, file: Option<&Path>, texts: &Texts) {
    for stray in &collection.strays {
        if let Err(fault) = stray.level {
            let cause =
                texts.fill("stray", [("cause", level_file::locate(stray, fault, texts).into())]);
            warn(file, cause, texts);
        }
    }
}

/// If standard error is closed, there is nobody to tell.
fn warn(file: Option<&Path>, cause: String, texts: &Texts) {
    let _ = writeln!(io::stderr(), "{}", level_file::in_file(file, cause, texts));
}
