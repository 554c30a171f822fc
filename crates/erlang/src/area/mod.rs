//! One area of the world. Each change is checked whole before any of it is made.

mod brain;
mod cast;
mod inputs;
mod kind;
mod map;
mod mind;
mod names;
pub(crate) mod snapshot;
mod tick;

use std::collections::BTreeSet;

use osdl_behaviour::{Answer, Fact, Navigator, Perception};
use osdl_content::Random;
use serde::{Deserialize, Serialize};

use crate::error::{Reason, Result, at_most};
use crate::request::{Founding, Newcomer, News, Statement};
use crate::value::{Id, Named};
use brain::Brain;
pub(crate) use cast::Actor;
use cast::Cast;
use kind::Kind;
pub(crate) use kind::Recipe;
use map::Map;
pub(crate) use tick::Decision;

const KIND_LIMIT: usize = 1024;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Area {
    pub map: Map,
    kinds: Vec<(String, Kind)>,
    pub cast: Cast,
    pub perception: Perception,
    /// Draws the names, and seeds each creature's own generator.
    random: Random,
    /// How many creatures there have been.
    born: u64,
    pub ticks: i64,
    #[serde(skip)]
    navigator: Navigator,
    /// That of the last tick.
    #[serde(skip)]
    pub report: tick::Report,
}

impl Area {
    pub fn new(founding: &Founding) -> Result<Self> {
        Ok(Self {
            map: Map::parse(&founding.map).map_err(|error| error.within("map"))?,
            kinds: Vec::new(),
            cast: Cast::default(),
            perception: Perception::new(),
            random: Random::new(founding.seed),
            born: 0,
            ticks: 0,
            navigator: Navigator::new(),
            report: Default::default(),
        })
    }

    pub fn define(&mut self, name: String, recipe: Recipe) -> Result {
        if self.kind_named(&name).is_ok() {
            return Err(Reason::Exists.because(format_args!("there is already a kind {name:?}")));
        }
        at_most(KIND_LIMIT, "kinds in an area", self.kinds.len() + 1)?;
        self.kinds.push((name, recipe.try_into()?));
        Ok(())
    }

    pub fn add(&mut self, newcomers: Vec<Newcomer>) -> Result {
        self.cast.check_room(newcomers.len())?;
        let (mut ids, mut ready) = (BTreeSet::new(), Vec::new());
        for (count, newcomer) in (0..).zip(newcomers) {
            let id = newcomer.id.0.clone();
            if self.cast.find(&id).is_ok() || !ids.insert(id.clone()) {
                return Err(Reason::Exists.because(format_args!("the id {id} is taken")));
            }
            let brain = self.prepare(newcomer, self.born.wrapping_add(count));
            ready.push((brain.map_err(|error| error.within(format_args!("creature {id}")))?, id));
        }
        for (brain, id) in ready {
            let body = self.perception.add(self.kinds[brain.kind].1.body(&brain.legs))?;
            self.cast.insert(Actor { id, body, brain: Some(brain) });
            self.born = self.born.wrapping_add(1);
        }
        Ok(())
    }

    fn prepare(&self, newcomer: Newcomer, number: u64) -> Result<Brain> {
        let index = self.kind_named(&newcomer.kind)?;
        let random = self.random.stream("creatures").numbered(number);
        Brain::new(newcomer, (index, &self.kinds[index].1), &self.map, random)
    }

    fn kind_named(&self, name: &str) -> Result<usize> {
        let index = self.kinds.iter().position(|kind| kind.0 == name);
        index.ok_or_else(|| Reason::NotFound.because(format_args!("there is no kind {name:?}")))
    }

    pub fn remove(&mut self, ids: &[Named]) -> Result {
        ids.iter().try_for_each(|id| self.cast.find(&id.0).map(drop))?;
        for body in ids.iter().filter_map(|id| self.cast.remove(&id.0)) {
            self.perception.remove(body)?;
        }
        Ok(())
    }

    pub fn send(&mut self, id: &Id, event: String) -> Result {
        self.cast.brain(id)?.queue(event)
    }

    pub fn tell(&mut self, id: &Id, news: News) -> Result {
        let brain = self.cast.brain(id)?;
        let (rules, mut known) = (&self.kinds[brain.kind].1.rules, brain.mind.facts.clone());
        rules.update(&mut known, &facts(news.retract), &facts(news.assert))?;
        for fact in facts(news.set) {
            rules.set(&mut known, &fact)?;
        }
        brain.mind.facts = known;
        Ok(())
    }

    pub fn ask(&mut self, id: &Id, query: &str) -> Result<Vec<Answer>> {
        let brain = self.cast.brain(id)?;
        Ok(self.kinds[brain.kind].1.rules.query(&brain.mind.facts, &query.parse()?)?)
    }
}

fn facts(statements: Vec<Statement>) -> Vec<Fact> {
    let fact = |(name, values): Statement| {
        Fact::new(&name, values.into_iter().map(|value| value.0).collect::<Vec<_>>())
    };
    statements.into_iter().map(fact).collect()
}
