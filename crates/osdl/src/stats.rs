//! What `--stats` measures and shows.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use osdl_graphic::{Color, DrawList};
use osdl_linear::{Rect, Vec2, vec2};

use crate::host::Instant;

const PARTS: [(&str, Color); 3] = [
    ("update", Color::hex(0x56b4e9)),
    ("draw", Color::hex(0xe69f00)),
    ("render", Color::hex(0xcc79a7)),
];
/// The frames in the graph.
const RECENT: usize = 120;

pub(crate) struct Stats {
    /// The length of a tick, in milliseconds.
    budget: f32,
    /// Milliseconds in each of [`PARTS`].
    recent: VecDeque<[f32; 3]>,
    /// How many frames took each time, in hundredths of a millisecond.
    counts: BTreeMap<u32, u64>,
}

impl Stats {
    pub fn new(tick_rate: u32) -> Self {
        Self { budget: 1000.0 / tick_rate as f32, recent: VecDeque::new(), counts: BTreeMap::new() }
    }

    /// Takes the start of a frame, and the end of each of its parts.
    pub fn add(&mut self, marks: [Instant; 4]) {
        let parts = [0, 1, 2].map(|part| (marks[part + 1] - marks[part]).as_secs_f32() * 1000.0);
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(parts);
        *self.counts.entry((parts.iter().sum::<f32>() * 100.0).round() as u32).or_default() += 1;
    }

    /// The milliseconds within which `percent` of all frames were done.
    fn percentile(&self, percent: u64) -> f32 {
        let mut left = (self.counts.values().sum::<u64>() * percent).div_ceil(100);
        let reached = self.counts.iter().find(|&(_, &count)| {
            left = left.saturating_sub(count);
            left == 0
        });
        reached.map_or(0.0, |(&time, _)| time as f32 / 100.0)
    }

    /// Draws a panel at the origin. Its graph is one tick high.
    pub fn draw(&self, list: &mut DrawList) {
        let graph = Rect::new(18.0, 56.0, 2.0 * RECENT as f32, 40.0);
        list.rounded_rect(Rect::new(8.0, 8.0, 260.0, 98.0), 6.0, Color::hex(0x10141c));
        list.rect(graph, Color::hex(0x232a38));
        let mean = |part: usize| {
            self.recent.iter().map(|it| it[part]).sum::<f32>() / self.recent.len().max(1) as f32
        };
        let total: f32 = (0..3).map(mean).sum();
        let heading = format!("{total:.2} ms a frame, of {:.1}", self.budget);
        list.text(&heading, vec2(18.0, 13.0)).size(15.0).color(Color::WHITE);
        for (part, (name, color)) in PARTS.into_iter().enumerate() {
            let at = vec2(18.0 + 84.0 * part as f32, 35.0);
            list.text(&format!("{name} {:.2}", mean(part)), at).size(12.0).color(color);
        }
        for (column, parts) in self.recent.iter().enumerate() {
            let mut foot = vec2(graph.min.x + 2.0 * column as f32, graph.max.y);
            for (time, (_, color)) in parts.iter().zip(PARTS) {
                let top = (foot.y - time / self.budget * graph.size().y).max(graph.min.y);
                list.rect(Rect { min: foot.with_y(top), max: foot + 2.0 * Vec2::X }, color);
                foot.y = top;
            }
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frames: u64 = self.counts.values().sum();
        let [median, high, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(f, "{frames} frames: median {median:.2} ms, 99th percentile {high:.2} ms, ")?;
        write!(f, "worst {worst:.2} ms")
    }
}

#[test]
fn the_summary_ranks_every_frame() {
    let (mut stats, start) = (Stats::new(60), Instant::now());
    for millis in (1..=200).rev() {
        let end = start + std::time::Duration::from_millis(millis);
        stats.add([start, start, end, end]);
    }
    let summary = "200 frames: median 100.00 ms, 99th percentile 198.00 ms, worst 200.00 ms";
    assert_eq!(stats.to_string(), summary);
}
