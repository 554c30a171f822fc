//! Text, and its options.

mod glyphs;

use osdl_linear::Vec2;

use super::DrawList;
use crate::{Span, TextLayout, TextStyle, text::style_options};

impl DrawList {
    /// Draws `text` in the built-in font, white and 16 pixels in size, with the top left corner of
    /// its first line at `position`. Chain options onto the result.
    ///
    /// A character that the [`Font`](crate::Font) lacks shows as a box. A line ends at `\n` or
    /// `\r\n`, and a tab is four spaces. [`TextLayout`] measures text without a list, and says what
    /// is done about right-to-left text.
    ///
    /// Glyphs are made at the device's scale, so they stay sharp, and the list keeps up to 32 MiB of
    /// them. Past 512 device pixels to the em they are scaled up. Text allocates only when it needs
    /// a glyph or a size that is new, is longer than any before, or has new words that stack accents
    /// or run from right to left. Up to 160 device pixels, one digit brings all ten.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Vec2};
    /// # let (mut list, seconds) = (DrawList::new(), 0.5);
    /// list.text("Game over", Vec2::new(320.0, 80.0))
    ///     .size(48.0)
    ///     .anchor(Vec2::splat(0.5))
    ///     .outline(Color::BLACK, 3.0);
    /// list.text("It was a dark and stormy night.", Vec2::new(20.0, 300.0))
    ///     .wrap(200.0)
    ///     .reveal((seconds * 30.0) as usize);
    /// ```
    pub fn text<'a>(&'a mut self, text: &'a str, position: Vec2) -> TextDraw<'a> {
        let (source, placement) = (Source::Plain(text), Placement::at(position));
        TextDraw { list: self, source, style: TextStyle::new(), placement }
    }

    /// Draws `spans` as one [`text`](Self::text).
    pub fn rich_text<'a>(&'a mut self, spans: &'a [Span<'a>], position: Vec2) -> TextDraw<'a> {
        let (source, placement) = (Source::Rich(spans), Placement::at(position));
        TextDraw { list: self, source, style: TextStyle::new(), placement }
    }

    /// Draws a text that is already laid out, with its top left corner at `position`.
    pub fn text_layout<'a>(
        &'a mut self,
        layout: &'a TextLayout,
        position: Vec2,
    ) -> TextLayoutDraw<'a> {
        TextLayoutDraw { list: self, layout, placement: Placement::at(position) }
    }
}

/// The options that leave the layout as it is.
#[derive(Clone, Copy, Debug)]
struct Placement {
    position: Vec2,
    anchor: Vec2,
    rotation: f32,
    opacity: f32,
    graphemes: usize,
}

impl Placement {
    fn at(position: Vec2) -> Self {
        Self { position, anchor: Vec2::ZERO, rotation: 0.0, opacity: 1.0, graphemes: usize::MAX }
    }
}

macro_rules! placement_options {
    () => {
        /// Turns the text about its anchor, in radians from +x toward +y.
        pub fn rotation(mut self, radians: f32) -> Self {
            self.placement.rotation = radians;
            self
        }

        /// Fades the text with its outline, shadow and icons, from 0 (invisible) to 1.
        pub fn opacity(mut self, opacity: f32) -> Self {
            self.placement.opacity = opacity;
            self
        }

        /// Shows only the first `graphemes`, each where it is in the whole text. A letter comes
        /// with its accents, and a ligature with its last letter.
        /// [`TextLayout::grapheme_count`] says how many there are.
        pub fn reveal(mut self, graphemes: usize) -> Self {
            self.placement.graphemes = graphemes;
            self
        }
    };
}

/// The options of [`DrawList::text`]. The text joins the list when this is dropped, which is at
/// the end of the statement. [`TextStyle`] says what NaN and infinite options do.
#[derive(Debug)]
pub struct TextDraw<'a> {
    list: &'a mut DrawList,
    source: Source<'a>,
    style: TextStyle,
    placement: Placement,
}

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Plain(&'a str),
    Rich(&'a [Span<'a>]),
}

impl TextDraw<'_> {
    /// Takes every option that `style` has, in place of those set so far.
    pub fn style(mut self, style: &TextStyle) -> Self {
        self.style.clone_from(style);
        self
    }

    style_options!();

    /// Chooses the point of the text that lies at its position, as fractions of its size. Unless
    /// the text is [aligned](Self::align), each line is placed by its own width, so 0.5 in x
    /// centres every line.
    pub fn anchor(mut self, anchor: impl Into<Vec2>) -> Self {
        self.placement.anchor = anchor.into();
        self
    }

    placement_options!();

    /// Returns the [size](TextLayout::size) that the text would take, in logical pixels, and does
    /// not draw it.
    pub fn measure(mut self) -> Vec2 {
        self.placement.graphemes = 0;
        let layout = &mut self.list.typesetter.get_or_insert_default().layout;
        self.source.lay_out(layout, &self.style, None);
        layout.size()
    }

    fn style_mut(&mut self) -> &mut TextStyle {
        &mut self.style
    }
}

impl Source<'_> {
    fn lay_out(self, layout: &mut TextLayout, style: &TextStyle, lean: Option<f32>) {
        match self {
            Self::Plain(text) => layout.set_leaning(&[Span::new(text)], style, lean),
            Self::Rich(spans) => layout.set_leaning(spans, style, lean),
        }
    }
}

impl Drop for TextDraw<'_> {
    fn drop(&mut self) {
        if self.placement.graphemes == 0 {
            return;
        }
        let mut typesetter = self.list.typesetter.take().unwrap_or_default();
        let lean = Some(self.placement.anchor.x).filter(|&x| x != 0.0);
        self.source.lay_out(&mut typesetter.layout, &self.style, lean);
        glyphs::draw(self.list, &mut typesetter.cache, &typesetter.layout, self.placement);
        self.list.typesetter = Some(typesetter);
    }
}

/// The options of [`DrawList::text_layout`]. The text joins the list when this is dropped, which
/// is at the end of the statement.
#[derive(Debug)]
pub struct TextLayoutDraw<'a> {
    list: &'a mut DrawList,
    layout: &'a TextLayout,
    placement: Placement,
}

impl TextLayoutDraw<'_> {
    /// Chooses the point of the text that lies at its position, as fractions of its size.
    pub fn anchor(mut self, anchor: impl Into<Vec2>) -> Self {
        self.placement.anchor = anchor.into();
        self
    }

    placement_options!();
}

impl Drop for TextLayoutDraw<'_> {
    fn drop(&mut self) {
        let mut typesetter = self.list.typesetter.take().unwrap_or_default();
        glyphs::draw(self.list, &mut typesetter.cache, self.layout, self.placement);
        self.list.typesetter = Some(typesetter);
    }
}
