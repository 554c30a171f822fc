//! The physics, in metres.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::time::Duration;

use osdl::linear::{Circle, Mat3, Polygon, Rect, Vec2, vec2};
use osdl::simulation::{
    CurrentId, Error, Hinge, HingeId, Region, RigidBody, RigidId, RigidSimulation, RigidState,
};

pub const AXLE: Vec2 = vec2(9.4, 5.2);
pub const STREAM: Rect = Rect::new(0.0, 6.75, 16.0, 2.25);
pub const PADDLES: u8 = 12;
/// The one that points along +x.
pub const PADDLE: Rect = Rect::new(1.65, -0.07, 0.85, 0.14);
/// How many ticks the chart shows.
pub const MEMORY: usize = 720;
/// The millstone's friction, in newton-metres.
const MILLSTONE: f32 = 900.0;

pub struct Mill {
    simulation: RigidSimulation,
    wheel: RigidId,
    axle: HingeId,
    stream: CurrentId,
    /// In metres a second.
    pub flow: f32,
    pub is_grinding: bool,
    /// How far the water has run, in metres.
    pub drift: f32,
    /// In turns a minute, oldest first.
    pub speeds: VecDeque<f32>,
}

impl Mill {
    pub fn new() -> Result<Self, Error> {
        let mut simulation = RigidSimulation::new();
        simulation.set_gravity(vec2(0.0, 9.81))?;
        let paddles = (0..PADDLES).map(|index| {
            Polygon::new(PADDLE.corners()).transformed(Mat3::from_angle(spoke(index)))
        });
        let shape = paddles.fold(Region::from(Circle::new(Vec2::ZERO, 0.35)), Region::with);
        let wheel = simulation.add_body(RigidBody::new(shape).at(AXLE).with_mass(1500.0))?;
        let axle = simulation.add_hinge(Hinge::pinning(wheel, AXLE))?;
        let stream = simulation.add_current(STREAM, Vec2::ZERO, 3500.0)?;
        Ok(Self {
            simulation,
            wheel,
            axle,
            stream,
            flow: 2.0,
            is_grinding: true,
            drift: 0.0,
            speeds: VecDeque::new(),
        })
    }

    pub fn wheel(&self) -> RigidState {
        self.simulation.body(self.wheel).expect("the wheel is never removed")
    }

    pub fn advance(&mut self, time: Duration) -> Result<(), Error> {
        self.simulation.set_current(self.stream, vec2(self.flow, 0.0))?;
        // A motor that asks for no speed is a brake.
        self.simulation.set_motor(
            self.axle,
            0.0,
            if self.is_grinding { MILLSTONE } else { 0.0 },
        )?;
        self.simulation.step(time)?;

        self.drift += self.flow * time.as_secs_f32();
        if self.speeds.len() == MEMORY {
            self.speeds.pop_front();
        }
        self.speeds.push_back(self.wheel().spin.abs() * 60.0 / TAU);
        Ok(())
    }
}

/// The angle of a paddle on the wheel.
pub fn spoke(index: u8) -> f32 {
    TAU * f32::from(index) / f32::from(PADDLES)
}
