//! The hub in the valley: its zone, its price and its growth.

use std::f32::consts::TAU;

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Rect, Vec2, vec2};

use super::Stage;
use crate::rules::{Event, EventKind, Focus, Game};
use crate::view::motion::{around, fade, hump, wave};
use crate::view::{CELL, Icon};

/// Where the tower would hide the player's feet, from the hub's middle.
const BEHIND: Rect = Rect { min: vec2(-52.0, -150.0), max: vec2(52.0, -60.0) };
const DASHES: usize = 28;

#[derive(Debug)]
pub struct Hub {
    /// In milestones.
    growth: f32,
    /// These three are from 0 to 1: a delivery, a refused purchase, and the player behind it.
    flash: f32,
    refusal: f32,
    veiled: f32,
}

impl Hub {
    pub fn new(game: &Game) -> Self {
        Self { growth: game.milestone() as f32, flash: 0.0, refusal: 0.0, veiled: 0.0 }
    }

    pub fn update(&mut self, game: &Game, events: &[Event], step: f32) {
        self.growth = (self.growth + step * 0.8).min(game.milestone() as f32);
        fade(&mut self.flash, false, step * 1.5);
        fade(&mut self.refusal, false, step * 2.5);
        let feet = (game.player().position() - game.map().hub()) * CELL;
        let reach = vec2(14.0, 10.0) * self.growth;
        let behind = Rect { min: BEHIND.min - reach, max: BEHIND.max + vec2(reach.x, 0.0) };
        fade(&mut self.veiled, behind.contains(feet), step * 5.0);
        for event in events {
            match event.kind {
                EventKind::Delivered { .. } => self.flash = self.flash.max(0.45),
                EventKind::RobotBought { .. } | EventKind::Milestone(_) => self.flash = 1.0,
                EventKind::TooDear | EventKind::FleetFull => self.refusal = 1.0,
                _ => {}
            }
        }
    }

    /// A paved court with a turning ring of lights, and waves that run in from it.
    pub fn draw_zone(&self, list: &mut DrawList, stage: Stage) {
        let (map, palette) = (stage.game.map(), &stage.overlay.look.palette);
        let (center, radius) = (map.hub() * CELL, map.zone_radius() * CELL);
        stage.sprites.hub.court.scaled(radius / 100.0).draw(list, center);
        let inward = (stage.seconds * 0.3).fract();
        let pale = palette.cyan.with_opacity(0.7 * hump(inward));
        list.circle(center, radius * (1.0 - 0.45 * inward), pale).stroke(3.0);
        for dash in 0..DASHES {
            let turns = (dash as f32 / DASHES as f32 + stage.seconds * 0.008).fract();
            let ends = [turns * TAU, (turns + 0.55 / DASHES as f32) * TAU];
            list.arc(center, radius * 0.975, ends, palette.cyan).stroke(3.5);
        }
        if self.growth.fract() > 0.0 {
            let spread = self.growth.fract();
            let gold = palette.gold.with_opacity(1.0 - spread);
            list.circle(center, radius * (0.5 + 2.5 * spread), gold).stroke(10.0);
            for ray in 0..16 {
                let at = center + around(ray as f32 / 16.0) * radius * (0.5 + 2.0 * spread);
                stage.sprites.marks.sparkle.draw(list, at).opacity(1.0 - spread).scale(1.5);
            }
        }
    }

    pub fn draw(&self, list: &mut DrawList, stage: Stage) {
        let (hub, at) = (&stage.sprites.hub, stage.game.map().hub() * CELL);
        hub.plinth.draw(list, at);
        let tower = |list: &mut DrawList| {
            hub.draw_tower(list, at, self.growth, self.flash, stage.seconds);
        };
        match self.veiled > 0.0 {
            true => list.layer().opacity(1.0 - 0.55 * self.veiled).draw(tower),
            false => tower(list),
        }
        let shake = 5.0 * self.refusal * wave(self.refusal * 3.0);
        draw_price(list, stage, at + vec2(shake, 0.0));
    }
}

/// A robot, its price and a crystal; a padlock shows while it is too dear.
fn draw_price(list: &mut DrawList, stage: Stage, hub: Vec2) {
    let Stage { game, sprites, overlay, .. } = stage;
    let (palette, middle) = (&overlay.look.palette, hub + vec2(0.0, 50.0));
    let width = (list.pixel_scale() * 2.6).round() as u32;
    let width = if game.focus() == Some(Focus::Hub) { width } else { 0 };
    sprites.hub.price.draw(list, hub).outline(Color::WHITE, width);

    let price = game.robot_price();
    let is_affordable = price.is_some_and(|price| price <= game.resources());
    sprites.marks.icons[Icon::Robot as usize].scaled(0.68).draw(list, middle - vec2(41.0, -1.0));
    if price.is_some() {
        sprites.marks.gems[0].draw(list, middle + vec2(43.0, 0.0));
    }
    if !is_affordable {
        sprites.marks.padlock.scaled(0.8).draw(list, middle + vec2(-33.0, 6.0));
    }
    let text = match price {
        Some(price) => overlay.texts.fill("world-price", [("price", price.into())]),
        None => overlay.texts.get("world-sold-out"),
    };
    let style = |size: f32| overlay.look.text(size).bold();
    let full = list.text(&text, middle).style(&style(19.0)).measure().x;
    let style = style((19.0 * 58.0 / full).floor().min(19.0));
    let color = if is_affordable { palette.gold } else { palette.cream };
    list.text(&text, middle + vec2(4.0, 0.0)).style(&style).color(color).anchor(Vec2::splat(0.5));
}
