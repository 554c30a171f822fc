//! Repeatable variety and simple periodic motion, from which scenery needs no state.

use std::f32::consts::TAU;

use osdl::linear::{IVec2, Vec2, ivec2, vec2};

/// A number from 0 to under 1 that depends only on `cell` and `salt`.
pub fn dice(cell: IVec2, salt: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_add(1).wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// [`dice`] for the thing numbered `index`.
pub fn nth_dice(index: usize, salt: u32) -> f32 {
    dice(ivec2(index as i32, 77), salt)
}

/// A point of the unit square that depends only on `cell` and `salt`.
pub fn scatter(cell: IVec2, salt: u32) -> Vec2 {
    vec2(dice(cell, salt), dice(cell, salt + 1000))
}

/// Smooth hills from 0 to 1, about one unit wide.
pub fn noise(at: Vec2, salt: u32) -> f32 {
    let (cell, part) = (at.floor().as_ivec2(), at - at.floor());
    let ease = part * part * (3.0 - 2.0 * part);
    let row = |y| mix(dice(cell + ivec2(0, y), salt), dice(cell + ivec2(1, y), salt), ease.x);
    mix(row(0), row(1), ease.y)
}

pub fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// From -1 to 1 and back, once a turn.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(turns.fract() * TAU)
}

/// The point of the unit circle that is `turns` clockwise from the east.
pub fn around(turns: f32) -> Vec2 {
    vec2(wave(turns + 0.25), wave(turns))
}

/// 0 where `progress` is 0 or 1, and 1 half way.
pub fn hump(progress: f32) -> f32 {
    (4.0 * progress * (1.0 - progress)).max(0.0)
}

/// The way of something that is thrown `height` pixels high.
pub fn thrown(from: Vec2, to: Vec2, height: f32, progress: f32) -> Vec2 {
    from.lerp(to, progress) - vec2(0.0, height * hump(progress))
}

/// Moves `value` toward 1 or 0, by at most `step`.
pub fn fade(value: &mut f32, is_on: bool, step: f32) {
    *value = (*value + if is_on { step } else { -step }).clamp(0.0, 1.0);
}
