//! Faces whose glyphs are parts of pictures.

use osdl_linear::{UVec2, Vec2};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Face, Glyphs, Shaped, is_invisible};
use crate::{Error, Filter, Result, Surface};

/// A glyph's id is its character. Lengths are in the pictures' pixels.
pub(crate) struct BitmapFace {
    pub pages: Vec<Surface>,
    pub glyphs: FxHashMap<u32, BitmapGlyph>,
    pub kerning: FxHashMap<[u32; 2], f32>,
    pub em: f32,
    pub filter: Filter,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BitmapGlyph {
    pub page: usize,
    /// With `size`, it lies within the page.
    pub corner: UVec2,
    pub size: UVec2,
    /// From the pen to the top left corner.
    pub offset: Vec2,
    pub advance: f32,
}

impl BitmapFace {
    pub fn glyph(&self, letter: char) -> Option<&BitmapGlyph> {
        self.glyphs.get(&letter.into())
    }

    /// Makes a face of it, with a space of the given width if it has none.
    pub(super) fn into_face(mut self, ascent: f32, line_height: f32, space: f32) -> Face {
        self.glyphs
            .entry(' '.into())
            .or_insert(BitmapGlyph { advance: space, ..Default::default() });
        let em = self.em;
        Face::new(Glyphs::Bitmap(self), ascent / em, (line_height - ascent) / em, em)
    }

    /// Sets `glyphs` to those of `text`, in reading order.
    pub fn shape(&self, text: &str, glyphs: &mut Vec<Shaped>) {
        glyphs.clear();
        for (grapheme, letters) in (0..).zip(text.graphemes(true)) {
            let mut add = |letter: char| self.add(letter, grapheme, glyphs);
            for (index, letter) in letters.nfc().filter(|&c| !is_invisible(c)).enumerate() {
                if self.glyph(letter).is_some() {
                    add(letter);
                } else if letter.nfd().all(|part| self.glyph(part).is_some()) {
                    letter.nfd().for_each(&mut add);
                } else if index == 0 {
                    add(self.stand_in(letter));
                }
            }
        }
    }

    /// What shows for a character that is missing: the letter without its accent, at best.
    fn stand_in(&self, letter: char) -> char {
        let choices = letter.nfd().take(1).chain([char::REPLACEMENT_CHARACTER, '?']);
        let mut choices = choices.filter(|&choice| self.glyph(choice).is_some());
        choices.next().filter(|_| !letter.is_whitespace()).unwrap_or(' ')
    }

    fn add(&self, letter: char, grapheme: u32, glyphs: &mut Vec<Shaped>) {
        let id = letter.into();
        if let Some(last) = glyphs.last_mut() {
            last.advance += self.kerning.get(&[last.id, id]).map_or(0.0, |pixels| pixels / self.em);
        }
        let advance = self.glyph(letter).map_or(0.0, |glyph| glyph.advance / self.em);
        glyphs.push(Shaped { id, grapheme, advance, offset: Vec2::ZERO });
    }
}

pub(super) fn from_grid(sheet: &Surface, cell: UVec2, characters: &str) -> Result<Face> {
    if cell.min_element() == 0 || cell.cmpgt(sheet.size()).any() {
        return Err(Error::Format(format!(
            "a font's sheet of {}×{} pixels cannot be cut into cells of {}×{}",
            sheet.width(),
            sheet.height(),
            cell.x,
            cell.y
        )));
    }
    let (cells, size) = (sheet.size() / cell, cell.as_vec2());
    // A grid has no baseline. Capitals usually stand an eighth above the bottom of their cell.
    let ascent = size.y - (cell.y / 8) as f32;
    let mut glyphs = FxHashMap::default();
    let mut next = 0;
    for line in characters.trim_start_matches('\u{feff}').lines() {
        for letter in line.nfc() {
            if next >= cells.x * cells.y {
                return Err(Error::Format(format!(
                    "the font's sheet has {} rows of {} cells, which leaves none for {letter:?}",
                    cells.y, cells.x
                )));
            }
            let corner = UVec2::new(next % cells.x, next / cells.x) * cell;
            let offset = Vec2::new(0.0, -ascent);
            let glyph = BitmapGlyph { page: 0, corner, size: cell, offset, advance: size.x };
            glyphs.entry(letter.into()).or_insert(glyph);
            next += 1;
        }
        next = next.next_multiple_of(cells.x);
    }
    if glyphs.is_empty() {
        return Err(Error::Format("a font needs the characters that its sheet holds".into()));
    }
    let (pages, kerning) = (vec![sheet.clone()], FxHashMap::default());
    let face = BitmapFace { pages, glyphs, kerning, em: size.y, filter: Filter::Nearest };
    Ok(face.into_face(ascent, size.y, size.x))
}
