//! The ready behaviours that remember something between ticks.

use osdl_behaviour as behaviour;
use pyo3::prelude::*;

use crate::arguments::{Many, Pair, Point, Triple, finite, seconds};
use crate::legs::Legs;
use crate::locked::Locked;
use crate::navigation::NavGrid;
use crate::random::Random;
use crate::saving::saved;

/// A round of posts, walked again and again, with a `pause` of so many seconds at each.
#[pyclass(frozen, module = "osdl")]
pub struct Patrol(Locked<behaviour::Patrol>);
saved!(locked Patrol);

#[pymethods]
impl Patrol {
    #[new]
    #[pyo3(signature = (posts, *, pause = 0.0, back_and_forth = false))]
    fn new(posts: Many<Point>, pause: f64, back_and_forth: bool) -> PyResult<Self> {
        let patrol = behaviour::Patrol::new(posts.points()).with_pause(seconds(pause)?);
        Ok(Self(Locked::new(if back_and_forth { patrol.back_and_forth() } else { patrol })))
    }

    /// The velocity for a tick of `elapsed` seconds. A post out of reach is passed over.
    fn steer(&self, py: Python<'_>, nav: &NavGrid, legs: &Legs, elapsed: f64) -> PyResult<Pair> {
        let (elapsed, patrol) = (seconds(elapsed)?, &mut *self.0.lock(py));
        Ok(legs.plan(py, nav, |way, nav, legs| patrol.steer(way, nav, legs, elapsed)).into())
    }

    fn __repr__(&self) -> &'static str {
        "<Patrol>"
    }
}

/// A search round a last known position: there, then at more `spots` within a walk of `radius`
/// cells, looking about for `pause` seconds at each.
#[pyclass(frozen, module = "osdl")]
pub struct Search(Locked<behaviour::Search>);
saved!(locked Search);

#[pymethods]
impl Search {
    #[new]
    #[pyo3(signature = (center, radius, *, spots = 3, pause = 1.5))]
    fn new(center: Point, radius: f32, spots: u8, pause: f64) -> PyResult<Self> {
        finite!(radius);
        let search = behaviour::Search::new(center.0, radius).with_spots(spots, seconds(pause)?);
        Ok(Self(Locked::new(search)))
    }

    /// The velocity for a tick of `elapsed` seconds, or None once it has looked everywhere.
    fn steer(
        &self,
        py: Python<'_>,
        nav: &NavGrid,
        legs: &Legs,
        elapsed: f64,
    ) -> PyResult<Option<Pair>> {
        let (elapsed, search) = (seconds(elapsed)?, &mut *self.0.lock(py));
        let velocity = legs.plan(py, nav, |way, nav, legs| search.steer(way, nav, legs, elapsed));
        Ok(velocity.map(Into::into))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Search round {:?}>", Triple::from(self.0.lock(py).center()))
    }
}

/// A stroll in smooth curves, which turns back from walls, and for `home` beyond `radius` cells.
///
/// It draws from a copy of `random`: give each creature a stream of its own.
#[pyclass(frozen, module = "osdl")]
pub struct Wander(Locked<behaviour::Wander>);
saved!(locked Wander);

#[pymethods]
impl Wander {
    #[new]
    #[pyo3(signature = (random, *, home = None, radius = 5.0))]
    fn new(py: Python<'_>, random: &Random, home: Option<Point>, radius: f32) -> PyResult<Self> {
        finite!(radius);
        let wander = behaviour::Wander::new(random.0.lock(py).clone());
        Ok(Self(Locked::new(match home {
            Some(home) => wander.within(home.0, radius),
            None => wander,
        })))
    }

    /// The velocity for a tick of `elapsed` seconds.
    fn steer(&self, py: Python<'_>, legs: &Legs, elapsed: f64) -> PyResult<Pair> {
        let elapsed = seconds(elapsed)?;
        Ok(self.0.lock(py).steer(&legs.0.lock(py), elapsed).into())
    }

    fn __repr__(&self) -> &'static str {
        "<Wander>"
    }
}

/// A blow or a shot, with a `range` in cells and a `cooldown` in seconds.
#[pyclass(frozen, module = "osdl")]
pub struct Attack(Locked<behaviour::Attack>);
saved!(locked Attack);

#[pymethods]
impl Attack {
    #[new]
    fn new(range: f32, cooldown: f64) -> PyResult<Self> {
        finite!(range);
        Ok(Self(Locked::new(behaviour::Attack::new(range, seconds(cooldown)?))))
    }

    /// Whether `target` is near enough.
    fn is_in_range(&self, py: Python<'_>, legs: &Legs, target: Point) -> bool {
        self.0.lock(py).is_in_range(&legs.0.lock(py), target.0)
    }

    /// Whether it strikes during this tick. Call it at each, with None while no target is
    /// perceived, so that it cools down.
    #[pyo3(signature = (legs, target, elapsed))]
    fn strikes(
        &self,
        py: Python<'_>,
        legs: &Legs,
        target: Option<Point>,
        elapsed: f64,
    ) -> PyResult<bool> {
        let (target, elapsed) = (target.map(|target| target.0), seconds(elapsed)?);
        Ok(self.0.lock(py).strikes(&mut legs.0.lock(py), target, elapsed))
    }

    fn __repr__(&self) -> &'static str {
        "<Attack>"
    }
}
