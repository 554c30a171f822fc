//! The room that the island leaves for the panels.

use osdl::linear::{Rect, Vec2};

use super::Angle;

const MARGIN: f32 = 14.0;

/// In logical pixels. A panel is no larger than its place here.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub title: Rect,
    pub counters: Rect,
    pub compass: Rect,
    pub tools: Rect,
    /// For a warning or a hint, or the controls of a solution being watched.
    pub status: Rect,
}

impl Layout {
    pub fn new(size: Vec2) -> Self {
        let far = size - MARGIN;
        Self {
            title: Rect::new(MARGIN, MARGIN, 340.0, 100.0),
            counters: Rect::new(far.x - 340.0, MARGIN, 340.0, 108.0),
            compass: Rect::new(MARGIN, far.y - 104.0, 160.0, 104.0),
            tools: Rect::new(far.x - 342.0, far.y - 60.0, 342.0, 60.0),
            status: Rect::new(size.x / 2.0 - 270.0, far.y - 60.0, 540.0, 60.0),
        }
    }

    /// What the island must not pass under, in device pixels. The status comes and goes, so may
    /// hide a cliff or a wall.
    pub fn panels(&self, angle: Angle, scale: f32) -> Vec<Rect> {
        let compass = (angle == Angle::Isometric).then_some(self.compass);
        let panels = [self.title, self.counters, self.tools].into_iter().chain(compass);
        panels.map(|panel| scaled(panel, scale)).collect()
    }
}

pub fn scaled(rect: Rect, scale: f32) -> Rect {
    Rect { min: rect.min * scale, max: rect.max * scale }
}
