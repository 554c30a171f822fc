//! An upgrade's icon, in each of its states.

use osdl::graphic::Color;
use osdl::linear::{Rect, Vec2, vec2};

use super::layout::Node;
use super::{Sight, status_key};
use crate::rules::Status;
use crate::view::bench::{Finish, Pen, Script, Sign};

/// How long an icon takes to answer a press, in seconds.
const ANSWER: f32 = 0.45;

/// The small sign of a state, which says the same as the icon's colour.
pub(super) fn mark(pen: &mut Pen, status: Status, at: Vec2) {
    match status {
        Status::Unavailable => pen.sign(Sign::Padlock, at),
        Status::Available => pen.badge(Sign::Plus, at, pen.palette.cream),
        Status::Bought => pen.badge(Sign::Notice, at, pen.palette.orange),
        Status::Completed => pen.badge(Sign::Tick, at, pen.palette.good),
    }
}

impl Sight<'_> {
    pub(super) fn node(&self, pen: &mut Pen, node: Node) {
        let (palette, upgrade, status) =
            (pen.palette, node.upgrade, self.robot.status(node.upgrade));
        let passed_over =
            node.axis.zip(self.robot.axis()).is_some_and(|(own, chosen)| own != chosen);
        let grey = passed_over || status == Status::Available && self.resources < upgrade.price();
        let (face, edge) = match status {
            _ if grey => (Color::hex(0x3a3e55), Color::hex(0x666a80)),
            Status::Unavailable => {
                (palette.panel.mix(palette.panel_light, 0.5), palette.panel_light)
            }
            Status::Available => (palette.panel_light, palette.cream),
            Status::Bought => (palette.panel_light, palette.orange),
            Status::Completed => {
                (palette.good.mix(palette.ink, 0.22), palette.good.mix(Color::WHITE, 0.4))
            }
        };

        let mut rect = node.rect();
        if let Some((_, accepted, age)) = self.pressed.filter(|it| it.0 == node && it.2 < ANSWER) {
            let left = 1.0 - age / ANSWER;
            if accepted {
                let ring = rect.grown(40.0 * (1.0 - left * left));
                pen.list.rounded_rect(ring, 24.0, palette.gold.with_opacity(left)).stroke(5.0);
            } else {
                rect = rect.translated(Vec2::X * (7.0 * left * libm::sinf(age * 50.0)).round());
            }
        }
        if matches!(status, Status::Available | Status::Bought) && !grey {
            pen.glow(rect.center(), 84.0, edge, 0.3 + 0.25 * pen.beat());
        }
        let face = face.mix(Color::WHITE, if self.lit == Some(node) { 0.12 } else { 0.0 });
        pen.list.rounded_rect(
            rect.translated(Vec2::Y * 4.0),
            14.0,
            palette.night.mix(Color::BLACK, 0.5),
        );
        pen.list.rounded_rect(rect, 14.0, edge);
        pen.list.rounded_rect(rect.grown(-3.0), 11.0, face);
        let icon = pen.pictures.upgrade(
            upgrade,
            node.axis,
            if grey { Finish::Grey } else { Finish::Colour },
        );
        let black = palette.night.mix(Color::BLACK, 0.6);
        icon.scaled(0.95)
            .draw(pen.list, rect.center())
            .flash(black, f32::from(status == Status::Unavailable));

        if !grey {
            mark(pen, status, rect.max - 13.0);
        }
        let level = Rect::from_min_size(rect.min + 3.0, vec2(18.0, 20.0));
        pen.list.rounded_rect(level.grown(1.0).translated(-Vec2::ONE), 8.0, edge);
        let bright = !grey && status != Status::Unavailable;
        let script = Script::new(14).bold().centred().color(if bright {
            palette.ink
        } else {
            palette.cream
        });
        pen.write(&upgrade.level().to_string(), level.translated(-Vec2::ONE), script);
        self.tag(pen, node, passed_over);
        self.reward(pen, node);
    }

    /// Under the icon: its price, or what has become of it.
    fn tag(&self, pen: &mut Pen, node: Node, passed_over: bool) {
        let (palette, price, status) =
            (pen.palette, node.upgrade.price(), self.robot.status(node.upgrade));
        let paid = matches!(status, Status::Bought | Status::Completed);
        let tag = Rect::from_center_size(
            node.rect().center() + Vec2::Y * 57.0,
            vec2(if paid { 108.0 } else { 76.0 }, 26.0),
        );
        pen.plate(tag, 13.0, palette.night, palette.panel_light);
        let color = match status {
            _ if passed_over => palette.muted,
            Status::Unavailable => palette.muted,
            Status::Available if self.resources < price => palette.bad,
            Status::Available => palette.gold,
            Status::Bought => palette.orange,
            Status::Completed => palette.good,
        };
        let room = Rect { min: tag.min + Vec2::X * 6.0, max: tag.max - Vec2::X * 6.0 };
        if paid {
            let name = if passed_over { "tree-switch" } else { status_key(status) };
            pen.say(name, room, Script::new(15).bold().centred().color(color));
        } else {
            pen.price(price, room, color);
        }
    }

    /// Beside the icon: the gate that its puzzle unlocks.
    fn reward(&self, pen: &mut Pen, node: Node) {
        let Some(gate) = node.upgrade.puzzle().unlocks() else { return };
        let (rect, owned) = (node.rect(), self.unlocked.contains(gate));
        let at = vec2(rect.max.x + 46.0, rect.center().y + 4.0);
        let symbol = pen.pictures.gate(gate, if owned { Finish::Colour } else { Finish::Grey });
        symbol.scaled(0.7).draw(pen.list, at);
    }
}
