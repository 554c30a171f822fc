//! Planes, and the half of space behind them.

use serde::{Deserialize, Serialize};

use super::{Form, Geometry};
use crate::{Aabb, Hit, Ray, Shape, Vector};

/// A plane in 3D, or a line in 2D. As a [`Shape`] it is solid behind, like the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "V: Vector + Deserialize<'de>"))]
pub struct Plane<V> {
    #[serde(deserialize_with = "crate::vector::deserialize_unit")]
    normal: V,
    /// How far the plane is from the origin, along the normal.
    offset: f32,
}

impl<V: Vector> Plane<V> {
    /// The plane through `point` that faces `normal`, whose length does not matter.
    /// If that is zero, the shape is empty.
    pub fn new(point: V, normal: V) -> Self {
        let offset = normal.widen().normalize_or_zero().dot(point.widen()) as f32;
        Self { normal: normal.unit(), offset }
    }

    /// The plane behind which `normal · point + constant` is negative.
    pub(crate) fn from_equation(normal: V, constant: f32) -> Self {
        Self { normal: normal.unit(), offset: -constant / normal.length() }
    }

    /// The unit vector that points out of the solid side.
    pub fn normal(&self) -> V {
        self.normal
    }

    /// How far `point` is in front of the plane: negative behind.
    #[inline]
    pub fn signed_distance(&self, point: V) -> f32 {
        self.height(point) as f32
    }

    /// The same plane, solid on the other side.
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    #[inline]
    fn height(&self, point: V) -> f64 {
        self.normal.widen().dot(point.widen()) - f64::from(self.offset)
    }

    /// Where the segment from a point behind to a point in front crosses. The order is fixed so
    /// that two polygons that share an edge are cut at the very same point.
    pub(super) fn crossing(&self, behind: V, in_front: V) -> V {
        let part = self.height(behind) / (self.height(behind) - self.height(in_front));
        let part = if part > 0.0 { part.min(1.0) } else { 0.0 };
        V::narrow(behind.widen().lerp(in_front.widen(), part))
    }

    /// Two half-spaces miss each other only when they face each other across a gap.
    pub(super) fn meets(&self, other: &Self) -> bool {
        (self.normal + other.normal).magnitude() > super::slack(1.0)
            || self.offset + other.offset >= 0.0
    }
}

impl<V: Vector> Shape<V> for Plane<V> {}

impl<V: Vector> Geometry<V> for Plane<V> {
    fn form(&self) -> Form<'_, V> {
        Form::Plane(self)
    }

    fn is_sound(&self) -> bool {
        self.normal != V::default() && self.normal.is_finite() && self.offset.is_finite()
    }

    #[inline]
    fn holds(&self, point: V) -> bool {
        // A slanted normal is rounded, and so is the offset along it. One along an axis is exact.
        let normal = self.normal.widen().abs();
        let rounding = if normal.element_sum() == 1.0 { 0.0 } else { 2.0 * f32::EPSILON };
        let height = self.height(point);
        height <= 0.0 || height <= f64::from(rounding) * normal.dot(point.widen().abs())
    }

    fn nearest(&self, point: V) -> V {
        if self.holds(point) {
            return point;
        }
        let normal = self.normal.widen();
        let step = normal * (self.height(point) / normal.length_squared());
        let foot = V::narrow(point.widen() - step);
        // Close to the origin, the rounding of the step can outweigh that of the foot.
        if self.holds(foot) { foot } else { V::narrow(point.widen() - step * (1.0 + 1e-12)) }
    }

    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>> {
        let approach = -self.normal.dot(ray.direction());
        let distance = self.signed_distance(ray.origin()) / approach;
        (approach > 0.0 && distance.is_finite()).then(|| ray.hit(distance, self.normal))
    }

    fn extent(&self) -> Aabb<V> {
        Aabb::everything()
    }
}
