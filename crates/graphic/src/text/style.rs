use osdl_linear::Vec2;

use crate::{Color, Font};

/// Where lines lie across a text: within its [wrap](TextStyle::wrap) width if it has one, or else
/// within its widest line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    Center,
    /// Against the right edge.
    Right,
    /// Against both edges, with wider spaces. The last line of a paragraph is left as it is.
    Justify,
}

/// How a text looks, kept to be used again. [`TextDraw`](crate::TextDraw) has the same options.
///
/// Lengths are in logical pixels. A size that is NaN, infinite or not above zero draws nothing and
/// takes no room. Any other option that is NaN or infinite counts as not set.
///
/// ```
/// # use osdl_graphic::{Align, Color, DrawList, TextStyle, Vec2};
/// # let mut list = DrawList::new();
/// let subtitle = TextStyle::new().size(22.0).wrap(480.0).align(Align::Center);
/// let subtitle = subtitle.outline(Color::BLACK, 2.0);
/// list.text("Who goes there?", Vec2::new(80.0, 300.0)).style(&subtitle).color(Color::GOLD);
/// ```
#[derive(Clone, Debug)]
pub struct TextStyle {
    pub(crate) font: Option<Font>,
    pub(crate) size: Option<f32>,
    pub(crate) color: Color,
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    pub(crate) wrap: Option<f32>,
    pub(crate) align: Option<Align>,
    pub(crate) letter_spacing: f32,
    pub(crate) line_spacing: f32,
    pub(crate) outline: Option<(Color, f32)>,
    pub(crate) shadow: Option<(Color, Vec2)>,
}

/// The options that a style and a text draw share. Both have a `style_mut` method.
macro_rules! style_options {
    ($(#[$attribute:meta])*) => {
        /// Uses `font` in place of the built-in one.
        $(#[$attribute])*
        pub fn font(mut self, font: &$crate::Font) -> Self {
            self.style_mut().font = Some(font.clone());
            self
        }

        /// Sets the font's size (its em), in logical pixels. Unless set it is 16, or a bitmap
        /// font's own size.
        $(#[$attribute])*
        pub fn size(mut self, size: f32) -> Self {
            self.style_mut().size = Some(size);
            self
        }

        /// Sets the colour; white unless set.
        $(#[$attribute])*
        pub fn color(mut self, color: $crate::Color) -> Self {
            self.style_mut().color = color;
            self
        }

        /// Uses the font's [bold](crate::Font::with_bold).
        $(#[$attribute])*
        pub fn bold(mut self) -> Self {
            self.style_mut().bold = true;
            self
        }

        /// Slants the letters, except those of a bitmap font. A true italic is a font of its own.
        $(#[$attribute])*
        pub fn italic(mut self) -> Self {
            self.style_mut().italic = true;
            self
        }

        /// Breaks lines so that none is wider than `width`, in logical pixels.
        ///
        /// Lines break where Unicode's rules allow (UAX #14): after spaces and hyphens, at soft
        /// hyphens, between ideographs, never at a no-break space, and never inside French
        /// `« quotation marks »` or before `!`. A word that is too wide on its own breaks between
        /// graphemes, as Thai does, and a line has at least one. Spaces at its end take no room.
        $(#[$attribute])*
        pub fn wrap(mut self, width: f32) -> Self {
            self.style_mut().wrap = width.is_finite().then_some(width.max(0.0));
            self
        }

        /// Sets where the lines lie. Unless set, they start on the side that they are read from.
        $(#[$attribute])*
        pub fn align(mut self, align: $crate::Align) -> Self {
            self.style_mut().align = Some(align);
            self
        }

        /// Adds `spacing` between graphemes, in logical pixels; it may be negative. Spaced text has
        /// no optional ligatures.
        $(#[$attribute])*
        pub fn letter_spacing(mut self, spacing: f32) -> Self {
            self.style_mut().letter_spacing = if spacing.is_finite() { spacing } else { 0.0 };
            self
        }

        /// Multiplies the distance from each line to the next; 1 is the font's own, and 0 the least.
        $(#[$attribute])*
        pub fn line_spacing(mut self, factor: f32) -> Self {
            self.style_mut().line_spacing = if factor.is_finite() { factor.max(0.0) } else { 1.0 };
            self
        }

        /// Draws a border of `width` logical pixels around the letters, behind all of them. It
        /// takes no room. Around a bitmap font it is from 1 to 16 of the font's own pixels.
        $(#[$attribute])*
        pub fn outline(mut self, color: $crate::Color, width: f32) -> Self {
            self.style_mut().outline = (width > 0.0 && width.is_finite()).then_some((color, width));
            self
        }

        /// Draws the shape of the text and its outline behind it, moved by `offset` logical pixels.
        /// It takes no room.
        $(#[$attribute])*
        pub fn shadow(mut self, color: $crate::Color, offset: $crate::Vec2) -> Self {
            self.style_mut().shadow = offset.is_finite().then_some((color, offset));
            self
        }
    };
}
pub(crate) use style_options;

impl TextStyle {
    /// White text in the built-in font, which does not wrap.
    pub const fn new() -> Self {
        Self {
            font: None,
            size: None,
            color: Color::WHITE,
            bold: false,
            italic: false,
            wrap: None,
            align: None,
            letter_spacing: 0.0,
            line_spacing: 1.0,
            outline: None,
            shadow: None,
        }
    }

    style_options!(#[must_use]);

    fn style_mut(&mut self) -> &mut Self {
        self
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new()
    }
}
