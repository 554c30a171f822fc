//! The pictures of a thing, from each side.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use osdl_linear::{Rect, UVec2, Vec2};

use crate::{DrawList, SheetFrame, SpriteDraw, SpriteSheet, Surface};

/// A picture with the point on which it stands. Any [`Surface`] is one, which stands on the middle
/// of its bottom edge.
#[derive(Clone, Debug)]
pub struct Cutout {
    pub(crate) surface: Surface,
    /// The region that is read. It lies within the surface.
    pub(crate) corner: UVec2,
    pub(crate) size: UVec2,
    /// Where the region begins in the whole picture, which it may have been trimmed from.
    pub(crate) offset: Vec2,
    pub(crate) canvas: Vec2,
    /// As fractions of the canvas, before any mirroring.
    pub(crate) anchor: Vec2,
    pub(crate) mirrored: bool,
    pub(crate) glows: bool,
}

impl From<Surface> for Cutout {
    fn from(surface: Surface) -> Self {
        let (corner, size, anchor) = (UVec2::ZERO, surface.size(), Vec2::new(0.5, 1.0));
        let (offset, canvas) = (Vec2::ZERO, size.as_vec2());
        Self { surface, corner, size, offset, canvas, anchor, mirrored: false, glows: false }
    }
}

impl Cutout {
    /// A part of `surface`, in its pixels. The part is first cut to the surface.
    pub fn region(surface: &Surface, x: u32, y: u32, width: u32, height: u32) -> Self {
        let corner = UVec2::new(x, y).min(surface.size());
        let size = UVec2::new(width, height).min(surface.size() - corner);
        Self { corner, size, canvas: size.as_vec2(), ..surface.clone().into() }
    }

    /// The frame `index` of `sheet`, if it has one. A trimmed frame counts as its whole canvas.
    pub fn frame(sheet: &SpriteSheet, index: usize) -> Option<Self> {
        let SheetFrame { corner, size, offset, canvas } = *sheet.frames().get(index)?;
        let (offset, canvas) = (offset.as_vec2(), canvas.as_vec2());
        Some(Self { corner, size, offset, canvas, ..sheet.surface().clone().into() })
    }

    /// Chooses the point that lies on the middle of a thing's base, or of a cell's floor, as
    /// fractions of the picture's size.
    #[must_use]
    pub fn anchor(self, anchor: impl Into<Vec2>) -> Self {
        let anchor = anchor.into();
        Self { anchor: if self.mirrored { anchor.with_x(1.0 - anchor.x) } else { anchor }, ..self }
    }

    /// The same with left and right swapped, about its anchor.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self { mirrored: !self.mirrored, ..self }
    }

    /// Makes it show as painted in a world, whatever the light there: a flame, a lit window.
    /// Distance still fades it.
    #[must_use]
    pub fn glowing(self) -> Self {
        Self { glows: true, ..self }
    }

    /// Draws it with its anchor at `position`. Chain any sprite option onto the result.
    #[inline]
    pub fn draw<'a>(&'a self, list: &'a mut DrawList, position: Vec2) -> SpriteDraw<'a> {
        let Self { corner, size, offset, canvas, anchor, mirrored, .. } = *self;
        let sprite =
            list.sprite(&self.surface, position).region(corner.x, corner.y, size.x, size.y);
        let anchor = if mirrored { anchor.with_x(1.0 - anchor.x) } else { anchor };
        let sprite = sprite.anchor(anchor).flip_x(mirrored);
        if offset == Vec2::ZERO && canvas == size.as_vec2() {
            sprite
        } else {
            sprite.framed(offset, canvas)
        }
    }

    /// The box round its pixels, from its anchor.
    #[inline]
    pub(crate) fn extent(&self) -> Rect {
        let Rect { min, max } =
            Rect::from_min_size(self.offset - self.anchor * self.canvas, self.size.as_vec2());
        if self.mirrored {
            Rect { min: min.with_x(-max.x), max: max.with_x(-min.x) }
        } else {
            Rect { min, max }
        }
    }

    /// The alpha of the pixel that lies at `point` from its anchor.
    pub(crate) fn alpha_at(&self, point: Vec2) -> u8 {
        let point = if self.mirrored { point.with_x(-point.x) } else { point };
        let at = point + self.anchor * self.canvas - self.offset;
        if !(at.cmpge(Vec2::ZERO).all() && at.cmplt(self.size.as_vec2()).all()) {
            return 0;
        }
        let UVec2 { x, y } = self.corner + at.as_uvec2();
        self.surface.pixel(x, y).map_or(0, |color| color.a)
    }
}

/// How a thing looks from each side. A view shows the picture that is nearest to the thing's
/// heading. Any [`Surface`] or [`Cutout`] is a figure that looks the same from all sides.
///
/// ```
/// # use osdl_graphic::{Figure, Surface};
/// # let [front, side, back] = [(); 3].map(|()| Surface::new(8, 8).unwrap());
/// let guard = Figure::new(front).side(side).back(back);
/// ```
#[derive(Clone, Debug)]
pub struct Figure {
    /// Never empty. Each has its own angle, in 4,096ths of a turn times 16, so that it wraps round.
    views: Vec<(i16, Cutout)>,
}

impl<T: Into<Cutout>> From<T> for Figure {
    fn from(picture: T) -> Self {
        Self::new(picture)
    }
}

impl Figure {
    /// A figure from its front picture, in which it looks at the viewer.
    pub fn new(front: impl Into<Cutout>) -> Self {
        Self { views: vec![(0, front.into())] }
    }

    /// A figure for an isometric view, from the pictures in which it looks down and to the right
    /// of the screen, and up and to the right. The two toward the left are their mirror images.
    pub fn diagonal(toward: impl Into<Cutout>, away: impl Into<Cutout>) -> Self {
        Self { views: Vec::new() }.turned(PI / 4.0, toward).turned(0.75 * PI, away)
    }

    /// Adds the picture in which it looks to the right of the screen. Mirrored, it also serves
    /// for the left, unless [`other_side`](Self::other_side) is given.
    #[must_use]
    pub fn side(self, picture: impl Into<Cutout>) -> Self {
        self.turned(FRAC_PI_2, picture)
    }

    /// Adds the picture in which it looks to the left of the screen.
    #[must_use]
    pub fn other_side(self, picture: impl Into<Cutout>) -> Self {
        self.turned(-FRAC_PI_2, picture)
    }

    /// Adds the picture in which it looks away.
    #[must_use]
    pub fn back(self, picture: impl Into<Cutout>) -> Self {
        self.turned(PI, picture)
    }

    /// Adds the picture in which it has turned `angle` radians from the viewer, toward the right
    /// of the screen. Mirrored, it also serves for the same turn to the left, unless that is given.
    /// This makes figures of eight directions, or of any number.
    #[must_use]
    pub fn turned(mut self, angle: f32, picture: impl Into<Cutout>) -> Self {
        let (angle, picture) = ((libm::roundf(angle / TAU * 4096.0) as i16) << 4, picture.into());
        if self.views.iter().all(|view| view.0 != angle.wrapping_neg()) {
            self.views.push((angle.wrapping_neg(), picture.clone().mirrored()));
        }
        self.views.retain(|view| view.0 != angle);
        self.views.push((angle, picture));
        self
    }

    #[cfg(feature = "tiled")]
    pub(crate) fn repaint(&mut self, picture: &Cutout) {
        self.views.iter_mut().for_each(|view| view.1 = picture.clone());
    }

    /// The same, with the memory of its pictures given up.
    pub(crate) fn without_pixels(mut self) -> Self {
        if let Ok(nothing) = Surface::new(0, 0) {
            self.views.iter_mut().for_each(|view| view.1.surface = nothing.clone());
        }
        self
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Cutout> {
        self.views.iter().map(|(_, picture)| picture)
    }

    /// The picture for a thing with this `heading`, seen along `gaze`. Both are in radians, from
    /// the world's east toward its south.
    #[inline]
    pub fn seen(&self, heading: f32, gaze: f32) -> &Cutout {
        /// Settles ties, so that four diagonal headings get four pictures.
        const LEAN: i16 = 16;
        let turn = ((gaze + PI - heading) * (65_536.0 / TAU)) as i64 as i16;
        // Seen exactly from the side, a figure of diagonals shows its face, whichever side that is.
        let turn = turn.wrapping_add(if (0x3000..0x5000).contains(&turn) { -LEAN } else { LEAN });
        let nearest = self.views.iter().min_by_key(|view| turn.wrapping_sub(view.0).unsigned_abs());
        &nearest.expect("a figure has a picture").1
    }
}
