//! Stacks and aligns the lines, and places each cluster in its own.

use std::ops::Range;

use osdl_linear::Vec2;

use super::{Cluster, Kind, TextLayout, bidi};
use crate::Align;

/// Lengths are in logical pixels.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub clusters: Range<usize>,
    pub right_to_left: bool,
    /// Whether its paragraph goes on in the next line.
    pub wrapped: bool,
    /// How many of its clusters take room. The rest are blanks that hang past its end.
    counted: usize,
    width: f32,
    pub left: f32,
    pub top: f32,
    pub ascent: f32,
    pub height: f32,
}

impl Line {
    pub fn new(clusters: Range<usize>, right_to_left: bool, wrapped: bool) -> Self {
        Self { clusters, right_to_left, wrapped, ..Self::default() }
    }
}

impl TextLayout {
    pub(super) fn place_lines(&mut self, lean: Option<f32>) {
        self.size = Vec2::ZERO;
        let mut top = 0.0;
        for index in 0..self.lines.len() {
            self.measure_line(index);
            let line = &mut self.lines[index];
            line.top = top as f32;
            top += f64::from(line.height * self.style.line_spacing.min(1e9));
            if !line.clusters.is_empty() {
                self.size = self.size.max(Vec2::new(line.width, line.top + line.height));
            }
        }
        if let (Some(width), Some(_)) = (self.style.wrap, self.style.align) {
            self.size.x = width;
        }
        for index in 0..self.lines.len() {
            self.place_line(index, lean);
        }
    }

    fn measure_line(&mut self, index: usize) {
        let spacing = self.letter_spacing();
        let line = &mut self.lines[index];
        let clusters = &mut self.clusters[line.clusters.clone()];
        let blanks = clusters.iter_mut().rev().take_while(|cluster| cluster.is_blank());
        let blanks = blanks.map(|blank| blank.level = line.right_to_left.into()).count();
        line.counted = clusters.len() - if self.style.wrap.is_some() { blanks } else { 0 };

        let mut width = 0.0;
        for cluster in &mut clusters[..line.counted] {
            if cluster.kind == Kind::SoftHyphen {
                cluster.advance = 0.0;
            }
            width += f64::from(cluster.advance);
        }
        line.width = if width == 0.0 { 0.0 } else { (width as f32 - spacing).max(0.0) };

        let run_of = |cluster: Option<&Cluster>| cluster.map(|cluster| cluster.run as usize);
        let first = run_of(clusters.first()).unwrap_or(self.runs.len() - 1);
        let runs = &self.runs[first..=run_of(clusters.last()).unwrap_or(first)];
        let extent = runs.iter().fold(Vec2::ZERO, |extent, run| extent.max(run.extent()));
        (line.ascent, line.height) = (extent.x, extent.x + extent.y);
    }

    fn place_line(&mut self, index: usize, lean: Option<f32>) {
        let spacing = self.letter_spacing();
        let line = &mut self.lines[index];
        let clusters = &mut self.clusters[line.clusters.clone()];
        let mut spare = self.size.x - line.width;
        if self.style.align == Some(Align::Justify) && line.wrapped {
            spare = justify(&mut clusters[..line.counted], spare);
        }
        let start = f32::from(u8::from(line.right_to_left));
        line.left = spare
            * match self.style.align {
                Some(Align::Left) => 0.0,
                Some(Align::Center) => 0.5,
                Some(Align::Right) => 1.0,
                Some(Align::Justify) => start,
                None => lean.unwrap_or(start),
            };

        let mut x = f64::from(line.left);
        if line.right_to_left {
            x -= clusters[line.counted..].iter().map(|blank| f64::from(blank.advance)).sum::<f64>();
        }
        let mut place = |cluster: &mut Cluster| {
            cluster.x = x as f32;
            x += f64::from(cluster.advance);
        };
        if clusters.iter().all(|cluster| cluster.level == 0) {
            clusters.iter_mut().for_each(&mut place);
        } else {
            bidi::visual_order(clusters, &mut self.order);
            self.order.iter().for_each(|&index| place(&mut clusters[index as usize]));
        }
        // The spacing after the last letter is not part of the line, so no caret stands past it.
        let mut counted = clusters[..line.counted].iter_mut().rev();
        if let Some(last) = counted.find(|cluster| cluster.advance != 0.0)
            && last.level == 0
        {
            last.advance -= spacing;
        }
    }
}

/// Shares `spare` room among the spaces between words, and returns what is left of it.
fn justify(clusters: &mut [Cluster], spare: f32) -> f32 {
    let indent = clusters.iter().take_while(|cluster| cluster.is_blank()).count();
    let words = &mut clusters[indent..];
    let count = words.iter().filter(|cluster| cluster.kind == Kind::Space).count();
    if count == 0 || spare <= 0.0 {
        return spare;
    }
    let spaces = words.iter_mut().filter(|cluster| cluster.kind == Kind::Space);
    spaces.for_each(|space| space.advance += spare / count as f32);
    0.0
}
