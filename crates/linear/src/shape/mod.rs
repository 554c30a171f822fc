//! Shapes, and the questions that they all answer.

mod aabb;
mod ball;
mod cone;
mod gjk;
mod overlap;
mod plane;
mod polygon;
mod segment;

pub use aabb::{Aabb, Box3, Rect};
pub use ball::{Ball, Circle, Sphere};
pub use cone::Cone;
pub use plane::Plane;
pub use polygon::Polygon;
pub use segment::Segment;

use crate::{Hit, Ray, Vector};

/// A closed set of points in 2D or 3D. No other crate can implement it.
///
/// A shape is solid and includes its boundary, so shapes that touch intersect. Whether a point is
/// on a slanted or curved boundary is decided within rounding: about a millionth of the largest
/// coordinate involved.
///
/// A size of zero is allowed: such a circle is a point. A shape with a negative size, no vertex, or
/// a NaN or infinite number is *empty*: it contains nothing, meets nothing, and is infinitely far.
/// But a box's sides, a ball's radius and a cone's range may be infinite, and reach without end.
///
/// ```
/// use osdl_linear::{Circle, Polygon, Ray, Segment, Shape, Vec2, vec2};
///
/// let pond = Polygon::new([vec2(0.0, 0.0), vec2(8.0, 0.0), vec2(0.0, 6.0)]);
/// assert!(pond.contains(vec2(1.0, 1.0)));
/// assert!(pond.intersects(&Segment::new(vec2(-1.0, 2.0), vec2(9.0, 2.0))));
/// assert!(!pond.intersects(&Circle::new(vec2(8.0, 6.0), 4.0)));
/// assert_eq!(pond.cast(Ray::new(vec2(2.0, -5.0), Vec2::Y)).unwrap().distance, 5.0);
/// assert_eq!(pond.bounds().size(), vec2(8.0, 6.0));
/// ```
///
/// The methods listed here are all that other crates can call:
/// ```compile_fail,E0624
/// fn nearest(shape: &dyn osdl_linear::Shape<osdl_linear::Vec2>) {
///     shape.nearest(osdl_linear::Vec2::ZERO);
/// }
/// ```
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Shape<V: Vector>: Geometry<V> {
    /// Whether `point` is inside or on the boundary.
    #[inline]
    fn contains(&self, point: V) -> bool {
        self.is_sound() && point.is_finite() && self.holds(point)
    }

    /// The nearest point of the shape: `point` itself if it is inside.
    /// `None` if the shape is empty, or the point is not finite.
    fn closest_point(&self, point: V) -> Option<V> {
        (self.is_sound() && point.is_finite()).then(|| self.nearest(point))
    }

    /// How far `point` is from the shape: zero inside, infinite if there is no closest point.
    fn distance(&self, point: V) -> f32 {
        self.closest_point(point).map_or(f32::INFINITY, |closest| (closest - point).length())
    }

    /// Whether the two shapes share a point. It works for every pair of shapes.
    #[inline]
    fn intersects(&self, other: &dyn Shape<V>) -> bool {
        self.is_sound() && other.is_sound() && overlap::overlap(self.form(), other.form())
    }

    /// Where `ray` first meets the shape.
    fn cast(&self, ray: Ray<V>) -> Option<Hit<V>> {
        if self.contains(ray.origin()) {
            return Some(ray.hit(0.0, -ray.direction()));
        }
        let travels = ray.origin().is_finite() && ray.direction() != V::default();
        (self.is_sound() && travels).then(|| self.entry(ray))?
    }

    /// The smallest axis-aligned box around the shape, rounded outward.
    /// It is [`Aabb::EMPTY`] for an empty shape, and all of space for a plane.
    fn bounds(&self) -> Aabb<V> {
        if self.is_sound() { self.extent() } else { Aabb::EMPTY }
    }

    /// A circle or sphere around the shape, rounded outward: the smallest for a ball, a box or a segment.
    /// Its radius is negative for an empty shape, and infinite for an unbounded one.
    fn bounding_ball(&self) -> Ball<V> {
        let bounds = self.bounds();
        match self.form() {
            _ if !self.is_sound() => Ball::new(V::default(), -1.0),
            Form::Ball(ball) => *ball,
            _ if !bounds.center().is_finite() => Ball::new(V::default(), f32::INFINITY),
            _ => {
                let (center, middle) = (bounds.center(), bounds.center().widen());
                let reach = (bounds.max.widen() - middle).max(middle - bounds.min.widen());
                let radius = reach.length() as f32;
                let is_short = f64::from(radius) * f64::from(radius) < reach.length_squared();
                Ball::new(center, if is_short { radius.next_up() } else { radius })
            }
        }
    }
}

/// What each shape works out for itself. But for `form` and `is_sound`, a method is only called on
/// a sound shape, with finite arguments.
pub(crate) trait Geometry<V: Vector> {
    fn form(&self) -> Form<'_, V>;

    fn is_sound(&self) -> bool;

    fn nearest(&self, point: V) -> V;

    /// Where a ray that starts outside first meets the shape.
    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>>;

    fn extent(&self) -> Aabb<V>;

    fn holds(&self, point: V) -> bool;
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Form<'a, V> {
    Aabb(&'a Aabb<V>),
    Ball(&'a Ball<V>),
    Cone(&'a Cone<V>),
    Plane(&'a Plane<V>),
    Polygon(&'a Polygon<V>),
    Segment(&'a Segment<V>),
}

/// How far rounding may have moved a point computed from coordinates up to `magnitude`.
fn slack(magnitude: f32) -> f32 {
    8.0 * f32::EPSILON * magnitude
}

fn earliest<V>(hits: impl IntoIterator<Item = Hit<V>>) -> Option<Hit<V>> {
    hits.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
}
