use osdl_linear::{Rect, Vec2};

use super::{DrawList, Kind, RoundedBox};
use crate::Color;

impl DrawList {
    /// Fills the pixels whose centre is in `rect`. Its edges are sharp, and rectangles that touch
    /// neither overlap nor leave a gap.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        if let Some(area) = self.clip.cut_rect(self.rect_to_device(rect)) {
            self.push(area, color, Kind::Fill);
        }
    }

    /// Fills `rect` with smooth edges, and corners of `radius` logical pixels. The radius is kept
    /// between zero and half the shorter side.
    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        let rect = self.rect_to_device(rect);
        let half = rect.size() / 2.0;
        if !(half.is_finite() && half.min_element() > 0.0 && radius.is_finite()) {
            return;
        }
        let touched = Rect { min: rect.min - 0.5, max: rect.max + 0.5 };
        if let Some(area) = self.clip.cut_rect(touched) {
            let radius = (radius * self.scale).clamp(0.0, half.min_element());
            let shape = self.recording.shapes.len() as u32;
            let inner = half - radius;
            self.recording.shapes.push(RoundedBox { center: rect.center(), inner, radius });
            self.push(area, color, Kind::Rounded { shape });
        }
    }

    /// Fills a disc with a smooth edge. `radius` is in logical pixels.
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.rounded_rect(Rect { min: center - radius, max: center + radius }, radius, color);
    }
}
