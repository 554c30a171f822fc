//! The shapes of panels and widgets. Light comes from above.

use osdl_graphic::Color;
use osdl_linear::{Rect, Vec2, vec2};

use super::{
    Icon, Plate,
    motions::Motion,
    paint::{Brush, State},
    view::Mark,
};
use crate::tree::{Mode, Node, Tone, overlap};

/// The radius of a widget's corners, in ems.
const CORNER: f32 = 0.4;

fn shortened(rect: Rect, top: f32, bottom: f32) -> Rect {
    Rect { min: rect.min + Vec2::Y * top, max: rect.max - Vec2::Y * bottom }
}

impl Brush<'_> {
    fn border(&mut self, rect: Rect, radius: f32, color: Color) {
        self.mark(Mark::Border(rect, radius, self.theme.em(0.06), color));
    }

    /// A box that is sunk into the panel. Two fills cost less than a fill and a stroke.
    fn well(&mut self, rect: Rect, radius: f32, edge: Color) {
        let line = self.theme.em(0.06);
        self.fill(rect, radius, edge);
        self.fill(rect.grown(-line), (radius - line).max(0.0), self.theme.palette.well);
    }

    /// Leaves a background to the theme's skin, and returns whether there is one.
    fn skinned(&mut self, rect: Rect, plate: Plate) -> bool {
        self.theme.skin.clone().map(|skin| self.mark(Mark::Plate(skin, rect, plate))).is_some()
    }

    fn value_color(&self, node: &Node) -> Color {
        let palette = &self.theme.palette;
        if node.disabled { palette.edge } else { palette.accent }
    }

    pub fn panel(&mut self, node: &Node) {
        let (theme, layer) = (self.theme, &self.tree.layers[node.layer]);
        if layer.bare {
            return;
        }
        let palette = &theme.palette;
        let (plate, corner, depth, face, edge) = match layer.mode {
            Mode::Menu | Mode::Dialog => (Plate::Menu, 0.8, 1.2, palette.panel, palette.edge),
            Mode::Hud => (Plate::Hud, 0.6, 0.6, palette.panel, palette.edge),
            Mode::Tooltip => (Plate::Tooltip, 0.35, 0.5, palette.well, palette.muted),
        };
        let (radius, line, spread) = (theme.radius(corner), theme.em(0.07), theme.em(depth));
        self.mark(Mark::Shadow(node.rect.translated(Vec2::Y * (spread * 0.35).round()), spread));
        if self.skinned(node.rect, plate) {
            return;
        }
        if face.a == u8::MAX {
            self.fill(node.rect, radius, edge);
            self.fill(node.rect.grown(-line), (radius - line).max(0.0), face);
        } else {
            self.fill(node.rect, radius, face);
            self.mark(Mark::Border(node.rect, radius, line, edge));
        }
    }

    /// Returns how far down its content goes.
    pub fn button(&mut self, node: &Node, state: State) -> f32 {
        let (theme, palette) = (self.theme, &self.theme.palette);
        let (radius, lip) = (theme.radius(CORNER), theme.em(0.16));
        let face = match node.tone {
            Tone::Plain | Tone::Muted => palette.control.mix(Color::WHITE, 0.11 * state.glow),
            tone => palette.tone(tone).mix(palette.text, 0.25 * state.glow),
        };
        let sunk = if state.pressed { lip } else { 0.0 };
        let (glow, pressed, enabled) = (state.glow, state.pressed, !node.disabled);
        match self.skinned(node.rect, Plate::Button { face, glow, pressed, enabled }) {
            true => {}
            // Hollow and flat, where a live button is solid and raised.
            false if node.disabled => {
                self.fill(node.rect, radius, palette.panel);
                self.border(node.rect, radius, palette.edge);
            }
            false => {
                self.fill(shortened(node.rect, sunk, 0.0), radius, face.mix(Color::BLACK, 0.33));
                let top = shortened(node.rect, sunk, lip - sunk);
                self.fill(top, radius, face.mix(Color::WHITE, 0.14));
                self.fill(shortened(top, theme.em(0.05), 0.0), radius, face);
            }
        }
        sunk - (lip / 2.0).floor()
    }

    /// The band behind a label and its control.
    pub fn strip(&mut self, node: &Node, state: State) {
        let (radius, palette) = (self.theme.radius(CORNER), &self.theme.palette);
        let strength = if node.disabled { 0.0 } else { 0.35 + 0.65 * state.glow };
        self.fill(node.rect, radius, palette.panel.mix(palette.control, strength));
        if node.disabled {
            self.border(node.rect, radius, palette.edge);
        }
    }

    pub fn ring(&mut self, node: &Node) {
        let (theme, reach) = (self.theme, self.theme.ring_reach());
        let mut rect = node.rect.grown(reach);
        if node.kind.scrolls() {
            (rect.min.x, rect.max.x) = (rect.min.x - reach, rect.max.x + reach / 2.0);
        }
        let radius = theme.radius(CORNER);
        let radius = if radius > 0.0 { radius + reach } else { 0.0 };
        self.mark(Mark::Border(rect, radius, theme.em(0.13), theme.palette.focus));
    }

    /// A border, and a tick in its corner.
    pub fn selection(&mut self, node: &Node) {
        let (theme, color) = (self.theme, self.value_color(node));
        self.mark(Mark::Border(node.rect, theme.radius(CORNER), theme.em(0.1), color));
        let side = theme.em(0.8);
        let badge = Rect::new(node.rect.max.x - side, node.rect.min.y, side, side);
        self.fill(badge, theme.radius(0.3), color);
        self.icon(Icon::Check, badge.grown(-theme.em(0.08)), theme.palette.on_accent);
    }

    pub fn switch(&mut self, node: &Node, on: bool, state: State) {
        let id = state.widget.map(|widget| self.tree[widget].name.id).unwrap_or_default();
        let slid = self.motions.toward(id, Motion::Knob, on, self.elapsed);
        let (theme, palette, rect) = (self.theme, &self.theme.palette, node.rect);
        let (color, radius) = (self.value_color(node), theme.radius(0.7));
        self.well(rect, radius, palette.edge);
        self.fill(rect, radius, color.with_opacity(slid));

        let travel = rect.width() - rect.height();
        let knob =
            Rect::from_min_size(rect.min + Vec2::X * travel * slid, Vec2::splat(rect.height()));
        let knob = knob.grown(-theme.em(0.16));
        let off = if node.disabled { palette.edge } else { palette.muted };
        self.fill(knob, radius, off.mix(palette.on_accent, slid));
        self.icon(Icon::Check, knob.grown(-theme.em(0.1)), color.with_opacity(slid));
    }

    pub fn track(&mut self, node: &Node, fraction: f32, state: State) {
        let (theme, palette, inner) = (self.theme, &self.theme.palette, node.inner());
        let size = vec2(inner.width() + theme.em(0.4), theme.em(0.4));
        let groove = Rect::from_min_size((inner.center() - size / 2.0).round(), size);
        let at = vec2((inner.min.x + inner.width() * fraction).round(), groove.center().y);
        let (color, radius) = (self.value_color(node), theme.radius(0.6));
        self.well(groove, radius, palette.edge);
        self.fill(Rect { max: vec2(at.x, groove.max.y), ..groove }, radius, color);

        let side = theme.em(0.95) + theme.em(0.15) * state.glow;
        let knob = Rect::from_center_size(at, Vec2::splat(side));
        self.fill(
            knob.translated(Vec2::Y * theme.em(0.08)),
            radius,
            Color::BLACK.with_opacity(0.3),
        );
        self.fill(knob, radius, color);
        let heart = if node.disabled { palette.panel } else { Color::WHITE };
        self.fill(knob.grown(-theme.em(0.14)), radius, heart);
    }

    pub fn bar(&mut self, node: &Node, fraction: f32) {
        let (theme, radius) = (self.theme, self.theme.radius(0.4));
        self.well(node.rect, radius, theme.palette.edge);
        let tone = self.tree.ancestors(node.parent.unwrap_or_default()).next();
        let color = match tone.map(|progress| self.tree[progress].tone) {
            Some(tone) if tone != Tone::Plain && !node.disabled => theme.palette.tone(tone),
            _ => self.value_color(node),
        };
        let full = node.rect.grown(-theme.em(0.14));
        let done = Rect::new(full.min.x, full.min.y, full.width() * fraction, full.height());
        let clip = self.clip;
        self.clip = overlap(done, clip).unwrap_or_default();
        self.fill(full, radius, color);
        self.clip = clip;
    }

    /// A dash under the chooser's text for each option, if there are few.
    pub fn options(&mut self, node: &Node, chosen: usize, count: usize) {
        let (theme, palette) = (self.theme, &self.theme.palette);
        self.well(node.rect, theme.radius(0.3), palette.edge);
        let (pitch, width) = (theme.em(0.6), theme.em(0.42));
        if count < 2 || count as f32 * pitch > node.rect.width() - theme.em(3.0) {
            return;
        }
        let left = (node.rect.center().x - (count as f32 * pitch - pitch + width) / 2.0).round();
        let bottom = node.rect.max.y;
        for option in 0..count {
            let (height, color) = match option == chosen {
                true => (theme.em(0.18), self.value_color(node)),
                false => (theme.em(0.09), palette.muted.mix(palette.edge, 0.5)),
            };
            self.fill(
                Rect::new(left + option as f32 * pitch, bottom - height, width, height),
                1.0,
                color,
            );
        }
    }

    /// `active` is for the field that is being written in.
    pub fn entry(&mut self, node: &Node, active: bool) {
        let (theme, palette, inner) = (self.theme, &self.theme.palette, node.inner());
        self.well(node.rect, theme.radius(0.3), if active { palette.accent } else { palette.edge });
        let Some(layout) = &node.layout else { return };
        let line = layout.caret(0).height();
        let offset = if active { self.editor.offset } else { 0.0 };
        let at = vec2(inner.min.x - offset, inner.center().y - line / 2.0 - 0.5).round();
        let typed = node.value.as_ref().is_some_and(|value| !value.string.is_empty());
        let x = |index| at.x + if typed { layout.caret(index).min.x.round() } else { 0.0 };
        let (top, height) = ((at.y + line * 0.08).round(), (line * 0.84).round());

        let clip = self.clip;
        self.clip = overlap(inner.grown(theme.em(0.15)), clip).unwrap_or_default();
        let selection = self.editor.selection();
        if active && !selection.is_empty() {
            let band =
                Rect::around([vec2(x(selection.start), top), vec2(x(selection.end), top + height)]);
            self.fill(band, 2.0, palette.accent.with_opacity(0.35));
        }
        self.mark(Mark::Text(layout.clone(), at));
        if active {
            let caret = Rect::new(x(self.editor.caret) - 1.0, top, theme.em(0.09), height);
            self.fill(caret, 0.0, palette.accent);
        }
        self.clip = clip;
    }

    pub fn separator(&mut self, node: &Node) {
        let (rect, line) = (node.rect, self.theme.em(0.06));
        let size = if node.rigid { vec2(line, rect.height()) } else { vec2(rect.width(), line) };
        let corner = (rect.center() - size / 2.0).round();
        self.fill(Rect::from_min_size(corner, size), 0.0, self.theme.palette.edge);
    }

    pub fn scroll_bar(&mut self, node: &Node) {
        let (theme, bar) = (self.theme, self.theme.bar(node.inner()));
        let (thumb, radius) = (self.scrolls.get(node.name.id).thumb(bar), theme.radius(0.2));
        self.fill(bar, radius, theme.palette.panel.mix(theme.palette.edge, 0.45));
        self.fill(thumb, radius, theme.palette.muted);
    }
}
