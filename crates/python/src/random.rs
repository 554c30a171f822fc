use osdl_content as content;
use osdl_linear::Rect;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arguments::{Any, Many, Pair, Vector, finite};
use crate::errors::{self, invalid};
use crate::locked::Locked;
use crate::saving::saved;

/// A seeded source of random numbers, not fit for secrets.
///
/// The seed is a text, or a whole number from 0 to 2**64 - 1. It gives the same draws on every
/// platform, in every later release, and in Rust.
#[pyclass(frozen, module = "osdl")]
pub struct Random(pub Locked<content::Random>);
saved!(locked Random);

impl From<content::Random> for Random {
    fn from(random: content::Random) -> Self {
        Self(Locked::new(random))
    }
}

#[pymethods]
impl Random {
    #[new]
    fn new(seed: &Any<'_>) -> PyResult<Self> {
        if seed.is_instance_of::<PyString>() {
            return Self::from(content::Random::new(0)).stream(seed);
        }
        Ok(content::Random::new(seed.extract()?).into())
    }

    /// An independent generator, which depends on the seed and on `name` (a text or a number),
    /// but not on what has been drawn.
    fn stream(&self, name: &Any<'_>) -> PyResult<Self> {
        let random = self.0.lock(name.py()).clone();
        Ok(match name.cast::<PyString>() {
            Ok(text) => random.stream(text.to_str()?).into(),
            Err(_) => random.numbered(name.extract()?).into(),
        })
    }

    /// An independent generator that is different at each call.
    fn split(&self, py: Python<'_>) -> Self {
        self.0.lock(py).split().into()
    }

    /// 64 random bits.
    fn bits(&self, py: Python<'_>) -> u64 {
        self.0.lock(py).bits()
    }

    /// A whole number from `low` to `high`, both included.
    fn randint(&self, py: Python<'_>, low: i64, high: i64) -> PyResult<i64> {
        if low > high {
            return Err(invalid(format!("there is no number from {low} to {high}")));
        }
        Ok(self.0.lock(py).range(low..=high))
    }

    /// A number from `low` up to, but not including, `high`.
    #[pyo3(signature = (low = 0.0, high = 1.0))]
    fn uniform(&self, py: Python<'_>, low: f64, high: f64) -> PyResult<f64> {
        finite!(low, high);
        if low > high {
            return Err(invalid(format!("there is no number from {low:?} to {high:?}")));
        }
        Ok(self.0.lock(py).range(low..high))
    }

    /// True with this probability.
    fn chance(&self, py: Python<'_>, probability: f32) -> PyResult<bool> {
        finite!(probability);
        Ok(self.0.lock(py).chance(probability))
    }

    /// A draw from a bell curve.
    #[pyo3(signature = (mean = 0.0, deviation = 1.0))]
    fn normal(&self, py: Python<'_>, mean: f32, deviation: f32) -> PyResult<f32> {
        finite!(mean, deviation);
        Ok(self.0.lock(py).normal(mean, deviation))
    }

    /// The wait for something that happens once every `mean` on average.
    fn exponential(&self, py: Python<'_>, mean: f32) -> PyResult<f32> {
        finite!(mean);
        Ok(self.0.lock(py).exponential(mean))
    }

    /// How many things happen in a time that has `mean` of them on average.
    fn poisson(&self, py: Python<'_>, mean: f32) -> PyResult<u32> {
        finite!(mean);
        Ok(self.0.lock(py).poisson(mean))
    }

    /// A vector of length one, at any angle.
    fn direction(&self, py: Python<'_>) -> Pair {
        self.0.lock(py).direction().into()
    }

    /// A point within `radius` of the origin, spread evenly by area.
    fn in_disc(&self, py: Python<'_>, radius: f32) -> PyResult<Pair> {
        finite!(radius);
        Ok(self.0.lock(py).in_disc(radius).into())
    }

    /// Throws dice, such as "3d6+2", "d%" or "4d6kh3".
    fn roll(&self, py: Python<'_>, dice: &str) -> PyResult<i32> {
        let dice: content::Dice = dice.parse().map_err(errors::content)?;
        Ok(dice.roll(&mut self.0.lock(py)))
    }

    /// One of `items`: each as likely, or in proportion to its weight.
    #[pyo3(signature = (items, weights = None))]
    fn choice<'py>(&self, items: &Any<'py>, weights: Option<Many<f32>>) -> PyResult<Any<'py>> {
        let (py, count) = (items.py(), items.len()?);
        let index = match weights {
            _ if count == 0 => return Err(PyIndexError::new_err("there is nothing to choose")),
            None => self.0.lock(py).range(0..count),
            Some(Many(weights)) => {
                if weights.len() != count || weights.iter().any(|w| !w.is_finite() || *w < 0.0) {
                    return Err(invalid("each item needs one weight, finite and not negative"));
                }
                let pairs = Vec::from_iter(weights.into_iter().enumerate());
                let chosen = self.0.lock(py).pick_weighted(&pairs, |pair| pair.1);
                chosen.ok_or_else(|| invalid("no weight is above zero"))?.0
            }
        };
        items.get_item(index)
    }

    /// Puts a list in any order, in place.
    fn shuffle(&self, items: &Bound<'_, PyList>) -> PyResult<()> {
        let mut shuffled = Vec::from_iter(items.iter());
        self.0.lock(items.py()).shuffle(&mut shuffled);
        shuffled.iter().enumerate().try_for_each(|(index, item)| items.set_item(index, item))
    }

    /// Fills a rectangle with points that are at least `spacing` apart.
    fn scatter(
        &self,
        py: Python<'_>,
        corner: Vector,
        size: Vector,
        spacing: f32,
    ) -> PyResult<Vec<Pair>> {
        let area = Rect::from_min_size(corner.0, size.0);
        let points = py.detach(|| self.0.lock_detached().scatter(area, spacing));
        Ok(points.map_err(errors::content)?.into_iter().map(Into::into).collect())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Random whose next bits are {:#018x}>", self.0.lock(py).clone().bits())
    }
}
