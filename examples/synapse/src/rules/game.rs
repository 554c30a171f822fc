//! One game, and its step.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use osdl::event::Listener;
use serde::{Deserialize, Serialize};

use super::books::Books;
use super::circuit::Circuit;
use super::event::News;
use super::robot::Atlas;
use super::solids::Solids;
use super::{Event, Intent, Map, Player, Robot, RobotId, Scenario, TICK_RATE, Upgrade};

/// The world and all that is in it. The same seed and calls give the same game.
///
/// It is saved with serde, without its map, and loads on [`Map::valley`]. A saved game that breaks
/// a rule is refused. A method that is given the id of another game's robot may panic.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "State")]
pub struct Game {
    pub(super) state: State,
    pub(super) map: Map,
    pub(super) solids: Solids,
    pub(super) atlas: Atlas,
    pub(super) news: News,
}

/// All that is saved. The rest of a game follows from it and from the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub seed: u64,
    pub ticks: u64,
    pub player: Player,
    pub robots: Vec<Robot>,
    pub books: Books,
    pub solutions: BTreeMap<Upgrade, Circuit>,
    pub drafts: BTreeMap<Upgrade, Circuit>,
}

impl Game {
    /// A new game in the valley: one robot, and nothing else. The seed names the robots.
    pub fn new(seed: u64) -> Self {
        Scenario::new(seed).build()
    }

    pub(super) fn from_state(state: State, map: Map) -> Self {
        let mut solids = Solids::new(&map, state.player.position);
        state.robots.iter().for_each(|robot| solids.place(robot, &map));
        Self { solids, atlas: Atlas::new(&map), news: News::default(), state, map }
    }

    /// Plays one tick.
    pub fn step(&mut self, intent: Intent) {
        if self.state.ticks.is_multiple_of(TICK_RATE.into()) {
            self.state.books.begin_second();
        }
        self.state.ticks += 1;
        // The keys act on what the player was shown, before anything moves.
        self.use_hands(intent);
        self.walk(intent.heading);
        self.run_robots();
        self.news.end_step();
    }

    /// What happened in the last step, and between it and the one before.
    pub fn events(&self) -> &[Event] {
        self.news.of_last_step()
    }

    /// A listener to all that happens from now on, in this game and not in its clones.
    pub fn subscribe(&self) -> Listener<Event> {
        self.news.source.subscribe()
    }

    /// The ground, and what is fixed on it.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The player's character.
    pub fn player(&self) -> &Player {
        &self.state.player
    }

    /// Every robot, from the oldest. The one that is carried is among them.
    pub fn robots(&self) -> &[Robot] {
        &self.state.robots
    }

    /// One of [`robots`](Self::robots).
    pub fn robot(&self, id: RobotId) -> &Robot {
        &self.state.robots[id.0]
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

/// Enough for a replay to notice that it has strayed.
impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let bits = |at: osdl::linear::Vec2| (at.x.to_bits(), at.y.to_bits());
        (self.state.ticks, self.resources(), bits(self.player().position)).hash(hasher);
        self.robots().iter().for_each(|robot| (bits(robot.position), robot.load).hash(hasher));
    }
}
