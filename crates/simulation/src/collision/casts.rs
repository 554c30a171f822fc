//! What a ray or a shape meets first.

use osdl_linear::Ray;

use super::{Probe, Scene, Solid};
use crate::error::LIMIT;
use crate::{Body, BodyId, Layers, Simulation, Space, Terrain};

/// Which bodies and obstacles a query heeds. [`Layers`] convert into it. Terrain always counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    layers: Layers,
    ignored: Option<BodyId>,
}

impl Filter {
    /// All that lies on `layers`, but for one body: the one that looks or shoots.
    pub fn ignoring(body: BodyId, layers: Layers) -> Self {
        Self { layers, ignored: Some(body) }
    }

    pub(crate) fn scene<'a, V: Space>(
        self,
        simulation: &'a Simulation<V>,
        terrain: &'a dyn Terrain<V>,
    ) -> Scene<'a, V> {
        let Self { layers, ignored } = self;
        Scene { simulation, terrain, layers, ignored, convoy: None, heeds_one_way: true }
    }
}

impl From<Layers> for Filter {
    fn from(layers: Layers) -> Self {
        Self { layers, ignored: None }
    }
}

/// Where a cast first meets a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<V> {
    /// What it meets.
    pub solid: Solid,
    /// How far it has gone, in metres. Zero if it starts within the solid.
    pub distance: f32,
    /// The point met by a ray, or where a shape's centre then is.
    pub position: V,
    /// The unit vector out of the solid.
    pub normal: V,
}

impl<V: Space> Simulation<V> {
    /// The first solid along `ray` within `range` metres, which may be infinite. There is none for
    /// a NaN, a negative range or a ray with no direction.
    ///
    /// ```
    /// use osdl_linear::{Ray, Vec2, vec2};
    /// use osdl_simulation::{Body, Filter, Layers, NoTerrain, Simulation, Solid};
    ///
    /// let mut field = Simulation::new();
    /// let archer = field.add_body(Body::ball(Vec2::ZERO, 0.4))?;
    /// let boar = field.add_body(Body::ball(vec2(20.0, 0.0), 0.5))?;
    /// let others = Filter::ignoring(archer, Layers::ALL);
    /// let hit = field.cast_ray(Ray::new(Vec2::ZERO, Vec2::X), 50.0, others, &NoTerrain).unwrap();
    /// assert_eq!((hit.solid, hit.distance), (Solid::Body(boar), 19.5));
    /// # Ok::<(), osdl_simulation::Error>(())
    /// ```
    pub fn cast_ray(
        &self,
        ray: Ray<V>,
        range: f32,
        filter: impl Into<Filter>,
        terrain: &dyn Terrain<V>,
    ) -> Option<Hit<V>> {
        let is_sound =
            range >= 0.0 && ray.origin().is_within_limit() && ray.direction() != V::default();
        let way = ray.direction() * range.min(4.0 * LIMIT);
        is_sound.then(|| {
            filter.into().scene(self, terrain).cast(&Probe::ray::<V>(), ray.origin(), way)
        })?
    }

    /// The first solid that the shape of `body` would meet, if it went by `way` from where it is.
    ///
    /// The body need not be in the simulation. What it only grazes, as the floor under it, does not
    /// count. With no way, this tells what it overlaps. There is none if a number is invalid.
    pub fn cast_shape(
        &self,
        body: &Body<V>,
        way: V,
        filter: impl Into<Filter>,
        terrain: &dyn Terrain<V>,
    ) -> Option<Hit<V>> {
        body.check().ok().filter(|()| way.is_within_limit())?;
        let probe = Probe::new(body.hull, body.position);
        filter.into().scene(self, terrain).cast(&probe, body.position, way)
    }
}

impl<V: Space> Scene<'_, V> {
    fn cast(&self, probe: &Probe, from: V, way: V) -> Option<Hit<V>> {
        if let Some((solid, _)) = self.polygon_around(from) {
            return Some(Hit { solid, distance: 0.0, position: from, normal: -way.normalized() });
        }
        let (solid, strike) = self.strike(probe, from.wide(), way.wide(), false)?;
        let gone = way.wide() * strike.touch;
        let (position, normal) = (V::from_wide(from.wide() + gone), V::from_wide(strike.normal));
        Some(Hit { solid, distance: gone.length() as f32, position, normal })
    }
}
