//! Four effects, each of them one emitter.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use osdl::graphic::{
    Blend, Color, DrawList, Emitter, EmitterShape, Filter, Particles, SpriteSheet, Surface,
};
use osdl::linear::{Rect, Vec2, vec2};

use super::{caption, palette};

/// The room that each effect has, in logical pixels.
const STAGE: Vec2 = vec2(140.0, 162.0);
const FLOOR: Vec2 = vec2(70.0, 140.0);
const MIDDLE: Vec2 = vec2(70.0, 81.0);

pub struct Showers {
    effects: [(&'static str, Particles); 4],
    /// In seconds.
    time: f32,
}

fn life(shortest: u64, longest: u64) -> Emitter {
    Emitter::new().life(Duration::from_millis(shortest)..=Duration::from_millis(longest))
}

fn fire() -> Emitter {
    life(500, 1100)
        .rate(170.0)
        .shape(EmitterShape::Disc(15.0))
        .direction(-FRAC_PI_2, 0.6)
        .speed(10.0..=45.0)
        .gravity(vec2(0.0, -150.0))
        .size(26.0..=48.0)
        .scale_over_life([0.7, 1.0, 0.6, 0.1])
        .color_over_life([
            Color::rgba(255, 130, 40, 70),
            Color::rgba(255, 80, 24, 140),
            Color::rgba(200, 30, 60, 90),
        ])
        .soft()
        .blend(Blend::Add)
}

fn coins(garden: &SpriteSheet) -> osdl::Result<Emitter> {
    let emitter = life(1000, 1300)
        .rate(20.0)
        .direction(-FRAC_PI_2, 0.42)
        .speed(220.0..=320.0)
        .gravity(vec2(0.0, 460.0))
        .size(16.0..=16.0)
        .filter(Filter::Nearest);
    Ok(emitter.animation(garden, "spin")?)
}

fn confetti() -> osdl::Result<Emitter> {
    Ok(life(2600, 4200)
        .rate(34.0)
        .shape(EmitterShape::Line(vec2(STAGE.x, 0.0)))
        .speed(0.0..=50.0)
        .gravity(vec2(0.0, 120.0))
        .drag(2.0)
        .sprite(&Surface::filled(8, 4, Color::WHITE)?)
        .size(5.0..=10.0)
        .rotation(0.0..=TAU)
        .spin(-7.0..=7.0)
        .color_over_life([
            palette::CORAL,
            palette::GOLD,
            palette::MINT,
            palette::SKY,
            palette::VIOLET,
        ]))
}

fn comet() -> Emitter {
    life(600, 1400)
        .rate(300.0)
        .shape(EmitterShape::Ring(3.0))
        .direction(0.0, 0.0)
        .speed(2.0..=16.0)
        .size(5.0..=18.0)
        .scale_over_life([1.0, 0.5, 0.2])
        .color_over_life([Color::WHITE, palette::SKY, palette::VIOLET, Color::TRANSPARENT])
        .soft()
        .blend(Blend::Add)
}

fn orbit(time: f32) -> Vec2 {
    MIDDLE + vec2(46.0 * Vec2::from_angle(time * 4.4).y, 58.0 * Vec2::from_angle(time * 2.2).x)
}

impl Showers {
    pub fn new(garden: &SpriteSheet) -> osdl::Result<Self> {
        let mut effects = [
            ("additive glow", Particles::new(fire(), FLOOR - vec2(0.0, 10.0), 1)),
            ("gravity and frames", Particles::new(coins(garden)?, FLOOR, 2)),
            ("drag and spin", Particles::new(confetti()?, vec2(MIDDLE.x, -8.0), 3)),
            ("a moving emitter", Particles::new(comet(), orbit(0.0), 4)),
        ];
        // The page opens on effects that are well under way.
        effects.iter_mut().for_each(|(_, particles)| particles.advance(Duration::from_secs(5)));
        Ok(Self { effects, time: 0.0 })
    }

    pub fn update(&mut self, time: Duration) {
        self.time += time.as_secs_f32();
        let [.., (_, comet)] = &mut self.effects;
        comet.move_to(orbit(self.time));
        self.effects.iter_mut().for_each(|(_, particles)| particles.advance(time));
    }

    pub fn draw(&self, list: &mut DrawList, room: Rect) {
        let pitch = (room.width() - STAGE.x) / 3.0;
        for (index, (label, particles)) in self.effects.iter().enumerate() {
            let stage =
                Rect::from_min_size(room.min + vec2(pitch * index as f32, 0.0).round(), STAGE);
            list.rect(stage, palette::INK);
            list.clipped(stage, |list| {
                list.transformed(stage.min, 1.0, |list| particles.draw(list))
            });
            caption(list, label, stage.min + vec2(MIDDLE.x, STAGE.y + 4.0));
        }
    }
}
