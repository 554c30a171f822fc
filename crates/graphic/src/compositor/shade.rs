//! Gradients, and the masks of shapes' edges.

use osdl_linear::Vec2;

use super::{
    blend::{Channels, Tint},
    float::{greater, lanes, lesser, round},
    simd::{Lanes, STRIP, Task},
    strip::Strip,
    tile::{HEIGHT, Tile},
};
use crate::draw::{Area, MaskRow, Shade};

/// A colour, or a gradient times a colour, perhaps through a mask.
pub(super) struct PaintShade<'a> {
    pub shade: Option<&'a Shade>,
    /// The rows of the command's area.
    pub mask: Option<&'a [MaskRow]>,
    pub area: Area,
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
    pub strip: Strip,
    pub color: u32,
    pub tile: &'a mut Tile,
}

impl Task for PaintShade<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { shade, mask, area, origin, strip, color, tile } = self;
        let (left, lanes) = (origin[0] + strip.x, strip.lanes::<L>());
        let shade = shade.map(|shade| (shade, stops_in_strip(shade, left, origin[1])));
        for (line, row) in tile.rows(strip).zip(strip.rows()) {
            let y = origin[1] + row;
            let mut source = L::splat(color);
            if let Some((shade, stops)) = shade {
                source = gradient(shade, stops, left, y);
                if color != Tint::<L>::NONE {
                    source = Tint::new(color).apply(source);
                }
            }
            if let Some(mask) = mask {
                let row = mask[(y - u32::from(area.top)) as usize];
                source = Tint::each(coverage(row, left - u32::from(area.left))).apply(source);
            }
            line.blend(source.and(lanes));
        }
    }
}

/// Each byte of `row` from the column `skipped` on, in all four bytes of its lane.
#[inline(always)]
fn coverage<L: Lanes>(mut row: MaskRow, skipped: u32) -> L {
    if skipped > 0 {
        row = u128::from_le_bytes(row).unbounded_shr(8 * skipped).to_le_bytes();
    }
    let mut wide = [0; STRIP];
    for (wide, coverage) in wide.iter_mut().zip(row) {
        *wide = u32::from(coverage) << 24;
    }
    L::load(&wide).spread_alpha()
}

/// The stops that can matter to the strip whose top left pixel is (`x`, `y`): the others have either
/// taken over wholly, or not begun to. A light has seven, and most strips need two or three.
#[inline(always)]
fn stops_in_strip(shade: &Shade, x: u32, y: u32) -> &[(f32, u32)] {
    let (stops, half) = (shade.stops(), Vec2::new(STRIP as f32, HEIGHT as f32) / 2.0);
    let middle = Vec2::new(x as i32 as f32, y as i32 as f32) + half - shade.start;
    let at = Vec2::from(shade.axes.map(|axis| axis.dot(middle)));
    let place = if shade.radial { at.length() } else { at.x };
    // Rounding grows with the distance from the start.
    let reach = half + middle.abs() * 1e-5;
    let spread = Vec2::from(shade.axes.map(|axis| axis.abs().dot(reach))).length() + 1e-4;
    let passed = stops[1..].iter().take_while(|stop| stop.0 < place - spread).count();
    let ahead = stops[passed..stops.len() - 1]
        .iter()
        .rev()
        .take_while(|stop| stop.0 > place + spread)
        .count();
    &stops[passed..stops.len() - ahead]
}

/// The colours of the strip that starts at the pixel (`x`, `y`).
#[inline(always)]
fn gradient<L: Lanes>(shade: &Shade, stops: &[(f32, u32)], x: u32, y: u32) -> L {
    let Shade { start, axes: [first, second], radial, .. } = *shade;
    let (x, y) = (x as i32 as f32 + 0.5, y as i32 as f32 + 0.5 - start.y);
    let mut places = lanes(
        #[inline(always)]
        |lane| (x + lane - start.x) * first.x + y * first.y,
    );
    if radial {
        let others = lanes(
            #[inline(always)]
            |lane| (x + lane - start.x) * second.x + y * second.y,
        );
        for (place, other) in places.iter_mut().zip(others) {
            *place = (*place * *place + other * other).sqrt();
        }
    }
    // Each stop in turn takes over from those before it.
    let mut colors = Channels::split(L::splat(stops[0].1));
    for (&(from, _), &(to, color)) in stops.iter().zip(&stops[1..]) {
        let (gain, mut weights) = (32_768.0 / (to - from), [0; STRIP]);
        for (weight, place) in weights.iter_mut().zip(places) {
            let half = round(lesser(greater((place - from) * gain, 0.0), 32_767.0)) & 0xffff;
            *weight = half | half << 16;
        }
        colors = colors.mix(Channels::split(L::splat(color)), L::load(&weights));
    }
    colors.join()
}
