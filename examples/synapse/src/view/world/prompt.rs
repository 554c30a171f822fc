//! The card under the player that says what the keys would do now.

use osdl::graphic::DrawList;
use osdl::linear::{Rect, Vec2, vec2};

use super::Stage;
use crate::rules::{Focus, Game, RobotId};
use crate::view::CELL;

const ROW: f32 = 27.0;
const PADDING: Vec2 = vec2(10.0, 6.0);
/// Between a key and what it does.
const GAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Offer {
    Lift(RobotId),
    Buy,
    SetDown(RobotId),
    Collect(RobotId),
    Deliver(RobotId),
}

#[derive(Debug, Default)]
pub struct Prompt {
    offer: Option<Offer>,
    /// For how many seconds it has been the same.
    age: f32,
}

impl Prompt {
    pub fn update(&mut self, game: &Game, step: f32) {
        let offer = offer(game);
        self.age = if offer.is_some() == self.offer.is_some() { self.age + step } else { 0.0 };
        self.offer = offer;
    }

    pub fn draw(&self, list: &mut DrawList, stage: Stage) {
        let (Some(offer), Stage { game, overlay, .. }) = (self.offer, stage) else { return };
        let (robot, action) = match offer {
            Offer::Lift(robot) => (Some(robot), "world-lift"),
            Offer::Buy => (None, "world-buy"),
            Offer::SetDown(robot) => (Some(robot), "world-set-down"),
            Offer::Collect(robot) => (Some(robot), "world-collect"),
            Offer::Deliver(robot) => (Some(robot), "world-deliver"),
        };
        let mut rows = vec![(overlay.carry_key, overlay.texts.get(action))];
        rows.extend(robot.map(|_| (overlay.use_key, overlay.texts.get("world-upgrades"))));
        let title = robot
            .map(|robot| game.robot(robot))
            .map(|robot| format!("{}  {}/{}", robot.name(), robot.load(), robot.capacity()));

        // Under the player and under what the keys act on, so that it hides neither.
        let player = game.player().position();
        let subject = match offer {
            Offer::Lift(robot) => game.robot(robot).position(),
            Offer::Buy => player,
            _ => game.landing().unwrap_or(player),
        };
        let top = vec2(subject.x, subject.y.max(player.y)) * CELL + vec2(0.0, 30.0);
        // A short wait keeps it from blinking as the player walks past things.
        let shown = ((self.age - 0.08) * 8.0).clamp(0.0, 1.0);
        list.layer().opacity(shown).draw(|list| {
            draw_card(list, stage, top + vec2(0.0, 6.0 * (1.0 - shown)), title.as_deref(), &rows);
        });
    }
}

fn offer(game: &Game) -> Option<Offer> {
    let Some(robot) = game.player().carrying() else {
        return game.focus().and_then(|focus| match focus {
            Focus::Robot(robot) => Some(Offer::Lift(robot)),
            Focus::Hub => game.robot_price().map(|_| Offer::Buy),
        });
    };
    let (map, held) = (game.map(), game.robot(robot));
    let is_in_zone = game.landing()?.distance(map.hub()) <= map.zone_radius();
    match game.deposit_ahead() {
        Some(_) if !held.is_full() => Some(Offer::Collect(robot)),
        None if is_in_zone && held.load() > 0 => Some(Offer::Deliver(robot)),
        _ => (!game.player().is_walking()).then_some(Offer::SetDown(robot)),
    }
}

fn draw_card(
    list: &mut DrawList,
    stage: Stage,
    top: Vec2,
    title: Option<&str>,
    rows: &[(&str, String)],
) {
    let (look, middle_left) = (stage.overlay.look, vec2(0.0, 0.5));
    let (palette, words) = (&look.palette, look.text(16.0).bold());
    let letters = look.text(14.0).bold().color(palette.ink);
    let mut width = |text: &str, style| list.text(text, top).style(style).measure().x;
    let keys = rows.iter().map(|row| width(row.0, &letters) + 14.0).fold(24.0, f32::max);
    let widest = rows.iter().map(|row| keys + GAP + width(&row.1, &words)).fold(0.0, f32::max);
    let widest = widest.max(title.map_or(0.0, |title| width(title, &words)));
    let lines = rows.len() + usize::from(title.is_some());
    let size = vec2(widest, lines as f32 * ROW) + 2.0 * PADDING;

    let screen = list.visible_rect().grown(-8.0);
    let corner = (top - vec2(size.x / 2.0, 0.0)).min(screen.max - size).max(screen.min).round();
    let card = Rect::from_min_size(corner, size);
    list.rounded_rect(card.grown(2.0), 13.0, palette.ink);
    list.rounded_rect(card, 11.0, palette.panel);
    list.rounded_rect(card, 11.0, palette.panel_light).stroke(1.5);

    let mut at = corner + PADDING + vec2(0.0, ROW / 2.0);
    if let Some(title) = title {
        let center = vec2(card.center().x, at.y - 1.0);
        list.text(title, center).style(&words).color(palette.gold).anchor(Vec2::splat(0.5));
        at.y += ROW;
    }
    for (key, action) in rows {
        let cap = Rect::new(at.x, at.y - 11.0, keys, 20.0);
        list.rounded_rect(cap.translated(vec2(0.0, 2.5)), 5.0, palette.muted.mix(palette.ink, 0.3));
        list.rounded_rect(cap, 5.0, palette.cream);
        list.text(key, cap.center()).style(&letters).anchor(Vec2::splat(0.5));
        list.text(action, at + vec2(keys + GAP, 0.0)).style(&words).anchor(middle_left);
        at.y += ROW;
    }
}
