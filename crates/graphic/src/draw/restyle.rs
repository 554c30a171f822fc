//! Pictures that are worked out from a sprite once, and kept: its shape and its other colours.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use osdl_linear::UVec2;
use rustc_hash::FxHashMap;

use super::place::Source;
use crate::{Color, Surface};

#[derive(Default)]
pub(super) struct Restyled {
    /// With whether each was drawn since the last trim.
    pictures: FxHashMap<Key, (Surface, bool)>,
    bytes: usize,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    White,
    Shape { stamp: u64, corner: UVec2, size: UVec2, margin: u32, hollow: bool },
    Sealed { stamp: u64, corner: UVec2, size: UVec2 },
    Palette { stamp: u64, corner: UVec2, size: UVec2, swaps: u64 },
}

impl Restyled {
    /// Past this, only what the last frame drew is kept.
    const MAX_BYTES: usize = 32 << 20;

    /// One white pixel.
    pub fn white(&mut self) -> Surface {
        let make = || Surface::filled(1, 1, Color::WHITE).ok();
        self.get(Key::White, make).expect("one pixel is not too large")
    }

    /// The shape of `source` in white, grown by `margin` pixels. If `hollow`, it is left out
    /// wherever the sprite is opaque.
    pub fn shape(
        &mut self,
        surface: &Surface,
        source: Source,
        margin: u32,
        hollow: bool,
    ) -> Option<Surface> {
        let Source { corner, size, .. } = source;
        let key = Key::Shape { stamp: surface.stamp(), corner, size, margin, hollow };
        self.get(key, || grown_shape(surface, source, margin, hollow))
    }

    /// `source` with a margin of one pixel, in which each pixel beside an opaque one is opaque too.
    pub fn sealed(&mut self, surface: &Surface, source: Source) -> Option<Surface> {
        let Source { corner, size, .. } = source;
        let at = |x: u32, y: u32| {
            let inside = x < size.x && y < size.y;
            inside.then(|| {
                surface.pixels()[((corner.y + y) * surface.width() + corner.x + x) as usize]
            })
        };
        self.get(Key::Sealed { stamp: surface.stamp(), corner, size }, || {
            // Itself, then its neighbours above, below, beside and across, counted from the margin.
            const NEAR: [(u32, u32); 9] =
                [(1, 1), (1, 0), (1, 2), (0, 1), (2, 1), (0, 0), (2, 0), (0, 2), (2, 2)];
            let pixels =
                (0..size.y + 2).flat_map(|y| (0..size.x + 2).map(move |x| (x, y))).map(|(x, y)| {
                    let near = NEAR.map(|(left, up)| {
                        at(x.wrapping_sub(left), y.wrapping_sub(up)).unwrap_or(0)
                    });
                    near.into_iter().find(|&pixel| pixel >= 0xff00_0000).unwrap_or(near[0])
                });
            Surface::from_pixels(size.x + 2, size.y + 2, pixels).ok()
        })
    }

    /// `source` alone, in other colours.
    pub fn recolored(
        &mut self,
        surface: &Surface,
        source: Source,
        swaps: &[(Color, Color)],
    ) -> Option<Surface> {
        let (Source { corner, size, .. }, hash) = (source, FixedState::default().hash_one(swaps));
        self.get(Key::Palette { stamp: surface.stamp(), corner, size, swaps: hash }, || {
            let mut part = surface.cropped(corner.x, corner.y, size.x, size.y);
            part.pixels_mut().iter_mut().for_each(|pixel| *pixel = swapped(*pixel, swaps));
            Some(part)
        })
    }

    /// Call between frames.
    pub fn trim(&mut self) {
        if self.bytes > Self::MAX_BYTES && self.pictures.values().any(|(_, drawn)| *drawn) {
            self.pictures.retain(|_, (_, drawn)| std::mem::take(drawn));
            self.bytes = self.pictures.values().map(|(picture, _)| cost(picture)).sum();
        }
    }

    fn get(&mut self, key: Key, make: impl FnOnce() -> Option<Surface>) -> Option<Surface> {
        if let Some((picture, drawn)) = self.pictures.get_mut(&key) {
            *drawn = true;
            return Some(picture.clone());
        }
        let picture = make()?;
        self.bytes += cost(&picture);
        self.pictures.insert(key, (picture.clone(), true));
        Some(picture)
    }
}

/// Roughly, in bytes.
fn cost(picture: &Surface) -> usize {
    512 + 4 * picture.pixels().len()
}

/// A translucent pixel is matched by how it is stored, since its exact colour is gone.
fn swapped(pixel: u32, swaps: &[(Color, Color)]) -> u32 {
    let a = (pixel >> 24) as u8;
    let swap = swaps.iter().find(|(from, _)| Color { a, ..*from }.to_pixel() == pixel);
    swap.map_or(pixel, |(_, to)| to.with_opacity(f32::from(a) / 255.0).to_pixel())
}

/// Each pixel takes the highest alpha within `margin` of it.
fn grown_shape(surface: &Surface, source: Source, margin: u32, hollow: bool) -> Option<Surface> {
    let size = source.size + 2 * margin;
    let (width, margin) = (size.x as usize, margin as usize);
    let mut own = vec![0_u8; width * size.y as usize];
    let rows = surface.pixels().chunks(surface.width().max(1) as usize);
    let rows = rows.skip(source.corner.y as usize).take(source.size.y as usize);
    for (to, from) in own.chunks_mut(width.max(1)).skip(margin).zip(rows) {
        let from = &from[source.corner.x as usize..][..source.size.x as usize];
        to[margin..].iter_mut().zip(from).for_each(|(to, from)| *to = (from >> 24) as u8);
    }
    // A disc is a stack of rows that widen toward its middle. The margin is empty, so nothing
    // spreads from the end of one row to the start of the next.
    let (mut widened, mut before, mut reach) = (own.clone(), own.clone(), 0);
    let mut grown = own.clone();
    for rise in (0..=margin).rev() {
        while reach < (margin * margin - rise * rise).isqrt() {
            before.copy_from_slice(&widened);
            spread(&mut widened, &before, 1);
            reach += 1;
        }
        spread(&mut grown, &widened, rise * width);
    }
    let alphas =
        grown.iter().zip(own).map(|(&all, own)| if hollow && own == 255 { 0 } else { all });
    Surface::from_pixels(size.x, size.y, alphas.map(|alpha| u32::from(alpha) * 0x0101_0101)).ok()
}

/// Raises `to` to `from`, moved by `distance` both ways.
fn spread(to: &mut [u8], from: &[u8], distance: usize) {
    let raise = |(to, from): (&mut u8, &u8)| *to = (*to).max(*from);
    to[distance..].iter_mut().zip(from).for_each(raise);
    to.iter_mut().zip(&from[distance..]).for_each(raise);
}
