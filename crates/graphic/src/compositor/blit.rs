//! Sprites drawn pixel for pixel.

use super::{
    blend::Tint,
    simd::{Lanes, STRIP},
    tile::{Cover, Strip, Tile},
};
use crate::{Surface, silhouette::MaskRows};

/// A surface laid over the tile.
#[derive(Clone, Copy)]
pub(super) struct Blit<'a> {
    surface: &'a Surface,
    /// The surface's pixel under the tile's top left one. It may lie outside the surface.
    corner: [i32; 2],
}

impl<'a> Blit<'a> {
    #[inline(always)]
    pub fn new(surface: &'a Surface, offset: [i16; 2], origin: [u32; 2]) -> Self {
        let [x, y] = origin;
        Self { surface, corner: [x as i32 + i32::from(offset[0]), y as i32 + i32::from(offset[1])] }
    }

    /// Returns the rows of `strip` that will show, and if `hides` adds its opaque pixels to `cover`.
    #[inline(always)]
    pub fn cull<L: Lanes>(self, strip: Strip, hides: bool, cover: &mut Cover) -> u32 {
        let [visible, opaque] = self.surface.silhouette().rows(self.corner[1]);
        let x = (self.corner[0] + i32::from(strip.x)) as usize;
        let rows = cover.exposed(strip, load_mask::<L>(visible, x));
        if hides {
            cover.hide(strip, load_mask::<L>(opaque, x));
        }
        rows
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(self, strip: Strip, tint: u32, tile: &mut Tile) {
        let (pixels, width) = (self.surface.padded_pixels(), self.surface.width() as i32);
        let first = self.corner[1] * width + self.corner[0] + i32::from(strip.x);
        let source = |row: u32| &pixels[(first + row as i32 * width) as u32 as usize..][..STRIP];
        let lanes = strip.lanes::<L>();
        if tint == Tint::<L>::NONE {
            for row in strip.rows() {
                tile.blend(strip, row, L::load(source(row)).and(lanes));
            }
        } else {
            let tint = Tint::<L>::new(tint);
            for row in strip.rows() {
                tile.blend(strip, row, tint.apply(L::load(source(row)).and(lanes)));
            }
        }
    }
}

#[inline(always)]
fn load_mask<L: Lanes>(mask: MaskRows<'_>, x: usize) -> L {
    L::load(&mask.upper[x..]).shr(mask.shift).or(L::load(&mask.lower[x..]).shl(32 - mask.shift))
}
