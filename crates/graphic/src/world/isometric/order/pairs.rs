//! Finds the outlines that overlap, through a grid of buckets.

use std::ops::RangeInclusive;

use super::solid::Outline;

/// Lists that are filled in two passes over the same items, one after the other in memory.
#[derive(Default)]
pub(super) struct Lists {
    /// Where each list starts, and where the last one ends.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Makes `count` lists. `each` gives every list's number and item, and is called twice.
    #[inline]
    pub fn fill<I: Iterator<Item = (usize, u32)>>(&mut self, count: usize, each: impl Fn() -> I) {
        self.starts.clear();
        self.starts.resize(count + 2, 0);
        each().for_each(|(list, _)| self.starts[list + 2] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.items.resize(total as usize, 0);
        each().for_each(|(list, item)| {
            let next = &mut self.starts[list + 1];
            self.items[*next as usize] = item;
            *next += 1;
        });
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[u32] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

/// Squares over the first two coordinates of outlines. The grid wraps round, so that one box far
/// from the others does not crowd them all into a bucket.
#[derive(Clone, Copy)]
struct Grid {
    /// A square's side is this power of two.
    shift: u32,
    /// The number of squares along each side is this power of two.
    bits: u32,
}

impl Grid {
    /// Squares that suit a typical outline, and about one for each.
    fn new(outlines: &[Outline]) -> Self {
        /// A quarter of a cell: points must not pull the size down without end.
        const SMALLEST: i32 = 512;
        let side = |it: &Outline| (it.max[0] - it.min[0]).max(it.max[1] - it.min[1]).max(SMALLEST);
        let count = outlines.len().max(1);
        // The mean of the logarithms, which a few huge boxes do not sway.
        let sum: usize = outlines.iter().map(|it| side(it).ilog2() as usize).sum();
        Self { shift: sum.div_ceil(count) as u32, bits: (count.ilog2() + 1).div_ceil(2) }
    }

    #[inline]
    fn bucket(self, x: i32, y: i32) -> usize {
        let mask = (1 << self.bits) - 1;
        ((y & mask) << self.bits | x & mask) as usize
    }

    /// The squares that `outline` meets along `axis`, once round the grid at most.
    #[inline]
    fn span(self, outline: &Outline, axis: usize) -> RangeInclusive<i32> {
        let first = outline.min[axis] >> self.shift;
        first..=(outline.max[axis] >> self.shift).min(first + (1 << self.bits) - 1)
    }
}

/// Calls `found` once for each two of `outlines` that overlap, with the lower index first.
#[inline]
pub(super) fn overlapping(
    outlines: &[Outline],
    buckets: &mut Lists,
    mut found: impl FnMut(u32, u32),
) {
    let grid = Grid::new(outlines);
    let count = 1 << (2 * grid.bits);
    buckets.fill(count, || {
        (0..).zip(outlines).flat_map(move |(index, outline)| {
            let row = move |y| grid.span(outline, 0).map(move |x| (grid.bucket(x, y), index));
            grid.span(outline, 1).flat_map(row)
        })
    });
    for bucket in 0..count {
        let members = buckets.get(bucket);
        for (place, &first) in members.iter().enumerate() {
            let outline = outlines[first as usize];
            for &second in &members[place + 1..] {
                let shared = outline.intersection(&outlines[second as usize]);
                // Of the buckets that hold both, the one with the corner of their overlap reports it.
                let corner = grid.bucket(shared.min[0] >> grid.shift, shared.min[1] >> grid.shift);
                if !shared.is_empty() & (corner == bucket) {
                    found(first, second);
                }
            }
        }
    }
}
