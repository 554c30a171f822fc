//! Draws one robot's tree of upgrades, with its root at the top.

pub mod layout;
mod links;
mod nodes;

use osdl::Texts;
use osdl::linear::{Rect, Vec2, vec2};

use self::layout::{Node, ROOT};
use super::bench::{Pen, Script};
use crate::rules::circuit::Gates;
use crate::rules::{Branch, Robot, Status};

/// All that one frame of the tree shows.
pub(crate) struct Sight<'a> {
    pub robot: &'a Robot,
    pub resources: u64,
    pub unlocked: Gates,
    /// The icon under the pointer or the focus.
    pub lit: Option<Node>,
    /// The icon last pressed, whether that was accepted, and how many seconds ago.
    pub pressed: Option<(Node, bool, f32)>,
}

/// The capacity, the rate or the speed of a robot at `level`, as the language writes it.
pub(crate) fn figure(texts: &Texts, branch: Branch, level: u8) -> String {
    texts.number(branch.value(level).unwrap_or_default())
}

/// The name of a branch in the messages.
pub(crate) fn branch_key(branch: Branch) -> &'static str {
    ["capacity", "collect", "navigation", "speed"][branch as usize]
}

/// The message that names a status.
pub(crate) fn status_key(status: Status) -> &'static str {
    ["status-unavailable", "status-available", "status-bought", "status-completed"][status as usize]
}

impl Sight<'_> {
    pub fn draw(&self, pen: &mut Pen) {
        self.links(pen);
        self.root(pen);
        Node::all().for_each(|node| self.node(pen, node));
        legend(pen);

        let title = Script::new(32).bold().color(pen.palette.orange);
        pen.say("tree-title", Rect::new(28.0, 28.0, 286.0, 56.0), title);
        let purse = Rect::new(1064.0, 28.0, 192.0, 56.0);
        pen.panel(purse);
        pen.amount(
            self.resources,
            Rect { min: purse.min + 8.0, max: purse.max - vec2(16.0, 8.0) },
            Script::new(28),
        );
    }

    fn root(&self, pen: &mut Pen) {
        let (palette, Vec2 { x, y }) = (pen.palette, ROOT.min);
        pen.panel(ROOT);
        let socket = Rect::new(x + 8.0, y + 8.0, 80.0, 72.0);
        pen.plate(socket, 10.0, palette.panel_light, palette.ink);
        pen.pictures
            .robot
            .scaled(0.9)
            .draw(pen.list, socket.center() + Vec2::Y * (1.0 + 2.0 * pen.beat()));
        pen.write(
            self.robot.name(),
            Rect::new(x + 100.0, y + 10.0, 164.0, 68.0),
            Script::new(26).bold(),
        );
        for (branch, index) in
            [Branch::Capacity, Branch::Collect, Branch::Speed].into_iter().zip(0..)
        {
            let (left, key) = (x + 272.0 + 114.0 * index as f32, branch_key(branch));
            pen.list.rounded_rect(
                Rect::new(left, y + 12.0, 108.0, 64.0),
                9.0,
                palette.night.with_opacity(0.6),
            );
            let name = Script::new(15).centred().color(palette.muted);
            pen.say(&format!("branch-{key}"), Rect::new(left + 3.0, y + 16.0, 102.0, 24.0), name);
            let value = figure(pen.texts, branch, self.robot.level(branch));
            let value = pen.texts.fill(&format!("figure-{key}"), [("value", value.into())]);
            let script = Script::new(21).bold().centred().color(palette.cyan);
            pen.write(&value, Rect::new(left + 3.0, y + 40.0, 102.0, 32.0), script);
        }
    }
}

/// What each of the four states looks like.
fn legend(pen: &mut Pen) {
    let (palette, rect) = (pen.palette, Rect::new(196.0, 648.0, 724.0, 52.0));
    pen.panel(rect);
    let states = [Status::Unavailable, Status::Available, Status::Bought, Status::Completed];
    for (status, index) in states.into_iter().zip(0..) {
        let at = vec2(rect.min.x + 30.0 + 178.0 * index as f32, rect.center().y);
        nodes::mark(pen, status, at);
        let room = Rect::new(at.x + 20.0, rect.min.y + 10.0, 138.0, 32.0);
        pen.say(status_key(status), room, Script::new(17).color(palette.muted));
    }
}
