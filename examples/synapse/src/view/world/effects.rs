//! What lasts a moment: dust, sparks, confetti, crystals that fly to the hub, and the sums they make.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use osdl::graphic::{Color, DrawList, Emitter, Particles};
use osdl::linear::{Curve, Easing, Vec2, vec2};

use super::Stage;
use super::fleet::Fleet;
use crate::rules::{Event, EventKind, Game};
use crate::view::CELL;
use crate::view::motion::{nth_dice, thrown};
use crate::view::sprites::{Crystal, HubSprites};

/// In seconds.
const FLIGHT: f32 = 0.55;
const FLOAT: f32 = 1.3;
/// Sums that start this near each other, in pixels, are added up rather than piled up.
const MERGED_WITHIN: f32 = 56.0;

#[derive(Debug)]
struct Gem {
    from: Vec2,
    to: Vec2,
    height: f32,
    crystal: Crystal,
    /// In seconds. It is negative until the gem leaves.
    age: f32,
}

#[derive(Debug)]
struct Sum {
    at: Vec2,
    amount: u64,
    age: f32,
}

#[derive(Debug)]
pub struct Effects {
    dust: Particles,
    /// In the order of [`Crystal`], as is the confetti.
    sparks: [Particles; 3],
    confetti: [Particles; 3],
    gems: Vec<Gem>,
    sums: Vec<Sum>,
}

impl Effects {
    pub fn new() -> Self {
        let life = |from, to| Duration::from_millis(from)..=Duration::from_millis(to);
        let dust = Emitter::new().life(life(300, 480)).speed(8.0..=34.0).drag(3.0).limit(300);
        let dust = dust.size(6.0..=10.0).scale_over_life([0.6, 1.0, 0.5]).gravity(vec2(0.0, -30.0));
        let dust = dust.color_over_life([Color::rgba(255, 246, 222, 170), Color::TRANSPARENT]);
        let sparks = Emitter::new().life(life(260, 440)).direction(-FRAC_PI_2, 2.8).limit(200);
        let sparks = sparks.speed(70.0..=140.0).gravity(vec2(0.0, 460.0)).size(3.0..=5.5);
        let confetti = Emitter::new().life(life(600, 1300)).direction(0.0, TAU).drag(2.6);
        let confetti = confetti.speed(80.0..=380.0).gravity(vec2(0.0, 150.0)).size(5.0..=9.0);
        let colored = |emitter: Emitter| {
            Crystal::ALL.map(|crystal| {
                let colors = [Color::WHITE, crystal.glow(), crystal.glow(), crystal.glow()];
                let emitter = emitter.clone().color_over_life(colors);
                Particles::new(emitter.scale_over_life([1.0, 1.0, 0.2]), Vec2::ZERO, crystal as u64)
            })
        };
        Self {
            dust: Particles::new(dust, Vec2::ZERO, 7),
            sparks: colored(sparks),
            confetti: colored(confetti),
            gems: Vec::new(),
            sums: Vec::new(),
        }
    }

    pub fn show(&mut self, event: &Event, game: &Game, fleet: &Fleet) {
        let (at, core) = (event.at * CELL, game.map().hub() * CELL + HubSprites::CORE);
        match event.kind {
            EventKind::Footstep | EventKind::Bumped { .. } => self.dust(at),
            EventKind::Lifted { .. } => self.thud(at),
            EventKind::Filled { robot } => {
                let (hopper, crystal) = fleet.cargo(robot);
                burst(&mut self.sparks[crystal as usize], hopper, 12);
            }
            EventKind::Delivered { robot, amount } => {
                let (from, crystal) = fleet.cargo(robot);
                self.deliver(from, core, crystal, amount);
            }
            EventKind::RobotBought { .. } => self.confetti(core, 24),
            EventKind::Milestone(_) => self.confetti(core, 120),
            _ => {}
        }
    }

    pub fn dust(&mut self, at: Vec2) {
        burst(&mut self.dust, at + vec2(0.0, 5.0), 2);
    }

    /// A ring of dust.
    pub fn thud(&mut self, at: Vec2) {
        for x in [-22.0, -12.0, 0.0, 12.0, 22.0] {
            self.dust(at + vec2(x, 9.0 - 0.35 * f32::abs(x)));
        }
    }

    pub fn sparks(&mut self, at: Vec2, crystal: Crystal) {
        burst(&mut self.sparks[crystal as usize], at, 3);
    }

    pub fn confetti(&mut self, at: Vec2, count: usize) {
        self.confetti.iter_mut().for_each(|confetti| burst(confetti, at, count / 3));
    }

    fn deliver(&mut self, from: Vec2, to: Vec2, crystal: Crystal, amount: u64) {
        for gem in 0..amount.min(6) as usize {
            let height = 30.0 + 50.0 * nth_dice(self.gems.len(), 70);
            self.gems.push(Gem { from, to, height, crystal, age: -0.07 * gem as f32 });
        }
        let is_near =
            |sum: &&mut Sum| sum.at.distance(from) < MERGED_WITHIN && sum.age < FLOAT / 2.0;
        match self.sums.iter_mut().find(is_near) {
            Some(sum) => sum.amount += amount,
            None => self.sums.push(Sum { at: from, amount, age: 0.0 }),
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        let all = self.sparks.iter_mut().chain(&mut self.confetti).chain([&mut self.dust]);
        all.for_each(|particles| particles.advance(elapsed));
        self.gems.iter_mut().for_each(|gem| gem.age += elapsed.as_secs_f32());
        self.gems.retain(|gem| gem.age < FLIGHT);
        self.sums.iter_mut().for_each(|sum| sum.age += elapsed.as_secs_f32());
        self.sums.retain(|sum| sum.age < FLOAT);
    }

    pub fn draw_below(&self, list: &mut DrawList) {
        self.dust.draw(list);
    }

    pub fn draw_above(&self, list: &mut DrawList, stage: Stage) {
        self.sparks.iter().chain(&self.confetti).for_each(|particles| particles.draw(list));
        for gem in self.gems.iter().filter(|gem| gem.age >= 0.0) {
            let at = thrown(gem.from, gem.to, gem.height, gem.age / FLIGHT);
            stage.sprites.marks.gems[gem.crystal as usize].draw(list, at);
        }
        let look = stage.overlay.look;
        let style = look.text(22.0).bold().color(look.palette.gold).outline(look.palette.ink, 3.0);
        for sum in &self.sums {
            let progress = sum.age / FLOAT;
            let rise = 12.0 + 44.0 * Easing::Out(Curve::Cubic).apply(progress);
            let text = format!("+{}", sum.amount);
            let text = list.text(&text, sum.at - vec2(0.0, rise)).style(&style);
            text.anchor(Vec2::splat(0.5)).opacity(4.0 * (1.0 - progress));
        }
    }
}

fn burst(particles: &mut Particles, at: Vec2, count: usize) {
    particles.teleport(at);
    particles.burst(count);
}
