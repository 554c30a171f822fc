//! Axis-aligned boxes.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Form, Geometry};
use crate::{Hit, Plane, Ray, Shape, Transform, Vector};

/// An axis-aligned box in 2D, in the unit of its coordinates.
pub type Rect = Aabb<Vec2>;

/// An axis-aligned box in 3D, in the unit of its coordinates.
pub type Box3 = Aabb<Vec3>;

/// An axis-aligned box: a [`Rect`] or a [`Box3`]. It is empty if `min` passes `max` on any axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aabb<V> {
    /// The corner with the smallest coordinates: top left on screen.
    pub min: V,
    /// The opposite corner.
    pub max: V,
}

impl Rect {
    /// The box whose top left corner is at (`x`, `y`).
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    /// The size along x.
    #[inline]
    pub fn width(&self) -> f32 {
        self.max.x - self.min.x
    }

    /// The size along y.
    #[inline]
    pub fn height(&self) -> f32 {
        self.max.y - self.min.y
    }
}

impl<V: Vector> Aabb<V> {
    /// The box around nothing, which a [`union`](Self::union) can start from.
    pub const EMPTY: Self = Self { min: V::HIGHEST, max: V::LOWEST };

    /// The box of `size` whose smallest corner is `min`.
    #[inline]
    pub fn from_min_size(min: V, size: V) -> Self {
        Self { min, max: min + size }
    }

    /// The box of `size` around `center`.
    #[inline]
    pub fn from_center_size(center: V, size: V) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// The smallest box around `points`, such as two opposite corners. It leaves out any with a NaN.
    pub fn around(points: impl IntoIterator<Item = V>) -> Self {
        points
            .into_iter()
            .fold(Self::EMPTY, |all, point| all.union(Self { min: point, max: point }))
    }

    /// The extent along each axis.
    #[inline]
    pub fn size(&self) -> V {
        self.max - self.min
    }

    /// The point halfway between the corners.
    #[inline]
    pub fn center(&self) -> V {
        (self.min + self.max) / 2.0
    }

    /// Whether it holds no point at all. A box of size zero still holds one.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.min.all_le(self.max)
    }

    /// Whether `point` is inside or on the boundary: [`Shape::contains`], without the import.
    #[inline]
    pub fn contains(&self, point: V) -> bool {
        Shape::contains(self, point)
    }

    /// Whether all of `shape` is inside. An empty shape always is.
    pub fn encloses(&self, shape: &dyn Shape<V>) -> bool {
        let bounds = shape.bounds();
        bounds.is_empty() || self.min.all_le(bounds.min) && bounds.max.all_le(self.max)
    }

    /// The smallest box around both.
    #[must_use]
    pub fn union(&self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (_, true) => *self,
            (true, _) => other,
            _ => Self { min: self.min.min(other.min), max: self.max.max(other.max) },
        }
    }

    /// The part that both share, if any. It is flat where they only touch.
    #[inline]
    pub fn intersection(&self, other: Self) -> Option<Self> {
        let shared = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        (!self.is_empty() && !other.is_empty() && !shared.is_empty()).then_some(shared)
    }

    /// Moved by `offset`.
    #[must_use]
    pub fn translated(&self, offset: V) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// With each side moved out by `margin`, or in if that is negative. An empty box stays empty.
    #[must_use]
    pub fn grown(&self, margin: f32) -> Self {
        if self.is_empty() {
            return *self;
        }
        Self { min: self.min - V::splat(margin), max: self.max + V::splat(margin) }
    }

    /// The smallest box around this one's corners, once moved by `transform`.
    /// An unbounded box stays so, and under a perspective it becomes all of space.
    #[must_use]
    pub fn transformed(&self, transform: impl Transform<Point = V>) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        let (mut core, middle) = (*self, self.nearest(V::default()));
        // The box is a finite core, swept without end along each of its open sides.
        let mut sweeps = Self::default();
        for axis in 0..V::AXES {
            for (side, sign) in [(&mut core.min[axis], -1.0), (&mut core.max[axis], 1.0)] {
                if side.is_infinite() {
                    if !transform.is_affine() {
                        return Self::everything();
                    }
                    *side = middle[axis];
                    let heading = transform.apply_to_direction(V::axis(axis) * sign);
                    sweeps = sweeps.union(Self { min: heading, max: heading });
                }
            }
        }
        Self::around(core.corners().map(|corner| transform.apply_to_point(corner))).swept(sweeps)
    }

    /// The corners: four in 2D, clockwise on screen from `min`. In 3D, those four at the bottom,
    /// then the four above them.
    pub fn corners(&self) -> impl Iterator<Item = V> + use<V> {
        let Self { min, max } = *self;
        [0, 1, 3, 2, 4, 5, 7, 6].into_iter().take(1 << V::AXES).map(move |sides| {
            V::from_fn(|axis| if sides >> axis & 1 == 1 { max[axis] } else { min[axis] })
        })
    }

    /// The planes of the sides, facing out, to clip against.
    pub fn planes(&self) -> impl Iterator<Item = Plane<V>> + use<V> {
        let Self { min, max } = *self;
        let sides = (0..V::AXES).flat_map(move |i| [(-V::axis(i), min[i]), (V::axis(i), -max[i])]);
        sides
            .filter(|&(_, constant)| constant != f32::NEG_INFINITY)
            .map(|(normal, constant)| Plane::from_equation(normal, constant))
    }

    pub(super) fn everything() -> Self {
        Self { min: V::splat(f32::NEG_INFINITY), max: V::splat(f32::INFINITY) }
    }

    /// Without end on each side where `headings`, a box round the origin, reaches out.
    pub(super) fn swept(&self, headings: Self) -> Self {
        let Self { min, max } = *self;
        Self {
            min: V::from_fn(|i| if headings.min[i] < 0.0 { f32::NEG_INFINITY } else { min[i] }),
            max: V::from_fn(|i| if headings.max[i] > 0.0 { f32::INFINITY } else { max[i] }),
        }
    }

    /// The point that reaches furthest along `direction`. It is finite across `direction`.
    pub(super) fn support(&self, direction: V) -> V {
        let middle = self.nearest(V::default());
        V::from_fn(|axis| match direction[axis] {
            along if along > 0.0 => self.max[axis],
            along if along < 0.0 => self.min[axis],
            _ => middle[axis],
        })
    }
}

impl<V: Vector> Shape<V> for Aabb<V> {}

impl<V: Vector> Geometry<V> for Aabb<V> {
    fn form(&self) -> Form<'_, V> {
        Form::Aabb(self)
    }

    #[inline]
    fn is_sound(&self) -> bool {
        !self.is_empty()
    }

    #[inline]
    fn holds(&self, point: V) -> bool {
        self.min.all_le(point) && point.all_le(self.max)
    }

    #[inline]
    fn nearest(&self, point: V) -> V {
        point.max(self.min).min(self.max)
    }

    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>> {
        let (mut enter, mut leave, mut normal) = (0.0, f32::MAX, -ray.direction());
        for axis in 0..V::AXES {
            let (origin, speed) = (ray.origin()[axis], ray.direction()[axis]);
            let (low, high) = (self.min[axis] - origin, self.max[axis] - origin);
            if speed == 0.0 {
                if low > 0.0 || high < 0.0 {
                    return None;
                }
                continue;
            }
            let (first, last) = if speed > 0.0 { (low, high) } else { (high, low) };
            if first / speed > enter {
                (enter, normal) = (first / speed, V::axis(axis) * -speed.signum());
            }
            leave = leave.min(last / speed);
        }
        (enter <= leave).then(|| ray.hit(enter, normal))
    }

    fn extent(&self) -> Self {
        *self
    }
}
