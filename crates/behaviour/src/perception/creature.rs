//! Those who perceive, and are perceived.

use osdl_linear::{Vec2, Vec3};
use osdl_simulation::Layers;
use serde::{Deserialize, Serialize};

use super::{Awareness, Senses};
use crate::bounds::{self, up_to};

/// Names a [`Creature`] in its [`Perception`](crate::Perception), and in that one's clones and
/// restored copies. It is refused once the creature is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CreatureId(pub(super) u32, pub(super) u32);

impl CreatureId {
    /// A small number, to index a game's own arrays. It is given again after a removal.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A monster, a guard or a player, as the senses meet it.
///
/// Each number is brought into its stated range, and NaN counts as 0.
///
/// ```
/// use osdl_behaviour::{Creature, Layers};
/// use osdl_linear::vec3;
///
/// const HEROES: Layers = Layers::only(1);
/// let thief = Creature::new(vec3(2.5, 2.5, 0.0)).with_layers(HEROES).with_stealth(0.6);
/// let guard = Creature::new(vec3(9.5, 2.5, 0.0)).facing(3.1).watching(HEROES);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    #[serde(deserialize_with = "bounds::point")]
    pub(super) position: Vec3,
    /// Where it was at the last tick.
    #[serde(deserialize_with = "bounds::point")]
    pub(super) previous: Vec3,
    #[serde(deserialize_with = "bounds::angle")]
    pub(super) heading: f32,
    #[serde(deserialize_with = "bounds::amount::<64, _>")]
    pub(super) radius: f32,
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    pub(super) stealth: f32,
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    pub(super) scent: f32,
    /// Nanoseconds until it next leaves its scent.
    pub(super) scent_due: u32,
    pub(super) layers: Layers,
    pub(super) watched: Layers,
    pub(super) senses: Senses,
    /// In the order of their subjects.
    pub(super) memory: Vec<Awareness>,
}

impl Creature {
    /// One that stands at `position`, in the cells of a [`World`](osdl_linear::World), and looks east.
    ///
    /// It has ordinary [`Senses`], a radius of 0.3, no stealth and no scent. It lies on
    /// [`Layers::DEFAULT`] and watches every layer.
    pub fn new(position: Vec3) -> Self {
        Self {
            position,
            previous: position,
            heading: 0.0,
            radius: 0.3,
            stealth: 0.0,
            scent: 0.0,
            scent_due: 0,
            layers: Layers::DEFAULT,
            watched: Layers::ALL,
            senses: Senses::new(),
            memory: Vec::new(),
        }
    }

    /// Where it looks, in radians from the east toward the south.
    #[must_use]
    pub fn facing(self, heading: f32) -> Self {
        Self { heading, ..self }
    }

    /// How it perceives.
    #[must_use]
    pub fn with_senses(self, senses: Senses) -> Self {
        Self { senses, ..self }
    }

    /// How far it touches and is touched, in cells, up to 64.
    #[must_use]
    pub fn with_radius(self, radius: f32) -> Self {
        Self { radius: up_to(radius, 64), ..self }
    }

    /// How hard it is to see: from 0 to 1, which is invisible.
    #[must_use]
    pub fn with_stealth(self, stealth: f32) -> Self {
        Self { stealth: up_to(stealth, 1), ..self }
    }

    /// It leaves a [scent](crate::Stimulus::scent) of this `strength`, from 0 to 1, four times a second.
    /// A move at over 50 cells a second is a teleport, which leaves none on the way.
    #[must_use]
    pub fn with_scent(self, strength: f32) -> Self {
        Self { scent: up_to(strength, 1), ..self }
    }

    /// The layers that it lies on: its side. On none, it is not perceived, and no stimulus reaches it.
    #[must_use]
    pub fn with_layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// It heeds only the creatures on `layers`, their stimuli, and the stimuli of nobody.
    #[must_use]
    pub fn watching(self, layers: Layers) -> Self {
        Self { watched: layers, ..self }
    }

    /// The middle of its base, in cells.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// Where it looks, in radians from the east toward the south.
    pub fn heading(&self) -> f32 {
        self.heading
    }

    /// How it perceives.
    pub fn senses(&self) -> &Senses {
        &self.senses
    }

    /// All that it has perceived and not yet forgotten, in the order of their subjects.
    pub fn awarenesses(&self) -> &[Awareness] {
        &self.memory
    }

    /// What it knows of `subject`, if anything.
    pub fn awareness_of(&self, subject: CreatureId) -> Option<&Awareness> {
        let found = self.memory.binary_search_by_key(&Some(subject), Awareness::subject);
        found.ok().map(|index| &self.memory[index])
    }

    /// What it suspects most. Between equals, that is what it perceived last.
    pub fn focus(&self) -> Option<&Awareness> {
        self.memory.iter().max_by(|a, b| {
            a.suspicion().total_cmp(&b.suspicion()).then(b.unfelt.total_cmp(&a.unfelt))
        })
    }
}

/// What others perceive of a creature during one tick. It is small, as they read it out of order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub id: CreatureId,
    pub position: Vec3,
    pub velocity: Vec2,
    pub radius: f32,
    pub stealth: f32,
    pub light: Option<u8>,
}
