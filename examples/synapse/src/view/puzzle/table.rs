//! The live truth table: each row's inputs, its goal, and what the circuit gives.

use osdl::graphic::Color;
use osdl::linear::{Rect, Vec2, vec2};

use super::layout::{self, TABLE};
use super::terminals::{INPUTS, OUTPUTS};
use super::{Sight, Target};
use crate::rules::circuit::{Sink, Source};
use crate::view::bench::{Pen, Script, Sign};

/// The middles of the inputs, the goals and the circuit's outputs, from the table's left.
const GROUPS: [f32; 3] = [72.0, 172.0, 260.0];

/// The middle of one of a group's `count` columns.
fn column(group: usize, index: usize, count: usize) -> f32 {
    TABLE.min.x + GROUPS[group] + 15.0 * (2.0 * index as f32 + 1.0 - count as f32)
}

impl Sight<'_> {
    pub(super) fn table(&self, pen: &mut Pen) {
        let (palette, Vec2 { x, y }, rows) = (pen.palette, TABLE.min, self.puzzle.rows());
        let verdicts: Vec<_> = (0..rows).map(|row| self.puzzle.judge(self.circuit, row)).collect();
        let right = verdicts.iter().filter(|&&verdict| verdict == Some(true)).count();
        pen.panel(TABLE);
        pen.say("table-title", Rect::new(x + 16.0, y + 7.0, 240.0, 28.0), Script::new(18).bold());
        let score = Script::new(18).bold().right().color(if right == rows {
            palette.good
        } else {
            palette.muted
        });
        pen.write(&format!("{right} / {rows}"), Rect::new(x + 262.0, y + 7.0, 70.0, 28.0), score);

        let outputs = &OUTPUTS[..self.puzzle.outputs().len()];
        let groups = [
            ("table-inputs", &INPUTS[..self.puzzle.inputs().len()]),
            ("table-goal", outputs),
            ("table-yours", outputs),
        ];
        for (group, (name, letters)) in groups.into_iter().enumerate() {
            let color = if group == 1 { palette.gold } else { palette.muted };
            let room = Rect::from_center_size(vec2(x + GROUPS[group], y + 50.0), vec2(84.0, 22.0));
            pen.say(name, room, Script::new(14).centred().color(color));
            for (index, letter) in letters.iter().enumerate() {
                let room = Rect::from_center_size(
                    vec2(column(group, index, letters.len()), y + 74.0),
                    Vec2::splat(24.0),
                );
                pen.write(letter, room, Script::new(16).bold().centred());
            }
        }
        for (row, &verdict) in verdicts.iter().enumerate() {
            self.table_row(pen, row, verdict);
        }
        let bottom = layout::row(self.puzzle, rows - 1).max.y;
        for line in [x + 128.0, x + 216.0] {
            pen.list.rect(
                Rect::new(line, y + 42.0, 1.0, bottom - y - 44.0),
                palette.muted.with_opacity(0.25),
            );
        }
        if rows < 8 {
            let room = Rect { min: vec2(x + 16.0, bottom + 4.0), max: TABLE.max - vec2(16.0, 6.0) };
            let name = if rows == 2 { "table-explained" } else { "table-tip" };
            pen.say(name, room, Script::new(15).centred().color(palette.muted));
        }
    }

    fn table_row(&self, pen: &mut Pen, row: usize, verdict: Option<bool>) {
        let (palette, rect) = (pen.palette, layout::row(self.puzzle, row));
        let face =
            palette.panel.mix(palette.night, if row.is_multiple_of(2) { 0.45 } else { 0.15 });
        let face = face.mix(palette.bad, if verdict == Some(false) { 0.3 } else { 0.0 });
        let face =
            face.mix(Color::WHITE, if self.target == Some(Target::Row(row)) { 0.1 } else { 0.0 });
        let y = rect.center().y;
        if row == self.row {
            pen.plate(rect, 8.0, face.mix(palette.cream, 0.08), palette.cream);
            let tip = vec2(rect.min.x + 16.0, y);
            pen.list.polygon(&[tip, tip + vec2(-8.0, -6.0), tip + vec2(-8.0, 6.0)], palette.cream);
        } else {
            pen.list.rounded_rect(rect.grown(-0.5), 8.0, face);
        }
        let signals = self.puzzle.signals(self.circuit, row);
        let (inputs, outputs) = (self.puzzle.inputs().len(), self.puzzle.outputs().len());
        for input in 0..inputs {
            pen.sign(
                Sign::bit(signals.of(Source::Input(input))),
                vec2(column(0, input, inputs), y),
            );
        }
        for output in 0..outputs {
            let (wanted, signal) =
                (self.puzzle.wants(row, output), signals.at(Sink::Output(output)));
            pen.sign(Sign::bit(Some(wanted)), vec2(column(1, output, outputs), y));
            let at = vec2(column(2, output, outputs), y);
            if signal == Some(!wanted) {
                pen.list.circle(at, 12.5, palette.bad);
            }
            pen.sign(Sign::bit(signal), at);
        }
        let mark = vec2(rect.max.x - 20.0, y);
        match verdict {
            Some(true) => drop(
                pen.pictures.sign(Sign::Tick).scaled(1.2).draw(pen.list, mark).tint(palette.good),
            ),
            Some(false) => pen.badge(Sign::Cross, mark, palette.bad),
            None => {}
        }
    }
}
