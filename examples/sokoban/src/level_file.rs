//! Opening a level file, and telling the player why it is refused.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use osdl::{Error, Setup};

use crate::Texts;
use crate::rules::{Fault, Level, MAX_BYTES, MAX_SIDE};

/// Why the game cannot start.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    /// 1 for no player, 2 for any other fault in the grid, 3 for a file that cannot be read.
    pub exit_code: u8,
}

/// The level in the file at `path`, or else the built-in one.
///
/// With a `setup`, the file is read through it, so that a recording holds the level.
pub fn open(
    path: Option<&Path>,
    setup: Option<&mut Setup>,
    texts: &Texts,
) -> Result<Level, Refusal> {
    let Some(path) = path else { return Ok(Level::built_in()) };
    let file = printable(path);
    let bytes = read(path, setup).map_err(|cause| Refusal {
        message: texts
            .fill("unreadable", [("file", (&file).into()), ("cause", cause.to_string().into())]),
        exit_code: 3,
    })?;
    Level::parse(&bytes).map_err(|fault| {
        let cause = describe(fault, texts);
        if fault == Fault::NoPlayer {
            return Refusal { message: cause, exit_code: 1 };
        }
        let cause = texts.fill("fault", [("file", file.into()), ("cause", cause.into())]);
        Refusal { message: format!("{cause}\n{}", texts.get("bad-grid")), exit_code: 2 }
    })
}

fn read(path: &Path, setup: Option<&mut Setup>) -> io::Result<Vec<u8>> {
    if let Some(setup) = setup {
        return setup.read_file(path).map_err(|error| match error {
            Error::Read { cause, .. } => cause,
            other => io::Error::other(other),
        });
    }
    // One byte past the limit is enough to refuse the file.
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

fn describe(fault: Fault, texts: &Texts) -> String {
    match fault {
        Fault::FileTooLarge => texts.fill("file-too-large", [("limit", MAX_BYTES.into())]),
        Fault::GridTooLarge { columns, rows } => texts.fill(
            "grid-too-large",
            [("columns", columns.into()), ("rows", rows.into()), ("limit", MAX_SIDE.into())],
        ),
        Fault::UnknownSymbol { line, column, symbol } => texts.fill(
            "unknown-symbol",
            [
                ("line", line.into()),
                ("column", column.into()),
                ("symbol", format!("{symbol:?}").into()),
            ],
        ),
        Fault::NoPlayer => texts.get("no-player"),
        Fault::SecondPlayer { line, column } => {
            texts.fill("second-player", [("line", line.into()), ("column", column.into())])
        }
        Fault::UnevenRow { line, width, expected } => texts.fill(
            "uneven-row",
            [("line", line.into()), ("width", width.into()), ("expected", expected.into())],
        ),
        Fault::NoBox => texts.get("no-box"),
        Fault::Unbalanced { boxes, targets } => {
            texts.fill("unbalanced", [("boxes", boxes.into()), ("targets", targets.into())])
        }
    }
}
