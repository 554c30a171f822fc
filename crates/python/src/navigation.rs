use std::cell::RefCell;
use std::sync::{PoisonError, RwLock};

use osdl_behaviour::{self as behaviour, Edge, Mover, Pathfinder, Reach};
use osdl_linear::{IVec3, UVec3};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::arguments::{Any, Cell, Many, Side, Spot, Terrain, finite};
use crate::errors::{self, invalid};
use crate::routes::{FlowField, Route};
use crate::saving::{Saved, from_json, to_json};

thread_local! {
    static FINDER: RefCell<Pathfinder<IVec3>> = RefCell::default();
    static REACH: RefCell<Reach<IVec3>> = RefCell::default();
}

/// Where creatures can walk, and at what cost.
///
/// `grid` is rows of numbers, rows of text ("#" is a wall, a digit is itself, all else is 1), or a
/// buffer such as a NumPy array; or a stack of those, for several storeys. A number is a cell's
/// terrain and its cost: 0 is a wall, 1 is plain ground. `nav[x, y]` reads and changes it.
///
/// `diagonal` is the length of a diagonal step, from 1 to 2, in place of the square root of 2.
/// `footprint` is the mover's size in cells, and `costs` maps terrains to what it pays for them.
/// Searches release the GIL, and several threads can search one grid at once.
#[pyclass(frozen, mapping, module = "osdl")]
pub struct NavGrid {
    grid: RwLock<behaviour::NavGrid>,
    size: UVec3,
}

impl NavGrid {
    fn wrap(grid: behaviour::NavGrid) -> Self {
        Self { size: grid.size(), grid: RwLock::new(grid) }
    }

    /// Runs `work` without the GIL.
    pub fn read<R: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&behaviour::NavGrid) -> R + Send,
    ) -> R {
        py.detach(|| work(&self.grid.read().unwrap_or_else(PoisonError::into_inner)))
    }

    fn write(&self, py: Python<'_>, work: impl FnOnce(&mut behaviour::NavGrid) + Send) {
        py.detach(|| work(&mut self.grid.write().unwrap_or_else(PoisonError::into_inner)));
    }

    fn is_flat(&self) -> bool {
        self.size.z == 1
    }

    fn field(&self, py: Python<'_>, cells: Many<Cell>, limit: f64, flee: bool) -> FlowField {
        let mut field = behaviour::FlowField::new().with_range(limit);
        self.read(py, |nav| match flee {
            true => field.away_from(nav, cells.cells()),
            false => field.toward(nav, cells.cells()),
        });
        FlowField((field, self.is_flat()))
    }
}

fn limit(within: Option<f64>) -> PyResult<f64> {
    match within {
        Some(cost) if cost.is_nan() || cost < 0.0 => {
            Err(invalid(format!("a cost must be 0 or more, not {cost}")))
        }
        _ => Ok(within.unwrap_or(f64::INFINITY)),
    }
}

#[pymethods]
impl NavGrid {
    #[new]
    #[pyo3(signature = (grid, *, four_ways = false, diagonal = None, footprint = None, costs = None))]
    fn new(
        py: Python<'_>,
        grid: Terrain,
        four_ways: bool,
        diagonal: Option<f64>,
        footprint: Option<(u32, u32)>,
        costs: Option<Any<'_>>,
    ) -> PyResult<Self> {
        let is_default = !four_ways && diagonal.is_none() && footprint.is_none() && costs.is_none();
        let (width, height) = footprint.unwrap_or((1, 1));
        if width.min(height) == 0 || width.max(height) > Mover::MAX_FOOTPRINT {
            return Err(invalid("a footprint is from 1 to 16 cells each way"));
        }
        let mut mover = Mover::new().with_footprint(width, height);
        mover = match (four_ways, diagonal) {
            (true, None) => mover.four_ways(),
            (false, None) => mover,
            (false, Some(length @ 1.0..=2.0)) => mover.with_diagonal(length),
            _ => return Err(invalid("diagonal is from 1 to 2, and does not go with four_ways")),
        };
        if let Some(costs) = costs {
            let Many::<(u8, u8)>(costs) =
                py.get_type::<PyDict>().call1((costs,))?.call_method0("items")?.extract()?;
            mover = costs
                .into_iter()
                .fold(mover, |mover, (terrain, cost)| mover.with_cost(terrain, cost));
        }
        let nav = py.detach(|| {
            let nav = behaviour::NavGrid::from_fn(grid.size, |cell| grid.at(cell))?;
            Ok(if is_default { nav } else { nav.with_mover(mover) })
        });
        nav.map(Self::wrap).map_err(errors::behaviour)
    }

    /// The width, the height and the number of storeys.
    #[getter]
    fn size(&self) -> (u32, u32, u32) {
        self.size.into()
    }

    fn __getitem__(&self, py: Python<'_>, cell: Cell) -> PyResult<Option<u8>> {
        let cell = cell.within(self.size)?;
        Ok(self.read(py, |nav| nav.terrain(cell)))
    }

    fn __setitem__(&self, py: Python<'_>, cell: Cell, terrain: u8) -> PyResult<()> {
        let cell = cell.within(self.size)?;
        self.write(py, |nav| nav.set_terrain(cell, terrain));
        Ok(())
    }

    /// Makes the `side` of `cell` a thin "wall", a "one_way" step out of it, or "open".
    fn set_edge(&self, py: Python<'_>, cell: Cell, side: Side, edge: &str) -> PyResult<()> {
        let edge = match edge {
            "open" => Edge::Open,
            "wall" => Edge::Wall,
            "one_way" => Edge::OneWay,
            _ => return Err(invalid(format!("an edge is open, wall or one_way, not {edge:?}"))),
        };
        let cell = cell.within(self.size)?;
        self.write(py, |nav| nav.set_edge(cell, side.0, edge));
        Ok(())
    }

    /// Adds stairs or a portal, one way, that count as `length` cells. None removes the link.
    #[pyo3(signature = (start, end, length = Some(1.0)), text_signature = "($self, start, end, length=1.0)")]
    fn set_link(
        &self,
        py: Python<'_>,
        start: Cell,
        end: Cell,
        length: Option<f64>,
    ) -> PyResult<()> {
        if let Some(length) = length {
            finite!(length);
        }
        let (start, end) = (start.within(self.size)?, end.within(self.size)?);
        self.write(py, |nav| nav.set_link(start, end, length));
        Ok(())
    }

    /// Makes long searches several times faster, for 66 bytes a cell.
    fn prepare(&self, py: Python<'_>) {
        self.write(py, behaviour::NavGrid::prepare);
    }

    /// A cheapest route. None if there is no way, or if either cell is blocked or off the map.
    fn find(&self, py: Python<'_>, start: Cell, goal: Cell) -> Option<Route> {
        let route = self.read(py, |nav| {
            FINDER.with_borrow_mut(|finder| finder.find(nav, start.0, goal.0).cloned())
        });
        Some(Route((route?, self.is_flat())))
    }

    /// A cheapest route to whichever of `goals` costs least to reach, or None.
    fn find_nearest(&self, py: Python<'_>, start: Cell, goals: Many<Cell>) -> Option<Route> {
        let route = self.read(py, |nav| {
            FINDER
                .with_borrow_mut(|finder| finder.find_nearest(nav, start.0, goals.cells()).cloned())
        });
        Some(Route((route?, self.is_flat())))
    }

    /// Whether there is a way. It needs no search.
    fn is_reachable(&self, py: Python<'_>, start: Cell, goal: Cell) -> bool {
        self.read(py, |nav| {
            FINDER.with_borrow_mut(|finder| finder.is_reachable(nav, start.0, goal.0))
        })
    }

    /// Each cell that costs at most `budget` from `start`, with its cost.
    fn reach<'py>(
        &self,
        py: Python<'py>,
        start: Cell,
        budget: f64,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (budget, flat) = (limit(Some(budget))?, self.is_flat());
        let cells: Vec<_> = self.read(py, |nav| {
            REACH.with_borrow_mut(|reach| {
                reach.update(nav, start.0, budget);
                reach.cells().map(|(cell, cost)| (Spot { cell, flat }, cost)).collect()
            })
        });
        cells.into_py_dict(py)
    }

    /// The next step toward the nearest goal from every cell, or from those `within` a cost.
    #[pyo3(signature = (goals, *, within = None))]
    fn toward(
        &self,
        py: Python<'_>,
        goals: Many<Cell>,
        within: Option<f64>,
    ) -> PyResult<FlowField> {
        Ok(self.field(py, goals, limit(within)?, false))
    }

    /// A flee map. Fugitives pass the dead ends `within` a cost, for a way that goes farther.
    #[pyo3(signature = (threats, *, within = None))]
    fn away_from(
        &self,
        py: Python<'_>,
        threats: Many<Cell>,
        within: Option<f64>,
    ) -> PyResult<FlowField> {
        Ok(self.field(py, threats, limit(within)?, true))
    }

    fn __repr__(&self) -> String {
        format!("<NavGrid of {}x{}x{} cells>", self.size.x, self.size.y, self.size.z)
    }
}

impl Saved for NavGrid {
    fn save(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, to_json)
    }

    fn load(text: &str, owner: &Any<'_>) -> PyResult<Self> {
        owner.py().detach(|| from_json(text)).map(Self::wrap)
    }
}
