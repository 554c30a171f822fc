//! Games that begin somewhere else than at the beginning.

use std::collections::BTreeMap;

use osdl::linear::{Direction, Vec2};

use super::books::Books;
use super::game::State;
use super::tuning::TUNING;
use super::{Game, Map, Player, Upgrade};

/// A game in a chosen situation, for a test, a picture or a measurement.
///
/// ```
/// use osdl_synapse::rules::{Scenario, Upgrade};
///
/// let game = Scenario::new(7).resources(500).fleet(100, &Upgrade::ALL).build();
/// assert_eq!(game.totals().upgrades, 1200);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Scenario {
    seed: u64,
    map: Map,
    resources: u64,
    delivered: u64,
    player: (Vec2, Direction),
    robots: Vec<(Vec2, Vec<Upgrade>)>,
}

impl Scenario {
    /// A new game in the valley.
    pub fn new(seed: u64) -> Self {
        Self::on(Map::valley(), seed)
    }

    /// A new game on any map.
    pub fn on(map: Map, seed: u64) -> Self {
        let player = (map.start(), Direction::South);
        Self { seed, map, resources: 0, delivered: 0, player, robots: Vec::new() }
    }

    /// What the player has to spend.
    pub fn resources(self, resources: u64) -> Self {
        Self { resources, ..self }
    }

    /// What counts toward the milestones.
    pub fn delivered(self, delivered: u64) -> Self {
        Self { delivered, ..self }
    }

    /// Where the player stands, or the nearest free cell.
    pub fn player(self, at: Vec2, facing: Direction) -> Self {
        Self { player: (at, facing), ..self }
    }

    /// Adds a robot that has completed `upgrades` and all that they require. It is on the deposit
    /// at `at`, or at that place, or in the nearest free cell. The first replaces the starting robot.
    pub fn robot(mut self, at: Vec2, upgrades: &[Upgrade]) -> Self {
        self.robots.push((at, upgrades.to_vec()));
        self
    }

    /// Adds robots round the hub.
    pub fn fleet(self, count: usize, upgrades: &[Upgrade]) -> Self {
        let hub = self.map.hub();
        (0..count).fold(self, |scenario, _| scenario.robot(hub, upgrades))
    }

    /// The game. Robots past the most that the hub sells, or with no room, are left out.
    pub fn build(self) -> Game {
        let Self { seed, map, resources, delivered, player: (at, facing), mut robots } = self;
        if robots.is_empty() {
            robots.push((map.first_robot(), Vec::new()));
        }
        let [granted, spent] =
            [resources.saturating_sub(delivered), delivered.saturating_sub(resources)];
        let state = State {
            seed,
            ticks: 0,
            player: Player::new(map.start(), facing),
            robots: Vec::new(),
            books: Books { resources, granted, delivered, spent, ..Books::default() },
            solutions: BTreeMap::new(),
            drafts: BTreeMap::new(),
        };
        let mut game = Game::from_state(state, map);
        game.solids.put_player(Vec2::splat(-10.0));
        game.state.player.position = game.room_at(at).unwrap_or(game.map.start());
        game.solids.put_player(game.player().position);
        for (at, upgrades) in robots.into_iter().take(TUNING.hub.most_robots.into()) {
            game.stage_robot(at, &upgrades);
        }
        game.state.books.ending = game.next_milestone().is_none().then(|| game.totals());
        game
    }
}

impl Game {
    fn room_at(&self, at: Vec2) -> Option<Vec2> {
        let is_free = self.map.is_inside(at) && self.solids.is_free(at);
        if is_free { Some(at) } else { self.free_cell_near(at) }
    }

    fn stage_robot(&mut self, at: Vec2, upgrades: &[Upgrade]) {
        let perch = self.map.deposit_in(at).filter(|&deposit| self.worker_at(deposit).is_none());
        let on_perch = perch.map(|deposit| self.map.deposits()[deposit].position);
        let Some(spot) = on_perch.or_else(|| self.room_at(at)) else { return };
        let id = self.make_robot();
        for upgrade in upgrades.iter().flat_map(|upgrade| upgrade.lineage()) {
            self.state.robots[id.0].complete(upgrade);
        }
        self.put(id, spot, perch);
    }
}
