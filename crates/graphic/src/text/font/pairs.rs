//! Spaces most alphabetic words from a table, without the shaper.
//!
//! Among [inert](Inert) glyphs, an advance depends on the next glyph alone. So the shaper is asked
//! once for each pair of letters, and a word or a number that was never seen costs a look-up a letter.

use harfrust::Script;
use osdl_linear::Vec2;

use super::{Shaped, VectorFace, rules::Inert};

/// Latin, Greek and Cyrillic lie below this.
const CHARACTERS: usize = 0x530;
/// Slots for characters that were not met yet, and for those that need the shaper.
const UNSEEN: u8 = 0;
const REFUSED: u8 = 255;
/// The slot after the last letter of a word.
const END: u8 = 0;

pub(super) struct Pairs {
    inert: Inert,
    /// For each character.
    slots: Box<[u8; CHARACTERS]>,
    /// For each slot, its character and its glyph.
    letters: Vec<(char, u32)>,
    /// In ems, by a letter's slot and the next one's. Zero if not known yet, and negative if the
    /// pair needs the shaper.
    advances: Vec<f32>,
}

/// A letter that is spaced by the table.
#[derive(Clone, Copy)]
pub(super) struct Letter(u8);

impl Pairs {
    pub fn new(face: &VectorFace, script: Script) -> Option<Self> {
        let mut pairs = Self {
            inert: Inert::new(face.font.tables(), script)?,
            slots: Box::new([UNSEEN; CHARACTERS]),
            letters: vec![('\0', 0)],
            advances: vec![0.0; 1 << 16],
        };
        // Admitting allocates, which a number that changes must not.
        " 0123456789".chars().for_each(|letter| _ = pairs.letter(face, letter));
        Some(pairs)
    }

    #[inline]
    pub fn letter(&mut self, face: &VectorFace, letter: char) -> Option<Letter> {
        let slot = match *self.slots.get(letter as usize)? {
            UNSEEN => self.admit(face, letter),
            slot => slot,
        };
        (slot != REFUSED).then_some(Letter(slot))
    }

    #[inline]
    pub fn glyph(&self, letter: Letter) -> u32 {
        self.letters[usize::from(letter.0)].1
    }

    /// The advance of `letter` before `next`, in ems, unless the pair does more than that. `shape`
    /// gives the glyphs of a string.
    #[inline]
    pub fn advance(
        &mut self,
        letter: Letter,
        next: Option<Letter>,
        shape: &mut impl FnMut(&[char], &mut dyn FnMut(Shaped)),
    ) -> Option<f32> {
        let index = usize::from(letter.0) << 8 | usize::from(next.map_or(END, |next| next.0));
        if self.advances[index] == 0.0 {
            self.advances[index] = self.learn(letter, next, shape).unwrap_or(-1.0);
        }
        Some(self.advances[index]).filter(|&advance| advance > 0.0)
    }

    #[cold]
    fn admit(&mut self, face: &VectorFace, letter: char) -> u8 {
        let is_mark = unicode_normalization::char::is_combining_mark(letter);
        let glyph = face.glyph(letter).filter(|&glyph| {
            !is_mark
                && self.letters.len() < usize::from(REFUSED)
                && self.inert.admit(face.font.tables(), glyph.into())
        });
        let slot = glyph.map_or(REFUSED, |_| self.letters.len() as u8);
        self.letters.extend(glyph.map(|glyph| (letter, glyph)));
        self.slots[letter as usize] = slot;
        slot
    }

    #[cold]
    #[inline(never)]
    fn learn(
        &mut self,
        letter: Letter,
        next: Option<Letter>,
        shape: &mut impl FnMut(&[char], &mut dyn FnMut(Shaped)),
    ) -> Option<f32> {
        let last_advance = match next {
            Some(next) => self.advance(next, None, shape)?,
            None => 0.0,
        };
        let letters =
            [letter, next.unwrap_or(letter)].map(|slot| self.letters[usize::from(slot.0)]);
        let length = 1 + usize::from(next.is_some());
        let (mut count, mut advance, mut plain) = (0, 0.0, true);
        shape(&letters.map(|letter| letter.0)[..length], &mut |glyph| {
            plain &= count < length && glyph.id == letters[count].1 && glyph.offset == Vec2::ZERO;
            match count {
                0 => advance = glyph.advance,
                _ => plain &= glyph.advance == last_advance,
            }
            count += 1;
        });
        (plain && count == length && advance > 0.0).then_some(advance)
    }
}
