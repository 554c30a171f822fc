//! From an index in the text to a place on screen, and back.

use osdl_linear::{Rect, Vec2};

use super::{Kind, Line, TextLayout};

impl TextLayout {
    /// Where the caret stands before the byte `index`: a rectangle with no width, as tall as its
    /// line. An index within a grapheme counts as its start, and one past the text as its end.
    /// Where a line wraps, the caret is at the start of the next.
    pub fn caret(&self, index: usize) -> Rect {
        let cluster = if index < self.text.len() {
            self.clusters.partition_point(|cluster| cluster.start as usize <= index) - 1
        } else {
            self.clusters.len()
        };
        let lines = self.lines.partition_point(|line| line.clusters.start <= cluster);
        let Some(line) = self.lines[..lines].last() else { return Rect::new(0.0, 0.0, 0.0, 0.0) };
        Rect::new(self.caret_x(line, cluster), line.top, 0.0, line.height)
    }

    /// The index of the caret that is nearest to `point`, on the nearest line. It is never within
    /// a grapheme. NaN counts as the top, or as the start of the line.
    pub fn index_at(&self, point: Vec2) -> usize {
        let above = self.lines.partition_point(|line| line.top <= point.y);
        let mut index = above.saturating_sub(1);
        if let Some([line, next]) = self.lines.get(index..index + 2) {
            let bottom = line.top + line.height;
            index += usize::from(point.y > bottom.midpoint(next.top));
        }
        let Some(line) = self.lines.get(index) else { return 0 };
        // The index after a line belongs to the next one, unless there is none.
        let end = line.clusters.end + usize::from(index + 1 == self.lines.len());
        let x = f64::from(point.x.clamp(-1e12, 1e12));
        let distance = |cluster: usize| (f64::from(self.caret_x(line, cluster)) - x).abs();
        let nearer = |best, other| if distance(other) < distance(best) { other } else { best };
        self.start_of((line.clusters.start..end).fold(line.clusters.start, nearer))
    }

    /// `cluster` is in `line`, or just after the text.
    fn caret_x(&self, line: &Line, cluster: usize) -> f32 {
        let edge = |index: usize, trailing: bool| {
            let cluster = &self.clusters[index];
            cluster.x + if cluster.is_right_to_left() == trailing { 0.0 } else { cluster.advance }
        };
        let ends_line = self.clusters.get(cluster).is_none_or(|next| next.kind == Kind::LineEnd);
        match (ends_line, cluster > line.clusters.start) {
            (false, _) => edge(cluster, false),
            (true, true) => edge(cluster - 1, true),
            (true, false) => line.left,
        }
    }
}
