//! Water and wind, which push each bit of a body that lies in them.

use osdl_linear::{Rect, Vec2};
use rapier2d::prelude as rapier;
use serde::{Deserialize, Serialize};

use super::part::corners_of;
use super::{RigidSimulation, amount, ours, vector};
use crate::slots::{Slots, id};
use crate::space::boxes_meet;
use crate::{Error, Region};

id!(
    /// Names a current in a [`RigidSimulation`].
    CurrentId,
    "current"
);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Current {
    region: Region<Vec2>,
    bounds: Rect,
    velocity: Vec2,
    drag: f32,
}

impl RigidSimulation {
    /// Fills `region` with water or wind that flows at `velocity`, in m/s.
    ///
    /// Each square metre of a free body that lies in it is pushed with `drag` newtons for each m/s
    /// by which it lags, so a wheel that dips into a stream is turned. Each step tests each
    /// current against the box round each body.
    pub fn add_current(
        &mut self,
        region: impl Into<Region<Vec2>>,
        velocity: Vec2,
        drag: f32,
    ) -> Result<CurrentId, Error> {
        let region = region.into();
        region.check()?;
        vector(velocity, "a velocity")?;
        let (bounds, drag) = (region.bounds(), amount(drag, "a drag")?);
        Ok(self.0.currents.insert(Current { region, bounds, velocity, drag }))
    }

    /// Changes a current's velocity, in metres a second.
    pub fn set_current(&mut self, id: CurrentId, velocity: Vec2) -> Result<(), Error> {
        vector(velocity, "a velocity")?;
        self.0.currents.find_mut(id).map(|current| current.velocity = velocity)
    }

    /// Takes a current away.
    pub fn remove_current(&mut self, id: CurrentId) -> Result<(), Error> {
        self.0.currents.remove(id).map(drop)
    }
}

/// A body, and the force and the torque that the game had put on it.
type Undo = Vec<(rapier::RigidBodyHandle, rapier::Vector, f32)>;

pub(super) fn push(currents: &Slots<CurrentId, Current>, world: &mut rapier::PhysicsWorld) -> Undo {
    let (mut pushes, mut corners) = (Vec::new(), Vec::new());
    if currents.iter().next().is_none() {
        return pushes;
    }
    for (handle, body) in world.bodies.iter().filter(|(_, body)| body.is_dynamic()) {
        let mut drag = Drag::default();
        for part in body.colliders().iter().map(|&part| &world.colliders[part]) {
            let bounds = part.compute_aabb();
            let bounds = Rect { min: ours(bounds.mins), max: ours(bounds.maxs) };
            for (_, current) in
                currents.iter().filter(|(_, current)| boxes_meet(&current.bounds, &bounds))
            {
                corners_of(part, 8, &mut corners);
                drag.add(current, body, &corners, part.volume());
            }
        }
        if drag.rate > 0.0 {
            // A drag that would overshoot the current within a step is cut to what just reaches it.
            let scale = (drag.rate * world.integration_parameters.dt).max(1.0);
            pushes.push((handle, (drag.force / scale).to_array().into(), drag.torque / scale));
        }
    }
    for (handle, force, torque) in &mut pushes {
        let body = &mut world.bodies[*handle];
        let before = (body.user_force(), body.user_torque());
        body.add_force(*force, true);
        body.add_torque(*torque, true);
        (*force, *torque) = before;
    }
    pushes
}

pub(super) fn undo(pushes: Undo, world: &mut rapier::PhysicsWorld) {
    for (handle, force, torque) in pushes {
        let body = &mut world.bodies[handle];
        body.reset_forces(false);
        body.reset_torques(false);
        body.add_force(force, false);
        body.add_torque(torque, false);
    }
}

#[derive(Default)]
struct Drag {
    force: Vec2,
    torque: f32,
    /// How fast it brings the body to the current's velocity, at most, in 1/s.
    rate: f32,
}

impl Drag {
    /// Samples a convex part as a fan of triangles, each cut in sixteen.
    fn add(&mut self, current: &Current, body: &rapier::RigidBody, corners: &[Vec2], area: f32) {
        const CUTS: u8 = 4;
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let spokes = corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .map(|(&a, &b)| (a - middle, b - middle));
        let total: f32 = spokes.clone().map(|(a, b)| a.perp_dot(b).abs()).sum();
        let mass = &body.mass_properties().local_mprops;
        for (a, b) in spokes.filter(|_| total > 0.0) {
            let grip = current.drag * area * (a.perp_dot(b).abs() / total) / f32::from(CUTS * CUTS);
            for (row, column) in
                (0..CUTS).flat_map(|row| (0..=2 * row).map(move |column| (row, column)))
            {
                let (out, along) = (f32::from(row), f32::from(column / 2));
                let [u, v] =
                    if column % 2 == 0 { [1.0 / 3.0, 1.0 / 3.0] } else { [-1.0 / 3.0, 2.0 / 3.0] };
                let point = middle + (a * (out - along + u) + b * (along + v)) / f32::from(CUTS);
                if current.region.contains(point) {
                    let arm = point - ours(body.center_of_mass());
                    let force =
                        (current.velocity - ours(body.linvel()) - arm.perp() * body.angvel())
                            * grip;
                    self.force += force;
                    self.torque += arm.perp_dot(force);
                    self.rate +=
                        grip * (mass.inv_mass + arm.length_squared() * mass.inv_principal_inertia);
                }
            }
        }
    }
}
