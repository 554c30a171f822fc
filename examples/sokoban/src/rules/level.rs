use osdl::linear::{IVec2, ivec2};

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
    pub(super) size: IVec2,
    /// Row after row.
    pub(super) tiles: Vec<Tile>,
    pub(super) player: IVec2,
    pub(super) boxes: Vec<IVec2>,
}

impl Level {
    /// The level that is played when no file is given.
    pub fn built_in() -> Self {
        Self::parse(include_bytes!("../../assets/levels/first.txt"))
            .expect("the built-in level is valid")
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    /// The tile at `cell`. All that lies off the grid is wall, so a level needs no border.
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.index(cell).map_or(Tile::Wall, |index| self.tiles[index])
    }

    /// Where the player starts.
    pub fn player(&self) -> IVec2 {
        self.player
    }

    /// Where the boxes start.
    pub fn boxes(&self) -> &[IVec2] {
        &self.boxes
    }

    /// The rank of `cell` in [`cells`](Self::cells), if it is on the grid.
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }
}
