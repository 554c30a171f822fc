//! What the creatures of one kind share: their machine, their rules and their senses.

use std::time::Duration;

use osdl_behaviour::{Attack, Creature, Layers, Legs, Machine, Rules, Sense, Senses};
use serde::{Deserialize, Serialize, Serializer};

use super::mind::{Mind, callbacks};
use crate::error::{Error, Reason, Result};

/// A kind as Erlang gives it, and as a snapshot keeps it. Lengths are in cells.
#[derive(Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Recipe {
    machine: String,
    rules: Option<String>,
    team: u32,
    watches: Vec<u32>,
    pub speed: f32,
    /// The cone's length, and its width in radians.
    sight: (f32, f32),
    hearing: f32,
    smell: f32,
    /// How long suspicion holds and then takes to fade, in milliseconds.
    memory: (u32, u32),
    /// Its range, and its cooldown in milliseconds.
    attack: (f32, u32),
    pub flee_range: f32,
    pub search_radius: f32,
}

impl Default for Recipe {
    fn default() -> Self {
        let senses = Senses::new();
        Self {
            machine: "start Idle".into(),
            rules: None,
            team: 1,
            watches: vec![0],
            speed: 2.0,
            sight: (senses.range(), senses.width()),
            hearing: 1.0,
            smell: 0.0,
            memory: (2000, 8000),
            attack: (1.0, 1000),
            flee_range: 12.0,
            search_radius: 4.0,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Recipe")]
pub(crate) struct Kind {
    pub recipe: Recipe,
    pub machine: Machine<String, String, Mind>,
    pub rules: Rules,
    team: Layers,
    watched: Layers,
}

impl Kind {
    pub fn body(&self, legs: &Legs) -> Creature {
        let Recipe { sight, hearing, smell, memory, .. } = self.recipe;
        let senses = Senses::new()
            .with_cone(sight.1, sight.0)
            .with_acuity(Sense::Hearing, hearing)
            .with_acuity(Sense::Smell, smell)
            .with_memory(milliseconds(memory.0), milliseconds(memory.1));
        let body = Creature::new(legs.position()).facing(legs.heading()).with_senses(senses);
        body.with_layers(self.team).watching(self.watched)
    }

    pub fn attack(&self) -> Attack {
        Attack::new(self.recipe.attack.0, milliseconds(self.recipe.attack.1))
    }
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

pub(super) fn team(number: u32) -> Result<Layers> {
    match Layers::only(number) {
        Layers::NONE => {
            Err(Reason::Invalid.because(format_args!("a team is 0 to 31, not {number}")))
        }
        layer => Ok(layer),
    }
}

impl TryFrom<Recipe> for Kind {
    type Error = Error;

    fn try_from(recipe: Recipe) -> Result<Self> {
        let rules = recipe.rules.as_deref().map_or_else(|| Rules::builder().build(), Rules::parse);
        let rules = rules.map_err(|error| Error::from(error).within("rules"))?;
        let machine = Machine::parse(&recipe.machine, &callbacks(&rules));
        let machine = machine.map_err(|error| Error::from(error).within("machine"))?;
        let mut watches = recipe.watches.iter();
        let watched = watches.try_fold(Layers::NONE, |all, &one| team(one).map(|one| all | one))?;
        Ok(Self { machine, rules, team: team(recipe.team)?, watched, recipe })
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        self.recipe.serialize(to)
    }
}
