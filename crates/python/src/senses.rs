use std::f32::consts::TAU;

use osdl_behaviour::{self as behaviour, Sense};
use pyo3::prelude::*;

use crate::arguments::{Many, finite, seconds};
use crate::errors::invalid;
use crate::saving::saved;

const NAMES: [(Sense, &str); 4] = [
    (Sense::Sight, "sight"),
    (Sense::Hearing, "hearing"),
    (Sense::Smell, "smell"),
    (Sense::Touch, "touch"),
];

/// One of `NAMES`, or the number of a sense of the game's own.
pub struct SenseName(pub Sense);

crate::arguments::extracted!(SenseName, |object| {
    let Ok(name) = object.extract::<String>() else {
        return Ok(Self(Sense::Other(object.extract()?)));
    };
    let known = NAMES.iter().find(|known| known.1 == name).map(|known| Self(known.0));
    known.ok_or_else(|| {
        invalid(format!("a sense is sight, hearing, smell, touch or a number, not {name:?}"))
    })
});

impl<'py> IntoPyObject<'py> for SenseName {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        use pyo3::IntoPyObjectExt;
        match self.0 {
            Sense::Other(number) => number.into_bound_py_any(py),
            sense => {
                NAMES.iter().find(|name| name.0 == sense).map(|name| name.1).into_bound_py_any(py)
            }
        }
    }
}

/// How a creature perceives. The defaults are a person's.
///
/// Each acuity is from 0 (none) to 16, and `others` maps the numbers of the game's own senses to
/// theirs. It sees `range` cells ahead, over a whole `angle` in radians (a third of a turn unless
/// given), and in the dark as well as `night_vision`, from 0 to 1. At a chance of 63%, suspicion
/// fills in `reaction` seconds. With nothing perceived it stays for `hold`, then falls in `fade`.
#[pyclass(frozen, eq, module = "osdl")]
#[derive(PartialEq)]
pub struct Senses(pub behaviour::Senses);
saved!(plain Senses);

#[pymethods]
impl Senses {
    #[new]
    #[pyo3(signature = (
        *, sight = 1.0, hearing = 1.0, smell = 0.0, touch = 1.0, others = None, range = 10.0,
        angle = None, night_vision = 0.0, reaction = 1.0, hold = 2.0, fade = 8.0,
    ))]
    #[expect(clippy::too_many_arguments, reason = "keywords")]
    fn new(
        sight: f32,
        hearing: f32,
        smell: f32,
        touch: f32,
        others: Option<Bound<'_, pyo3::types::PyMapping>>,
        range: f32,
        angle: Option<f32>,
        night_vision: f32,
        reaction: f64,
        hold: f64,
        fade: f64,
    ) -> PyResult<Self> {
        let angle = angle.unwrap_or(TAU / 3.0);
        finite!(sight, hearing, smell, touch, range, angle, night_vision);
        let mut senses = behaviour::Senses::new()
            .with_cone(angle, range)
            .with_night_vision(night_vision)
            .with_reaction(seconds(reaction)?)
            .with_memory(seconds(hold)?, seconds(fade)?);
        for ((sense, _), acuity) in NAMES.into_iter().zip([sight, hearing, smell, touch]) {
            senses = senses.with_acuity(sense, acuity);
        }
        if let Some(others) = others {
            for (number, acuity) in others.items()?.extract::<Many<(u16, f32)>>()?.0 {
                finite!(acuity);
                senses = senses.with_acuity(Sense::Other(number), acuity);
            }
        }
        Ok(Self(senses))
    }

    /// How keen a sense is: 0 if it has none.
    fn acuity(&self, sense: SenseName) -> f32 {
        self.0.acuity(sense.0)
    }

    /// The length of its cone of sight, in cells.
    #[getter]
    fn range(&self) -> f32 {
        self.0.range()
    }

    /// The whole angle of its cone of sight, in radians.
    #[getter]
    fn angle(&self) -> f32 {
        self.0.width()
    }

    fn __repr__(&self) -> String {
        let acuities = NAMES.map(|(sense, name)| format!("{name}={}", self.0.acuity(sense)));
        format!("<Senses {} range={}>", acuities.join(" "), self.0.range())
    }
}
