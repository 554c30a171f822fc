//! Making, pushing and reading rigid bodies.

use osdl_linear::{Mat3, Polygon, Vec2};
use rapier2d::prelude as rapier;

use super::contact::Label;
use super::hinge::allow_rest_unless_hinged;
use super::part::{corners_of, parts_of};
use super::{Material, RigidSimulation, amount, ours, scalar, vector};
use crate::error::require;
use crate::slots::id;
use crate::{Error, Layers, Outline, Outlined, Region};

id!(
    /// Names a [`RigidBody`] in a [`RigidSimulation`].
    RigidId,
    "rigid body"
);

/// A rigid body to [add](RigidSimulation::add_body): circles, rectangles, segments and polygons,
/// which may be concave, drawn round its own origin.
///
/// Its mass, its centre of mass and its moment of inertia come from its shape and its density.
///
/// ```
/// use osdl_linear::{Circle, Rect, vec2};
/// use osdl_simulation::{Region, RigidBody, RigidSimulation};
///
/// let shape = Region::from(Rect::new(0.0, -0.05, 1.0, 0.1)).with(Circle::new(vec2(1.2, 0.0), 0.2));
/// let mut forge = RigidSimulation::new();
/// let mace = forge.add_body(RigidBody::new(shape).with_mass(4.0).with_spin(3.0))?;
/// assert!(forge.body(mace).unwrap().center_of_mass.x > 0.8);
/// # Ok::<(), osdl_simulation::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct RigidBody {
    shape: Region<Vec2>,
    material: Material,
    kind: rapier::RigidBodyType,
    position: Vec2,
    angle: f32,
    velocity: Vec2,
    spin: f32,
    mass: Option<f32>,
    damping: [f32; 2],
    layers: [Layers; 2],
    is_bullet: bool,
}

impl RigidBody {
    /// A free body at rest at the origin, of the plain [`Material`], on [`Layers::DEFAULT`].
    pub fn new(shape: impl Into<Region<Vec2>>) -> Self {
        Self {
            shape: shape.into(),
            material: Material::new(),
            kind: rapier::RigidBodyType::Dynamic,
            position: Vec2::ZERO,
            angle: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            mass: None,
            damping: [0.0; 2],
            layers: [Layers::DEFAULT, Layers::ALL],
            is_bullet: false,
        }
    }

    /// It never moves: the ground, a wall.
    #[must_use]
    pub fn fixed(self) -> Self {
        Self { kind: rapier::RigidBodyType::Fixed, ..self }
    }

    /// It keeps the velocity and the spin that it is given, but for its damping, whatever it meets:
    /// a lift, a paddle.
    #[must_use]
    pub fn driven(self) -> Self {
        Self { kind: rapier::RigidBodyType::KinematicVelocityBased, ..self }
    }

    /// However fast, it does not pass through moving bodies, unless they are bullets too. None
    /// passes through fixed ones.
    #[must_use]
    pub fn bullet(self) -> Self {
        Self { is_bullet: true, ..self }
    }

    /// Where its origin is, in metres.
    #[must_use]
    pub fn at(self, position: Vec2) -> Self {
        Self { position, ..self }
    }

    /// In radians, from +x toward +y.
    #[must_use]
    pub fn with_angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Of its centre of mass, in metres a second.
    #[must_use]
    pub fn with_velocity(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// In radians a second, from +x toward +y.
    #[must_use]
    pub fn with_spin(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// What it is made from.
    #[must_use]
    pub fn with_material(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// In kilograms, spread evenly, in place of its material's density.
    #[must_use]
    pub fn with_mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// The rates at which its velocity and its spin die away, in 1/s.
    #[must_use]
    pub fn with_damping(self, velocity: f32, spin: f32) -> Self {
        Self { damping: [velocity, spin], ..self }
    }

    /// The layers that it lies on.
    #[must_use]
    pub fn with_layers(self, layers: Layers) -> Self {
        Self { layers: [layers, self.layers[1]], ..self }
    }

    /// The layers that stop it: all by default. Two bodies collide only if each stops the other.
    #[must_use]
    pub fn blocked_by(self, layers: Layers) -> Self {
        Self { layers: [self.layers[0], layers], ..self }
    }
}

/// Where a rigid body is, and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RigidState {
    /// Of its origin, in metres.
    pub position: Vec2,
    /// In radians from +x toward +y, from −π to π.
    pub angle: f32,
    /// In the world, in metres.
    pub center_of_mass: Vec2,
    /// Of its centre of mass, in metres a second.
    pub velocity: Vec2,
    /// In radians a second.
    pub spin: f32,
    /// In kilograms.
    pub mass: f32,
    /// Its moment of inertia about its centre of mass, in kg·m².
    pub inertia: f32,
}

impl RigidState {
    /// From the coordinates of its shape to those of the world.
    pub fn to_world(&self) -> Mat3 {
        Mat3::from_scale_angle_translation(Vec2::ONE, self.angle, self.position)
    }
}

impl RigidSimulation {
    /// Adds a body.
    ///
    /// # Errors
    /// A number is invalid, its shape has a cone or a hole, or it is free and has no area.
    pub fn add_body(&mut self, body: RigidBody) -> Result<RigidId, Error> {
        let (parts, mut material) = (parts_of(&body.shape)?, body.material);
        let area: f32 = parts.iter().map(|part| part.shape.mass_properties(1.0).mass()).sum();
        require(area > 0.0 || !body.kind.is_dynamic(), "a free rigid body", "more than a segment")?;
        if let Some(mass) = body.mass {
            require((1e-6..=1e6).contains(&mass), "a mass", "from 1e-6 to 1e6")?;
            material = material.with_density(if area > 0.0 { mass / area } else { 1.0 });
        }
        material.check()?;
        let builder = rapier::RigidBodyBuilder::new(body.kind)
            .translation(vector(body.position, "a position")?)
            .rotation(scalar(body.angle, "an angle")?)
            .linvel(vector(body.velocity, "a velocity")?)
            .angvel(scalar(body.spin, "a spin")?)
            .linear_damping(amount(body.damping[0], "a damping")?)
            .angular_damping(amount(body.damping[1], "a damping")?)
            .ccd_enabled(body.is_bullet);

        let world = &mut self.0.solver.0;
        let handle = world.insert_body(builder);
        let id = self.0.bodies.insert(handle);
        let [layers, meets] =
            body.layers.map(|layers| rapier::Group::from_bits_retain(layers.bits()));
        for part in parts {
            let part = material
                .dress(part)
                .collision_groups(rapier::InteractionGroups::new(
                    layers,
                    meets,
                    rapier::InteractionTestMode::And,
                ))
                .active_events(rapier::ActiveEvents::COLLISION_EVENTS)
                .user_data(Label { body: id, static_friction: material.static_friction }.pack());
            world.insert_collider(part, Some(handle));
        }
        world.bodies[handle].recompute_mass_properties_from_colliders(&world.colliders);
        wake_those_in_the_way(world, handle);
        Ok(id)
    }

    /// Takes a body away, with its hinges. Its contacts end at the next step.
    pub fn remove_body(&mut self, id: RigidId) -> Result<(), Error> {
        let (world, handle) = (&mut self.0.solver.0, self.0.bodies.remove(id)?);
        let ends: Vec<_> =
            world.impulse_joints_with(handle).flat_map(|(a, b, ..)| [a, b]).collect();
        world.remove_body(handle);
        allow_rest_unless_hinged(world, ends);
        self.0.hinges.retain(|&hinge| world.impulse_joints.contains(hinge));
        self.0.contacts.part_from(id);
        Ok(())
    }

    /// The body's state, unless it has been removed.
    pub fn body(&self, id: RigidId) -> Option<RigidState> {
        let body = self.0.solver.0.bodies.get(*self.0.bodies.get(id)?)?;
        Some(RigidState {
            position: ours(body.translation()),
            angle: libm::atan2f(body.rotation().sin(), body.rotation().cos()),
            center_of_mass: ours(body.center_of_mass()),
            velocity: ours(body.linvel()),
            spin: body.angvel(),
            mass: body.mass(),
            inertia: body.mass_properties().local_mprops.principal_inertia(),
        })
    }

    /// Every body, in the order of their ids.
    pub fn bodies(&self) -> impl Iterator<Item = (RigidId, RigidState)> {
        self.0.bodies.iter().filter_map(|(id, _)| Some((id, self.body(id)?)))
    }

    /// Puts a body's origin at `position`, in metres, and turns it to `angle`, in radians.
    pub fn teleport(&mut self, id: RigidId, position: Vec2, angle: f32) -> Result<(), Error> {
        let pose = rapier::Pose::new(vector(position, "a position")?, scalar(angle, "an angle")?);
        self.body_mut(id)?.set_position(pose, true);
        wake_those_in_the_way(&mut self.0.solver.0, *self.0.bodies.find(id)?);
        Ok(())
    }

    /// In metres and radians a second.
    pub fn set_velocity(&mut self, id: RigidId, velocity: Vec2, spin: f32) -> Result<(), Error> {
        let (velocity, spin) = (vector(velocity, "a velocity")?, scalar(spin, "a spin")?);
        let body = self.body_mut(id)?;
        body.set_linvel(velocity, true);
        body.set_angvel(spin, true);
        Ok(())
    }

    /// Pushes a body at a `point` of the world during the next step only, in newtons.
    pub fn apply_force(&mut self, id: RigidId, force: Vec2, point: Vec2) -> Result<(), Error> {
        let (force, point) = (vector(force, "a force")?, vector(point, "a point")?);
        self.0.pushed.push(*self.0.bodies.find(id)?);
        self.body_mut(id).map(|body| body.add_force_at_point(force, point, true))
    }

    /// Twists a body during the next step only, in newton-metres.
    pub fn apply_torque(&mut self, id: RigidId, torque: f32) -> Result<(), Error> {
        let torque = scalar(torque, "a torque")?;
        self.0.pushed.push(*self.0.bodies.find(id)?);
        self.body_mut(id).map(|body| body.add_torque(torque, true))
    }

    /// Strikes a body at a `point` of the world, in newton-seconds.
    pub fn apply_impulse(&mut self, id: RigidId, impulse: Vec2, point: Vec2) -> Result<(), Error> {
        let (impulse, point) = (vector(impulse, "an impulse")?, vector(point, "a point")?);
        self.body_mut(id).map(|body| body.apply_impulse_at_point(impulse, point, true))
    }

    /// The outline of each convex part of each body, as of the last step.
    pub fn outlines(&self) -> Vec<Outline<Vec2>> {
        let mut corners = Vec::new();
        let outline = |(_, part): (_, &rapier::Collider)| {
            corners_of(part, 32, &mut corners);
            Outline {
                of: Outlined::Rigid(Label::of(part).body),
                polygon: Polygon::new(corners.iter().copied()),
            }
        };
        self.0.solver.0.colliders.iter().map(outline).collect()
    }

    fn body_mut(&mut self, id: RigidId) -> Result<&mut rapier::RigidBody, Error> {
        Ok(&mut self.0.solver.0.bodies[*self.0.bodies.find(id)?])
    }
}

/// The solver ignores a new contact if neither of its bodies was both free and awake.
fn wake_those_in_the_way(world: &mut rapier::PhysicsWorld, handle: rapier::RigidBodyHandle) {
    let (body, mut sleepers) = (&world.bodies[handle], Vec::new());
    if body.is_dynamic() {
        return;
    }
    for part in body.colliders().iter().map(|&part| &world.colliders[part]) {
        // The part's own position follows its body's only at the next step.
        let pose = *body.position() * part.position_wrt_parent().copied().unwrap_or_default();
        let (bounds, free) =
            (part.shape().compute_aabb(&pose), rapier::QueryFilter::only_dynamic());
        let near = world.intersect_aabb_conservative(bounds, free);
        let near = near.filter_map(|(_, other)| other.parent());
        sleepers.extend(near.filter(|&other| world.bodies[other].is_sleeping()));
    }
    sleepers.into_iter().for_each(|sleeper| world.wake_up(sleeper, true));
}
