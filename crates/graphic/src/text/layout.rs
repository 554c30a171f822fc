use osdl_linear::Vec2;
use swash::{GlyphId, shape::ShapeContext, text::Script};

use super::{Faces, Weight};

#[derive(Clone, Copy)]
pub(crate) struct PlacedGlyph {
    pub id: GlyphId,
    pub weight: Weight,
    /// On the baseline, in ems from the top of the text.
    pub pen: Vec2,
}

/// The glyphs of one text. It is in ems, so a text takes the same room at every window scale.
#[derive(Default)]
pub(crate) struct Layout {
    faces: Faces,
    context: ShapeContext,
    glyphs: Vec<PlacedGlyph>,
}

impl Layout {
    /// Lays out `text`, moving each line left by `align` times its width. Returns its size in ems.
    pub fn set(&mut self, text: &str, weight: Weight, align: f32) -> Vec2 {
        let metrics = self.faces.get(weight).metrics(&[]).scale(1.0);
        let mut size = Vec2::ZERO;
        self.glyphs.clear();
        for line in text.lines() {
            let first = self.glyphs.len();
            let width = self.add_line(line, weight, size.y + metrics.ascent);
            self.glyphs[first..].iter_mut().for_each(|glyph| glyph.pen.x -= width * align);
            size.x = size.x.max(width);
            size.y += metrics.ascent + metrics.descent + metrics.leading;
        }
        size
    }

    pub fn glyphs(&self) -> &[PlacedGlyph] {
        &self.glyphs
    }

    fn add_line(&mut self, line: &str, weight: Weight, baseline: f32) -> f32 {
        let face = self.faces.get(weight);
        let mut shaper = self.context.builder(face).script(Script::Latin).size(1.0).build();
        for (index, piece) in line.split('\t').enumerate() {
            if index > 0 {
                shaper.add_str("    ");
            }
            shaper.add_str(piece);
        }
        let mut width = 0.0;
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                let pen = Vec2::new(width + glyph.x, baseline - glyph.y);
                self.glyphs.push(PlacedGlyph { id: glyph.id, weight, pen });
                width += glyph.advance;
            }
        });
        width
    }
}
