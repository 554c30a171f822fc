use osdl_linear::{Rect, Vec2};
use unicode_normalization::UnicodeNormalization;

use crate::{Color, Font, Span, Surface, TextStyle, text::Link};

/// A span, with what it leaves to the text's style filled in.
#[derive(Clone)]
pub(crate) struct Run {
    /// Where it ends in the text, in bytes.
    pub(super) end: usize,
    font: Font,
    bold: bool,
    pub italic: bool,
    /// The em, in logical pixels: finite, and not negative.
    pub size: f32,
    pub color: Color,
    /// The picture, and where it lies from the pen.
    pub icon: Option<(Surface, Rect)>,
}

impl Run {
    /// Larger text is this large, which keeps every sum of lengths finite.
    const MAX_SIZE: f32 = 1e9;

    pub(super) fn new(span: &Span<'_>, style: &TextStyle, end: usize) -> Self {
        let font = span.font.or(style.font.as_ref()).cloned().unwrap_or_default();
        let bounded =
            |size: f32| if size.is_finite() { size.clamp(0.0, Self::MAX_SIZE) } else { 0.0 };
        let text_size = bounded(style.size.unwrap_or(font.chain(false)[0].face.own_size));
        let size = span.size.map_or(text_size, bounded);
        let icon = span.icon.map(|surface| {
            let width = size * surface.width() as f32 / surface.height().max(1) as f32;
            // Capitals are about 0.7 em tall.
            let center = Vec2::new(width / 2.0, -0.35 * text_size);
            (surface.clone(), Rect::from_center_size(center, Vec2::new(width, size)))
        });
        let color = span.color.unwrap_or(if icon.is_some() { Color::WHITE } else { style.color });
        let (bold, italic) = (span.bold || style.bold, span.italic || style.italic);
        Self { end, font, bold, italic, size, color, icon }
    }

    #[inline]
    pub(super) fn link(&self, index: u16) -> &Link {
        &self.font.chain(self.bold)[usize::from(index)]
    }

    /// The first face that has all of `grapheme`, or else its first character, or else the first.
    #[inline]
    pub(super) fn choose_link(&self, grapheme: &str) -> u16 {
        let chain = self.font.chain(self.bold);
        let whole = chain.iter().position(|link| link.face.covers(grapheme));
        let base = || {
            let letter = grapheme.nfd().next()?;
            chain.iter().position(|link| link.face.covers_letter(letter))
        };
        whole.or_else(base).unwrap_or(0) as u16
    }

    /// The room that it needs above and below the baseline.
    pub(super) fn extent(&self) -> Vec2 {
        match &self.icon {
            Some((_, rect)) => Vec2::new(-rect.min.y, rect.max.y),
            None => {
                let face = &self.font.chain(false)[0].face;
                Vec2::new(face.ascent, face.descent) * self.size
            }
        }
    }
}
