//! Who is in an area, by the server's ids and by those of its perception.

use std::collections::{BTreeMap, BTreeSet};

use osdl_behaviour::{CreatureId, Perception};
use serde::{Deserialize, Serialize};

use super::Brain;
use crate::error::{Reason, Result, at_most};
use crate::value::Id;

const ACTOR_LIMIT: usize = 100_000;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Actor {
    pub id: Id,
    pub body: CreatureId,
    /// A player has none.
    pub brain: Option<Brain>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cast {
    /// Each at the index of its body.
    actors: Vec<Option<Actor>>,
    /// Those who have been removed, and whom a creature may still remember.
    departed: BTreeMap<CreatureId, Id>,
    #[serde(skip)]
    indexes: BTreeMap<Id, usize>,
}

impl Cast {
    pub fn check_room(&self, newcomers: usize) -> Result {
        at_most(ACTOR_LIMIT, "creatures and players in an area", self.indexes.len() + newcomers)
    }

    pub fn insert(&mut self, actor: Actor) {
        let index = actor.body.index();
        self.indexes.insert(actor.id.clone(), index);
        self.actors.resize_with(self.actors.len().max(index + 1), || None);
        self.actors[index] = Some(actor);
    }

    pub fn remove(&mut self, id: &Id) -> Option<CreatureId> {
        let actor = self.actors[self.indexes.remove(id)?].take()?;
        self.departed.insert(actor.body, actor.id);
        Some(actor.body)
    }

    pub fn get(&self, id: &Id) -> Option<&Actor> {
        self.actors[*self.indexes.get(id)?].as_ref()
    }

    pub fn find(&self, id: &Id) -> Result<&Actor> {
        self.get(id).ok_or_else(|| Reason::NotFound.because(format_args!("nobody has the id {id}")))
    }

    pub fn brain(&mut self, id: &Id) -> Result<&mut Brain> {
        let body = self.find(id)?.body;
        let brain = self.brain_of(body);
        brain.ok_or_else(|| Reason::Invalid.because(format_args!("{id} is a player")))
    }

    pub fn brain_of(&mut self, body: CreatureId) -> Option<&mut Brain> {
        self.actors.get_mut(body.index())?.as_mut()?.brain.as_mut()
    }

    pub fn id_of(&self, body: CreatureId) -> Option<&Id> {
        match self.actors.get(body.index()) {
            Some(Some(actor)) if actor.body == body => Some(&actor.id),
            _ => self.departed.get(&body),
        }
    }

    pub fn brains(&mut self) -> impl Iterator<Item = (CreatureId, &mut Brain)> {
        let actors = self.actors.iter_mut().flatten();
        actors.filter_map(|actor| Some((actor.body, actor.brain.as_mut()?)))
    }

    /// Lets go of the departed whom nobody remembers, and whom this tick's report does not name.
    pub fn forget(&mut self, perception: &Perception) {
        if !self.departed.is_empty() {
            let memories = perception.creatures().flat_map(|(_, body)| body.awarenesses());
            let named = perception.notices().iter().filter_map(|notice| notice.subject);
            let remembered: BTreeSet<_> =
                memories.filter_map(|known| known.subject()).chain(named).collect();
            self.departed.retain(|body, _| remembered.contains(body));
        }
    }

    /// Indexes a cast that has been loaded, and says whether it is that of `perception`.
    pub fn reindex(&mut self, perception: &Perception) -> bool {
        let actors =
            || self.actors.iter().enumerate().filter_map(|(at, a)| Some((at, a.as_ref()?)));
        self.indexes = actors().map(|(index, actor)| (actor.id.clone(), index)).collect();
        let bodies = perception.creatures().map(|(body, _)| (body.index(), body));
        self.indexes.len() == actors().count()
            && actors().map(|(index, actor)| (index, actor.body)).eq(bodies)
    }
}
