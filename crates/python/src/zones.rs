//! The parts of a `Simulation`.

use osdl_linear::Vec2;
use osdl_simulation::{BodyId, Error, ZoneId};
use pyo3::prelude::*;

use crate::arguments::{Pair, Vector};
use crate::errors::{self, invalid};
use crate::saving::saved;
use crate::simulation::Simulation;

fn within<R>(
    py: Python<'_>,
    owner: &Py<Simulation>,
    work: impl FnOnce(&mut osdl_simulation::Simulation<Vec2>) -> Result<R, Error>,
) -> PyResult<R> {
    work(&mut owner.get().0.lock(py)).map_err(errors::simulation)
}

/// What `Simulation.add_body` gives. It can be a dictionary's key.
///
/// Once it is removed, using it raises RemovedError.
#[pyclass(frozen, eq, hash, module = "osdl")]
pub struct Body {
    owner: Py<Simulation>,
    id: BodyId,
}
saved!(id Body);

impl Body {
    pub fn of(owner: &Bound<'_, Simulation>, id: BodyId) -> Self {
        Self { owner: owner.clone().unbind(), id }
    }

    pub fn id_in(&self, owner: &Bound<'_, Simulation>) -> PyResult<BodyId> {
        let id = self.owner.is(owner).then_some(self.id);
        id.ok_or_else(|| invalid("that body belongs to another Simulation"))
    }

    fn read(
        &self,
        py: Python<'_>,
        read: fn(&osdl_simulation::Body<Vec2>) -> Vec2,
    ) -> PyResult<Pair> {
        within(py, &self.owner, |all| {
            Ok(read(all.body(self.id).ok_or(Error::Unknown("body"))?).into())
        })
    }
}

#[pymethods]
impl Body {
    /// Its centre. When it is set, the zones on the straight way there notice at the next step.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Pair> {
        self.read(py, osdl_simulation::Body::position)
    }

    #[setter]
    fn set_position(&self, py: Python<'_>, position: Vector) -> PyResult<()> {
        within(py, &self.owner, |all| all.move_to(self.id, position.0))
    }

    /// In metres a second.
    #[getter]
    fn velocity(&self, py: Python<'_>) -> PyResult<Pair> {
        self.read(py, osdl_simulation::Body::velocity)
    }

    #[setter]
    fn set_velocity(&self, py: Python<'_>, velocity: Vector) -> PyResult<()> {
        within(py, &self.owner, |all| all.set_velocity(self.id, velocity.0))
    }

    /// Puts it at `position`, unnoticed by the zones on the way.
    fn teleport(&self, py: Python<'_>, position: Vector) -> PyResult<()> {
        within(py, &self.owner, |all| all.teleport(self.id, position.0))
    }

    /// Takes it away. It leaves its zones at the next step.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        within(py, &self.owner, |all| all.remove_body(self.id).map(drop))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let place = self.position(py).map_or("removed".into(), |at| format!("at {at:?}"));
        format!("<Body {}, {place}>", self.id.index())
    }
}

/// What `Simulation.add_zone` gives. It can be a dictionary's key.
///
/// Once it is removed, using it raises RemovedError.
#[pyclass(frozen, eq, hash, module = "osdl")]
pub struct Zone {
    owner: Py<Simulation>,
    id: ZoneId,
}
saved!(id Zone);

const NO_ZONE: Error = Error::Unknown("zone");

impl Zone {
    pub fn of(owner: &Bound<'_, Simulation>, id: ZoneId) -> Self {
        Self { owner: owner.clone().unbind(), id }
    }
}

#[pymethods]
impl Zone {
    /// The origin of its region. When it is set, the next step notices all that it swept over.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Pair> {
        within(py, &self.owner, |all| Ok(all.zone(self.id).ok_or(NO_ZONE)?.position().into()))
    }

    #[setter]
    fn set_position(&self, py: Python<'_>, position: Vector) -> PyResult<()> {
        within(py, &self.owner, |all| all.move_zone(self.id, position.0))
    }

    /// How far its region is turned, in radians from +x toward +y.
    #[getter]
    fn heading(&self, py: Python<'_>) -> PyResult<f32> {
        within(py, &self.owner, |all| Ok(all.zone(self.id).ok_or(NO_ZONE)?.heading()))
    }

    #[setter]
    fn set_heading(&self, py: Python<'_>, heading: f32) -> PyResult<()> {
        within(py, &self.owner, |all| all.turn_zone(self.id, heading))
    }

    /// Who was inside at the last step, in the order of their arrival.
    #[getter]
    fn occupants(&self, py: Python<'_>) -> PyResult<Vec<Body>> {
        within(py, &self.owner, |all| {
            all.zone(self.id).ok_or(NO_ZONE)?;
            Ok(all.occupants(self.id).iter().map(|&id| Body::of(self.owner.bind(py), id)).collect())
        })
    }

    /// Takes it away. Its occupants leave it at the next step.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        within(py, &self.owner, |all| all.remove_zone(self.id).map(drop))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let place = self.position(py).map_or("removed".into(), |at| format!("at {at:?}"));
        format!("<Zone {}, {place}>", self.id.index())
    }
}
