use osdl_linear::{Ball, Cone, Polygon, Rect, Vec2};
use osdl_simulation as simulation;
use pyo3::prelude::*;

use crate::arguments::{Many, Pair, Vector, finite};
use crate::errors;
use crate::saving::saved;

/// A part of the plane. `a | b` is a union, `a - b` a difference, and `point in region` a test.
#[pyclass(frozen, module = "osdl")]
pub struct Region(pub simulation::Region<Vec2>);
saved!(plain Region);

impl Region {
    /// Refuses now what a zone would refuse later, and so bounds the depth of every recursion.
    fn checked(region: impl Into<simulation::Region<Vec2>>) -> PyResult<Self> {
        let region = region.into();
        let zone = simulation::Zone::new(region.clone());
        simulation::Simulation::new().add_zone(zone).map_err(errors::simulation)?;
        Ok(Self(region))
    }
}

#[pymethods]
impl Region {
    /// A disc.
    #[staticmethod]
    fn circle(center: Vector, radius: f32) -> PyResult<Self> {
        finite!(radius);
        Self::checked(Ball { center: center.0, radius })
    }

    /// An upright rectangle, from the corner with the lowest coordinates.
    #[staticmethod]
    fn rectangle(corner: Vector, size: Vector) -> PyResult<Self> {
        Self::checked(Rect::from_min_size(corner.0, size.0))
    }

    /// A polygon, convex or not.
    #[staticmethod]
    fn polygon(corners: Many<Vector>) -> PyResult<Self> {
        Self::checked(Polygon::new(corners.0.into_iter().map(|corner| corner.0)))
    }

    /// A cone of vision, over a whole `angle` in radians.
    #[staticmethod]
    fn cone(apex: Vector, direction: Vector, angle: f32, range: f32) -> PyResult<Self> {
        finite!(angle, range);
        Self::checked(Cone::new(apex.0, direction.0, angle, range))
    }

    fn __or__(&self, other: &Self) -> PyResult<Self> {
        Self::checked(self.0.clone().with(other.0.clone()))
    }

    fn __sub__(&self, other: &Self) -> PyResult<Self> {
        Self::checked(self.0.clone().without(other.0.clone()))
    }

    fn __contains__(&self, point: Vector) -> bool {
        self.0.contains(point.0)
    }

    fn __repr__(&self) -> String {
        let bounds = self.0.bounds();
        format!("<Region from {:?} to {:?}>", Pair::from(bounds.min), Pair::from(bounds.max))
    }
}
