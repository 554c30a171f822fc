//! Copying, storing and restoring a perception.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stimulus::Life;
use super::{Perception, State, Stimulus, scent};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Perception")]
struct Stored {
    state: State,
    unread: Vec<Stimulus>,
}

impl Perception {
    fn stored(&self) -> Stored {
        let mut state = self.state.clone();
        state.active.retain(|active| match active.life {
            Life::Lasting(id) => self.events.is_open(id),
            _ => true,
        });
        Stored { state, unread: self.events.unread() }
    }

    fn restored(Stored { state, unread }: Stored) -> Self {
        let mut perception = Self { state, ..Self::new() };
        let Self { state, zones, events, .. } = &mut perception;
        state.creatures.iter().for_each(|(id, creature)| zones.enrol(id, creature));
        for active in &mut state.active {
            active.zone = None;
            if let Life::Lasting(id) = active.life {
                events.begin(id, active.stimulus);
            }
        }
        unread.into_iter().for_each(|stimulus| perception.emit(stimulus));
        perception
    }
}

impl State {
    fn is_sound(&self) -> bool {
        let lasting = self.active.iter().filter_map(|active| match active.life {
            Life::Lasting(id) => Some(id.0),
            _ => None,
        });
        lasting.chain([self.begun, u64::MAX / 2]).is_sorted_by(|a, b| a < b)
            && self.creatures.iter().all(|(_, creature)| {
                creature.scent_due < scent::INTERVAL
                    && creature.memory.is_sorted_by(|a, b| a.subject() < b.subject())
            })
    }
}

/// A clone has event sources of its own, with no listener.
impl Clone for Perception {
    fn clone(&self) -> Self {
        Self::restored(self.stored())
    }
}

impl Serialize for Perception {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.stored().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Perception {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(from)?;
        if !stored.state.is_sound() {
            return Err(D::Error::custom("the stored perception is damaged"));
        }
        Ok(Self::restored(stored))
    }
}
