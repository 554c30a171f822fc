//! Remembers the glyphs of recent words.

use std::{hash::BuildHasher, ops::Range};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Shaped;

const MAX_WORDS: usize = 7000;
const MAX_BYTES: usize = 64 << 10;

/// All its memory is taken at the start, so new words allocate nothing. Once full it starts again,
/// which costs no more than shaping one frame's words.
pub(super) struct Words {
    by_hash: FxHashMap<u64, Word>,
    text: Vec<u8>,
    glyphs: Vec<Shaped>,
}

#[derive(Clone)]
struct Word {
    plan: u16,
    text: Range<u32>,
    glyphs: Range<u32>,
}

impl Words {
    pub fn new() -> Self {
        Self {
            by_hash: FxHashMap::with_capacity_and_hasher(MAX_WORDS, FxBuildHasher),
            text: Vec::with_capacity(MAX_BYTES),
            glyphs: Vec::with_capacity(MAX_BYTES),
        }
    }

    /// The glyphs of `word` under `plan`. If they are not known, `shape` appends them to its list.
    pub fn get_or_add(
        &mut self,
        plan: u16,
        word: &str,
        shape: impl FnOnce(&mut Vec<Shaped>),
    ) -> &[Shaped] {
        let wide = |range: &Range<u32>| range.start as usize..range.end as usize;
        let hash = FxBuildHasher.hash_one((plan, word));
        if let Some(known) = self.by_hash.get(&hash)
            && known.plan == plan
            && self.text[wide(&known.text)] == *word.as_bytes()
        {
            return &self.glyphs[wide(&known.glyphs)];
        }
        let used = self.text.len().max(self.glyphs.len());
        if self.by_hash.len() == MAX_WORDS || used + 2 * word.len() > MAX_BYTES {
            self.by_hash.clear();
            self.text.clear();
            self.glyphs.clear();
            self.text.shrink_to(MAX_BYTES);
            self.glyphs.shrink_to(MAX_BYTES);
        }
        let starts = (self.text.len() as u32, self.glyphs.len() as u32);
        self.text.extend_from_slice(word.as_bytes());
        shape(&mut self.glyphs);
        let (text, glyphs) = (starts.0..self.text.len() as u32, starts.1..self.glyphs.len() as u32);
        self.by_hash.insert(hash, Word { plan, text, glyphs });
        &self.glyphs[starts.1 as usize..]
    }
}
