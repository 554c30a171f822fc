//! Random shapes, each with its own account of which points are in it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use osdl_linear::{Aabb, Ball, Cone, Plane, Polygon, Quat, Segment, Shape, Vec2, Vec3, Vector};
use proptest::prelude::*;

use crate::{point2, point3};

/// The tests reckon in 3D, with z = 0 for 2D.
pub trait Space: Vector {
    const IS_FLAT: bool;
    fn lower(point: Vec3) -> Self;
    fn lift(self) -> Vec3;

    fn points() -> impl Strategy<Value = Vec3> + Clone {
        point3().prop_map(|point| Self::lower(point).lift())
    }
}

impl Space for Vec2 {
    const IS_FLAT: bool = true;
    fn lower(point: Vec3) -> Self {
        point.truncate()
    }
    fn lift(self) -> Vec3 {
        self.extend(0.0)
    }
}

impl Space for Vec3 {
    const IS_FLAT: bool = false;
    fn lower(point: Vec3) -> Self {
        point
    }
    fn lift(self) -> Vec3 {
        self
    }
}

/// A shape that has a reference point at the origin.
#[derive(Clone, Debug)]
pub enum Figure {
    Box(Vec3),
    Ball(f32),
    Segment(Vec3),
    Plane(Vec3),
    Cone {
        axis: Vec3,
        half_angle: f32,
        range: f32,
    },
    /// A star round the origin, often concave: its vertices are evenly spread in angle.
    Star {
        radii: Vec<f32>,
        turn: Quat,
    },
}

pub fn figure<V: Space>() -> impl Strategy<Value = Figure> {
    let size = || prop_oneof![1 => Just(0.0), 1 => Just(1.0), 4 => 0.1..4.0_f32];
    let axis = || V::points().prop_map(|point| point.normalize_or(Vec3::X));
    let angle =
        prop_oneof![1 => Just(0.0), 1 => Just(FRAC_PI_2), 1 => Just(PI), 6 => 0.05..3.1_f32];
    let turn = (point2(), axis()).prop_map(|(angle, axis)| {
        Quat::from_axis_angle(if V::IS_FLAT { Vec3::Z } else { axis }, angle.x)
    });
    prop_oneof![
        V::points().prop_map(|corner| Figure::Box(corner.abs())),
        size().prop_map(Figure::Ball),
        V::points().prop_map(Figure::Segment),
        axis().prop_map(Figure::Plane),
        (axis(), angle, size()).prop_map(|(axis, half_angle, range)| Figure::Cone {
            axis,
            half_angle,
            range
        }),
        (proptest::collection::vec(0.3..4.0_f32, 3..9), turn)
            .prop_map(|(radii, turn)| Figure::Star { radii, turn }),
    ]
}

fn star_vertex(radii: &[f32], turn: Quat, index: usize) -> Vec3 {
    let angle = TAU * index as f32 / radii.len() as f32;
    turn * Vec2::from_angle(angle).extend(0.0) * radii[index % radii.len()]
}

impl Figure {
    pub fn at<V: Space>(&self, origin: Vec3) -> Box<dyn Shape<V>> {
        let place = |point: Vec3| V::lower(origin + point);
        let here = V::lower(origin);
        match *self {
            Self::Box(size) => Box::new(Aabb { min: here, max: place(size) }),
            Self::Ball(radius) => Box::new(Ball::new(here, radius)),
            Self::Segment(span) => Box::new(Segment::new(here, place(span))),
            Self::Plane(normal) => Box::new(Plane::new(here, V::lower(normal * 3.0))),
            Self::Cone { axis, half_angle, range } => {
                Box::new(Cone::new(here, V::lower(axis * 3.0), 2.0 * half_angle, range))
            }
            Self::Star { ref radii, turn } => {
                Box::new(Polygon::new((0..radii.len()).map(|i| place(star_vertex(radii, turn, i)))))
            }
        }
    }

    /// Maps the unit cube onto the figure (for a plane, onto its part near the origin).
    pub fn point<V: Space>(&self, [u, v, w]: [f32; 3]) -> Vec3 {
        let leaning = |axis: Vec3, angle: f32| {
            let side = match V::IS_FLAT {
                true => Vec3::Z.cross(axis) * (w - 0.5).signum(),
                false => Quat::from_axis_angle(axis, w * TAU) * axis.any_orthonormal_vector(),
            };
            axis * angle.cos() + side * angle.sin()
        };
        match *self {
            Self::Box(size) => size * Vec3::new(u, v, w),
            Self::Ball(radius) => leaning(Vec3::X, v * PI) * radius * u,
            Self::Segment(span) => span * u,
            Self::Plane(normal) => leaning(-normal, v * FRAC_PI_2) * 8.0 * u,
            Self::Cone { axis, half_angle, range } => leaning(axis, v * half_angle) * range * u,
            Self::Star { ref radii, turn } => {
                let along = v * radii.len() as f32;
                let [a, b] = [0, 1].map(|next| star_vertex(radii, turn, along as usize + next));
                a.lerp(b, along.fract()) * u
            }
        }
    }

    /// Whether `point` is outside by a clear margin.
    pub fn excludes(&self, point: Vec3) -> bool {
        const MARGIN: f32 = 2e-3;
        match *self {
            Self::Box(size) => (-point).max(point - size).max_element() > MARGIN,
            Self::Ball(radius) => point.length() > radius + MARGIN,
            Self::Segment(span) => {
                point.cross(span).length() > MARGIN * span.length()
                    || point.length().max(point.distance(span)) > span.length() + MARGIN
            }
            Self::Plane(normal) => point.dot(normal) > MARGIN,
            Self::Cone { axis, half_angle, range } => {
                let angle = point.cross(axis).length().atan2(point.dot(axis));
                point.length() > range + MARGIN || (angle - half_angle) * point.length() > MARGIN
            }
            Self::Star { ref radii, turn } => {
                let local = turn.inverse() * point;
                let slice = local.truncate().to_angle().rem_euclid(TAU) / TAU * radii.len() as f32;
                let [a, b] = [0, 1].map(|i| star_vertex(radii, Quat::IDENTITY, slice as usize + i));
                local.z.abs() > MARGIN || (local - a).cross((b - a).normalize()).z > MARGIN
            }
        }
    }

    /// Points spread over the figure and its boundary.
    pub fn samples<V: Space>(&self, steps: u16) -> impl Iterator<Item = Vec3> {
        let parts = move || (0..=steps).map(move |step| f32::from(step) / f32::from(steps));
        parts()
            .flat_map(move |u| parts().flat_map(move |v| parts().map(move |w| [u, v, w])))
            .map(|uvw| self.point::<V>(uvw))
    }
}
