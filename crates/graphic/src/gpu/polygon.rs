//! Convex polygons in device pixels, and their cutting by straight lines.

use osdl_linear::{Vec2, glam::DVec2};

use crate::draw::Area;

/// Four corners, and one more for each of eight cuts.
const MAX_CORNERS: usize = 12;
/// GPUs place corners on a grid this fine, in pixels.
pub(super) const SUBPIXEL: f64 = 1.0 / 256.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Polygon {
    corners: [DVec2; MAX_CORNERS],
    count: usize,
}

/// A value that changes evenly across the device.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    pub origin: DVec2,
    /// At the origin.
    pub value: f64,
    /// For each pixel to the right and down.
    pub gain: DVec2,
}

impl Ramp {
    #[inline]
    pub fn at(&self, point: DVec2) -> f64 {
        self.value + (point - self.origin).dot(self.gain)
    }

    /// The coordinate along `gain`.
    pub fn along(gain: DVec2) -> Self {
        Self { origin: DVec2::ZERO, value: 0.0, gain }
    }
}

impl Polygon {
    pub fn new(corners: &[Vec2]) -> Self {
        let mut polygon = Self::default();
        corners.iter().for_each(|corner| polygon.push(corner.as_dvec2()));
        polygon
    }

    pub fn of_area(area: Area) -> Self {
        let (min, max) = (area.rect().min, area.rect().max);
        Self::new(&[min, min.with_x(max.x), max, min.with_y(max.y)])
    }

    pub fn is_empty(&self) -> bool {
        self.count < 3
    }

    /// The least and the greatest value of `ramp` on it.
    #[inline]
    pub fn range(&self, ramp: &Ramp) -> (f64, f64) {
        let values = self.corners[..self.count].iter().map(|&corner| ramp.at(corner));
        values.fold((f64::MAX, f64::MIN), |(min, max), value| (min.min(value), max.max(value)))
    }

    /// Takes off, and returns, the part where `ramp` is below `level`. The two share their new
    /// corners exactly, so the GPU leaves no crack between them.
    pub fn cut_below(&mut self, ramp: &Ramp, level: f64) -> Self {
        let (mut below, mut rest) = (Self::default(), Self::default());
        let corners = &self.corners[..self.count];
        let Some(&(mut from)) = corners.last() else { return below };
        let mut before = ramp.at(from) - level;
        for &to in corners {
            let after = ramp.at(to) - level;
            if (before < 0.0) != (after < 0.0) {
                // From the same end for both polygons that share the edge.
                let (near, far, share) = match before < 0.0 {
                    true => (from, to, before / (before - after)),
                    false => (to, from, after / (after - before)),
                };
                let crossing = near + (far - near) * share;
                below.push(crossing);
                rest.push(crossing);
            }
            if after < 0.0 { &mut below } else { &mut rest }.push(to);
            (from, before) = (to, after);
        }
        *self = rest;
        below
    }

    /// The corners where the GPU will put them. Working a texture or a colour out there, and not a
    /// hair away, keeps it exact.
    #[inline]
    pub fn placed(&self) -> impl Iterator<Item = DVec2> {
        let count = if self.is_empty() { 0 } else { self.count };
        // A pixel right on an edge goes to the polygon on its right, or below. GPUs differ in the
        // second, so edges between round coordinates, which do meet pixels, are raised a little.
        self.corners[..count].iter().map(|at| DVec2::new(snap(at.x, 0), snap(at.y, -1)))
    }

    #[inline]
    fn push(&mut self, corner: DVec2) {
        // Only rounding, in a sliver, can make one cut add more than one corner.
        if self.count < MAX_CORNERS && corner.is_finite() {
            self.corners[self.count] = corner;
            self.count += 1;
        }
    }
}

/// The nearest point of the GPU's grid that is on the same side of each half pixel. One that is
/// right on a half or a whole moves by `nudge` points.
#[inline]
fn snap(coordinate: f64, nudge: i32) -> f64 {
    /// Two polygons may work out one corner this far apart, in points of the grid.
    const NOISE: f64 = 1e-4;
    /// Makes the sum positive, so that `as` rounds it down.
    const LIFT: i32 = 1 << 24;
    let exact = coordinate / SUBPIXEL;
    let nearest = (exact + (f64::from(LIFT) + 0.5 - NOISE)).max(0.0) as i32 - LIFT;
    let shift = match nearest % 128 {
        0 if exact > f64::from(nearest) + NOISE => 1,
        0 => nudge,
        _ => 0,
    };
    f64::from(nearest + shift) * SUBPIXEL
}
