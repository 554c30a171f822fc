//! What each pixel of a panel reads, and its light and clarity.

use arrayvec::ArrayVec;

use super::Placed;
use crate::{
    Filter, Surface,
    compositor::{
        blend::Channels,
        float::{greater, lanes, lesser, round},
        simd::{Lanes, STRIP},
        strip::Strip,
        tile::HEIGHT,
        warp::weights,
    },
    draw::{Levels, Panel},
};

pub(super) type Floats = [f32; STRIP];

/// Gives `take` each row of `strip` from the top, with its lit pixels and their clarity.
///
/// The steps of a row each wait for the last. In three short loops, several rows are under way at
/// once.
#[inline(always)]
pub(super) fn sample<L: Lanes>(
    placed: Placed<'_>,
    levels: Levels<u32>,
    strip: Strip,
    mut take: impl FnMut(u32, Channels<L>, L),
) {
    let (panel, sheet) = (placed.panel, &placed.surfaces[levels.sheet as usize]);
    let (pixels, width) = (sheet.padded_pixels(), sheet.width());
    let plane = Plane::new(panel, placed.corner(strip));
    let (mut places, mut rows) = (ArrayVec::<_, HEIGHT>::new(), strip.rows);
    while rows != 0 {
        places.push(plane.row(rows.trailing_zeros()));
        rows &= rows - 1;
    }

    let axes = [Axis::new(&plane, 0, levels), Axis::new(&plane, 1, levels)];
    let mut positions = ArrayVec::<_, HEIGHT>::new();
    for at in &places {
        let (x, y) = (axes[0].positions(at, 0), axes[1].positions(at, 1));
        let mut indices = [0; STRIP];
        for ((index, x), y) in indices.iter_mut().zip(x).zip(y) {
            *index = (y >> 9) * width + (x >> 9);
        }
        positions.push([L::load(&indices), weights(&x), weights(&y)]);
    }

    let [none, half, all] = panel.coat.tones.unwrap_or_default();
    let tones = [Channels::fractions(none), Channels::fractions(half), Channels::fractions(all)];
    for (&[indices, across, down], at) in positions.iter().zip(&places) {
        // Past a level's last row or column, the pixels are strangers, but weigh nothing.
        let [upper_left, upper_right, lower_left, lower_right] =
            L::gather_quads(pixels, width as usize, indices);
        let upper = Channels::split(upper_left).mix(Channels::split(upper_right), across);
        let lower = Channels::split(lower_left).mix(Channels::split(lower_right), across);
        let (picture, light) = (upper.mix(lower, down), light(panel, at));
        let lit = match panel.coat.tones {
            Some(_) => picture.times(tone(tones, &light)),
            None => picture.dimmed(weight(light)),
        };
        take(at.row, lit, clarity(panel, at));
    }
}

/// The panel's [`place`](Panel::place) along a strip.
pub(super) struct Plane {
    slopes: [[f32; 3]; 3],
    /// Each of the three, on the panel's first row.
    tops: [Floats; 3],
    /// From that row to the tile's first.
    down: f32,
}

/// Where one row of a strip lies on the picture.
#[repr(C, align(64))]
pub(super) struct Places {
    place: [Floats; 2],
    /// One over the divisor, squared.
    stretch: Floats,
    /// From the tile's first row, and from the panel's.
    row: u32,
    down: f32,
}

impl Plane {
    #[inline(always)]
    pub fn new(panel: &Panel, [left, top]: [f32; 2]) -> Self {
        let mut tops = [[0.0; STRIP]; 3];
        for (tops, [value, across, _]) in tops.iter_mut().zip(panel.place) {
            *tops = lanes(
                #[inline(always)]
                |lane| value + (left - panel.origin.x + lane) * across,
            );
        }
        Self { slopes: panel.place, tops, down: top - panel.origin.y }
    }

    #[inline(always)]
    pub fn row(&self, row: u32) -> Places {
        let down = self.down + row as i32 as f32;
        let gains = [down * self.slopes[0][2], down * self.slopes[1][2], down * self.slopes[2][2]];
        let mut at = Places { place: [[0.0; STRIP]; 2], stretch: [0.0; STRIP], row, down };
        for lane in 0..STRIP {
            let depth = 1.0 / (self.tops[2][lane] + gains[2]);
            at.place[0][lane] = (self.tops[0][lane] + gains[0]) * depth;
            at.place[1][lane] = (self.tops[1][lane] + gains[1]) * depth;
            at.stretch[lane] = depth * depth;
        }
        at
    }
}

/// Chooses a level along one side of the picture, and the position in it.
///
/// A pixel's footprint is what u, or v, gains with a step to the right plus with a step down. By
/// the quotient rule, and apart from the divisor, the first depends only on the row, and the second
/// only on the column.
struct Axis {
    by_row: [f32; 2],
    by_column: Floats,
    /// The picture's side, and the footprint from which down that level is read.
    side: f32,
    least: f32,
    /// Under this footprint, positions are rounded.
    blocky: Option<f32>,
}

impl Axis {
    /// The most of a level's pixels that a footprint may span: bilinear filtering reads two.
    const SPAN: f32 = 1.4;
    /// Adding this leaves a position in the mantissa, in 512ths of a pixel.
    const ALIGN: f32 = Surface::MAX_SIDE as f32;

    #[inline(always)]
    fn new(plane: &Plane, axis: usize, levels: Levels<u32>) -> Self {
        let ([value, across, fall], divisor) = (plane.slopes[axis], plane.slopes[2]);
        let per_span = 1.0 / Self::SPAN;
        let by_row = [
            (across * divisor[0] - value * divisor[1]) * per_span,
            (across * divisor[2] - fall * divisor[1]) * per_span,
        ];
        let mut by_column = [0.0; STRIP];
        for ((gain, top), below) in by_column.iter_mut().zip(plane.tops[axis]).zip(plane.tops[2]) {
            *gain = (fall * below - top * divisor[2]).abs() * per_span;
        }
        let side = levels.size[axis] as i32 as f32;
        let least = 0.5 / levels.size[axis].next_power_of_two() as i32 as f32;
        let blocky = (levels.filter == Filter::Nearest).then_some(per_span / side);
        Self { by_row, by_column, side, least, blocky }
    }

    /// Positions on the sheet, in 512ths of a pixel.
    #[inline(always)]
    fn positions(&self, at: &Places, axis: usize) -> [u32; STRIP] {
        let by_row = (self.by_row[0] + at.down * self.by_row[1]).abs();
        let (mut positions, mut footprints) = ([0; STRIP], [0.0; STRIP]);
        for (lane, position) in positions.iter_mut().enumerate() {
            let footprint = (self.by_column[lane] + by_row) * at.stretch[lane];
            footprints[lane] = footprint;
            // The power of two under one over the footprint, from its exponent alone.
            let exponent = lesser(greater(footprint, self.least), 0.5).to_bits() & 0x7f80_0000;
            let start = f32::from_bits(0x7e80_0000_u32.wrapping_sub(exponent));
            let side = lesser(start, self.side);
            let within = lesser(greater(at.place[axis][lane] * side - 0.5, 0.0), side - 1.0);
            *position = (within + (start + Self::ALIGN)).to_bits() & 0x7f_ffff;
        }
        if let Some(blocky) = self.blocky {
            for (position, footprint) in positions.iter_mut().zip(footprints) {
                *position = if footprint < blocky { (*position + 256) & !511 } else { *position };
            }
        }
        positions
    }
}

#[inline(always)]
fn light(panel: &Panel, at: &Places) -> Floats {
    let ([one, by_u, by_v, by_both], mut lights) = (panel.coat.light, [0.0; STRIP]);
    for ((light, u), v) in lights.iter_mut().zip(at.place[0]).zip(at.place[1]) {
        *light = one + by_u * u + (by_v + by_both * u) * v;
    }
    lights
}

#[inline(always)]
fn weight<L: Lanes>(values: Floats) -> L {
    let mut weights = [0; STRIP];
    for (weight, value) in weights.iter_mut().zip(values) {
        *weight = round(fraction(value) * 32767.0);
    }
    in_both_halves(&weights)
}

/// The colour of each light.
#[inline(always)]
fn tone<L: Lanes>([none, half, all]: [Channels<L>; 3], lights: &Floats) -> Channels<L> {
    let (mut lower, mut upper) = (*lights, *lights);
    for lane in 0..STRIP {
        (lower[lane], upper[lane]) = (2.0 * lights[lane], 2.0 * lights[lane] - 1.0);
    }
    none.mix(half, weight(lower)).mix(all, weight(upper))
}

#[inline(always)]
pub(super) fn clarity<L: Lanes>(panel: &Panel, at: &Places) -> L {
    let ([one, by_u, by_uu, by_v, by_vv], mut weights) = (panel.coat.clarity, [0; STRIP]);
    for ((weight, u), v) in weights.iter_mut().zip(at.place[0]).zip(at.place[1]) {
        let root = fraction(one + (by_u + by_uu * u) * u + (by_v + by_vv * v) * v);
        *weight = round(root * root * 32767.0);
    }
    in_both_halves(&weights)
}

#[inline(always)]
fn fraction(value: f32) -> f32 {
    lesser(greater(value, 0.0), 1.0)
}

#[inline(always)]
fn in_both_halves<L: Lanes>(rounded: &[u32; STRIP]) -> L {
    L::load(rounded).and(L::splat(0xffff)).or(L::load(rounded).shl(16))
}
