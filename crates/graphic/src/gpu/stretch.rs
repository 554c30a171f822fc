//! Sprites whose sides stay upright.

use std::{cmp::Ordering, ops::Range};

use osdl_linear::{IVec2, Rect, UVec2, Vec2};

use super::{
    Outcome,
    painter::{Painter, sampling},
};
use crate::{
    Filter, Surface,
    draw::{Area, Axis, Mapping},
};

/// A pixel of the surface, in an [`Axis`]'s units.
const ONE: i64 = 1 << 32;
/// Shrunk more than this, a sprite is drawn a pixel at a time: see [`Run::sloping`].
const STEEPEST: i64 = 64 * ONE;

/// More than the GPU is off by, in a page.
const ROUNDING: i64 = ONE / 2048;

/// Columns or rows of the target that read one piece of a surface at an even pace.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// Its ends in device pixels, and the points of the surface that lie there.
    ends: [f32; 2],
    texels: [f32; 2],
    piece: u32,
}

impl Painter {
    /// Adding `offset` to a device pixel gives the surface's.
    #[inline]
    pub fn blit(&mut self, surface: &Surface, offset: IVec2, area: Area, color: u32) -> Outcome {
        if surface.size().max_element() > self.cache.piece_side() {
            let [x, y] = [0, 1].map(|axis| Axis {
                origin: i64::from(offset[axis]) * ONE,
                step: ONE,
                first: 0,
                last: surface.size()[axis] as i32 - 1,
            });
            return self.stretch(surface, &Mapping { x, y, filter: Filter::Nearest }, area, color);
        }
        let piece = self.cache.piece(&self.batch.device, surface, UVec2::ZERO)?;
        self.batch.read_from(&piece.sheet, None)?;
        let (rect, offset) = (area.rect(), offset.as_vec2() + piece.offset);
        self.batch.quad(rect, Rect { min: rect.min + offset, max: rect.max + offset }, color);
        Ok(())
    }

    pub fn stretch(&mut self, surface: &Surface, map: &Mapping, area: Area, color: u32) -> Outcome {
        let Self { batch, cache, runs, .. } = self;
        for (index, axis) in [map.x, map.y].into_iter().enumerate() {
            let (length, piece_side) = (surface.size()[index], cache.piece_side());
            let reading = Reading { axis, filter: map.filter, length, piece_side };
            reading.cut(area.min()[index]..area.max()[index], &mut runs[index]);
        }
        for down in &runs[1] {
            for across in &runs[0] {
                let piece =
                    cache.piece(&batch.device, surface, UVec2::new(across.piece, down.piece))?;
                batch.read_from(&piece.sheet, Some(sampling(map.filter)))?;
                let rect = |x: [f32; 2], y: [f32; 2], offset: Vec2| Rect {
                    min: Vec2::new(x[0], y[0]) + offset,
                    max: Vec2::new(x[1], y[1]) + offset,
                };
                let texels = rect(across.texels, down.texels, piece.offset);
                batch.quad(rect(across.ends, down.ends, Vec2::ZERO), texels, color);
            }
        }
        Ok(())
    }
}

/// How one axis of a sprite reads a surface that is `length` pixels long.
struct Reading {
    axis: Axis,
    filter: Filter,
    length: u32,
    piece_side: u32,
}

impl Reading {
    /// Replaces `runs` by those of `pixels`. Where the region's edge holds the reading still, so
    /// that its neighbours do not bleed in, there is a run of its own.
    fn cut(&self, mut pixels: Range<i32>, runs: &mut Vec<Run>) {
        runs.clear();
        let (low, high) = self.limits();
        let held = |pixel| self.at(pixel).clamp(low, high);
        let piece = |pixel| ((held(pixel) / ONE) as u32).min(self.length - 1) / self.piece_side;
        let class = |pixel| (self.at(pixel).cmp(&held(pixel)), piece(pixel));
        while !pixels.is_empty() {
            let (start, (side, piece)) = (pixels.start, class(pixels.start));
            let mut end = match self.axis.step.abs() > STEEPEST {
                true => start + 1,
                false => end_of(pixels.clone(), |pixel| class(pixel) == (side, piece)),
            };
            let first = loop {
                match self.bias(start..end) {
                    Some(bias) => break held(start) + bias,
                    None => end = start.midpoint(end),
                }
            };
            runs.push(if side == Ordering::Equal && end - start > 1 {
                Run::sloping(start..end, first, self.axis.step, piece)
            } else {
                let texel = to_float(first).max(0.5) as f32;
                Run { ends: [start as f32, end as f32], texels: [texel; 2], piece }
            });
            pixels.start = end;
        }
    }

    /// The point of the surface at the centre of a device pixel.
    fn at(&self, pixel: i32) -> i64 {
        let to_corners = if self.filter == Filter::Bilinear { ONE / 2 } else { 0 };
        let step = self.axis.step.wrapping_mul(pixel.into());
        self.axis.origin.wrapping_add(step).wrapping_add(to_corners)
    }

    /// The first and last points that read only the region, or the gutter that repeats its edge.
    fn limits(&self) -> (i64, i64) {
        let (start, end) = (i64::from(self.axis.first), i64::from(self.axis.last) + 1);
        let inset = |is_edge| if is_edge || self.filter == Filter::Nearest { 0 } else { ONE / 2 };
        (start * ONE + inset(start == 0), end * ONE - inset(end == i64::from(self.length)).max(1))
    }

    /// For the nearest pixel: the shift that keeps each reading in the same pixel, and as far as
    /// can be from its borders. At a scale such as 1.5 many fall right on one, and would flicker
    /// with the GPU's rounding. None if no shift clears them all, which one pixel never gives.
    fn bias(&self, pixels: Range<i32>) -> Option<i64> {
        if self.filter != Filter::Nearest {
            return Some(0);
        }
        let (low, high) = self.limits();
        let fractions = pixels.map(|pixel| self.at(pixel).clamp(low, high) as u32);
        let (min, max) = fractions.fold((u32::MAX, 0), |(min, max), it| (min.min(it), max.max(it)));
        let margin = (ONE - i64::from(max - min)) / 2;
        (margin >= ROUNDING).then_some(margin - i64::from(min))
    }
}

impl Run {
    /// `first` is what the first pixel reads.
    fn sloping(pixels: Range<i32>, first: i64, step: i64, piece: u32) -> Self {
        // SDL refuses a corner outside its texture. So a shrunk sprite's ends stop short of the
        // pixels' borders, within the gutter, and by a power of two that the GPU does not round.
        let pace = step.unsigned_abs().div_ceil(ONE as u64).next_power_of_two();
        let reach = 0.5 / pace as f64;
        let ends = [-reach, f64::from(pixels.end - 1 - pixels.start) + reach];
        Self {
            ends: ends.map(|end| (f64::from(pixels.start) + 0.5 + end) as f32),
            texels: ends.map(|end| (to_float(first) + end * to_float(step)) as f32),
            piece,
        }
    }
}

fn to_float(point: i64) -> f64 {
    point as f64 / ONE as f64
}

/// The first of `pixels` that is not `alike`. Those that are come first, and there is at least one.
fn end_of(pixels: Range<i32>, alike: impl Fn(i32) -> bool) -> i32 {
    let (mut inside, mut outside) = (pixels.start, pixels.end - 1);
    if alike(outside) {
        return pixels.end;
    }
    while outside - inside > 1 {
        let middle = inside.midpoint(outside);
        *if alike(middle) { &mut inside } else { &mut outside } = middle;
    }
    outside
}
