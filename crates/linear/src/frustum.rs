//! The volume in view.

use glam::Vec3;

use crate::{Plane, Shape};

/// The part of the world that a [`Projection`](crate::Projection) shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    planes: [Plane<Vec3>; 6],
}

impl Frustum {
    pub(crate) fn new(planes: [Plane<Vec3>; 6]) -> Self {
        Self { planes }
    }

    /// The near, far, left, right, top and bottom planes, facing out, to clip against.
    pub fn planes(&self) -> [Plane<Vec3>; 6] {
        self.planes
    }

    /// Whether a point is in view.
    pub fn contains(&self, point: Vec3) -> bool {
        self.planes.iter().all(|plane| plane.contains(point))
    }

    /// Whether `shape` lies wholly beyond one of the planes, and need not be drawn.
    ///
    /// It never culls what is in view, but may keep a shape just outside an edge or a corner.
    pub fn culls(&self, shape: &dyn Shape<Vec3>) -> bool {
        !self.planes.iter().all(|plane| plane.intersects(shape))
    }
}
