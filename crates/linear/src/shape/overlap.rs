//! Whether two sound shapes share a point.
//!
//! Balls, planes and pairs of boxes have closed forms. Other shapes are taken apart into convex
//! pieces, for the general test.

use super::{Form, Geometry, gjk, slack};
use crate::{Aabb, Ball, Polygon, Vector};

#[inline]
pub(super) fn overlap<V: Vector>(a: Form<'_, V>, b: Form<'_, V>) -> bool {
    match (a, b) {
        (Form::Aabb(a), Form::Aabb(b)) => a.min.all_le(b.max) && b.min.all_le(a.max),
        (Form::Ball(a), Form::Ball(b)) => Ball::new(a.center, a.radius + b.radius).holds(b.center),
        (Form::Ball(ball), other) | (other, Form::Ball(ball)) => {
            let shape = other.geometry();
            ball.holds(shape.nearest(ball.center)) || shape.holds(ball.center)
        }
        (Form::Plane(a), Form::Plane(b)) => a.meets(b),
        (Form::Plane(plane), other) | (other, Form::Plane(plane)) => {
            plane.holds(other.support(-plane.normal()))
        }
        (Form::Cone(ours), Form::Cone(theirs)) => {
            let ours = ours.trimmed(b, theirs.extent());
            bounded_overlap(Form::Cone(&ours), Form::Cone(&theirs.trimmed(a, ours.extent())))
        }
        (Form::Cone(cone), other) | (other, Form::Cone(cone)) => {
            bounded_overlap(Form::Cone(&cone.trimmed(other, other.geometry().extent())), other)
        }
        _ => bounded_overlap(a, b),
    }
}

/// For a finite cone, polygon or segment, against another or against any box.
fn bounded_overlap<V: Vector>(a: Form<'_, V>, b: Form<'_, V>) -> bool {
    match (a, b) {
        (Form::Aabb(aabb), other) | (other, Form::Aabb(aabb)) => {
            // Only the part near the other shape counts, and that part is finite.
            let bounds = other.geometry().extent();
            let slack = slack_within(bounds);
            let near = aabb.intersection(bounds.grown(slack));
            near.is_some_and(|near| pieces_overlap(Form::Aabb(&near), other, slack))
        }
        _ => {
            let (ours, theirs) = (a.geometry().extent(), b.geometry().extent());
            let slack = slack_within(ours.union(theirs));
            ours.grown(slack).intersection(theirs).is_some() && pieces_overlap(a, b, slack)
        }
    }
}

fn slack_within<V: Vector>(bounds: Aabb<V>) -> f32 {
    slack(bounds.min.magnitude().max(bounds.max.magnitude()))
}

/// For finite boxes, cones, polygons and segments.
fn pieces_overlap<V: Vector>(a: Form<'_, V>, b: Form<'_, V>, slack: f32) -> bool {
    let an_edge_meets = |polygon: &Polygon<V>, other| {
        polygon.edges().any(|edge| pieces_overlap(Form::Segment(&edge), other, slack))
    };
    match (a, b) {
        (Form::Cone(cone), other) | (other, Form::Cone(cone)) if !cone.is_convex() => {
            cone.half_balls().any(|part| pieces_overlap(Form::Cone(&part), other, slack))
        }
        (Form::Polygon(ours), Form::Polygon(theirs)) => {
            an_edge_meets(ours, b) || an_edge_meets(theirs, a)
        }
        (Form::Polygon(polygon), convex) | (convex, Form::Polygon(polygon)) => {
            passes_through(convex, polygon, slack) || an_edge_meets(polygon, convex)
        }
        (Form::Segment(a), Form::Segment(b))
            if a.extent().grown(slack).intersection(b.extent()).is_none() =>
        {
            false
        }
        _ => gjk::overlap(|toward| a.support(toward), |toward| b.support(toward), slack),
    }
}

/// A convex shape that meets no edge has all of its section inside the polygon, or none of it, so
/// any one point of that section decides.
fn passes_through<V: Vector>(convex: Form<'_, V>, polygon: &Polygon<V>, slack: f32) -> bool {
    let Some(normal) = polygon.facing() else { return false };
    let [low, high] = [-normal, normal].map(|toward| convex.support(V::narrow(toward)).widen());
    let [below, above] = [low, high].map(|end| normal.dot(end - polygon.vertices()[0].widen()));
    let part = if above > below { (below / (below - above)).clamp(0.0, 1.0) } else { 0.0 };
    let slack = f64::from(slack);
    below <= slack && above >= -slack && polygon.surrounds(low.lerp(high, part), normal)
}

impl<'a, V: Vector> Form<'a, V> {
    fn geometry(self) -> &'a dyn Geometry<V> {
        match self {
            Self::Aabb(shape) => shape,
            Self::Ball(shape) => shape,
            Self::Cone(shape) => shape,
            Self::Plane(shape) => shape,
            Self::Polygon(shape) => shape,
            Self::Segment(shape) => shape,
        }
    }

    /// A point of the shape that reaches furthest along `direction`.
    fn support(self, direction: V) -> V {
        match self {
            Self::Aabb(shape) => shape.support(direction),
            Self::Cone(shape) => shape.support(direction),
            Self::Polygon(shape) => shape.support(direction),
            Self::Segment(shape) => shape.support(direction),
            Self::Ball(_) | Self::Plane(_) => unreachable!("balls and planes have closed forms"),
        }
    }
}
