//! What a simulation holds, as lines for any renderer.

use std::f32::consts::TAU;

use osdl_linear::{Aabb, Ball, Cone, Polygon, Rect, Vec3};

use crate::region::Primitive;
use crate::{BodyId, ObstacleId, Simulation, Space, ZoneId};

/// The sides of a drawn circle.
const SIDES: u8 = 32;

/// What an [`Outline`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlined {
    /// A body.
    Body(BodyId),
    /// An obstacle.
    Obstacle(ObstacleId),
    /// One shape of a zone, or one of its holes.
    Zone(ZoneId),
    /// One part of a rigid body.
    #[cfg(feature = "rigid")]
    Rigid(crate::RigidId),
}

/// A closed line to stroke, for debugging. In 3D, a shape has several: a wire frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline<V> {
    /// What it shows.
    pub of: Outlined,
    /// Its corners, in metres. A circle has 32.
    pub polygon: Polygon<V>,
}

impl<V: Space> Simulation<V> {
    /// The outlines of all zones, then obstacles, then bodies.
    pub fn outlines(&self) -> Vec<Outline<V>> {
        let mut all = Vec::new();
        for (id, zone) in self.zones.iter() {
            let of = Outlined::Zone(id);
            zone.shape().for_each_shape(&mut |shape| trace(shape, zone.position(), of, &mut all));
        }
        for (id, obstacle) in self.obstacles.iter() {
            let of = Outlined::Obstacle(id);
            obstacle.region.for_each_shape(&mut |shape| trace(shape, V::default(), of, &mut all));
        }
        for (id, body) in self.bodies.iter() {
            let shape = match body.hull.is_ball() {
                true => Primitive::Ball(Ball::new(V::default(), body.hull.radius)),
                false => Primitive::Box(body.hull.bounds()),
            };
            trace(&shape, body.position, Outlined::Body(id), &mut all);
        }
        all
    }
}

pub(crate) fn trace<V: Space>(
    shape: &Primitive<V>,
    origin: V,
    of: Outlined,
    all: &mut Vec<Outline<V>>,
) {
    let loops = match shape {
        Primitive::Ball(ball) => {
            let planes = [(Vec3::X, Vec3::Y), (Vec3::X, Vec3::Z), (Vec3::Y, Vec3::Z)];
            planes
                .map(|(u, v)| circle(ball.center.to_3d(), u * ball.radius, v * ball.radius))
                .into()
        }
        Primitive::Box(Aabb { min, max }) => {
            let (min, max) = (min.to_3d(), max.to_3d());
            let plan = Rect { min: min.truncate(), max: max.truncate() };
            prism(&Polygon::new(plan.corners()), [min.z, max.z])
        }
        Primitive::Cone(cone) => fans(cone),
        Primitive::Polygon(polygon) => {
            vec![polygon.vertices().iter().map(|at| at.to_3d()).collect()]
        }
        Primitive::Prism(plan, heights) => prism(plan, *heights),
    };
    // The first loop of each is the one that lies flat.
    let loops = loops.into_iter().take(if V::DIMENSIONS == 2 { 1 } else { usize::MAX });
    all.extend(loops.map(|corners: Vec<Vec3>| Outline {
        of,
        polygon: Polygon::new(corners.into_iter().map(|at| V::from_3d(at) + origin)),
    }));
}

fn on_circle(center: Vec3, u: Vec3, v: Vec3, angle: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(angle);
    center + u * cos + v * sin
}

fn circle(center: Vec3, u: Vec3, v: Vec3) -> Vec<Vec3> {
    (0..SIDES)
        .map(|side| on_circle(center, u, v, TAU * f32::from(side) / f32::from(SIDES)))
        .collect()
}

fn prism(plan: &Polygon<osdl_linear::Vec2>, [low, high]: [f32; 2]) -> Vec<Vec<Vec3>> {
    let cap = |z| plan.vertices().iter().map(|at| at.extend(z)).collect();
    let posts = plan.vertices().iter().map(|at| vec![at.extend(low), at.extend(high)]);
    [cap(low), cap(high)].into_iter().chain(posts).collect()
}

/// Two slices at right angles, and the rim.
fn fans<V: Space>(cone: &Cone<V>) -> Vec<Vec<Vec3>> {
    let (apex, axis, range) = (cone.apex().to_3d(), cone.direction().to_3d(), cone.range());
    let level = Vec3::Z.cross(axis).normalize_or(Vec3::X);
    let fan = |side: Vec3| {
        let angles = (0..=SIDES)
            .map(|step| (2.0 * f32::from(step) / f32::from(SIDES) - 1.0) * (cone.width() / 2.0));
        angles
            .map(|angle| on_circle(apex, axis * range, side * range, angle))
            .chain([apex])
            .collect()
    };
    let (sin, cos) = libm::sincosf(cone.width() / 2.0);
    let [u, v] = [level, axis.cross(level)];
    vec![fan(u), fan(v), circle(apex + axis * (range * cos), u * (range * sin), v * (range * sin))]
}
