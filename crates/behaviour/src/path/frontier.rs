//! What a search knows of each cell.

use super::graph::Graph;
use super::place::Extent;
use super::queue::Queue;
use super::{NavCell, to_cost};

/// The complement of the cost, the cell that it was reached from, the directions to jump on in,
/// and whether it waits in the queue. An unreached cell is all zeros, and the type is a tuple, so
/// that the system need not provide the memory of cells that no search touches.
type Node = (u64, u32, u8, bool);

const UNREACHED: Node = (0, 0, 0, false);

/// It keeps its memory from one search to the next, and clears only the cells that were reached.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    pub extent: Extent,
    nodes: Vec<Node>,
    /// In the order in which they were first reached.
    reached: Vec<u32>,
    queue: Queue,
}

impl Frontier {
    /// `shift` is the grain of the [`Queue`].
    pub fn reset(&mut self, extent: Extent, shift: u32) {
        self.reached.drain(..).for_each(|cell| self.nodes[cell as usize] = UNREACHED);
        if self.nodes.len() < extent.len() {
            self.nodes = vec![UNREACHED; extent.len()];
        }
        self.extent = extent;
        self.queue.reset(shift);
    }

    /// `u64::MAX` for a cell that was not reached.
    #[inline]
    pub fn cost(&self, cell: usize) -> u64 {
        !self.nodes[cell].0
    }

    /// The cell that `cell` was reached from, unless the search started there.
    #[inline]
    pub fn parent(&self, cell: usize) -> Option<usize> {
        Some(self.nodes[cell].1 as usize).filter(|&parent| parent != cell)
    }

    #[inline]
    pub fn onward(&self, cell: usize) -> u8 {
        self.nodes[cell].2
    }

    pub fn reached(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.reached.iter().map(|&cell| cell as usize)
    }

    /// The number of `place`, if it was reached.
    #[inline]
    pub fn find(&self, place: impl NavCell) -> Option<usize> {
        self.extent.index(place).filter(|&cell| self.cost(cell) != u64::MAX)
    }

    pub fn cost_of(&self, place: impl NavCell) -> Option<f64> {
        self.find(place).map(|cell| to_cost(self.cost(cell)))
    }

    /// `cell`, its parent, and so on to where the search started.
    pub fn ancestry(&self, cell: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell))
    }

    /// Notes a way to `cell` if it is the cheapest so far, and says whether it was.
    #[inline]
    pub fn improve(&mut self, cell: usize, cost: u64, parent: usize, onward: u8) -> bool {
        let node = &mut self.nodes[cell];
        let is_cheaper = !cost > node.0;
        if is_cheaper {
            if node.0 == 0 {
                self.reached.push(cell as u32);
            }
            *node = (!cost, parent as u32, onward, true);
        }
        is_cheaper
    }

    /// Queues a cell that was just improved.
    #[inline(always)]
    pub fn push(&mut self, key: u64, cell: usize) {
        self.queue.push(key, cell);
    }

    /// Improves and queues a cell, in a search that has no estimate.
    #[inline(always)]
    pub fn offer(&mut self, cell: usize, cost: u64, parent: usize) {
        if self.improve(cell, cost, parent, 0) {
            self.push(cost, cell);
        }
    }

    /// The next cell to expand among those whose key is under `limit`, and its cost.
    #[inline(always)]
    pub fn pop(&mut self, limit: u64) -> Option<(usize, u64)> {
        loop {
            let (_, cell) = self.queue.pop(limit)?;
            if std::mem::take(&mut self.nodes[cell].3) {
                return Some((cell, self.cost(cell)));
            }
        }
    }

    /// The directions worth trying from `cell`, which costs `cost`.
    #[inline(always)]
    pub fn promising(&self, graph: &Graph, cell: usize, cost: u64) -> u8 {
        let known = |next: usize| self.nodes.get(next).map_or(0, |node| !node.0);
        self.extent.promising(cell, cost, graph.lengths, known)
    }

    /// Dijkstra's search along the steps of `graph`, from the queued cells up to a cost of `most`.
    pub fn spread(&mut self, graph: &Graph, most: u64) {
        self.spread_among(graph, most, |_| true);
    }

    /// The same, into the cells that are free.
    pub fn spread_among(
        &mut self,
        graph: &Graph,
        most: u64,
        mut is_free: impl FnMut(usize) -> bool,
    ) {
        while let Some((cell, cost)) = self.pop(u64::MAX) {
            for (next, step) in graph.successors(cell, self.promising(graph, cell, cost)) {
                if cost + step <= most && is_free(next) {
                    self.offer(next, cost + step, cell);
                }
            }
        }
    }
}
