//! Fills straight edges, by the exact area that they enclose in each pixel.
//!
//! The shape is swept in bands of 16 rows. A block of 16 by 16 pixels that an edge crosses becomes
//! a mask, and what lies between such blocks becomes plain rectangles. So the cost follows the
//! outline's length rather than the shape's area, and the inside hides what lies behind it.

use kurbo::Point;

use super::Brush;
use crate::{
    DrawList,
    draw::{Area, MaskRow},
};

const BLOCK: usize = size_of::<MaskRow>();

/// A value for each row of a band.
type Column = [f32; BLOCK];

/// A piece of outline within the area, counted from its top left corner.
#[derive(Clone, Copy)]
struct Edge {
    top: f32,
    bottom: f32,
    /// At the top.
    x: f32,
    /// What `x` gains with each pixel down.
    run: f32,
    /// 1 if the outline goes down here, else -1.
    sign: f32,
}

#[derive(Default)]
pub(super) struct Rasteriser {
    area: Area,
    edges: Vec<Edge>,
    /// For each pixel of the band, how much more is enclosed than in the one on its left. All
    /// zero between bands.
    steps: Vec<Column>,
    /// For each block of the band, whether it may have a step.
    crossed: Vec<bool>,
}

impl Rasteriser {
    pub fn begin(&mut self, area: Area) {
        self.area = area;
        self.edges.clear();
        let blocks = (area.size().x as usize + 2).div_ceil(BLOCK);
        self.crossed.resize(blocks, false);
        if self.steps.len() < blocks * BLOCK {
            self.steps.resize(blocks * BLOCK, [0.0; BLOCK]);
        }
    }

    /// Whether all that lies between `points` is beyond one side of the area. There, only the ends
    /// of a piece of outline matter.
    pub fn misses(&self, points: [Point; 4]) -> bool {
        let [width, height] = self.area.size().to_array().map(f64::from);
        let all = |is_beyond: &dyn Fn(&Point) -> bool| points.iter().all(is_beyond);
        all(&|at| at.y < 0.0)
            || all(&|at| at.y > height)
            || all(&|at| at.x < 0.0)
            || all(&|at| at.x > width)
    }

    /// Adds a piece of outline, counted from the area's top left corner. It may lie anywhere.
    pub fn add(&mut self, from: Point, to: Point) {
        let [width, height] = self.area.size().to_array().map(f64::from);
        let (upper, lower, sign) = if from.y < to.y { (from, to, 1.0) } else { (to, from, -1.0) };
        let (top, bottom) = (upper.y.max(0.0), lower.y.min(height));
        let run = (lower.x - upper.x) / (lower.y - upper.y);
        if !(top < bottom && run.is_finite()) {
            return;
        }
        let x_at = |y: f64| (upper.x + (y - upper.y) * run).clamp(0.0, width) as f32;
        let mut push = |(top, x): (f64, f32), (bottom, end): (f64, f32)| {
            let (top, bottom) = (top as f32, bottom as f32);
            let run = (end - x) / (bottom - top);
            if top < bottom && run.is_finite() {
                self.edges.push(Edge { top, bottom, x, run, sign });
            }
        };
        let (start, end) = ((top, x_at(top)), (bottom, x_at(bottom)));
        // What lies beyond a side is pressed flat against it.
        let reaches = |(y, x): (f64, f32)| match start.1 != end.1 && (x == 0.0 || x == width as f32)
        {
            true => ((upper.y + (f64::from(x) - upper.x) / run).clamp(top, bottom), x),
            false => (y, x),
        };
        let (enters, leaves) = (reaches(start), reaches(end));
        push(start, enters);
        push(enters, leaves);
        push(leaves, end);
    }

    pub fn fill(&mut self, list: &mut DrawList, brush: Brush, even_odd: bool) {
        self.edges.sort_unstable_by(|a, b| a.top.total_cmp(&b.top));
        // The edges that meet the band.
        let (mut first, mut last) = (0, 0);
        for top in (0..self.area.size().y as u16).step_by(BLOCK) {
            let bottom = f32::from(top) + BLOCK as f32;
            last += self.edges[last..].iter().take_while(|edge| edge.top < bottom).count();
            let active = first..last;
            for index in active {
                let edge = self.edges[index];
                self.accumulate(edge, f32::from(top));
                if edge.bottom <= bottom {
                    self.edges.swap(first, index);
                    first += 1;
                }
            }
            let top = self.area.top + top;
            let band = Area { top, bottom: self.area.bottom.min(top + BLOCK as u16), ..self.area };
            self.sweep(Band { list, brush, even_odd, area: band, enclosed: [0.0; BLOCK] });
        }
    }

    fn accumulate(&mut self, edge: Edge, band_top: f32) {
        let width = self.area.size().x as f32;
        let (top, bottom) = (edge.top - band_top, (edge.bottom - band_top).min(BLOCK as f32));
        let x_at = |y: f32| (edge.x + (y - top) * edge.run).clamp(0.0, width);
        let mut y = top.max(0.0);
        let (start, mut x) = (x_at(y), x_at(y));
        for row in y as usize..BLOCK {
            let next_y = bottom.min(row as f32 + 1.0);
            let next_x = x_at(next_y);
            let (left, right) = if x < next_x { (x, next_x) } else { (next_x, x) };
            let (height, mut column) = ((next_y - y) * edge.sign, left as u32);
            let mut cross = |column: u32, from: f32, to: f32, height: f32| {
                let beyond = height * ((from + to) / 2.0 - column as f32);
                self.steps[column as usize][row] += height - beyond;
                self.steps[column as usize + 1][row] += beyond;
            };
            if right <= column as f32 + 1.0 {
                cross(column, left, right, height);
            } else {
                let (mut from, fall) = (left, height / (right - left));
                while from < right {
                    let to = right.min(column as f32 + 1.0);
                    cross(column, from, to, fall * (to - from));
                    (from, column) = (to, column + 1);
                }
            }
            (x, y) = (next_x, next_y);
            if y >= bottom {
                break;
            }
        }
        let (left, right) = (start.min(x) as usize, start.max(x) as usize + 1);
        self.crossed[left / BLOCK..=right / BLOCK].fill(true);
    }

    fn sweep(&mut self, mut band: Band<'_>) {
        let mut done = band.area.left;
        let blocks = self.crossed.iter_mut().zip(self.steps.as_chunks_mut().0);
        for ((crossed, steps), left) in blocks.zip((band.area.left..).step_by(BLOCK)) {
            if std::mem::take(crossed) {
                band.fill_between(done, left);
                band.fill_block(left, steps);
                done = left + BLOCK as u16;
            }
        }
    }
}

/// A band as it is swept from left to right.
struct Band<'a> {
    list: &'a mut DrawList,
    brush: Brush,
    even_odd: bool,
    area: Area,
    /// How often the outline goes round the last pixel of each row.
    enclosed: Column,
}

impl Band<'_> {
    /// In 255ths, in the low byte. Adding a large number rounds in one vector instruction.
    #[inline(always)]
    fn coverage(&self) -> [u32; BLOCK] {
        const WHOLE: f32 = 12_582_912.0;
        let lap = if self.even_odd { 2.0 } else { 0.0 };
        let mut coverages = [0; BLOCK];
        for (coverage, enclosed) in coverages.iter_mut().zip(self.enclosed) {
            let part = (enclosed - lap * (enclosed / 2.0 + WHOLE - WHOLE)).abs();
            *coverage = (if part < 1.0 { part } else { 1.0 } * 255.0 + WHOLE).to_bits() & 0xff;
        }
        coverages
    }

    fn fill_between(&mut self, left: u16, right: u16) {
        let Some(mut area) = Area { left, right, ..self.area }.intersection(self.area) else {
            return;
        };
        for rows in self.coverage()[..area.size().y as usize].chunk_by(u32::eq) {
            area.bottom = area.top + rows.len() as u16;
            if rows[0] > 0 {
                self.brush.fill(self.list, area, rows[0] as u8);
            }
            area.top = area.bottom;
        }
    }

    fn fill_block(&mut self, left: u16, steps: &mut [Column; BLOCK]) {
        // Four columns to a word, so that all sixteen rows are worked out side by side.
        let mut words = [[0_u32; BLOCK]; 4];
        for (column, steps) in steps.iter_mut().enumerate() {
            let steps = std::mem::take(steps);
            self.enclosed.iter_mut().zip(steps).for_each(|(enclosed, step)| *enclosed += step);
            for (word, coverage) in words[column / 4].iter_mut().zip(self.coverage()) {
                *word = *word >> 8 | coverage << 24;
            }
        }
        let row = |row: usize| -> MaskRow { bytemuck::cast(words.map(|words| words[row].to_le())) };
        let mut inked = (0..self.area.size().y as usize).filter(|&at| row(at) != [0; BLOCK]);
        let Some(first) = inked.next() else { return };
        let last = inked.next_back().unwrap_or(first);
        let (top, bottom) = (self.area.top + first as u16, self.area.top + last as u16 + 1);
        let block = Area { left, top, right: left + BLOCK as u16, bottom };
        if let Some(area) = block.intersection(self.area) {
            let masks = &mut self.list.recording.masks;
            let mask = masks.len() as u32;
            masks.extend((first..=last).map(row));
            self.brush.mask(self.list, area, mask);
        }
    }
}
