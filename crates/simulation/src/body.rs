//! Things that move.

use osdl_linear::Aabb;
use serde::{Deserialize, Serialize};

use crate::error::{finite, not_negative, positive, signed};
use crate::hull::Hull;
use crate::motion::Medium;
use crate::slots::id;
use crate::{Error, Layers, Space};

id!(
    /// Names a [`Body`] in a [`Simulation`](crate::Simulation).
    BodyId,
    "body"
);

/// A ball or an upright box that moves without turning.
///
/// It starts at rest, with a mass of 1 kg, on [`Layers::DEFAULT`]. Its numbers are checked when it
/// is [added](crate::Simulation::add_body).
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
    #[serde(skip)]
    pub(crate) medium: Medium<V>,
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

    pub(crate) fn check(&self) -> Result<(), Error> {
        finite(self.position, "a position")?;
        finite(self.previous, "a position")?;
        finite(self.velocity, "a velocity")?;
        finite(self.force, "a force")?;
        positive(self.mass, "a mass")?;
        signed(self.gravity_scale, "a gravity scale")?;
        self.drag.iter().try_for_each(|&drag| not_negative(drag, "a drag").map(drop))?;
        self.hull.check()
    }
}
