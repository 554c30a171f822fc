//! The steps that one kind of mover can take.

use std::collections::BTreeMap;

use osdl_linear::{Direction, IVec3, ivec3};

use super::layout::{Ends, Layout};
use super::place::Extent;
use super::{Mover, STRAIGHT};

/// A cell here is a place of the mover's north-west corner.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub extent: Extent,
    /// The length of a straight step, then of a diagonal one, in search units.
    pub lengths: [u32; 2],
    /// What entering each cell costs for each unit of length, or 0 if it cannot be entered.
    pub costs: Vec<u8>,
    /// The directions in which each cell can be left.
    pub exits: Vec<u8>,
    /// The directions in which lie the cells that can step into it.
    entries: Vec<u8>,
    /// Their lengths. A link is usable only while both its ends are open.
    pub links: BTreeMap<Ends, u32>,
    /// The same links, with their ends swapped.
    links_back: BTreeMap<Ends, u32>,
    /// Whether a link has ever touched the cell, which spares most cells a look at the trees.
    is_linked: Vec<bool>,
    /// How many open cells have each cost.
    census: BTreeMap<u8, u32>,
    cost_table: [u8; 256],
    has_diagonals: bool,
    span: IVec3,
}

impl Graph {
    pub fn new(layout: &Layout, mover: &Mover) -> Self {
        let len = layout.extent.len();
        let mut graph = Self {
            extent: layout.extent,
            lengths: [STRAIGHT, mover.diagonal_length().unwrap_or(2 * STRAIGHT)],
            costs: vec![0; len],
            exits: vec![0; len],
            entries: vec![0; len],
            links: BTreeMap::new(),
            links_back: BTreeMap::new(),
            is_linked: vec![false; len],
            census: BTreeMap::new(),
            cost_table: mover.cost_table(),
            has_diagonals: mover.diagonal_length().is_some(),
            span: mover.span(),
        };
        graph.follow_cells(layout, IVec3::ZERO, layout.extent.size.as_ivec3());
        for &ends in layout.links.keys().chain(&layout.ramps) {
            graph.follow_link(layout, ends);
        }
        graph
    }

    /// The lowest cost of an open cell.
    pub fn cheapest(&self) -> u64 {
        self.census.first_key_value().map_or(1, |(&cost, _)| cost.into())
    }

    pub fn has_one_cost(&self) -> bool {
        self.census.len() <= 1
    }

    /// The number of `place`, if the mover can stand there.
    #[inline]
    pub fn open(&self, place: impl super::NavCell) -> Option<usize> {
        self.extent.index(place).filter(|&cell| self.costs[cell] != 0)
    }

    /// The cells that `cell` leads to, by its links and by the directions `among`, with their costs.
    #[inline(always)]
    pub fn successors(&self, cell: usize, among: u8) -> impl Iterator<Item = (usize, u64)> {
        let links = self.is_linked[cell].then_some(&self.links);
        let steps = self.extent.steps(cell, self.exits[cell] & among, self.lengths, links);
        steps
            .map(|(next, length)| (next, length * u64::from(self.costs[next])))
            .filter(|step| step.1 != 0)
    }

    /// The same for the cells that lead to `cell`.
    #[inline(always)]
    pub fn predecessors(&self, cell: usize, among: u8) -> impl Iterator<Item = (usize, u64)> {
        let (links, cost) = (self.is_linked[cell].then_some(&self.links_back), self.costs[cell]);
        let steps = self.extent.steps(cell, self.entries[cell] & among, self.lengths, links);
        steps
            .filter(|step| self.costs[step.0] != 0)
            .map(move |(from, length)| (from, length * u64::from(cost)))
    }

    /// The directions in which `cell` can be left or entered.
    pub fn either_way(&self, cell: usize) -> u8 {
        self.exits[cell] | self.entries[cell]
    }

    /// The directions in which `cell` can be both left and entered.
    #[inline]
    pub fn both_ways(&self, cell: usize) -> u8 {
        self.exits[cell] & self.entries[cell]
    }

    /// Catches up with a change to the terrain or the edges of the cells from `min` to `max`.
    /// Returns the corners of the box in which its own cells may have changed.
    pub fn follow_cells(&mut self, layout: &Layout, min: IVec3, max: IVec3) -> (IVec3, IVec3) {
        let (extent, min) = (self.extent, min - self.span);
        extent.between(min, max).for_each(|(at, cell)| {
            self.set_cost(cell, self.cost_at(layout, at, cell));
        });
        let (min, max) = (min - ivec3(1, 1, 0), max + ivec3(1, 1, 0));
        let around = extent.between(min, max);
        around
            .clone()
            .for_each(|(at, cell)| self.exits[cell] = self.straight_exits(layout, at, cell));
        if self.has_diagonals {
            around.clone().for_each(|(_, cell)| self.exits[cell] |= self.diagonal_exits(cell));
        }
        around.for_each(|(at, cell)| {
            let on_map = self.on_map(at);
            let leads_here = |way: usize| {
                on_map & 1 << way != 0 && self.exits[extent.step(cell, way)] & 1 << (way ^ 4) != 0
            };
            self.entries[cell] =
                (0..8).fold(0, |mask, way| mask | u8::from(leads_here(way)) << way);
        });
        (min, max)
    }

    /// Catches up with a change to a link. Returns the links of its own that were set.
    ///
    /// A large mover takes a link with its leading side and arrives with its trailing one, and
    /// needs links side by side across its whole width.
    pub fn follow_link(&mut self, layout: &Layout, (from, to): Ends) -> Vec<Ends> {
        let extent = self.extent;
        let from: IVec3 = extent.place(from);
        let offset = extent.place::<IVec3>(to) - from;
        let along = offset.signum() * self.span;
        let across = self.span - along.abs();
        let mut set = Vec::new();
        for (first, _) in extent.between(from - across, from) {
            let start = first - along.max(IVec3::ZERO);
            let Some(ends) = extent.index(start).zip(extent.index(start + offset + along)) else {
                continue;
            };
            let longest =
                extent.between(first, first + across).try_fold(0, |longest, (at, cell)| {
                    Some(layout.link((cell, extent.index(at + offset)?))?.max(longest))
                });
            if let Some(length) = longest {
                let length = length + along.abs().element_sum() as u32 * STRAIGHT;
                self.links.insert(ends, length);
                self.links_back.insert((ends.1, ends.0), length);
                (self.is_linked[ends.0], self.is_linked[ends.1]) = (true, true);
                set.push(ends);
            } else {
                self.links.remove(&ends);
                self.links_back.remove(&(ends.1, ends.0));
            }
        }
        set
    }

    /// The directions in which `at` has a neighbour.
    #[inline]
    pub fn on_map(&self, at: IVec3) -> u8 {
        let last = self.extent.size.as_ivec3() - 1;
        let off = |is_at_edge: bool, way: Direction| {
            if is_at_edge { 0b1000_0011_u8.rotate_left(way as u32) } else { 0 }
        };
        !(off(at.x == last.x, Direction::East)
            | off(at.y == last.y, Direction::South)
            | off(at.x == 0, Direction::West)
            | off(at.y == 0, Direction::North))
    }

    /// The cardinal directions in which an open cell has an open neighbour, whatever parts them.
    #[inline]
    pub fn open_sides(&self, at: IVec3, cell: usize) -> u8 {
        let on_map = if self.costs[cell] == 0 { 0 } else { self.on_map(at) };
        let is_open =
            |way: usize| on_map & 1 << way != 0 && self.costs[self.extent.step(cell, way)] != 0;
        [0, 2, 4, 6].into_iter().fold(0, |mask, way| mask | u8::from(is_open(way)) << way)
    }

    fn set_cost(&mut self, cell: usize, cost: u8) {
        let before = std::mem::replace(&mut self.costs[cell], cost);
        if cost != 0 {
            *self.census.entry(cost).or_default() += 1;
        }
        if let Some(count) = self.census.get_mut(&before) {
            *count -= 1;
            if *count == 0 {
                self.census.remove(&before);
            }
        }
    }

    fn cost_at(&self, layout: &Layout, at: IVec3, cell: usize) -> u8 {
        let cost = |cell: usize| self.cost_table[usize::from(layout.terrain[cell])];
        if self.span == IVec3::ZERO {
            return cost(cell);
        }
        let last = at + self.span;
        let dearest = self.extent.index(last).and_then(|_| {
            self.extent.between(at, last).try_fold(0, |dearest, (under, cell)| {
                let is_astride = under.x < last.x && layout.is_wall(cell, Direction::East as usize)
                    || under.y < last.y && layout.is_wall(cell, Direction::South as usize);
                (cost(cell) != 0 && !is_astride).then(|| cost(cell).max(dearest))
            })
        });
        dearest.unwrap_or(0)
    }

    fn straight_exits(&self, layout: &Layout, at: IVec3, cell: usize) -> u8 {
        let sides = self.open_sides(at, cell);
        if self.span == IVec3::ZERO || sides == 0 {
            return sides & !layout.barred(cell);
        }
        let under = self.extent.between(at, at + self.span);
        under.fold(sides, |sides, (_, cell)| sides & !layout.barred(cell))
    }

    /// A diagonal needs both ways round its corner, so it cuts none and joins nothing new.
    fn diagonal_exits(&self, cell: usize) -> u8 {
        let goes = |first: usize, then: usize| {
            self.exits[cell] & 1 << first != 0
                && self.exits[self.extent.step(cell, first)] & 1 << then != 0
        };
        [1, 3, 5, 7].into_iter().fold(0, |mask, way| {
            let (left, right) = (way - 1, (way + 1) % 8);
            mask | u8::from(goes(left, right) && goes(right, left)) << way
        })
    }
}
