//! Keeps a walker's disc out of the walls.

use osdl_linear::{IVec3, Vec2, Vec3};

use super::floor;
use crate::NavGrid;

/// Where a step sideways from `cell` leads: on its storey, or up or down a ramp.
#[inline]
pub(super) fn beyond(nav: &NavGrid, cell: IVec3, step: IVec3) -> Option<IVec3> {
    if nav.is_step_open(cell, step.truncate()) {
        return Some(cell + step);
    }
    if !nav.is_open(cell) {
        // A door has shut on it: it may leave.
        return Some(cell + step).filter(|&next| nav.is_open(next));
    }
    let others = [1, -1].into_iter().map(|z| cell + step.with_z(z));
    others.filter(|&next| nav.is_open(next)).find(|&next| nav.step_cost(cell, next).is_some())
}

/// Moves `position` by `way`. Returns whether a wall was met.
#[inline]
pub(super) fn slide(nav: &NavGrid, position: &mut Vec3, way: Vec2, radius: f32) -> bool {
    let steps = (way.abs().max_element() / (radius * 0.9)).ceil();
    let mut has_met = false;
    for _ in 0..steps as u32 {
        for axis in 0..2 {
            has_met |= advance(nav, position, axis, way[axis] / steps, radius);
        }
        has_met |= round_corner(nav, position, radius);
    }
    has_met
}

/// By less than `radius`, along one axis.
#[inline]
fn advance(nav: &NavGrid, position: &mut Vec3, axis: usize, length: f32, radius: f32) -> bool {
    let (cell, sign) = (floor(*position), length.signum());
    let side = cell[axis] as f32 + sign.max(0.0);
    let room = (side - position[axis]) * sign - radius;
    if length == 0.0 || length.abs() <= room {
        position[axis] += length;
        return false;
    }
    let Some(next) = beyond(nav, cell, IVec3::AXES[axis] * sign as i32) else {
        position[axis] += room.max(0.0) * sign;
        return true;
    };
    position[axis] += length;
    if next.z != cell.z && position[axis].floor() as i32 != cell[axis] {
        position.z = next.z as f32;
    }
    false
}

/// Pushes the disc off the nearest corner of its cell, if a wall ends there.
#[inline]
fn round_corner(nav: &NavGrid, position: &mut Vec3, radius: f32) -> bool {
    let corner = floor(*position + 0.5).truncate().as_vec2();
    let gap = position.truncate() - corner;
    if gap.length_squared() >= radius * radius {
        return false;
    }
    let cell = floor(*position);
    let toward = (corner.as_ivec2() - cell.truncate()).extend(0) * 2 - 1;
    let (x, y) = (toward * IVec3::X, toward * IVec3::Y);
    let passes =
        |first, then| beyond(nav, cell, first).and_then(|next| beyond(nav, next, then)).is_some();
    if passes(x, y) && passes(y, x) {
        return false;
    }
    let away = gap.try_normalize().unwrap_or(-toward.truncate().as_vec2().normalize());
    let pushed = (corner + away * radius).extend(position.z);
    if pushed.floor() == position.floor() {
        *position = pushed;
    }
    true
}
