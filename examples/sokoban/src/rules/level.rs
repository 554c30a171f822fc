use osdl::linear::{Grid, IVec2};

/// The most columns, and the most rows, that a level may have.
pub const MAX_SIDE: usize = 100;

/// What a cell is made of, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Nothing can enter.
    Wall,
    /// Plain ground.
    Floor,
    /// Ground on which a box must end.
    Target,
}

/// A starting position with one player, at least one box, and as many targets as boxes.
///
/// A cell is a column and a row, counted from 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) tiles: Grid<Tile>,
    pub(super) player: IVec2,
    pub(super) boxes: Vec<IVec2>,
}

impl Level {
    /// The caller has checked the counts and the size. The boxes are in reading order.
    pub(crate) fn new(tiles: Grid<Tile>, player: IVec2, boxes: Vec<IVec2>) -> Self {
        Self { tiles, player, boxes }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.tiles.size().as_ivec2()
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        self.tiles.iter().map(|(cell, _)| cell)
    }

    /// The tile at `cell`. All that lies off the grid is wall, so a level needs no border.
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Wall)
    }

    /// Where the player starts.
    pub fn player(&self) -> IVec2 {
        self.player
    }

    /// Where the boxes start.
    pub fn boxes(&self) -> &[IVec2] {
        &self.boxes
    }

    /// A grid of the level's size, holding what `value` gives for each tile.
    pub(crate) fn grid<T>(&self, mut value: impl FnMut(Tile) -> T) -> Grid<T> {
        self.tiles.map(|&tile| value(tile)).expect("a level is far smaller than the largest grid")
    }
}
