//! Which bucket a box is filed in.
//!
//! A box goes by its centre into one cell of the finest grid whose cells are as large as it is.
//! Each grid wraps round a table sized to its boxes, so space has no bounds and empty space is free.

use std::ops::Range;

use osdl_linear::{Aabb, Vec3};

use super::Entry;
use crate::Space;

/// Each grid's cells are four times as wide as the last's.
pub(super) const LEVELS: usize = 16;

const SAMPLES: usize = 64;
const BOXES_PER_CELL: f32 = 3.0;

/// Where most boxes are. A few far away do not count.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spread {
    low: Vec3,
    extent: Vec3,
    /// Of a typical box.
    size: f32,
}

impl Spread {
    pub fn of<V: Space>(entries: &[Entry<V>]) -> Self {
        let count = entries.len().min(SAMPLES);
        let quantiles = |value: &dyn Fn(&Aabb<V>) -> f32| {
            let mut values = [0.0; SAMPLES];
            for (index, sample) in values[..count].iter_mut().enumerate() {
                // A large prime keeps the samples out of step with rows of boxes.
                *sample = value(
                    &entries[(index as u64 * 2_654_435_761 % entries.len() as u64) as usize].bounds,
                );
            }
            values[..count].sort_unstable_by(f32::total_cmp);
            [values[count / 16], values[(count - count / 16).saturating_sub(1)], values[count / 2]]
        };
        let axes = [0, 1, 2].map(|axis| quantiles(&|bounds| bounds.center().to_3d()[axis]));
        let extent = Vec3::from(axes.map(|[low, high, _]| high - low));
        let low = Vec3::from(axes.map(|[low, ..]| low)) - extent * 0.1;
        Self { low, extent: extent * 1.2, size: quantiles(&|bounds| bounds.size().largest())[2] }
    }

    /// No cell need be smaller.
    pub fn finest_cell(&self) -> f32 {
        (self.size * 1.5).max(self.extent.max_element() * 1e-7).max(1e-9)
    }

    /// The cell that suits `count` boxes if they are spread evenly.
    pub fn even_cell(&self, count: usize) -> f32 {
        let cells = |cell: f32| (self.extent / cell).max(Vec3::ONE).element_product();
        let mut cell = self.extent.max_element();
        while cell > self.finest_cell() && cells(cell) * BOXES_PER_CELL < count as f32 {
            cell *= 0.9;
        }
        cell.max(self.finest_cell())
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    per_cell: f32,
    /// Of the table's size along each axis, less one.
    masks: [u32; 3],
    strides: [u32; 3],
    first: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    origin: Vec3,
    levels: [Level; LEVELS],
    pub buckets: usize,
}

impl Layout {
    pub fn new<V: Space>(entries: &[Entry<V>], spread: Spread, cell: f32) -> Self {
        let mut layout = Self { origin: spread.low, levels: Default::default(), buckets: 0 };
        layout.levels[0].per_cell = 1.0 / cell;
        let mut counts = [0_usize; LEVELS];
        entries.iter().for_each(|entry| counts[layout.level(entry.bounds.size().largest())] += 1);
        let mut per_cell = 1.0 / cell;
        for (level, count) in layout.levels.iter_mut().zip(counts) {
            let (wanted, mut sizes) = (spread.extent * per_cell, [1_u32; 3]);
            for _ in 0..count.max(1).ilog2() {
                let short = (0..3).filter(|&axis| (sizes[axis] as f32) < wanted[axis]);
                let Some(axis) = short.min_by_key(|&axis| sizes[axis]) else { break };
                sizes[axis] *= 2;
            }
            let strides = [1, sizes[0], sizes[0] * sizes[1]];
            let first = layout.buckets as u32;
            *level = Level { per_cell, masks: sizes.map(|size| size - 1), strides, first };
            layout.buckets += (strides[2] * sizes[2]) as usize;
            per_cell /= 4.0;
        }
        layout
    }

    pub fn finest_cell(&self) -> f32 {
        1.0 / self.levels[0].per_cell
    }

    #[inline]
    pub fn level(&self, size: f32) -> usize {
        let cells = size * self.levels[0].per_cell;
        if cells <= 1.0 { 0 } else { ((cells as u32).ilog2() as usize / 2 + 1).min(LEVELS - 1) }
    }

    #[inline]
    pub fn bucket<V: Space>(&self, level: usize, bounds: &Aabb<V>) -> u32 {
        let level = &self.levels[level];
        let center = (bounds.min + bounds.max) * 0.5;
        (0..V::DIMENSIONS).fold(level.first, |bucket, axis| {
            let cell = self.cell(level, axis, center[axis]) as u32;
            bucket + (cell & level.masks[axis]) * level.strides[axis]
        })
    }

    /// Gives each run of buckets that may hold a box centred in `area`, once.
    #[inline]
    pub fn rows<V: Space>(&self, level: usize, area: Aabb<V>, mut row: impl FnMut(Range<usize>)) {
        let level = &self.levels[level];
        let (mut starts, mut counts) = ([0; 3], [1; 3]);
        for axis in 0..V::DIMENSIONS {
            let [low, high] = [area.min, area.max].map(|end| self.cell(level, axis, end[axis]));
            starts[axis] = low as u32 & level.masks[axis];
            counts[axis] = high.abs_diff(low).min(level.masks[axis]) + 1;
        }
        let (width, end) = (level.masks[0] + 1, starts[0] + counts[0]);
        for z in starts[2]..starts[2] + counts[2] {
            let plane = level.first + (z & level.masks[2]) * level.strides[2];
            for y in starts[1]..starts[1] + counts[1] {
                let first = plane + (y & level.masks[1]) * level.strides[1];
                row((first + starts[0]) as usize..(first + end.min(width)) as usize);
                if end > width {
                    row(first as usize..(first + end - width) as usize);
                }
            }
        }
    }

    /// It only has to grow with the coordinate, so it may round toward zero and saturate.
    #[inline]
    fn cell(&self, level: &Level, axis: usize, coordinate: f32) -> i32 {
        ((coordinate - self.origin[axis]) * level.per_cell) as i32
    }
}
