//! Cones of vision.

use std::f32::consts::{FRAC_PI_2, PI};
use std::f64::consts::TAU;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Form, Geometry, earliest, slack};
use crate::vector::across;
use crate::{Aabb, Ball, Hit, Ray, Shape, Vector};

/// How many half-balls stand for a 3D cone that is not convex.
const HALF_BALLS: u32 = 32;

/// A range or a coordinate from here on stands for infinity.
const ENDLESS: f32 = 1e18;

/// How far two endless shapes are followed, in multiples of how far apart they start.
const HORIZON: f32 = 1000.0;

/// What is within a range of an apex, and within an angle of a direction: a cone of vision.
/// Its far end is round, so in 2D it is a slice of a disc.
///
/// In 3D, past a width of π, [`intersects`](Shape::intersects) may miss a box, segment,
/// polygon or cone that is less than 0.003 radians inside the edge. An endless cone is followed
/// toward another, or toward an unbounded box, to 1,000 times the distance at which that starts, so
/// that the answer is right within about 0.002 radians. All else is exact.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored<V>", bound(deserialize = "V: Vector + Deserialize<'de>"))]
pub struct Cone<V> {
    apex: V,
    direction: V,
    width: f32,
    range: f32,
    /// Of half the width.
    #[serde(skip)]
    sin: f32,
    #[serde(skip)]
    cos: f32,
}

#[derive(Deserialize)]
#[serde(rename = "Cone", bound = "V: Vector + Deserialize<'de>")]
struct Stored<V> {
    apex: V,
    #[serde(deserialize_with = "crate::vector::deserialize_unit")]
    direction: V,
    width: f32,
    range: f32,
}

impl<V: Vector> From<Stored<V>> for Cone<V> {
    fn from(Stored { apex, direction, width, range }: Stored<V>) -> Self {
        Self { direction, ..Self::new(apex, direction, width, range) }
    }
}

impl<V: Vector> Cone<V> {
    /// `width` is in radians, from edge to edge; 2π or more is all round.
    /// The length of `direction` does not matter, but if it is zero the shape is empty.
    /// A `range` of 10¹⁸ or more, such as [`f32::INFINITY`], is endless.
    pub fn new(apex: V, direction: V, width: f32, range: f32) -> Self {
        let half_angle = width / 2.0;
        let (sin, cos) = match half_angle {
            PI.. => (0.0, -1.0),
            FRAC_PI_2 => (1.0, 0.0),
            0.0.. => libm::sincosf(half_angle),
            _ => (-1.0, 0.0),
        };
        let width = width.clamp(f32::MIN, 2.0 * PI);
        Self { apex, direction: direction.unit(), width, range, sin, cos }
    }

    /// The tip.
    pub fn apex(&self) -> V {
        self.apex
    }

    /// The unit vector along the middle.
    pub fn direction(&self) -> V {
        self.direction
    }

    /// The angle from edge to edge, in radians, up to 2π. Negative if it was given so.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// How far it reaches from the apex, in the unit of the coordinates.
    pub fn range(&self) -> f32 {
        self.range
    }

    pub(super) fn is_convex(&self) -> bool {
        self.cos >= 0.0
    }

    /// The half-balls, leaning out to its edge, whose union is a cone that is not convex.
    pub(super) fn half_balls(&self) -> impl Iterator<Item = Self> {
        let count = if V::AXES == 2 { 2 } else { HALF_BALLS };
        (0..count).map(move |index| {
            let (axis, side) = (self.axis(), across(self.axis()));
            let (sin, cos) = libm::sincos(TAU * f64::from(index) / f64::from(count));
            let out = side * cos + axis.cross(side) * sin;
            let direction = V::narrow(axis * f64::from(self.sin) - out * f64::from(self.cos));
            Self { direction, width: PI, sin: 1.0, cos: 0.0, ..*self }
        })
    }

    /// Cut short beyond `other`, whose bounds are given, so that a long range does not coarsen the test.
    pub(super) fn trimmed(&self, other: Form<'_, V>, bounds: Aabb<V>) -> Self {
        let gaps = [bounds.min - self.apex, bounds.max - self.apex];
        let gaps = || gaps.iter().flat_map(|gap| (0..V::AXES).map(|axis| gap[axis].abs()));
        let furthest = gaps().filter(|&gap| gap < ENDLESS).fold(0.0, f32::max);
        let range = match other {
            _ if gaps().all(|gap| gap < ENDLESS) => self.range.min(2.0 * furthest),
            _ if self.range < ENDLESS => self.range,
            Form::Cone(other) => HORIZON * (other.apex - self.apex).length(),
            _ => HORIZON * furthest,
        };
        Self { range, ..*self }
    }

    pub(super) fn support(&self, direction: V) -> V {
        let wanted = direction.widen();
        let heading = self.edge_toward(wanted).unwrap_or_else(|| wanted.normalize_or_zero());
        if heading.dot(wanted) > 0.0 { self.reach(heading, f64::from(ENDLESS)) } else { self.apex }
    }

    fn axis(&self) -> DVec3 {
        self.direction.widen().normalize_or_zero()
    }

    /// The point at `distance` along `heading`, kept within the range.
    fn reach(&self, heading: DVec3, distance: f64) -> V {
        V::narrow(self.apex.widen() + heading * distance.clamp(0.0, f64::from(self.range)))
    }

    /// The length of `offset` along the axis, and its part across.
    fn split(&self, offset: DVec3) -> (f64, DVec3) {
        let axis = self.axis();
        (offset.dot(axis), axis.cross(offset).cross(axis))
    }

    /// The unit vector along the edge nearest to `offset`, or `None` if that is within the angle.
    fn edge_toward(&self, offset: DVec3) -> Option<DVec3> {
        let (sin, cos) = (f64::from(self.sin), f64::from(self.cos));
        let (along, aside) = self.split(offset);
        let (is_ahead, is_inward) = (along >= 0.0, along * sin >= aside.length() * cos);
        let is_within = if cos >= 0.0 { is_ahead && is_inward } else { is_ahead || is_inward };
        let out = || aside.try_normalize().unwrap_or_else(|| across(self.axis()));
        (!is_within).then(|| self.axis() * cos + out() * sin)
    }

    /// The signed distances at which a ray's line may cross the endless, double cone.
    fn side_crossings(&self, ray: Ray<V>) -> [f64; 2] {
        let (sin, cos) = (f64::from(self.sin), f64::from(self.cos));
        let form =
            |(a, u): (f64, DVec3), (b, v): (f64, DVec3)| sin * sin * a * b - cos * cos * u.dot(v);
        let origin = self.split(ray.origin().widen() - self.apex.widen());
        let direction = self.split(ray.direction().widen());
        let (a, b, c) = (form(direction, direction), form(origin, direction), form(origin, origin));
        // This form of the roots also serves when `a` is zero, for a ray parallel to an edge.
        let q = -(b + (b * b - a * c).max(0.0).sqrt().copysign(b));
        [q / a, c / q]
    }

    fn side_hit(&self, ray: Ray<V>, distance: f64) -> Hit<V> {
        let (_, aside) = self.split(ray.at(distance as f32).widen() - self.apex.widen());
        let normal =
            aside.normalize_or_zero() * f64::from(self.cos) - self.axis() * f64::from(self.sin);
        let back = -ray.direction().widen();
        let is_surface = aside != DVec3::ZERO && normal.dot(back) > 0.0;
        ray.hit(distance as f32, V::narrow(if is_surface { normal } else { back }))
    }

    /// Whether `point` is in the cone, within the rounding of coordinates as large as `others`.
    fn is_near(&self, point: V, others: f32) -> bool {
        let slack = slack(self.apex.magnitude().max(point.magnitude()).max(others));
        Ball::new(self.apex, self.range + slack).holds(point)
            && (self.nearest(point) - point).length() <= slack
    }
}

impl<V: Vector> Shape<V> for Cone<V> {}

impl<V: Vector> Geometry<V> for Cone<V> {
    fn form(&self) -> Form<'_, V> {
        Form::Cone(self)
    }

    fn is_sound(&self) -> bool {
        let has_direction = self.direction != V::default() && self.direction.is_finite();
        Ball::new(self.apex, self.range).is_sound() && has_direction && self.sin >= 0.0
    }

    fn holds(&self, point: V) -> bool {
        self.is_near(point, 0.0)
    }

    fn nearest(&self, point: V) -> V {
        let offset = point.widen() - self.apex.widen();
        match self.edge_toward(offset) {
            None => Ball::new(self.apex, self.range).nearest(point),
            Some(edge) => self.reach(edge, offset.dot(edge) / edge.length_squared()),
        }
    }

    /// The ray can first touch on the round end, on the side, or at the apex.
    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>> {
        let ball = Ball::new(self.apex, self.range);
        let round = ball.chord(ray).map(|[enter, _]| ball.hit(ray, enter));
        let sides = self.side_crossings(ray).map(|distance| self.side_hit(ray, distance));
        let tip = ray.hit((self.apex - ray.origin()).dot(ray.direction()), -ray.direction());
        let hits = round.into_iter().chain([tip]).chain(sides);
        let ahead = hits.filter(|hit| hit.distance >= 0.0 && hit.point.is_finite());
        earliest(ahead.filter(|hit| self.is_near(hit.point, ray.origin().magnitude())))
    }

    fn extent(&self) -> Aabb<V> {
        let axes = (0..V::AXES).flat_map(|axis| [V::axis(axis), -V::axis(axis)]);
        let bounds = Aabb::around(axes.map(|axis| self.support(axis)));
        if self.range >= ENDLESS {
            return bounds.swept(bounds.translated(-self.apex));
        }
        bounds.grown(slack(self.apex.magnitude().max(self.range)) / 2.0)
    }
}
