//! The water wheel: a rigid body on a hinge, with its paddles in a current.

use std::f32::consts::TAU;
use std::time::Duration;

use osdl::linear::{Circle, Mat3, Polygon, Rect, ThingId, Vec2, World, vec2};
use osdl::simulation::{Hinge, Region, RigidBody, RigidId, RigidSimulation};

use super::Keep;
use super::kinds::{WHEEL, WHEEL_POSES};

const PADDLES: u8 = 8;
/// Between two of them, in radians.
const PITCH: f32 = TAU / PADDLES as f32;

/// Seen from the yard, in metres from its axle. Nothing turns it but the stream.
#[derive(Debug)]
pub struct Wheel {
    simulation: RigidSimulation,
    body: RigidId,
    thing: Option<ThingId>,
}

impl Wheel {
    pub(super) fn new(world: &World) -> osdl::Result<Self> {
        let paddle = Polygon::new(Rect::new(1.1, -0.06, 0.9, 0.12).corners());
        let paddles =
            (0..PADDLES).map(|n| paddle.transformed(Mat3::from_angle(f32::from(n) * PITCH)));
        let shape = paddles.fold(Region::from(Circle::new(Vec2::ZERO, 0.3)), Region::with);
        let mut simulation = RigidSimulation::new();
        let body = simulation.add_body(RigidBody::new(shape).with_mass(600.0))?;
        simulation.add_hinge(Hinge::pinning(body, Vec2::ZERO))?;
        // The stream runs west, from the waterfall.
        simulation.add_current(Rect::new(-3.0, 1.2, 6.0, 2.0), vec2(-1.2, 0.0), 3500.0)?;
        let thing = world.things().find(|(_, thing)| thing.kind == WHEEL).map(|(id, _)| id);
        Ok(Self { simulation, body, thing })
    }

    /// In radians, clockwise.
    pub fn angle(&self) -> f32 {
        self.simulation.body(self.body).map_or(0.0, |wheel| wheel.angle)
    }
}

impl Keep {
    pub(super) fn turn_wheel(&mut self, elapsed: Duration) -> osdl::Result<()> {
        self.wheel.simulation.step(elapsed)?;
        let pose = (self.wheel.angle().rem_euclid(PITCH) / PITCH * WHEEL_POSES as f32) as u32;
        if let Some(thing) = self.wheel.thing {
            self.castle.world.update_thing(thing, |wheel| wheel.pose = pose % WHEEL_POSES);
        }
        Ok(())
    }
}
