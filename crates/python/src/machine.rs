//! The core of `osdl.Machine` and `osdl.MachineState`, which keep the callbacks.

use osdl_behaviour::{Callbacks, Machine, MachineState};
use pyo3::prelude::*;

use crate::arguments::{Many, seconds};
use crate::errors;
use crate::locked::Locked;
use crate::saving::saved;

/// Lent for one call: `call(is_guard, name)` runs a callback.
struct Caller(Py<PyAny>);

impl Caller {
    fn call(&self, is_guard: bool, name: &str) -> PyResult<bool> {
        Python::attach(|py| self.0.bind(py).call1((is_guard, name))?.is_truthy())
    }
}

/// A machine's states and transitions, with the names of its guards and actions.
#[pyclass(frozen, module = "osdl._native")]
pub struct Chart(Machine<String, String, Caller>);

/// Where one creature is in a `Chart`.
#[pyclass(frozen, module = "osdl._native")]
pub struct Cursor(Locked<MachineState<String>>);
saved!(locked Cursor);

impl Cursor {
    /// Works on a copy, so that the callbacks can still read this one.
    fn change<R>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut MachineState<String>) -> osdl_behaviour::Result<R>,
    ) -> PyResult<R> {
        let mut state = self.0.lock(py).clone();
        let outcome = work(&mut state);
        *self.0.lock(py) = state;
        outcome.map_err(errors::behaviour)
    }
}

#[pymethods]
impl Chart {
    #[new]
    fn new(
        py: Python<'_>,
        text: &str,
        guards: Many<String>,
        actions: Many<String>,
    ) -> PyResult<Self> {
        let mut callbacks = Callbacks::<Caller>::new();
        for name in guards.0 {
            callbacks = callbacks.guard(name.clone(), move |caller| caller.call(true, &name));
        }
        for name in actions.0 {
            callbacks =
                callbacks.action(name.clone(), move |caller| caller.call(false, &name).map(drop));
        }
        py.detach(|| Machine::parse(text, &callbacks)).map(Self).map_err(errors::behaviour)
    }

    fn states(&self) -> Vec<String> {
        self.0.states().cloned().collect()
    }

    fn events(&self) -> Vec<String> {
        self.0.events().cloned().collect()
    }

    fn to_mermaid(&self) -> String {
        self.0.to_mermaid()
    }

    fn to_dot(&self) -> String {
        self.0.to_dot()
    }

    fn start(&self, call: Py<PyAny>) -> PyResult<Cursor> {
        let state = self.0.start(&mut Caller(call)).map_err(errors::behaviour)?;
        Ok(Cursor(Locked::new(state)))
    }

    fn restore(&self, py: Python<'_>, cursor: &Cursor) -> PyResult<()> {
        cursor.change(py, |state| self.0.restore(state))
    }

    fn send(
        &self,
        py: Python<'_>,
        cursor: &Cursor,
        event: &str,
        call: Py<PyAny>,
    ) -> PyResult<bool> {
        cursor.change(py, |state| self.0.send(state, event, &mut Caller(call)))
    }

    fn advance(
        &self,
        py: Python<'_>,
        cursor: &Cursor,
        elapsed: f64,
        call: Py<PyAny>,
    ) -> PyResult<bool> {
        let elapsed = seconds(elapsed)?;
        cursor.change(py, |state| self.0.advance(state, elapsed, &mut Caller(call)))
    }
}

#[pymethods]
impl Cursor {
    /// The active states from the outermost, each with its age in seconds.
    fn active(&self, py: Python<'_>) -> Vec<(String, f64)> {
        self.0.lock(py).active().map(|(name, age)| (name.clone(), age.as_secs_f64())).collect()
    }
}
