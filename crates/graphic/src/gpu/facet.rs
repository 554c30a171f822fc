//! Turned sprites and triangles.

use std::iter;

use osdl_linear::{UVec2, glam::DVec2};

use super::{
    Outcome,
    batch::Corner,
    painter::{Painter, sampling},
    polygon::{Polygon, Ramp, SUBPIXEL},
};
use crate::{
    Filter, Surface,
    draw::{Area, Facet},
};

/// As on the CPU, a reading this near the border of two pixels takes the later one.
const TIE: f64 = 1.0 / 1024.0;

impl Painter {
    pub fn warp(&mut self, surface: &Surface, facet: &Facet, area: Area, color: u32) -> Outcome {
        let Self { batch, cache, .. } = self;
        let ramp = |[value, across, down]: [f32; 3]| Ramp {
            origin: facet.origin.as_dvec2(),
            value: value.into(),
            gain: DVec2::new(across.into(), down.into()),
        };
        let colors = facet.colors.map(|slopes| slopes.map(ramp));
        let color_at = |point| match &colors {
            Some(ramps) => tinted(ramps.map(|ramp| ramp.at(point)), color),
            None => color,
        };
        let [across, down] = [0, 1].map(|axis| {
            let region = facet.region.map(|pixel| pixel[axis]);
            let mut ramp = ramp(facet.source[axis]);
            ramp.value += if facet.filter == Filter::Nearest { TIE } else { 0.0 };
            Reading::new(ramp, region, surface.size()[axis], cache.piece_side())
        });
        // One pixel looks the same under both filters, so a plain triangle joins any batch.
        let sampling = (surface.size() != UVec2::ONE).then_some(sampling(facet.filter));
        // As far as a corner can lie without holding a pixel outside the area.
        let min = area.rect().min.as_dvec2() - 0.5 + SUBPIXEL;
        let max = area.rect().max.as_dvec2() + 0.5 - DVec2::Y * SUBPIXEL;
        for (strip, column) in across.cut(clipped(facet, area)) {
            for (cell, row) in down.cut(strip) {
                let piece = cache.piece(&batch.device, surface, UVec2::new(column, row))?;
                batch.read_from(&piece.sheet, sampling)?;
                batch.polygon(cell.placed().map(|point| {
                    let point = point.clamp(min, max);
                    let texel = DVec2::new(across.at(point), down.at(point)).as_vec2();
                    Corner {
                        position: point.as_vec2(),
                        texel: Some(texel + piece.offset),
                        color: color_at(point),
                    }
                }));
            }
        }
        Ok(())
    }
}

/// The facet, cut at the centres of the pixels round `area`. It reaches those only if it is really
/// clipped, and then so are its neighbours: a cut in one alone would move the edge that they share.
fn clipped(facet: &Facet, area: Area) -> Polygon {
    let count = if facet.corners[2] == facet.corners[3] { 3 } else { 4 };
    let mut polygon = Polygon::new(&facet.corners[..count]);
    for (axis, ramp) in [DVec2::X, DVec2::Y].map(Ramp::along).iter().enumerate() {
        let (start, end) = (f64::from(area.min()[axis]) - 0.5, f64::from(area.max()[axis]) + 0.5);
        let (min, max) = polygon.range(ramp);
        if min < start {
            polygon.cut_below(ramp, start);
        }
        if max > end {
            polygon = polygon.cut_below(ramp, end);
        }
    }
    polygon
}

/// `channels` are alpha, red, green and blue, from 0 to 255.
pub(super) fn tinted(channels: [f64; 4], tint: u32) -> u32 {
    let tint = tint.to_be_bytes();
    let product = |at: usize| channels[at].min(255.0) * f64::from(tint[at]) / 255.0;
    u32::from_be_bytes([0, 1, 2, 3].map(|at| (product(at) + 0.5) as u8))
}

/// How a facet reads one axis of its surface.
struct Reading {
    ramp: Ramp,
    /// The first and last points that read only the region, or the gutter that repeats its edge.
    limits: [f64; 2],
    /// The first and last pieces that hold the region.
    pieces: [u32; 2],
    piece_side: u32,
}

impl Reading {
    fn new(ramp: Ramp, [first, last]: [u32; 2], length: u32, piece_side: u32) -> Self {
        let gutter = |is_edge: bool| f64::from(is_edge && first != last);
        let low = f64::from(first) + 0.5 - gutter(first == 0);
        let high = f64::from(last) + 0.5 + gutter(last + 1 == length);
        Self {
            ramp,
            limits: [low, high],
            pieces: [first, last].map(|it| it / piece_side),
            piece_side,
        }
    }

    fn at(&self, point: DVec2) -> f64 {
        self.ramp.at(point).max(self.limits[0]).min(self.limits[1])
    }

    /// Cuts `rest` where the reading stops at a limit, and where it goes into another piece. Each
    /// part comes with its piece.
    fn cut(&self, mut rest: Polygon) -> impl Iterator<Item = (Polygon, u32)> {
        let ([low, high], [first, last]) = (self.limits, self.pieces);
        let (min, max) = if low < high { rest.range(&self.ramp) } else { (low, low) };
        let borders = (first..last).map(|piece| (f64::from((piece + 1) * self.piece_side), piece));
        let ends = iter::once((low, first)).chain(borders).chain([(high, last), (f64::MAX, last)]);
        ends.filter(move |&(end, _)| end > min)
            .map_while(move |(end, piece)| match end >= max {
                _ if rest.is_empty() => None,
                true => Some((std::mem::take(&mut rest), piece)),
                false => Some((rest.cut_below(&self.ramp, end), piece)),
            })
            .filter(|(part, _)| !part.is_empty())
    }
}
