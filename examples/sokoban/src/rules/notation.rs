//! Levels as text, in the symbols `# S O o .`.

use std::fmt::{self, Write};

use osdl::linear::{Grid, IVec2};

use super::{Level, Puzzle, Tile};

/// The most columns, and the most rows, that a level may have.
pub const MAX_SIDE: usize = 100;

/// The size of the largest level file, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// Why a text is not a level. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named after the words of their variant's comment")]
pub enum Fault {
    /// The text is longer than [`MAX_BYTES`].
    FileTooLarge,
    /// The grid has more columns or rows than [`MAX_SIDE`].
    GridTooLarge { columns: usize, rows: usize },
    /// A row holds a symbol that is not one of `# S O o .`.
    UnknownSymbol { line: usize, column: usize, symbol: char },
    /// There is no `S`.
    NoPlayer,
    /// There is a second `S`.
    SecondPlayer { line: usize, column: usize },
    /// A row's width is not that of the first row.
    UnevenRow { line: usize, width: usize, expected: usize },
    /// There is no `O`.
    NoBox,
    /// There are not as many boxes as targets.
    Unbalanced { boxes: usize, targets: usize },
}

/// A line of the grid, without the spaces round it.
struct Row<'a> {
    line: usize,
    indent: usize,
    symbols: &'a str,
}

impl Row<'_> {
    fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// Each symbol with its column in the file.
    fn columns(&self) -> impl Iterator<Item = (usize, char)> {
        (self.indent + 1..).zip(self.symbols.chars())
    }
}

impl Level {
    /// Reads the content of a level file. Blank lines, spaces round the rows, and text above or
    /// below the grid are skipped.
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > MAX_BYTES {
            return Err(Fault::FileTooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        let rows = grid_rows(&text);
        check_symbols(&rows)?;
        check_one_player(&rows)?;
        check_size(&rows)?;
        let level = build(&rows);
        let targets = level.tiles.values().iter().filter(|&&tile| tile == Tile::Target).count();
        match level.boxes.len() {
            0 => Err(Fault::NoBox),
            boxes if boxes != targets => Err(Fault::Unbalanced { boxes, targets }),
            _ => Ok(level),
        }
    }
}

/// The lines that are not blank, from the first that looks like a row to the last.
fn grid_rows(text: &str) -> Vec<Row<'_>> {
    let mut rows: Vec<_> = (1..)
        .zip(text.split(['\n', '\r']))
        .map(|(line, text)| Row {
            line,
            indent: text.chars().take_while(|c| c.is_whitespace()).count(),
            symbols: text.trim(),
        })
        .filter(|row| !row.symbols.is_empty())
        .collect();
    let width = rows.iter().find(|row| looks_like_a_row(row.symbols)).map(Row::width);
    // A wall, and as long as the rows: a row with a note after it, or with many slips.
    let fits =
        |word: &str| word.starts_with('#') && word.len() > 1 && Some(word.chars().count()) == width;
    let is_row = |row: &Row| {
        looks_like_a_row(row.symbols) || row.symbols.split_whitespace().next().is_some_and(fits)
    };
    rows.truncate(rows.iter().rposition(is_row).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_row).unwrap_or(0));
    rows
}

/// A line that is mostly walls and floor is a row even with a wrong symbol in it: taking it for a
/// title would drop it without a word.
fn looks_like_a_row(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    let ground = marks().filter(|c| matches!(c, '#' | '.')).count();
    let symbols = marks().filter(|&c| is_symbol(c)).count();
    symbols == marks().count() || (ground >= 2 && symbols * 3 >= marks().count() * 2)
}

/// `s` can only mean the player, whereas the case of `O` and `o` matters.
fn is_symbol(symbol: char) -> bool {
    matches!(symbol, '#' | '.' | 'O' | 'o') || is_player(symbol)
}

fn is_player(symbol: char) -> bool {
    symbol.eq_ignore_ascii_case(&'S')
}

fn check_symbols(rows: &[Row]) -> Result<(), Fault> {
    for row in rows {
        if let Some((column, symbol)) = row.columns().find(|&(_, symbol)| !is_symbol(symbol)) {
            return Err(Fault::UnknownSymbol { line: row.line, column, symbol });
        }
    }
    Ok(())
}

fn check_one_player(rows: &[Row]) -> Result<(), Fault> {
    let mut players = rows.iter().flat_map(|row| {
        row.columns().filter(|&(_, symbol)| is_player(symbol)).map(|(column, _)| (row.line, column))
    });
    players.next().ok_or(Fault::NoPlayer)?;
    players.next().map_or(Ok(()), |(line, column)| Err(Fault::SecondPlayer { line, column }))
}

/// The grid must be a rectangle within the limits.
fn check_size(rows: &[Row]) -> Result<(), Fault> {
    let expected = rows.first().map_or(0, Row::width);
    if let Some(row) = rows.iter().find(|row| row.width() != expected) {
        return Err(Fault::UnevenRow { line: row.line, width: row.width(), expected });
    }
    if expected > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(Fault::GridTooLarge { columns: expected, rows: rows.len() });
    }
    Ok(())
}

fn build(rows: &[Row]) -> Level {
    let symbols = || rows.iter().map(|row| row.symbols.chars());
    let tile = |symbol| match symbol {
        '#' => Tile::Wall,
        'o' => Tile::Target,
        _ => Tile::Floor,
    };
    let tiles = Grid::from_rows(symbols().map(|row| row.map(tile))).expect("the size was checked");
    let (mut player, mut boxes) = (IVec2::ZERO, Vec::new());
    for ((cell, _), symbol) in tiles.iter().zip(symbols().flatten()) {
        if symbol == 'O' {
            boxes.push(cell);
        } else if is_player(symbol) {
            player = cell;
        }
    }
    Level { tiles, player, boxes }
}

/// The grid, each row ending with a new line. A box or the player hides the target under it.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = self.level();
        for cell in level.cells() {
            f.write_char(match level.tile(cell) {
                _ if cell == self.player() => 'S',
                _ if self.box_at(cell).is_some() => 'O',
                Tile::Wall => '#',
                Tile::Target => 'o',
                Tile::Floor => '.',
            })?;
            if cell.x == level.size().x - 1 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
