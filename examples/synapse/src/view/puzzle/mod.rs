//! Draws a puzzle: its board on the left, and on the right its gates, its truth table and its counters.

mod board;
pub(crate) mod confetti;
pub mod layout;
mod state;
mod table;
mod terminals;
mod tray;
mod wires;

use osdl::linear::{IVec2, Rect, Vec2, vec2};

use self::layout::{ADVICE, COUNTERS, HEADER};
pub(crate) use self::state::{Advice, Ghost, LooseEnd, Pin, Pointer, Target, Tone};
pub use self::state::{Blueprint, Counters, Tool};
pub(crate) use self::wires::beads;
use super::bench::{Finish, Pen, Script, Sign};
use crate::rules::circuit::{Circuit, Gates, Puzzle, Route};
use crate::rules::{Robot, Upgrade};

/// All that one frame of a puzzle shows.
pub(crate) struct Sight<'a> {
    pub robot: &'a Robot,
    pub upgrade: Upgrade,
    pub puzzle: &'a Puzzle,
    pub unlocked: Gates,
    pub counters: Counters,
    /// The circuit is paid for, and cannot be changed.
    pub installed: bool,
    pub circuit: &'a Circuit,
    pub routes: &'a [Route],
    /// The row of the truth table whose signals are on the wires.
    pub row: usize,
    pub tool: Option<Tool>,
    pub target: Option<Target>,
    pub ghost: Option<Ghost>,
    pub loose_end: Option<LooseEnd>,
    /// Where a gate was last put, and how many seconds ago.
    pub landed: Option<(IVec2, f32)>,
    pub advice: &'a Advice,
}

impl Sight<'_> {
    pub fn draw(&self, pen: &mut Pen) {
        self.header(pen);
        self.tray(pen);
        self.table(pen);
        self.counters(pen);
        self.advice(pen);
        self.board(pen);
    }

    fn header(&self, pen: &mut Pen) {
        let (palette, Vec2 { x, y }) = (pen.palette, HEADER.min);
        pen.panel(HEADER);
        let socket = Rect::new(x + 10.0, y + 10.0, 72.0, 72.0);
        pen.plate(socket, 12.0, palette.panel_light, palette.ink);
        pen.pictures
            .upgrade(self.upgrade, self.robot.axis(), Finish::Colour)
            .draw(pen.list, socket.center());

        let line = |from: f32, to: f32| Rect::new(from, y + 6.0, to - from, 32.0);
        let title = Script::new(23).bold().color(palette.orange);
        let taken =
            pen.say(&format!("upgrade-{}", self.upgrade.key()), line(x + 96.0, x + 400.0), title);
        let name = line(taken.max.x + 14.0, x + 620.0).translated(Vec2::Y * 2.0);
        pen.write(self.robot.name(), name, Script::new(16).color(palette.muted));
        let goal = Rect::new(x + 96.0, y + 38.0, HEADER.width() - 108.0, 50.0);
        pen.say(&format!("goal-{}", self.upgrade.key()), goal, Script::new(19));

        let Some(par) = self.puzzle.par(self.unlocked) else { return };
        let right = HEADER.max.x - 14.0;
        let gold = Script::new(17).color(palette.gold);
        pen.amount(par, line(right - 52.0, right), gold);
        let taken = pen.say("puzzle-par", line(right - 220.0, right - 54.0), gold.right());
        pen.pictures
            .sign(Sign::Star)
            .scaled(0.8)
            .draw(pen.list, vec2(taken.min.x - 15.0, y + 22.0));
    }

    fn counters(&self, pen: &mut Pen) {
        let (palette, Counters { resources, cost, left }) = (pen.palette, self.counters);
        pen.panel(COUNTERS);
        let (x, width) = (COUNTERS.min.x + 16.0, COUNTERS.width() - 30.0);
        let lines = [
            ("puzzle-resources", resources.to_string(), palette.cream, 7.0),
            ("puzzle-cost", cost.to_string(), palette.gold, 37.0),
            (
                "puzzle-left",
                left.to_string(),
                if left < 0 { palette.bad } else { palette.good },
                74.0,
            ),
        ];
        for (name, amount, color, down) in lines {
            let y = COUNTERS.min.y + down;
            if self.installed && name == "puzzle-left" {
                pen.badge(Sign::Tick, vec2(x + 10.0, y + 15.0), palette.good);
                let room = Rect::new(x + 28.0, y, width - 28.0, 30.0);
                pen.say("puzzle-installed", room, Script::new(17).bold().color(palette.good));
                continue;
            }
            pen.say(
                name,
                Rect::new(x, y, width - 104.0, 30.0),
                Script::new(17).color(palette.muted),
            );
            pen.amount(
                amount,
                Rect::new(x + width - 102.0, y, 102.0, 30.0),
                Script::new(20).color(color),
            );
        }
        pen.list.rect(Rect::new(x, COUNTERS.min.y + 70.0, width, 2.0), palette.panel_light);
    }

    fn advice(&self, pen: &mut Pen) {
        let (palette, icon) = (pen.palette, vec2(ADVICE.min.x + 26.0, ADVICE.center().y));
        pen.panel(ADVICE);
        let mut framed =
            |color, tint| pen.plate(ADVICE, 14.0, palette.panel.mix(color, tint), color);
        match self.advice.tone {
            Tone::Good => framed(palette.good, 0.14),
            Tone::Bad => framed(palette.bad, 0.14),
            Tone::Tip if self.advice.pointer.is_some() => framed(palette.gold, 0.0),
            Tone::Tip => {}
        }
        match self.advice.tone {
            Tone::Tip => pen.sign(Sign::Idea, icon),
            Tone::Good => pen.badge(Sign::Tick, icon, palette.good),
            Tone::Bad => pen.badge(Sign::Cross, icon, palette.bad),
        }
        let room = Rect { min: ADVICE.min + vec2(50.0, 5.0), max: ADVICE.max - vec2(18.0, 5.0) };
        pen.write(&self.advice.text, room, Script::new(17));
    }
}
