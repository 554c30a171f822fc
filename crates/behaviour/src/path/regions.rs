//! Which cells are joined, kept up to date so that a hopeless search never starts.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::graph::Graph;
use super::place::Extent;
use super::ways;

const CARDINAL: u8 = 0x55;
/// The other bits of a cell's ties: which end of a cut has reached it, and whether it is listed.
const REACHED: [u8; 2] = [0x02, 0x08];
const ONE_WAY: u8 = 0x20;
const UNLABELLED: u32 = u32::MAX;

/// A region is a set of cells tied by straight steps that go both ways. A blocked cell is alone.
#[derive(Clone, Debug)]
pub(super) struct Regions {
    extent: Extent,
    labels: Vec<u32>,
    /// By label.
    sizes: Vec<u32>,
    unused_labels: Vec<u32>,
    /// A copy of the graph's two-way steps, so that a change can be followed one step at a time.
    ties: Vec<u8>,
    /// The cells with a step that has no way back.
    one_way: BTreeSet<usize>,
    /// The pairs of regions that a link or a one-way step leads between, sorted.
    bridges: OnceLock<Vec<(u32, u32)>>,
    fronts: [Vec<u32>; 2],
}

/// The regions that can be reached from one cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Reachable {
    found: Vec<u32>,
    /// By label.
    is_found: Vec<bool>,
}

impl Regions {
    pub fn new(graph: &Graph) -> Self {
        let len = graph.extent.len();
        let mut regions = Self {
            extent: graph.extent,
            labels: vec![UNLABELLED; len],
            sizes: Vec::new(),
            unused_labels: Vec::new(),
            ties: (0..len).map(|cell| graph.both_ways(cell) & CARDINAL).collect(),
            one_way: BTreeSet::new(),
            bridges: OnceLock::new(),
            fronts: Default::default(),
        };
        for cell in 0..len {
            regions.list_one_way(graph, cell);
            if regions.labels[cell] == UNLABELLED {
                let size = regions.relabel(cell, regions.sizes.len() as u32);
                regions.sizes.push(size);
            }
        }
        regions
    }

    /// The first open cell of a largest region.
    pub fn in_largest(&self, graph: &Graph) -> Option<usize> {
        let open = (0..self.labels.len()).rev().filter(|&cell| graph.costs[cell] != 0);
        open.max_by_key(|&cell| self.sizes[self.labels[cell] as usize])
    }

    /// Catches up with a change to the steps of `cell`, and of those toward it from the east and south.
    pub fn follow(&mut self, graph: &Graph, cell: usize) {
        self.list_one_way(graph, cell);
        for way in ways((self.ties[cell] ^ graph.both_ways(cell)) & 0b101) {
            let next = self.extent.step(cell, way);
            self.ties[cell] ^= 1 << way;
            self.ties[next] ^= 1 << (way ^ 4);
            match self.ties[cell] & 1 << way {
                0 => self.cut([cell, next]),
                _ => self.join([cell, next]),
            }
        }
    }

    /// To be called after any change.
    pub fn forget_bridges(&mut self) {
        self.bridges.take();
    }

    /// Whether there is a way from `start` to each cell that is asked about.
    pub fn reachable_from<'a>(
        &'a self,
        graph: &Graph,
        start: usize,
        reachable: &'a mut Reachable,
    ) -> impl FnMut(usize) -> bool {
        let Reachable { found, is_found } = reachable;
        found.drain(..).for_each(|label| is_found[label as usize] = false);
        is_found.resize(is_found.len().max(self.sizes.len()), false);
        found.push(self.labels[start]);
        is_found[self.labels[start] as usize] = true;
        let mut explored = 0;
        move |goal| {
            let goal = self.labels[goal] as usize;
            while !is_found[goal] && explored < found.len() {
                let bridges = self.bridges.get_or_init(|| self.find_bridges(graph));
                let region = found[explored];
                let onward = &bridges[bridges.partition_point(|bridge| bridge.0 < region)..];
                for &(_, next) in onward.iter().take_while(|bridge| bridge.0 == region) {
                    if !std::mem::replace(&mut is_found[next as usize], true) {
                        found.push(next);
                    }
                }
                explored += 1;
            }
            is_found[goal]
        }
    }

    fn find_bridges(&self, graph: &Graph) -> Vec<(u32, u32)> {
        let steps = self.one_way.iter().flat_map(|&cell| {
            ways(graph.exits[cell] & CARDINAL).map(move |way| (cell, self.extent.step(cell, way)))
        });
        let links = graph.links.keys().copied();
        let links = links.filter(|&(from, to)| graph.costs[from] != 0 && graph.costs[to] != 0);
        let pairs = steps.chain(links).map(|(from, to)| (self.labels[from], self.labels[to]));
        let mut bridges: Vec<_> = pairs.filter(|(from, to)| from != to).collect();
        bridges.sort_unstable();
        bridges.dedup();
        bridges
    }

    fn list_one_way(&mut self, graph: &Graph, cell: usize) {
        let is_one_way = graph.exits[cell] & !graph.both_ways(cell) & CARDINAL != 0;
        if is_one_way != (self.ties[cell] & ONE_WAY != 0) {
            self.ties[cell] ^= ONE_WAY;
            if !self.one_way.remove(&cell) {
                self.one_way.insert(cell);
            }
        }
    }

    /// The smaller region takes the label of the larger.
    fn join(&mut self, mut ends: [usize; 2]) {
        ends.sort_by_key(|&cell| self.sizes[self.labels[cell] as usize]);
        let [smaller, larger] = ends.map(|cell| self.labels[cell]);
        if smaller != larger {
            self.sizes[larger as usize] += self.relabel(ends[0], larger);
            self.unused_labels.push(smaller);
        }
    }

    /// Spreads from both ends by turns, until they meet or one has nowhere left to go. So the cost
    /// follows the way round, or the smaller of the two parts.
    fn cut(&mut self, ends: [usize; 2]) {
        for (side, cell) in ends.into_iter().enumerate() {
            self.fronts[side].clear();
            self.fronts[side].push(cell as u32);
            self.ties[cell] |= REACHED[side];
        }
        let mut turn = 0;
        let enclosed = 'spread: loop {
            let side = turn % 2;
            let Some(&cell) = self.fronts[side].get(turn / 2) else { break Some(side) };
            for way in ways(self.ties[cell as usize] & CARDINAL) {
                let next = self.extent.step(cell as usize, way);
                if self.ties[next] & REACHED[1 - side] != 0 {
                    break 'spread None;
                } else if self.ties[next] & REACHED[side] == 0 {
                    self.ties[next] |= REACHED[side];
                    self.fronts[side].push(next as u32);
                }
            }
            turn += 1;
        };
        for &cell in self.fronts.iter().flatten() {
            self.ties[cell as usize] &= !(REACHED[0] | REACHED[1]);
        }
        let Some(side) = enclosed else { return };
        let label = self.unused_labels.pop().unwrap_or_else(|| {
            self.sizes.push(0);
            self.sizes.len() as u32 - 1
        });
        let size = self.fronts[side].len() as u32;
        self.sizes[self.labels[ends[side]] as usize] -= size;
        self.sizes[label as usize] = size;
        self.fronts[side].iter().for_each(|&cell| self.labels[cell as usize] = label);
    }

    /// Gives `label` to `start` and to all that is tied to it, up to the cells that already have it.
    /// Returns how many it changed.
    fn relabel(&mut self, start: usize, label: u32) -> u32 {
        let (stack, mut count) = (&mut self.fronts[0], 0);
        stack.clear();
        stack.push(start as u32);
        self.labels[start] = label;
        while let Some(cell) = stack.pop() {
            count += 1;
            for way in ways(self.ties[cell as usize] & CARDINAL) {
                let next = self.extent.step(cell as usize, way);
                if std::mem::replace(&mut self.labels[next], label) != label {
                    stack.push(next as u32);
                }
            }
        }
        count
    }
}
