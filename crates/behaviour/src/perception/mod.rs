//! Sight, hearing, smell and touch, and the suspicion that they raise.

mod acoustics;
mod awareness;
mod blinds;
mod creature;
mod delivery;
mod events;
mod eye;
mod flood;
mod roster;
mod scent;
mod senses;
mod snapshot;
mod stimulus;
mod tick;
mod zones;

use std::time::Duration;

pub use acoustics::Acoustics;
pub use awareness::{Alertness, Awareness, Clue, Notice};
pub use creature::{Creature, CreatureId};
use osdl_linear::{Kind, Vec2, Vec3};
use osdl_simulation::Layers;
pub use senses::{Sense, Senses};
use serde::{Deserialize, Serialize};
pub use stimulus::{Stimulus, StimulusId};

use crate::bounds::{self, FAR, brought_near, is_near, up_to};
use crate::{Error, Result};

/// The creatures of one [`World`](osdl_linear::World), the stimuli in its air, and who knows what.
///
/// Each tick, [move](Self::move_to) the creatures, [emit](Self::emit) their noises, then
/// [`advance`](Self::advance). It keeps nothing of the world, so a door or a light may change at
/// any time. It can be cloned and stored with serde, and a copy goes on exactly as the original.
///
/// A method that changes a creature gives [`Error::UnknownCreature`] once that is removed.
///
/// ```
/// use osdl_behaviour::{Alertness, Creature, Perception, Stimulus};
/// use osdl_linear::{World, uvec3, vec3};
/// use std::time::Duration;
///
/// let (hall, mut perception) = (World::new(uvec3(12, 3, 1))?, Perception::new());
/// let guard = perception.add(Creature::new(vec3(8.5, 1.5, 0.0)))?;
/// let thief = perception.add(Creature::new(vec3(2.5, 1.5, 0.0)))?;
///
/// perception.emit(Stimulus::sound(vec3(2.5, 1.5, 0.0), 10.0).made_by(thief));
/// perception.advance(&hall, Duration::from_millis(16));
///
/// let noise = perception.focus(guard).unwrap();
/// assert_eq!((noise.subject(), noise.alertness()), (Some(thief), Alertness::Suspicious));
/// assert_eq!(noise.to_string(), "heard it 6.0 cells away (40%)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Perception {
    state: State,
    events: events::Events,
    zones: zones::Zones,
    delivery: delivery::Delivery,
    blinds: blinds::Blinds,
    /// Those of the creature at hand.
    signals: Vec<awareness::Signal>,
}

/// All that is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    creatures: roster::Roster,
    /// Those removed since the last tick, whose last stimuli may still be unread.
    departed: Vec<(CreatureId, Layers)>,
    active: Vec<stimulus::Active>,
    /// How many lasting stimuli there have been.
    begun: u64,
    notices: Vec<Notice>,
    acoustics: Acoustics,
    see_through: Vec<Kind>,
    #[serde(deserialize_with = "bounds::amount::<512, _>")]
    ambient_noise: f32,
    #[serde(deserialize_with = "bounds::flat")]
    wind: Vec2,
    /// In seconds.
    #[serde(deserialize_with = "bounds::amount::<1_000_000, _>")]
    scent_life: f32,
}

impl Default for State {
    fn default() -> Self {
        Self {
            creatures: Default::default(),
            departed: Vec::new(),
            active: Vec::new(),
            begun: 0,
            notices: Vec::new(),
            acoustics: Acoustics::new(),
            see_through: Vec::new(),
            ambient_noise: 0.0,
            wind: Vec2::ZERO,
            scent_life: 15.0,
        }
    }
}

impl Perception {
    /// One with no creature, in still and quiet air, where a scent lasts 15 seconds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what sound loses on its way.
    pub fn set_acoustics(&mut self, acoustics: Acoustics) {
        self.state.acoustics = acoustics;
        self.zones.is_outgrown = true;
    }

    /// What sound loses on its way.
    pub fn acoustics(&self) -> &Acoustics {
        &self.state.acoustics
    }

    /// Lets sight through the walls, thin walls, doors and floors of these `kinds`: glass, bars.
    pub fn set_see_through(&mut self, kinds: impl IntoIterator<Item = Kind>) {
        self.state.see_through = kinds.into_iter().collect();
    }

    /// Sets a noise that is everywhere, such as rain: its `loudness`, from 0 to 512 cells, is taken
    /// from every sound. Where an [ambient](Stimulus::ambient) stimulus is louder, that one counts.
    /// NaN counts as 0.
    pub fn set_ambient_noise(&mut self, loudness: f32) {
        self.state.ambient_noise = up_to(loudness, 512);
    }

    /// Sets the wind that carries scents, in cells a second, up to 1,000,000. NaN counts as 0.
    pub fn set_wind(&mut self, wind: Vec2) {
        self.state.wind = brought_near(wind.extend(0.0)).truncate();
    }

    /// Sets how long a scent takes to fade to nothing.
    pub fn set_scent_life(&mut self, time: Duration) {
        self.state.scent_life = senses::seconds(time);
    }

    /// Adds a creature. From the next tick it watches its neighbours, whoever they come to be.
    ///
    /// # Errors
    /// Its position or its heading is NaN, or beyond 1,000,000.
    pub fn add(&mut self, creature: Creature) -> Result<CreatureId> {
        check_placement(creature.position, creature.heading)?;
        let creature = Creature { memory: Vec::new(), scent_due: 0, ..creature };
        let id = self.state.creatures.insert(creature);
        self.zones.enrol(id, self.state.creatures.get(id).ok_or(Error::UnknownCreature)?);
        Ok(id)
    }

    /// Takes a creature away. Others remember it until their suspicion fades.
    ///
    /// Its trail, and what it emits up to the next tick, still reach only those who watch its layers.
    pub fn remove(&mut self, id: CreatureId) -> Result<Creature> {
        let creature = self.state.creatures.remove(id).ok_or(Error::UnknownCreature)?;
        self.zones.dismiss(id);
        self.state.departed.push((id, creature.layers));
        Ok(creature)
    }

    /// Puts a creature at `position`, in cells, and turns it to `heading`, in radians.
    ///
    /// # Errors
    /// Also as for [`add`](Self::add).
    #[inline]
    pub fn move_to(&mut self, id: CreatureId, position: Vec3, heading: f32) -> Result<()> {
        check_placement(position, heading)?;
        let creature = self.creature_mut(id)?;
        (creature.position, creature.heading) = (position, heading);
        Ok(())
    }

    /// Changes a creature's [stealth](Creature::with_stealth): it crouches, or stands up.
    pub fn set_stealth(&mut self, id: CreatureId, stealth: f32) -> Result<()> {
        self.creature_mut(id)?.stealth = up_to(stealth, 1);
        Ok(())
    }

    /// Changes a creature's senses: it falls asleep, or is blinded. It keeps what it knows.
    pub fn set_senses(&mut self, id: CreatureId, senses: Senses) -> Result<()> {
        let creature = self.state.creatures.get_mut(id).ok_or(Error::UnknownCreature)?;
        if creature.senses != senses {
            creature.senses = senses;
            self.zones.dismiss(id);
            self.zones.enrol(id, creature);
        }
        Ok(())
    }

    /// Changes the [scent](Creature::with_scent) that a creature leaves from now on: it wades
    /// through a stream. Its trail so far stays.
    pub fn set_scent(&mut self, id: CreatureId, strength: f32) -> Result<()> {
        self.creature_mut(id)?.scent = up_to(strength, 1);
        Ok(())
    }

    /// Puts a creature on other [layers](Creature::with_layers): it changes sides, or puts on a
    /// disguise. Those who suspect it keep what they know, and what it has already left in the air
    /// stays on its former layers.
    pub fn set_layers(&mut self, id: CreatureId, layers: Layers) -> Result<()> {
        let creature = self.state.creatures.get_mut(id).ok_or(Error::UnknownCreature)?;
        if creature.layers != layers {
            creature.layers = layers;
            self.zones.dismiss(id);
            self.zones.enrol(id, creature);
        }
        Ok(())
    }

    /// Makes a creature forget all that it suspects: it gives up a search. That is no
    /// [notice](Self::notices). What it still perceives raises its suspicion afresh.
    pub fn forget(&mut self, id: CreatureId) -> Result<()> {
        self.creature_mut(id)?.memory.clear();
        Ok(())
    }

    /// The creature, unless it has been removed.
    #[inline]
    pub fn creature(&self, id: CreatureId) -> Option<&Creature> {
        self.state.creatures.get(id)
    }

    /// Every creature, in the order of their ids.
    pub fn creatures(&self) -> impl Iterator<Item = (CreatureId, &Creature)> {
        self.state.creatures.iter()
    }

    /// What the creature [suspects most](Creature::focus), if anything.
    #[inline]
    pub fn focus(&self, id: CreatureId) -> Option<&Awareness> {
        self.creature(id)?.focus()
    }

    /// The changes of alertness during the last tick, in the order of the creatures.
    pub fn notices(&self) -> &[Notice] {
        &self.state.notices
    }

    /// Where each puff of scent is, and the strength left in it: for a debug overlay.
    pub fn scents(&self) -> impl Iterator<Item = (Vec3, f32)> {
        let all = self.state.active.iter();
        all.filter(|active| active.stimulus.sense() == Sense::Smell).map(|active| {
            (active.stimulus.position, active.stimulus.strength() * self.state.freshness(active))
        })
    }

    fn creature_mut(&mut self, id: CreatureId) -> Result<&mut Creature> {
        self.state.creatures.get_mut(id).ok_or(Error::UnknownCreature)
    }
}

#[inline]
fn check_placement(position: Vec3, heading: f32) -> Result<()> {
    if is_near(position) && heading.abs() <= FAR { Ok(()) } else { Err(Error::InvalidPlacement) }
}
