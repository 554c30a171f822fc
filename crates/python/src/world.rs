use osdl_behaviour::{FieldOfView, Storey, is_line_clear_in};
use osdl_linear::{self as linear, Block, Kind, Vec3};
use pyo3::prelude::*;
use pyo3::types::PySet;

use crate::arguments::{Cell, Point, Side, Spot, Terrain, finite};
use crate::errors::invalid;
use crate::locked::Locked;
use crate::saving::saved;

/// Python's worlds are never drawn, so one kind does for everything.
const STONE: Kind = Kind::new(0);

/// The walls, doors and light that the senses meet.
///
/// `grid` is as for `NavGrid`: 0 or "#" is a wall. Every cell has a floor, and starts fully lit.
#[pyclass(frozen, module = "osdl")]
pub struct World(pub Locked<linear::World>);
saved!(locked World);

fn byte(share: f32, name: &str) -> PyResult<u8> {
    if !(0.0..=1.0).contains(&share) {
        return Err(invalid(format!("{name} is from 0 to 1, not {share}")));
    }
    Ok((share * 255.0).round() as u8)
}

impl World {
    fn change(
        &self,
        py: Python<'_>,
        cell: Cell,
        change: impl FnOnce(&mut linear::Cell),
    ) -> PyResult<()> {
        let mut world = self.0.lock(py);
        let at = cell.within(world.size())?;
        change(&mut world[at]);
        Ok(())
    }
}

#[pymethods]
impl World {
    #[new]
    fn new(py: Python<'_>, grid: Terrain) -> PyResult<Self> {
        let world = py.detach(|| {
            linear::World::from_fn(grid.size, |at, cell| {
                cell.floor = Some(STONE);
                cell.block = if grid.at(at) == 0 { Block::Wall(STONE) } else { Block::Empty };
            })
        });
        Ok(Self(Locked::new(world.map_err(invalid)?)))
    }

    /// The width, the height and the number of storeys.
    #[getter]
    fn size(&self, py: Python<'_>) -> (u32, u32, u32) {
        self.0.lock(py).size().into()
    }

    /// Fills `cell` with a wall, or empties it.
    #[pyo3(signature = (cell, present = true))]
    fn set_wall(&self, py: Python<'_>, cell: Cell, present: bool) -> PyResult<()> {
        let block = if present { Block::Wall(STONE) } else { Block::Empty };
        self.change(py, cell, |cell| cell.block = block)
    }

    /// Builds a wall of no thickness on one side of `cell`, or pulls it down.
    #[pyo3(signature = (cell, side, present = true))]
    fn set_thin_wall(&self, py: Python<'_>, cell: Cell, side: Side, present: bool) -> PyResult<()> {
        let mut world = self.0.lock(py);
        let at = cell.within(world.size())?;
        world.set_thin_wall(at, side.0, present.then_some(STONE));
        Ok(())
    }

    /// Puts a door in `cell`, `open` from 0 to 1. The way through runs toward `facing`. Less than
    /// half open, it stops sight.
    #[pyo3(signature = (cell, facing, *, open = 0.0))]
    fn set_door(&self, py: Python<'_>, cell: Cell, facing: Side, open: f32) -> PyResult<()> {
        let door = Block::door(STONE, facing.0, byte(open, "open")?);
        self.change(py, cell, |cell| cell.block = door)
    }

    /// From 0, where only night vision sees, to 1.
    fn set_light(&self, py: Python<'_>, cell: Cell, light: f32) -> PyResult<()> {
        let light = byte(light, "light")?;
        self.change(py, cell, |cell| cell.light = light)
    }

    /// Whether one point sees another, at eye height. The middle of the cell (2, 3) is (2.5, 3.5).
    fn is_line_clear(&self, py: Python<'_>, start: Point, end: Point) -> bool {
        let [start, end] = [start, end].map(|point| point.0 + Vec3::Z / 2.0);
        is_line_clear_in(&self.0.lock(py), start, end, &[])
    }

    /// The cells in view from the cell `eye` within `radius`, on its storey, with their walls.
    fn field_of_view<'py>(
        &self,
        py: Python<'py>,
        eye: Cell,
        radius: f32,
    ) -> PyResult<Bound<'py, PySet>> {
        finite!(radius);
        let mut view = FieldOfView::new();
        let flat = py.detach(|| {
            let world = self.0.lock_detached();
            view.update(&Storey::new(&world, eye.0.z), eye.0.truncate(), radius);
            world.size().z == 1
        });
        PySet::new(py, view.cells().iter().map(|cell| Spot { cell: cell.extend(eye.0.z), flat }))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let (width, height, storeys) = self.size(py);
        format!("<World of {width}x{height}x{storeys} cells>")
    }
}
