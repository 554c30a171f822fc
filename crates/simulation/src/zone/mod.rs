//! Regions that know who is in them.

mod access;
mod announcer;
mod events;
mod tracking;

pub(crate) use events::Bulletins;
pub use events::{Passage, Presence};
use osdl_linear::{Aabb, Vec2};
use serde::{Deserialize, Serialize};
pub(crate) use tracking::Tracker;

use crate::error::{finite, not_negative, signed};
use crate::slots::id;
use crate::{Body, BodyId, Error, Layers, Region, Space};

id!(
    /// Names a [`Zone`] in a [`Simulation`](crate::Simulation).
    ZoneId,
    "zone"
);

/// A [`Region`] that notices the bodies which enter and leave it, and may act on them.
///
/// The region is drawn round the zone's position, which starts at the origin, and turns with its
/// heading. Its numbers are checked when it is [added](crate::Simulation::add_zone).
///
/// ```
/// use osdl_linear::{Cone, Vec2, vec2};
/// use osdl_simulation::{Body, Simulation, Zone};
/// use std::time::Duration;
///
/// let mut keep = Simulation::new();
/// let guard = keep.add_body(Body::ball(vec2(4.0, 0.0), 0.3))?;
/// let thief = keep.add_body(Body::ball(vec2(4.0, 6.0), 0.3))?;
/// let sight = keep.add_zone(Zone::new(Cone::new(Vec2::ZERO, Vec2::X, 1.0, 8.0)).carried_by(guard))?;
///
/// keep.turn_zone(sight, std::f32::consts::FRAC_PI_2)?;
/// keep.step(Duration::from_millis(16))?;
/// assert_eq!(keep.occupants(sight), [thief]);
/// # Ok::<(), osdl_simulation::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
pub struct Zone<V> {
    region: Region<V>,
    position: V,
    /// Where it was at the last step.
    previous: V,
    heading: f32,
    carrier: Option<BodyId>,
    watched: Layers,
    influence: Option<Box<Influence<V>>>,
    tag: u64,
    /// The start and the end of its part of the list of occupants.
    occupants: [u32; 2],
    /// The region at its heading, once it has had one.
    #[serde(skip)]
    turned: Option<Box<Region<V>>>,
    /// Of the turned region.
    #[serde(skip)]
    extent: Aabb<V>,
}

/// What few zones have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Influence<V> {
    current: (V, f32),
    wind: (V, f32),
    friction: f32,
    neighbours: Vec<ZoneId>,
}

impl<V: Space> Zone<V> {
    /// A zone that notices bodies on every layer, and does nothing to them.
    pub fn new(region: impl Into<Region<V>>) -> Self {
        Self {
            region: region.into(),
            position: V::default(),
            previous: V::default(),
            heading: 0.0,
            carrier: None,
            watched: Layers::ALL,
            influence: None,
            tag: 0,
            occupants: [0; 2],
            turned: None,
            extent: Aabb::default(),
        }
    }

    /// Where the origin of its region is, in metres.
    #[must_use]
    pub fn at(self, position: V) -> Self {
        Self { position, ..self }
    }

    /// It stays on `body`, which it does not notice, and is removed at the step after that is.
    #[must_use]
    pub fn carried_by(self, body: BodyId) -> Self {
        Self { carrier: Some(body), ..self }
    }

    /// It notices only the bodies that lie on one of `layers`.
    #[must_use]
    pub fn watching(self, layers: Layers) -> Self {
        Self { watched: layers, ..self }
    }

    /// It carries bodies along at `velocity`, in m/s, whatever their mass. The difference between
    /// their velocity and that falls by a factor of e every 1 / `rate` seconds.
    #[must_use]
    pub fn with_current(mut self, velocity: V, rate: f32) -> Self {
        self.influence.get_or_insert_default().current = (velocity, rate);
        self
    }

    /// It blows at `velocity`, in m/s, and pushes with `drag` newtons for each m/s by which a body
    /// lags, so light bodies go first.
    #[must_use]
    pub fn with_wind(mut self, velocity: V, drag: f32) -> Self {
        self.influence.get_or_insert_default().wind = (velocity, drag);
        self
    }

    /// It brakes level motion with `coefficient` times a body's weight, as rough ground does. With
    /// no gravity, as in a view from above, the weight is that on Earth. The roughest zone counts.
    #[must_use]
    pub fn with_friction(mut self, coefficient: f32) -> Self {
        self.influence.get_or_insert_default().friction = coefficient;
        self
    }

    /// It is a border: while a body is in it, `neighbours` are announced by
    /// [`approaches`](crate::Simulation::approaches).
    #[must_use]
    pub fn bordering(mut self, neighbours: impl IntoIterator<Item = ZoneId>) -> Self {
        self.influence.get_or_insert_default().neighbours.extend(neighbours);
        self
    }

    /// Any number that tells the game what it is.
    #[must_use]
    pub fn with_tag(self, tag: u64) -> Self {
        Self { tag, ..self }
    }

    /// Where the origin of its region is, in metres. A carried zone catches up at each step.
    pub fn position(&self) -> V {
        self.position
    }

    /// How far it is turned about z, in radians from +x toward +y.
    pub fn heading(&self) -> f32 {
        self.heading
    }

    /// The body that carries it.
    pub fn carrier(&self) -> Option<BodyId> {
        self.carrier
    }

    /// The number that the game gave it, or zero.
    pub fn tag(&self) -> u64 {
        self.tag
    }

    /// The box around it.
    pub fn bounds(&self) -> Aabb<V> {
        self.extent.translated(self.position)
    }

    /// Its region, at its heading.
    #[inline]
    pub(crate) fn shape(&self) -> &Region<V> {
        self.turned.as_deref().unwrap_or(&self.region)
    }

    /// Checks it, and works out what is not stored.
    pub(crate) fn prepare(&mut self) -> Result<(), Error> {
        self.region.check()?;
        finite(self.position, "a position")?;
        finite(self.previous, "a position")?;
        if let Some(influence) = &self.influence {
            for (velocity, strength) in [influence.current, influence.wind] {
                finite(velocity, "the velocity of a current or a wind")?;
                not_negative(strength, "the strength of a current or a wind")?;
            }
            not_negative(influence.friction, "a friction")?;
        }
        self.turn(signed(self.heading, "a heading")?);
        Ok(())
    }

    fn turn(&mut self, heading: f32) {
        self.heading = heading;
        let (sin, cos) = libm::sincosf(heading);
        let turn = Vec2::new(cos, sin);
        match &mut self.turned {
            None if heading == 0.0 => {}
            Some(turned) if heading == 0.0 => **turned = self.region.clone(),
            Some(turned) => **turned = self.region.turned(turn),
            None => self.turned = Some(Box::new(self.region.turned(turn))),
        }
        self.extent = self.shape().bounds();
    }

    fn range(&self) -> std::ops::Range<usize> {
        self.occupants[0] as usize..self.occupants[1] as usize
    }

    fn neighbours(&self) -> &[ZoneId] {
        self.influence.as_ref().map_or(&[], |influence| &influence.neighbours)
    }
}

impl<V: Space> Influence<V> {
    fn act_on(&self, body: &mut Body<V>) {
        body.medium.add_flow(self.current.0, self.current.1);
        body.medium.add_flow(self.wind.0, self.wind.1 / body.mass);
        body.medium.friction = body.medium.friction.max(self.friction);
    }
}
