use osdl_linear::{Rect, uvec2};

use crate::{Color, DrawList};

/// Bounds the draws of a frame. A screen of 1920×1080 has fewer squares of 4 pixels.
const MAX_SQUARES: f32 = 131_072.0;

/// Fills the squares of `rect` that have `turned` at `progress`, or those that have not.
pub(super) fn mask(list: &mut DrawList, rect: Rect, grain: f32, progress: f32, turned: bool) {
    let size = rect.size();
    let finest = (size.x / MAX_SQUARES * size.y).sqrt().max(size.max_element() / MAX_SQUARES);
    let grain = grain.max(finest).min(size.max_element());
    let count = (size / grain).ceil().as_uvec2();
    let threshold = (f64::from(progress) * f64::from(u32::MAX)) as u32;
    let corner = |x, y| rect.min + uvec2(x, y).as_vec2() * grain;
    for y in 0..count.y {
        let mut start = 0;
        for x in 0..=count.x {
            if x == count.x || (rank(x, y) < threshold) != turned {
                if start < x {
                    list.rect(Rect { min: corner(start, y), max: corner(x, y + 1) }, Color::WHITE);
                }
                start = x + 1;
            }
        }
    }
}

/// When a square turns, spread evenly over all 32-bit numbers.
fn rank(x: u32, y: u32) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let bits = (u64::from(y) << 32 | u64::from(x + 1)).wrapping_mul(ODD);
    let bits = (bits ^ bits >> 32).wrapping_mul(ODD);
    ((bits ^ bits >> 32).wrapping_mul(ODD) >> 32) as u32
}
