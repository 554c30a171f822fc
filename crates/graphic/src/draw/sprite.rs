use osdl_linear::{Rect, UVec2, Vec2};

use super::{
    DrawList, Kind, Mapping,
    command::{Axis, snap},
};
use crate::{Color, Surface};

/// How a scaled sprite finds the colour between its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest pixel: for pixel art.
    Nearest,
    /// A mix of the four nearest pixels: for smooth art.
    #[default]
    Bilinear,
}

impl DrawList {
    /// Draws `surface` with its top left corner at `position`. Chain options onto the result.
    ///
    /// A sprite that is as large on the target as in its surface snaps to whole pixels, stays
    /// sharp, and is the fastest kind.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Filter, Surface, Vec2};
    /// # let (mut list, sheet) = (DrawList::new(), Surface::new(64, 32)?);
    /// let feet = Vec2::new(120.0, 200.0);
    /// list.sprite(&sheet, feet)
    ///     .region(16, 0, 16, 32)
    ///     .anchor(Vec2::new(0.5, 1.0))
    ///     .scale(3.0)
    ///     .filter(Filter::Nearest)
    ///     .flip_x(true);
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    #[inline]
    pub fn sprite<'a>(&'a mut self, surface: &'a Surface, position: Vec2) -> SpriteDraw<'a> {
        SpriteDraw {
            list: self,
            surface,
            position,
            source: Source::whole(surface),
            size: None,
            scale: 1.0,
            anchor: Vec2::ZERO,
            tint: Color::WHITE,
            opacity: 1.0,
        }
    }

    /// Draws part of `surface` pixel for pixel, from the device pixel `corner`.
    #[inline(always)]
    pub(super) fn blit(
        &mut self,
        surface: &Surface,
        source: Source,
        corner: [i32; 2],
        tint: Color,
    ) {
        let [x, y] = corner;
        let end = [x + source.size.x as i32, y + source.size.y as i32];
        if let Some(area) = self.clip.cut(corner, end) {
            // Both ends of each difference are within a surface's side of the clip, so it fits.
            let offset = [(source.corner.x as i32 - x) as i16, (source.corner.y as i32 - y) as i16];
            let surface = self.capture(surface);
            self.push(area, tint, Kind::Blit { surface, offset });
        }
    }

    /// Draws part of `surface` over `rect`, in device pixels.
    pub(super) fn stretch(&mut self, surface: &Surface, source: Source, rect: Rect, tint: Color) {
        if source.size.min_element() == 0 || !rect.size().is_finite() {
            return;
        }
        let Some(area) = self.clip.cut_rect(rect) else { return };
        let axis = |index: usize| {
            let (min, max) = (rect.min[index], rect.max[index]);
            let (from, to) = if source.flip[index] { (max, min) } else { (min, max) };
            Axis::new(source.corner[index], source.size[index], from, to, source.filter)
        };
        let mapping = self.recording.mappings.len() as u32;
        self.recording.mappings.push(Mapping { x: axis(0), y: axis(1), filter: source.filter });
        let surface = self.capture(surface);
        self.push(area, tint, Kind::Stretch { surface, mapping });
    }
}

/// Which pixels of a surface are read, and how. They lie within the surface.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    corner: UVec2,
    size: UVec2,
    flip: [bool; 2],
    filter: Filter,
}

impl Source {
    #[inline]
    pub fn whole(surface: &Surface) -> Self {
        Self {
            corner: UVec2::ZERO,
            size: surface.size(),
            flip: [false; 2],
            filter: Filter::Bilinear,
        }
    }
}

/// The options of [`DrawList::sprite`]. The sprite joins the list when this is dropped, which is
/// at the end of the statement.
#[derive(Debug)]
pub struct SpriteDraw<'a> {
    list: &'a mut DrawList,
    surface: &'a Surface,
    position: Vec2,
    source: Source,
    size: Option<Vec2>,
    scale: f32,
    anchor: Vec2,
    tint: Color,
    opacity: f32,
}

impl SpriteDraw<'_> {
    /// Draws only this part of the surface, in its own pixels. The part is first cut to the
    /// surface. No pixel outside it ever shows, at any scale.
    #[inline]
    pub fn region(mut self, x: u32, y: u32, width: u32, height: u32) -> Self {
        self.source.corner = UVec2::new(x, y).min(self.surface.size());
        self.source.size = UVec2::new(width, height).min(self.surface.size() - self.source.corner);
        self
    }

    /// Multiplies each pixel by `color`, alpha included. White changes nothing.
    #[inline]
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    /// Fades the sprite, from 0 (invisible) to 1.
    #[inline]
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.opacity = opacity;
        self
    }

    /// Swaps left and right, within the same rectangle on screen.
    #[inline]
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.source.flip[0] = flip;
        self
    }

    /// Swaps top and bottom, within the same rectangle on screen.
    #[inline]
    pub fn flip_y(mut self, flip: bool) -> Self {
        self.source.flip[1] = flip;
        self
    }

    /// Stretches the sprite to `size`, in logical pixels. A side of zero or less draws nothing.
    #[inline]
    pub fn size(mut self, size: Vec2) -> Self {
        self.size = Some(size);
        self
    }

    /// Multiplies the sprite's size, about its anchor. Zero or less draws nothing.
    #[inline]
    pub fn scale(mut self, scale: f32) -> Self {
        self.scale = scale;
        self
    }

    /// Chooses the point of the sprite that lies at its position, as fractions of its size: (0, 0)
    /// is the top left corner, and (0.5, 1) the middle of the bottom edge.
    #[inline]
    pub fn anchor(mut self, anchor: Vec2) -> Self {
        self.anchor = anchor;
        self
    }

    /// Chooses how a scaled sprite is sampled; bilinear unless set.
    #[inline]
    pub fn filter(mut self, filter: Filter) -> Self {
        self.source.filter = filter;
        self
    }
}

impl Drop for SpriteDraw<'_> {
    // Inlined into the caller, the options that it did not set fold away.
    #[inline(always)]
    fn drop(&mut self) {
        /// Dividing by the pixel scale and multiplying again is not exact; in device pixels.
        const SAME_SIZE: f32 = 1.0 / 256.0;
        let Self { surface, source, .. } = *self;
        let own_size = source.size.as_ivec2().as_vec2();
        let size = self.size.unwrap_or(own_size) * (self.scale.max(0.0) * self.list.scale);
        let min = self.list.to_device(self.position) - self.anchor * size;
        let tint = self.tint.with_opacity(self.opacity);

        if !size.abs_diff_eq(own_size, SAME_SIZE) {
            self.list.stretch(surface, source, Rect::from_min_size(min, size), tint);
        } else if source.flip == [false; 2] {
            self.list.blit(surface, source, snap(min), tint);
        } else {
            let min = Vec2::from_array(snap(min).map(|value| value as f32));
            let source = Source { filter: Filter::Nearest, ..source };
            self.list.stretch(surface, source, Rect::from_min_size(min, own_size), tint);
        }
    }
}
