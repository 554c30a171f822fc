//! Sprites drawn pixel for pixel.

use super::{
    blend::Tint,
    cover::Cover,
    simd::{Lanes, STRIP, four_lines, strips},
    strip::{Patch, Strip},
    tile::Tile,
};
use crate::Surface;

/// From this width, in pixels, a picture is taken to be out of the cache: a background, or the ground.
const WIDE: u32 = 192;
/// How far to the left of a strip a wide picture is fetched, in pixels. Strips are painted leftward.
const LEAD: usize = 3 * STRIP;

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

    /// Keeps the strips of `patch` that will show.
    #[inline(always)]
    pub fn cull<L: Lanes>(
        self,
        patch: Patch,
        hides: bool,
        cover: &mut Cover,
        mut keep: impl FnMut(Strip),
    ) {
        let left = (self.corner[0] + patch.left as i32) as u32 as usize;
        let silhouette = self.surface.silhouette();
        let masks = silhouette.rows(left, self.corner[1]);
        let hides = hides && silhouette.has_opaque;
        let lines = four_lines(masks.words, masks.pitch, patch.len());
        for ((strip, lanes, column), lines) in cover.strips::<L>(patch).zip(lines) {
            let visible = L::load(lines[0]).funnel(L::load(lines[2]), masks.shift);
            let hidden = L::load(column);
            if hides {
                let opaque = L::load(lines[1]).funnel(L::load(lines[3]), masks.shift);
                opaque.and(L::splat(patch.rows)).and(lanes).or(hidden).store(column);
            }
            keep(Strip {
                rows: visible.and(lanes).and_not(hidden).or_lanes() & patch.rows,
                ..strip
            });
        }
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(self, strip: Strip, tint: u32, tile: &mut Tile) {
        let Self { surface, corner } = self;
        let (pixels, width) = (surface.padded_pixels(), surface.width());
        if width >= WIDE {
            let is_plain = tint == Tint::<L>::NONE && strip.reach as usize >= STRIP;
            let is_copy = is_plain && surface.silhouette().is_all_opaque;
            for (line, source) in tile.rows(strip).zip(sources(pixels, width, corner, strip)) {
                L::prefetch(source.as_ptr().wrapping_sub(LEAD));
                if is_copy {
                    line.set(L::load(source));
                }
            }
            if is_copy {
                return;
            }
        }
        paint::<L>(pixels, width, corner, strip, tint, tile);
    }
}

/// Blends a strip of a picture whose pixel `corner` is under the tile's top left one. `pixels` goes
/// on for a strip past its last row.
#[inline(always)]
pub(super) fn paint<L: Lanes>(
    pixels: &[u32],
    width: u32,
    corner: [i32; 2],
    strip: Strip,
    tint: u32,
    tile: &mut Tile,
) {
    let rows = tile.rows(strip).zip(sources(pixels, width, corner, strip));
    let lanes = strip.lanes::<L>();
    if tint != Tint::<L>::NONE {
        let tint = Tint::<L>::new(tint);
        for (line, source) in rows {
            line.blend(tint.apply(L::load(source).and(lanes)));
        }
    } else if strip.reach as usize >= STRIP {
        for (line, source) in rows {
            line.blend(L::load(source));
        }
    } else {
        for (line, source) in rows {
            line.blend(L::load(source).and(lanes));
        }
    }
}

/// The picture's pixels under each of the strip's rows.
#[inline(always)]
fn sources(
    pixels: &[u32],
    width: u32,
    corner: [i32; 2],
    strip: Strip,
) -> impl Iterator<Item = &[u32; STRIP]> {
    let (width, rows) = (width as usize, strip.rows());
    let (x, y) = (corner[0] + strip.x as i32, corner[1] + rows.start as i32);
    strips(&pixels[y as usize * width + x as usize..], width, rows.len())
}
