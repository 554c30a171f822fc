//! Flat shapes with straight edges.

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Form, Geometry, earliest, slack};
use crate::{Aabb, Hit, Plane, Ray, Segment, Shape, Transform, Vector};

/// The area within a closed chain of vertices, which may be concave and may run either way.
///
/// Where the chain crosses itself, a point is inside if it is wound round an odd number of times.
/// In 3D it is a face with no thickness, and its vertices must lie in one plane. With no area, it is
/// only its edges. A query takes time in proportion to the number of vertices, or to the product
/// of both numbers between two polygons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Polygon<V> {
    vertices: Vec<V>,
}

impl<V: Vector> Polygon<V> {
    /// The polygon through `vertices`, of which the last is joined to the first.
    pub fn new(vertices: impl IntoIterator<Item = V>) -> Self {
        Self { vertices: vertices.into_iter().collect() }
    }

    /// The vertices, as they were given.
    pub fn vertices(&self) -> &[V] {
        &self.vertices
    }

    /// The edge from each vertex to the next.
    pub fn edges(&self) -> impl Iterator<Item = Segment<V>> {
        let next = self.vertices.iter().skip(1).chain(self.vertices.first());
        self.vertices.iter().zip(next).map(|(&start, &end)| Segment::new(start, end))
    }

    /// In square units. Where the chain crosses itself, parts wound opposite ways cancel out.
    pub fn area(&self) -> f32 {
        self.area_vector().length() as f32
    }

    /// With each vertex moved by `transform`.
    #[must_use]
    pub fn transformed(&self, transform: impl Transform<Point = V>) -> Self {
        Self::new(self.vertices.iter().map(|&vertex| transform.apply_to_point(vertex)))
    }

    /// The part that is behind all of `planes`, if any, wound the same way. They may come from
    /// [`Aabb::planes`], [`Polygon::planes`] or [`Frustum::planes`](crate::Frustum::planes).
    ///
    /// If a concave polygon falls into pieces, they stay joined by edges of no width along the cut.
    pub fn clipped(&self, planes: impl IntoIterator<Item = Plane<V>>) -> Option<Self> {
        let mut polygon = self.is_sound().then(|| self.clone())?;
        let mut kept = Vec::new();
        for plane in planes {
            kept.clear();
            for Segment { start, end } in polygon.edges() {
                match (plane.contains(start), plane.contains(end)) {
                    (true, true) => kept.push(start),
                    (true, false) => kept.extend([start, plane.crossing(start, end)]),
                    (false, true) => kept.push(plane.crossing(end, start)),
                    (false, false) => {}
                }
            }
            kept.dedup();
            if kept.len() > 1 && kept.first() == kept.last() {
                kept.pop();
            }
            std::mem::swap(&mut polygon.vertices, &mut kept);
        }
        (!polygon.vertices.is_empty()).then_some(polygon)
    }

    pub(super) fn support(&self, direction: V) -> V {
        let by_reach = |a: &V, b: &V| a.dot(direction).total_cmp(&b.dot(direction));
        self.vertices.iter().copied().max_by(by_reach).unwrap_or_default()
    }

    /// The unit normal of the plane that it lies in, if it has one. It may face either way.
    pub(super) fn facing(&self) -> Option<DVec3> {
        if V::AXES == 2 {
            return Some(DVec3::Z);
        }
        // Parts wound opposite ways must not cancel out.
        self.fan()
            .fold(DVec3::ZERO, |sum, part| sum + part * sum.dot(part).signum())
            .try_normalize()
    }

    /// Whether the edges wind an odd number of times round `point`, which is in their plane.
    pub(super) fn surrounds(&self, point: DVec3, normal: DVec3) -> bool {
        let dropped = normal.abs().max_position();
        let (u, v) = ((dropped + 1) % 3, (dropped + 2) % 3);
        let crosses_to_the_right = |edge: &Segment<V>| {
            let (a, b) = (edge.start.widen() - point, edge.end.widen() - point);
            (a[v] > 0.0) != (b[v] > 0.0) && (a[u] * b[v] > a[v] * b[u]) == (b[v] > 0.0)
        };
        self.edges().filter(crosses_to_the_right).count() % 2 == 1
    }

    fn area_vector(&self) -> DVec3 {
        self.fan().sum::<DVec3>() / 2.0
    }

    /// Twice the area vector of the triangle that each edge makes with the first vertex.
    fn fan(&self) -> impl Iterator<Item = DVec3> {
        let origin = self.vertices.first().copied().unwrap_or_default().widen();
        self.edges().map(move |e| (e.start.widen() - origin).cross(e.end.widen() - origin))
    }

    /// Where a ray comes through the face, in 3D.
    fn piercing(&self, ray: Ray<V>) -> Option<Hit<V>> {
        let (origin, direction, normal) =
            (ray.origin().widen(), ray.direction().widen(), self.facing()?);
        let approach = normal.dot(direction);
        let distance = normal.dot(self.vertices[0].widen() - origin) / approach;
        let is_through = approach.abs() > f64::from(slack(1.0)) && distance >= 0.0;
        (is_through && self.surrounds(origin + direction * distance, normal))
            .then(|| ray.hit(distance as f32, V::narrow(normal * -approach.signum())))
    }
}

impl Polygon<Vec2> {
    /// The lines of the edges, facing out, to clip against. Only a convex polygon is all that lies
    /// behind them; one with no area lets nothing through.
    pub fn planes(&self) -> impl Iterator<Item = Plane<Vec2>> {
        let area = self.area_vector().z;
        let outward = -area.signum() as f32;
        let edges = self.edges().filter(|edge| edge.start != edge.end);
        let sides = edges.map(move |e| Plane::new(e.start, (e.end - e.start).perp() * outward));
        sides.chain((area == 0.0).then(|| Plane::new(Vec2::ZERO, Vec2::ZERO)))
    }
}

impl Polygon<Vec3> {
    /// The unit vector out of the front, from where the vertices run clockwise.
    /// `None` if there is no area.
    pub fn normal(&self) -> Option<Vec3> {
        self.area_vector().try_normalize().map(|normal| normal.as_vec3())
    }
}

impl<V: Vector> Shape<V> for Polygon<V> {}

impl<V: Vector> Geometry<V> for Polygon<V> {
    fn form(&self) -> Form<'_, V> {
        Form::Polygon(self)
    }

    fn is_sound(&self) -> bool {
        !self.vertices.is_empty() && self.vertices.iter().all(|vertex| vertex.is_finite())
    }

    fn holds(&self, point: V) -> bool {
        let bounds = self.extent();
        let slack = slack(bounds.min.magnitude().max(bounds.max.magnitude()));
        bounds.grown(slack).holds(point) && (self.nearest(point) - point).length() <= slack
    }

    fn nearest(&self, point: V) -> V {
        if let Some(normal) = self.facing() {
            let foot =
                point.widen() - normal * normal.dot(point.widen() - self.vertices[0].widen());
            if self.surrounds(foot, normal) {
                return self.extent().nearest(V::narrow(foot));
            }
        }
        let on_edges = self.edges().map(|edge| edge.nearest(point));
        let with_gaps = on_edges.map(|near| (near, (near - point).widen().length_squared()));
        with_gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(point, |(near, _)| near)
    }

    fn entry(&self, ray: Ray<V>) -> Option<Hit<V>> {
        self.piercing(ray).or_else(|| earliest(self.edges().filter_map(|edge| edge.entry(ray))))
    }

    fn extent(&self) -> Aabb<V> {
        Aabb::around(self.vertices.iter().copied())
    }
}
