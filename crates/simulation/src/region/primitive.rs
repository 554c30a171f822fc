//! The plain shapes that regions are made of.

use std::f32::consts::PI;

use osdl_linear::{Aabb, Ball, Cone, Polygon, Ray, Rect, Segment, Shape, Vec2};
use serde::{Deserialize, Serialize};

use crate::Space;
use crate::hull::Hull;
use crate::space::Coordinates;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
pub(crate) enum Primitive<V> {
    Ball(Ball<V>),
    Box(Aabb<V>),
    Cone(Cone<V>),
    Polygon(Polygon<V>),
    /// A floor plan, between two heights. Both are zero in 2D.
    Prism(Polygon<Vec2>, [f32; 2]),
}

impl<V: Space> Primitive<V> {
    pub fn bounds(&self) -> Aabb<V> {
        match self {
            Self::Ball(ball) => ball.bounds(),
            Self::Box(aabb) => aabb.bounds(),
            Self::Cone(cone) => cone.bounds(),
            Self::Polygon(polygon) => polygon.bounds(),
            Self::Prism(plan, [low, high]) => {
                let Rect { min, max } = plan.bounds();
                Aabb { min: V::from_3d(min.extend(*low)), max: V::from_3d(max.extend(*high)) }
            }
        }
    }

    pub fn is_sound(&self) -> bool {
        let bounds = self.bounds();
        let has_height = !matches!(self, Self::Prism(_, [low, high]) if !(low <= high && low.is_finite() && high.is_finite()));
        has_height
            && !bounds.is_empty()
            && bounds.min.is_within_limit()
            && bounds.max.is_within_limit()
    }

    /// Its centre and its hull, if it has the shape of a body.
    #[inline]
    pub fn as_hull(&self) -> Option<(V, Hull<V>)> {
        match self {
            Self::Ball(ball) => Some((ball.center, Hull::ball(ball.radius))),
            Self::Box(aabb) => Some((aabb.center(), Hull::cuboid(aabb.size()))),
            _ => None,
        }
    }

    pub fn turned(&self, turn: Vec2) -> Self {
        match self {
            Self::Ball(ball) => Self::Ball(Ball::new(ball.center.turned(turn), ball.radius)),
            Self::Box(aabb) => {
                let (min, max) = (aabb.min.to_3d(), aabb.max.to_3d());
                let corners = Rect { min: min.truncate(), max: max.truncate() }.corners();
                Self::Prism(Polygon::new(corners.map(|at| at.turned(turn))), [min.z, max.z])
            }
            Self::Cone(cone) => {
                let (apex, direction) = (cone.apex().turned(turn), cone.direction().turned(turn));
                Self::Cone(Cone::new(apex, direction, cone.width(), cone.range()))
            }
            Self::Polygon(polygon) => Self::Polygon(turned(polygon, turn)),
            Self::Prism(plan, heights) => Self::Prism(turned(plan, turn), *heights),
        }
    }

    pub fn nearest(&self, point: V) -> Option<V> {
        match self {
            Self::Ball(ball) => ball.closest_point(point),
            Self::Box(aabb) => aabb.closest_point(point),
            Self::Cone(cone) => cone.closest_point(point),
            Self::Polygon(polygon) => polygon.closest_point(point),
            Self::Prism(plan, [low, high]) => {
                let point = point.to_3d();
                let z = point.z.max(*low).min(*high);
                Some(V::from_3d(plan.closest_point(point.truncate())?.extend(z)))
            }
        }
    }

    pub fn touches(&self, center: V, hull: Hull<V>) -> bool {
        if let Some((middle, own)) = self.as_hull() {
            return own.plus(hull).contains(center - middle);
        }
        let aabb = hull.bounds().translated(center);
        match self {
            _ if hull.is_ball() => {
                self.nearest(center).is_some_and(|at| hull.contains(at - center))
            }
            Self::Cone(cone) => cone.intersects(&aabb),
            Self::Polygon(polygon) => polygon.intersects(&aabb),
            Self::Prism(plan, [low, high]) => {
                let (min, max) = (aabb.min.to_3d(), aabb.max.to_3d());
                let footprint = Rect { min: min.truncate(), max: max.truncate() };
                min.z <= *high && *low <= max.z && plan.intersects(&footprint)
            }
            Self::Ball(_) | Self::Box(_) => false,
        }
    }

    /// Whether the straight way between two points meets it.
    pub fn meets_line(&self, from: V, to: V) -> bool {
        let way = Segment::new(from, to);
        match self {
            Self::Ball(ball) => ball.intersects(&way),
            Self::Box(aabb) => way.first_hit(aabb).is_some(),
            Self::Cone(cone) => way.first_hit(cone).is_some(),
            Self::Polygon(polygon) => way.first_hit(polygon).is_some(),
            Self::Prism(plan, _) => way.clipped(self.bounds().planes()).is_some_and(|way| {
                Segment::new(flat(way.start), flat(way.end)).first_hit(plan).is_some()
            }),
        }
    }

    /// Gives each distance from `from` at which the way to `to` may cross the boundary.
    pub fn boundaries(&self, from: V, to: V, found: &mut dyn FnMut(f32)) {
        let length = (to - from).norm();
        let mut convex = |shape: &dyn Shape<V>| {
            shape.cast(Ray::new(from, to - from)).inspect(|hit| found(hit.distance));
            shape.cast(Ray::new(to, from - to)).inspect(|hit| found(length - hit.distance));
        };
        match self {
            Self::Ball(ball) => convex(ball),
            Self::Box(aabb) => convex(aabb),
            Self::Cone(cone) if cone.width() <= PI => convex(cone),
            Self::Cone(cone) => {
                convex(&Ball::new(cone.apex(), cone.range()));
                convex(&Cone::new(
                    cone.apex(),
                    -cone.direction(),
                    2.0 * PI - cone.width(),
                    cone.range(),
                ));
            }
            Self::Polygon(polygon) => {
                convex(polygon);
                polygon.edges().for_each(|edge| convex(&edge));
            }
            Self::Prism(plan, _) => {
                convex(&self.bounds());
                let way = flat(to - from);
                let hits = plan.edges().filter_map(|edge| edge.cast(Ray::new(flat(from), way)));
                hits.for_each(|hit| found(hit.distance * length / way.length()));
            }
        }
    }
}

fn flat<V: Space>(point: V) -> Vec2 {
    point.to_3d().truncate()
}

fn turned<V: Space>(polygon: &Polygon<V>, turn: Vec2) -> Polygon<V> {
    Polygon::new(polygon.vertices().iter().map(|vertex| vertex.turned(turn)))
}
