//! Turns a layout's glyphs into commands.

use osdl_linear::{Mat3, Rect, UVec2, Vec2};

use super::Placement;
use crate::{
    Color, DrawList, Filter, TextLayout,
    draw::{command::snap, place::Source},
    text::{BitmapFace, Face, GlyphCache, GlyphImage, Glyphs, Link, Look, Placed, Run, Stretch},
};

/// The largest em and the widest outline that are rasterised, in pixels. Beyond, they are scaled up.
const MAX_SIZE: f32 = 512.0;
const MAX_OUTLINE: f32 = 64.0;
/// Larger glyphs snap to whole pixels, where a quarter of one no longer shows.
const MAX_QUARTERED: f32 = 64.0;
/// Turned glyphs are made this much larger, which makes up for the blur of resampling them.
const OVERSAMPLING: f32 = 1.5;

pub(super) fn draw(
    list: &mut DrawList,
    cache: &mut GlyphCache,
    layout: &TextLayout,
    at: Placement,
) {
    let corner = -at.anchor * layout.size();
    if at.rotation == 0.0 {
        return draw_passes(list, cache, layout, at.position + corner, at);
    }
    let turn = Mat3::from_translation(at.position) * Mat3::from_angle(at.rotation);
    list.transformed_by(turn, |list| draw_passes(list, cache, layout, corner, at));
}

fn draw_passes(
    list: &mut DrawList,
    cache: &mut GlyphCache,
    layout: &TextLayout,
    corner: Vec2,
    at: Placement,
) {
    let style = layout.style();
    let width = style.outline.map_or(0.0, |(_, width)| width);
    let passes = [
        style.shadow.map(|(color, offset)| (Ink::Shadow(color), offset, width)),
        style.outline.map(|(color, _)| (Ink::Outline(color), Vec2::ZERO, width)),
        Some((Ink::Letters, Vec2::ZERO, 0.0)),
    ];
    let visible = list.visible_rect();
    for (ink, offset, grown) in passes.into_iter().flatten() {
        let origin = corner + offset;
        let view = Rect { min: visible.min - origin - grown, max: visible.max - origin + grown };
        let mut pass = Pass { list, cache, origin, ink, grown, opacity: at.opacity };
        layout.stretches(at.graphemes).for_each(|stretch| pass.draw(&stretch, view));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Shadow(Color),
    Outline(Color),
    Letters,
}

/// One of the times that a text is drawn over itself.
struct Pass<'a> {
    list: &'a mut DrawList,
    cache: &'a mut GlyphCache,
    /// The text's top left corner.
    origin: Vec2,
    ink: Ink,
    /// How far each shape is grown, in logical pixels.
    grown: f32,
    opacity: f32,
}

impl Pass<'_> {
    fn draw(&mut self, stretch: &Stretch<'_>, view: Rect) {
        let Stretch { run, link, .. } = *stretch;
        let own = run.color.with_opacity(self.opacity);
        let color = match self.ink {
            Ink::Shadow(color) | Ink::Outline(color) => color.with_opacity(self.opacity),
            Ink::Letters => own,
        };
        if color.a == 0 || run.size == 0.0 {
            return;
        }
        // Behind translucent letters, a solid outline would show through.
        let hollow = matches!(self.ink, Ink::Outline(_)) && own.a < 255;
        let glyphs = stretch.glyphs(view);
        match &link.face.glyphs {
            _ if run.icon.is_some() => glyphs.for_each(|glyph| self.icon(run, glyph, color)),
            Glyphs::Vector(_) => self.vector(run, link, glyphs, color, hollow),
            Glyphs::Bitmap(bitmap) => {
                let scale = run.size / bitmap.em;
                for glyph in glyphs {
                    self.bitmap((&link.face, bitmap), scale, glyph, color, hollow);
                }
            }
        }
    }

    fn icon(&mut self, run: &Run, glyph: Placed, color: Color) {
        let Some((surface, rect)) = &run.icon else { return };
        let sprite =
            self.list.sprite(surface, self.origin + glyph.pen + rect.min).size(rect.size());
        match self.ink {
            Ink::Letters => sprite.tint(color),
            Ink::Outline(_) => sprite.opacity(0.0),
            Ink::Shadow(_) => {
                sprite.flash(Color { a: 255, ..color }, 1.0).opacity(f32::from(color.a) / 255.0)
            }
        };
    }

    fn vector(
        &mut self,
        run: &Run,
        link: &Link,
        glyphs: impl Iterator<Item = Placed>,
        color: Color,
        hollow: bool,
    ) {
        let upright = self.list.upright().is_some();
        let wanted = self.list.pixel_scale() * if upright { 1.0 } else { OVERSAMPLING };
        let scale = wanted.min(MAX_SIZE / run.size).min(MAX_OUTLINE / self.grown);
        let (size, direct) = (run.size * scale, upright && scale == wanted);
        let look = Look {
            // Sizes go by steps that do not show, so that a text that pulses finds its glyphs again.
            size: if size < 32.0 { eighths(size) } else { eighths(size / 4.0) * 4 },
            outline: eighths(self.grown * scale),
            hollow,
            thickened: link.thickened,
            slanted: run.italic,
            quartered: direct && size <= MAX_QUARTERED,
        };
        let tint = color.to_pixel();
        for Placed { id, pen } in glyphs {
            let Some(image) = self.cache.image(&link.face, id, look) else { continue };
            if direct {
                let pen = self.list.to_device(self.origin + pen);
                blit(self.list, image, pen, look.quartered, tint);
            } else {
                let corner = self.origin + pen + image.corner.as_vec2() / scale;
                self.list.sprite(&image.surface, corner).scale(1.0 / scale).tint(color);
            }
        }
    }

    fn bitmap(
        &mut self,
        (face, bitmap): (&Face, &BitmapFace),
        scale: f32,
        Placed { id, pen }: Placed,
        color: Color,
        hollow: bool,
    ) {
        let Some(glyph) = bitmap.glyphs.get(&id) else { return };
        let corner = self.origin + pen + glyph.offset * scale;
        let sprite = if self.ink == Ink::Letters {
            let (UVec2 { x, y }, size) = (glyph.corner, glyph.size);
            self.list.sprite(&bitmap.pages[glyph.page], corner).region(x, y, size.x, size.y)
        } else {
            let pixels = (self.grown / scale).round().clamp(1.0, 16.0);
            let outline = if self.grown > 0.0 { eighths(pixels) } else { 0 };
            let look = Look { outline, hollow, ..Look::default() };
            let Some(image) = self.cache.image(face, id, look) else { return };
            self.list.sprite(&image.surface, corner + image.corner.as_vec2() * scale)
        };
        sprite.scale(scale).filter(bitmap.filter).tint(color);
    }
}

/// Quarter pixels keep the spacing even; a whole baseline keeps the letters sharp.
#[inline(always)]
fn blit(list: &mut DrawList, image: &GlyphImage, pen: Vec2, quartered: bool, tint: u32) {
    let steps = if quartered { 2 } else { 0 };
    let [x, y] = snap(pen * Vec2::new(if quartered { 4.0 } else { 1.0 }, 1.0));
    let quarter = (x & ((1 << steps) - 1)) as u32;
    // The clear border is left out.
    let (corner, size) = (UVec2::new(1, 1 + quarter * image.cell.y), image.cell - 2);
    let source = Source { corner, size, flip: [false; 2], filter: Filter::Nearest };
    let corner = [(x >> steps) + image.corner.x + 1, y + image.corner.y + 1];
    list.blit(&image.surface, source, corner, tint);
}

fn eighths(pixels: f32) -> u16 {
    (pixels * 8.0 + 0.5) as u16
}
