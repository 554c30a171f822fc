use std::sync::atomic::{AtomicU32, Ordering};

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::{BitmapFace, VectorFace};

/// One set of glyphs.
pub(crate) struct Face {
    /// Names it in the glyph cache, which may outlive it.
    pub id: u32,
    /// From the top of a line to its baseline, in ems.
    pub ascent: f32,
    /// From the baseline to the top of the next line, in ems.
    pub descent: f32,
    /// The em of a text that sets none, in logical pixels.
    pub own_size: f32,
    pub glyphs: Glyphs,
    /// The glyphs of 0 to 9. One that is missing has an id that no glyph has.
    pub digits: [u32; 10],
    /// Which ASCII characters it has.
    ascii: [bool; 128],
}

pub(crate) enum Glyphs {
    Vector(Box<VectorFace>),
    Bitmap(BitmapFace),
}

impl Face {
    pub(super) fn new(glyphs: Glyphs, ascent: f32, descent: f32, own_size: f32) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let ascii = std::array::from_fn(|byte| glyphs.has(char::from(byte as u8)));
        let digits = b"0123456789".map(|digit| glyphs.id(digit.into()).unwrap_or(u32::MAX));
        Self { id, ascent, descent, own_size, glyphs, digits, ascii }
    }

    /// Whether it can show all of `grapheme`, composed or not. Both spellings get the same answer.
    #[inline]
    pub fn covers(&self, grapheme: &str) -> bool {
        match *grapheme.as_bytes() {
            [byte] => self.has_ascii(byte),
            _ if is_nfc_quick(grapheme.chars()) == IsNormalized::Yes => {
                grapheme.chars().all(|letter| self.covers_letter(letter))
            }
            _ => grapheme.nfc().all(|letter| self.covers_letter(letter)),
        }
    }

    #[inline]
    pub fn has_ascii(&self, byte: u8) -> bool {
        self.ascii.get(usize::from(byte)) == Some(&true)
    }

    pub fn covers_letter(&self, letter: char) -> bool {
        self.glyphs.has(letter)
            || is_invisible(letter)
            || (letter.is_whitespace() && self.glyphs.has(' '))
            || letter.nfd().all(|part| self.glyphs.has(part))
    }
}

impl Glyphs {
    fn has(&self, letter: char) -> bool {
        self.id(letter).is_some()
    }

    fn id(&self, letter: char) -> Option<u32> {
        match self {
            Self::Vector(face) => face.glyph(letter),
            Self::Bitmap(face) => face.glyph(letter).map(|_| letter.into()),
        }
    }
}

/// Joiners, direction marks and variation selectors: they steer their neighbours, and need no glyph.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}
