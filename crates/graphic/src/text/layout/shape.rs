//! Gives each cluster its glyphs and its advance.

use std::{mem, ops::Range, sync::Arc};

use harfrust::{Script, ShaperFont};
use osdl_linear::Vec2;

use super::{Cluster, Glyph, Kind, TextLayout};
use crate::text::{
    Face, Glyphs,
    font::{Manner, Shaped, Shaper},
};

impl TextLayout {
    /// Shapes the clusters from `first` on.
    pub(super) fn shape(&mut self, mut first: usize) {
        while let Some(&cluster) = self.clusters.get(first) {
            let run = &self.runs[cluster.run as usize];
            let (face, size) = (Arc::clone(&run.link(cluster.link).face), run.size);
            let mut end = first + 1;
            match cluster.kind {
                Kind::Letter | Kind::Joined | Kind::Space => {
                    let script;
                    (end, script) = self.stretch_from(first);
                    self.shape_stretch(first..end, &face, size, script);
                }
                Kind::Tab => self.shape_as(first, " ", 4.0, &face, size),
                Kind::SoftHyphen => self.shape_as(first, "-", 1.0, &face, size),
                Kind::Icon => {
                    let width = run.icon.as_ref().map_or(0.0, |(_, rect)| rect.size().x);
                    self.clusters[first].advance = width;
                    self.glyphs.push(Glyph { id: 0, cluster: first as u32, offset: Vec2::ZERO });
                }
                Kind::Control | Kind::LineEnd => {}
            }
            first = end;
        }
    }

    /// Where the clusters that share the face, size, direction and script of `first` end. A change
    /// of colour does not end them, so it moves no letter.
    fn stretch_from(&self, first: usize) -> (usize, Script) {
        let head = self.clusters[first];
        let look = |cluster: &Cluster| {
            let run = &self.runs[cluster.run as usize];
            (run.link(cluster.link).face.id, run.size, run.italic)
        };
        let mut script = None;
        let alike = self.clusters[first..].iter().take_while(|cluster| {
            matches!(cluster.kind, Kind::Letter | Kind::Joined | Kind::Space)
                && cluster.level == head.level
                && ((cluster.run, cluster.link) == (head.run, head.link)
                    || look(cluster) == look(&head))
                && script_at(&self.text, cluster.start as usize)
                    .is_none_or(|own| *script.get_or_insert(own) == own)
        });
        let end = first + alike.count();
        let plain = if head.is_right_to_left() { Script::HEBREW } else { Script::LATIN };
        (end, script.unwrap_or(plain))
    }

    fn shape_stretch(&mut self, range: Range<usize>, face: &Face, size: f32, script: Script) {
        let right_to_left = self.clusters[range.start].is_right_to_left();
        let face = match &face.glyphs {
            Glyphs::Vector(face) => face,
            Glyphs::Bitmap(face) => {
                let mut shaped = mem::take(&mut self.shaped);
                shaped.reserve(64_usize.saturating_sub(shaped.len()));
                face.shape(&self.text[self.bytes(range.clone())], &mut shaped);
                self.attach(range, &shaped, 0, size);
                self.shaped = shaped;
                return;
            }
        };
        let ligatures = self.style.letter_spacing == 0.0;
        let mut shaper = face.shaper(Manner { script, right_to_left, ligatures });
        let mut start = range.start;
        while start < range.end {
            start = self.space_out(&mut shaper, start..range.end, start > range.start, size);
            let rest = &self.clusters[start..range.end];
            let length = rest.iter().position(|cluster| cluster.kind == Kind::Space);
            let end = length.map_or(range.end, |length| start + length + 1);
            if start < end {
                self.shape_word(&mut shaper, start..end, start > range.start, size);
            }
            start = end;
        }
    }

    /// Spaces the first words of `range` that need only kerning. Returns where the rest starts.
    /// If they `follow` a word, the space that ends it is kerned against them.
    fn space_out<'a>(
        &mut self,
        shaper: &mut Shaper<'a, impl FnOnce() -> ShaperFont<'a, 'a>>,
        range: Range<usize>,
        follow: bool,
        size: f32,
    ) -> usize {
        let first = range.start - usize::from(follow && self.is_plain_space(range.start - 1));
        let (text, glyphs) = (&self.text[self.bytes(first..range.end)], self.glyphs.len());
        let (mut cluster, mut before_first) = (first, None);
        // Each of these characters is a whole grapheme, or the next one would have stopped it.
        let count = shaper.space_out(text, |id, advance| {
            if cluster < range.start {
                before_first = Some(advance);
            } else {
                self.clusters[cluster].advance = advance * size;
                self.glyphs.push(Glyph { id, cluster: cluster as u32, offset: Vec2::ZERO });
            }
            cluster += 1;
        });
        let mut end = (first + count).max(range.start);
        if end < range.end {
            let spaced = &self.clusters[range.start..end];
            let last_space = spaced.iter().rposition(|cluster| cluster.kind == Kind::Space);
            end = range.start + last_space.map_or(0, |index| index + 1);
            self.glyphs.truncate(glyphs + end - range.start);
            if end > range.start {
                // The next word will kern this space itself.
                self.clusters[end - 1].advance = shaper.space() * size;
            }
        }
        if let Some(advance) = before_first.filter(|_| end > range.start) {
            self.clusters[first].advance += (advance - shaper.space()) * size;
        }
        end
    }

    /// Shapes a word with the space after it, and with the one before if it `follows` another: a
    /// font may kern them.
    fn shape_word<'a>(
        &mut self,
        shaper: &mut Shaper<'a, impl FnOnce() -> ShaperFont<'a, 'a>>,
        word: Range<usize>,
        follows: bool,
        size: f32,
    ) {
        if follows && self.is_plain_space(word.start - 1) {
            let space = shaper.space();
            let shaped = shaper.shape(&self.text[self.bytes(word.start - 1..word.end)]);
            if let [before, Shaped { grapheme: 1, .. }, ..] = shaped {
                self.clusters[word.start - 1].advance += (before.advance - space) * size;
                return self.attach(word, &shaped[1..], 1, size);
            }
        }
        let shaped = shaper.shape(&self.text[self.bytes(word.clone())]);
        self.attach(word, shaped, 0, size);
    }

    fn is_plain_space(&self, cluster: usize) -> bool {
        self.text[self.bytes(cluster..cluster + 1)] == *" "
    }

    /// Shapes one cluster as if it were `text`, and multiplies its advance by `widths`.
    fn shape_as(&mut self, index: usize, text: &str, widths: f32, face: &Face, size: f32) {
        let mut shaped = mem::take(&mut self.shaped);
        match &face.glyphs {
            Glyphs::Bitmap(face) => face.shape(text, &mut shaped),
            Glyphs::Vector(face) => {
                let manner =
                    Manner { script: Script::LATIN, right_to_left: false, ligatures: true };
                face.shaper(manner).shape(text).clone_into(&mut shaped);
            }
        }
        self.attach(index..index + 1, &shaped, 0, size);
        self.clusters[index].advance *= widths;
        self.shaped = shaped;
    }

    /// Hands glyphs to the clusters in `range`, the first of which is their grapheme `lead`.
    ///
    /// The letters of a ligature share its advance, and the last one has its glyphs.
    #[inline]
    fn attach(&mut self, range: Range<usize>, shaped: &[Shaped], lead: usize, size: f32) {
        let cluster_of = |glyph: &Shaped| {
            (range.start + (glyph.grapheme as usize).saturating_sub(lead)).min(range.end)
        };
        let (mut rest, mut first) = (shaped, range.start);
        while !rest.is_empty() && first < range.end {
            let count = 1 + rest[1..].iter().take_while(|glyph| cluster_of(glyph) <= first).count();
            let own;
            (own, rest) = rest.split_at(count);
            let end = rest.first().map_or(range.end, cluster_of);
            let (mut pen, glyphs) = (0.0, self.glyphs.len());
            for glyph in own {
                let offset = (Vec2::new(pen, 0.0) + glyph.offset) * size;
                self.glyphs.push(Glyph { id: glyph.id, cluster: end as u32 - 1, offset });
                pen += glyph.advance;
            }
            self.clusters[first].advance = pen * size;
            if end > first + 1 {
                self.share_ligature(first..end, glyphs);
            }
            first = end;
        }
    }

    fn share_ligature(&mut self, range: Range<usize>, first_glyph: usize) {
        let head = self.clusters[range.start];
        let share = head.advance / range.len() as f32;
        self.clusters[range.start].advance = share;
        for cluster in &mut self.clusters[range.start + 1..range.end] {
            (cluster.advance, cluster.kind) = (share, Kind::Joined);
        }
        if !head.is_right_to_left() {
            let before_last = head.advance - share;
            self.glyphs[first_glyph..].iter_mut().for_each(|glyph| glyph.offset.x -= before_last);
        }
    }
}

/// The script of the character at `index`, unless many scripts share it.
#[inline]
fn script_at(text: &str, index: usize) -> Option<Script> {
    let byte = text.as_bytes()[index];
    if byte.is_ascii() {
        return byte.is_ascii_alphabetic().then_some(Script::LATIN);
    }
    let script = harfrust::unicode::script(text[index..].chars().next()?.into());
    (![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script)).then_some(script)
}
