/// Why a file or a board cannot be played. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named after the words of their variant's comment")]
pub enum Fault {
    /// The file is longer than [`MAX_BYTES`](super::MAX_BYTES).
    FileTooLarge,
    /// The file has more lines than [`MAX_LINES`](super::MAX_LINES).
    TooManyLines,
    /// The file has more boards than [`MAX_LEVELS`](super::MAX_LEVELS).
    TooManyLevels,
    /// The file has more cells and moves than [`MAX_SYMBOLS`](super::MAX_SYMBOLS).
    TooManySymbols,
    /// The XML is damaged or cut short at this line.
    DamagedXml { line: usize },
    /// The grid has more columns or rows than [`MAX_SIDE`](crate::rules::MAX_SIDE).
    GridTooLarge { columns: usize, rows: usize },
    /// A line is far too long for any grid, once its run lengths are written out.
    RowTooLong { line: usize },
    /// A count is 0 or counts nothing, or a bracket has no partner.
    BadRun { line: usize },
    /// A row holds a symbol that is not in its notation.
    UnknownSymbol { line: usize, column: usize, symbol: char },
    /// There is no player.
    NoPlayer,
    /// There is a second player.
    SecondPlayer { line: usize, column: usize },
    /// In the symbols `# S O o .`, a row's width is not that of the first row.
    UnevenRow { line: usize, width: usize, expected: usize },
    /// In XSB, the walls have a gap at this line.
    Open { line: usize },
    /// There is no box.
    NoBox,
    /// There are not as many boxes as targets.
    Unbalanced { boxes: usize, targets: usize },
}

impl Fault {
    /// The line that the fault is on, if it is not that of a whole board or file.
    pub fn line(self) -> Option<usize> {
        match self {
            Self::DamagedXml { line }
            | Self::RowTooLong { line }
            | Self::BadRun { line }
            | Self::UnknownSymbol { line, .. }
            | Self::SecondPlayer { line, .. }
            | Self::UnevenRow { line, .. }
            | Self::Open { line } => Some(line),
            _ => None,
        }
    }
}
