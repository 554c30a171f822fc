//! The creatures, by generational id.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Creature, CreatureId};

type Slot = (u32, Option<Creature>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub(super) struct Roster {
    /// Each with its generation.
    slots: Vec<Slot>,
    #[serde(skip)]
    free: BTreeSet<u32>,
}

#[derive(Deserialize)]
#[serde(rename = "Roster")]
struct Stored {
    slots: Vec<Slot>,
}

impl From<Stored> for Roster {
    fn from(Stored { slots }: Stored) -> Self {
        let free = (0..).zip(&slots).filter(|(_, slot)| slot.1.is_none()).map(|(index, _)| index);
        Self { free: free.collect(), slots }
    }
}

impl Roster {
    pub fn insert(&mut self, creature: Creature) -> CreatureId {
        let index = self.free.pop_first().unwrap_or_else(|| {
            self.slots.push((0, None));
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        slot.1 = Some(creature);
        CreatureId(index, slot.0)
    }

    pub fn remove(&mut self, id: CreatureId) -> Option<Creature> {
        self.get(id)?;
        self.free.insert(id.0);
        std::mem::replace(&mut self.slots[id.index()], (id.1.wrapping_add(1), None)).1
    }

    #[inline]
    pub fn get(&self, id: CreatureId) -> Option<&Creature> {
        self.slots.get(id.index()).filter(|slot| slot.0 == id.1)?.1.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: CreatureId) -> Option<&mut Creature> {
        self.slots.get_mut(id.index()).filter(|slot| slot.0 == id.1)?.1.as_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = (CreatureId, &Creature)> {
        let slots = (0..).zip(&self.slots);
        slots.filter_map(|(index, slot)| Some((CreatureId(index, slot.0), slot.1.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (CreatureId, &mut Creature)> {
        let slots = (0..).zip(&mut self.slots);
        slots.filter_map(|(index, slot)| Some((CreatureId(index, slot.0), slot.1.as_mut()?)))
    }

    /// One more than the highest index.
    pub fn span(&self) -> usize {
        self.slots.len()
    }
}
