//! Distances from a few far-flung cells, which tell a search much more than a straight line does.
//!
//! A way between two cells is at least as long as the difference of their distances from a third.
//! The distances are measured on the most open that the map has been since they were first taken,
//! with each step made two-way. So they stay true as bounds when something closes, and need
//! mending only when something opens for the first time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::layout::Ends;
use super::place::Extent;
use super::queue::Queue;

const COUNT: usize = 16;
/// Out of reach, or too far to count.
const FAR: i32 = i32::MAX;

/// A cell's distance from each landmark, in one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Distances(pub [i32; COUNT]);

#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    cells: Vec<usize>,
    openest: Openest,
    table: Vec<Distances>,
    queue: Queue,
    /// The cells whose steps have got shorter since the table was mended.
    opened: Vec<usize>,
}

/// Every step that the graph has had, at the lowest cost that it has had.
#[derive(Clone, Debug)]
struct Openest {
    extent: Extent,
    lengths: [u32; 2],
    costs: Vec<u8>,
    steps: Vec<u8>,
    links: BTreeMap<Ends, u32>,
}

/// All that the table depends on, so that a restored grid breaks ties between paths the same way.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Landmarks")]
pub(super) struct StoredLandmarks {
    cells: Vec<usize>,
    costs: Vec<u8>,
    steps: Vec<u8>,
    links: Vec<(Ends, u32)>,
}

impl Distances {
    pub const fn splat(distance: i32) -> Self {
        Self([distance; COUNT])
    }
}

impl Landmarks {
    /// Spreads them round the rim of all that is joined to `seed`.
    pub fn new(graph: &Graph, seed: usize) -> Self {
        let mut landmarks =
            Self::unmeasured(graph, vec![0; graph.costs.len()], vec![0; graph.costs.len()]);
        landmarks.include_all(graph);
        // For each cell, how far the nearest landmark is, and how far the farthest.
        let mut bounds: Vec<_> = landmarks.measure(seed).iter().map(|&far| [far, 0]).collect();
        for _ in 0..COUNT {
            // Far from the others, and outlying: by distance alone, searches reach 14% more cells.
            let score = |[nearest, farthest]: [i32; 2]| {
                let rim = f64::from(farthest.max(1));
                if nearest == FAR { 0.0 } else { f64::from(nearest) * rim * rim }
            };
            let cells = bounds.iter().map(|&bounds| score(bounds)).zip(0..);
            let best =
                cells.fold((0.0, seed), |best, next| if next.0 > best.0 { next } else { best });
            let is_first = landmarks.cells.is_empty();
            for ([nearest, farthest], distance) in bounds.iter_mut().zip(landmarks.add(best.1)) {
                *nearest = if is_first { distance } else { distance.min(*nearest) };
                *farthest = distance.max(*farthest);
            }
        }
        landmarks
    }

    pub fn table(&self) -> &[Distances] {
        &self.table
    }

    /// Takes note of a change to the steps of `cell`.
    pub fn follow_cell(&mut self, graph: &Graph, cell: usize) {
        let (cost, steps) = (&mut self.openest.costs[cell], &mut self.openest.steps[cell]);
        let before = (*cost, *steps);
        // 0, which is blocked, comes last.
        *cost = cost.wrapping_sub(1).min(graph.costs[cell].wrapping_sub(1)).wrapping_add(1);
        *steps |= graph.either_way(cell);
        if (*cost, *steps) != before {
            self.opened.push(cell);
        }
    }

    /// Takes note of a link of the graph.
    pub fn follow_link(&mut self, graph: &Graph, (from, to): Ends) {
        for ends in [(from, to), (to, from)] {
            let length = self.openest.links.entry(ends).or_insert(u32::MAX);
            if graph.links[&(from, to)] < *length {
                *length = graph.links[&(from, to)];
                self.opened.push(ends.0);
            }
        }
    }

    /// Lowers the distances that the changes noted have shortened.
    pub fn mend(&mut self) {
        if self.opened.is_empty() {
            return;
        }
        for lane in 0..COUNT {
            self.queue.reset(Queue::COARSE);
            let mut seed = |cell: usize| {
                if self.table[cell].0[lane] != FAR {
                    self.queue.push(self.table[cell].0[lane] as u64, cell);
                }
            };
            for &cell in &self.opened {
                seed(cell);
                self.openest.neighbours(cell, u8::MAX).for_each(|(next, _)| seed(next));
            }
            self.openest.lower(&mut self.queue, &mut self.table, |at| &mut at.0[lane]);
        }
        self.opened.clear();
    }

    pub fn store(&self) -> StoredLandmarks {
        let Openest { costs, steps, links, .. } = self.openest.clone();
        StoredLandmarks {
            cells: self.cells.clone(),
            costs,
            steps,
            links: links.into_iter().collect(),
        }
    }

    /// `None` if it does not fit the graph.
    pub fn restore(graph: &Graph, stored: StoredLandmarks) -> Option<Self> {
        let StoredLandmarks { cells, costs, steps, links } = stored;
        let len = graph.extent.len();
        let mut ends = links.iter().flat_map(|&((from, to), _)| [from, to]).chain(cells.clone());
        let fits = [cells.len(), costs.len(), steps.len()] == [COUNT, len, len]
            && ends.all(|cell| cell < len)
            && graph.extent.cells().all(|(at, cell)| steps[cell] & !graph.on_map(at) == 0);
        fits.then(|| {
            let mut landmarks = Self::unmeasured(graph, costs, steps);
            landmarks.openest.links.extend(links);
            landmarks.include_all(graph);
            cells.into_iter().for_each(|cell| drop(landmarks.add(cell)));
            landmarks
        })
    }

    fn unmeasured(graph: &Graph, costs: Vec<u8>, steps: Vec<u8>) -> Self {
        let Graph { extent, lengths, .. } = *graph;
        Self {
            cells: Vec::new(),
            openest: Openest { extent, lengths, costs, steps, links: BTreeMap::new() },
            table: vec![Distances::splat(FAR); extent.len()],
            queue: Queue::default(),
            opened: Vec::new(),
        }
    }

    fn include_all(&mut self, graph: &Graph) {
        (0..graph.extent.len()).for_each(|cell| self.follow_cell(graph, cell));
        graph.links.keys().for_each(|&ends| self.follow_link(graph, ends));
        self.opened = Vec::new();
    }

    /// Makes `cell` the next landmark, and returns the distances from it.
    fn add(&mut self, cell: usize) -> Vec<i32> {
        let (distances, lane) = (self.measure(cell), self.cells.len());
        self.table.iter_mut().zip(&distances).for_each(|(at, &distance)| at.0[lane] = distance);
        self.cells.push(cell);
        distances
    }

    fn measure(&mut self, from: usize) -> Vec<i32> {
        let mut distances = vec![FAR; self.table.len()];
        distances[from] = 0;
        self.queue.reset(Queue::COARSE);
        self.queue.push(0, from);
        self.openest.lower(&mut self.queue, &mut distances, |distance| distance);
        distances
    }
}

impl Openest {
    /// By its links, and by the directions `among`.
    #[inline(always)]
    fn neighbours(&self, cell: usize, among: u8) -> impl Iterator<Item = (usize, u64)> {
        let links = Some(&self.links).filter(|links| !links.is_empty());
        let steps = self.extent.steps(cell, self.steps[cell] & among, self.lengths, links);
        let cost = move |next: usize| u64::from(self.costs[cell].min(self.costs[next]));
        steps.map(move |(next, length)| (next, length * cost(next))).filter(|step| step.1 != 0)
    }

    /// Dijkstra's search from the queued cells, which goes on only where it lowers a distance.
    fn lower<T>(&self, queue: &mut Queue, table: &mut [T], distance: impl Fn(&mut T) -> &mut i32) {
        while let Some((here, cell)) = queue.pop(u64::MAX) {
            if here != *distance(&mut table[cell]) as u64 {
                continue;
            }
            let known = |next: usize| table.get_mut(next).map_or(0, |at| *distance(at) as u64);
            for (next, step) in
                self.neighbours(cell, self.extent.promising(cell, here, self.lengths, known))
            {
                let there = distance(&mut table[next]);
                if here + step < *there as u64 {
                    *there = (here + step) as i32;
                    queue.push(here + step, next);
                }
            }
        }
    }
}
