//! Chooses and spaces the glyphs of a word: kerning, ligatures, accents and joining.

use std::{
    cell::LazyCell,
    sync::{MutexGuard, PoisonError},
};

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use osdl_linear::Vec2;
use unicode_segmentation::UnicodeSegmentation;

use super::{VectorFace, pairs::Pairs, words::Words};

/// A glyph of a word. Lengths are in ems.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shaped {
    pub id: u32,
    /// The first grapheme of the word that it stands for. It never falls from glyph to glyph.
    pub grapheme: u32,
    pub advance: f32,
    /// From the pen, with y down.
    pub offset: Vec2,
}

/// What a word's glyphs depend on, besides its characters.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Manner {
    pub script: Script,
    pub right_to_left: bool,
    pub ligatures: bool,
}

/// What a face keeps from one text to the next.
pub(super) struct Memory {
    buffer: Buffer,
    plans: Vec<(Plan, Option<Pairs>)>,
    words: Words,
    /// The advance of a space on its own, in ems.
    space: f32,
}

struct Plan {
    manner: Manner,
    steps: ShapePlan,
}

/// Shapes words in one face and one manner.
pub(crate) struct Shaper<'a, F> {
    memory: MutexGuard<'a, Option<Memory>>,
    /// Words that are remembered do not need it.
    font: LazyCell<ShaperFont<'a, 'a>, F>,
    face: &'a VectorFace,
    plan: usize,
}

impl VectorFace {
    pub fn shaper<'a>(&'a self, manner: Manner) -> Shaper<'a, impl FnOnce() -> ShaperFont<'a, 'a>> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        let plans = &mut memory.get_or_insert_with(|| Memory::new(self)).plans;
        let plan = plans.iter().position(|(plan, _)| plan.manner == manner).unwrap_or_else(|| {
            let (script, features) = (Some(manner.script), manner.features());
            let steps = ShapePlan::new(&self.font, manner.direction(), script, None, &features);
            let pairs = if manner.right_to_left { None } else { Pairs::new(self, manner.script) };
            plans.push((Plan { manner, steps }, pairs));
            plans.len() - 1
        });
        Shaper { memory, font: LazyCell::new(|| ShaperFont::new(&self.font)), face: self, plan }
    }
}

impl Manner {
    fn direction(self) -> Direction {
        if self.right_to_left { Direction::RightToLeft } else { Direction::LeftToRight }
    }

    fn features(self) -> [Feature; 2] {
        [b"liga", b"clig"].map(|name| Feature::new(Tag::new(name), self.ligatures.into(), ..))
    }
}

impl Memory {
    fn new(face: &VectorFace) -> Self {
        let mut buffer = Buffer::new();
        buffer.reserve(64);
        let space = face.glyph(' ').unwrap_or(0);
        let space = ShaperFont::new(&face.font).glyph_h_advance(space.into()) as f32 * face.unit;
        Self { buffer, plans: Vec::new(), words: Words::new(), space }
    }
}

impl<'a, F: FnOnce() -> ShaperFont<'a, 'a>> Shaper<'a, F> {
    /// The advance of a space that has no neighbours, in ems.
    pub fn space(&self) -> f32 {
        self.memory.as_ref().map_or(0.0, |memory| memory.space)
    }

    /// Calls `put` with the glyph and the advance (in ems) of each of the first characters of
    /// `text`, for as long as they need nothing but kerning. Returns how many it was called for.
    /// What stopped it may also act on those of its own word.
    #[inline(always)]
    pub fn space_out(&mut self, text: &str, mut put: impl FnMut(u32, f32)) -> usize {
        let Some(Memory { buffer, plans, .. }) = &mut *self.memory else { return 0 };
        let (plan, Some(pairs)) = &mut plans[self.plan] else { return 0 };
        let mut shape = |letters: &[char], each: &mut dyn FnMut(Shaped)| {
            buffer.clear();
            (0..).zip(letters).for_each(|(index, &letter)| buffer.push(letter.into(), index));
            plan.run(&self.font, self.face.unit, buffer).for_each(each);
        };
        let (mut characters, mut count) = (text.chars(), 0);
        let mut next = characters.next().and_then(|first| pairs.letter(self.face, first));
        while let Some(letter) = next {
            next = match characters.next().map(|next| pairs.letter(self.face, next)) {
                Some(None) => break,
                next => next.flatten(),
            };
            let Some(advance) = pairs.advance(letter, next, &mut shape) else { break };
            put(pairs.glyph(letter), advance);
            count += 1;
        }
        count
    }

    /// The glyphs of `word`, with its graphemes in reading order and each one's glyphs from the left.
    pub fn shape(&mut self, word: &str) -> &[Shaped] {
        let Some(Memory { buffer, plans, words, .. }) = &mut *self.memory else { return &[] };
        words.get_or_add(self.plan as u16, word, |glyphs| {
            buffer.clear();
            if word.is_ascii() {
                buffer.push_str(word);
            } else {
                for (index, grapheme) in (0..).zip(word.graphemes(true)) {
                    grapheme.chars().for_each(|letter| buffer.push(letter.into(), index));
                }
            }
            glyphs.extend(plans[self.plan].0.run(&self.font, self.face.unit, buffer));
        })
    }
}

impl Plan {
    /// Shapes the characters in `buffer`. `unit` is a font unit, in ems.
    fn run<'a>(
        &self,
        font: &ShaperFont<'_, '_>,
        unit: f32,
        buffer: &'a mut Buffer,
    ) -> impl Iterator<Item = Shaped> + use<'a> {
        buffer.set_direction(self.manner.direction());
        buffer.set_script(Some(self.manner.script));
        let features = self.manner.features();
        let options = ShapeOptions::new().plan(Some(&self.steps)).features(&features);
        // It fails only where a font's rules run away, and then the word has no glyphs.
        if harfrust::shape(font, buffer, options).is_err() {
            buffer.clear();
        }
        if self.manner.right_to_left {
            buffer.reverse_clusters();
        }
        buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(move |(info, place)| Shaped {
            id: info.glyph_id,
            grapheme: info.cluster,
            advance: place.x_advance as f32 * unit,
            offset: Vec2::new(place.x_offset as f32, -(place.y_offset as f32)) * unit,
        })
    }
}
