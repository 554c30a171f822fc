//! What the monsters perceive and think: cones, noise, scent, states and reasons.

use std::f32::consts::{FRAC_PI_2, TAU};

use osdl::behaviour::{Acoustics, Alertness, Creature, Opacity, Storey};
use osdl::graphic::{Color, DrawList, Gradient};
use osdl::linear::{IVec3, Ray, Rect, Vec2, cells_along, vec2};

use crate::crypt::{BARS, Crypt, spots};
use crate::heist::{ECHO, FOUNTAIN_LOUDNESS, Heist};
use crate::monster::Monster;
use crate::view::{CELL, GOLD, INK, RED, TEXT, in_pixels, square};

const NOISE: Color = Color::hex(0x7fe3ff);
const SCENT: Color = Color::hex(0xf08ad0);
const RAYS: u32 = 64;

/// Where the fountain masks other sounds, and by how much.
pub struct Din(Vec<(IVec3, f32)>);

impl Din {
    pub fn new(crypt: &Crypt) -> Self {
        let acoustics = Acoustics::new().with_muffling(BARS, 0.0);
        Self(
            spots("~")
                .flat_map(|spot| acoustics.spread(&crypt.world, spot, FOUNTAIN_LOUDNESS))
                .collect(),
        )
    }

    pub fn draw(&self, list: &mut DrawList) {
        for &(cell, loudness) in &self.0 {
            list.rect(square(cell), Color::hex(0x3f7fff).with_opacity(0.035 * loudness));
        }
    }
}

fn color(monster: &Monster) -> Color {
    match monster.mood.current().as_str() {
        "Search" => GOLD,
        "Hunt" => RED,
        "Flee" => Color::hex(0xb99aff),
        _ => Color::hex(0x8fe6a8),
    }
}

pub fn on_the_floor(list: &mut DrawList, heist: &Heist) {
    for ripple in &heist.ripples {
        let front = ripple.loudness * ripple.age / ECHO * 2.5;
        for &(cell, left) in ripple.cells.iter().filter(|cell| ripple.loudness - cell.1 <= front) {
            let paint = NOISE.with_opacity(0.8 * (1.0 - ripple.age / ECHO));
            list.circle(square(cell).center(), 2.0 + left * 0.7, paint).stroke(1.5);
        }
    }
    for (puff, strength) in heist.perception.scents() {
        list.circle(in_pixels(puff), 3.0, SCENT.with_opacity(strength * 1.8));
    }
    for monster in &heist.monsters {
        let Some(creature) = heist.perception.creature(monster.id) else { continue };
        cone(list, &heist.crypt, creature, color(monster));
        if let Some(focus) = creature.focus().filter(|it| it.alertness() > Alertness::Unaware) {
            let (spot, paint) = (in_pixels(focus.last_known()), color(monster).with_opacity(0.6));
            list.line(in_pixels(creature.position()), spot, paint);
            list.circle(spot, 7.0, paint).stroke(2.0);
        }
    }
}

fn cone(list: &mut DrawList, crypt: &Crypt, creature: &Creature, color: Color) {
    let (eye, senses) = (creature.position().truncate(), creature.senses());
    let storey = Storey::new(&crypt.world, 0);
    let rim = (0..=RAYS).map(|ray| {
        let way = Vec2::from_angle(
            creature.heading() + senses.width() * (ray as f32 / RAYS as f32 - 0.5),
        );
        let wall = cells_along(Ray::new(eye, way), senses.range())
            .skip(1)
            .find(|step| storey.is_opaque(step.cell));
        eye + way * wall.map_or(senses.range(), |wall| wall.distance)
    });
    let outline: Vec<_> =
        [eye].into_iter().chain(rim).map(|point| in_pixels(point.extend(0.0))).collect();
    let shades = [color.with_opacity(0.45), color.with_opacity(0.07)];
    list.polygon(&outline, Gradient::radial(outline[0], senses.range() * CELL, shades));
    list.polygon(&outline, color.with_opacity(0.35)).stroke(1.0);
}

/// Each monster's suspicion and, in `detail`, its state and its last clue.
pub fn over_the_heads(list: &mut DrawList, heist: &Heist, detail: bool) {
    for monster in &heist.monsters {
        let (at, focus) = (in_pixels(monster.legs.position()), heist.perception.focus(monster.id));
        if let Some(focus) = focus {
            list.circle(at, 23.0, INK.with_opacity(0.5)).stroke(3.0);
            let angles = [-FRAC_PI_2, TAU * focus.suspicion() - FRAC_PI_2];
            list.arc(at, 23.0, angles, color(monster)).stroke(3.0);
        }
        if detail {
            // They are stacked away from the paladin, so as not to hide him.
            let away = Vec2::Y * (at.y - in_pixels(heist.paladin.position()).y - CELL).signum();
            label(list, monster.mood.current(), at + away * 37.0, color(monster));
            let clues = focus.map_or(&[][..], |focus| focus.why());
            for (line, clue) in clues.iter().enumerate() {
                label(list, &clue.to_string(), at + away * (57.0 + 20.0 * line as f32), TEXT);
            }
        }
    }
}

fn label(list: &mut DrawList, text: &str, center: Vec2, color: Color) {
    let size = vec2(list.text(text, center).size(12.0).measure().x + 14.0, 19.0);
    let center = center.with_x(center.x.clamp(size.x / 2.0, 1280.0 - size.x / 2.0));
    list.rounded_rect(Rect::from_center_size(center, size), 9.0, INK.with_opacity(0.82));
    list.text(text, center).size(12.0).color(color).anchor(Vec2::splat(0.5));
}
