//! Tells the ways out of a flee map's range from the dead ends that only reach past it.

use super::frontier::Frontier;
use super::graph::Graph;
use super::queue::Queue;

/// With this many cells beyond the range, a way is as open as can be.
const ROOMY: usize = 256;

/// The pockets of open cells that lie just beyond a search.
#[derive(Clone, Debug, Default)]
pub(super) struct Outlets {
    /// A cell's cost is the number of its pocket.
    pockets: Frontier,
    /// The cells in each, up to [`ROOMY`].
    sizes: Vec<usize>,
    largest: usize,
    /// The cells of the pocket at hand.
    found: Vec<usize>,
}

impl Outlets {
    /// Measures what lies beyond the cells `within`. Returns whether some pockets are smaller than others.
    pub fn survey(&mut self, graph: &Graph, within: &Frontier) -> bool {
        self.pockets.reset(graph.extent, Queue::COARSE);
        self.sizes.clear();
        for (next, _) in within.reached().flat_map(|cell| graph.successors(cell, u8::MAX)) {
            if within.cost(next) == u64::MAX && self.pockets.cost(next) == u64::MAX {
                let size = self.measure(graph, within, next);
                self.sizes.push(size);
            }
        }
        self.largest = self.sizes.iter().copied().max().unwrap_or(0);
        self.sizes.iter().any(|&size| size < self.largest)
    }

    /// Whether one step leads from `cell` into one of the largest pockets.
    pub fn is_way_out(&self, graph: &Graph, cell: usize) -> bool {
        graph.successors(cell, u8::MAX).any(|(next, _)| self.size_at(next) == Some(self.largest))
    }

    fn size_at(&self, cell: usize) -> Option<usize> {
        self.sizes.get(usize::try_from(self.pockets.cost(cell)).ok()?).copied()
    }

    fn measure(&mut self, graph: &Graph, within: &Frontier, start: usize) -> usize {
        let number = self.sizes.len() as u64;
        self.found.clear();
        self.found.push(start);
        self.pockets.improve(start, number, start, 0);
        for index in 0..ROOMY {
            let Some(&cell) = self.found.get(index) else { return index };
            for (next, _) in graph.successors(cell, u8::MAX) {
                if self.size_at(next) == Some(ROOMY) {
                    return ROOMY;
                }
                if within.cost(next) == u64::MAX && self.pockets.improve(next, number, next, 0) {
                    self.found.push(next);
                }
            }
        }
        ROOMY
    }
}
