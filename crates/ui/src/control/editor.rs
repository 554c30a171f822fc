//! The caret and the selection of a text field. Indices are in bytes, between graphemes.

use std::{ops::Range, time::Duration};

use osdl_linear::Vec2;
use unicode_segmentation::UnicodeSegmentation;

use super::Id;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Insert(String),
    /// Backward for -1, and forward for 1.
    Erase(i32, Reach),
    Move {
        way: i32,
        reach: Reach,
        select: bool,
    },
    /// `x` is in logical pixels from the start of the text.
    Point {
        x: f32,
        select: bool,
    },
    SelectWord,
    SelectAll,
    Copy,
    Cut,
    Submit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Grapheme,
    Word,
    Line,
}

#[derive(Debug, Default)]
pub(crate) struct Editor {
    /// The field that was last written in.
    pub field: Option<Id>,
    pub caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// How far the text is slid left, in logical pixels.
    pub offset: f32,
    /// The time and place of the last click.
    pub click: Option<(Duration, Vec2)>,
}

impl Editor {
    /// Turns to a field, whose text the game may have changed.
    pub fn open(&mut self, field: Id, text: &str) {
        if self.field.replace(field) != Some(field) {
            (self.caret, self.anchor, self.offset) = (text.len(), text.len(), 0.0);
        }
        let mend = |index| boundaries(text).rfind(|&boundary| boundary <= index).unwrap_or(0);
        (self.caret, self.anchor) = (mend(self.caret), mend(self.anchor));
    }

    pub fn offset_of(&self, field: Id) -> f32 {
        if self.field == Some(field) { self.offset } else { 0.0 }
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn go_to(&mut self, index: usize, select: bool) {
        (self.caret, self.anchor) = (index, if select { self.anchor } else { index });
    }

    pub fn select(&mut self, range: Range<usize>) {
        (self.anchor, self.caret) = (range.start, range.end);
    }

    pub fn select_word(&mut self, text: &str) {
        let words = text.split_word_bound_indices().map(|(start, word)| start..start + word.len());
        let word = words.take_while(|word| word.start <= self.caret).last();
        self.select(word.unwrap_or(0..0));
    }

    pub fn step(&mut self, text: &str, way: i32, reach: Reach, select: bool) {
        let selection = self.selection();
        let index = match (selection.is_empty() || select || reach != Reach::Grapheme, way < 0) {
            (true, _) => self.reached(text, way, reach),
            (false, true) => selection.start,
            (false, false) => selection.end,
        };
        self.go_to(index, select);
    }

    fn reached(&self, text: &str, way: i32, reach: Reach) -> usize {
        let words = || text.unicode_word_indices();
        let (before, after) = (|&index: &usize| index < self.caret, |&i: &usize| i > self.caret);
        match (reach, way < 0) {
            (Reach::Grapheme, true) => boundaries(text).rfind(before),
            (Reach::Grapheme, false) => boundaries(text).find(after),
            (Reach::Word, true) => words().map(|(start, _)| start).rfind(before),
            (Reach::Word, false) => words().map(|(start, word)| start + word.len()).find(after),
            (Reach::Line, _) => None,
        }
        .unwrap_or(if way < 0 { 0 } else { text.len() })
    }

    /// Erases the selection, or else as far as `reach`.
    pub fn erase(&mut self, text: &mut String, way: i32, reach: Reach) {
        if self.selection().is_empty() {
            self.step(text, way, reach, true);
        }
        self.replace(text, "");
    }

    /// Puts as much of `typed` in place of the selection as `limit` graphemes allow, on one line.
    /// Returns whether that was all of it.
    pub fn insert(&mut self, text: &mut String, typed: &str, limit: usize) -> bool {
        let typed = one_line(typed);
        let Range { start, end } = self.selection();
        let count = |piece| [&text[..start], piece, &text[end..]].concat().graphemes(true).count();
        // An accent joins the letter before it, so two more than there is room for may fit.
        let most = limit.saturating_sub(count("")).saturating_add(2);
        let ends: Vec<usize> = boundaries(&typed).skip(1).take(most).collect();
        let fitting = ends.into_iter().rfind(|&end| count(&typed[..end]) <= limit).unwrap_or(0);
        if fitting > 0 {
            self.replace(text, &typed[..fitting]);
        }
        fitting == typed.len()
    }

    fn replace(&mut self, text: &mut String, with: &str) {
        let selection = self.selection();
        text.replace_range(selection.clone(), with);
        let end = selection.start + with.len();
        self.go_to(boundaries(text).find(|&index| index >= end).unwrap_or(text.len()), false);
    }
}

fn boundaries(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.grapheme_indices(true).map(|(start, _)| start).chain([text.len()])
}

/// Joins lines and tabbed cells with spaces, and drops other control characters.
fn one_line(text: &str) -> String {
    let pieces = text.split(['\n', '\r', '\t', '\u{85}', '\u{2028}', '\u{2029}']);
    let mut line = pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ");
    line.retain(|letter| !letter.is_control() && letter != '\u{feff}');
    line
}
