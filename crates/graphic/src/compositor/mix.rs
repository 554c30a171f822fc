//! The blends other than the normal one.
//!
//! Over nothing, a normal blend leaves its source as it is. So a strip of the tile is set aside,
//! any kernel paints in its place, and the two are then combined: no kernel knows of blends.

use bytemuck::cast;

use super::{
    blend::Tint,
    simd::{Lanes, STRIP, Task},
    strip::Strip,
    tile::{HEIGHT, Tile},
};
use crate::draw::Mix;

/// The rows of a strip, as they were.
#[repr(align(64))]
pub(super) struct Backdrop([[u32; STRIP]; HEIGHT]);

impl Backdrop {
    pub const EMPTY: Self = Self([[0; STRIP]; HEIGHT]);

    /// Takes the pixels of `strip` out of `tile`.
    #[inline(always)]
    pub fn lift<L: Lanes>(&mut self, strip: Strip, tile: &mut Tile) {
        for (line, kept) in tile.rows(strip).zip(&mut self.0) {
            line.get::<L>().store(kept);
            line.set(L::splat(0));
        }
    }
}

/// Puts `backdrop` back under what was painted since it was lifted.
pub(super) struct Combine<'a> {
    pub mix: Mix,
    pub backdrop: &'a Backdrop,
    pub strip: Strip,
    pub tile: &'a mut Tile,
}

impl Task for Combine<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { mix, backdrop, strip, tile } = self;
        for (line, below) in tile.rows(strip).zip(&backdrop.0) {
            let (source, below) = (line.get::<L>(), L::load(below));
            line.set(match mix {
                Mix::Normal => super::blend::over(source, below),
                Mix::Add => within_alpha(on_bytes(source, below, u8::saturating_add)),
                Mix::Multiply => multiply(source, below),
                Mix::Screen => screen(source, below),
                Mix::Mask => Tint::each(source.spread_alpha()).apply(below),
            });
        }
    }
}

#[inline(always)]
fn inverse<L: Lanes>(pixels: L) -> L {
    L::splat(u32::MAX).and_not(pixels)
}

#[inline(always)]
fn screen<L: Lanes>(source: L, below: L) -> L {
    inverse(Tint::each(inverse(source)).apply(inverse(below)))
}

/// `d (s + 1 - s.alpha) + s (1 - d.alpha)`, whose second part is nothing on an opaque target.
#[inline(always)]
fn multiply<L: Lanes>(source: L, below: L) -> L {
    // No channel exceeds its alpha, so this sum does not carry.
    let darkened = Tint::each(source.add16(inverse(source.spread_alpha()))).apply(below);
    let alone = Tint::each(inverse(below.spread_alpha())).apply(source);
    on_bytes(darkened, alone, u8::saturating_add)
}

#[inline(always)]
fn within_alpha<L: Lanes>(pixels: L) -> L {
    on_bytes(pixels, pixels.spread_alpha(), u8::min)
}

#[inline(always)]
fn on_bytes<L: Lanes>(a: L, b: L, operation: impl Fn(u8, u8) -> u8) -> L {
    let [mut a, b]: [[u8; 4 * STRIP]; 2] = [cast(a.to_array()), cast(b.to_array())];
    for (a, b) in a.iter_mut().zip(b) {
        *a = operation(*a, b);
    }
    L::load(&cast::<_, [u32; STRIP]>(a))
}
