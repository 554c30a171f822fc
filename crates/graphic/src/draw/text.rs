use osdl_linear::{Rect, Vec2};

use super::{DrawList, command::snap, place::Source};
use crate::{
    Color,
    text::{GlyphCache, PlacedGlyph, Weight},
};

impl DrawList {
    /// Draws `text` in the built-in font, white and 16 pixels in size, with the top left corner of
    /// its first line at `position`. Chain options onto the result.
    ///
    /// The font covers Latin, Greek and Cyrillic; a character that it lacks shows as a box. A line
    /// ends at `\n` or `\r\n`, and a tab is four spaces. Glyphs are drawn at the device's scale, so
    /// they stay sharp.
    pub fn text<'a>(&'a mut self, text: &'a str, position: Vec2) -> TextDraw<'a> {
        TextDraw {
            list: self,
            text,
            position,
            size: 16.0,
            color: Color::WHITE,
            weight: Weight::Regular,
            anchor: Vec2::ZERO,
        }
    }

    /// `pen` is on the baseline, and `size` is the em, both in device pixels.
    fn glyph(
        &mut self,
        cache: &mut GlyphCache,
        glyph: PlacedGlyph,
        pen: Vec2,
        size: f32,
        color: Color,
    ) {
        let reach = Rect::from_center_size(pen, Vec2::splat(4.0 * size + 2.0));
        if self.clip.cut_rect(reach).is_none() {
            return;
        }
        if size <= GlyphCache::MAX_SIZE {
            // Quarter pixels keep the spacing even; a whole baseline keeps the letters sharp.
            let quarters = (pen.x * 4.0).round() as i32;
            let Some(image) = cache.image(glyph, size, (quarters & 3) as u8) else { return };
            let corner = [(quarters >> 2) + image.corner.x, snap(pen)[1] + image.corner.y];
            self.blit(&image.surface, Source::whole(&image.surface), corner, color.to_pixel());
        } else if let Some(image) = cache.image(glyph, GlyphCache::MAX_SIZE, 0) {
            let scale = size / GlyphCache::MAX_SIZE;
            let min = pen + image.corner.as_vec2() * scale;
            let rect = Rect::from_min_size(min, image.surface.size().as_vec2() * scale);
            self.stretch(&image.surface, Source::whole(&image.surface), rect, color.to_pixel());
        }
    }
}

/// The options of [`DrawList::text`]. The text joins the list when this is dropped, which is at
/// the end of the statement.
#[derive(Debug)]
pub struct TextDraw<'a> {
    list: &'a mut DrawList,
    text: &'a str,
    position: Vec2,
    size: f32,
    color: Color,
    weight: Weight,
    anchor: Vec2,
}

impl TextDraw<'_> {
    /// Sets the font's size (its em), in logical pixels. Zero or less draws nothing.
    pub fn size(mut self, size: f32) -> Self {
        self.size = size;
        self
    }

    /// Sets the colour.
    pub fn color(mut self, color: Color) -> Self {
        self.color = color;
        self
    }

    /// Uses the bold face.
    pub fn bold(mut self) -> Self {
        self.weight = Weight::Bold;
        self
    }

    /// Chooses the point of the text that lies at its position, as fractions of its size. Each
    /// line is placed by its own width, so 0.5 in x centres every line.
    pub fn anchor(mut self, anchor: Vec2) -> Self {
        self.anchor = anchor;
        self
    }

    /// Returns the width and height that the text would take, in logical pixels, and does not
    /// draw it.
    pub fn measure(mut self) -> Vec2 {
        let text = std::mem::take(&mut self.text);
        let typesetter = self.list.typesetter.get_or_insert_default();
        typesetter.layout.set(text, self.weight, 0.0) * self.size.max(0.0)
    }
}

impl Drop for TextDraw<'_> {
    fn drop(&mut self) {
        let size = self.size * self.list.view.scale;
        if self.text.is_empty() || !(size > 0.0 && size.is_finite()) {
            return;
        }
        let mut typesetter = self.list.typesetter.take().unwrap_or_default();
        let height = typesetter.layout.set(self.text, self.weight, self.anchor.x).y;
        let origin = self.list.to_device(self.position) - Vec2::Y * height * self.anchor.y * size;
        for &glyph in typesetter.layout.glyphs() {
            let pen = origin + glyph.pen * size;
            self.list.glyph(&mut typesetter.cache, glyph, pen, size, self.color);
        }
        self.list.typesetter = Some(typesetter);
    }
}
