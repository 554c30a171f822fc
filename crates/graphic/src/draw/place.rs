//! Lays part of a surface on the device, with the cheapest command that can.

use osdl_linear::{
    Rect, UVec2, Vec2,
    glam::{DAffine2, DVec2},
};

use super::{DrawList, Facet, Kind, Mapping, command::snap, list::append, mapping::Axis};
use crate::{Filter, Surface};

/// Which pixels of a surface are read, and how. They lie within the surface.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub corner: UVec2,
    pub size: UVec2,
    pub flip: [bool; 2],
    pub filter: Filter,
}

impl Source {
    #[inline]
    pub fn whole(surface: &Surface) -> Self {
        let (corner, size) = (UVec2::ZERO, surface.size());
        Self { corner, size, flip: [false; 2], filter: Filter::Bilinear }
    }
}

// Every tint is premultiplied.
impl DrawList {
    /// Draws pixel for pixel, from the device pixel `corner`.
    #[inline(always)]
    pub(super) fn blit(&mut self, surface: &Surface, source: Source, corner: [i32; 2], tint: u32) {
        let [x, y] = corner;
        let end = [x + source.size.x as i32, y + source.size.y as i32];
        if let Some(area) = self.clip.cut(corner, end) {
            // Both ends of each difference are within a surface's side of the clip, so it fits.
            let offset = [(source.corner.x as i32 - x) as i16, (source.corner.y as i32 - y) as i16];
            let surface = self.capture(surface);
            self.push(area, tint, Kind::Blit { surface, offset });
        }
    }

    /// Draws over `rect`, in device pixels.
    pub(super) fn stretch(&mut self, surface: &Surface, source: Source, rect: Rect, tint: u32) {
        if source.size.min_element() == 0 || !rect.size().is_finite() {
            return;
        }
        let Some(area) = self.clip.cut_rect(rect) else { return };
        let axis = |index: usize| {
            let (min, max) = (rect.min[index], rect.max[index]);
            let (from, to) = if source.flip[index] { (max, min) } else { (min, max) };
            Axis::new(source.corner[index], source.size[index], from, to, source.filter)
        };
        let mapping = Mapping { x: axis(0), y: axis(1), filter: source.filter };
        let mapping = append(&mut self.recording.mappings, mapping);
        let surface = self.capture(surface);
        self.push(area, tint, Kind::Stretch { surface, mapping });
    }

    /// Draws over `size` device pixels from `min`, and snaps to whole pixels at the source's size.
    #[inline(always)]
    pub(super) fn fit(
        &mut self,
        surface: &Surface,
        source: Source,
        min: Vec2,
        size: Vec2,
        tint: u32,
    ) {
        /// Dividing by the pixel scale and multiplying again is not exact; in device pixels.
        const SAME_SIZE: f32 = 1.0 / 256.0;
        let own_size = source.size.as_ivec2().as_vec2();
        if !size.abs_diff_eq(own_size, SAME_SIZE) {
            self.stretch(surface, source, Rect::from_min_size(min, size), tint);
        } else if source.flip == [false; 2] {
            self.blit(surface, source, snap(min), tint);
        } else {
            let min = Vec2::from_array(snap(min).map(|value| value as f32));
            let source = Source { filter: Filter::Nearest, ..source };
            self.stretch(surface, source, Rect::from_min_size(min, own_size), tint);
        }
    }

    /// Draws where `map` takes the source's own pixels, counted from its corner. Any flip is in
    /// `map`.
    pub(super) fn place(&mut self, surface: &Surface, source: Source, map: DAffine2, tint: u32) {
        /// A half turn in floats is not exact; in device pixels.
        const SAME_PLACE: f64 = 1.0 / 1024.0;
        let size = source.size.as_dvec2();
        let (across, down) = (map.x_axis * size.x, map.y_axis * size.y);
        if across.y.abs() < SAME_PLACE && down.x.abs() < SAME_PLACE {
            let span = DVec2::new(across.x, down.y);
            let min = map.translation + span.min(DVec2::ZERO);
            let source = Source { flip: span.cmplt(DVec2::ZERO).into(), ..source };
            self.fit(surface, source, min.as_vec2(), span.abs().as_vec2(), tint);
        } else if source.size.min_element() > 0 {
            self.warp(surface, source, map, tint);
        }
    }

    fn warp(&mut self, surface: &Surface, source: Source, map: DAffine2, tint: u32) {
        /// Neighbouring tiles work their corners out apart, so each overlaps the next by this much
        /// rather than leave a pinhole; in device pixels.
        const OVERLAP: f64 = 1.0 / 256.0;
        /// Keeps an edge that runs through pixel centres from falling within the overlap.
        const NUDGE: DVec2 = DVec2::new(-1.0 / 64.0, -1.0 / 100.0);
        let margin = OVERLAP / DVec2::new(map.x_axis.length(), map.y_axis.length());
        let (min, max) = (-margin, source.size.as_dvec2() + margin);
        let corners = [min, min.with_x(max.x), max, min.with_y(max.y)]
            .map(|corner| (map.transform_point2(corner) + NUDGE).as_vec2());
        let to_source = DAffine2::from_translation(source.corner.as_dvec2()) * map.inverse();
        if let Some((area, facet)) = Facet::new(corners, to_source, source, self.clip) {
            let (surface, facet) =
                (self.capture(surface), append(&mut self.recording.facets, facet));
            self.push(area, tint, Kind::Warp { surface, facet });
        }
    }
}
