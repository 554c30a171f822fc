//! The world, and who walks in it.

use osdl::graphic::{Color, Surface};
use osdl::linear::{
    Block, Direction, IVec2, IVec3, Rect, Sight, Thing, ThingId, Vec2, Vec3, World, cells_between,
    ivec3, uvec3, vec2, vec3,
};

use crate::art::*;

/// The ground storey. A digit is a tower of that height, and `=` has a bridge over it.
const PLAN: [&str; 18] = [
    "..................",
    ".3111111D111112...",
    ".1,,,,,,,,,,,,1...",
    ".1,,,,,,,,,,,,1...",
    ".1,,,,,,,,,,,,1...",
    ".1,,,,~~~,,,,,....",
    ".1,,,,~1~,,,,,....",
    ".1,,,,~~~,,,,,....",
    ".2,,,,,,,,,,,,1...",
    "..,,,,,,,,,>1=1<..",
    "..,,,,,,,,,,,,,,,,",
    ".......,,.........",
    ".......,,.........",
    "...11..,,.........",
    "...12..,,.........",
    "...^...,,.........",
    ".......,,.........",
    ".......,,.........",
];
pub const FOUNTAIN: Vec3 = vec3(7.5, 6.5, 0.0);
const BODY: Vec3 = vec3(0.5, 0.5, 0.9);

pub struct Town {
    pub world: World,
    /// The hero is the first.
    pub walkers: Vec<ThingId>,
    pub halo: Surface,
    pub fog: bool,
    /// In seconds.
    pub clock: f32,
}

impl Town {
    pub fn new() -> osdl::Result<Self> {
        let mut world = World::from_fn(uvec3(18, 18, 6), |at, cell| {
            let sign = PLAN[at.y as usize].as_bytes()[at.x as usize];
            let ramp = |rising| Block::ramp(STAIR, rising);
            cell.block = match (sign, at.z) {
                (b'1'..=b'9', z) if z < i32::from(sign - b'0') => Block::Wall(STONE),
                (b'D', 0) => Block::door(DOOR, Direction::South, 0),
                (b'>', 0) => ramp(Direction::East),
                (b'<', 0) => ramp(Direction::West),
                (b'^', 0) => ramp(Direction::North),
                _ => Block::Empty,
            };
            cell.floor = match (sign, at.z) {
                (b'.', 0) => Some(GRASS),
                (b'~', 0) => Some(WATER),
                (_, 0) => Some(PAVING),
                (b'=', 1) => Some(PLANKS),
                _ => None,
            };
        })
        .map_err(osdl::Error::game)?;
        for x in [4, 11] {
            world.decorate(ivec3(x, 1, 0), Direction::South, Some(BANNER));
        }
        world.add_thing(Thing::new(BARN, vec3(13.0, 14.5, 0.0), BARN_SIZE).fixed());
        world.add_thing(Thing::new(HEDGE, vec3(10.2, 14.5, 0.0), HEDGE_SIZE).fixed());
        let places = [
            (8.5, 9.5),
            (3.5, 3.5),
            (11.5, 4.5),
            (4.5, 9.5),
            (16.5, 6.5),
            (6.5, 12.5),
            (16.5, 12.5),
        ];
        let walkers = (0..).zip(places).map(|(index, (x, y))| {
            let kind = if index == 0 { HERO } else { SLIME };
            world.add_thing(
                Thing::new(kind, vec3(x, y, 0.0), BODY)
                    .facing(Direction::CARDINAL[index % 4].angle()),
            )
        });
        let walkers = walkers.collect();
        let mut halo = Surface::new(64, 64)?;
        halo.draw(|list| drop(list.circle(Vec2::splat(32.0), 30.0, Color::WHITE).stroke(6.0)));
        Ok(Self { world, walkers, halo, fog: false, clock: 0.0 })
    }

    pub fn hero(&self) -> Thing {
        *self.world.thing(self.walkers[0]).expect("the hero is never removed")
    }

    pub fn build(&mut self, at: IVec3, block: Block) {
        let room = Rect::from_min_size(at.truncate().as_vec2(), Vec2::ONE).grown(-0.01);
        let taken = self.world.things_in(room).any(|(_, thing)| thing.bounds().max.z > at.z as f32);
        if let Some(cell) = self.world.cell_mut(at).filter(|_| !taken) {
            cell.block = block;
        }
    }

    /// Moves the hero along `way`, and everything else as it likes.
    pub fn advance(&mut self, way: Vec2, seconds: f32) {
        self.clock += seconds;
        for step in [way.with_y(0.0), way.with_x(0.0)] {
            self.walk(self.walkers[0], step * 3.0 * seconds);
        }
        if way != Vec2::ZERO {
            self.world.update_thing(self.walkers[0], |hero| hero.heading = way.to_angle());
        }
        for index in 1..self.walkers.len() {
            let id = self.walkers[index];
            let heading = self.world.thing(id).map_or(0.0, |slime| slime.heading);
            let moved = self.walk(id, Vec2::from_angle(heading) * 1.2 * seconds);
            let turn = if (self.clock * 7.0) as usize % 3 == index % 3 { 2 } else { -2 };
            self.world.update_thing(id, |slime| {
                slime.heading += if moved { 0.0 } else { Direction::East.turned(turn).angle() };
                slime.pose = (self.clock * 4.0) as u32 + index as u32;
            });
        }
        let (door, hero) = (ivec3(8, 1, 0), self.hero().position);
        if let Block::Door { open, .. } = &mut self.world[door].block {
            *open = open.saturating_add_signed(if hero.distance(vec3(8.5, 1.5, 0.0)) < 2.0 {
                15
            } else {
                -15
            });
        }
        self.look_around(hero);
    }

    /// Takes a step, unless it runs into something. A walker climbs ramps, and drops off edges.
    fn walk(&mut self, id: ThingId, step: Vec2) -> bool {
        let Some(&walker) = self.world.thing(id) else { return false };
        let to = walker.position + step.extend(0.0);
        let reach = |at: Vec2| {
            let (at, knee) = (at.extend(to.z + 0.4), to.z + 0.4);
            let barred =
                self.world.cell(at.floor().as_ivec3()).is_none_or(|cell| cell.block.is_solid());
            self.world.ground(at).filter(|&ground| ground <= knee && !barred)
        };
        let feet = Rect::from_center_size(to.truncate(), BODY.truncate());
        let bumps = self.world.things_in(feet).any(|(_, thing)| thing.fixed);
        let ground =
            reach(to.truncate()).filter(|_| !bumps && feet.corners().all(|at| reach(at).is_some()));
        ground
            .and_then(|ground| {
                self.world.update_thing(id, |it| it.position = to.with_z(ground.max(to.z - 0.08)))
            })
            .is_some()
    }

    /// In the fog, the hero carries the only light, and remembers what has been in sight.
    fn look_around(&mut self, hero: Vec3) {
        let (eye, size) = ((hero + Vec3::Z * 0.5).floor().as_ivec3(), self.world.size().as_ivec3());
        for at in (0..size.x * size.y).map(|index| IVec2::new(index % size.x, index / size.x)) {
            let distance = (at.as_vec2() + vec2(0.5, 0.5)).distance(hero.truncate());
            let clear = |on: IVec2| {
                on == at
                    || !self.world.cell(on.extend(eye.z)).is_some_and(|cell| cell.block.is_solid())
            };
            let seen = !self.fog || distance < 6.5 && cells_between(eye.truncate(), at).all(clear);
            for z in 0..size.z {
                let cell = &mut self.world[at.extend(z)];
                cell.sight = if seen { Sight::Visible } else { Sight::Remembered };
                cell.light = if self.fog && seen { (310.0 - 26.0 * distance) as u8 } else { 255 };
            }
        }
    }
}
