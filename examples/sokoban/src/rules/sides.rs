//! Where one box can go, given that the player must get round it.

use std::collections::VecDeque;

use super::floor::Floor;

/// A distance that no pushes cover.
pub(crate) const NEVER: u16 = u16::MAX;

/// For a box on any cell, which of its sides the player can walk between.
///
/// Two sides are joined when their edges lie in the same biconnected component of the floor, so
/// one depth-first search answers for every cell.
#[derive(Debug)]
pub(crate) struct Sides<'a> {
    floor: &'a Floor,
    /// When the search first saw each cell, from 1.
    order: Vec<u16>,
    /// The component of the edge by which it did.
    component: Vec<u16>,
}

impl<'a> Sides<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        let mut order = vec![0; floor.len()];
        let (mut low, mut component) = (order.clone(), order.clone());
        // Each cell with its parent, in the order of discovery.
        let mut seen = Vec::new();
        for root in floor.cells() {
            let mut pending = vec![(root, root)];
            while let Some((at, parent)) = pending.pop() {
                if floor.is_open(at) && order[at] == 0 {
                    seen.push((at, parent));
                    order[at] = seen.len() as u16;
                    low[at] = order[at];
                    pending.extend((0..4).map(|way| (floor.next(at, way), at)));
                }
            }
        }
        for &(at, parent) in seen.iter().rev() {
            let around = (0..4).map(|way| order[floor.next(at, way)]).filter(|&order| order > 0);
            low[at] = around.fold(low[at], u16::min);
            low[parent] = low[parent].min(low[at]);
        }
        for &(at, parent) in &seen {
            component[at] = if low[at] < order[parent] { component[parent] } else { order[at] };
        }
        Self { floor, order, component }
    }

    /// Whether the player can walk from one side of a box at `at` to another, both being open.
    pub fn joined(&self, at: usize, side: usize, other: usize) -> bool {
        let component = |side| {
            let next = self.floor.next(at, side);
            let later = if self.order[next] > self.order[at] { next } else { at };
            self.floor.is_open(next).then(|| self.component[later])
        };
        component(side).is_some() && component(side) == component(other)
    }

    /// For each cell and each side that the player stands on, the fewest pushes that take a lone
    /// box from there to one of `ends`. With `outward`, from one of `ends` to there.
    pub fn distances(&self, ends: &[usize], outward: bool) -> Vec<[u16; 4]> {
        let floor = self.floor;
        let mut distances = vec![[NEVER; 4]; floor.len()];
        let mut queue = VecDeque::new();
        for &end in ends {
            distances[end] = [0; 4];
            queue.extend((0..4).filter(|_| floor.is_open(end)).map(|side| (end, side)));
        }
        while let Some((at, side)) = queue.pop_front() {
            let to = floor.next(at, if outward { side ^ 1 } else { side });
            if !floor.is_open(to) || !floor.is_open(floor.next(at, side)) {
                continue;
            }
            for other in 0..4 {
                if distances[to][other] == NEVER && self.joined(to, side, other) {
                    distances[to][other] = distances[at][side] + 1;
                    queue.push_back((to, other));
                }
            }
        }
        distances
    }
}
