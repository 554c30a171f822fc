//! What happens, for the senses to pick up.

use osdl_linear::Vec3;
use osdl_simulation::Layers;
use serde::{Deserialize, Serialize};

use super::{CreatureId, Sense};
use crate::bounds::{self, is_near, up_to};

/// Names a stimulus that [lasts](crate::Perception::begin). It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StimulusId(pub(super) u64);

/// A noise, a scent, a flash: an event that the creatures in its zone may perceive.
///
/// Its strength is kept between 0 and 512. One with a NaN, or further than 1,000,000 cells from the
/// origin, has no strength.
///
/// ```
/// use osdl_behaviour::Stimulus;
/// use osdl_linear::vec3;
///
/// const HELMET: u64 = 7;
/// let clatter = Stimulus::sound(vec3(4.5, 2.5, 0.0), 18.0).with_tag(HELMET);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stimulus {
    sense: Sense,
    #[serde(deserialize_with = "bounds::point")]
    pub(super) position: Vec3,
    #[serde(deserialize_with = "bounds::amount::<512, _>")]
    strength: f32,
    source: Option<CreatureId>,
    tag: u64,
    pub(super) is_ambient: bool,
}

impl Stimulus {
    /// One for any `sense`, at `position` in cells.
    ///
    /// | Sense | `strength` is |
    /// |---|---|
    /// | Sight | How much it shows, where 1 is a creature with no stealth |
    /// | Touch | Its radius, in cells |
    /// | Hearing, others | How many cells it carries, for an acuity of 1 |
    /// | Smell | The chance at its middle while it is fresh, for an acuity of 1 |
    pub fn new(sense: Sense, position: Vec3, strength: f32) -> Self {
        let (position, strength) =
            if is_near(position) { (position, up_to(strength, 512)) } else { (Vec3::ZERO, 0.0) };
        Self { sense, position, strength, source: None, tag: 0, is_ambient: false }
    }

    /// A sound that an ordinary ear catches from `loudness` cells away, in open and quiet air.
    pub fn sound(position: Vec3, loudness: f32) -> Self {
        Self::new(Sense::Hearing, position, loudness)
    }

    /// A sound that nobody heeds, such as a fountain's. What is left of its loudness at an ear is
    /// taken from every other sound there.
    pub fn ambient(position: Vec3, loudness: f32) -> Self {
        Self { is_ambient: true, ..Self::sound(position, loudness) }
    }

    /// A puff, two cells in radius, that drifts with the wind and fades. One that lasts does neither.
    pub fn scent(position: Vec3, strength: f32) -> Self {
        Self::new(Sense::Smell, position, strength)
    }

    /// It adds to the suspicion of `source`, who does not perceive it. If it lasts, it follows them.
    #[must_use]
    pub fn made_by(self, source: CreatureId) -> Self {
        Self { source: Some(source), ..self }
    }

    /// Any number that tells the game what it is. It comes back in each [`Clue`](crate::Clue).
    #[must_use]
    pub fn with_tag(self, tag: u64) -> Self {
        Self { tag, ..self }
    }

    /// Which sense picks it up.
    pub fn sense(&self) -> Sense {
        self.sense
    }

    /// In cells.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// As [`new`](Self::new) gives its meaning.
    pub fn strength(&self) -> f32 {
        self.strength
    }

    /// Who made it.
    pub fn source(&self) -> Option<CreatureId> {
        self.source
    }

    /// The number that the game gave it, or zero.
    pub fn tag(&self) -> u64 {
        self.tag
    }
}

/// A stimulus that is in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Active {
    pub stimulus: Stimulus,
    pub life: Life,
    /// Those of its maker, which it may outlive.
    pub layers: Option<Layers>,
    #[serde(skip)]
    pub zone: Option<osdl_simulation::ZoneId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Life {
    /// It happens at the start of one tick.
    Brief,
    Lasting(StimulusId),
    /// A puff of scent, `age` seconds after it was left at `origin`.
    Drifting {
        #[serde(deserialize_with = "bounds::point")]
        origin: Vec3,
        #[serde(deserialize_with = "bounds::amount::<2_000_000, _>")]
        age: f32,
    },
}

impl Active {
    pub fn new(stimulus: Stimulus, life: Life) -> Self {
        Self { stimulus, life, layers: None, zone: None }
    }

    /// From an event, which a scent outlives.
    pub fn published(stimulus: Stimulus) -> Self {
        match stimulus.sense {
            Sense::Smell => {
                Self::new(stimulus, Life::Drifting { origin: stimulus.position, age: 0.0 })
            }
            _ => Self::new(stimulus, Life::Brief),
        }
    }
}
