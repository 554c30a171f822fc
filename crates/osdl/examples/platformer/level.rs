//! The rules, in metres. A tile is one metre wide.

use std::time::Duration;

use osdl::linear::{Circle, Grid, Rect, Vec2, uvec2, vec2};
use osdl::simulation::{
    Body, BodyId, Error, Journey, Obstacle, Repeat, Simulation, Solid, Tile, Tiles, Trajectory,
    Zone, ZoneId,
};

/// `-` is a ledge, `=` a rotten plank and `o` a coin. Letters and `/` are slopes.
const PLAN: [&str; 18] = [
    "................................",
    "................................",
    "................................",
    "..........................o.o...",
    ".o.o...........o................",
    ".........................######.",
    "#####....................######.",
    "####.......................###..",
    "##..............................",
    "#.....o.........................",
    ".....---............o...........",
    "............o...................",
    "..---......../##=====##x........",
    "............/###.....###x.....o.",
    "........ab######..o..####x......",
    "###########################..###",
    "################################",
    "################################",
];
const START: Vec2 = vec2(4.5, 14.0);
pub const GEYSER: Rect = Rect::new(27.0, 9.0, 2.0, 7.0);
/// In m/s², and metres a second.
const GRAVITY: f32 = 38.0;
const RUN: f32 = 8.0;
const JUMP: f32 = 16.0;
/// For how many seconds a jump may come after the ground is left, or before it is reached.
const GRACE: f32 = 0.1;

/// What the player asks for.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub run: f32,
    pub jump: bool,
    pub soar: bool,
    pub drop: bool,
}

pub struct Level {
    pub simulation: Simulation<Vec2>,
    pub tiles: Tiles,
    pub hero: BodyId,
    pub lift: BodyId,
    pub rail: Trajectory<Vec2>,
    journey: Journey<Vec2>,
    pub coins: Vec<ZoneId>,
    pub gathered: usize,
    /// Each plank of the bridge, and for how many seconds it has been trodden on.
    pub planks: Vec<(Solid, Rect, f32)>,
    pub facing: f32,
    pub clock: f32,
    last_footing: f32,
    last_jump: f32,
}

impl Level {
    pub fn new() -> Result<Self, Error> {
        let signs =
            Grid::from_fn(uvec2(32, 18), |at| PLAN[at.y as usize].as_bytes()[at.x as usize])
                .expect("the plan is small");
        let grid = signs.map(|sign| match sign {
            b'#' => Tile::Block,
            b'-' => Tile::Platform,
            b'/' => Tile::Slope(0.0, 1.0),
            b'x' => Tile::Slope(1.0, 0.0),
            b'a' => Tile::Slope(0.0, 0.5),
            b'b' => Tile::Slope(0.5, 1.0),
            _ => Tile::Empty,
        });
        let tiles = Tiles::new(grid.expect("the plan is small"), Vec2::ZERO, 1.0)?;

        let mut simulation = Simulation::new();
        simulation.set_gravity(vec2(0.0, GRAVITY))?;
        for x in [-1.0, 32.0] {
            simulation.add_obstacle(Obstacle::new(Rect::new(x, -20.0, 1.0, 40.0)))?;
        }
        let hero = simulation
            .add_body(Body::cuboid(START, vec2(0.7, 1.0)).with_mass(30.0).walking(0.8))?;
        let rail = Trajectory::spline([
            vec2(7.0, 7.8),
            vec2(11.5, 6.2),
            vec2(17.0, 7.4),
            vec2(22.5, 5.6),
        ])?;
        let lift = simulation
            .add_body(Body::cuboid(rail.at(0.0), vec2(2.4, 0.3)).driven().one_way(Vec2::NEG_Y))?;
        simulation.add_zone(Zone::new(GEYSER).with_wind(vec2(0.0, -16.0), 160.0))?;

        let (mut coins, mut planks) = (Vec::new(), Vec::new());
        for (at, sign) in signs.iter().map(|(at, sign)| (at.as_vec2(), sign)) {
            if *sign == b'o' {
                coins.push(
                    simulation.add_zone(Zone::new(Circle::new(Vec2::ZERO, 0.35)).at(at + 0.5))?,
                );
            } else if *sign == b'=' {
                let plank = Rect::from_min_size(at, vec2(1.0, 0.25));
                let solid = Solid::Obstacle(
                    simulation.add_obstacle(Obstacle::new(plank).one_way(Vec2::NEG_Y))?,
                );
                simulation.set_strength(solid, Some(1e4))?;
                planks.push((solid, plank, 0.0));
            }
        }
        let journey = Journey::new(rail.clone(), 3.0).repeating(Repeat::BackAndForth);
        let (gathered, facing, clock, last_footing, last_jump) = (0, 1.0, 0.0, -1.0, -1.0);
        Ok(Self {
            simulation,
            tiles,
            hero,
            lift,
            rail,
            journey,
            coins,
            gathered,
            planks,
            facing,
            clock,
            last_footing,
            last_jump,
        })
    }

    pub fn hero(&self) -> &Body<Vec2> {
        self.simulation.body(self.hero).expect("the hero is never removed")
    }

    pub fn advance(&mut self, wish: Wish, time: Duration) -> Result<(), Error> {
        let seconds = time.as_secs_f32();
        self.clock += seconds;
        self.steer(wish, seconds)?;
        self.simulation.move_to(self.lift, self.journey.advance(time))?;
        self.simulation.step_on(&self.tiles, time)?;

        // A plank weakens for as long as it is trodden on.
        for (solid, _, trodden) in &mut self.planks {
            if self.simulation.load(*solid).is_some_and(|load| load > 0.0) {
                *trodden += seconds;
                self.simulation
                    .set_strength(*solid, Some((3000.0 - 4000.0 * *trodden).max(0.0)))?;
            }
        }
        let reached = |coin: &mut ZoneId| self.simulation.occupants(*coin).contains(&self.hero);
        for coin in self.coins.extract_if(.., reached).collect::<Vec<_>>() {
            self.simulation.remove_zone(coin)?;
            self.gathered += 1;
        }
        Ok(())
    }

    fn steer(&mut self, wish: Wish, seconds: f32) -> Result<(), Error> {
        let mut velocity = self.hero().velocity();
        velocity.x += (wish.run * RUN - velocity.x).clamp(-70.0 * seconds, 70.0 * seconds);
        if wish.run != 0.0 {
            self.facing = wish.run;
        }
        if self.hero().ground().is_some() {
            self.last_footing = self.clock;
        }
        if wish.jump {
            self.last_jump = self.clock;
        }
        if self.clock - self.last_footing.min(self.last_jump) < GRACE {
            (velocity.y, self.last_footing, self.last_jump) = (-JUMP, -1.0, -1.0);
        } else if velocity.y < 0.0 && !wish.soar && !GEYSER.contains(self.hero().position()) {
            // Letting go of the key cuts a jump short.
            velocity.y += GRAVITY * seconds;
        }
        if wish.drop {
            self.simulation.drop_through(self.hero, &self.tiles)?;
        }
        self.simulation.set_velocity(self.hero, velocity)
    }
}
