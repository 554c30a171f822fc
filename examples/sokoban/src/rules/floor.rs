//! A level's ground as a flat array, for searches.

use osdl::linear::IVec2;

use super::{Direction, Level, Tile};

/// The cells that the player could walk on if there were no boxes.
///
/// A cell is an index into the grid with a border of wall round it, so an open cell has all four
/// neighbours. A way is an index in [`Direction::ALL`], and `way ^ 1` is its opposite.
#[derive(Clone, Debug)]
pub(crate) struct Floor {
    stride: usize,
    offsets: [isize; 4],
    open: Vec<bool>,
    targets: Vec<bool>,
}

impl Floor {
    pub fn new(level: &Level) -> Self {
        let stride = level.size().x as usize + 2;
        let none = vec![false; stride * (level.size().y as usize + 2)];
        let offsets = Direction::ALL
            .map(|way| way.offset().y as isize * stride as isize + way.offset().x as isize);
        let mut floor = Self { stride, offsets, open: none.clone(), targets: none };
        let mut pending = vec![level.player()];
        while let Some(cell) = pending.pop() {
            let (at, tile) = (floor.at(cell), level.tile(cell));
            if tile != Tile::Wall && !floor.open[at] {
                floor.open[at] = true;
                floor.targets[at] = tile == Tile::Target;
                pending.extend(Direction::ALL.map(|way| cell + way.offset()));
            }
        }
        floor
    }

    /// One more than the largest index.
    pub fn len(&self) -> usize {
        self.open.len()
    }

    /// The index of a cell of the grid, or of its border.
    pub fn at(&self, cell: IVec2) -> usize {
        (cell.y + 1) as usize * self.stride + (cell.x + 1) as usize
    }

    pub fn cell(&self, at: usize) -> IVec2 {
        IVec2::new((at % self.stride) as i32 - 1, (at / self.stride) as i32 - 1)
    }

    /// The open cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&at| self.open[at])
    }

    #[inline]
    pub fn next(&self, at: usize, way: usize) -> usize {
        at.wrapping_add_signed(self.offsets[way])
    }

    #[inline]
    pub fn is_open(&self, at: usize) -> bool {
        self.open[at]
    }

    #[inline]
    pub fn is_target(&self, at: usize) -> bool {
        self.targets[at]
    }

    /// Makes a wall of a cell.
    pub fn close(&mut self, at: usize) {
        (self.open[at], self.targets[at]) = (false, false);
    }

    /// A shortest walk over open cells that are not `blocked`.
    pub fn walk(
        &self,
        from: usize,
        to: usize,
        blocked: impl Fn(usize) -> bool,
    ) -> Option<Vec<Direction>> {
        if !self.open[to] || blocked(to) {
            return None;
        }
        // Searching from the end gives each cell the way to go on.
        let (mut onward, mut queue, mut done) = (vec![None; self.len()], vec![to], 0);
        while from != to && onward[from].is_none() {
            let at = *queue.get(done)?;
            done += 1;
            for way in 0..4 {
                let next = self.next(at, way);
                if self.open[next] && onward[next].is_none() && !blocked(next) {
                    onward[next] = Some(way as u8 ^ 1);
                    queue.push(next);
                }
            }
        }
        let (mut at, mut walk) = (from, Vec::new());
        while at != to {
            let way = usize::from(onward[at]?);
            walk.push(Direction::ALL[way]);
            at = self.next(at, way);
        }
        Some(walk)
    }
}
