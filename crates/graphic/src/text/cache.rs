use rustc_hash::FxHashMap;

use super::{
    Face, Glyphs,
    raster::{self, GlyphImage, Look, Rasteriser},
};

const RECENT: usize = 512;

/// The pictures of recent glyphs, within a budget.
///
/// To make room it picks entries at random, and spares each one that was used since it was last
/// picked. So glyphs that every frame draws outlive those of a text that zooms, and a frame that
/// needs more than the budget still finds most of its glyphs, where dropping the oldest finds none.
pub(crate) struct GlyphCache {
    indices: FxHashMap<Key, u32>,
    /// Spares most look-ups in `indices`: where a glyph with these low bits was last found.
    recent: Box<[u32; RECENT]>,
    entries: Vec<Entry>,
    bytes: usize,
    budget: usize,
    random: u64,
    rasteriser: Rasteriser,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    face: u32,
    glyph: u32,
    look: Look,
}

struct Entry {
    key: Key,
    /// `None` for a glyph with no ink.
    image: Option<GlyphImage>,
    used: bool,
}

impl Entry {
    fn bytes(&self) -> usize {
        /// Roughly what it costs besides its pixels.
        const OVERHEAD: usize = 768;
        OVERHEAD + self.image.as_ref().map_or(0, |image| size_of_val(image.surface.pixels()))
    }
}

impl GlyphCache {
    #[inline(always)]
    pub fn image(&mut self, face: &Face, glyph: u32, look: Look) -> Option<&GlyphImage> {
        let key = Key { face: face.id, glyph, look };
        let mut index = self.recent[glyph as usize % RECENT] as usize;
        if self.entries.get(index).is_none_or(|entry| entry.key != key) {
            index = self.find(face, key);
        }
        let entry = &mut self.entries[index];
        entry.used = true;
        entry.image.as_ref()
    }

    #[inline(never)]
    fn find(&mut self, face: &Face, key: Key) -> usize {
        let known = self.indices.get(&key).map(|&index| index as usize);
        let index = known.unwrap_or_else(|| self.add_with_digits(face, key));
        self.recent[key.glyph as usize % RECENT] = index as u32;
        index
    }

    /// A digit brings the nine others, so that a number that changes allocates nothing.
    #[cold]
    fn add_with_digits(&mut self, face: &Face, key: Key) -> usize {
        /// In eighths of a pixel. Larger digits are slow to make, and would crowd the cache.
        const MAX_SIZE: u16 = 8 * 160;
        if face.digits.contains(&key.glyph) && key.look.size <= MAX_SIZE {
            for glyph in face.digits {
                if glyph != key.glyph && !self.indices.contains_key(&Key { glyph, ..key }) {
                    self.add(face, Key { glyph, ..key });
                }
            }
        }
        self.add(face, key)
    }

    fn add(&mut self, face: &Face, key: Key) -> usize {
        let image = match &face.glyphs {
            Glyphs::Vector(face) => self.rasteriser.vector(face, key.glyph, key.look),
            Glyphs::Bitmap(face) => raster::silhouette(face, key.glyph, key.look),
        };
        // Now rather than when it is first shown, which for a digit may be in a steady frame.
        image.iter().for_each(|image| _ = image.surface.silhouette());
        let entry = Entry { key, image, used: false };
        self.bytes += entry.bytes();
        while self.bytes > self.budget && !self.entries.is_empty() {
            self.pick_off();
        }
        self.indices.insert(key, self.entries.len() as u32);
        self.entries.push(entry);
        self.entries.len() - 1
    }

    fn pick_off(&mut self) {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let index = (self.random >> 33) as usize % self.entries.len();
        if std::mem::take(&mut self.entries[index].used) {
            return;
        }
        let entry = self.entries.swap_remove(index);
        self.bytes -= entry.bytes();
        self.indices.remove(&entry.key);
        if let Some(moved) = self.entries.get(index) {
            self.indices.insert(moved.key, index as u32);
        }
    }
}

impl Default for GlyphCache {
    fn default() -> Self {
        Self {
            indices: FxHashMap::default(),
            recent: Box::new([0; RECENT]),
            entries: Vec::new(),
            bytes: 0,
            budget: 32 << 20,
            random: 0,
            rasteriser: Rasteriser::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Font;

    /// Asks for 100 glyphs at `size` eighths, and returns how many were there already.
    fn frame(cache: &mut GlyphCache, size: u16) -> usize {
        let font = Font::default();
        let (face, look) = (&font.chain(false)[0].face, Look { size, ..Look::default() });
        let was_there = |&glyph: &u32| {
            let known = cache.indices.contains_key(&Key { face: face.id, glyph, look });
            cache.image(face, glyph, look);
            assert!(cache.entries.iter().map(Entry::bytes).sum::<usize>() <= cache.budget);
            known
        };
        (40..140).filter(was_there).count()
    }

    fn cache_of(frames: f32) -> GlyphCache {
        let mut cache = GlyphCache::default();
        frame(&mut cache, 160);
        GlyphCache { budget: (cache.bytes as f32 * frames) as usize, ..GlyphCache::default() }
    }

    #[test]
    fn a_frame_a_little_over_the_budget_still_finds_most_glyphs() {
        let mut cache = cache_of(0.9);
        let found: usize = (0..30).map(|_| frame(&mut cache, 160)).skip(10).sum();
        assert!(found > 20 * 60, "{found} of 2,000");
    }

    #[test]
    fn steady_text_outlives_text_that_zooms() {
        let mut cache = cache_of(12.0);
        let mut found = 0;
        for size in 100..150 {
            found += frame(&mut cache, 160);
            frame(&mut cache, size);
        }
        assert!(cache.entries.len() < 2500 && found > 49 * 98, "{found} of 4,900");
    }
}
