use std::cell::RefCell;

use osdl_behaviour::{self as behaviour, Navigator};
use pyo3::prelude::*;

use crate::arguments::{Many, Pair, Point, Triple, Vector, finite, seconds};
use crate::locked::Locked;
use crate::navigation::NavGrid;
use crate::saving::saved;

thread_local! {
    static NAVIGATOR: RefCell<Navigator> = RefCell::default();
}

/// Where a creature is, how it moves, and the route that it follows.
///
/// Each behaviour gives a velocity: hand it, or a sum of them, to `step`. Lengths are in cells,
/// times in seconds, and angles in radians from the east toward the south.
#[pyclass(frozen, module = "osdl")]
pub struct Legs(pub Locked<behaviour::Legs>);
saved!(locked Legs);

impl Legs {
    /// Runs `work`, which may search the map, without the GIL.
    pub fn plan<R: Send>(
        &self,
        py: Python<'_>,
        nav: &NavGrid,
        work: impl FnOnce(&mut Navigator, &behaviour::NavGrid, &mut behaviour::Legs) -> R + Send,
    ) -> R {
        let legs = &mut *self.0.lock(py);
        nav.read(py, |nav| NAVIGATOR.with_borrow_mut(|navigator| work(navigator, nav, legs)))
    }
}

#[pymethods]
impl Legs {
    #[new]
    #[pyo3(signature = (
        position, *, heading = 0.0, speed = 2.0, acceleration = 20.0, turning = 8.0, radius = 0.3,
    ))]
    fn new(
        position: Point,
        heading: f32,
        speed: f32,
        acceleration: f32,
        turning: f32,
        radius: f32,
    ) -> PyResult<Self> {
        finite!(heading, speed, acceleration, turning, radius);
        let legs = behaviour::Legs::new(position.0).facing(heading).with_speed(speed);
        Ok(Self(Locked::new(legs.with_agility(acceleration, turning).with_radius(radius))))
    }

    /// (x, y, storey). Setting it ignores the walls.
    #[getter]
    fn position(&self, py: Python<'_>) -> Triple {
        self.0.lock(py).position().into()
    }

    #[setter]
    fn set_position(&self, py: Python<'_>, position: Point) {
        self.0.lock(py).teleport(position.0);
    }

    /// In cells a second.
    #[getter]
    fn velocity(&self, py: Python<'_>) -> Pair {
        self.0.lock(py).velocity().into()
    }

    /// Where it looks.
    #[getter]
    fn heading(&self, py: Python<'_>) -> f32 {
        self.0.lock(py).heading()
    }

    /// Changes its top speed.
    fn set_speed(&self, py: Python<'_>, speed: f32) -> PyResult<()> {
        finite!(speed);
        self.0.lock(py).set_speed(speed);
        Ok(())
    }

    /// Whether it is within 0.15 cells of `point`.
    fn is_at(&self, py: Python<'_>, point: Point) -> bool {
        self.0.lock(py).is_at(point.0)
    }

    /// During the next step it turns toward `point`, and not the way that it goes.
    fn look_at(&self, py: Python<'_>, point: Point) {
        self.0.lock(py).look_at(point.0);
    }

    /// The velocity straight at `target`, at full speed.
    fn seek(&self, py: Python<'_>, target: Point) -> Pair {
        self.0.lock(py).seek(target.0).into()
    }

    /// The velocity straight at `target`, slowing so as to stop there.
    fn arrive(&self, py: Python<'_>, target: Point) -> Pair {
        self.0.lock(py).arrive(target.0).into()
    }

    /// The velocity away from those of `others` that are within `distance`.
    fn keep_apart(&self, py: Python<'_>, others: Many<Point>, distance: f32) -> PyResult<Pair> {
        finite!(distance);
        Ok(self.0.lock(py).keep_apart(others.points(), distance).into())
    }

    /// The velocity along a cheapest route to `goal`. None once it is there, or with no way.
    fn go_to(&self, py: Python<'_>, nav: &NavGrid, goal: Point) -> Option<Pair> {
        self.plan(py, nav, |navigator, nav, legs| navigator.go_to(nav, legs, goal.0))
            .map(Into::into)
    }

    /// The velocity toward where `quarry` will be if it keeps its `velocity`. None with no way.
    fn pursue(
        &self,
        py: Python<'_>,
        nav: &NavGrid,
        quarry: Point,
        velocity: Vector,
    ) -> Option<Pair> {
        self.plan(py, nav, |navigator, nav, legs| navigator.pursue(nav, legs, quarry.0, velocity.0))
            .map(Into::into)
    }

    /// The velocity away from `threats`. None once each is a walk of `distance` away, or when
    /// it is cornered. Make the distance longer than the map's dead ends.
    fn flee(
        &self,
        py: Python<'_>,
        nav: &NavGrid,
        threats: Many<Point>,
        distance: f32,
    ) -> PyResult<Option<Pair>> {
        finite!(distance);
        let velocity = self.plan(py, nav, |navigator, nav, legs| {
            navigator.flee(nav, legs, threats.points(), distance)
        });
        Ok(velocity.map(Into::into))
    }

    /// Moves for `elapsed` seconds, of which at most one counts, sliding along the walls.
    /// A velocity of None brakes.
    #[pyo3(signature = (nav, velocity, elapsed))]
    fn step(
        &self,
        py: Python<'_>,
        nav: &NavGrid,
        velocity: Option<Vector>,
        elapsed: f64,
    ) -> PyResult<()> {
        let (velocity, elapsed) = (velocity.map(|velocity| velocity.0), seconds(elapsed)?);
        self.plan(py, nav, |_, nav, legs| legs.step(nav, velocity.unwrap_or_default(), elapsed));
        Ok(())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Legs at {:?}>", self.position(py))
    }
}
