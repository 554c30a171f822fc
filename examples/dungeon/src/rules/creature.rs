//! Those who live in the keep, and how they move.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use osdl::behaviour::{
    self, Attack, Awareness, CreatureId, Layers, Legs, MachineState, Patrol, Search, Sense, Senses,
};
use osdl::content::{Language, Random};
use osdl::linear::{Kind, Thing, ThingId, Vec2, Vec3, vec3};
use serde::Deserialize;

use super::castle::middle;
use super::mind::Mind;
use super::{Event, Keep, Noise, kinds};

/// The layer of those whom creatures heed: the paladin, and the werewolf.
pub const FOES: Layers = Layers::only(1);
/// How long a blow shows.
const SWING: Duration = Duration::from_millis(300);

/// What a creature is. The smith and the minstrel mind their own business, until midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each name says what it is")]
pub enum Species {
    Guard,
    Smith,
    Minstrel,
    Werewolf,
    Orc,
    Goblin,
    Hound,
}

impl Species {
    /// As the data files spell it.
    pub fn name(self) -> &'static str {
        ["guard", "smith", "minstrel", "werewolf", "orc", "goblin", "hound"][self as usize]
    }

    /// That of its thing.
    pub fn kind(self) -> Kind {
        Kind::new(kinds::GUARD.number() + self as u16)
    }
}

/// Anyone but the paladin.
#[derive(Debug)]
pub struct Creature {
    /// Made from the seed, in its people's language.
    pub name: String,
    /// What it is now.
    pub species: Species,
    /// In the world.
    pub thing: ThingId,
    /// From 0 to 1, of whatever it suspects most.
    pub suspicion: f32,
    /// The length of its cone, in cells.
    pub sight: f32,
    /// The whole angle of its cone, in radians.
    pub cone: f32,
    pub(super) id: CreatureId,
    pub(super) mind: Mind,
    pub(super) mood: MachineState<String>,
    pub(super) search: Option<Search>,
    legs: Legs,
    patrol: Patrol,
    attack: Attack,
    /// In cells.
    walked: f32,
    /// What is left of its last blow.
    swing: Duration,
}

impl Creature {
    /// Where its feet are.
    pub fn position(&self) -> Vec3 {
        self.legs.position()
    }

    /// Where it looks, in radians from the east toward the south.
    pub fn heading(&self) -> f32 {
        self.legs.heading()
    }

    /// What it is doing, as `assets/data/creature.machine` names it.
    pub fn state(&self) -> &str {
        self.mood.current()
    }

    /// Whether it is on someone's heels.
    pub fn is_hunting(&self) -> bool {
        matches!(self.state(), "Hunt" | "Recover")
    }

    pub(super) fn swing(&mut self) {
        self.swing = SWING;
    }
}

impl Keep {
    /// Brings to life, and names, everyone on the plan.
    pub(super) fn populate(&mut self, random: &mut Random) -> osdl::Result<()> {
        for (species, traits) in self.tuning.species.clone() {
            let Some(language) = Language::built_in(&traits.language) else { continue };
            let mut names = language.names().length(4..=8);
            for at in self.castle.plan.cells(&traits.letter).map(middle).collect::<Vec<_>>() {
                let mut mind = Mind::default();
                self.creatures.push(Creature {
                    name: names.draw(random)?,
                    species,
                    thing: self.castle.world.add_thing(Thing::new(species.kind(), at, Vec3::ZERO)),
                    suspicion: 0.0,
                    sight: 0.0,
                    cone: 0.0,
                    id: self
                        .perception
                        .add(behaviour::Creature::new(at).facing(FRAC_PI_2).watching(FOES))?,
                    mood: self.instincts.machine.start(&mut mind)?,
                    mind,
                    search: None,
                    legs: Legs::new(at).facing(FRAC_PI_2).with_agility(12.0, 4.5),
                    patrol: Patrol::new([]),
                    attack: Attack::new(0.95, Duration::from_millis(1400)),
                    walked: 0.0,
                    swing: Duration::ZERO,
                });
                self.shape(self.creatures.len() - 1, species)?;
            }
        }
        Ok(())
    }

    /// Gives a creature the body, the senses and the round of a species.
    pub(super) fn shape(&mut self, who: usize, species: Species) -> osdl::Result<()> {
        let (creature, traits) = (&mut self.creatures[who], &self.tuning.species[&species]);
        (creature.species, creature.sight, creature.cone) =
            (species, traits.sight, traits.cone.to_radians());
        let senses = Senses::new()
            .with_cone(creature.cone, creature.sight)
            .with_night_vision(traits.night_vision)
            .with_acuity(Sense::Hearing, traits.hearing)
            .with_acuity(Sense::Smell, traits.smell)
            .with_acuity(Sense::Touch, if traits.damage > 0 { 0.9 } else { 0.0 })
            .with_reaction(Duration::from_millis(800));
        self.perception.set_senses(creature.id, senses)?;

        let home = creature.position();
        let mut posts: Vec<_> =
            self.castle.plan.cells(":").map(middle).filter(|at| at.z == home.z).collect();
        posts.sort_by(|a, b| a.distance(home).total_cmp(&b.distance(home)));
        let round = [home].into_iter().chain(posts.into_iter().take(traits.posts));
        creature.patrol = Patrol::new(round).with_pause(Duration::from_millis(2500));
        let [width, height] = traits.size;
        self.castle.world.update_thing(creature.thing, |thing| {
            (thing.kind, thing.size) = (species.kind(), vec3(width, width, height));
        });
        Ok(())
    }

    /// Moves a creature as its state says, and lets it strike.
    pub(super) fn act(
        &mut self,
        who: usize,
        lead: Option<&Awareness>,
        elapsed: Duration,
    ) -> osdl::Result<()> {
        let others = self.creatures.iter().enumerate().filter(|it| it.0 != who);
        let apart = self.creatures[who].legs.keep_apart(others.map(|it| it.1.position()), 0.5);
        let Creature { species, legs, mood, search, patrol, attack, .. } = &mut self.creatures[who];
        let (state, traits) = (mood.current().as_str(), &self.tuning.species[species]);
        let (navigator, nav) = (&mut self.navigator, &self.castle.nav);
        legs.set_speed(
            traits.speeds[match state {
                "Roam" => 0,
                "Search" => 1,
                _ => 2,
            }],
        );
        let velocity = match (state, lead.map(|it| (it.last_known(), it.velocity()))) {
            ("Roam", _) => Some(patrol.steer(navigator, nav, legs, elapsed)),
            ("Search", _) => {
                let velocity =
                    search.as_mut().and_then(|it| it.steer(navigator, nav, legs, elapsed));
                search.take_if(|_| velocity.is_none());
                velocity
            }
            ("Hunt", Some((foe, velocity))) if !attack.is_in_range(legs, foe) => {
                navigator.pursue(nav, legs, foe, velocity)
            }
            ("Flee", Some((foe, _))) => navigator.flee(nav, legs, [foe], 14.0),
            (_, lead) => {
                lead.into_iter().for_each(|(place, _)| legs.look_at(place));
                None
            }
        };
        // It cannot strike what it only hears or smells, so never through a wall.
        let is_in_view =
            |it: &&Awareness| it.is_perceived_by(Sense::Sight) || it.is_perceived_by(Sense::Touch);
        let target = lead.filter(|_| state == "Hunt").filter(is_in_view).map(Awareness::last_known);
        let strikes = attack.strikes(legs, target, elapsed);
        legs.step(nav, velocity.unwrap_or(Vec2::ZERO) + apart * 0.5, elapsed);
        if strikes {
            let damage = traits.damage.div_ceil(if self.paladin.is_armoured { 2 } else { 1 });
            self.paladin.health = self.paladin.health.saturating_sub(damage);
            let creature = &mut self.creatures[who];
            creature.swing();
            self.instincts.machine.send(&mut creature.mood, "Struck", &mut creature.mind)?;
            self.events.push(Event::Struck { who, damage });
            self.clamour(Noise::Blow, 6.0);
        }
        self.pose(who, elapsed)
    }

    /// Tells the views and the others' senses where it now is.
    fn pose(&mut self, who: usize, elapsed: Duration) -> osdl::Result<()> {
        let creature = &mut self.creatures[who];
        let (at, heading, speed) =
            (creature.position(), creature.heading(), creature.legs.velocity().length());
        let foot = |walked: f32| (walked * 2.0) as u32 % 2;
        let before = foot(creature.walked);
        creature.walked += speed * elapsed.as_secs_f32();
        creature.swing = creature.swing.saturating_sub(elapsed);
        creature.suspicion = self.perception.focus(creature.id).map_or(0.0, Awareness::suspicion);
        let pose = match creature.state() {
            "Change" => 4,
            _ if !creature.swing.is_zero() => 3,
            _ if speed > 0.2 => 1 + foot(creature.walked),
            _ => 0,
        };
        self.perception.move_to(creature.id, at, heading)?;
        self.castle.world.update_thing(creature.thing, |it| {
            (it.position, it.heading, it.pose) = (at, heading, pose)
        });
        if foot(creature.walked) != before {
            self.sound(Noise::Tread, at);
        }
        Ok(())
    }
}
