//! The tracks from each upgrade to those that it opens. One that is open carries sparks.

use osdl::graphic::{Color, Join};
use osdl::linear::{Rect, Vec2, vec2};

use super::layout::{ROOT, middle};
use super::{Sight, branch_key};
use crate::rules::{Status, Upgrade};
use crate::view::bench::{Pen, Script};
use crate::view::puzzle::beads;

/// The size of a track's cut corners.
const CHAMFER: f32 = 12.0;

/// From the upgrade before it, or from the robot.
fn track(upgrade: Upgrade) -> Vec<Vec2> {
    let to = middle(upgrade);
    let (from, turn) = match upgrade.requires() {
        Some(before) => (middle(before), middle(before).y),
        None => (ROOT.center(), ROOT.max.y + 20.0),
    };
    if from.x == to.x {
        return vec![from, to];
    }
    let aside = CHAMFER.copysign(to.x - from.x);
    let mut track =
        vec![from, vec2(from.x, turn), vec2(to.x - aside, turn), vec2(to.x, turn + CHAMFER), to];
    track.dedup();
    track
}

impl Sight<'_> {
    pub(super) fn links(&self, pen: &mut Pen) {
        let palette = pen.palette;
        // The brighter of two tracks that share a stretch lies on top.
        let mut upgrades = Upgrade::ALL;
        upgrades.sort_by_key(|&upgrade| self.robot.status(upgrade) as u8);
        for upgrade in upgrades {
            pen.list.polyline(&track(upgrade), palette.night).stroke(14.0).join(Join::Round);
        }
        for upgrade in upgrades {
            let (track, status) = (track(upgrade), self.robot.status(upgrade));
            if status == Status::Unavailable {
                let color = palette.panel_light.mix(palette.muted, 0.2);
                beads(&track, 10.0, 0.0).for_each(|at| drop(pen.list.circle(at, 2.8, color)));
                continue;
            }
            let color = if status == Status::Completed {
                palette.good
            } else {
                palette.cyan.mix(palette.panel, 0.3)
            };
            pen.list.polyline(&track, color).stroke(6.0).join(Join::Round);
            for at in beads(&track, 46.0, pen.seconds * 40.0 % 46.0) {
                pen.list.circle(at, 2.5, Color::WHITE);
            }
        }
        // The two choices of Navigation 1 share one socket.
        let socket = Rect::from_center_size(middle(Upgrade::Navigation1), vec2(216.0, 98.0));
        pen.plate(socket, 22.0, palette.panel, palette.panel_light);
        let between = Rect::from_center_size(socket.center(), vec2(28.0, 24.0));
        pen.say("tree-or", between, Script::new(15).bold().centred().color(palette.muted));

        for upgrade in Upgrade::ALL.into_iter().filter(|upgrade| upgrade.level() == 1) {
            let tag = Rect::from_center_size(middle(upgrade) - Vec2::Y * 68.0, vec2(148.0, 30.0));
            pen.plate(tag, 15.0, palette.panel, palette.panel_light);
            let room = Rect { min: tag.min + vec2(8.0, 2.0), max: tag.max - vec2(8.0, 2.0) };
            pen.say(
                &format!("branch-{}", branch_key(upgrade.branch())),
                room,
                Script::new(17).bold().centred(),
            );
        }
    }
}
