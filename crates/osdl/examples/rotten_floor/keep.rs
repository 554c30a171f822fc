//! The hall and its gallery, in cells, and the two who cross it.

use std::time::Duration;

use osdl::linear::{
    Block, Direction, IVec3, Thing, ThingId, Vec2, Vec3, World, ivec3, uvec3, vec3,
};
use osdl::simulation::{Body, BodyId, Collapse, Error, Layers, Simulation, Solid};

use crate::art::*;

/// In m/s².
pub const GRAVITY: f32 = 9.81;
/// Of the rotten boards, in newtons.
pub const STRENGTH: f32 = 90.0 * GRAVITY;
const BOARDS: IVec3 = ivec3(4, 1, 1);

pub struct Keep {
    pub world: World,
    pub simulation: Simulation<Vec3>,
    pub page: BodyId,
    pub prince: BodyId,
    pub is_armoured: bool,
    pub collapse: Option<Collapse>,
    pub splinters: Vec<BodyId>,
    /// What gives the rotten boards their thickness.
    joist: ThingId,
    /// In seconds.
    pub clock: f32,
}

impl Keep {
    pub fn new(is_armoured: bool) -> osdl::Result<Self> {
        let mut world = World::from_fn(uvec3(9, 5, 2), |at, cell| {
            let torchlight = at.as_vec3().distance(vec3(4.5, 1.5, 0.6));
            cell.light = (290.0 - 19.0 * torchlight) as u8;
            cell.block = if at.x == 0 || at.y == 0 { Block::Wall(STONE) } else { Block::Empty };
            cell.floor = match at.to_array() {
                _ if at == BOARDS => Some(ROTTEN),
                [_, 1, 1] => Some(PLANKS),
                [4, 1, 0] => Some(STRAW),
                [_, 3, 0] => Some(CARPET),
                [_, _, 0] => Some(PAVING),
                _ => None,
            };
        })
        .map_err(osdl::Error::game)?;
        for (x, kind) in [(2, BANNER), (3, TORCH), (5, WINDOW), (6, TORCH), (7, BANNER)] {
            world.decorate(ivec3(x, 0, 1), Direction::South, Some(kind));
        }
        world.decorate(ivec3(0, 3, 1), Direction::East, Some(WINDOW));
        world.decorate(ivec3(0, 3, 0), Direction::East, Some(DOOR));
        world.decorate(ivec3(0, 1, 1), Direction::East, Some(DOOR));
        let mut put = |kind, at, size| world.add_thing(Thing::new(kind, at, size).fixed());
        let joists: Vec<_> = (1..9_u8)
            .map(|x| put(JOIST, vec3(f32::from(x) + 0.5, 1.5, 1.0 - JOIST_SIZE.z), JOIST_SIZE))
            .collect();
        for x in [1.1, 3.1, 6.9, 8.9] {
            put(POST, vec3(x, 1.9, 0.0), POST_SIZE);
        }
        for at in [vec3(8.3, 1.4, 0.0), vec3(7.6, 1.35, 0.0), vec3(1.4, 4.5, 0.0)] {
            put(CHEST, at, CHEST_SIZE);
        }
        let (simulation, [page, prince]) = Self::cast(is_armoured).map_err(osdl::Error::game)?;
        let (joist, splinters) = (joists[BOARDS.x as usize - 1], Vec::new());
        Ok(Self {
            world,
            simulation,
            page,
            prince,
            is_armoured,
            collapse: None,
            splinters,
            joist,
            clock: 0.0,
        })
    }

    fn cast(is_armoured: bool) -> Result<(Simulation<Vec3>, [BodyId; 2]), Error> {
        let mut simulation = Simulation::new();
        simulation.set_gravity(vec3(0.0, 0.0, -GRAVITY))?;
        simulation.set_strength(Solid::Floor(BOARDS), Some(STRENGTH))?;
        let person = |x, mass| {
            Body::cuboid(vec3(x, 1.5, 1.35), vec3(0.3, 0.3, 0.7)).with_mass(mass).walking(0.8)
        };
        let page = simulation.add_body(person(2.9, 42.0))?;
        let prince = simulation.add_body(person(1.3, if is_armoured { 112.0 } else { 76.0 }))?;
        Ok((simulation, [page, prince]))
    }

    /// On the rotten boards, in newtons, while they hold.
    pub fn load(&self) -> Option<f32> {
        self.simulation.load(Solid::Floor(BOARDS))
    }

    pub fn advance(&mut self, time: Duration) -> Result<(), Error> {
        self.clock += time.as_secs_f32();
        for (id, goal) in [(self.page, 8.2), (self.prince, 7.2)] {
            let Some(body) = self.simulation.body(id) else { continue };
            let is_walking = body.position().z > 1.0 && body.position().x < goal;
            let velocity = body.velocity().with_x(if is_walking { 0.8 } else { 0.0 });
            self.simulation.set_velocity(id, velocity)?;
        }
        self.simulation.step_on(&self.world, time)?;
        if let Some(&collapse) = self.simulation.collapses().first() {
            collapse.remove_from(&mut self.world);
            self.world.remove_thing(self.joist);
            self.collapse = Some(collapse);
            self.scatter_splinters()?;
        }
        Ok(())
    }

    fn scatter_splinters(&mut self) -> Result<(), Error> {
        for index in 0..18_u8 {
            let out = Vec2::from_angle(f32::from(index) * 2.4) * (0.2 + f32::from(index) * 0.012);
            let splinter = Body::ball(BOARDS.as_vec3() + (out + 0.5).extend(0.0), 0.03)
                .with_velocity((out * 2.5).extend(f32::from(index % 5) * 0.7 - 0.5))
                .with_layers(Layers::NONE)
                .with_tag(index.into());
            let splinter =
                splinter.solid().blocked_by(Layers::NONE).with_bounce(0.35).with_friction(0.6);
            self.splinters.push(self.simulation.add_body(splinter)?);
        }
        Ok(())
    }
}
