//! Opening a level file, and telling the player why it is refused.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use osdl::{Error, Setup, Texts};

use crate::Language;
use crate::collection::{
    Collection, Entry, Fault, MAX_BYTES, MAX_LEVELS, MAX_LINES, MAX_SYMBOLS, Notation,
};
use crate::rules::{Level, MAX_SIDE};

/// Why the game cannot start.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    /// 1 for no player, 2 for any other fault in the grid, 3 for a file that cannot be read.
    pub exit_code: u8,
}

/// The levels in the file at `path`, or else the built-in ones.
///
/// With a `setup`, the file is read through it, so that a recording holds the levels.
pub fn open(
    path: Option<&Path>,
    setup: Option<&mut Setup>,
    texts: &Texts,
) -> Result<Collection, Refusal> {
    let Some(file) = path else {
        return Ok(Collection::built_in(Language::nearest(texts.language())));
    };
    let bytes = read(file, setup).map_err(|cause| Refusal {
        message: texts.fill(
            "unreadable",
            [("file", printable(path).into()), ("cause", cause.to_string().into())],
        ),
        exit_code: 3,
    })?;
    Collection::parse(&bytes)
        .map_err(|fault| bad_grid(path, fault, describe(fault, Notation::Xsb, texts), texts))
}

/// The entry with this number, from 1, in the collection that was opened from `path`.
pub fn entry<'a>(
    collection: &'a Collection,
    number: usize,
    path: Option<&Path>,
    texts: &Texts,
) -> Result<&'a Entry, Refusal> {
    collection.entries.get(number.wrapping_sub(1)).ok_or_else(|| {
        let values =
            [("number", number.to_string().into()), ("count", collection.entries.len().into())];
        Refusal { message: in_file(path, texts.fill("no-such-level", values), texts), exit_code: 2 }
    })
}

/// The level with this number, from 1, in the collection that was opened from `path`.
pub fn level(
    collection: &Collection,
    number: usize,
    path: Option<&Path>,
    texts: &Texts,
) -> Result<Level, Refusal> {
    let entry = entry(collection, number, path, texts)?;
    entry.level.clone().map_err(|fault| {
        let cause = match collection.entries.len() {
            1 => describe(fault, entry.notation, texts),
            _ => texts.fill(
                "in-level",
                [("number", number.into()), ("cause", locate(entry, fault, texts).into())],
            ),
        };
        bad_grid(path, fault, cause, texts)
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

fn bad_grid(path: Option<&Path>, fault: Fault, cause: String, texts: &Texts) -> Refusal {
    if fault == Fault::NoPlayer {
        return Refusal { message: cause, exit_code: 1 };
    }
    Refusal {
        message: format!("{}\n{}", in_file(path, cause, texts), texts.get("bad-grid")),
        exit_code: 2,
    }
}

/// A message with the file's name before it.
pub(crate) fn in_file(path: Option<&Path>, cause: String, texts: &Texts) -> String {
    texts.fill("fault", [("file", printable(path).into()), ("cause", cause.into())])
}

pub(crate) fn printable(path: Option<&Path>) -> String {
    path.map_or("sokoban".into(), |path| {
        path.to_string_lossy().replace(char::is_control, "\u{fffd}")
    })
}

/// The fault of an entry in words, always with a line.
pub fn locate(entry: &Entry, fault: Fault, texts: &Texts) -> String {
    let cause = describe(fault, entry.notation, texts);
    match fault.line() {
        Some(_) => cause,
        None => texts.fill("at-line", [("line", entry.line.into()), ("cause", cause.into())]),
    }
}

/// A fault in words, which name the symbols of `notation`.
pub fn describe(fault: Fault, notation: Notation, texts: &Texts) -> String {
    let [symbols, a_box, a_target] = match notation {
        Notation::Xsb => ["# @ + $ * . - _", "$", "."],
        Notation::Letters => ["# S O o .", "O", "o"],
    };
    let at =
        |name, line: usize| texts.fill(name, [("line", line.into()), ("limit", MAX_SIDE.into())]);
    match fault {
        Fault::FileTooLarge => texts.fill("file-too-large", [("limit", MAX_BYTES.into())]),
        Fault::TooManyLines => texts.fill("too-many-lines", [("limit", MAX_LINES.into())]),
        Fault::TooManyLevels => texts.fill("too-many-levels", [("limit", MAX_LEVELS.into())]),
        Fault::TooManySymbols => texts.fill("too-many-symbols", [("limit", MAX_SYMBOLS.into())]),
        Fault::DamagedXml { line } => at("damaged-xml", line),
        Fault::RowTooLong { line } => at("row-too-long", line),
        Fault::BadRun { line } => at("bad-run", line),
        Fault::Open { line } => at("open-wall", line),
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
                ("symbols", symbols.into()),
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
        Fault::NoBox => texts.fill("no-box", [("box", a_box.into())]),
        Fault::Unbalanced { boxes, targets } => texts.fill(
            "unbalanced",
            [
                ("boxes", boxes.into()),
                ("targets", targets.into()),
                ("box", a_box.into()),
                ("target", a_target.into()),
            ],
        ),
    }
}
