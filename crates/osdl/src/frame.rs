use std::ops::{Deref, DerefMut};

use osdl_graphic::{Color, DrawList, SpriteDraw, Surface, TextDraw};
use osdl_linear::{Rect, Vec2};

/// The picture being drawn: a [`DrawList`] in logical pixels, with x right and y down.
///
/// Shapes and text are rasterised at the window's real resolution, so they stay sharp at any size.
/// For a camera, draw inside [`transformed`](DrawList::transformed).
#[derive(Debug)]
pub struct Frame {
    pub(crate) list: DrawList,
    pub(crate) size: Vec2,
}

impl Frame {
    /// The size of the game's area in logical pixels: the same as the last tick's.
    pub fn size(&self) -> Vec2 {
        self.size
    }
}

// Through `DerefMut` alone, `frame.size()` could not be an argument of these calls.
impl Frame {
    /// [`DrawList::sprite`].
    #[inline]
    pub fn sprite<'a>(&'a mut self, surface: &'a Surface, position: Vec2) -> SpriteDraw<'a> {
        self.list.sprite(surface, position)
    }

    /// [`DrawList::text`].
    pub fn text<'a>(&'a mut self, text: &'a str, position: Vec2) -> TextDraw<'a> {
        self.list.text(text, position)
    }

    /// [`DrawList::rect`].
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.list.rect(rect, color);
    }

    /// [`DrawList::rounded_rect`].
    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.list.rounded_rect(rect, radius, color);
    }

    /// [`DrawList::circle`].
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.list.circle(center, radius, color);
    }
}

impl Deref for Frame {
    type Target = DrawList;

    fn deref(&self) -> &DrawList {
        &self.list
    }
}

impl DerefMut for Frame {
    fn deref_mut(&mut self) -> &mut DrawList {
        &mut self.list
    }
}
