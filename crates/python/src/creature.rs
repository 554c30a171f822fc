use osdl_behaviour::{self as behaviour, Alertness, Awareness, CreatureId};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Any, Pair, Point, Triple, finite, record};
use crate::errors::{self, invalid, removed};
use crate::perception::Perception;
use crate::saving::saved;
use crate::senses::{SenseName, Senses};

/// A monster, a guard or a player, as `Perception.add` gives it. It can be a dictionary's key.
///
/// Once it is removed, using it raises RemovedError.
#[pyclass(frozen, eq, hash, module = "osdl")]
pub struct Creature {
    owner: Py<Perception>,
    id: CreatureId,
}
saved!(id Creature);

pub fn alertness(alertness: Alertness) -> &'static str {
    match alertness {
        Alertness::Suspicious => "suspicious",
        Alertness::Alerted => "alerted",
        _ => "unaware",
    }
}

impl Creature {
    pub fn of(owner: &Bound<'_, Perception>, id: CreatureId) -> Self {
        Self { owner: owner.clone().unbind(), id }
    }

    pub fn id_in(&self, owner: &Bound<'_, Perception>) -> PyResult<CreatureId> {
        let id = self.owner.is(owner).then_some(self.id);
        id.ok_or_else(|| invalid("that creature belongs to another Perception"))
    }

    fn read<R>(&self, py: Python<'_>, read: impl FnOnce(&behaviour::Creature) -> R) -> PyResult<R> {
        self.owner.get().0.lock(py).creature(self.id).map(read).ok_or_else(|| removed("creature"))
    }

    fn change(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut behaviour::Perception) -> behaviour::Result<()>,
    ) -> PyResult<()> {
        change(&mut self.owner.get().0.lock(py)).map_err(errors::behaviour)
    }

    fn describe<'py>(&self, py: Python<'py>, known: Awareness) -> PyResult<Any<'py>> {
        let clues = known.why().iter().map(|clue| {
            let sense = SenseName(clue.sense);
            record(py, "Clue", (sense, clue.chance, clue.distance, clue.tag, clue.is_current))
        });
        let fields = (
            known.subject().map(|id| Self::of(self.owner.bind(py), id)),
            known.suspicion(),
            alertness(known.alertness()),
            Triple::from(known.last_known()),
            Pair::from(known.velocity()),
            known.age().as_secs_f64(),
            known.chance(),
            PyTuple::new(py, clues.collect::<PyResult<Vec<_>>>()?)?,
            known.to_string(),
        );
        record(py, "Awareness", fields)
    }
}

#[pymethods]
impl Creature {
    /// (x, y, storey), in cells.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Triple> {
        self.read(py, |creature| creature.position().into())
    }

    /// Where it looks, in radians from the east toward the south.
    #[getter]
    fn heading(&self, py: Python<'_>) -> PyResult<f32> {
        self.read(py, behaviour::Creature::heading)
    }

    /// How it perceives. Given other senses, it keeps what it knows.
    #[getter]
    fn senses(&self, py: Python<'_>) -> PyResult<Senses> {
        self.read(py, |creature| Senses(creature.senses().clone()))
    }

    #[setter]
    fn set_senses(&self, py: Python<'_>, senses: &Senses) -> PyResult<()> {
        self.change(py, |perception| perception.set_senses(self.id, senses.0.clone()))
    }

    /// Puts it at `position`, and turns it if a `heading` is given.
    #[pyo3(signature = (position, heading = None))]
    fn move_to(&self, py: Python<'_>, position: Point, heading: Option<f32>) -> PyResult<()> {
        self.change(py, |perception| {
            let heading = heading.or(perception.creature(self.id).map(|it| it.heading()));
            perception.move_to(self.id, position.0, heading.unwrap_or_default())
        })
    }

    /// How hard it is to see: from 0 to 1, which is invisible.
    fn set_stealth(&self, py: Python<'_>, stealth: f32) -> PyResult<()> {
        finite!(stealth);
        self.change(py, |perception| perception.set_stealth(self.id, stealth))
    }

    /// What it suspects most, or None.
    #[getter]
    fn focus<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        let known = self.read(py, |creature| creature.focus().cloned())?;
        known.map(|known| self.describe(py, known)).transpose()
    }

    /// All that it has perceived and not yet forgotten.
    #[getter]
    fn awarenesses<'py>(&self, py: Python<'py>) -> PyResult<Vec<Any<'py>>> {
        let known = self.read(py, |creature| creature.awarenesses().to_vec())?;
        known.into_iter().map(|known| self.describe(py, known)).collect()
    }

    /// What it knows of `subject`, or None.
    fn awareness_of<'py>(&self, py: Python<'py>, subject: &Self) -> PyResult<Option<Any<'py>>> {
        let subject = subject.id_in(self.owner.bind(py))?;
        let known = self.read(py, |creature| creature.awareness_of(subject).cloned())?;
        known.map(|known| self.describe(py, known)).transpose()
    }

    /// Takes it away. Others remember it until their suspicion fades.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        self.change(py, |perception| perception.remove(self.id).map(drop))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let place = self.position(py).map_or("removed".into(), |at| format!("at {at:?}"));
        format!("<Creature {}, {place}>", self.id.index())
    }
}
