//! From the rows of a board to a level.

use osdl::linear::{Grid, IVec2, UVec2};

use super::rows::{self, Row};
use super::{Entry, Fault, Notation, Room};
use crate::rules::runs::{self, BadRun};
use crate::rules::{Direction, Level, MAX_SIDE, Tile};

/// Past this many squares on one line, a board is not even measured.
const MAX_LINE: usize = 4 * MAX_SIDE * MAX_SIDE;

/// The rows of one board.
#[derive(Debug)]
pub struct Board<'a> {
    pub notation: Notation,
    pub rows: Vec<Row<'a>>,
}

/// A row in the symbols `# @ + $ * .` and space.
struct Squares {
    line: usize,
    /// The column in the file of the first square, less one.
    offset: usize,
    squares: Vec<u8>,
}

impl Board<'_> {
    /// How many players are written. In XSB, only a row between walls can hold one.
    pub fn players(&self) -> usize {
        let count = |row: &Row| match self.notation {
            Notation::Xsb if row.is_walled() => row.text.matches(['@', '+', 'p', 'P']).count(),
            Notation::Xsb => 0,
            Notation::Letters => row.text.matches(['S', 's']).count(),
        };
        self.rows.iter().map(count).sum()
    }

    /// The board with nothing said of it yet. An error is about the whole file.
    pub fn entry(&self, room: &mut Room) -> Result<Entry, Fault> {
        room.take_board()?;
        let (mut grid, mut fault) = (Vec::new(), None);
        for &row in &self.rows {
            let (first, slip) = (grid.len(), self.unknown_symbol(row));
            let read = match self.notation {
                Notation::Xsb => read_xsb(row, &mut grid),
                Notation::Letters => {
                    grid.push(read_letters(row));
                    Ok(())
                }
            };
            fault = fault.or(slip).or(read.err());
            // A row takes room even if it is empty.
            room.take_symbols(grid[first..].iter().map(|row| row.squares.len().max(8)).sum())?;
        }
        if self.notation == Notation::Xsb {
            crop(&mut grid);
        }
        let columns = grid.iter().map(|row| row.squares.len()).max().unwrap_or(0);
        let level = fault.map_or_else(|| self.level(&grid, columns), Err);
        if level.is_ok() {
            let written: usize = grid.iter().map(|row| row.squares.len()).sum();
            room.take_symbols(columns * grid.len() - written)?;
        }
        Ok(Entry {
            title: String::new(),
            author: String::new(),
            notes: String::new(),
            line: self.rows.first().map_or(0, |row| row.line),
            notation: self.notation,
            columns,
            rows: grid.len(),
            boxes: find(&grid, b"$*").count(),
            level,
            solutions: Vec::new(),
        })
    }

    pub fn unknown_symbol(&self, row: Row) -> Option<Fault> {
        let is_known = match self.notation {
            Notation::Xsb => rows::is_xsb,
            Notation::Letters => rows::is_letter,
        };
        let (column, symbol) = row.trimmed().columns().find(|&(_, symbol)| !is_known(symbol))?;
        Some(Fault::UnknownSymbol { line: row.line, column, symbol })
    }

    fn level(&self, grid: &[Squares], columns: usize) -> Result<Level, Fault> {
        let mut players = find(grid, b"@+");
        let player = players.next().ok_or(Fault::NoPlayer)?;
        if let Some(cell) = players.next() {
            let row = &grid[cell.y as usize];
            return Err(Fault::SecondPlayer {
                line: row.line,
                column: row.offset + cell.x as usize + 1,
            });
        }
        let expected = grid[0].squares.len();
        if self.notation == Notation::Letters
            && let Some(row) = grid.iter().find(|row| row.squares.len() != expected)
        {
            return Err(Fault::UnevenRow { line: row.line, width: row.squares.len(), expected });
        }
        if columns > MAX_SIDE || grid.len() > MAX_SIDE {
            return Err(Fault::GridTooLarge { columns, rows: grid.len() });
        }
        if self.notation == Notation::Xsb
            && let Some(line) = gap(grid, player)
        {
            return Err(Fault::Open { line });
        }
        let (boxes, targets): (Vec<_>, _) =
            (find(grid, b"$*").collect(), find(grid, b".*+").count());
        if boxes.is_empty() {
            return Err(Fault::NoBox);
        } else if boxes.len() != targets {
            return Err(Fault::Unbalanced { boxes: boxes.len(), targets });
        }
        let tile = |cell: IVec2| match grid[cell.y as usize].squares.get(cell.x as usize) {
            Some(b'#') => Tile::Wall,
            Some(b'.' | b'*' | b'+') => Tile::Target,
            _ => Tile::Floor,
        };
        let tiles = Grid::from_fn(UVec2::new(columns as u32, grid.len() as u32), tile);
        Ok(Level::new(tiles.expect("the size was checked"), player, boxes))
    }
}

fn read_letters(row: Row) -> Squares {
    let Row { line, offset, text } = row.trimmed();
    let square = |symbol| match symbol {
        '#' => b'#',
        'S' | 's' => b'@',
        'O' => b'$',
        'o' => b'.',
        _ => b' ',
    };
    Squares { line, offset, squares: text.chars().map(square).collect() }
}

fn read_xsb(Row { line, offset, text }: Row, grid: &mut Vec<Squares>) -> Result<(), Fault> {
    let mut written = Vec::new();
    for symbol in text.trim_end().chars() {
        match symbol {
            '\t' => written.resize((written.len() / 8 + 1) * 8, b' '),
            'p' => written.push(b'@'),
            'P' => written.push(b'+'),
            'b' => written.push(b'$'),
            'B' => written.push(b'*'),
            _ if rows::is_floor(symbol) || !rows::is_xsb(symbol) => written.push(b' '),
            _ => written.push(symbol as u8),
        }
    }
    let squares = runs::expand(&written, MAX_LINE).map_err(|bad| match bad {
        BadRun::Malformed => Fault::BadRun { line },
        BadRun::TooLong => Fault::RowTooLong { line },
    })?;
    for squares in squares.strip_suffix(b"|").unwrap_or(&squares).split(|&square| square == b'|') {
        grid.push(Squares { line, offset, squares: squares.to_vec() });
    }
    Ok(())
}

/// Takes off the floor round the board.
fn crop(grid: &mut Vec<Squares>) {
    let indent = |row: &Squares| row.squares.iter().position(|&square| square != b' ');
    grid.truncate(grid.iter().rposition(|row| indent(row).is_some()).map_or(0, |last| last + 1));
    grid.drain(..grid.iter().position(|row| indent(row).is_some()).unwrap_or(0));
    let margin = grid.iter().filter_map(indent).min().unwrap_or(0);
    for row in grid {
        row.squares.truncate(row.squares.trim_ascii_end().len());
        row.squares.drain(..margin.min(row.squares.len()));
        row.offset += margin;
    }
}

/// The cells that hold one of `symbols`, in reading order.
fn find(grid: &[Squares], symbols: &'static [u8]) -> impl Iterator<Item = IVec2> {
    (0..).zip(grid).flat_map(move |(y, row)| {
        let found = (0..).zip(&row.squares).filter(move |(_, square)| symbols.contains(square));
        found.map(move |(x, _)| IVec2::new(x, y))
    })
}

/// The line at which the player could walk out. A box on a target may stand for a wall at the
/// border, and a board of one row needs no wall above or below.
fn gap(grid: &[Squares], player: IVec2) -> Option<usize> {
    let indents: Vec<_> =
        grid.iter().map(|row| row.squares.len() - row.squares.trim_ascii_start().len()).collect();
    let square = |cell: IVec2| match grid.get(cell.y as usize) {
        Some(row) if cell.x >= indents[cell.y as usize] as i32 => {
            row.squares.get(cell.x as usize).copied()
        }
        None if grid.len() == 1 => Some(b'#'),
        _ => None,
    };
    let mut seen: Vec<_> = grid.iter().map(|row| vec![false; row.squares.len()]).collect();
    let mut pending = vec![player];
    while let Some(cell) = pending.pop() {
        let around = Direction::ALL.map(|way| cell + way.offset());
        if std::mem::replace(&mut seen[cell.y as usize][cell.x as usize], true) {
            continue;
        } else if around.iter().all(|&next| square(next).is_some()) {
            pending.extend(around.iter().filter(|&&next| square(next) != Some(b'#')));
        } else if square(cell) != Some(b'*') {
            return Some(grid[cell.y as usize].line);
        }
    }
    None
}
