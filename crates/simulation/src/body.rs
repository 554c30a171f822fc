//! Things that move.

use osdl_linear::Aabb;
use serde::{Deserialize, Serialize};

use crate::collision::{Collider, Gait, Piece};
use crate::error::{finite, not_negative, positive, signed};
use crate::hull::Hull;
use crate::motion::Medium;
use crate::slots::id;
use crate::space::swept;
use crate::{Contact, Error, Layers, Space};

id!(
    /// Names a [`Body`] in a [`Simulation`](crate::Simulation).
    BodyId,
    "body"
);

/// A ball or an upright box that moves without turning.
///
/// It starts at rest, with a mass of 1 kg, on [`Layers::DEFAULT`]. It passes through everything
/// unless it is made [`solid`](Self::solid) or [`walking`](Self::walking), yet it stops such bodies
/// if they heed its layers. Its numbers are checked when it is [added](crate::Simulation::add_body).
///
/// ```
/// use osdl_linear::vec3;
/// use osdl_simulation::Body;
///
/// let stone = Body::ball(vec3(0.0, 0.0, 1.5), 0.05).with_mass(0.4).with_velocity(vec3(9.0, 0.0, 4.0));
/// assert_eq!(stone.size(), vec3(0.1, 0.1, 0.1));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
pub struct Body<V> {
    pub(crate) position: V,
    /// Where the zones last saw it.
    pub(crate) previous: V,
    pub(crate) velocity: V,
    pub(crate) hull: Hull<V>,
    pub(crate) layers: Layers,
    pub(crate) mass: f32,
    pub(crate) drag: [f32; 2],
    pub(crate) gravity_scale: f32,
    /// For the next step.
    pub(crate) force: V,
    pub(crate) medium: Medium<V>,
    pub(crate) collider: Option<Box<Collider<V>>>,
    tag: u64,
}

impl<V: Space> Body<V> {
    /// A disc or a sphere around `center`, in metres. With a radius of zero it is a point.
    pub fn ball(center: V, radius: f32) -> Self {
        Self::new(center, Hull::ball(radius))
    }

    /// An axis-aligned box of `size` around `center`, in metres.
    pub fn cuboid(center: V, size: V) -> Self {
        Self::new(center, Hull::cuboid(size))
    }

    fn new(position: V, hull: Hull<V>) -> Self {
        Self {
            position,
            previous: position,
            velocity: V::default(),
            hull,
            layers: Layers::DEFAULT,
            mass: 1.0,
            drag: [0.0; 2],
            gravity_scale: 1.0,
            force: V::default(),
            medium: Medium::default(),
            collider: None,
            tag: 0,
        }
    }

    /// In metres a second.
    #[must_use]
    pub fn with_velocity(self, velocity: V) -> Self {
        Self { velocity, ..self }
    }

    /// In kilograms, above zero.
    #[must_use]
    pub fn with_mass(self, mass: f32) -> Self {
        Self { mass, ..self }
    }

    /// At a speed `v`, the air holds it back by `linear × v + quadratic × v²` newtons.
    #[must_use]
    pub fn with_drag(self, linear: f32, quadratic: f32) -> Self {
        Self { drag: [linear, quadratic], ..self }
    }

    /// How much of the gravity it feels: 1 at first, 0 to float.
    #[must_use]
    pub fn with_gravity_scale(self, gravity_scale: f32) -> Self {
        Self { gravity_scale, ..self }
    }

    /// The layers that it lies on.
    #[must_use]
    pub fn with_layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// Terrain, obstacles and other bodies stop it, and it slides along them: a crate, a thrown
    /// stone, or a character seen from above. It does not push what it meets.
    #[must_use]
    pub fn solid(self) -> Self {
        self.with_collider(|collider| collider.gait = Gait::Loose)
    }

    /// It is [`solid`](Self::solid), and walks under gravity. On slopes up to `steepest` radians (at
    /// most 1.5) it stands still, keeps its level speed and stays on the ground. It cannot climb others.
    #[must_use]
    pub fn walking(self, steepest: f32) -> Self {
        self.with_collider(|collider| collider.gait = Gait::Walking(steepest))
    }

    /// It goes only by its velocity and by [`move_to`](crate::Simulation::move_to), through
    /// anything, and shoves solid bodies aside: a lift or a sliding wall.
    #[must_use]
    pub fn driven(self) -> Self {
        self.with_collider(|collider| collider.gait = Gait::Driven)
    }

    /// If it is solid, only the bodies and obstacles on `layers` stop it. At first, all do.
    #[must_use]
    pub fn blocked_by(self, layers: Layers) -> Self {
        self.with_collider(|collider| collider.blocked_by = layers)
    }

    /// It stops only what comes from the direction `side`, within 60°: up, for a platform.
    #[must_use]
    pub fn one_way(self, side: V) -> Self {
        self.with_collider(|collider| collider.one_way = Some(side))
    }

    /// The part of its speed into a solid that a solid body gets back, from 0 (at first) to 1.
    #[must_use]
    pub fn with_bounce(self, bounce: f32) -> Self {
        self.with_collider(|collider| collider.bounce = bounce)
    }

    /// The coefficient of friction of a solid body on what it touches. It is zero at first.
    #[must_use]
    pub fn with_friction(self, coefficient: f32) -> Self {
        self.with_collider(|collider| collider.friction = coefficient)
    }

    fn with_collider(mut self, change: impl FnOnce(&mut Collider<V>)) -> Self {
        change(self.collider.get_or_insert_default());
        self
    }

    /// Any number that tells the game what it is.
    #[must_use]
    pub fn with_tag(self, tag: u64) -> Self {
        Self { tag, ..self }
    }

    /// Its centre, in metres.
    #[inline]
    pub fn position(&self) -> V {
        self.position
    }

    /// In metres a second.
    #[inline]
    pub fn velocity(&self) -> V {
        self.velocity
    }

    /// Its extent along each axis, in metres.
    #[inline]
    pub fn size(&self) -> V {
        self.hull.reach() * 2.0
    }

    /// The box around it.
    #[inline]
    pub fn bounds(&self) -> Aabb<V> {
        self.hull.bounds().translated(self.position)
    }

    /// In kilograms.
    pub fn mass(&self) -> f32 {
        self.mass
    }

    /// The layers that it lies on.
    #[inline]
    pub fn layers(&self) -> Layers {
        self.layers
    }

    /// The number that the game gave it, or zero.
    #[inline]
    pub fn tag(&self) -> u64 {
        self.tag
    }

    /// What it stood on at the end of its last move, under gravity. It goes along with a body that
    /// it stands on, and its velocity is then relative to that.
    pub fn ground(&self) -> Option<Contact<V>> {
        self.collider.as_ref()?.ground
    }

    /// What it touched during its last move, in order: at most 16 things.
    pub fn contacts(&self) -> &[Contact<V>] {
        self.collider.as_ref().map_or(&[], |collider| &collider.contacts)
    }

    #[inline]
    pub(crate) fn gait(&self) -> Gait {
        self.collider.as_ref().map_or(Gait::Ghost, |collider| collider.gait)
    }

    #[inline]
    pub(crate) fn is_stoppable(&self) -> bool {
        matches!(self.gait(), Gait::Loose | Gait::Walking(_))
    }

    /// Where its way has bent since the zones last saw it.
    #[inline]
    pub(crate) fn corners(&self) -> &[V] {
        self.collider.as_ref().map_or(&[], |collider| &collider.corners)
    }

    /// All that it has covered since the zones last saw it.
    #[inline]
    pub(crate) fn wake(&self) -> Aabb<V> {
        let direct = swept(self.hull.bounds(), self.previous, self.position);
        self.corners().iter().fold(direct, |all, &at| all.union(self.hull.bounds().translated(at)))
    }

    /// Its way starts afresh from here.
    #[inline]
    pub(crate) fn forget_way(&mut self) {
        self.previous = self.position;
        if let Some(collider) = &mut self.collider {
            collider.corners.clear();
        }
    }

    pub(crate) fn piece_at(&self, position: V) -> Piece {
        let side = self.collider.as_ref().and_then(|collider| collider.one_way);
        Piece::hull(position, self.hull).only_from(side.map(V::wide))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        finite(self.position, "a position")?;
        finite(self.previous, "a position")?;
        finite(self.velocity, "a velocity")?;
        finite(self.force, "a force")?;
        positive(self.mass, "a mass")?;
        signed(self.gravity_scale, "a gravity scale")?;
        self.drag.iter().try_for_each(|&drag| not_negative(drag, "a drag").map(drop))?;
        self.collider.iter().try_for_each(|collider| collider.check())?;
        self.medium.check()?;
        self.hull.check()
    }
}
