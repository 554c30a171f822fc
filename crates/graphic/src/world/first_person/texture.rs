//! A picture, made ready to be seen from any distance.

use osdl_linear::{UVec2, Vec2, glam::DVec2, uvec2};

use crate::{Cutout, Filter, Surface, draw::Levels};

/// A picture with a longer side is shrunk to this, in pixels.
const MAX_SIDE: u32 = 2048;
/// Rows that are a power of two apart would fight for the same lines of the cache.
const SPARE_COLUMNS: u32 = 16;

#[derive(Clone, Debug)]
pub(super) struct Texture {
    /// Laid out as [`Levels`] are.
    sheet: Surface,
    size: UVec2,
    pub is_opaque: bool,
}

impl Texture {
    /// The whole canvas of `cutout`, before any mirroring. `None` if it has no pixel.
    pub fn new(cutout: &Cutout) -> Option<Self> {
        let picture = canvas(cutout)?;
        let size = picture.size().min(UVec2::splat(MAX_SIDE));
        let start = size.map(u32::next_power_of_two);
        // The filter reads one row below the last.
        let whole = start + size + uvec2(SPARE_COLUMNS, 1);
        let mut sheet = Surface::new(whole.x, whole.y).ok()?;
        let is_opaque = picture.pixels().iter().all(|&pixel| pixel >= 0xff00_0000);
        let shrunk = |from: &Surface, size: UVec2| from.resized(size.x, size.y, Filter::Bilinear);
        let halves = |side: u32| (0..=side.ilog2()).rev().map(|power| 1 << power);
        let mut widest = picture;
        for top in halves(start.y) {
            widest = shrunk(&widest, size.with_y(top.min(size.y))).ok()?;
            let mut level = widest.clone();
            for left in halves(start.x) {
                level = shrunk(&level, level.size().with_x(left.min(size.x))).ok()?;
                paste(&mut sheet, &level, uvec2(left, top));
            }
        }
        Some(Self { sheet, size, is_opaque })
    }

    pub fn levels(&self, filter: Filter) -> Levels<&Surface> {
        Levels { sheet: &self.sheet, size: self.size, is_opaque: self.is_opaque, filter }
    }

    /// Whether the pixel at `place`, in fractions of the picture, is at least half opaque.
    pub fn is_solid_at(&self, place: DVec2) -> bool {
        let pixel = (place * self.size.as_dvec2()).as_uvec2().min(self.size - 1);
        let pixel = self.size.map(u32::next_power_of_two) + pixel;
        self.sheet.pixel(pixel.x, pixel.y).is_some_and(|color| color.a >= 128)
    }
}

/// The cutout's region, with the margins that it was trimmed of.
fn canvas(cutout: &Cutout) -> Option<Surface> {
    let Cutout { ref surface, corner, size, offset, canvas, .. } = *cutout;
    let region = surface.cropped(corner.x, corner.y, size.x, size.y);
    if size.min_element() == 0 {
        return None;
    }
    if offset == Vec2::ZERO && canvas == size.as_vec2() {
        return Some(region);
    }
    let offset = offset.as_uvec2();
    let whole = canvas.as_uvec2().max(offset.saturating_add(size));
    let mut picture = Surface::new(whole.x, whole.y).ok()?;
    paste(&mut picture, &region, offset);
    Some(picture)
}

fn paste(sheet: &mut Surface, picture: &Surface, corner: UVec2) {
    let (stride, width) = (sheet.width() as usize, picture.width() as usize);
    let rows = sheet.pixels_mut().chunks_exact_mut(stride).skip(corner.y as usize);
    for (to, from) in rows.zip(picture.pixels().chunks_exact(width)) {
        to[corner.x as usize..][..width].copy_from_slice(from);
    }
}
