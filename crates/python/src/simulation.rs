use osdl_linear::Vec2;
use osdl_simulation::{self as simulation, Layers};
use pyo3::prelude::*;

use crate::arguments::{Any, LayerSet, Vector, finite, record, seconds};
use crate::errors::{self, invalid};
use crate::locked::Locked;
use crate::region::Region;
use crate::saving::saved;
use crate::zones::{Body, Zone};

/// Bodies that move in a plane, and the zones that notice them. Units are metres and seconds.
#[pyclass(frozen, module = "osdl")]
pub struct Simulation(pub Locked<simulation::Simulation<Vec2>>);
saved!(locked Simulation);

#[pymethods]
impl Simulation {
    #[new]
    fn new() -> Self {
        Self(Locked::new(simulation::Simulation::new()))
    }

    /// Adds a disc, or a point. It lies on `layers`, numbers from 0 to 31 (0 unless given).
    #[pyo3(signature = (position, *, radius = 0.0, velocity = None, mass = 1.0, layers = None))]
    fn add_body(
        slf: &Bound<'_, Self>,
        position: Vector,
        radius: f32,
        velocity: Option<Vector>,
        mass: f32,
        layers: Option<LayerSet>,
    ) -> PyResult<Body> {
        let body = simulation::Body::ball(position.0, radius)
            .with_velocity(velocity.map_or(Vec2::ZERO, |velocity| velocity.0))
            .with_mass(mass)
            .with_layers(LayerSet::or(layers, Layers::DEFAULT));
        let id = slf.get().0.lock(slf.py()).add_body(body).map_err(errors::simulation)?;
        Ok(Body::of(slf, id))
    }

    /// Adds a zone, whose region is drawn round `position` or round the body that carries it.
    ///
    /// It notices the layers in `watching` (all unless given). `current` is (velocity, rate): it
    /// carries bodies along whatever their mass. `wind` is (velocity, drag): light bodies go
    /// first. `friction` is the coefficient of its ground.
    #[pyo3(signature = (
        region, *, position = None, carrier = None, watching = None, current = None, wind = None,
        friction = 0.0,
    ))]
    #[expect(clippy::too_many_arguments, reason = "keywords")]
    fn add_zone(
        slf: &Bound<'_, Self>,
        region: &Region,
        position: Option<Vector>,
        carrier: Option<&Body>,
        watching: Option<LayerSet>,
        current: Option<(Vector, f32)>,
        wind: Option<(Vector, f32)>,
        friction: f32,
    ) -> PyResult<Zone> {
        let mut zone = simulation::Zone::new(region.0.clone())
            .watching(LayerSet::or(watching, Layers::ALL))
            .with_friction(friction);
        zone = match (position, carrier) {
            (None, None) => zone,
            (Some(position), None) => zone.at(position.0),
            (None, Some(carrier)) => zone.carried_by(carrier.id_in(slf)?),
            _ => return Err(invalid("a zone has a position or a carrier, not both")),
        };
        if let Some((velocity, rate)) = current {
            zone = zone.with_current(velocity.0, rate);
        }
        if let Some((velocity, drag)) = wind {
            zone = zone.with_wind(velocity.0, drag);
        }
        let id = slf.get().0.lock(slf.py()).add_zone(zone).map_err(errors::simulation)?;
        Ok(Zone::of(slf, id))
    }

    /// Moves every body on by `elapsed` seconds, at most one, without the GIL. Returns who entered
    /// and left which zone: a body that went right through does both.
    fn step<'py>(slf: &Bound<'py, Self>, elapsed: f64) -> PyResult<Vec<Any<'py>>> {
        let (py, this, elapsed) = (slf.py(), slf.get(), seconds(elapsed)?);
        let passages = py.detach(|| {
            let mut simulation = this.0.lock_detached();
            simulation.step(elapsed).map(|()| simulation.passages().to_vec())
        });
        let passages = passages.map_err(errors::simulation)?.into_iter().map(|passage| {
            let (zone, body) = (Zone::of(slf, passage.zone), Body::of(slf, passage.body));
            record(py, "Passage", (zone, body, passage.entered))
        });
        passages.collect()
    }

    /// Every body.
    #[getter]
    fn bodies(slf: &Bound<'_, Self>) -> Vec<Body> {
        slf.get().0.lock(slf.py()).bodies().map(|(id, _)| Body::of(slf, id)).collect()
    }

    /// Every zone.
    #[getter]
    fn zones(slf: &Bound<'_, Self>) -> Vec<Zone> {
        slf.get().0.lock(slf.py()).zones().map(|(id, _)| Zone::of(slf, id)).collect()
    }

    /// The bodies on `layers` (all unless given) that reach within `radius` of `point`.
    #[pyo3(signature = (point, radius, *, layers = None))]
    fn bodies_near(
        slf: &Bound<'_, Self>,
        point: Vector,
        radius: f32,
        layers: Option<LayerSet>,
    ) -> PyResult<Vec<Body>> {
        finite!(radius);
        let (layers, mut found) = (LayerSet::or(layers, Layers::ALL), Vec::new());
        slf.get().0.lock(slf.py()).bodies_near(point.0, radius, layers, &mut found);
        Ok(found.into_iter().map(|id| Body::of(slf, id)).collect())
    }

    /// The zones that hold `point`.
    fn zones_at(slf: &Bound<'_, Self>, point: Vector) -> Vec<Zone> {
        let mut found = Vec::new();
        slf.get().0.lock(slf.py()).zones_at(point.0, &mut found);
        found.into_iter().map(|id| Zone::of(slf, id)).collect()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let simulation = self.0.lock(py);
        let (bodies, zones) = (simulation.bodies().count(), simulation.zones().count());
        format!("<Simulation of {bodies} bodies and {zones} zones>")
    }
}
