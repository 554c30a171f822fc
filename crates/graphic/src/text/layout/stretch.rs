//! Hands a layout's glyphs to the draw list.

use osdl_linear::{Rect, Vec2};

use super::{Cluster, Glyph, Kind, Run, TextLayout};
use crate::text::Link;

/// Glyphs of one line, one span and one face.
pub(crate) struct Stretch<'a> {
    pub run: &'a Run,
    pub link: &'a Link,
    baseline: f32,
    glyphs: &'a [Glyph],
    /// Those of the whole text.
    clusters: &'a [Cluster],
}

/// A glyph or an icon.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub id: u32,
    /// On the baseline, in logical pixels from the text's top left corner.
    pub pen: Vec2,
}

impl TextLayout {
    /// The glyphs of the first `graphemes`, in reading order.
    pub(crate) fn stretches(&self, graphemes: usize) -> impl Iterator<Item = Stretch<'_>> {
        let clusters = &self.clusters[..];
        let cluster = move |glyph: &Glyph| &clusters[glyph.cluster as usize];
        let mut rest = &self.glyphs[..];
        self.lines.iter().flat_map(move |line| {
            let end = line.clusters.end.min(graphemes);
            let own;
            (own, rest) =
                rest.split_at(rest.partition_point(|glyph| (glyph.cluster as usize) < end));
            let look = move |glyph: &Glyph| (cluster(glyph).run, cluster(glyph).link);
            own.chunk_by(move |a, b| look(a) == look(b)).map(move |glyphs| {
                let (run, link) = look(&glyphs[0]);
                let (run, baseline) = (&self.runs[run as usize], line.top + line.ascent);
                Stretch { run, link: run.link(link), baseline, glyphs, clusters }
            })
        })
    }
}

impl Stretch<'_> {
    /// Those that may have ink in `view`.
    #[inline]
    pub fn glyphs(&self, view: Rect) -> impl Iterator<Item = Placed> {
        // Generous: it only spares making glyphs that are far out of sight.
        let reach =
            4.0 * self.run.size + self.run.icon.as_ref().map_or(0.0, |icon| icon.1.size().x);
        let (min, max) = (view.min - reach, view.max + reach);
        self.glyphs.iter().filter_map(move |glyph| {
            let cluster = &self.clusters[glyph.cluster as usize];
            let pen = Vec2::new(cluster.x, self.baseline) + glyph.offset;
            let shows = (pen.cmpge(min) & pen.cmple(max)).all() && cluster.kind != Kind::SoftHyphen;
            shows.then_some(Placed { id: glyph.id, pen })
        })
    }
}
