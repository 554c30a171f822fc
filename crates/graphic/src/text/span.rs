use crate::{Color, Font, Surface};

/// A part of a text with a look of its own, or an icon within it. What it does not set comes from
/// the text's style. Spans join with nothing between them, and wrap as one text.
///
/// ```
/// # use osdl_graphic::{Color, DrawList, Span, Surface, Vec2};
/// # let (mut list, coin) = (DrawList::new(), Surface::new(16, 16)?);
/// let price = [Span::new("It costs "), Span::new("30 ").bold().color(Color::GOLD), Span::icon(&coin)];
/// list.rich_text(&price, Vec2::ZERO).size(20.0);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) icon: Option<&'a Surface>,
    pub(super) font: Option<&'a Font>,
    pub(super) size: Option<f32>,
    pub(super) color: Option<Color>,
    pub(super) bold: bool,
    pub(super) italic: bool,
}

impl<'a> Span<'a> {
    /// Some text.
    pub const fn new(text: &'a str) -> Self {
        Self { text, icon: None, font: None, size: None, color: None, bold: false, italic: false }
    }

    /// A picture, as tall as the font's size and level with its capitals. Only the span's own
    /// colour tints it, and it has no outline. It is one grapheme, and the three bytes of U+FFFC.
    pub const fn icon(surface: &'a Surface) -> Self {
        Self { icon: Some(surface), ..Self::new("\u{fffc}") }
    }

    /// Sets the font.
    pub const fn font(self, font: &'a Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// Sets the font's size, or the icon's height, in logical pixels. Its line grows to fit.
    pub const fn size(self, size: f32) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets the colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Uses the font's [bold](Font::with_bold).
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Slants the letters.
    pub const fn italic(self) -> Self {
        Self { italic: true, ..self }
    }
}
