//! Vectors, matrices, shapes and grids for games.

mod rect;

pub use glam::{IVec2, IVec3, UVec2, Vec2, Vec3, ivec2, ivec3, uvec2, vec2, vec3};
pub use rect::Rect;
