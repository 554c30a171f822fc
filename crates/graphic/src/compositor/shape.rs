//! Plain rectangles, and boxes with smooth round corners.

use osdl_linear::Vec2;

use super::{
    blend::Tint,
    float::{greater, lesser, round},
    simd::{Lanes, STRIP, Task},
    strip::Strip,
    tile::Tile,
};
use crate::draw::RoundedBox;

#[inline(always)]
pub(super) fn paint_fill<L: Lanes>(strip: Strip, color: u32, tile: &mut Tile) {
    let source = L::splat(color).and(strip.lanes());
    for line in tile.rows(strip) {
        line.blend(source);
    }
}

/// A pixel's coverage comes from the distance between its centre and the outline.
pub(super) struct PaintRounded<'a> {
    pub shape: &'a RoundedBox,
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
    pub strip: Strip,
    pub color: u32,
    pub tile: &'a mut Tile,
}

impl Task for PaintRounded<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { shape, origin, strip, color, tile } = self;
        let beyond = |pixel: u32, axis: usize| {
            (pixel as i32 as f32 + 0.5 - shape.center[axis]).abs() - shape.inner[axis]
        };
        let mut across = [0.0; STRIP];
        for (lane, x) in across.iter_mut().enumerate() {
            *x = beyond(origin[0] + strip.x + lane as u32, 0);
        }
        // What is thinner than a pixel fades with its width.
        let size = (2.0 * (shape.inner + shape.radius)).min(Vec2::ONE);
        let strength = 255.0 * size.x * size.y;

        let (lanes, tint) = (strip.lanes::<L>(), Tint::<L>::new(color));
        let (mut previous, mut source) = (f32::NAN, L::splat(0));
        for (line, row) in tile.rows(strip).zip(strip.rows()) {
            // The rows between the corners are all alike.
            let y = greater(beyond(origin[1] + row, 1), -1.0);
            if y != previous {
                let mut coverage = [0; STRIP];
                for (coverage, x) in coverage.iter_mut().zip(across) {
                    *coverage = round(cover(x, y, shape.radius) * strength);
                }
                source = tint.apply(L::load(&coverage).shl(24).spread_alpha()).and(lanes);
                previous = y;
            }
            line.blend(source);
        }
    }
}

/// From 0 to 1, for a pixel `x` and `y` beyond the box that joins the corners' centres.
#[inline(always)]
fn cover(x: f32, y: f32, radius: f32) -> f32 {
    let (out_x, out_y) = (greater(x, 0.0), greater(y, 0.0));
    let distance = (out_x * out_x + out_y * out_y).sqrt() + lesser(greater(x, y), 0.0);
    lesser(greater(radius + 0.5 - distance, 0.0), 1.0)
}
