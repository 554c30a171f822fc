//! Turns strings into placed glyphs, and glyphs into surfaces.

mod cache;
mod layout;

pub(crate) use cache::GlyphCache;
pub(crate) use layout::{Layout, PlacedGlyph};
use swash::FontRef;

#[derive(Default)]
pub(crate) struct Typesetter {
    pub layout: Layout,
    pub cache: GlyphCache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// The built-in font. Each `FontRef` has a key of its own in swash's caches, so they are kept.
struct Faces([FontRef<'static>; 2]);

impl Faces {
    fn get(&self, weight: Weight) -> FontRef<'static> {
        self.0[weight as usize]
    }
}

impl Default for Faces {
    fn default() -> Self {
        let parse = |bytes| FontRef::from_index(bytes, 0).expect("the built-in font is valid");
        Self([notosans::REGULAR_TTF, notosans::BOLD_TTF].map(parse))
    }
}
