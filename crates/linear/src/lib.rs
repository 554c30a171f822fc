//! Vectors, matrices, shapes and grids for games.
//!
//! The vectors and matrices are `glam`'s own. This crate adds what a game builds on them.
//!
//! ```
//! use osdl_linear::{Circle, Cone, FrameId, FrameTree, Mat3, Ray, Rect, Shape, Transform, Vec2, vec2};
//! use std::f32::consts::FRAC_PI_2;
//!
//! // A guard stands on a cart, which faces south.
//! let mut frames = FrameTree::new();
//! let cart = frames.add(FrameId::WORLD, Mat3::from_angle(FRAC_PI_2))?;
//! let guard = frames.add(cart, Mat3::from_translation(vec2(2.0, 0.0)))?;
//! let to_world = frames.to_world(guard)?;
//! let (eye, ahead) = (to_world.apply_to_point(Vec2::ZERO), to_world.apply_to_direction(Vec2::X));
//!
//! let sight = Cone::new(eye, ahead, 1.0, 10.0);
//! assert!(sight.intersects(&Circle::new(vec2(1.0, 9.0), 0.5)));
//!
//! let wall = Rect::new(-5.0, 6.0, 10.0, 1.0);
//! let hit = wall.cast(Ray::new(eye, ahead)).unwrap();
//! assert!((hit.distance - 4.0).abs() < 1e-5);
//! # Ok::<(), osdl_linear::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Compose, invert and change basis | [`Transform`], on [`Mat3`] and [`Mat4`] |
//! | Attach things to one another | [`FrameTree`] |
//! | Go between the world and the screen, and cull | [`Projection`], [`Frustum`], [`look_at`] |
//! | Test containment and overlap, cast rays, get bounds | [`Shape`]: [`Rect`], [`Box3`], [`Circle`], [`Sphere`], [`Segment`], [`Polygon`], [`Plane`], [`Cone`] |
//! | Clip | [`Segment::clipped`], [`Polygon::clipped`] |
//! | Store a map and walk across it | [`Grid`], [`Direction`], [`cells_between`], [`cells_along`] |
//! | Lay out floors, walls, doors and creatures on storeys | [`World`] |
//! | Shape an animation | [`Easing`] |
//!
//! # Conventions
//! On screen, x goes right and y down, in pixels. In the world, x goes east, y south and z up,
//! which is left-handed, in any one unit. Angles are radians, from +x toward +y. An observer looks
//! along its own +x, with +y to its right and +z up.
//!
//! Trigonometry comes from `libm`, so results do not depend on the system's maths library.
//!
//! Shapes, grids, worlds, frame trees, directions and easings implement serde's traits. Their field and
//! variant names are their stored format; the file that holds them carries the version. A stored
//! direction or normal is refused unless its length is one, or zero.

mod direction;
mod easing;
mod error;
mod frames;
mod frustum;
mod grid;
mod projection;
mod ray;
mod shape;
mod transform;
mod traversal;
mod vector;
mod world;

pub use direction::Direction;
pub use easing::{Curve, Easing};
pub use error::{Error, Result};
pub use frames::{FrameId, FrameTree};
pub use frustum::Frustum;
pub use glam;
pub use glam::{
    EulerRot, IVec2, IVec3, IVec4, Mat2, Mat3, Mat4, Quat, UVec2, UVec3, UVec4, Vec2, Vec3, Vec4,
    ivec2, ivec3, ivec4, uvec2, uvec3, uvec4, vec2, vec3, vec4,
};
pub use grid::Grid;
pub use projection::{Projection, look_at};
pub use ray::{Hit, Ray};
pub use shape::{Aabb, Ball, Box3, Circle, Cone, Plane, Polygon, Rect, Segment, Shape, Sphere};
pub use transform::Transform;
pub use traversal::{Crossing, cells_along, cells_between};
pub use vector::Vector;
pub use world::{Block, Cell, Kind, Sight, Storey, Thing, ThingId, World};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
