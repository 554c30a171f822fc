//! The convex parts that rigid bodies are made of, and what they are made from.

use std::f32::consts::TAU;

use osdl_linear::{Polygon, Vec2};
use rapier2d::prelude::{self as rapier, ColliderBuilder};

use super::{amount, ours, vector};
use crate::error::require;
use crate::region::Primitive;
use crate::{Error, Region};

/// What a rigid body is made from. It starts at 1 kg/m², with frictions of 0.5 and no bounce.
///
/// Between two bodies, each friction is the geometric mean of theirs, and the bounce is the greater.
///
/// ```
/// use osdl_simulation::Material;
///
/// const OAK: Material = Material::new().with_density(35.0).with_friction(0.6, 0.45).with_bounce(0.2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    density: f32,
    pub(super) static_friction: f32,
    sliding_friction: f32,
    bounce: f32,
}

impl Material {
    /// The plain material.
    pub const fn new() -> Self {
        Self { density: 1.0, static_friction: 0.5, sliding_friction: 0.5, bounce: 0.0 }
    }

    /// In kilograms a square metre, above zero.
    #[must_use]
    pub const fn with_density(self, density: f32) -> Self {
        Self { density, ..self }
    }

    /// The coefficients of friction at rest, and once it slides by more than a centimetre a second.
    #[must_use]
    pub const fn with_friction(self, at_rest: f32, sliding: f32) -> Self {
        Self { static_friction: at_rest, sliding_friction: sliding, ..self }
    }

    /// The coefficient of restitution: from 0, a dead impact, to 1, an elastic one.
    #[must_use]
    pub const fn with_bounce(self, bounce: f32) -> Self {
        Self { bounce, ..self }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        require((1e-6..=1e6).contains(&self.density), "a density", "from 1e-6 to 1e6")?;
        amount(self.static_friction, "a friction")?;
        amount(self.sliding_friction, "a friction")?;
        require((0.0..=1.0).contains(&self.bounce), "a bounce", "from 0 to 1")
    }

    pub(super) fn dress(&self, part: ColliderBuilder) -> ColliderBuilder {
        let mut hooks = rapier::ActiveHooks::empty();
        hooks.set(
            rapier::ActiveHooks::MODIFY_SOLVER_CONTACTS,
            self.static_friction != self.sliding_friction,
        );
        part.density(self.density)
            .friction(self.sliding_friction)
            .friction_combine_rule(rapier::CoefficientCombineRule::GeometricMean)
            .restitution(self.bounce)
            .restitution_combine_rule(rapier::CoefficientCombineRule::Max)
            .active_hooks(hooks)
    }
}

impl Default for Material {
    fn default() -> Self {
        Self::new()
    }
}

const SHAPES: &str =
    "made of circles, rectangles, segments and simple polygons, at least 1 mm across, with no hole";
const SMALLEST: f32 = 1e-3;

pub(super) fn parts_of(region: &Region<Vec2>) -> Result<Vec<ColliderBuilder>, Error> {
    region.check()?;
    vector(region.bounds().min, "a shape")?;
    vector(region.bounds().max, "a shape")?;
    let (mut parts, mut is_sound) = (Vec::new(), !region.has_holes());
    region.for_each_shape(&mut |shape| is_sound &= add_parts(shape, &mut parts).is_some());
    require(is_sound, "a rigid body", SHAPES).map(|()| parts)
}

fn add_parts(shape: &Primitive<Vec2>, parts: &mut Vec<ColliderBuilder>) -> Option<()> {
    let theirs = |point: Vec2| rapier::Vector::from(point.to_array());
    match shape {
        Primitive::Ball(ball) if 2.0 * ball.radius >= SMALLEST => {
            parts.push(ColliderBuilder::ball(ball.radius).translation(theirs(ball.center)));
        }
        Primitive::Box(rect) if rect.size().min_element() >= SMALLEST => {
            let half = rect.size() / 2.0;
            parts.push(ColliderBuilder::cuboid(half.x, half.y).translation(theirs(rect.center())));
        }
        Primitive::Polygon(polygon) => match *polygon.vertices() {
            [a, b] if a.distance(b) >= SMALLEST => {
                parts.push(ColliderBuilder::segment(theirs(a), theirs(b)))
            }
            _ if polygon.area() < SMALLEST * SMALLEST => return None,
            _ => {
                let corners: Vec<_> = wound(polygon).into_iter().map(theirs).collect();
                let mesh = rapier::TriMesh::from_polygon(corners)?;
                let pieces = rapier2d::parry::transformation::hertel_mehlhorn(
                    mesh.vertices(),
                    mesh.indices(),
                );
                for piece in pieces {
                    parts.push(ColliderBuilder::convex_polyline(piece)?);
                }
            }
        },
        _ => return None,
    }
    Some(())
}

/// From +x toward +y, with no corner repeated.
fn wound(polygon: &Polygon<Vec2>) -> Vec<Vec2> {
    let edges = polygon.edges().filter(|edge| edge.start != edge.end);
    let mut corners: Vec<_> = edges.map(|edge| edge.start).collect();
    let turn = |edge: osdl_linear::Segment<Vec2>| {
        (edge.start - corners[0]).perp_dot(edge.end - corners[0])
    };
    if polygon.edges().map(turn).sum::<f32>() < 0.0 {
        corners.reverse();
    }
    corners
}

/// A part's corners in the world, into `corners`. A circle gets `sides`, from where it faces.
pub(super) fn corners_of(part: &rapier::Collider, sides: u8, corners: &mut Vec<Vec2>) {
    corners.clear();
    let mut add = |local: rapier::Vector| corners.push(ours(part.position() * local));
    match part.shape().as_typed_shape() {
        rapier::TypedShape::Ball(ball) => (0..sides).for_each(|side| {
            let (sin, cos) = libm::sincosf(TAU * f32::from(side) / f32::from(sides));
            add(rapier::Vector::new(cos, sin) * ball.radius);
        }),
        rapier::TypedShape::Cuboid(cuboid) => {
            let signs = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            signs
                .into_iter()
                .for_each(|sign| add(cuboid.half_extents * rapier::Vector::from(sign)));
        }
        rapier::TypedShape::Segment(segment) => [segment.a, segment.b].into_iter().for_each(add),
        rapier::TypedShape::ConvexPolygon(polygon) => {
            polygon.points().iter().copied().for_each(add)
        }
        _ => {}
    }
}
