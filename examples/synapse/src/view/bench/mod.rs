//! The circuit board that the tree of upgrades and the puzzles are both drawn on.

mod lettering;
mod pen;
mod pictures;

use std::rc::Rc;

use osdl::Assets;
use osdl::graphic::Drawing;
use osdl::linear::Vec2;

pub use self::lettering::Caption;
use self::lettering::Lettering;
pub(crate) use self::pen::{Pen, Script};
pub(crate) use self::pictures::{Finish, Pictures, Sign};

/// What both screens are laid out in, in logical pixels.
pub const STAGE: Vec2 = Vec2::new(1280.0, 720.0);

/// The stage's top left corner on a screen of `size`: it lies in the middle of a larger one.
pub fn stage_corner(size: Vec2) -> Vec2 {
    ((size - STAGE) / 4.0).floor() * 2.0
}

/// The pictures and the lettering of both screens.
#[derive(Debug)]
pub struct Bench {
    pub(crate) pictures: Rc<Pictures>,
    lettering: Lettering,
}

impl Bench {
    /// Reads the sheets. `crystal` is the icon of resources, 32 pixels wide.
    ///
    /// # Errors
    /// A file is missing or damaged, or a sheet lacks a part.
    pub fn load(assets: &Assets, crystal: &Drawing) -> osdl::Result<Self> {
        let pictures = Rc::new(Pictures::load(assets, crystal)?);
        Ok(Self { pictures, lettering: Lettering::default() })
    }

    /// The texts that the last frame of either screen wrote itself, outside any widget.
    pub fn captions(&self) -> Vec<Caption> {
        self.lettering.written.borrow().clone()
    }
}
