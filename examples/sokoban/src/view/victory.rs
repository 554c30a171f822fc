//! The win screen.

use osdl::graphic::Color;
use osdl::linear::{Curve, Easing, Rect, Vec2, vec2};

use super::art::Sheet;
use super::board::gnome;
use super::curves::{arc, ramp, wave};
use super::layout::Layout;
use super::palette::{CREAM, GOLD, INK, MAUVE, NIGHT, PLUM};
use super::particles::draw_confetti;
use super::pen::{CENTER, Look, Pen};
use crate::rules::{Direction, Puzzle};
use crate::screens::Action;

/// The finished board is left in sight for this long before the card rises, in seconds.
const PAUSE: f32 = 0.8;
const RISE_TIME: f32 = 0.45;

/// Whether the card's buttons are in place, `time` seconds after the win.
pub fn card_is_up(time: f32) -> bool {
    time >= PAUSE + RISE_TIME
}

pub fn draw(pen: &mut Pen, layout: &Layout, puzzle: &Puzzle, time: f32) {
    let risen = ramp(time, PAUSE, RISE_TIME);
    pen.list.rect(Rect::from_min_size(Vec2::ZERO, layout.size), NIGHT.with_opacity(0.5 * risen));
    draw_confetti(pen, layout.size, time);
    if risen > 0.0 {
        let Pen { list, art, texts, buttons } = pen;
        let drop = 1.0 - Easing::Out(Curve::Back).apply(risen);
        list.transformed(Vec2::Y * layout.size.y * drop, 1.0, |list| {
            let pen = &mut Pen { list, art, texts, buttons };
            card(pen, layout, puzzle, time);
        });
    }
}

fn card(pen: &mut Pen, layout: &Layout, puzzle: &Puzzle, time: f32) {
    let card = layout.card;
    let top = vec2(card.center().x, card.min.y);
    let sunburst = Sheet::Hud.part("sunburst").within(Rect::new(-150.0, -150.0, 300.0, 300.0));
    let glow = Color::WHITE.with_opacity(0.85 + 0.15 * wave(f64::from(time) / 1.6));
    pen.picture(sunburst.zoomed(1.7), top - Vec2::Y * 40.0, glow);

    let grown = |by: f32| Rect { min: card.min - by, max: card.max + by };
    let shadow = Rect::from_center_size(card.center() + Vec2::Y * 10.0, card.size() + 12.0);
    pen.list.rounded_rect(shadow, 34.0, INK.with_opacity(0.35));
    pen.list.rounded_rect(grown(6.0), 32.0, INK);
    pen.list.rounded_rect(grown(3.0), 29.0, GOLD);
    pen.list.rounded_rect(card, 26.0, PLUM);
    trophy(pen, top + Vec2::Y * 22.0, time);

    let (title, detail) = (pen.texts.get("won-title"), pen.texts.get("won-detail"));
    pen.list.text(&title, top + Vec2::Y * 87.0).size(46.0).bold().color(INK).anchor(CENTER);
    pen.list.text(&title, top + Vec2::Y * 84.0).size(46.0).bold().color(GOLD).anchor(CENTER);
    pen.list.text(&detail, top + Vec2::Y * 126.0).size(17.0).color(MAUVE).anchor(CENTER);
    for (caption, value, x) in [("moves", puzzle.moves(), -78.0), ("pushes", puzzle.pushes(), 78.0)]
    {
        let at = top + vec2(x, 190.0);
        pen.panel(Rect::from_center_size(at, vec2(144.0, 72.0)));
        pen.counter(caption, &value.to_string(), at, CREAM);
    }
    pen.button(layout.play_again(), Action::PlayAgain, Look::Primary);
    pen.button(layout.quit(), Action::Quit, Look::Plain);
}

/// The gnome jumps for joy between two boxes, with its feet at `at`.
fn trophy(pen: &mut Pen, at: Vec2, time: f32) {
    for x in [-98.0, 98.0] {
        pen.picture(Sheet::Crate.part("placed").zoomed(0.9), at + vec2(x, -4.0), Color::WHITE);
    }
    let jump = 16.0 * arc((time * 1.7).fract());
    let cheering = gnome(Direction::Right, "cheer").zoomed(1.35);
    pen.picture(cheering, at + Vec2::Y * (14.0 - jump), Color::WHITE);
}
