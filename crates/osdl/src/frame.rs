use std::ops::{Deref, DerefMut};

use osdl_graphic::{DrawList, Paint, ShapeDraw, SpriteDraw, Surface, TextDraw};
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

/// Repeats calls of the list: through `DerefMut` alone, `frame.size()` could not be one of their
/// arguments.
macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ident;)*) => {
        impl<'a> Frame {$(
            #[doc = concat!("[`DrawList::", stringify!($name), "`].")]
            #[inline]
            pub fn $name(&'a mut self, $($argument: $type),*) -> $result<'a> {
                self.list.$name($($argument),*)
            }
        )*}
    };
}

forward! {
    fn sprite(surface: &'a Surface, position: Vec2) -> SpriteDraw;
    fn text(text: &'a str, position: Vec2) -> TextDraw;
    fn rect(rect: Rect, paint: impl Into<Paint>) -> ShapeDraw;
    fn rounded_rect(rect: Rect, radius: f32, paint: impl Into<Paint>) -> ShapeDraw;
    fn circle(center: Vec2, radius: f32, paint: impl Into<Paint>) -> ShapeDraw;
    fn ellipse(center: Vec2, radii: Vec2, paint: impl Into<Paint>) -> ShapeDraw;
    fn arc(center: Vec2, radius: f32, angles: [f32; 2], paint: impl Into<Paint>) -> ShapeDraw;
    fn polygon(corners: &'a [Vec2], paint: impl Into<Paint>) -> ShapeDraw;
    fn line(from: Vec2, to: Vec2, paint: impl Into<Paint>) -> ShapeDraw;
    fn polyline(points: &'a [Vec2], paint: impl Into<Paint>) -> ShapeDraw;
    fn curve(points: [Vec2; 4], paint: impl Into<Paint>) -> ShapeDraw;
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
