//! The bodies and zones of one place, and the step that moves them on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::collision::{Mover, Turns};
use crate::error::{finite, positive, step_seconds};
use crate::index::Index;
use crate::load::Loads;
use crate::slots::{Id, Slots};
use crate::snapshot::Stored;
use crate::zone::{Bulletins, Tracker};
use crate::{
    Body, BodyId, Error, Layers, NoTerrain, Obstacle, ObstacleId, Solid, Space, Terrain, Zone,
    ZoneId,
};

/// The bodies, obstacles and zones of one place, in 2D or 3D.
///
/// A method that takes an id gives [`Error::Unknown`] once that thing is removed, and one that
/// takes a number gives [`Error::Invalid`] for a NaN, or beyond 10⁹. Nothing is changed then.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored<V>", bound = "V: Space")]
pub struct Simulation<V: Space> {
    pub(crate) gravity: V,
    pub(crate) bodies: Slots<BodyId, Body<V>>,
    pub(crate) zones: Slots<ZoneId, Zone<V>>,
    pub(crate) obstacles: Slots<ObstacleId, Obstacle<V>>,
    pub(crate) loads: Loads,
    pub(crate) tracker: Tracker,
    pub(crate) bulletins: Bulletins,
    /// A body's box there may be larger than the body.
    #[serde(skip)]
    pub(crate) body_index: Index<V>,
    #[serde(skip)]
    pub(crate) zone_index: Index<V>,
    #[serde(skip)]
    pub(crate) obstacle_index: Index<V>,
    /// Those of the last step, from the lowest up.
    #[serde(skip)]
    pub(crate) movers: Vec<Mover<V>>,
    #[serde(skip)]
    pub(crate) turns: Turns<V>,
}

impl<V: Space> Default for Simulation<V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V: Space> Simulation<V> {
    /// An empty one, with no gravity.
    pub fn new() -> Self {
        Self {
            gravity: V::default(),
            bodies: Slots::default(),
            zones: Slots::default(),
            tracker: Tracker::default(),
            bulletins: Bulletins::default(),
            body_index: Index::default(),
            zone_index: Index::default(),
            obstacle_index: Index::default(),
            obstacles: Slots::default(),
            loads: Loads::default(),
            movers: Vec::new(),
            turns: Turns::default(),
        }
    }

    /// In m/s²: (0, 9.81) for a view from the side, (0, 0, −9.81) in 3D, zero for one from above.
    pub fn set_gravity(&mut self, gravity: V) -> Result<(), Error> {
        self.gravity = finite(gravity, "the gravity")?;
        Ok(())
    }

    /// In m/s².
    pub fn gravity(&self) -> V {
        self.gravity
    }

    /// Moves all bodies on by `time`, weighs what rests on each surface, then finds who has entered
    /// and left each zone. The same calls always give the same result, on any platform.
    ///
    /// # Errors
    /// `time` is more than a second.
    pub fn step(&mut self, time: Duration) -> Result<(), Error> {
        self.step_on(&NoTerrain, time)
    }

    /// A [`step`](Self::step) in which `terrain` stops solid bodies too.
    pub fn step_on(&mut self, terrain: &dyn Terrain<V>, time: Duration) -> Result<(), Error> {
        let seconds = step_seconds(time)?;
        self.apply_influences();
        self.movers.clear();
        self.body_index.fill(self.bodies.iter_mut().map(|(id, body)| {
            let way = body.accelerate(self.gravity, seconds);
            if body.is_stoppable() {
                self.movers.push(Mover { id, way, height: -body.position.inner(self.gravity) });
            } else {
                body.position = (body.position + way).limited();
            }
            (id.slot(), body.wake())
        }));
        if !self.movers.is_empty() {
            self.move_stoppable_bodies(terrain, seconds);
            self.index_bodies();
        }
        self.weigh(terrain);
        self.track_zones();
        self.bodies.iter_mut().for_each(|(_, body)| body.forget_way());
        Ok(())
    }

    pub(crate) fn index_bodies(&mut self) {
        self.body_index.fill(self.bodies.iter().map(|(id, body)| (id.slot(), body.wake())));
    }

    /// Adds a body. Queries find it and zones act on it at once. It enters them at the next step.
    pub fn add_body(&mut self, mut body: Body<V>) -> Result<BodyId, Error> {
        body.check()?;
        body.forget_way();
        if let Some(collider) = &mut body.collider {
            // Room for a first few bumps, so that a step need not allocate.
            collider.contacts.reserve(4);
            collider.corners.reserve(4);
        }
        self.influence_newcomer(&mut body);
        let bounds = body.bounds();
        let id = self.bodies.insert(body);
        self.body_index.set(id.slot(), bounds);
        Ok(id)
    }

    /// Takes a body away. It leaves its zones at the next step.
    pub fn remove_body(&mut self, id: BodyId) -> Result<Body<V>, Error> {
        let body = self.bodies.remove(id)?;
        self.body_index.remove(id.slot());
        self.loads.forget(Solid::Body(id));
        Ok(body)
    }

    /// The body, unless it has been removed.
    #[inline]
    pub fn body(&self, id: BodyId) -> Option<&Body<V>> {
        self.bodies.get(id)
    }

    /// Every body, in the order of their ids.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body<V>)> {
        self.bodies.iter()
    }

    /// Moves a body to `position`, through anything. At the next step, zones notice it all along the
    /// straight line from where it was at the last one.
    pub fn move_to(&mut self, id: BodyId, position: V) -> Result<(), Error> {
        let body = self.bodies.find_mut(id)?;
        body.position = finite(position, "a position")?;
        if let Some(collider) = &mut body.collider {
            collider.ground = None;
        }
        self.body_index.set(id.slot(), body.bounds());
        Ok(())
    }

    /// Puts a body at `position`. The zones on the way do not notice it.
    pub fn teleport(&mut self, id: BodyId, position: V) -> Result<(), Error> {
        self.move_to(id, position)?;
        self.bodies.find_mut(id)?.forget_way();
        Ok(())
    }

    /// In metres a second.
    #[inline]
    pub fn set_velocity(&mut self, id: BodyId, velocity: V) -> Result<(), Error> {
        self.bodies.find_mut(id)?.velocity = finite(velocity, "a velocity")?;
        Ok(())
    }

    /// In kilograms, above zero.
    pub fn set_mass(&mut self, id: BodyId, mass: f32) -> Result<(), Error> {
        self.bodies.find_mut(id)?.mass = positive(mass, "a mass")?;
        Ok(())
    }

    /// Puts a body on other layers.
    pub fn set_layers(&mut self, id: BodyId, layers: Layers) -> Result<(), Error> {
        self.bodies.find_mut(id)?.layers = layers;
        Ok(())
    }

    /// Changes the layers that stop a solid body, as [`Body::blocked_by`] first set them.
    pub fn set_blocked_by(&mut self, id: BodyId, layers: Layers) -> Result<(), Error> {
        if let Some(collider) = &mut self.bodies.find_mut(id)?.collider {
            collider.blocked_by = layers;
        }
        Ok(())
    }

    /// Pushes a body during the next step only, in newtons. Forces add up.
    pub fn apply_force(&mut self, id: BodyId, force: V) -> Result<(), Error> {
        let body = self.bodies.find_mut(id)?;
        body.force = (body.force + finite(force, "a force")?).limited();
        Ok(())
    }

    /// Changes a body's momentum at once, in newton-seconds.
    pub fn apply_impulse(&mut self, id: BodyId, impulse: V) -> Result<(), Error> {
        let body = self.bodies.find_mut(id)?;
        body.velocity = (body.velocity + finite(impulse, "an impulse")? / body.mass).limited();
        Ok(())
    }
}
