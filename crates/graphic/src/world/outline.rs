//! Convex polygons in space, with no allocation.

use osdl_linear::glam::DVec3;

use crate::draw::Panel;

/// The points on the side of a plane toward which `normal` points.
#[derive(Clone, Copy, Debug)]
pub(super) struct HalfSpace {
    pub point: DVec3,
    pub normal: DVec3,
}

impl HalfSpace {
    /// Above zero inside, in lengths of the normal.
    #[inline]
    pub fn depth(&self, point: DVec3) -> f64 {
        (point - self.point).dot(self.normal)
    }

    pub fn opposite(self) -> Self {
        Self { normal: -self.normal, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    corners: [DVec3; Panel::MAX_CORNERS],
    count: usize,
}

impl Outline {
    pub fn parallelogram(corner: DVec3, across: DVec3, down: DVec3) -> Self {
        let mut corners = [corner; Panel::MAX_CORNERS];
        corners[1..4].copy_from_slice(&[corner + across, corner + across + down, corner + down]);
        Self { corners, count: 4 }
    }

    pub fn corners(&self) -> &[DVec3] {
        &self.corners[..self.count]
    }

    pub fn is_empty(&self) -> bool {
        self.count < 3
    }

    /// With each corner moved.
    pub fn mapped(mut self, to: impl Fn(DVec3) -> DVec3) -> Self {
        self.corners[..self.count].iter_mut().for_each(|corner| *corner = to(*corner));
        self
    }

    /// Cuts off what lies outside `half`.
    #[inline]
    pub fn keep(&mut self, half: HalfSpace) {
        if !self.corners().iter().all(|&corner| half.depth(corner) >= 0.0) {
            self.cut(half);
        }
    }

    /// The part in `half`.
    pub fn within(mut self, half: HalfSpace) -> Self {
        self.keep(half);
        self
    }

    fn cut(&mut self, half: HalfSpace) {
        let whole = *self;
        self.count = 0;
        for (index, &from) in whole.corners().iter().enumerate() {
            let to = whole.corners[if index + 1 == whole.count { 0 } else { index + 1 }];
            let (start, end) = (half.depth(from), half.depth(to));
            if start >= 0.0 {
                self.push(from);
            }
            // From the inner end, so that two polygons cut a shared edge at the same point.
            if start > 0.0 && end < 0.0 {
                self.push(from + (to - from) * (start / (start - end)));
            } else if start < 0.0 && end > 0.0 {
                self.push(to + (from - to) * (end / (end - start)));
            }
        }
    }

    fn push(&mut self, corner: DVec3) {
        if let Some(slot) = self.corners.get_mut(self.count) {
            (*slot, self.count) = (corner, self.count + 1);
        }
    }

    /// Whether the line through `eye` along `ray` goes through it.
    pub fn is_pierced(&self, eye: DVec3, ray: DVec3) -> bool {
        let sides = self.corners().iter().zip(self.corners().iter().cycle().skip(1));
        let mut turns = sides.map(|(from, to)| (from - eye).cross(to - eye).dot(ray));
        !self.is_empty() && (turns.clone().all(|turn| turn >= 0.0) || turns.all(|turn| turn <= 0.0))
    }
}
