//! An image that a map refers to.

use std::sync::{Arc, OnceLock};

use osdl_linear::{UVec2, glam::DVec2};

use crate::{Surface, draw::Patch};

/// A part of an image, which lies within it.
#[derive(Clone, Debug)]
pub(super) struct Picture {
    sheet: Arc<Sheet>,
    pub corner: UVec2,
    pub size: UVec2,
}

#[derive(Debug)]
struct Sheet {
    surface: Surface,
    /// With x and y swapped, so that a tile that is turned by a quarter draws like any other.
    transposed: OnceLock<Surface>,
}

impl Picture {
    pub fn new(surface: Surface) -> Self {
        let (size, transposed) = (surface.size(), OnceLock::new());
        Self { sheet: Arc::new(Sheet { surface, transposed }), corner: UVec2::ZERO, size }
    }

    /// At its own size, from the origin.
    #[inline]
    pub fn patch(&self) -> Patch<'_> {
        let (surface, corner, pixels) = (&self.sheet.surface, self.corner, self.size);
        let (min, size) = (DVec2::ZERO, pixels.as_dvec2());
        Patch { surface, corner, pixels, flip: [false; 2], min, size, angle: 0.0 }
    }

    pub fn transposed(&self) -> &Surface {
        self.sheet.transposed.get_or_init(|| self.sheet.surface.turned(1).flipped_x())
    }
}
