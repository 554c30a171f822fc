//! Jump point search, for maps where every step of one length costs the same.
//!
//! Among equal paths it follows only those that go diagonally first. These turn at the corners of
//! obstacles alone, so only such cells are queued, and a scan of bits finds them 64 cells at a time.

use osdl_linear::{Direction, IVec2, IVec3};

use super::estimate::Estimate;
use super::frontier::Frontier;
use super::graph::Graph;
use super::{DIAGONAL, STRAIGHT, ways};

#[derive(Clone, Debug)]
pub(super) struct Jumps {
    /// The cells where a straight run stops, at a corner or before a wall: one set for each
    /// cardinal direction, with the cells in the order that such a run meets them.
    stops: [Vec<u64>; 4],
    /// The diagonals that each cell can take, and the straight runs from it that stop at a corner.
    leads: Vec<u8>,
    /// Whether a cell lacks a step to an open neighbour, which jumps would miss.
    is_fenced: Vec<bool>,
    fenced: usize,
    size: IVec2,
}

const OFFSETS: [IVec2; 8] = {
    let (mut offsets, mut way) = ([IVec2::ZERO; 8], 0);
    while way < 8 {
        offsets[way] = Direction::ALL[way].offset();
        way += 1;
    }
    offsets
};

/// The turns worth taking after a straight step toward `way`, at a cell with these diagonal `exits`:
/// to each side where the diagonal behind is closed, and between there and ahead.
#[inline(always)]
fn turns(exits: u8, way: usize) -> u8 {
    // Turned so that bit 0 is ahead.
    let closed = !exits.rotate_right(way as u32);
    let (right, left) = (closed >> 3 & 1, closed >> 5 & 1);
    ((right * 0b0000_0110) | (left * 0b1100_0000)).rotate_left(way as u32)
}

fn is_corner(exits: u8, way: usize) -> bool {
    exits & turns(exits, way) != 0
}

impl Jumps {
    /// `None` for a mover or a map that could never use it.
    pub fn new(graph: &Graph) -> Option<Self> {
        let (extent, len) = (graph.extent, graph.extent.len());
        (graph.lengths == [STRAIGHT, DIAGONAL] && extent.size.z == 1).then(|| {
            let mut jumps = Self {
                stops: std::array::from_fn(|_| vec![0; len.div_ceil(64)]),
                leads: vec![0; len],
                is_fenced: vec![false; len],
                fenced: 0,
                size: extent.size.truncate().as_ivec2(),
            };
            extent.cells().for_each(|(at, cell)| jumps.follow(graph, at, cell));
            jumps
        })
    }

    /// Catches up with a change to `cell` or to one of its eight neighbours.
    pub fn follow(&mut self, graph: &Graph, at: IVec3, cell: usize) {
        let exits = graph.exits[cell];
        let is_fenced = exits & 0x55 != graph.open_sides(at, cell);
        let was_fenced = std::mem::replace(&mut self.is_fenced[cell], is_fenced);
        self.fenced = self.fenced + usize::from(is_fenced) - usize::from(was_fenced);
        self.leads[cell] = self.leads[cell] & 0x55 | exits & 0xAA;
        for way in [0, 2, 4, 6] {
            let rank = self.rank(at.truncate(), way);
            let (word, is_stop) = (
                &mut self.stops[way / 2][rank / 64],
                exits & 1 << way == 0 || is_corner(exits, way),
            );
            *word = *word & !(1 << (rank % 64)) | u64::from(is_stop) << (rank % 64);
            self.mend_run(graph, cell, way);
        }
    }

    /// Sets whether `cell` leads to a corner toward `way`, then the same for the cells behind it.
    fn mend_run(&mut self, graph: &Graph, mut cell: usize, way: usize) {
        let bit = 1 << way;
        loop {
            let next = graph.extent.step(cell, way);
            let leads = graph.exits[cell] & bit != 0
                && (is_corner(graph.exits[next], way) || self.leads[next] & bit != 0);
            let has_changed = leads != (self.leads[cell] & bit != 0);
            self.leads[cell] ^= u8::from(has_changed) << way;
            if !has_changed || graph.either_way(cell) & 1 << (way ^ 4) == 0 {
                return;
            }
            cell = graph.extent.step(cell, way ^ 4);
        }
    }

    pub fn suit(&self, graph: &Graph) -> bool {
        self.fenced == 0 && graph.has_one_cost() && graph.links.is_empty()
    }

    /// Searches until the cheapest way to `goal` is known. Each cell that is reached lies a
    /// diagonal run, then a straight one, from its parent.
    pub fn search(
        &self,
        graph: &Graph,
        estimate: &Estimate,
        frontier: &mut Frontier,
        [start, goal]: [usize; 2],
    ) {
        let clear = [0, 2, 4, 6].map(|way| {
            let step = |&cell: &usize| {
                (graph.exits[cell] & 1 << way != 0).then(|| graph.extent.step(cell, way))
            };
            std::iter::successors(Some(goal), step).count() as i32 - 1
        });
        let goal = Goal { cell: goal, at: graph.extent.place(goal), clear };
        let lengths = graph.lengths.map(|length| u64::from(length) * graph.cheapest());
        let mut search = Search { jumps: self, graph, estimate, frontier, lengths };
        search.frontier.improve(start, 0, start, self.leads[start]);
        search.frontier.push(0, start);
        while let Some((cell, cost)) = search.frontier.pop(search.frontier.cost(goal.cell)) {
            let width = self.size.x as u32;
            let at = IVec2::new((cell as u32 % width) as i32, (cell as u32 / width) as i32);
            search.try_goal(cell, at, cost, &goal);
            search.expand(cell, at, cost);
        }
    }

    /// Where `at` is in the `stops` of `way`.
    #[inline(always)]
    fn rank(&self, at: IVec2, way: usize) -> usize {
        let rank = if way & 2 == 0 { at.y * self.size.x + at.x } else { at.x * self.size.y + at.y };
        (if way < 4 { rank } else { self.size.x * self.size.y - 1 - rank }) as usize
    }
}

struct Goal {
    cell: usize,
    at: IVec2,
    /// How many steps can be taken from it in each cardinal direction.
    clear: [i32; 4],
}

struct Search<'a> {
    jumps: &'a Jumps,
    graph: &'a Graph,
    estimate: &'a Estimate<'a>,
    frontier: &'a mut Frontier,
    /// What a straight step costs, and a diagonal one.
    lengths: [u64; 2],
}

impl Search<'_> {
    /// Reaches the goal if one diagonal run and one straight run lead there.
    #[inline(always)]
    fn try_goal(&mut self, cell: usize, at: IVec2, cost: u64, goal: &Goal) {
        let gap = goal.at - at;
        let (size, is_back) = (gap.abs(), gap.cmplt(IVec2::ZERO));
        let side = if size.x > size.y {
            usize::from(!is_back.x) * 2
        } else {
            usize::from(!is_back.y) * 2 + 1
        };
        let (diagonal, straight) = (size.min_element(), (size.x - size.y).abs());
        if straight > goal.clear[side] {
            return;
        }
        let way = [1, 3, 7, 5][is_back.bitmask() as usize];
        let step = |cell: usize, _| {
            (self.jumps.leads[cell] & 1 << way != 0).then(|| self.graph.extent.step(cell, way))
        };
        if (0..diagonal).try_fold(cell, step).is_some() {
            let rest = straight as u64 * self.lengths[0] + diagonal as u64 * self.lengths[1];
            self.frontier.improve(goal.cell, cost + rest, cell, 0);
        }
    }

    /// It holds a copy of the code for each direction, in which the offsets are constants.
    #[inline(always)]
    fn expand(&mut self, cell: usize, at: IVec2, cost: u64) {
        for way in ways(self.frontier.onward(cell)) {
            match way {
                0 => self.straight(cell, at, cost, 0),
                1 => self.diagonal(cell, at, cost, 1),
                2 => self.straight(cell, at, cost, 2),
                3 => self.diagonal(cell, at, cost, 3),
                4 => self.straight(cell, at, cost, 4),
                5 => self.diagonal(cell, at, cost, 5),
                6 => self.straight(cell, at, cost, 6),
                _ => self.diagonal(cell, at, cost, 7),
            }
        }
    }

    /// Queues the corner that `at` leads to.
    #[inline(always)]
    fn straight(&mut self, parent: usize, at: IVec2, cost: u64, way: usize) {
        let (stops, from) = (&self.jumps.stops[way / 2], self.jumps.rank(at, way));
        let mut word = (from + 1) / 64;
        let mut ahead = stops[word] & u64::MAX << ((from + 1) % 64);
        while ahead == 0 {
            word += 1;
            ahead = stops[word];
        }
        let run = word * 64 + ahead.trailing_zeros() as usize - from;
        let (at, cost) = (at + OFFSETS[way] * run as i32, cost + run as u64 * self.lengths[0]);
        let cell = (at.y * self.jumps.size.x + at.x) as usize;
        let onward = self.jumps.leads[cell] & (1 << way | turns(self.jumps.leads[cell], way));
        if self.frontier.improve(cell, cost, parent, onward) {
            self.frontier.push(cost + self.estimate.of(cell, at), cell);
        }
    }

    /// Runs diagonally from `parent`, with up to two straight runs from each cell on the way.
    #[inline(always)]
    fn diagonal(&mut self, parent: usize, mut at: IVec2, mut cost: u64, way: usize) {
        let mut cell = parent;
        loop {
            cell = self.graph.extent.step(cell, way);
            at += OFFSETS[way];
            cost += self.lengths[1];
            let leads = self.jumps.leads[cell];
            if leads & 0b111_u8.rotate_left(way as u32 - 1) == 1 << way {
                continue;
            }
            if leads & 1 << (way - 1) != 0 {
                self.straight(parent, at, cost, way - 1);
            }
            if leads & 1 << ((way + 1) % 8) != 0 {
                self.straight(parent, at, cost, (way + 1) % 8);
            }
            if leads & 1 << way == 0 {
                return;
            }
        }
    }
}
