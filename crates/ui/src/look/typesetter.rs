//! Keeps each text with its layouts, so that an idle tick shapes and copies none.

use std::{cell::RefCell, rc::Rc};

use osdl_graphic::{Align, Color, TextLayout, TextStyle};
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::Theme;
use crate::control::Id;

/// How many ways of setting one text are kept.
const SETTINGS: usize = 12;

#[derive(Debug)]
pub(crate) struct Text {
    pub string: Rc<str>,
    pub hash: Id,
    /// The hash of all but its digits.
    pub wording: Id,
    settings: RefCell<Vec<(Lettering, Option<f32>, Setting)>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lettering {
    /// Times the theme's text size.
    pub scale: f32,
    pub bold: bool,
    pub color: Color,
    pub outlined: bool,
    pub align: Option<Align>,
}

impl Default for Lettering {
    fn default() -> Self {
        Self { scale: 1.0, bold: false, color: Color::WHITE, outlined: false, align: None }
    }
}

/// Widths are in whole logical pixels.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub layout: Rc<TextLayout>,
    pub width: f32,
    /// Only for a text that is not wrapped.
    pub longest_word: f32,
}

pub(crate) struct Typesetter {
    theme: Theme,
    texts: FxHashMap<Rc<str>, Rc<Text>>,
    /// How many texts were in use at the last sweep.
    live: usize,
}

impl Typesetter {
    pub fn new(theme: &Theme) -> Self {
        Self { theme: theme.clone(), texts: FxHashMap::default(), live: 0 }
    }

    pub fn text(&mut self, string: &str) -> Rc<Text> {
        if let Some(text) = self.texts.get(string) {
            return text.clone();
        }
        let words = string.split(|letter: char| letter.is_ascii_digit()).filter(|w| !w.is_empty());
        let text = Rc::new(Text {
            string: string.into(),
            hash: Id::default().with(string),
            wording: words.fold(Id::default(), Id::with),
            settings: RefCell::default(),
        });
        self.texts.insert(text.string.clone(), text.clone());
        text
    }

    pub fn lay_out(&self, text: &Text, lettering: Lettering, wrap: Option<f32>) -> Setting {
        let mut settings = text.settings.borrow_mut();
        if let Some(known) = settings.iter().find(|known| (known.0, known.1) == (lettering, wrap)) {
            return known.2.clone();
        }
        let layout = TextLayout::new(&text.string, &self.style(lettering, wrap));
        let width = layout.size().x.ceil();
        let longest_word = if wrap.is_none() { longest_word(&text.string, &layout) } else { 0.0 };
        let setting =
            Setting { layout: Rc::new(layout), width, longest_word: longest_word.min(width) };
        if settings.len() == SETTINGS {
            settings.remove(0);
        }
        settings.push((lettering, wrap, setting.clone()));
        setting
    }

    /// The start of `text` that fits in `width` with an ellipsis after it.
    pub fn shortened(&mut self, text: &Text, lettering: Lettering, width: f32) -> Rc<Text> {
        let whole = self.lay_out(text, lettering, None).layout;
        let mark = self.text("…");
        let room = width - self.lay_out(&mark, lettering, None).width;
        let start = whole.caret(0).min.x;
        let fits = |&end: &usize| (whole.caret(end).min.x - start).abs() <= room;
        let line = text.string.lines().next().unwrap_or_default();
        let end = line.grapheme_indices(true).map(|(end, _)| end).take_while(fits).last();
        self.text(&format!("{}…", line[..end.unwrap_or(0)].trim_end()))
    }

    fn style(&self, lettering: Lettering, wrap: Option<f32>) -> TextStyle {
        let (theme, size) = (&self.theme, self.theme.text_size * lettering.scale);
        let mut style = TextStyle::new().font(&theme.font).size(size).color(lettering.color);
        style = style.letter_spacing(theme.letter_spacing * size).wrap(wrap.unwrap_or(f32::NAN));
        if lettering.bold {
            style = style.bold();
        }
        if lettering.outlined {
            style = style.outline(theme.palette.panel, 1.0 + size * 0.05);
        }
        match lettering.align {
            Some(align) => style.align(align),
            None => style,
        }
    }

    /// Drops the texts that nothing holds, once they outnumber the others.
    pub fn sweep(&mut self) {
        if self.texts.len() > 2 * self.live + 64 {
            self.texts.retain(|_, text| Rc::strong_count(text) > 1);
            self.live = self.texts.len();
        }
    }
}

/// The width of the widest piece that should stay on one line.
fn longest_word(text: &str, layout: &TextLayout) -> f32 {
    // From U+2E80 on come the scripts that break between any two letters.
    let breaks = |letter: char| matches!(letter, ' ' | '\n' | '\t' | '-' | '\u{ad}' | '\u{2e80}'..);
    let (mut start, mut longest) = (0, 0.0_f32);
    for piece in text.split_inclusive(breaks) {
        let end = start + piece.trim_end_matches([' ', '\n', '\r', '\t']).len();
        longest = longest.max((layout.caret(end).min.x - layout.caret(start).min.x).abs());
        start += piece.len();
    }
    longest.ceil()
}
