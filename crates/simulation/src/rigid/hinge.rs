//! Hinges, and the motors on them.

use std::f32::consts::PI;

use osdl_linear::Vec2;
use rapier2d::prelude::{self as rapier, JointAxis};

use super::{RigidId, RigidSimulation, amount, scalar, vector};
use crate::Error;
use crate::error::require;
use crate::slots::id;

id!(
    /// Names a [`Hinge`] in a [`RigidSimulation`].
    HingeId,
    "hinge"
);

/// How hard a motor corrects its speed, in 1/s: at once, but for its torque.
const MOTOR_GAIN: f32 = 1e6;
/// In radians. The solver's angles wrap, so limits that are a whole turn apart stop nothing.
const WIDEST_SWING: f32 = 6.26;

/// A pin round which a body turns. The two bodies that it joins do not collide.
///
/// ```
/// use osdl_linear::{Rect, Vec2};
/// use osdl_simulation::{Hinge, RigidBody, RigidSimulation};
///
/// let mut gate = RigidSimulation::new();
/// let bridge = gate.add_body(RigidBody::new(Rect::new(0.0, -0.1, 4.0, 0.2)))?;
/// gate.add_hinge(Hinge::pinning(bridge, Vec2::ZERO).with_limits(-1.5, 0.0).with_motor(-0.5, 900.0))?;
/// gate.step(std::time::Duration::from_secs(1))?;
/// assert!((gate.body(bridge).unwrap().angle + 0.5).abs() < 0.01);
/// # Ok::<(), osdl_simulation::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hinge {
    base: Option<RigidId>,
    body: RigidId,
    point: Vec2,
    limits: Option<[f32; 2]>,
    motor: Option<[f32; 2]>,
}

impl Hinge {
    /// Pins `body` to the background, at a `point` of the world.
    pub fn pinning(body: RigidId, point: Vec2) -> Self {
        Self { base: None, body, point, limits: None, motor: None }
    }

    /// Pins `body` to `base`, at a `point` of the world. Angles and speeds are relative to `base`.
    pub fn joining(base: RigidId, body: RigidId, point: Vec2) -> Self {
        Self { base: Some(base), ..Self::pinning(body, point) }
    }

    /// How far it may turn from how it stands when added, in radians, from −π to π.
    #[must_use]
    pub fn with_limits(self, least: f32, most: f32) -> Self {
        Self { limits: Some([least, most]), ..self }
    }

    /// Turns it at `speed`, in rad/s, with up to `torque` newton-metres. At no speed, it is a brake.
    #[must_use]
    pub fn with_motor(self, speed: f32, torque: f32) -> Self {
        Self { motor: Some([speed, torque]), ..self }
    }
}

impl RigidSimulation {
    /// Adds a hinge.
    ///
    /// # Errors
    /// A number is invalid, a body has been removed, or it joins a body to itself.
    pub fn add_hinge(&mut self, hinge: Hinge) -> Result<HingeId, Error> {
        let state = &mut self.0;
        let base = *hinge.base.map_or(Ok(&state.ground), |base| state.bodies.find(base))?;
        let body = *state.bodies.find(hinge.body)?;
        require(base != body, "the bodies of a hinge", "two different ones")?;
        let pin = rapier::Pose::from_translation(vector(hinge.point, "a point")?);
        let world = &mut state.solver.0;
        let mut joint =
            rapier::GenericJointBuilder::new(rapier::JointAxesMask::LOCKED_REVOLUTE_AXES)
                .local_frame1(world.bodies[base].position().inverse() * pin)
                .local_frame2(world.bodies[body].position().inverse() * pin)
                .contacts_enabled(false)
                .build();
        if let Some([least, most]) = hinge.limits {
            let is_sound = -PI <= least && least <= most && most <= PI;
            require(is_sound, "the limits of a hinge", "in order, from -π to π")?;
            let excess = (most - least - WIDEST_SWING).max(0.0) / 2.0;
            joint.set_limits(JointAxis::AngX, [least + excess, most - excess]);
        }
        if let Some([speed, torque]) = hinge.motor {
            drive(&mut joint, speed, torque)?;
        }
        // The solver reuses the contacts of parts that keep still, hinge or not, until one changes.
        for &part in world.bodies[body].colliders() {
            world.colliders[part].shape_mut();
        }
        let joint = world.insert_impulse_joint(base, body, joint);
        allow_rest_unless_hinged(world, [base, body]);
        Ok(state.hinges.insert(joint))
    }

    /// Takes a hinge away.
    pub fn remove_hinge(&mut self, id: HingeId) -> Result<(), Error> {
        let (world, joint) = (&mut self.0.solver.0, self.0.hinges.remove(id)?);
        let ends = world.impulse_joints.get(joint).map(|joint| [joint.body1(), joint.body2()]);
        world.remove_impulse_joint(joint);
        allow_rest_unless_hinged(world, ends.into_iter().flatten());
        Ok(())
    }

    /// Changes a hinge's [motor](Hinge::with_motor). With no torque, it turns freely.
    pub fn set_motor(&mut self, id: HingeId, speed: f32, torque: f32) -> Result<(), Error> {
        let joint = self.0.solver.0.impulse_joints.get_mut(*self.0.hinges.find(id)?, true);
        drive(&mut joint.ok_or(Error::Unknown("hinge"))?.data, speed, torque)
    }
}

/// The solver would take a slow motor or a small swing for rest, and stop it.
pub(super) fn allow_rest_unless_hinged(
    world: &mut rapier::PhysicsWorld,
    bodies: impl IntoIterator<Item = rapier::RigidBodyHandle>,
) {
    for handle in bodies {
        let is_hinged = world.impulse_joints_with(handle).next().is_some();
        if let Some(body) = world.bodies.get_mut(handle).filter(|body| body.is_dynamic()) {
            *body.activation_mut() = if is_hinged {
                rapier::RigidBodyActivation::cannot_sleep()
            } else {
                rapier::RigidBodyActivation::active()
            };
        }
    }
}

fn drive(joint: &mut rapier::GenericJoint, speed: f32, torque: f32) -> Result<(), Error> {
    let (speed, torque) = (scalar(speed, "a motor's speed")?, amount(torque, "a motor's torque")?);
    joint
        .set_motor_velocity(JointAxis::AngX, speed, MOTOR_GAIN)
        .set_motor_max_force(JointAxis::AngX, torque);
    Ok(())
}
