//! Arrows: over a target that shows, and at the screen's edge toward one that does not.

use osdl::graphic::{DrawList, Drawing};
use osdl::linear::{Rect, Vec2, vec2};

use super::Stage;
use crate::view::motion::wave;
use crate::view::{CELL, Icon};

/// How far a badge stays from the screen's edges: clear of the HUD.
const INSET: Vec2 = vec2(50.0, 134.0);

pub fn draw(list: &mut DrawList, stage: Stage) {
    let (marks, screen) = (&stage.sprites.marks, list.visible_rect());
    let hub = stage.game.map().hub() * CELL;
    let target = stage.overlay.guide.map(|cells| cells * CELL);
    let is_for_hub = target.is_some_and(|target| target.distance(hub) < CELL);
    let bounce = wave(stage.seconds * 0.7).abs();
    let hub_icon = &marks.icons[Icon::Hub as usize];
    match target {
        Some(target) if !is_for_hub && !screen.grown(-10.0).contains(target) => {
            draw_badge(list, stage, target, &marks.target, bounce);
            return;
        }
        Some(target) if screen.grown(30.0).contains(target) => {
            let height = if is_for_hub { 150.0 } else { 52.0 };
            let y = (target.y - height).max(screen.min.y + 50.0);
            marks.guide.draw(list, vec2(target.x, y - 12.0 * bounce));
        }
        _ => {}
    }
    if !screen.grown(30.0).contains(hub) {
        draw_badge(list, stage, hub, hub_icon, if is_for_hub { bounce } else { 0.0 });
    }
}

fn draw_badge(list: &mut DrawList, stage: Stage, target: Vec2, icon: &Drawing, urge: f32) {
    let (marks, screen) = (&stage.sprites.marks, list.visible_rect());
    let room = Rect { min: screen.min + INSET, max: screen.max - INSET };
    let way = (target - room.center()).normalize_or(Vec2::Y);
    let reach = (room.size() / 2.0 / way.abs()).min_element();
    let at = room.center() + way * (reach - 8.0 + 8.0 * urge);
    marks.badge_pointer.draw(list, at).rotation(libm::atan2f(way.y, way.x));
    marks.badge.draw(list, at);
    icon.draw(list, at);
}
