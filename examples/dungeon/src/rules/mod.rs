//! The rules of the game, which know nothing of pixels or devices.
//!
//! Start at [`Keep::step`], which calls on each file in turn. What can be tuned is in `assets/data`.
//!
//! ```
//! use osdl::graphic::Stride;
//! use osdl_dungeon::rules::{Intent, Keep};
//!
//! let mut keep = Keep::new(7)?;
//! let start = keep.paladin.cell();
//! let creep = Intent { stride: Some(Stride::Forward), sneak: true, ..Intent::default() };
//! keep.step(creep, std::time::Duration::from_millis(16))?;
//! assert_eq!(keep.paladin.cell().y, start.y - 1);
//! # Ok::<(), osdl::Error>(())
//! ```

mod castle;
mod creature;
mod event;
pub mod kinds;
mod mind;
mod night;
mod paladin;
mod physics;
mod plan;
mod tuning;
mod wheel;

use std::time::Duration;

pub use creature::{Creature, Species};
pub use event::{Area, Event, Item, Noise, Outcome, Reason, Refusal};
use osdl::behaviour::{self, CreatureId, Navigator, Perception, Stimulus};
use osdl::content::Random;
use osdl::event::Clock;
use osdl::linear::{Thing, Vec3, World, vec3};
pub use paladin::{Intent, Paladin, Usable};
pub use tuning::Tuning;
pub use wheel::Wheel;

use self::castle::{Castle, middle};
use self::{mind::Instincts, night::Night, physics::Physics, plan::Plan};

/// One night in the keep.
#[derive(Debug)]
pub struct Keep {
    /// The player.
    pub paladin: Paladin,
    /// Everyone else. Nobody is added or removed.
    pub creatures: Vec<Creature>,
    /// What happened during the last step.
    pub events: Vec<Event>,
    /// Where the paladin is.
    pub area: Area,
    /// Once there is one, steps change nothing.
    pub outcome: Option<Outcome>,
    /// How many times a creature has set upon him.
    pub alarms: u32,
    /// The time of night.
    pub clock: Clock,
    /// The mill's.
    pub wheel: Wheel,
    /// Where it roars.
    pub waterfall: Vec3,
    /// Who senses what.
    pub perception: Perception,
    /// The game's numbers.
    pub tuning: Tuning,
    castle: Castle,
    physics: Physics,
    night: Night,
    instincts: Instincts,
    navigator: Navigator,
}

impl Keep {
    /// The storeys and the names depend on `seed` alone.
    pub fn new(seed: u64) -> osdl::Result<Self> {
        let tuning = Tuning::load()?;
        let plan = Plan::generate(&tuning, &mut Random::new(seed).stream("storeys"))?;
        Self::build(plan, tuning, seed)
    }

    /// A keep drawn as text: the courtyard, then any storeys below. Three of 33 by 25 letters are
    /// read. What they leave out is wall, and an unknown letter is plain floor.
    ///
    /// | Letters | Are |
    /// |---|---|
    /// | `#` `t` `f` `c` `W` | Walls: plain, with a torch, the forge, a clock, the waterfall |
    /// | `.` `,` `~` `=` | Floors: plain, grass, water, rotten boards |
    /// | `+` `G` | A door, the gate |
    /// | `v` over `^` | Stairs, which go down northward |
    /// | `n` `*` `!` `$` | A helmet, a stone, a potion, the relic's altar |
    /// | `b` `T` `A` `O` | A barrel, a tree, the anvil, the wheel |
    /// | `@` | The paladin, facing north. It is an error to leave him out |
    /// | `g` `S` `M` `o` `k` `h` | Facing south: the guard, the smith, the minstrel, an orc, a goblin, a hound |
    /// | `:` | A post on their rounds |
    pub fn from_plan(storeys: &[&str], seed: u64) -> osdl::Result<Self> {
        Self::build(Plan::drawn(storeys)?, Tuning::load()?, seed)
    }

    fn build(plan: Plan, tuning: Tuning, seed: u64) -> osdl::Result<Self> {
        let start = plan.cells("@").next().ok_or_else(|| osdl::Error::game("the plan has no @"))?;
        let waterfall = plan.cells("W").next().map(|at| middle(at) - Vec3::X);
        let mut perception = Perception::new();
        perception.set_scent_life(Duration::from_secs(8));
        // Steps are lost in its roar.
        waterfall.into_iter().for_each(|at| _ = perception.begin(Stimulus::ambient(at, 9.0)));
        let id = perception.add(
            behaviour::Creature::new(middle(start))
                .with_layers(creature::FOES)
                .watching(behaviour::Layers::NONE),
        )?;

        let physics = Physics::new(&plan, middle(start), tuning.castle.boards)?;
        let (mut castle, (night, clock)) = (Castle::new(plan, tuning.castle)?, Night::new());
        let thing =
            castle.world.add_thing(Thing::new(kinds::PALADIN, middle(start), vec3(0.5, 0.5, 0.85)));
        castle.survey(start);
        let mut keep = Self {
            paladin: Paladin::new(start, id, thing, [tuning.paladin.health, tuning.paladin.stones]),
            creatures: Vec::new(),
            events: Vec::new(),
            area: Area::ALL[start.z as usize],
            outcome: None,
            alarms: 0,
            wheel: Wheel::new(&castle.world)?,
            waterfall: waterfall.unwrap_or_default(),
            instincts: Instincts::load()?,
            navigator: Navigator::new(),
            clock,
            perception,
            tuning,
            castle,
            physics,
            night,
        };
        keep.populate(&mut Random::new(seed).stream("names"))?;
        Ok(keep)
    }

    /// The cells, with their light and what the paladin has seen of them, and every thing and creature.
    pub fn world(&self) -> &World {
        &self.castle.world
    }

    /// For scenery, of kinds that the rules do not know.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.castle.world
    }

    /// Plays one tick, of a second at most.
    pub fn step(&mut self, intent: Intent, elapsed: Duration) -> osdl::Result<()> {
        self.events.clear();
        if self.outcome.is_some() {
            return Ok(());
        }
        self.obey(intent, elapsed)?;
        self.slide_doors(elapsed);
        self.simulate(elapsed)?;
        self.turn_wheel(elapsed)?;
        self.pass_time(elapsed)?;

        self.perception.advance(&self.castle.world, elapsed);
        self.report_notices();
        for who in 0..self.creatures.len() {
            let lead = self.lead(who);
            self.decide(who, lead.as_ref(), elapsed)?;
            self.act(who, lead.as_ref(), elapsed)?;
        }

        let area = *Area::ALL.get(self.paladin.underfoot.z as usize).unwrap_or(&Area::Courtyard);
        if std::mem::replace(&mut self.area, area) != area {
            self.events.push(Event::Entered(area));
        }
        if self.paladin.health == 0 {
            self.end(Outcome::Caught);
        }
        Ok(())
    }

    fn end(&mut self, outcome: Outcome) {
        if self.outcome.is_none() {
            self.outcome = Some(outcome);
            self.events.push(Event::Ended(outcome));
        }
    }

    /// A noise that only the player heeds.
    fn sound(&mut self, noise: Noise, at: Vec3) {
        self.events.push(Event::Noise { noise, at, loudness: 0.0 });
    }

    /// One that reaches the creatures too, and makes them suspect its `maker`.
    fn emit(&mut self, noise: Noise, at: Vec3, loudness: f32, maker: Option<CreatureId>) {
        let sound = Stimulus::sound(at, loudness).with_tag(noise as u64);
        self.perception.emit(maker.map_or(sound, |maker| sound.made_by(maker)));
        self.events.push(Event::Noise { noise, at, loudness });
    }

    /// One that gives the paladin away.
    fn clamour(&mut self, noise: Noise, loudness: f32) {
        self.paladin.loudness = self.paladin.loudness.max(loudness / 12.0).min(1.0);
        self.emit(noise, self.paladin.position(), loudness, Some(self.paladin.id));
    }
}
