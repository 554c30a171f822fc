//! The rules of the game, which know nothing of pixels.

use std::time::Duration;

use osdl::behaviour::{
    Acoustics, Creature, CreatureId, Legs, Patrol, Perception, Stimulus, Storey, Wander,
    is_line_clear,
};
use osdl::content::Random;
use osdl::event::Listener;
use osdl::linear::{IVec3, Vec2, Vec3, vec2};

use crate::crypt::{BARS, Crypt, at, spots};
use crate::monster::{HEROES, Habit, Instincts, Monster, Species};

/// How long a noise stays on the overlay, in seconds.
pub const ECHO: f32 = 1.2;
pub const LIVES: u32 = 3;
/// In cells.
pub const FOUNTAIN_LOUDNESS: f32 = 6.0;
const STRIDE: f32 = 1.1;
const THROW: f32 = 8.0;

pub enum Noise {
    Step,
    Stone,
    Clang,
}

pub struct Orders {
    pub way: Vec2,
    pub sneaks: bool,
    /// Where to throw a stone, in cells.
    pub throw: Option<Vec2>,
}

/// A noise, with the loudness left in each cell that it reached.
pub struct Ripple {
    pub cells: Vec<(IVec3, f32)>,
    pub loudness: f32,
    pub tag: u64,
    /// In seconds.
    pub age: f32,
}

pub struct Heist {
    pub crypt: Crypt,
    pub perception: Perception,
    pub paladin: Legs,
    pub monsters: Vec<Monster>,
    /// They roll when they are kicked.
    pub helmets: Vec<Legs>,
    pub sword: Option<Vec3>,
    pub ripples: Vec<Ripple>,
    pub lives: u32,
    pub is_sneaking: bool,
    pub has_escaped: bool,
    /// In seconds.
    pub time: f32,
    hero: CreatureId,
    instincts: Instincts,
    noises: Listener<Stimulus>,
    /// Cells walked since the last footstep.
    walked: f32,
}

impl Heist {
    pub fn new(random: Random) -> osdl::Result<Self> {
        let (mut perception, instincts) = (Perception::new(), Instincts::new()?);
        perception.set_see_through([BARS]);
        perception.set_acoustics(Acoustics::new().with_muffling(BARS, 0.0));
        perception.set_wind(vec2(0.12, -0.08));
        perception.set_scent_life(Duration::from_secs(9));
        spots("~")
            .for_each(|spot| _ = perception.begin(Stimulus::ambient(spot, FOUNTAIN_LOUDNESS)));
        let round = |posts: &[Vec3]| {
            (
                Species::Orc,
                posts[0],
                Habit::Patrol(Patrol::new(posts.to_vec()).with_pause(Duration::from_secs(1))),
            )
        };
        let stroll = |species, home: Vec3| {
            let wander = Wander::new(random.numbered(home.x as u64)).within(home, 1.8);
            (species, home, Habit::Wander(wander))
        };
        let monsters = [
            round(&[at(10, 1), at(19, 1), at(19, 6), at(10, 6)]),
            round(&[at(29, 14), at(29, 7), at(23, 7), at(23, 14)]),
            round(&[at(23, 4), at(29, 5), at(27, 1)]),
            stroll(Species::Goblin, at(16, 13)),
            stroll(Species::Goblin, at(5, 3)),
            stroll(Species::Hound, at(12, 9)),
        ];
        let monsters =
            monsters.into_iter().map(|monster| Monster::new(monster, &instincts, &mut perception));
        let (monsters, start) = (monsters.collect::<osdl::Result<_>>()?, at(2, 13));
        Ok(Self {
            crypt: Crypt::new()?,
            hero: perception.add(Creature::new(start).with_layers(HEROES).with_scent(0.5))?,
            noises: perception.stimuli().subscribe(),
            perception,
            paladin: Legs::new(start).with_agility(30.0, 12.0),
            monsters,
            helmets: spots("h")
                .map(|spot| Legs::new(spot).with_speed(6.0).with_agility(8.0, 9.0))
                .collect(),
            sword: spots("$").next(),
            ripples: Vec::new(),
            lives: LIVES,
            is_sneaking: false,
            has_escaped: false,
            time: 0.0,
            instincts,
            walked: 0.0,
        })
    }

    pub fn advance(&mut self, orders: &Orders, elapsed: Duration) -> osdl::Result<()> {
        let seconds = elapsed.as_secs_f32();
        self.time += seconds;
        self.ripples.iter_mut().for_each(|ripple| ripple.age += seconds);
        self.ripples.retain(|ripple| ripple.age < ECHO);
        if self.lives == 0 || self.has_escaped {
            return Ok(());
        }
        self.move_paladin(orders, elapsed)?;
        self.kick_helmets(elapsed);
        let people = self.monsters.iter().map(|monster| &monster.legs).chain([&self.paladin]);
        self.crypt.swing_doors(people.map(Legs::position), seconds);
        self.perception.advance(&self.crypt.world, elapsed);
        self.move_monsters(elapsed)?;
        self.noises.for_each(|noise| {
            let (loudness, tag) = (noise.strength(), noise.tag());
            let cells =
                self.perception.acoustics().spread(&self.crypt.world, noise.position(), loudness);
            self.ripples.push(Ripple { cells, loudness, tag, age: 0.0 });
        });
        Ok(())
    }

    fn move_paladin(&mut self, orders: &Orders, elapsed: Duration) -> osdl::Result<()> {
        let (speed, stealth) = if orders.sneaks { (1.6, 0.6) } else { (3.4, 0.0) };
        self.is_sneaking = orders.sneaks;
        self.paladin.set_speed(speed);
        self.paladin.step(&self.crypt.nav, orders.way * speed, elapsed);
        let here = self.paladin.position();
        self.perception.move_to(self.hero, here, self.paladin.heading())?;
        self.perception.set_stealth(self.hero, stealth)?;

        self.walked += self.paladin.velocity().length() * elapsed.as_secs_f32();
        if self.walked > STRIDE && !orders.sneaks {
            self.walked = 0.0;
            self.make(Noise::Step, 4.5);
        }
        let storey = Storey::new(&self.crypt.world, 0).see_through(&[BARS]);
        if let Some(aim) = orders.throw {
            let flight = (aim - here.truncate()).clamp_length_max(THROW);
            // It falls at the foot of the first wall.
            let points = (0..=32).rev().map(|share| here.truncate() + flight * share as f32 / 32.0);
            let mut open = points.filter(|&point| self.crypt.nav.is_open(point.floor().as_ivec2()));
            if let Some(fall) = open.find(|&point| is_line_clear(&storey, here.truncate(), point)) {
                self.perception
                    .emit(Stimulus::sound(fall.extend(0.0), 10.0).with_tag(Noise::Stone as u64));
            }
        }
        self.sword.take_if(|sword| sword.distance(here) < 0.7);
        self.has_escaped =
            self.sword.is_none() && spots("<").any(|stairs| stairs.distance(here) < 0.7);
        Ok(())
    }

    fn kick_helmets(&mut self, elapsed: Duration) {
        let mut is_kicked = false;
        for helmet in &mut self.helmets {
            let is_underfoot = helmet.position().distance(self.paladin.position()) < 0.55;
            let is_moving = self.paladin.velocity() != Vec2::ZERO;
            let push = if is_underfoot && is_moving {
                -helmet.seek(self.paladin.position())
            } else {
                Vec2::ZERO
            };
            is_kicked |= push != Vec2::ZERO && helmet.velocity() == Vec2::ZERO;
            helmet.step(&self.crypt.nav, push, elapsed);
        }
        if is_kicked {
            self.make(Noise::Clang, 15.0);
        }
    }

    fn move_monsters(&mut self, elapsed: Duration) -> osdl::Result<()> {
        let strength = if self.sword.is_some() { 9 } else { 12 };
        let places: Vec<_> = self.monsters.iter().map(|it| (it.id, it.legs.position())).collect();
        let mut blows = 0;
        for monster in &mut self.monsters {
            let (id, focus) = (monster.id, self.perception.focus(monster.id));
            let others = places.iter().filter(|other| other.0 != id).map(|other| other.1);
            monster.decide(&self.instincts, focus, strength, elapsed)?;
            blows += u32::from(monster.act(
                &mut self.instincts,
                &self.crypt.nav,
                focus,
                others,
                elapsed,
            ));
            self.perception.move_to(id, monster.legs.position(), monster.legs.heading())?;
        }
        if blows > 0 {
            self.lives = self.lives.saturating_sub(blows);
            self.make(Noise::Clang, 8.0);
        }
        Ok(())
    }

    fn make(&self, noise: Noise, loudness: f32) {
        let sound = Stimulus::sound(self.paladin.position(), loudness);
        self.perception.emit(sound.made_by(self.hero).with_tag(noise as u64));
    }
}
