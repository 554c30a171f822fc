//! `sokoban list` and `sokoban solve`, which print a line a level with tabs between the fields.

mod solve;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use osdl::Error;

use crate::collection::Collection;
use crate::{Texts, level_file};

/// Something to do with a file of levels, other than playing it.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print each level's number, title, size, boxes, and `ok` or its fault
    List {
        /// A file of levels, instead of the built-in ones
        file: Option<PathBuf>,
    },
    /// Print each level's number, `solved`, `unsolvable` or `timeout`, and its moves in LURD
    Solve(solve::Options),
}

impl Command {
    /// Runs the command on standard output, until it is done or nobody reads the output any more.
    ///
    /// # Errors
    /// A [`Refusal`](level_file::Refusal) of the file or of a level, or the output cannot be written.
    pub fn run(&self, texts: &Texts) -> osdl::Result<()> {
        let (Self::List { file } | Self::Solve(solve::Options { file, .. })) = self;
        let file = file.as_deref();
        let collection = level_file::open(file, None, texts).map_err(Error::game)?;
        let printed = match self {
            Self::List { .. } => list(&collection, texts),
            Self::Solve(options) => {
                let numbers = match options.level {
                    Some(number) => {
                        level_file::level(&collection, number, file, texts).map_err(Error::game)?;
                        number..=number
                    }
                    None => 1..=collection.entries.len(),
                };
                solve::all(&collection, numbers, options, texts)
            }
        };
        match printed {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(Error::game(error)),
            _ => report_strays(&collection, file, texts),
        }
        Ok(())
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
