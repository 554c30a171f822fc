//! Rays, and where they land.

use serde::{Deserialize, Serialize};

use crate::Vector;

/// A half-line, to [`cast`](crate::Shape::cast) at shapes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "V: Vector + Deserialize<'de>"))]
pub struct Ray<V> {
    origin: V,
    #[serde(deserialize_with = "crate::vector::deserialize_unit")]
    direction: V,
}

impl<V: Vector> Ray<V> {
    /// The ray from `origin` along `direction`, whose length does not matter.
    /// If that is zero or not finite, the ray stays at its origin.
    pub fn new(origin: V, direction: V) -> Self {
        Self { origin, direction: direction.unit() }
    }

    /// Where it starts.
    pub fn origin(&self) -> V {
        self.origin
    }

    /// Where it heads: a unit vector, or zero.
    pub fn direction(&self) -> V {
        self.direction
    }

    /// The point at `distance` from the origin.
    #[inline]
    pub fn at(&self, distance: f32) -> V {
        self.origin + self.direction * distance
    }

    pub(crate) fn hit(&self, distance: f32, normal: V) -> Hit<V> {
        Hit { distance, point: self.at(distance), normal }
    }
}

/// Where a ray first meets a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<V> {
    /// How far along the ray, in the unit of its coordinates. Zero if it starts in the shape.
    pub distance: f32,
    /// The point met.
    pub point: V,
    /// The unit vector that points out of the shape there. Where there is no surface to face, as
    /// inside a shape or at a tip, it points back along the ray.
    pub normal: V,
}
