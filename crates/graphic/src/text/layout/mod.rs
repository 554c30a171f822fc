//! A paragraph is cut into clusters, which are shaped word by word, wrapped, and placed.

mod bidi;
mod caret;
mod clusters;
mod lines;
mod run;
mod shape;
mod stretch;
mod wrap;

use std::{fmt, ops::Range};

use bidi::Directions;
use clusters::{Cluster, Kind};
use lines::Line;
use osdl_linear::Vec2;
pub(crate) use run::Run;
pub(crate) use stretch::{Placed, Stretch};

use super::{Span, TextStyle, font::Shaped};

/// A text that is laid out: its size, its lines and its carets, with no draw list. It is the same
/// at every window scale. [`DrawList::text_layout`](crate::DrawList::text_layout) draws it.
///
/// Points are in logical pixels from its top left corner. Indices are in bytes of the text, or of
/// its spans joined. Only the first 16 MiB of a text are laid out.
///
/// # Right-to-left text
/// Given a font that has them, Arabic and Hebrew are shaped, and ordered by Unicode's bidirectional
/// algorithm. Each paragraph takes its direction from its first letter: start it with U+200F or
/// U+200E to choose. Where two directions meet, an index has one caret, beside the grapheme after
/// it. Letter spacing parts joined letters, and a word that is too wide for a line keeps its
/// joined forms. Vertical text is not laid out.
///
/// ```
/// # use osdl_graphic::{DrawList, TextLayout, TextStyle, Vec2};
/// let layout = TextLayout::new("Mind the gap", &TextStyle::new().size(20.0).wrap(100.0));
/// assert_eq!(layout.lines().collect::<Vec<_>>(), [0..9, 9..12]);
/// assert_eq!(layout.index_at(layout.caret(10).center()), 10);
///
/// DrawList::new().text_layout(&layout, Vec2::new(40.0, 40.0)).reveal(6);
/// ```
#[derive(Clone, Default)]
pub struct TextLayout {
    text: String,
    style: TextStyle,
    /// One for each span. Once a text is set, there is at least one.
    runs: Vec<Run>,
    /// One for each grapheme, in reading order.
    clusters: Vec<Cluster>,
    /// How many bytes of the text the clusters cover: all of them, once it is laid out.
    cut: usize,
    glyphs: Vec<Glyph>,
    lines: Vec<Line>,
    size: Vec2,
    directions: Directions,
    /// Working memory.
    shaped: Vec<Shaped>,
    order: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Glyph {
    id: u32,
    cluster: u32,
    /// From the left of its cluster, on the baseline.
    offset: Vec2,
}

impl TextLayout {
    const MAX_BYTES: usize = 16 << 20;

    /// Lays out `text`. A line ends at `\n`, `\r\n` or any other Unicode line end, a tab is four
    /// spaces wide, and other control characters take no room.
    pub fn new(text: &str, style: &TextStyle) -> Self {
        Self::rich(&[Span::new(text)], style)
    }

    /// Lays out `spans` as one text.
    pub fn rich(spans: &[Span<'_>], style: &TextStyle) -> Self {
        let mut layout = Self::default();
        layout.set_rich(spans, style);
        layout
    }

    /// Lays out another text in the same memory.
    pub fn set(&mut self, text: &str, style: &TextStyle) {
        self.set_rich(&[Span::new(text)], style);
    }

    /// Lays out other spans in the same memory.
    pub fn set_rich(&mut self, spans: &[Span<'_>], style: &TextStyle) {
        self.set_leaning(spans, style, None);
    }

    /// The width of the widest line (or the wrap width, if the text is also aligned) and the height
    /// of the lines. An empty last line takes no room, so an empty text has no size.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The bytes of each line from the top, with the spaces and the line end that close it.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.lines.iter().map(|line| self.bytes(line.clusters.clone()))
    }

    /// How many graphemes (characters as a reader counts them) there are to
    /// [reveal](crate::TextDraw::reveal), with the spaces, line ends and icons.
    pub fn grapheme_count(&self) -> usize {
        self.clusters.len()
    }

    /// Without an alignment, `lean` is the share of a line's spare room that goes on its left.
    pub(crate) fn set_leaning(&mut self, spans: &[Span<'_>], style: &TextStyle, lean: Option<f32>) {
        self.style.clone_from(style);
        self.text.clear();
        self.runs.clear();
        for span in spans {
            let room = Self::MAX_BYTES - self.text.len();
            self.text.push_str(&span.text[..span.text.floor_char_boundary(room)]);
            self.runs.push(Run::new(span, style, self.text.len()));
        }
        if spans.is_empty() {
            self.runs.push(Run::new(&Span::new(""), style, 0));
        }
        self.clusters.clear();
        self.glyphs.clear();
        self.lines.clear();
        // Room for a counter to gain digits without allocating.
        let room = self.text.len().min(4096) + 32;
        self.text.reserve(32);
        self.clusters.reserve(room);
        self.glyphs.reserve(room);

        self.cut = 0;
        loop {
            let first = self.clusters.len();
            let right_to_left = self.cut_paragraph();
            self.shape(first);
            self.wrap(first, right_to_left);
            if self.clusters[first..].last().is_none_or(|last| last.kind != Kind::LineEnd) {
                break;
            }
        }
        self.place_lines(lean);
    }

    pub(crate) fn style(&self) -> &TextStyle {
        &self.style
    }

    /// Where a cluster starts in the text. The one after the last starts where that one ends.
    fn start_of(&self, cluster: usize) -> usize {
        self.clusters.get(cluster).map_or(self.cut, |cluster| cluster.start as usize)
    }

    fn bytes(&self, clusters: Range<usize>) -> Range<usize> {
        self.start_of(clusters.start)..self.start_of(clusters.end)
    }
}

impl fmt::Debug for TextLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TextLayout({:?}, {} lines)", self.text, self.lines.len())
    }
}
