//! The panels round the island.

use osdl::graphic::Color;
use osdl::linear::{Rect, Vec2, vec2};

use super::art::Sheet;
use super::layout::Layout;
use super::palette::{CREAM, MAUVE, PLUM, TEAL};
use super::pen::{CENTER, Look, Pen};
use crate::rules::{Direction, Puzzle};
use crate::screens::Action;

pub fn draw(pen: &mut Pen, layout: &Layout, puzzle: &Puzzle) {
    title(pen, layout.title);
    counters(pen, layout.counters, puzzle);
    compass(pen, layout);
    let look = |enabled| if enabled { Look::Plain } else { Look::Disabled };
    pen.button(layout.undo, Action::Undo, look(puzzle.can_undo()));
    pen.button(layout.restart, Action::Restart, look(puzzle.moves() > 0));
    pen.button(layout.mute, Action::Mute, Look::Plain);
}

fn title(pen: &mut Pen, rect: Rect) {
    let logo = Sheet::Hud.part("logo").within(Rect::new(0.0, 0.0, 264.0, 60.0)).zoomed(0.86);
    pen.picture(logo, rect.min, Color::WHITE);
    let goal = pen.texts.get("goal");
    pen.list.text(&goal, rect.min + vec2(4.0, 53.0)).size(14.0).color(CREAM.with_opacity(0.9));
}

fn counters(pen: &mut Pen, rect: Rect, puzzle: &Puzzle) {
    pen.panel(rect);
    let third = rect.size().x / 3.0;
    let column = |index: f32| vec2(rect.min.x + third * (index + 0.5), rect.center().y);
    pen.counter("moves", &puzzle.moves().to_string(), column(0.0), CREAM);
    pen.counter("pushes", &puzzle.pushes().to_string(), column(1.0), CREAM);
    let placed = format!("{} / {}", puzzle.placed(), puzzle.boxes().len());
    pen.counter("placed", &placed, column(2.0), TEAL);
    for between in [0.5, 1.5] {
        let rule = Rect::from_center_size(column(between), vec2(1.5, 44.0));
        pen.list.rounded_rect(rule, 0.75, MAUVE.with_opacity(0.25));
    }
}

/// The board is turned by an eighth, so each key is shown at the end of the way that it goes.
fn compass(pen: &mut Pen, layout: &Layout) {
    pen.panel(layout.compass);
    let arrows = Sheet::Hud.part("compass").within(Rect::new(-48.0, -26.0, 96.0, 52.0));
    pen.picture(arrows, layout.compass_center(), Color::WHITE);
    for (direction, icon) in Direction::ALL.into_iter().zip(["up", "down", "left", "right"]) {
        let face = pen.key(layout.arrow_key(direction), Action::Walk(direction), Look::Plain);
        pen.picture(Sheet::Hud.part(icon).zoomed(0.85), face.center(), PLUM);
    }
    let hint = pen.texts.fill("walk-keys", [("keys", pen.buttons.walk_letters.as_str().into())]);
    let at = vec2(layout.compass.center().x, layout.compass.max.y) - Vec2::Y * 21.0;
    pen.list.text(&hint, at).size(14.0).bold().color(MAUVE).anchor(CENTER);
}
