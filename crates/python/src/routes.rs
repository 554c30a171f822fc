use osdl_behaviour as behaviour;
use osdl_linear::IVec3;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice};

use crate::arguments::{Any, Cell, Spot};
use crate::navigation::NavGrid;
use crate::saving::saved;

fn spots(cells: impl IntoIterator<Item = IVec3>, flat: bool) -> Vec<Spot> {
    cells.into_iter().map(|cell| Spot { cell, flat }).collect()
}

/// A sequence of cells, from the start to the goal, both included.
#[pyclass(frozen, eq, sequence, module = "osdl")]
#[derive(PartialEq)]
pub struct Route(
    // With whether its map is flat.
    pub (behaviour::Route<IVec3>, bool),
);
saved!(plain Route);

impl Route {
    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (route, flat) = &self.0;
        PyList::new(py, spots(route.cells().iter().copied(), *flat))
    }
}

#[pymethods]
impl Route {
    /// The sum of each step's length times the cost of the cell that it enters.
    #[getter]
    fn cost(&self) -> f64 {
        self.0.0.cost()
    }

    /// In cells, whatever the terrain.
    #[getter]
    fn length(&self) -> f64 {
        self.0.0.length()
    }

    /// Whether each of its steps can still be taken.
    fn is_open(&self, py: Python<'_>, nav: &NavGrid) -> bool {
        nav.read(py, |nav| self.0.0.is_open(nav))
    }

    /// The few cells to head for, in straight lines at any angle.
    fn smoothed(&self, py: Python<'_>, nav: &NavGrid) -> Vec<Spot> {
        spots(nav.read(py, |nav| self.0.0.smoothed(nav)), self.0.1)
    }

    fn __len__(&self) -> usize {
        self.0.0.cells().len()
    }

    fn __getitem__<'py>(&self, index: &Any<'py>) -> PyResult<Any<'py>> {
        if index.is_instance_of::<PySlice>() {
            return self.list(index.py())?.as_any().get_item(index);
        }
        let (number, cells) = (index.extract::<isize>()?, self.0.0.cells());
        let place = if number < 0 { cells.len() } else { 0 }.checked_add_signed(number);
        let cell = place.and_then(|place| cells.get(place));
        let &cell = cell.ok_or_else(|| PyIndexError::new_err("route index out of range"))?;
        Ok(Spot { cell, flat: self.0.1 }.into_pyobject(index.py())?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<Route of {} cells, costing {:.2}>", self.__len__(), self.cost())
    }
}

/// The next step from every cell. It does not follow later changes to its map.
#[pyclass(frozen, module = "osdl")]
pub struct FlowField(
    // With whether its map is flat.
    pub (behaviour::FlowField, bool),
);
saved!(plain FlowField);

#[pymethods]
impl FlowField {
    /// Where to step from `cell`. None at a goal or a refuge, and outside the field.
    fn next(&self, cell: Cell) -> Option<Spot> {
        Some(Spot { cell: self.0.0.next(cell.0)?, flat: self.0.1 })
    }

    /// The cells after `cell`, up to the goal or the refuge.
    fn follow(&self, cell: Cell) -> Vec<Spot> {
        spots(self.0.0.follow(cell.0), self.0.1)
    }

    /// What it costs to reach the nearest goal, or None outside the field. On a flee map, how
    /// much worse `cell` is than the best refuge.
    fn cost(&self, cell: Cell) -> Option<f64> {
        self.0.0.cost(cell.0)
    }

    fn __repr__(&self) -> &'static str {
        "<FlowField>"
    }
}
