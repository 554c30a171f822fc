//! The order of text that is partly read from right to left (UAX #9).

use rustc_hash::FxHashMap;
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::Cluster;

/// Remembers the levels of recent paragraphs, because finding them allocates.
#[derive(Clone, Default)]
pub(super) struct Directions {
    /// By the paragraph with its digits zeroed, so that a changing number finds the same entry.
    known: FxHashMap<String, Levels>,
    bytes: usize,
    key: String,
}

#[derive(Clone)]
pub(super) struct Levels {
    pub by_byte: Vec<u8>,
    pub right_to_left: bool,
}

impl Directions {
    const MAX_BYTES: usize = 256 << 10;

    /// `None` if all of `paragraph` is read from left to right.
    pub fn of(&mut self, paragraph: &str) -> Option<&Levels> {
        use BidiClass::{AL, R, RLE, RLI, RLO};
        let turns = |c| c >= '\u{590}' && matches!(bidi_class(c), R | AL | RLE | RLI | RLO);
        // U+0590 starts with this byte.
        if paragraph.bytes().max() < Some(0xd6) || !paragraph.chars().any(turns) {
            return None;
        }
        self.key.clear();
        self.key.extend(paragraph.chars().map(|letter| match letter {
            '0'..='9' => '0',
            '٠'..='٩' => '٠',
            '۰'..='۹' => '۰',
            _ => letter,
        }));
        if !self.known.contains_key(&self.key) {
            if self.bytes > Self::MAX_BYTES {
                self.known.clear();
                self.bytes = 0;
            }
            self.bytes += paragraph.len();
            let info = ParagraphBidiInfo::new(paragraph, None);
            let by_byte = info.levels.iter().map(|level| level.number()).collect();
            let levels = Levels { by_byte, right_to_left: info.paragraph_level.is_rtl() };
            self.known.insert(self.key.clone(), levels);
        }
        self.known.get(&self.key)
    }
}

/// Sets `order` to the indices of a line's clusters, from left to right.
pub(super) fn visual_order(clusters: &[Cluster], order: &mut Vec<u32>) {
    order.clear();
    order.extend(0..clusters.len() as u32);
    for level in (1..=clusters.iter().map(|cluster| cluster.level).max().unwrap_or(0)).rev() {
        let outside = |&index: &u32| clusters[index as usize].level < level;
        order.split_mut(outside).for_each(<[u32]>::reverse);
    }
}
