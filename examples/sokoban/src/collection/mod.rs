//! Files of levels: XSB and `.sok` text, `.slc` XML, and the symbols `# S O o .`.
//!
//! ```
//! use osdl_sokoban::collection::{Collection, Fault};
//!
//! let file = "Easy\n5#|#@$.#|5#\n\nBroken\n6#|#@$$.#|6#\n";
//! let collection = Collection::parse(file.as_bytes()).unwrap();
//! let [easy, broken] = &collection.entries[..] else { panic!() };
//! assert_eq!((&*easy.title, easy.level.is_ok()), ("Easy", true));
//! assert_eq!((broken.line, &broken.level), (5, &Err(Fault::Unbalanced { boxes: 2, targets: 1 })));
//! ```

mod board;
mod built_in;
mod fault;
mod notes;
mod rows;
mod slc;
mod text;

pub use self::fault::Fault;
use crate::rules::{Direction, Level};

/// The size of the largest file, in bytes.
pub const MAX_BYTES: usize = 8 << 20;

/// The most lines in a file.
pub const MAX_LINES: usize = 1_000_000;

/// The most boards in a file.
pub const MAX_LEVELS: usize = 50_000;

/// The most cells and moves in a file, all together, once its run lengths are written out.
pub const MAX_SYMBOLS: usize = 32_000_000;

/// The levels of one file. No text in it has a control character, but for the new lines of notes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collection {
    /// Its name, or nothing.
    pub title: String,
    /// Who made it, or nothing.
    pub author: String,
    /// The rest of the text before the first level.
    pub notes: String,
    /// Every board with a player, in the file's order. Level `n` is `entries[n - 1]`.
    pub entries: Vec<Entry>,
    /// The boards that have a box but no player between walls. They get no number.
    pub strays: Vec<Entry>,
}

/// A board in a file, playable or not, with what the file says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its name, or nothing.
    pub title: String,
    /// Who made it, or else the collection, or nothing.
    pub author: String,
    /// Its comments.
    pub notes: String,
    /// The line of its first row, from 1.
    pub line: usize,
    /// The symbols that it is written in.
    pub notation: Notation,
    /// Its width, without the floor round it.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
    /// How many boxes it has.
    pub boxes: usize,
    /// The level, or why it cannot be played.
    pub level: Result<Level, Fault>,
    /// The saved solutions that do solve it, the one with the fewest moves first.
    pub solutions: Vec<Vec<Direction>>,
}

/// The symbols of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `# @ + $ * .`, where `.` is a target.
    Xsb,
    /// `# S O o .`, where `.` is a floor.
    Letters,
}

impl Collection {
    /// Reads the content of a file, or pasted text. A bad level does not stop the others.
    ///
    /// # Errors
    /// The file is past a limit, or has no level.
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let collection = Self::parse_all(bytes)?;
        if collection.entries.is_empty() {
            let cause = collection.strays.iter().find_map(|stray| stray.level.as_ref().err());
            return Err(cause.copied().unwrap_or(Fault::NoPlayer));
        }
        Ok(collection)
    }

    fn parse_all(bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > MAX_BYTES {
            return Err(Fault::FileTooLarge);
        }
        let encoding = slc::declared_encoding(bytes).unwrap_or(encoding_rs::UTF_8);
        let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().nth(MAX_LINES).is_some() {
            return Err(Fault::TooManyLines);
        }
        let mut room = Room { symbols: MAX_SYMBOLS, boards: MAX_LEVELS };
        let read = if slc::is_xml(&text) { slc::read } else { text::read };
        let mut collection = read(&text, &mut room)?;
        for entry in collection.entries.iter_mut().filter(|entry| entry.author.is_empty()) {
            entry.author.clone_from(&collection.author);
        }
        Ok(collection)
    }
}

impl Level {
    /// The first level of a file, as [`Collection::parse`] reads it.
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        Collection::parse(bytes)?.entries.swap_remove(0).level
    }
}

/// What a file may still hold.
struct Room {
    symbols: usize,
    boards: usize,
}

impl Room {
    fn take_symbols(&mut self, count: usize) -> Result<(), Fault> {
        self.symbols = self.symbols.checked_sub(count).ok_or(Fault::TooManySymbols)?;
        Ok(())
    }

    fn take_board(&mut self) -> Result<(), Fault> {
        self.boards = self.boards.checked_sub(1).ok_or(Fault::TooManyLevels)?;
        Ok(())
    }
}
