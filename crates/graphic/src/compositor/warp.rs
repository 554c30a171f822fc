//! Turned sprites and triangles.
//!
//! What a turned sprite hides is only known once it is sampled. So the first pass samples the rows
//! that show, and keeps them for the second.

use super::{
    blend::{Channels, Tint},
    cover::Cover,
    float::{greater, lanes, lesser, round},
    simd::{Lanes, STRIP, Task},
    strip::Strip,
    tile::{HEIGHT, Tile},
};
use crate::{
    Filter, Surface,
    draw::{Edge, Facet},
    surface::CacheLine,
};

/// A surface laid across a facet, over the tile.
#[derive(Clone, Copy)]
pub(super) struct Warp<'a> {
    pub surface: &'a Surface,
    pub facet: &'a Facet,
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
}

/// The rows that the first pass has sampled. The second takes them back from the end.
#[derive(Default)]
pub(super) struct Samples(Vec<CacheLine>);

impl Samples {
    /// Past this many, a tile's sprites hide so little that sampling early is not worth the memory.
    const MOST: usize = 4096;

    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.0.len() <= Self::MOST
    }

    /// Keeps the `pixels` of `row`. Returns that row's bit in the lanes that are opaque.
    #[inline(always)]
    pub fn push<L: Lanes>(&mut self, pixels: L, row: u32) -> L {
        self.0.push(CacheLine(pixels.to_array()));
        // Only an alpha of 255 carries into the ninth bit.
        pixels.shr(24).add16(L::splat(1)).shr(8).shl(row)
    }

    /// Takes back the rows of `strip`, and draws them.
    #[inline(always)]
    pub fn paint<L: Lanes>(&mut self, strip: Strip, tint: Option<Tint<L>>, tile: &mut Tile) {
        let (mut rows, first) = (strip.rows, self.0.len() - strip.rows.count_ones() as usize);
        for sample in self.0.drain(first..) {
            let source = L::load(&sample.0);
            let source = if let Some(tint) = tint { tint.apply(source) } else { source };
            tile.line(strip, rows.trailing_zeros()).blend(source);
            rows &= rows - 1;
        }
    }
}

/// Returns the rows of `strip` that may show, and whether they are now in `samples`. If `hides`,
/// adds the opaque pixels to `cover`.
pub(super) struct CullWarp<'a> {
    pub warp: Warp<'a>,
    pub strip: Strip,
    pub hides: bool,
    pub cover: &'a mut Cover,
    pub samples: &'a mut Samples,
}

impl Task for CullWarp<'_> {
    type Output = (u32, bool);

    #[inline(always)]
    fn run<L: Lanes>(self) -> (u32, bool) {
        let Self { warp, strip, hides, cover, samples } = self;
        let inside = warp.inside::<L>(strip);
        let mut rows = cover.exposed(strip, inside);
        if rows == 0 || !hides || !samples.has_room() {
            return (rows, false);
        }
        let sampler = Sampler::new(warp, strip);
        let (mut opaque, shown) = (L::splat(0), rows);
        while rows != 0 {
            let row = rows.trailing_zeros();
            let pixels = sampler.row::<L>(row).and(on_row(inside, row));
            opaque = opaque.or(samples.push(pixels, row));
            rows &= rows - 1;
        }
        cover.hide(strip, opaque);
        (shown, true)
    }
}

pub(super) struct PaintWarp<'a> {
    pub warp: Warp<'a>,
    pub strip: Strip,
    pub color: u32,
    pub tile: &'a mut Tile,
    /// Where the strip's rows are, if they were sampled already.
    pub samples: Option<&'a mut Samples>,
}

impl Task for PaintWarp<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { warp, strip, color, tile, samples } = self;
        let tint = (color != Tint::<L>::NONE).then_some(Tint::<L>::new(color));
        if let Some(samples) = samples {
            return samples.paint(strip, tint, tile);
        }
        let (inside, sampler) = (warp.inside::<L>(strip), Sampler::new(warp, strip));
        for (line, row) in tile.rows(strip).zip(strip.rows()) {
            let source = sampler.row::<L>(row).and(on_row(inside, row));
            line.blend(if let Some(tint) = tint { tint.apply(source) } else { source });
        }
    }
}

impl Warp<'_> {
    /// For each column of `strip`, a bit for each row of the tile that is in the facet.
    #[inline(always)]
    fn inside<L: Lanes>(self, strip: Strip) -> L {
        let left = (self.origin[0] + strip.x) as i32 as f32 + 0.5;
        let top = self.origin[1] as i32 as f32 + 0.5;
        let Facet { tops, bottoms, .. } = self.facet;
        let rows = lanes(
            #[inline(always)]
            |lane| {
                let y = |edge: &Edge| edge.from.y + (left + lane - edge.from.x) * edge.fall;
                let (first, end) =
                    (greater(y(&tops[0]), y(&tops[1])), lesser(y(&bottoms[0]), y(&bottoms[1])));
                rows_from(first - top) & !rows_from(end - top)
            },
        );
        L::load(&rows).and(strip.lanes())
    }
}

/// A bit for each row whose number is `y` or more.
#[inline(always)]
pub(super) fn rows_from(y: f32) -> u32 {
    let y = lesser(greater(y, 0.0), HEIGHT as f32);
    let nearest = round(y) & 0xff;
    u32::MAX.unbounded_shl(nearest + u32::from((nearest as i32 as f32) < y))
}

/// All bits set in the lanes whose bit `row` is.
#[inline(always)]
pub(super) fn on_row<L: Lanes>(rows: L, row: u32) -> L {
    L::splat(0).sub16(rows.shr(row).and(L::splat(1)).shl(16)).spread_alpha()
}

/// Reads the surface for each row of a strip.
struct Sampler<'a> {
    warp: Warp<'a>,
    /// From the facet's origin to the strip's first pixel.
    start: [f32; 2],
    /// Where each lane reads on the facet's first row, across and down.
    tops: [[f32; STRIP]; 2],
}

impl<'a> Sampler<'a> {
    /// Adding this leaves a source position in the mantissa, in 512ths of a pixel.
    const ALIGN: f32 = Surface::MAX_SIDE as f32;

    #[inline(always)]
    fn new(warp: Warp<'a>, strip: Strip) -> Self {
        let Facet { origin, source, filter, .. } = *warp.facet;
        let start = [
            (warp.origin[0] + strip.x) as i32 as f32 + 0.5 - origin.x,
            warp.origin[1] as i32 as f32 + 0.5 - origin.y,
        ];
        let to_centres = if filter == Filter::Bilinear { 0.5 } else { 0.0 };
        let mut tops = [[0.0; STRIP]; 2];
        for (tops, [value, across, _]) in tops.iter_mut().zip(source) {
            *tops = lanes(
                #[inline(always)]
                |lane| value - to_centres + (start[0] + lane) * across,
            );
        }
        Self { warp, start, tops }
    }

    #[inline(always)]
    fn row<L: Lanes>(&self, row: u32) -> L {
        let Warp { surface, facet, .. } = self.warp;
        let down = self.start[1] + row as i32 as f32;
        let (x, y) = (self.positions(0, down), self.positions(1, down));
        let (pixels, width) = (surface.padded_pixels(), surface.width());
        let mut indices = [0; STRIP];
        for ((index, x), y) in indices.iter_mut().zip(x).zip(y) {
            *index = (y >> 9) * width + (x >> 9);
        }
        let indices = L::load(&indices);
        let mut source = if facet.filter == Filter::Nearest {
            L::gather_pairs(pixels, indices)[0]
        } else {
            // Past the region's last row or column, the pixels are strangers, but weigh nothing.
            let [upper_left, upper_right, lower_left, lower_right] =
                L::gather_quads(pixels, width as usize, indices);
            let across = weights::<L>(&x);
            let upper = Channels::split(upper_left).mix(Channels::split(upper_right), across);
            let lower = Channels::split(lower_left).mix(Channels::split(lower_right), across);
            upper.mix(lower, weights(&y)).join()
        };
        if let Some(slopes) = &facet.colors {
            source = Tint::each(L::load(&self.colors(slopes, down))).apply(source);
        }
        source
    }

    /// Source positions along `axis`, within the region, in 512ths of a pixel.
    #[inline(always)]
    fn positions(&self, axis: usize, down: f32) -> [u32; STRIP] {
        let Facet { source, region, .. } = self.warp.facet;
        let (first, last) = (region[0][axis] as i32 as f32, region[1][axis] as i32 as f32);
        let (gain, mut positions) = (down * source[axis][2], [0; STRIP]);
        for (position, top) in positions.iter_mut().zip(self.tops[axis]) {
            *position =
                (lesser(greater(top + gain, first), last) + Self::ALIGN).to_bits() & 0x7f_ffff;
        }
        positions
    }

    #[inline(always)]
    fn colors(&self, slopes: &[[f32; 3]; 4], down: f32) -> [u32; STRIP] {
        lanes(
            #[inline(always)]
            |lane| {
                let value = |channel: usize, most: f32| {
                    let [value, across, fall] = slopes[channel];
                    lesser(
                        greater(value + down * fall + (self.start[0] + lane) * across, 0.0),
                        most,
                    )
                };
                let alpha = value(0, 255.0);
                let byte = |channel: usize| round(value(channel, alpha)) & 0xff;
                round(alpha) << 24 | byte(1) << 16 | byte(2) << 8 | byte(3)
            },
        )
    }
}

/// The fraction of each position, in 15 bits, in both halves.
#[inline(always)]
pub(super) fn weights<L: Lanes>(positions: &[u32; STRIP]) -> L {
    let weights = L::load(positions).and(L::splat(511)).shl(6);
    weights.or(weights.shl(16))
}
