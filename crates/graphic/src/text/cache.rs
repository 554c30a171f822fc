use osdl_linear::IVec2;
use rustc_hash::FxHashMap;
use swash::{
    GlyphId,
    scale::{Render, ScaleContext, Source},
    zeno::Vector,
};

use super::{Faces, PlacedGlyph, Weight};
use crate::Surface;

/// Glyphs as white surfaces, to be tinted.
#[derive(Default)]
pub(crate) struct GlyphCache {
    faces: Faces,
    context: ScaleContext,
    /// `None` for a glyph with no ink.
    images: FxHashMap<Key, Option<GlyphImage>>,
    bytes: usize,
}

pub(crate) struct GlyphImage {
    pub surface: Surface,
    /// From the pen to the top left pixel.
    pub corner: IVec2,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    id: GlyphId,
    weight: Weight,
    size_bits: u32,
    quarters: u8,
}

impl GlyphCache {
    /// The largest em that is rasterised, in pixels. Larger text is scaled up from it.
    pub const MAX_SIZE: f32 = 512.0;
    /// The cache starts again past this, which only text of ever-changing size reaches.
    const MAX_BYTES: usize = 16 << 20;
    /// Roughly what an entry costs besides its pixels.
    const ENTRY_BYTES: usize = 512;

    /// `glyph` at an em of `size` pixels, moved right by `quarters` of a pixel.
    pub fn image(&mut self, glyph: PlacedGlyph, size: f32, quarters: u8) -> Option<&GlyphImage> {
        if self.bytes > Self::MAX_BYTES {
            self.images.clear();
            self.bytes = 0;
        }
        let key = Key { id: glyph.id, weight: glyph.weight, size_bits: size.to_bits(), quarters };
        let image = self.images.entry(key).or_insert_with(|| {
            let image = rasterise(&mut self.context, &self.faces, key);
            let pixels = image.as_ref().map_or(0, |image| image.surface.pixels().len());
            self.bytes += Self::ENTRY_BYTES + 4 * pixels;
            image
        });
        image.as_ref()
    }
}

fn rasterise(context: &mut ScaleContext, faces: &Faces, key: Key) -> Option<GlyphImage> {
    let size = f32::from_bits(key.size_bits);
    let mut scaler = context.builder(faces.get(key.weight)).size(size).build();
    let image = Render::new(&[Source::Outline])
        .offset(Vector::new(f32::from(key.quarters) / 4.0, 0.0))
        .render(&mut scaler, key.id)?;
    let place = image.placement;
    let pixels = image.data.iter().map(|&coverage| u32::from(coverage) * 0x0101_0101);
    let surface = Surface::from_pixels(place.width, place.height, pixels).ok()?;
    Some(GlyphImage { surface, corner: IVec2::new(place.left, -place.top) })
}
