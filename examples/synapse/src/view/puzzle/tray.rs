//! The seven gates to choose from, and the eraser.

use osdl::graphic::Color;
use osdl::linear::{Rect, Vec2, vec2};

use super::layout::{self, TRAY};
use super::{Pointer, Sight, Target, Tool};
use crate::rules::circuit::Gate;
use crate::view::bench::{Finish, Pen, Script, Sign};

/// The size of a symbol on its tile.
const ZOOM: f32 = 0.82;

impl Sight<'_> {
    pub(super) fn tray(&self, pen: &mut Pen) {
        let palette = pen.palette;
        pen.panel(TRAY);
        for tool in Tool::all() {
            let tile = layout::tile(tool);
            let usable = !self.installed
                && !matches!(tool, Tool::Gate(gate) if !self.unlocked.contains(gate) || !self.counters.affords(gate));
            let lit = if self.target == Some(Target::Tile(tool)) { 0.1 } else { 0.0 };
            let face = palette
                .panel
                .mix(palette.panel_light, if usable { 1.0 } else { 0.4 })
                .mix(Color::WHITE, lit);
            if self.tool == Some(tool) {
                pen.plate(tile.grown(1.0), 11.0, face.mix(palette.cream, 0.15), palette.cream);
            } else {
                pen.list.rounded_rect(tile, 10.0, face);
            }
            let label = Rect::new(tile.min.x + 4.0, tile.max.y - 27.0, tile.width() - 8.0, 26.0);
            let middle = vec2(tile.center().x, tile.min.y + 36.0);
            match tool {
                Tool::Gate(gate) => self.gate_tile(pen, gate, middle, label),
                Tool::Eraser => {
                    let opacity = if usable { 1.0 } else { 0.35 };
                    pen.pictures
                        .sign(Sign::Eraser)
                        .scaled(1.15)
                        .draw(pen.list, tile.center() + Vec2::Y * 2.0)
                        .opacity(opacity);
                }
            }
            let key = Rect::new(tile.max.x - 19.0, tile.min.y + 4.0, 15.0, 18.0);
            pen.list.rounded_rect(key, 4.0, palette.night.with_opacity(0.6));
            pen.write(
                &(tool.index() + 1).to_string(),
                key,
                Script::new(12).bold().centred().color(palette.muted),
            );
        }
        if let Some(Pointer::Tile(gate)) = self.advice.pointer {
            let (tile, beat) = (layout::tile(Tool::Gate(gate)), pen.beat());
            pen.list.rounded_rect(tile.grown(2.0 + 3.0 * beat), 13.0, palette.gold).stroke(4.0);
        }
    }

    fn gate_tile(&self, pen: &mut Pen, gate: Gate, middle: Vec2, label: Rect) {
        let (locked, palette) = (!self.unlocked.contains(gate), pen.palette);
        let affordable = self.counters.affords(gate) && !self.installed;
        let symbol = pen
            .pictures
            .gate(gate, if affordable { Finish::Colour } else { Finish::Grey })
            .scaled(ZOOM);
        symbol
            .draw(pen.list, middle)
            .flash(palette.night.mix(Color::BLACK, 0.5), f32::from(locked));
        if locked {
            pen.sign(Sign::Padlock, middle - Vec2::X * 2.0);
        }
        let color = match affordable {
            _ if locked || self.installed => palette.muted,
            true => palette.gold,
            false => palette.bad,
        };
        pen.price(gate.price().into(), label, color);
    }
}
