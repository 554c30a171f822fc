//! Which arrow key leads toward a place.

use osdl::behaviour::{Mover, NavGrid, Pathfinder};
use osdl::linear::{Direction, Grid, IVec2, Rect, Vec2};
use osdl_synapse::rules::{Game, Map};

pub struct Legs {
    nav: NavGrid,
    finder: Pathfinder,
    /// The player's cell and the goal's when the way was last found, and the next cell.
    plan: [IVec2; 3],
    /// Where the player last made progress, and how many ticks ago.
    anchor: Vec2,
    stuck: u32,
    /// A step aside, and the ticks left of it.
    dodge: (Direction, u32),
    rng: fastrand::Rng,
}

impl Legs {
    pub fn new(map: &Map) -> Self {
        // The hub and the deposits are dear and not shut, so that a route can end in them.
        let is_site = |at: Vec2| {
            (at - map.hub()).abs().max_element() < 1.5
                || map.deposits().iter().any(|it| it.position == at)
        };
        let cost = |cell: IVec2| {
            if is_site(cell.as_vec2() + 0.5) { 20 } else { u8::from(map.is_open(cell)) }
        };
        let nav =
            NavGrid::from_grid(&Grid::from_fn(map.size(), cost).unwrap(), |&cost| cost).unwrap();
        Self {
            nav: nav.with_mover(Mover::new().four_ways()),
            finder: Pathfinder::new(),
            plan: [IVec2::NEG_ONE; 3],
            anchor: Vec2::ZERO,
            stuck: 0,
            dodge: (Direction::North, 0),
            rng: fastrand::Rng::with_seed(1),
        }
    }

    pub fn heading(&mut self, game: &Game, goal: Vec2) -> Direction {
        let (player, at) = (game.player(), game.player().position());
        self.stuck += 1;
        if at.distance(self.anchor) > 0.7 {
            (self.anchor, self.stuck) = (at, 0);
        } else if self.stuck > 25 {
            let side = player.facing().turned(if self.rng.bool() { 2 } else { -2 });
            (self.dodge, self.stuck) = ((side, self.rng.u32(8..24)), 0);
        }
        if self.dodge.1 > 0 {
            self.dodge.1 -= 1;
            return self.dodge.0;
        }
        let [here, there] = [at, goal].map(|it| it.as_ivec2());
        if self.plan[..2] != [here, there] {
            let mut nav = self.nav.clone();
            for robot in game.robots().iter().filter(|it| !it.is_moving() && it.position() != at) {
                let corners = Rect::from_center_size(robot.position(), Vec2::splat(0.3)).corners();
                let cells = corners.map(|corner| corner.as_ivec2());
                cells
                    .filter(|&cell| game.map().is_open(cell))
                    .for_each(|cell| nav.set_terrain(cell, 8));
            }
            let next =
                self.finder.find(&nav, here, there).and_then(|it| it.cells().get(1).copied());
            self.plan = [here, there, next.unwrap_or(there)];
        }
        let Some(way) = Direction::from_offset(self.plan[2] - here) else {
            return Direction::nearest(goal - at, Direction::CARDINAL).unwrap_or(player.facing());
        };
        // It keeps to the middle of its lane, so as to clear corners.
        let across = (here.as_vec2() + 0.5 - at).reject_from(way.offset().as_vec2());
        Direction::nearest(across, Direction::CARDINAL)
            .filter(|_| across.length() > 0.18)
            .unwrap_or(way)
    }
}
