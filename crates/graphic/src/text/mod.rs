//! Turns strings into placed glyphs, and glyphs into surfaces.

mod cache;
mod font;
mod layout;
mod raster;
mod span;
mod style;

pub(crate) use cache::GlyphCache;
pub use font::Font;
pub(crate) use font::{BitmapFace, Face, Glyphs, Link};
pub use layout::TextLayout;
pub(crate) use layout::{Placed, Run, Stretch};
pub(crate) use raster::{GlyphImage, Look};
pub use span::Span;
pub(crate) use style::style_options;
pub use style::{Align, TextStyle};

/// What a draw list keeps from one text to the next.
#[derive(Default)]
pub(crate) struct Typesetter {
    pub layout: TextLayout,
    pub cache: GlyphCache,
}
