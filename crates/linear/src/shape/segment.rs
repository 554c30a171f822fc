//! Straight lines with two ends.

use serde::{Deserialize, Serialize};

use super::{Form, Geometry, earliest, slack};
use crate::{Aabb, Hit, Plane, Ray, Shape, Vector};

/// The straight line between two points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Segment<V> {
    /// One end.
    pub start: V,
    /// The other end.
    pub end: V,
}

impl<V: Vector> Segment<V> {
    /// The segment from `start` to `end`.
    #[inline]
    pub const fn new(start: V, end: V) -> Self {
        Self { start, end }
    }

    /// In the unit of the coordinates.
    pub fn length(&self) -> f32 {
        (self.end - self.start).length()
    }

    /// Where one going from `start` to `end` first meets `shape`, such as another segment.
    pub fn first_hit(&self, shape: &dyn Shape<V>) -> Option<Hit<V>> {
        let hit = shape.cast(Ray::new(self.start, self.end - self.start))?;
        (self.is_sound() && hit.distance <= self.length() + slack(self.magnitude())).then_some(hit)
    }

    /// The part that is behind all of `planes`, if any, in the same direction. They may come from
    /// [`Aabb::planes`], [`Polygon::planes`](crate::Polygon::planes) or
    /// [`Frustum::planes`](crate::Frustum::planes).
    ///
    /// ```
    /// use osdl_linear::{Rect, Segment, vec2};
    ///
    /// let beam = Segment::new(vec2(-5.0, 1.0), vec2(5.0, 1.0));
    /// let inside = beam.clipped(Rect::new(0.0, 0.0, 2.0, 2.0).planes());
    /// assert_eq!(inside, Some(Segment::new(vec2(0.0, 1.0), vec2(2.0, 1.0))));
    /// ```
    pub fn clipped(&self, planes: impl IntoIterator<Item = Plane<V>>) -> Option<Self> {
        let whole = self.is_sound().then_some(*self)?;
        planes.into_iter().try_fold(whole, |Self { start, end }, plane| {
            match (plane.contains(start), plane.contains(end)) {
                (true, true) => Some(Self { start, end }),
                (true, false) => Some(Self { start, end: plane.crossing(start, end) }),
                (false, true) => Some(Self { start: plane.crossing(end, start), end }),
                (false, false) => None,
            }
        })
    }

    pub(super) fn support(&self, direction: V) -> V {
        if (self.end - self.start).dot(direction) > 0.0 { self.end } else { self.start }
    }

    fn magnitude(&self) -> f32 {
        self.start.magnitude().max(self.end.magnitude())
    }
}

impl<V: Vector> Shape<V> for Segment<V> {}

impl<V: Vector> Geometry<V> for Segment<V> {
    fn form(&self) -> Form<'_, V> {
        Form::Segment(self)
    }

    fn is_sound(&self) -> bool {
        self.start.is_finite() && self.end.is_finite()
    }

    fn holds(&self, point: V) -> bool {
        (self.nearest(point) - point).length() <= slack(self.magnitude())
    }

    fn nearest(&self, point: V) -> V {
        let (start, span) = (self.start.widen(), self.end.widen() - self.start.widen());
        match (point.widen() - start).dot(span) / span.length_squared() {
            part if part >= 1.0 => self.end,
            part if part > 0.0 => V::narrow(start + span * part),
            _ => self.start,
        }
    }

    /// The ray can first touch where it passes closest to the segment's line, or to an end.
    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>> {
        let (origin, direction) = (ray.origin().widen(), ray.direction().widen());
        let (to_start, to_end) = (self.start.widen() - origin, self.end.widen() - origin);
        let span = to_end - to_start;
        let twist = direction.cross(span);
        let crossing = to_start.cross(span).dot(twist) / twist.length_squared();
        let is_askew = twist.length() > span.length() * f64::from(slack(1.0));
        let normal = if is_askew { twist.cross(span).normalize() } else { -direction };

        let slack = slack(self.magnitude().max(ray.origin().magnitude()));
        let touch = |distance: f64| {
            let hit = ray.hit(distance as f32, V::narrow(normal));
            (distance >= 0.0 && self.distance(hit.point) <= slack).then_some(hit)
        };
        let ends = [to_start, to_end].into_iter().filter_map(|end| touch(end.dot(direction)));
        is_askew.then(|| touch(crossing)).flatten().or_else(|| earliest(ends))
    }

    fn extent(&self) -> Aabb<V> {
        Aabb::around([self.start, self.end])
    }
}
