//! A box in whole numbers, seen from the direction (1, 1, 1).

use osdl_linear::Box3;

/// Units in a cell. Coordinates are rounded to every other unit, then a box gives up one on each
/// side unless it is flat. So boxes that touch are strictly apart, with room for a flat one between.
pub(super) const GRAIN: i32 = 2048;

#[derive(Clone, Copy)]
pub(super) struct Solid {
    min: [i32; 3],
    max: [i32; 3],
    ground: bool,
    /// In the order of pushing.
    pub index: u32,
}

/// The hexagon that a box covers on screen: the ranges of x − z, y − z and x − y, ends included.
/// The last runs across the screen.
#[derive(Clone, Copy, Default)]
pub(super) struct Outline {
    pub min: [i32; 3],
    pub max: [i32; 3],
}

/// Which of two boxes is drawn first.
pub(super) struct Verdict {
    pub first_is_behind: bool,
    /// If not, they run into each other, and no order is really right.
    pub apart: bool,
}

impl Solid {
    #[inline]
    pub fn new(bounds: Box3, ground: bool, index: u32) -> Self {
        /// Sums of a few coordinates must fit.
        const FAR: i32 = 1 << 27;
        let round = |value: f32| {
            let halves = (value * GRAIN as f32) as i32;
            let halves = halves.clamp(-2 * FAR, 2 * FAR);
            (halves + i32::from(halves > 0)) & !1
        };
        let (mut min, mut max) =
            (bounds.min.to_array().map(round), bounds.max.to_array().map(round));
        for (min, max) in min.iter_mut().zip(&mut max) {
            (*min, *max) = if *min < *max { (*min + 1, *max - 1) } else { (*min, *min) };
        }
        Self { min, max, ground, index }
    }

    /// Sorts by storey, then floors, other flat boxes and the rest, then by depth and height.
    #[inline]
    pub fn rank(&self, base: f32) -> u64 {
        let storey = ((base + 1024.001) as u64).min(2047);
        let thickness = if self.is_flat() { u64::from(!self.ground) } else { 2 };
        let depth = (self.min[0] + self.max[0] + self.min[1] + self.max[1]) as u32 ^ 1 << 31;
        let height = ((self.min[2] >> 5) + (1 << 18)).clamp(0, (1 << 19) - 1) as u64;
        storey << 53 | thickness << 51 | u64::from(depth) << 19 | height
    }

    #[inline]
    pub fn outline(&self) -> Outline {
        let (min, max) = (self.min, self.max);
        Outline {
            min: [min[0] - max[2], min[1] - max[2], min[0] - max[1]],
            max: [max[0] - min[2], max[1] - min[2], max[0] - min[1]],
        }
    }

    /// For two boxes that overlap on screen.
    #[inline]
    pub fn against(&self, other: &Self) -> Verdict {
        // How far one would have to move back, along the best axis, to be clear of the other.
        let retreat = |a: &Self, b: &Self| {
            (a.max[0] - b.min[0]).min(a.max[1] - b.min[1]).min(a.max[2] - b.min[2])
        };
        let (own, others) = (retreat(self, other), retreat(other, self));
        let apart = own.min(others) < 0;
        let first_is_behind = if apart {
            own < others
        } else {
            let claim =
                |it: &Self, retreat| (!it.ground || it.is_flat(), retreat, !it.ground, it.index);
            claim(self, own) < claim(other, others)
        };
        Verdict { first_is_behind, apart }
    }

    #[inline]
    fn is_flat(&self) -> bool {
        self.min[2] == self.max[2]
    }
}

impl Outline {
    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        Self {
            min: [0, 1, 2].map(|axis| self.min[axis].max(other.min[axis])),
            max: [0, 1, 2].map(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        let Self { min, max } = self;
        // The third coordinate is the first less the second. No branch: half of all pairs pass.
        (min[0] > max[0])
            | (min[1] > max[1])
            | (min[2] > max[2])
            | (min[0] - max[1] > max[2])
            | (max[0] - min[1] < min[2])
    }
}
