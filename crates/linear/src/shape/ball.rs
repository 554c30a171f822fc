//! Circles and spheres.

use std::iter::successors;

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Form, Geometry};
use crate::{Aabb, Hit, Ray, Shape, Vector};

/// A disc.
pub type Circle = Ball<Vec2>;

/// A solid sphere.
pub type Sphere = Ball<Vec3>;

/// All the points within a radius of a centre: a [`Circle`] or a [`Sphere`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball<V> {
    /// The middle.
    pub center: V,
    /// In the unit of the coordinates. If it is infinite, the ball is all of space.
    pub radius: f32,
}

impl<V: Vector> Ball<V> {
    /// The ball of `radius` around `center`.
    #[inline]
    pub const fn new(center: V, radius: f32) -> Self {
        Self { center, radius }
    }

    /// The signed distances at which a ray's line enters and leaves, if it meets the ball.
    pub(super) fn chord(&self, ray: Ray<V>) -> Option<[f32; 2]> {
        let direction: DVec3 = ray.direction().widen().normalize_or_zero();
        let to_center = self.center.widen() - ray.origin().widen();
        let middle = to_center.dot(direction);
        let radius = f64::from(self.radius);
        let half_squared = radius * radius - (to_center - direction * middle).length_squared();
        let half = (half_squared >= 0.0).then(|| half_squared.sqrt())?;
        Some([(middle - half) as f32, (middle + half) as f32])
    }

    /// The hit at `distance`, where the ray crosses the surface.
    pub(super) fn hit(&self, ray: Ray<V>, distance: f32) -> Hit<V> {
        let (outward, back) = ((ray.at(distance) - self.center).unit(), -ray.direction());
        let is_surface = outward != V::default() && outward.dot(back) >= 0.0;
        ray.hit(distance, if is_surface { outward } else { back })
    }
}

impl<V: Vector> Shape<V> for Ball<V> {}

impl<V: Vector> Geometry<V> for Ball<V> {
    fn form(&self) -> Form<'_, V> {
        Form::Ball(self)
    }

    #[inline]
    fn is_sound(&self) -> bool {
        self.center.is_finite() && self.radius >= 0.0
    }

    #[inline]
    fn holds(&self, point: V) -> bool {
        let radius = f64::from(self.radius);
        point.widen().distance_squared(self.center.widen()) <= radius * radius
    }

    fn nearest(&self, point: V) -> V {
        if self.holds(point) {
            return point;
        }
        let center = self.center.widen();
        let spoke = (point.widen() - center).normalize_or_zero() * f64::from(self.radius);
        // Rounding may land outside, so step in until it does not.
        successors(Some(0.0_f64), |inset| (*inset < 0.5).then(|| (inset * 2.0).max(3e-8)))
            .map(|inset| V::narrow(center + spoke * (1.0 - inset)))
            .find(|&near| self.holds(near))
            .unwrap_or(self.center)
    }

    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>> {
        let [enter, leave] = self.chord(ray)?;
        (leave >= 0.0).then(|| self.hit(ray, enter.max(0.0)))
    }

    fn extent(&self) -> Aabb<V> {
        Aabb { min: self.center, max: self.center }.grown(self.radius)
    }
}
