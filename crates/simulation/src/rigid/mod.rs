//! Bodies that turn, in 2D, on rapier. None of its types leaves this module.

mod body;
mod contact;
mod current;
mod hinge;
mod part;
mod snapshot;

use std::fmt;
use std::time::Duration;

pub use body::{RigidBody, RigidId, RigidState};
pub use contact::RigidContact;
use contact::{Contacts, StaticFriction};
use current::Current;
pub use current::CurrentId;
pub use hinge::{Hinge, HingeId};
use osdl_linear::Vec2;
pub use part::Material;
use rapier2d::prelude as rapier;

use crate::Error;
use crate::error::{require, step_seconds};
use crate::slots::Slots;

/// Single precision gives way well before the limit of the rest of the crate.
const LIMIT: f32 = 1e6;
/// Longer steps are cut up, in seconds.
const LONGEST_STEP: f32 = 1.0 / 29.0;

/// Rigid bodies in 2D, which turn, pile up, rub, bounce and hang on hinges.
///
/// It is tuned for bodies from 0.1 to 50 m, so give it metres, not pixels. It refuses numbers
/// beyond 10⁶, and caps speeds at 400 m/s and an eighth of a turn a step. Under gravity, a body
/// on no hinge is put to rest once it creeps at less than about 0.1 m/s for half a second.
///
/// ```
/// use osdl_linear::{Circle, Vec2, vec2};
/// use osdl_simulation::{Hinge, RigidBody, RigidSimulation};
/// use std::time::Duration;
///
/// let mut clock = RigidSimulation::new();
/// clock.set_gravity(vec2(0.0, 9.81))?;
/// let bob = clock.add_body(RigidBody::new(Circle::new(Vec2::ZERO, 0.05)).at(vec2(0.1, 1.0)))?;
/// clock.add_hinge(Hinge::pinning(bob, Vec2::ZERO))?;
///
/// clock.step(Duration::from_secs(1))?; // half a swing
/// assert!(clock.body(bob).unwrap().position.x < -0.09);
/// # Ok::<(), osdl_simulation::Error>(())
/// ```
///
/// # Snapshots
/// It is stored with the solver's own state, so that it goes on exactly, under a checksum. A copy
/// that is damaged, or comes from another version of the solver, is refused.
#[derive(Clone)]
pub struct RigidSimulation(State);

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct State {
    solver: snapshot::Solver,
    /// What hinges are pinned to.
    ground: rapier::RigidBodyHandle,
    bodies: Slots<RigidId, rapier::RigidBodyHandle>,
    hinges: Slots<HingeId, rapier::ImpulseJointHandle>,
    currents: Slots<CurrentId, Current>,
    contacts: Contacts,
    /// Those that bear a force which ends with the next step.
    pushed: Vec<rapier::RigidBodyHandle>,
}

impl RigidSimulation {
    /// An empty one, with no gravity.
    pub fn new() -> Self {
        let mut world =
            rapier::PhysicsWorld { gravity: rapier::Vector::ZERO, ..Default::default() };
        let ground = world.insert_body(rapier::RigidBodyBuilder::fixed());
        let (bodies, hinges, currents, contacts, pushed) = Default::default();
        Self(State {
            solver: snapshot::Solver(world),
            ground,
            bodies,
            hinges,
            currents,
            contacts,
            pushed,
        })
    }

    /// In m/s²: (0, 9.81) for a view from the side.
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result<(), Error> {
        self.0.solver.0.gravity = vector(gravity, "the gravity")?;
        self.0.solver.0.wake_up_all(true);
        Ok(())
    }

    /// Moves all bodies on by `time`. A step of more than 1/29 s is taken in equal parts.
    ///
    /// # Errors
    /// `time` is more than a second.
    pub fn step(&mut self, time: Duration) -> Result<(), Error> {
        let (seconds, state) = (step_seconds(time)?, &mut self.0);
        let parts = (seconds / LONGEST_STEP).ceil();
        state.contacts.begin_step();
        for _ in 0..parts as u32 {
            let world = &mut state.solver.0;
            world.integration_parameters.dt = seconds / parts;
            if world.gravity == rapier::Vector::ZERO {
                // Nothing settles here, and the solver would take a slow drift for rest.
                world.wake_up_all(true);
            }
            let undo = current::push(&state.currents, world);
            world.step_with_events(&StaticFriction, &state.contacts.inbox);
            current::undo(undo, world);
            state.contacts.sort_inbox();
        }
        for handle in state.pushed.drain(..) {
            if let Some(body) = state.solver.0.bodies.get_mut(handle) {
                body.reset_forces(false);
                body.reset_torques(false);
            }
        }
        state.contacts.publish();
        Ok(())
    }
}

impl Default for RigidSimulation {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for RigidSimulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.bodies()).finish()
    }
}

fn vector(value: Vec2, quantity: &'static str) -> Result<rapier::Vector, Error> {
    require(
        value.abs().cmple(Vec2::splat(LIMIT)).all(),
        quantity,
        "from -1e6 to 1e6 on each axis",
    )?;
    Ok(value.to_array().into())
}

fn scalar(value: f32, quantity: &'static str) -> Result<f32, Error> {
    require(value.abs() <= LIMIT, quantity, "from -1e6 to 1e6").map(|()| value)
}

fn amount(value: f32, quantity: &'static str) -> Result<f32, Error> {
    require((0.0..=LIMIT).contains(&value), quantity, "from 0 to 1e6").map(|()| value)
}

fn ours(vector: rapier::Vector) -> Vec2 {
    vector.to_array().into()
}
