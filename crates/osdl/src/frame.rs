use std::ops::{Deref, DerefMut};

use osdl_graphic::DrawList;
use osdl_linear::Vec2;

/// The picture being drawn: a [`DrawList`] in logical pixels, with x right and y down.
///
/// Shapes and text are rasterised at the window's real resolution, so they stay sharp at any size.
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
