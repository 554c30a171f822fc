//! Puts each box after all that is behind it, and slices what goes round in a cycle.

use super::{
    pairs::{Lists, overlapping},
    solid::{Outline, Solid},
};

/// The first and the last unit of an upright slice of the screen.
pub(super) type Slice = [i32; 2];

pub(super) const WHOLE: Slice = [i32::MIN, i32::MAX];

/// One drawing of a box.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub index: u32,
    pub slice: Slice,
}

/// Boxes are numbered by their place in `solids`.
#[derive(Default)]
pub(super) struct Sorter {
    solids: Vec<Solid>,
    outlines: Vec<Outline>,
    buckets: Lists,
    /// A box, and one that is behind it.
    links: Vec<(u32, u32)>,
    /// For each box, those behind it.
    behind: Lists,
    /// For each box: 0 until it is met, then the earliest turn that it leads back to, then `DONE`.
    reaches: Vec<u32>,
    /// The boxes being explored, each with its turn and how many of those behind it were seen.
    trail: Vec<(u32, u32, u32)>,
    /// The boxes that were met and are not done.
    open: Vec<u32>,
    /// Whether any two of the boxes run into each other.
    crossed: bool,
    /// How many more times a slice may be halved while that is so. Boxes that cross can close a
    /// cycle that is in every slice, however thin.
    patience: u32,
    /// For the boxes of one cycle.
    inner: Option<Box<Sorter>>,
}

const DONE: u32 = u32::MAX;

impl Sorter {
    /// Adds `solids` to `out` from far to near, and otherwise in the order given.
    pub fn sort(&mut self, solids: impl Iterator<Item = Solid>, out: &mut Vec<Piece>) {
        self.solids.clear();
        self.solids.extend(solids);
        self.patience = 7;
        self.sort_slice(WHOLE, false, out);
    }

    /// If `strict`, boxes that run into each other are in no order.
    fn sort_slice(&mut self, slice: Slice, strict: bool, out: &mut Vec<Piece>) {
        self.link(slice, strict);
        self.reaches.clear();
        self.reaches.resize(self.solids.len(), 0);
        // Tarjan's search gives each strongly connected set after all that it leads to.
        let mut turns = 0;
        for root in 0..self.solids.len() as u32 {
            if self.reaches[root as usize] == 0 {
                self.meet(root, &mut turns);
            }
            while let Some(&mut (node, turn, ref mut seen)) = self.trail.last_mut() {
                let (mut reach, mut unmet) = (self.reaches[node as usize], None);
                for &next in &self.behind.get(node as usize)[*seen as usize..] {
                    match self.reaches[next as usize] {
                        0 => unmet = Some(next),
                        other => (reach, *seen) = (reach.min(other), *seen + 1),
                    }
                    if unmet.is_some() {
                        break;
                    }
                }
                self.reaches[node as usize] = reach;
                if let Some(next) = unmet {
                    self.meet(next, &mut turns);
                    continue;
                }
                self.trail.pop();
                if reach == turn {
                    self.close(node, slice, strict, out);
                }
            }
        }
    }

    fn link(&mut self, slice: Slice, strict: bool) {
        let Self { solids, outlines, buckets, links, behind, crossed, .. } = self;
        let window =
            Outline { min: [i32::MIN, i32::MIN, slice[0]], max: [i32::MAX, i32::MAX, slice[1]] };
        outlines.clear();
        outlines.extend(solids.iter().map(|solid| solid.outline().intersection(&window)));
        links.clear();
        *crossed = false;
        overlapping(outlines, buckets, |first, second| {
            let verdict = solids[first as usize].against(&solids[second as usize]);
            *crossed |= !verdict.apart;
            if verdict.apart || !strict {
                links.push(if verdict.first_is_behind { (second, first) } else { (first, second) });
            }
        });
        behind.fill(solids.len(), || links.iter().map(|&(near, far)| (near as usize, far)));
    }

    #[inline]
    fn meet(&mut self, node: u32, turns: &mut u32) {
        *turns += 1;
        self.reaches[node as usize] = *turns;
        self.trail.push((node, *turns, 0));
        self.open.push(node);
    }

    /// Draws the open boxes from `root` on, which all lead to one another.
    #[inline]
    fn close(&mut self, root: u32, slice: Slice, strict: bool, out: &mut Vec<Piece>) {
        let start = self.open.iter().rposition(|&node| node == root).unwrap_or(0);
        self.open[start..].iter().for_each(|&node| self.reaches[node as usize] = DONE);
        if start + 1 == self.open.len() {
            out.push(Piece { index: self.solids[root as usize].index, slice });
        } else {
            self.untangle(start, slice, strict, out);
        }
        self.open.truncate(start);
    }

    #[cold]
    fn untangle(&mut self, start: usize, slice: Slice, strict: bool, out: &mut Vec<Piece>) {
        let cycle = &mut self.open[start..];
        cycle.sort_unstable();
        let inner = self.inner.get_or_insert_default();
        inner.patience = self.patience.saturating_sub(self.crossed.into());
        inner.solids.clear();
        inner.solids.extend(cycle.iter().map(|&node| self.solids[node as usize]));
        let (left, right) = cycle.iter().fold((i32::MAX, i32::MIN), |(left, right), &node| {
            let outline = &self.outlines[node as usize];
            (left.min(outline.min[2]), right.max(outline.max[2]))
        });
        if !strict {
            // The order of boxes that run into each other is the first to give way.
            inner.sort_slice(slice, true, out);
        } else if left < right && (self.patience > 0 || !self.crossed) {
            let middle = left + (right - left) / 2;
            inner.sort_slice([slice[0], middle], true, out);
            inner.sort_slice([middle + 1, slice[1]], true, out);
        } else {
            out.extend(inner.solids.iter().map(|solid| Piece { index: solid.index, slice }));
        }
    }
}
