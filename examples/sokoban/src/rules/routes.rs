//! The moves behind a click and a drag.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use osdl::linear::IVec2;

use super::floor::Floor;
use super::sides::Sides;
use super::{Direction, Puzzle, Tile};

/// A box on a cell, which it reached by a push this way.
type Arrival = (usize, usize);

/// The rank of an arrival by cost, and the arrival before it.
type Link = (usize, Option<Arrival>);

/// Every way in which one box can be pushed about while the others stay.
struct Drags {
    /// The other boxes are walls in it.
    floor: Floor,
    /// By cell, then by way.
    reached: Vec<[Option<Link>; 4]>,
}

impl Puzzle {
    /// A shortest walk to `cell` that pushes nothing, if there is one.
    pub fn walk_to(&self, cell: IVec2) -> Option<Vec<Direction>> {
        if self.level().tile(cell) == Tile::Wall {
            return None;
        }
        let floor = Floor::new(self.level());
        let has_box = |at| self.box_at(floor.cell(at)).is_some();
        floor.walk(floor.at(self.player()), floor.at(cell), has_box)
    }

    /// The moves that take the box at `from` to `to` and move no other, with the fewest pushes and
    /// then few turns. `None` if there is no box there, or no way.
    ///
    /// ```
    /// # use osdl_sokoban::rules::{Direction::*, Level, Puzzle};
    /// let puzzle = Puzzle::new(Level::parse(b"S.O.o").unwrap());
    /// assert_eq!(puzzle.drag((2, 0).into(), (4, 0).into()), Some(vec![Right; 3]));
    /// assert_eq!(puzzle.drag((2, 0).into(), (1, 0).into()), None);
    /// ```
    pub fn drag(&self, from: IVec2, to: IVec2) -> Option<Vec<Direction>> {
        let Drags { floor, reached } = self.drags(from)?;
        if from == to || self.level().tile(to) == Tile::Wall {
            return (from == to).then(Vec::new);
        }
        let end = floor.at(to);
        let (_, way) = (0..4).filter_map(|way| Some((reached[end][way]?.0, way))).min()?;
        let chain: Vec<_> =
            std::iter::successors(Some((end, way)), |&(at, way)| reached[at][way]?.1).collect();
        let (mut player, mut moves) = (floor.at(self.player()), Vec::new());
        for &(at, way) in chain.iter().rev() {
            let before = floor.next(at, way ^ 1);
            moves.extend(floor.walk(player, floor.next(before, way ^ 1), |at| at == before)?);
            moves.push(Direction::ALL[way]);
            player = before;
        }
        Some(moves)
    }

    /// The other cells that the box at `from` can be [dragged](Self::drag) to, in reading order.
    pub fn drag_ends(&self, from: IVec2) -> Vec<IVec2> {
        let Some(Drags { floor, reached }) = self.drags(from) else { return Vec::new() };
        let ends = floor.cells().filter(|&at| reached[at].iter().any(Option::is_some));
        ends.map(|at| floor.cell(at)).filter(|&cell| cell != from).collect()
    }

    fn drags(&self, from: IVec2) -> Option<Drags> {
        self.box_at(from)?;
        let mut floor = Floor::new(self.level());
        for &cell in self.boxes().iter().filter(|&&cell| cell != from) {
            floor.close(floor.at(cell));
        }
        let (start, player) = (floor.at(from), floor.at(self.player()));
        let mut queue = BinaryHeap::new();
        for way in 0..4 {
            if let Some(walk) = floor.walk(player, floor.next(start, way ^ 1), |at| at == start) {
                queue.push(Reverse((1, walk.len(), (floor.next(start, way), way), None)));
            }
        }
        let (sides, mut reached) = (Sides::new(&floor), vec![[None; 4]; floor.len()]);
        let mut ranks = 0..;
        while let Some(Reverse((pushes, steps, (at, way), before))) = queue.pop() {
            if !floor.is_open(at) || reached[at][way].is_some() {
                continue;
            }
            reached[at][way] = Some((ranks.next()?, before));
            for turn in (0..4).filter(|&turn| sides.joined(at, way ^ 1, turn ^ 1)) {
                // The steps round the box, where nothing is in the way.
                let steps = steps + [0, 4, 2, 2][turn ^ way];
                let arrival = (floor.next(at, turn), turn);
                queue.push(Reverse((pushes + 1, steps, arrival, Some((at, way)))));
            }
        }
        Some(Drags { floor, reached })
    }
}
