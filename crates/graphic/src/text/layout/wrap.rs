//! Breaks a paragraph into lines.

use unicode_linebreak::linebreaks;

use super::{Kind, Line, TextLayout};

/// Lets a text fit in the width that was measured for it, whatever the rounding. A fraction of it.
const SLACK: f32 = 1e-5;

impl TextLayout {
    /// Adds the lines of the paragraph that runs from the cluster `first` to the last.
    pub(super) fn wrap(&mut self, first: usize, right_to_left: bool) {
        let spacing = self.letter_spacing();
        if spacing != 0.0 {
            let spaced = self.clusters[first..].iter_mut().filter(|cluster| cluster.advance != 0.0);
            spaced.for_each(|cluster| cluster.advance += spacing);
        }
        let mut start = first;
        if let Some(width) = self.style.wrap {
            let mut breaks = std::mem::take(&mut self.order);
            self.find_breaks(first, &mut breaks);
            let room = width + width * SLACK + spacing;
            let mut ahead = &breaks[..];
            while let Some(end) = self.fill_line(start, &mut ahead, room) {
                let last = &mut self.clusters[end - 1];
                if last.kind == Kind::SoftHyphen {
                    last.kind = Kind::Letter;
                }
                self.lines.push(Line::new(start..end, right_to_left, true));
                start = end;
            }
            self.order = breaks;
        }
        self.lines.push(Line::new(start..self.clusters.len(), right_to_left, false));
    }

    /// Bounded, so that every sum of lengths is finite.
    pub(super) fn letter_spacing(&self) -> f32 {
        self.style.letter_spacing.clamp(-1e9, 1e9)
    }

    /// Sets `breaks` to the clusters after `first` that may start a line.
    fn find_breaks(&self, first: usize, breaks: &mut Vec<u32>) {
        breaks.clear();
        breaks.reserve(32);
        let start = self.start_of(first);
        let paragraph = &self.text[self.bytes(first..self.clusters.len())];
        let mut cluster = first;
        for (offset, _) in linebreaks(paragraph) {
            while cluster < self.clusters.len() && self.start_of(cluster) < start + offset {
                cluster += 1;
            }
            if self.clusters.get(cluster).is_some_and(|next| {
                next.start as usize == start + offset && next.kind != Kind::Joined
            }) && !parts_guillemet(paragraph, offset)
            {
                breaks.push(cluster as u32);
            }
        }
    }

    /// The cluster that starts the line after the one from `start`, unless the rest fits in `room`.
    fn fill_line(&self, start: usize, breaks: &mut &[u32], room: f32) -> Option<usize> {
        // The last place to break between words, and between graphemes.
        let (mut word, mut grapheme) = (None, None);
        let mut ahead = *breaks;
        let mut width = 0.0;
        // Summed in more bits than the width is given in, as `place_lines` does.
        let fits = |width: f64| width as f32 <= room;
        let mut inked = false;
        for (index, cluster) in self.clusters.iter().enumerate().skip(start) {
            let allowed = ahead.split_first().filter(|(next, _)| **next as usize == index);
            if let Some((_, rest)) = allowed {
                ahead = rest;
                let before = &self.clusters[index - 1];
                let hyphen_fits = || fits(width + f64::from(before.advance));
                if index > start && (before.kind != Kind::SoftHyphen || hyphen_fits()) {
                    word = Some((index, ahead));
                }
            }
            if cluster.kind == Kind::SoftHyphen {
                continue;
            }
            if inked && !cluster.is_blank() && cluster.kind != Kind::Joined {
                grapheme = Some((index, ahead));
            }
            width += f64::from(cluster.advance);
            if !cluster.is_blank() {
                inked = true;
                if !fits(width)
                    && let Some((end, rest)) = word.or(grapheme)
                {
                    *breaks = rest;
                    return Some(end);
                }
            }
        }
        None
    }
}

/// Whether a break at `offset` would part a French quotation mark from its words. Typists put plain
/// spaces there. German has its marks the other way round, but no space within them.
fn parts_guillemet(text: &str, offset: usize) -> bool {
    let (before, after) = text.split_at(offset);
    let is_apart =
        |neighbour: Option<char>| neighbour.is_none_or(|c| c.is_whitespace() || c == '(');
    let opens = before.strip_suffix("« ").is_some_and(|rest| is_apart(rest.chars().next_back()));
    let closes =
        after.strip_prefix('»').is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    opens || (closes && before.ends_with(' '))
}
