//! A puzzle's inputs, which are switches, and its outputs, which are lamps.

use osdl::linear::{Rect, Vec2, vec2};

use super::wires::signal_color;
use super::{Sight, Target, layout};
use crate::rules::circuit::{Signals, Sink, Source};
use crate::view::bench::{Pen, Script, Sign};

/// What the board and the truth table call the inputs and the outputs.
pub(super) const INPUTS: [&str; 3] = ["A", "B", "C"];
pub(super) const OUTPUTS: [&str; 2] = ["X", "Y"];

impl Sight<'_> {
    pub(super) fn terminals(&self, pen: &mut Pen, signals: &Signals) {
        let palette = pen.palette;
        for ((input, name), letter) in self.puzzle.inputs().enumerate().zip(INPUTS) {
            let (rect, signal) =
                (layout::switch(self.puzzle, input), signals.of(Source::Input(input)));
            let (on, hovered) = (signal == Some(true), self.target == Some(Target::Switch(input)));
            let edge = if hovered { palette.cream } else { signal_color(&palette, signal) };
            pen.list
                .line(rect.center(), rect.center() + Vec2::X * 60.0, signal_color(&palette, signal))
                .stroke(4.0);
            pen.plate(
                rect,
                20.0,
                palette.night.mix(palette.cyan, if on { 0.25 } else { 0.0 }),
                edge,
            );
            let knob = Vec2::X * if on { 24.0 } else { -24.0 };
            pen.pictures.sign(Sign::bit(signal)).scaled(1.5).draw(pen.list, rect.center() + knob);
            label(pen, rect, name, letter, rect.center() - knob * 0.7);
        }
        for ((output, name), letter) in self.puzzle.outputs().enumerate().zip(OUTPUTS) {
            let (rect, signal) =
                (layout::lamp(self.puzzle, output), signals.at(Sink::Output(output)));
            let (color, bulb) = (signal_color(&palette, signal), rect.center() + Vec2::X * 21.0);
            pen.list.line(rect.center(), rect.center() - Vec2::X * 60.0, color).stroke(4.0);
            pen.plate(rect, 9.0, palette.night, color);
            if signal == Some(true) {
                pen.glow(bulb, 40.0, palette.cyan, 0.7);
            }
            pen.pictures.sign(Sign::bit(signal)).scaled(1.5).draw(pen.list, bulb);
            label(pen, rect, name, letter, rect.center() - Vec2::X * 19.0);

            let wanted = self.puzzle.wants(self.row, output);
            let room = Rect::new(rect.min.x - 10.0, rect.max.y + 6.0, 62.0, 24.0);
            pen.say("table-goal", room, Script::new(14).right().color(palette.muted));
            pen.sign(Sign::bit(Some(wanted)), vec2(bulb.x + 2.0, room.center().y));
            let corner = vec2(rect.max.x, rect.min.y + 2.0);
            match signal.map(|signal| signal == wanted) {
                Some(true) => pen.badge(Sign::Tick, corner, palette.good),
                Some(false) => pen.badge(Sign::Cross, corner, palette.bad),
                None => {}
            }
        }
    }
}

/// Writes a terminal's name over it, and its letter at `at`.
fn label(pen: &mut Pen, terminal: Rect, name: &str, letter: &str, at: Vec2) {
    let room = Rect::new(terminal.center().x - 53.0, terminal.min.y - 56.0, 106.0, 48.0);
    pen.say(&format!("pin-{name}"), room, Script::new(16).bold().centred().low());
    pen.write(
        letter,
        Rect::from_center_size(at, Vec2::splat(32.0)),
        Script::new(21).bold().centred(),
    );
}
