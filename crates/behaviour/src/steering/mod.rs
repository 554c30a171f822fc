//! Ready behaviours. Each gives a velocity, which a [`Legs`] or a game's own physics follows.

mod attack;
mod collision;
mod legs;
mod navigator;
mod patrol;
mod search;
mod wander;

pub use attack::Attack;
pub use legs::Legs;
pub use navigator::Navigator;
use osdl_linear::{IVec3, Vec2, Vec3, vec3};
pub use patrol::Patrol;
pub use search::Search;
pub use wander::Wander;

/// The middle of a cell's floor.
#[inline]
fn middle(cell: IVec3) -> Vec3 {
    cell.as_vec3() + vec3(0.5, 0.5, 0.0)
}

#[inline]
fn cell_of(point: Vec3) -> IVec3 {
    floor(crate::bounds::brought_near(point))
}

/// Rounds down, faster than `Vec3::floor` does where the processor lacks it.
#[inline]
fn floor(point: Vec3) -> IVec3 {
    let cell = point.as_ivec3();
    cell - IVec3::from(cell.as_vec3().cmpgt(point))
}

#[inline]
fn direction(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}
