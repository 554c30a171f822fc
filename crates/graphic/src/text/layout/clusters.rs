//! Cuts a paragraph into graphemes, and finds the span, the face and the direction of each.

use unicode_segmentation::UnicodeSegmentation;

use super::{Run, TextLayout};

/// No character below U+0300, which starts with this byte, joins the letter before it.
const FIRST_JOINING_BYTE: u8 = 0xcc;

/// One grapheme. Lengths are in logical pixels.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    /// In bytes of the text.
    pub start: u32,
    pub run: u32,
    /// Its left edge.
    pub x: f32,
    pub advance: f32,
    /// Which face of the run's font shows it.
    pub link: u16,
    /// Its bidirectional level: odd ones are read from right to left.
    pub level: u8,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Letter,
    /// A later letter of a ligature, which a line cannot start with.
    Joined,
    /// One at which a line may end.
    Space,
    Tab,
    Icon,
    /// It is a `Letter` if a line ends with it. Until then its advance is not counted.
    SoftHyphen,
    Control,
    LineEnd,
}

impl Cluster {
    fn new(start: usize, run: usize, link: u16, kind: Kind) -> Self {
        Self { start: start as u32, run: run as u32, x: 0.0, advance: 0.0, link, level: 0, kind }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.level % 2 == 1
    }

    /// Whether it takes no room at the end of a wrapped line.
    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Space | Kind::Tab | Kind::Control | Kind::LineEnd)
    }
}

impl Kind {
    #[inline]
    fn of(grapheme: &str) -> Self {
        match grapheme.as_bytes() {
            [b'!'..=b'~', ..] => Self::Letter,
            b" " => Self::Space,
            _ => match grapheme.chars().next().unwrap_or_default() {
                '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineEnd,
                '\t' => Self::Tab,
                '\u{ad}' => Self::SoftHyphen,
                '\u{2000}'..='\u{2006}' | '\u{2008}'..='\u{200a}' | '\u{205f}' | '\u{3000}' => {
                    Self::Space
                }
                '\u{200b}' | '\u{feff}' => Self::Control,
                letter if letter.is_control() => Self::Control,
                _ => Self::Letter,
            },
        }
    }
}

impl TextLayout {
    /// Adds the clusters up to the next line end, with it. Returns whether they are read from
    /// right to left.
    pub(super) fn cut_paragraph(&mut self) -> bool {
        let (start, first) = (self.cut, self.clusters.len());
        let mut run = self.clusters.last().map_or(0, |last| last.run as usize);
        let mut end = start;
        while end < self.text.len() {
            while self.runs[run].end <= end {
                run += 1;
            }
            let span = &self.runs[run];
            let plain = plain_prefix(&self.text.as_bytes()[end..], span.end - end, span);
            if !plain.is_empty() {
                self.clusters.extend(plain.iter().enumerate().map(|(index, &byte)| {
                    let kind = if byte == b' ' { Kind::Space } else { Kind::Letter };
                    Cluster::new(end + index, run, 0, kind)
                }));
                end += plain.len();
                continue;
            }
            let (grapheme, kind) = if span.icon.is_some() {
                (&self.text[end..span.end], Kind::Icon)
            } else {
                let grapheme = first_grapheme(&self.text[end..]);
                (grapheme, Kind::of(grapheme))
            };
            let link = match kind {
                Kind::Letter | Kind::Space => span.choose_link(grapheme),
                Kind::SoftHyphen => span.choose_link("-"),
                _ => 0,
            };
            self.clusters.push(Cluster::new(end, run, link, kind));
            end += grapheme.len();
            if kind == Kind::LineEnd {
                break;
            }
        }
        self.cut = end;
        let Some(levels) = self.directions.of(&self.text[start..end]) else { return false };
        for cluster in &mut self.clusters[first..] {
            cluster.level = levels.by_byte[cluster.start as usize - start];
        }
        levels.right_to_left
    }
}

/// The first bytes of `text`, up to `limit`, that are each a grapheme in the run's first face.
fn plain_prefix<'a>(text: &'a [u8], limit: usize, run: &Run) -> &'a [u8] {
    let face = &*run.link(0).face;
    let plain = |&&byte: &&u8| matches!(byte, b' '..=b'~') && face.has_ascii(byte);
    let count = text[..limit].iter().take_while(plain).count();
    let may_join = text.get(count).is_some_and(|&next| next >= FIRST_JOINING_BYTE);
    &text[..count.saturating_sub(may_join.into())]
}

fn first_grapheme(text: &str) -> &str {
    match text.as_bytes() {
        [0xc3..FIRST_JOINING_BYTE, _]
        | [0xc3..FIRST_JOINING_BYTE, _, 0..FIRST_JOINING_BYTE, ..] => &text[..2],
        _ => text.graphemes(true).next().unwrap_or(text),
    }
}
