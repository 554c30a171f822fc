//! How far each list and panel is scrolled.

use std::{ops::Range, time::Duration};

use osdl_linear::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::{Focus, Id};

/// Positions count units: a list's rows, or else logical pixels. So a list knows which items
/// are in sight before it knows how tall they are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scroll {
    position: f64,
    /// Where `position` glides to.
    target: f64,
    end: f64,
    /// In logical pixels, and zero until the first layout.
    unit: f32,
    window: f32,
    /// The largest of a list's items so far. All take this size.
    pub item: Vec2,
    /// The item that last had the focus. It is declared even when out of sight.
    pub focused: Option<usize>,
    used: bool,
    /// Whether it showed in an earlier tick.
    pub seen: bool,
    screen: Option<Id>,
}

impl Scroll {
    pub fn measure(&mut self, unit: f32, window: f32, content: f64) {
        let hidden = Some(content - f64::from(window)).filter(|&hidden| hidden >= 1.0);
        (self.unit, self.window) = (unit, window);
        self.end = hidden.unwrap_or(0.0) / f64::from(unit);
        (self.position, self.target) = (self.position.min(self.end), self.target.min(self.end));
    }

    pub fn overflows(&self) -> bool {
        self.end > 0.0
    }

    /// In logical pixels.
    pub fn offset(&self) -> f64 {
        (self.position * f64::from(self.unit)).round()
    }

    /// Heads for the nearest position that shows `height` logical pixels from `top` units, and
    /// some of what lies `beyond`. Returns how far under the top of the window they will be.
    pub fn show(&mut self, top: f64, height: f32, beyond: f32) -> f32 {
        let units = |pixels: f32| f64::from(pixels) / f64::from(self.unit);
        let beyond = beyond.min((self.window - height) / 2.0).max(0.0);
        let target = self.target.max(top + units(height + beyond - self.window));
        self.target = target.min(top - units(beyond)).clamp(0.0, self.end);
        (top - self.target) as f32 * self.unit
    }

    /// How many units show at once, if that is known.
    pub fn page(&self) -> Option<f64> {
        (self.unit > 0.0).then(|| f64::from(self.window / self.unit))
    }

    /// The rows that a window of at most `rows` can show a part of.
    pub fn rows_in_sight(&self, rows: usize) -> Range<usize> {
        self.position as usize..(self.position.ceil() as usize).saturating_add(rows)
    }

    pub fn jump_to(&mut self, position: f64) {
        (self.position, self.target) = (position.max(0.0), position.max(0.0));
    }

    /// Ends the glide, and returns whether there was one.
    pub fn finish(&mut self) -> bool {
        std::mem::replace(&mut self.position, self.target) != self.target
    }

    /// Returns whether there was anywhere to go.
    pub fn scroll_by(&mut self, pixels: f32) -> bool {
        let before = self.target;
        if self.unit > 0.0 {
            self.target = (before + f64::from(pixels / self.unit)).clamp(0.0, self.end);
        }
        self.target != before
    }

    pub fn thumb(&self, bar: Rect) -> Rect {
        let page = self.page().unwrap_or(1.0);
        let height = bar.height() * (page / (page + self.end).max(1e-9)) as f32;
        let height = height.max(bar.width() * 4.0).min(bar.height());
        let top = (bar.height() - height) * (self.position / self.end.max(1e-9)) as f32;
        Rect::new(bar.min.x, (bar.min.y + top).round(), bar.width(), height.round())
    }

    pub fn drag_thumb(&mut self, bar: Rect, top: f32) {
        let travel = (bar.height() - self.thumb(bar).height()).max(1.0);
        self.jump_to(self.end * f64::from(((top - bar.min.y) / travel).clamp(0.0, 1.0)));
    }

    fn glide(&mut self, seconds: f64) {
        let page = self.page().unwrap_or(0.0);
        let left = (self.target - self.position).clamp(-page, page) / (1.0 + 28.0 * seconds);
        let arrived = left.abs() * f64::from(self.unit) < 0.5;
        self.position = if arrived { self.target } else { self.target - left };
    }
}

#[derive(Default)]
pub(crate) struct Scrolls(FxHashMap<Id, Scroll>);

impl Scrolls {
    pub fn get(&mut self, id: Id) -> &mut Scroll {
        let scroll = self.0.entry(id).or_default();
        scroll.used = true;
        scroll
    }

    pub fn glide(&mut self, elapsed: Duration) {
        self.0.values_mut().for_each(|scroll| scroll.glide(elapsed.as_secs_f64()));
    }

    pub fn forget_sizes(&mut self) {
        self.0.values_mut().for_each(|scroll| scroll.item = Vec2::ZERO);
    }

    /// Keeps those that show, and those of the screens that the player may come back to.
    pub fn sweep(&mut self, focus: &Focus) {
        self.0.retain(|_, scroll| {
            let used = std::mem::take(&mut scroll.used);
            if used {
                (scroll.seen, scroll.screen) = (true, focus.screen());
            }
            used || scroll.screen.is_some_and(|screen| focus.may_return_to(screen))
        });
    }
}
