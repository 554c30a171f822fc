//! Everything that takes up room, as the engine's simulation sees it.
//!
//! Nothing here is saved: bodies are added in the same order each time, and moved one at a time.

use osdl::linear::{Circle, Grid, IVec2, Ray, Vec2};
use osdl::simulation::{
    Body, BodyId, Filter, Layers, Obstacle, ObstacleId, Simulation, Solid, Tile, Tiles, Zone,
};

use super::map::{Ground, middle};
use super::{Activity, Deposit, Map, Player, Robot, RobotId};

const SOUND: &str = "positions are finite, and no body is ever removed";
const MOVERS: Layers = Layers::only(1);

/// A robot on a deposit ignores that deposit's layer. Those on one layer are two cells apart or
/// more, so it is clear of its own before it could reach another.
fn layer_of(deposit: &Deposit) -> Layers {
    let parity = deposit.position.as_uvec2() % 2;
    Layers::only(2 + parity.x + 2 * parity.y)
}

/// What a robot has run into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Thing {
    Player,
    Robot(RobotId),
    Deposit(usize),
    Hub,
    Scenery,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub thing: Thing,
    /// Out of the thing, toward the robot.
    pub normal: Vec2,
}

#[derive(Clone, Debug)]
pub(super) struct Solids {
    simulation: Simulation<Vec2>,
    /// Water and cliffs, and a wall round the map.
    tiles: Tiles,
    player: BodyId,
    robots: Vec<BodyId>,
    hub: ObstacleId,
    deposits: Vec<ObstacleId>,
}

impl Solids {
    pub fn new(map: &Map, player: Vec2) -> Self {
        let tile = |cell| match map.ground(cell - IVec2::ONE) {
            Ground::Void => Tile::Block,
            _ => Tile::Empty,
        };
        let grid = Grid::from_fn(map.size() + 2, tile).expect("a map is small");
        let mut simulation = Simulation::new();
        let mut add = |obstacle| simulation.add_obstacle(obstacle).expect(SOUND);
        let disc = |at| Obstacle::new(Circle::new(at, Deposit::RADIUS));
        let hub = add(Obstacle::new(map.hub_area()));
        let deposits = map.deposits().iter();
        let deposits =
            deposits.map(|it| add(disc(it.position).with_layers(layer_of(it)))).collect();
        for cell in map.boulders() {
            add(disc(middle(cell)));
        }
        simulation.add_zone(Zone::new(Circle::new(map.hub(), map.zone_radius()))).expect(SOUND);
        let player = Body::ball(player, Player::RADIUS).with_layers(MOVERS).solid();
        let player = simulation.add_body(player).expect(SOUND);
        let tiles = Tiles::new(grid, Vec2::NEG_ONE, 1.0).expect(SOUND);
        Self { simulation, tiles, player, robots: Vec::new(), hub, deposits }
    }

    /// Brings a robot's body into line with it. A new robot is given one.
    pub fn place(&mut self, robot: &Robot, map: &Map) {
        let simulation = &mut self.simulation;
        if robot.id.0 == self.robots.len() {
            let body = Body::ball(robot.position, Robot::RADIUS).solid();
            self.robots.push(simulation.add_body(body).expect(SOUND));
        }
        let body = self.robots[robot.id.0];
        let layers = if robot.activity() == Activity::Carried { Layers::NONE } else { MOVERS };
        let ignored = robot.perch.map_or(Layers::NONE, |perch| layer_of(&map.deposits()[perch]));
        simulation.teleport(body, robot.position).expect(SOUND);
        simulation.set_layers(body, layers).expect(SOUND);
        simulation.set_blocked_by(body, !ignored).expect(SOUND);
    }

    pub fn put_player(&mut self, at: Vec2) {
        self.simulation.teleport(self.player, at).expect(SOUND);
    }

    /// Returns where the player ends up.
    pub fn move_player(&mut self, way: Vec2) -> Vec2 {
        self.slide(self.player, way)
    }

    /// Returns where the robot ends up.
    pub fn move_robot(&mut self, robot: RobotId, way: Vec2) -> Vec2 {
        self.slide(self.robots[robot.0], way)
    }

    pub fn put_robot(&mut self, robot: RobotId, at: Vec2) {
        self.simulation.teleport(self.robots[robot.0], at).expect(SOUND);
    }

    /// One of the things that a robot touched in its last move, from the first.
    pub fn touch(&self, robot: RobotId, index: usize) -> Option<Touch> {
        let contact = self.simulation.body(self.robots[robot.0])?.contacts().get(index)?;
        Some(Touch { thing: self.name(contact.solid), normal: contact.normal })
    }

    /// The first fixed thing that a robot would meet on a straight way.
    pub fn scenery_between(&self, from: Vec2, to: Vec2) -> Option<Thing> {
        let robot = Body::ball(from, Robot::RADIUS);
        let hit = self.simulation.cast_shape(&robot, to - from, !MOVERS, &self.tiles)?;
        Some(self.name(hit.solid))
    }

    /// Where the first robot or player on a robot's way is.
    pub fn mover_ahead(&self, robot: RobotId, way: Vec2) -> Option<Vec2> {
        let id = self.robots[robot.0];
        let others = Filter::ignoring(id, MOVERS);
        let nothing = osdl::simulation::NoTerrain;
        let hit = self.simulation.cast_shape(self.simulation.body(id)?, way, others, &nothing)?;
        let Solid::Body(other) = hit.solid else { return None };
        Some(self.simulation.body(other)?.position())
    }

    /// Whether a robot would fit there.
    pub fn is_free(&self, at: Vec2) -> bool {
        let robot = Body::ball(at, Robot::RADIUS);
        self.simulation.cast_shape(&robot, Vec2::ZERO, Layers::ALL, &self.tiles).is_none()
    }

    /// The nearest place where a robot would fit, within an arm's length or two.
    pub fn free_spot_near(&self, at: Vec2) -> Option<Vec2> {
        let robot = Body::ball(at, Robot::RADIUS + 0.02);
        self.simulation.nearest_free_spot(&robot, 1.5, Layers::ALL, &self.tiles)
    }

    /// Whether a line crosses neither water nor a cliff.
    pub fn is_over_land(&self, from: Vec2, to: Vec2) -> bool {
        let ray = Ray::new(from, to - from);
        self.simulation.cast_ray(ray, from.distance(to), Layers::NONE, &self.tiles).is_none()
    }

    /// Whether a point is in the hub's zone, which is the only one.
    pub fn is_in_zone(&self, at: Vec2) -> bool {
        let mut zones = Vec::new();
        self.simulation.zones_at(at, &mut zones);
        !zones.is_empty()
    }

    /// Whether the player is sunk in anything.
    pub fn is_player_buried(&self) -> bool {
        self.is_buried(self.player, Layers::ALL)
    }

    /// Whether a robot is sunk in anything but the deposit that it is on.
    pub fn is_robot_buried(&self, robot: &Robot, map: &Map) -> bool {
        let ignored = robot.perch.map_or(Layers::NONE, |perch| layer_of(&map.deposits()[perch]));
        self.is_buried(self.robots[robot.id.0], !ignored)
    }

    fn is_buried(&self, id: BodyId, layers: Layers) -> bool {
        let body = self.simulation.body(id).expect(SOUND);
        let core = Body::ball(body.position(), body.size().x / 2.0 - 0.01);
        let others = Filter::ignoring(id, layers);
        self.simulation.cast_shape(&core, Vec2::ZERO, others, &self.tiles).is_some()
    }

    fn slide(&mut self, body: BodyId, way: Vec2) -> Vec2 {
        self.simulation.move_and_slide(body, way, &self.tiles).expect(SOUND);
        self.simulation.body(body).expect(SOUND).position()
    }

    fn name(&self, solid: Solid) -> Thing {
        match solid {
            Solid::Body(id) => {
                self.robots.binary_search(&id).map_or(Thing::Player, |at| Thing::Robot(RobotId(at)))
            }
            Solid::Obstacle(id) if id == self.hub => Thing::Hub,
            Solid::Obstacle(id) => {
                self.deposits.binary_search(&id).map_or(Thing::Scenery, Thing::Deposit)
            }
            _ => Thing::Scenery,
        }
    }
}
