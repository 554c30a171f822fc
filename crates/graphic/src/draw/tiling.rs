//! Pictures that must meet exactly, at any scale.
//!
//! Sprites work out their places apart, in floats, so two of them can disagree on which side of a
//! shared edge a pixel lies. Here each device pixel has one logical position, in fixed point, by
//! which every picture goes. Edges drawn in the pictures, such as a diamond's, then meet too.

use osdl_linear::{
    IVec2, Rect, UVec2, Vec2,
    glam::{DAffine2, DVec2},
};

use super::{DrawList, Kind, Mapping, list::append, mapping::Axis, place::Source};
use crate::{Filter, Surface};

const ONE: f64 = (1_u64 << 32) as f64;
/// Keeps every sum of fixed-point positions within an `i64`; in logical pixels.
const FAR: f64 = (1 << 28) as f64;

/// A part of a surface, and its place in logical pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch<'a> {
    pub surface: &'a Surface,
    /// The region lies within the surface.
    pub corner: UVec2,
    pub pixels: UVec2,
    pub flip: [bool; 2],
    pub min: DVec2,
    pub size: DVec2,
    /// In radians, about its middle, after the flips.
    pub angle: f32,
}

/// Draws [`Patch`]es under the transform that the list had when this was made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiling {
    filter: Filter,
    /// The logical position of the first device pixel's centre, and the step to the next. `None`
    /// if the list is turned, or beyond the reach of fixed point.
    exact: Option<([i64; 2], i64)>,
}

impl Patch<'_> {
    /// From the region's own pixels to logical ones.
    pub fn transform(&self) -> DAffine2 {
        let pixels = self.pixels.as_dvec2();
        let scale = self.size / pixels * (1.0 - 2.0 * DVec2::from(self.flip.map(f64::from)));
        let middle = self.min + self.size / 2.0;
        DAffine2::from_scale_angle_translation(scale, self.angle.into(), middle)
            * DAffine2::from_translation(-pixels / 2.0)
    }

    /// The same, turned about the origin by `angle`, in radians.
    pub fn turned(self, angle: f32) -> Self {
        let middle = DVec2::from_angle(angle.into()).rotate(self.min + self.size / 2.0);
        Self { min: middle - self.size / 2.0, angle: self.angle + angle, ..self }
    }

    pub fn bounds(&self) -> Rect {
        let (map, whole) = (self.transform(), Rect { min: Vec2::ZERO, max: self.pixels.as_vec2() });
        Rect::around(whole.corners().map(|at| map.transform_point2(at.as_dvec2()).as_vec2()))
    }
}

impl Tiling {
    pub fn new(list: &DrawList, filter: Filter) -> Self {
        let exact = list.upright().and_then(|(offset, scale)| {
            let step = f64::from(scale).recip();
            let first = (0.5 - offset.as_dvec2()) * step;
            let fits = first.abs().max_element() < FAR && (1e-4..1e3).contains(&step);
            fits.then(|| ((first * ONE).as_i64vec2().into(), (step * ONE).round() as i64))
        });
        Self { filter, exact }
    }

    /// `tint` is premultiplied.
    #[inline]
    pub fn draw(&self, list: &mut DrawList, patch: Patch, tint: u32) {
        let Patch { surface, corner, pixels, flip, min, size, angle } = patch;
        let source = Source { corner, size: pixels, flip, filter: self.filter };
        let within_reach = (min.abs() + size.abs()).cmplt(DVec2::splat(FAR)).all();
        let Some((first, step)) = self.exact.filter(|_| angle == 0.0 && within_reach) else {
            let map = list.view.precise() * patch.transform();
            return list.place(surface, Source { flip: [false; 2], ..source }, map, tint);
        };
        // How far the first device pixel lies beyond an edge, and the first that is not before it.
        let beyond = |edge: DVec2| [0, 1].map(|axis| first[axis] - (edge[axis] * ONE) as i64);
        let pixel = |gap: i64| (-gap.div_euclid(step)).clamp(-1 << 24, 1 << 24) as i32;
        let within = beyond(min);
        let (start, end) = (within.map(pixel), beyond(min + size).map(pixel));
        let Some(area) = list.clip.cut(start, end) else { return };

        let own_size = size == pixels.as_dvec2();
        let unscaled = own_size && step == ONE as i64;
        let skips_it = step >> 32 >= i64::from(pixels.min_element());
        if unscaled || !own_size || skips_it || self.filter != Filter::Nearest {
            let [min, max] = [start, end].map(|corner| IVec2::from(corner).as_vec2());
            return list.fit(surface, source, min, max - min, tint);
        }
        let [x, y] = [0, 1].map(|axis| {
            let (first, last) = (corner[axis] as i32, (corner[axis] + pixels[axis]) as i32 - 1);
            if flip[axis] {
                let origin = (i64::from(last + 1) << 32) - 1 - within[axis];
                Axis { origin, step: -step, first, last }
            } else {
                Axis { origin: (i64::from(first) << 32) + within[axis], step, first, last }
            }
        });
        let mapping = append(&mut list.recording.mappings, Mapping { x, y, filter: self.filter });
        let surface = list.capture(surface);
        list.push(area, tint, Kind::Stretch { surface, mapping });
    }
}
