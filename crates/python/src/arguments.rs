//! Python's values as the services' types, and back.

use std::time::Duration;

use osdl_linear::{Direction, IVec3, UVec3, Vec2, Vec3, uvec3};
use osdl_simulation::Layers;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyString, PyTuple};

use crate::errors::invalid;

pub type Any<'py> = Bound<'py, PyAny>;
pub type Pair = (f32, f32);
pub type Triple = (f32, f32, f32);

/// Refuses NaN and infinities in each of the named arguments.
macro_rules! finite {
    ($($name:ident),+) => {$(
        if !$name.is_finite() {
            let message = format!("{} must be finite, not {}", stringify!($name), $name);
            return Err($crate::errors::invalid(message));
        }
    )+};
}
pub(crate) use finite;

pub fn seconds(seconds: f64) -> PyResult<Duration> {
    if !(0.0..=1e9).contains(&seconds) {
        return Err(invalid(format!("a time must be from 0 to 1e9 seconds, not {seconds:?}")));
    }
    Ok(Duration::from_secs_f64(seconds))
}

/// `(x, y)` on storey 0, or `(x, y, z)`.
pub struct Point(pub Vec3);
/// `(x, y)`.
pub struct Vector(pub Vec2);
/// As a `Point`, in whole numbers.
#[derive(Clone, Copy)]
pub struct Cell(pub IVec3);
/// Any iterable but a string.
pub struct Many<T>(pub Vec<T>);
/// Numbers from 0 to 31.
pub struct LayerSet(pub Layers);
/// `"north"`, `"east"`, `"south"` or `"west"`.
pub struct Side(pub Direction);
/// What `osdl._grids.read` accepts.
pub struct Terrain {
    pub size: UVec3,
    cells: PyBackedBytes,
}

fn coordinates<T: Default + Copy>(
    object: &Any<'_>,
    most: usize,
    read: fn(&Any<'_>) -> PyResult<T>,
) -> PyResult<[T; 3]> {
    let count = object.len()?;
    if !(2..=most).contains(&count) {
        let expected = if most == 2 { "(x, y)" } else { "(x, y) or (x, y, z)" };
        return Err(invalid(format!("expected {expected}, but the length is {count}")));
    }
    let mut values = [T::default(); 3];
    for (index, value) in values.iter_mut().enumerate().take(count) {
        *value = read(&object.get_item(index)?)?;
    }
    Ok(values)
}

fn coordinate(object: &Any<'_>) -> PyResult<f32> {
    let value: f64 = object.extract()?;
    if !(-1e9..=1e9).contains(&value) {
        return Err(invalid(format!("a coordinate must be within 1e9 of 0, not {value:?}")));
    }
    Ok(value as f32)
}

macro_rules! extracted {
    ($type:ty, |$object:ident| $body:expr) => {
        impl FromPyObject<'_, '_> for $type {
            type Error = PyErr;

            fn extract($object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
                $body
            }
        }
    };
}
pub(crate) use extracted;

extracted!(Point, |object| Ok(Self(coordinates(&object, 3, coordinate)?.into())));
extracted!(Vector, |object| Ok(Self(Vec3::from(coordinates(&object, 2, coordinate)?).truncate())));
extracted!(Cell, |object| Ok(Self(coordinates(&object, 3, |item| item.extract::<i32>())?.into())));
extracted!(LayerSet, |object| {
    let Many::<u32>(numbers) = object.extract()?;
    if let Some(number) = numbers.iter().find(|&&number| number > 31) {
        return Err(invalid(format!("a layer is from 0 to 31, not {number}")));
    }
    Ok(Self(numbers.into_iter().fold(Layers::NONE, |set, number| set | Layers::only(number))))
});
extracted!(Side, |object| match &*object.extract::<String>()? {
    "north" => Ok(Self(Direction::North)),
    "east" => Ok(Self(Direction::East)),
    "south" => Ok(Self(Direction::South)),
    "west" => Ok(Self(Direction::West)),
    other => Err(invalid(format!("a side is north, east, south or west, not {other:?}"))),
});
extracted!(Terrain, |object| {
    let read = object.py().import("osdl._grids")?.call_method1("read", (object,))?;
    let (width, height, storeys, cells) = read.extract()?;
    Ok(Self { size: uvec3(width, height, storeys), cells })
});

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Many<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        const MOST: usize = 1 << 22;
        if object.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("expected several items, not one string"));
        }
        // One by one: a length can lie, and an iterator can be endless.
        let mut items = Vec::new();
        for item in object.try_iter()? {
            if items.len() == MOST {
                return Err(invalid(format!("there are more than {MOST} items")));
            }
            items.push(item?.extract::<T>().map_err(Into::into)?);
        }
        Ok(Self(items))
    }
}

impl Many<Point> {
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.0.iter().map(|point| point.0)
    }
}

impl Many<Cell> {
    pub fn cells(&self) -> impl Iterator<Item = IVec3> {
        self.0.iter().map(|cell| cell.0)
    }
}

impl LayerSet {
    pub fn or(set: Option<Self>, default: Layers) -> Layers {
        set.map_or(default, |set| set.0)
    }
}

impl Cell {
    /// For a change, which would otherwise be lost without a word.
    pub fn within(self, size: UVec3) -> PyResult<IVec3> {
        if self.0.min_element() < 0 || self.0.as_uvec3().cmpge(size).any() {
            let message = format!("the cell {} is outside a map of {size}", self.0);
            return Err(pyo3::exceptions::PyIndexError::new_err(message));
        }
        Ok(self.0)
    }
}

impl Terrain {
    pub fn at(&self, cell: IVec3) -> u8 {
        let at = cell.as_uvec3();
        self.cells[((at.z * self.size.y + at.y) * self.size.x + at.x) as usize]
    }
}

/// A cell as an answer: `(x, y)` if the map is flat, and otherwise `(x, y, z)`.
pub struct Spot {
    pub cell: IVec3,
    pub flat: bool,
}

impl<'py> IntoPyObject<'py> for Spot {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTuple::new(py, &self.cell.to_array()[..if self.flat { 2 } else { 3 }])
    }
}

/// One of the named tuples of `osdl._records`.
pub fn record<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl pyo3::call::PyCallArgs<'py>,
) -> PyResult<Any<'py>> {
    py.import("osdl._records")?.getattr(name)?.call1(fields)
}
