use std::rc::Rc;

use osdl_linear::{UVec2, Vec2};
use osdl_platform::{Block, Device, Texture};

use super::Outcome;
use crate::draw::Area;

/// A texture, shared between what owns it and the batch that draws from it.
pub(super) struct Sheet {
    pub texture: Texture,
    /// Whether it is one of the [`Pages`](super::pages::Pages), which can draw shapes too.
    pub is_page: bool,
    /// One pixel, as a fraction of each side.
    pub texel: Vec2,
}

impl Sheet {
    pub fn plain(device: &Device, size: UVec2) -> Outcome<Rc<Self>> {
        Ok(Self::new(device.texture(size.x, size.y)?, false))
    }

    pub fn page(device: &Device, side: u32) -> Outcome<Rc<Self>> {
        Ok(Self::new(device.texture(side, side)?, true))
    }

    pub fn target(device: &Device, size: UVec2) -> Outcome<Rc<Self>> {
        Ok(Self::new(device.target(size.x, size.y)?, false))
    }

    fn new(texture: Texture, is_page: bool) -> Rc<Self> {
        let texel = UVec2::from(texture.size()).as_vec2().recip();
        Rc::new(Self { texture, is_page, texel })
    }

    pub fn size(&self) -> UVec2 {
        self.texture.size().into()
    }
}

/// A sheet to draw on, whose top left part stands for `area` of the frame.
pub(super) struct Target {
    pub sheet: Rc<Sheet>,
    pub area: Area,
    /// All of the frame or the layer, of which `area` may be one tile.
    pub whole: Area,
}

/// No texture is longer than a surface with its gutters, so each number fits.
pub(super) fn block(corner: UVec2, size: UVec2) -> Block {
    Block { x: corner.x as u16, y: corner.y as u16, width: size.x as u16, height: size.y as u16 }
}
