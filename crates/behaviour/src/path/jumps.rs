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
    /// For each cardinal direction, with the cells in the order that a run that way meets them:
    /// those where a run must stop, and among them those where it has a corner to go round.
    stops: [Vec<[u64; 2]>; 4],
    /// Whether a cell lacks a step to an open neighbour, which jumps would miss.
    is_fenced: Vec<bool>,
    fenced: usize,
    size: IVec2,
}

/// The directions to go on in, by the direction of a straight step and the exits where it ends.
static ONWARD: [[u8; 256]; 4] = {
    let (mut table, mut index) = ([[0; 256]; 4], 0);
    while index < 4 * 256 {
        let (way, exits) = (index as u32 / 256 * 2, index as u8);
        // Turned so that bit 0 is ahead. A side is a corner if the diagonal behind it is closed.
        let seen = exits.rotate_right(way);
        let right = if seen & 0b0000_1100 == 0b0000_0100 { 0b0000_0110 } else { 0 };
        let left = if seen & 0b0110_0000 == 0b0100_0000 { 0b1100_0000 } else { 0 };
        table[index / 256][index % 256] = (seen & (1 | right | left)).rotate_left(way);
        index += 1;
    }
    table
};

impl Jumps {
    /// `None` for a mover or a map that could never use it.
    pub fn new(graph: &Graph) -> Option<Self> {
        let len = graph.extent.len();
        (graph.lengths == [STRAIGHT, DIAGONAL] && graph.extent.size.z == 1).then(|| {
            let mut jumps = Self {
                stops: std::array::from_fn(|_| vec![[0; 2]; len.div_ceil(64)]),
                is_fenced: vec![false; len],
                fenced: 0,
                size: graph.extent.size.truncate().as_ivec2(),
            };
            graph.extent.cells().for_each(|(at, cell)| jumps.follow(graph, at, cell));
            jumps
        })
    }

    /// Catches up with a change to the steps of `cell`.
    pub fn follow(&mut self, graph: &Graph, at: IVec3, cell: usize) {
        let exits = graph.exits[cell];
        let is_fenced = exits & 0x55 != graph.open_sides(at, cell);
        let was_fenced = std::mem::replace(&mut self.is_fenced[cell], is_fenced);
        self.fenced = self.fenced + usize::from(is_fenced) - usize::from(was_fenced);
        for (axis, rank) in self.ranks(at.truncate()).into_iter().enumerate() {
            let (onward, ahead) = (ONWARD[axis][usize::from(exits)], 1 << (2 * axis));
            let bits = [onward != ahead, onward & !ahead != 0];
            for (word, bit) in self.stops[axis][rank / 64].iter_mut().zip(bits) {
                *word = *word & !(1 << (rank % 64)) | u64::from(bit) << (rank % 64);
            }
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
        let goal_ranks = self.ranks(graph.extent.place(goal));
        let lengths = graph.lengths.map(|length| u64::from(length) * graph.cheapest());
        let mut search =
            Search { jumps: self, graph, estimate, frontier, goal, goal_ranks, lengths };
        search.frontier.improve(start, 0, start, 0);
        search.expand(start, 0, graph.exits[start]);
        while let Some((cell, cost)) = search.frontier.pop(search.frontier.cost(goal)) {
            let onward = ONWARD[search.frontier.way(cell) / 2 % 4][usize::from(graph.exits[cell])];
            search.expand(cell, cost, onward);
        }
    }

    /// Where `at` is in each of the four `stops`.
    #[inline]
    fn ranks(&self, at: IVec2) -> [usize; 4] {
        let last = self.size.x * self.size.y - 1;
        let (by_row, by_column) = (at.y * self.size.x + at.x, at.x * self.size.y + at.y);
        [by_row, by_column, last - by_row, last - by_column].map(|rank| rank as usize)
    }
}

struct Search<'a> {
    jumps: &'a Jumps,
    graph: &'a Graph,
    estimate: &'a Estimate<'a>,
    frontier: &'a mut Frontier,
    goal: usize,
    goal_ranks: [usize; 4],
    /// What a straight step costs, and a diagonal one.
    lengths: [u64; 2],
}

impl Search<'_> {
    // A copy of the code for each direction, in which the strides and offsets are constants.
    #[inline(always)]
    fn expand(&mut self, cell: usize, cost: u64, onward: u8) {
        let width = self.jumps.size.x as u32;
        let at = IVec2::new((cell as u32 % width) as i32, (cell as u32 / width) as i32);
        for way in ways(onward) {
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

    /// Runs from `at`, which has an exit that way, and queues the corner or the goal that it meets.
    #[inline(always)]
    fn straight(&mut self, parent: usize, at: IVec2, cost: u64, way: usize) {
        let (stops, from) = (&self.jumps.stops[way / 2], self.jumps.ranks(at)[way / 2]);
        let mut word = (from + 1) / 64;
        let mut ahead = stops[word][0] & u64::MAX << ((from + 1) % 64);
        while ahead == 0 {
            word += 1;
            ahead = stops[word][0];
        }
        let mut run = word * 64 + ahead.trailing_zeros() as usize - from;
        let before_goal = self.goal_ranks[way / 2].wrapping_sub(from + 1);
        if before_goal < run {
            run = before_goal + 1;
        } else if stops[word][1] >> ahead.trailing_zeros() & 1 == 0 {
            return;
        }
        let at = at + Direction::ALL[way].offset() * run as i32;
        let (cell, cost) =
            ((at.y * self.jumps.size.x + at.x) as usize, cost + run as u64 * self.lengths[0]);
        if self.frontier.improve(cell, cost, parent, way) {
            self.frontier.push(cost + self.estimate.of(cell, at), cell);
        }
    }

    /// Runs diagonally from `parent`, with two straight runs from each cell on the way.
    #[inline(always)]
    fn diagonal(&mut self, parent: usize, mut at: IVec2, mut cost: u64, way: usize) {
        let mut cell = parent;
        loop {
            cell = self.graph.extent.step(cell, way);
            at += Direction::ALL[way].offset();
            cost += self.lengths[1];
            if cell == self.goal {
                self.frontier.improve(cell, cost, parent, way);
                return;
            }
            let exits = self.graph.exits[cell];
            if exits & 1 << (way - 1) != 0 {
                self.straight(parent, at, cost, way - 1);
            }
            if exits & 1 << ((way + 1) % 8) != 0 {
                self.straight(parent, at, cost, (way + 1) % 8);
            }
            if exits & 1 << way == 0 {
                return;
            }
        }
    }
}
