//! Why a file's text was refused, before the file is known.

use std::path::PathBuf;

use crate::Error;

pub(super) enum Fault {
    Damaged { line: Option<usize>, cause: String },
    Newer { found: u64, known: u64, is_layout: bool },
}

impl Fault {
    pub(super) fn damaged(line: impl Into<Option<usize>>, cause: impl ToString) -> Self {
        Self::Damaged { line: line.into(), cause: cause.to_string() }
    }

    pub(super) fn in_file(self, path: PathBuf) -> Error {
        match self {
            Self::Damaged { line, cause } => Error::Damaged { path, line, cause },
            Self::Newer { found, known, is_layout } => {
                Error::Newer { path, found, known, is_layout }
            }
        }
    }
}
