//! What pickle and copy need: each object as JSON in the services' own formats, with its owner.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::arguments::Any;
use crate::errors::invalid;
use crate::{
    behaviours, creature, events, inference, legs, machine, names, navigation, perception, random,
    region, routes, senses, simulation, world, zones,
};

pub trait Saved: Sized {
    fn save(&self, py: Python<'_>) -> PyResult<String>;

    fn load(text: &str, owner: &Any<'_>) -> PyResult<Self>;

    /// The object that it is a part of, or depends on.
    fn owner(&self, py: Python<'_>) -> Py<PyAny> {
        py.None()
    }
}

pub fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| invalid(format!("damaged state: {error}")))
}

/// Implements `Saved` for a class that wraps one value: `plain`, `locked`, or the `id` of a part
/// of its `owner`.
macro_rules! saved {
    (plain $class:ty) => {
        impl $crate::saving::Saved for $class {
            fn save(&self, _: Python<'_>) -> PyResult<String> {
                $crate::saving::to_json(&self.0)
            }

            fn load(text: &str, _: &Bound<'_, PyAny>) -> PyResult<Self> {
                $crate::saving::from_json(text).map(Self)
            }
        }
    };
    (locked $class:ty) => {
        impl $crate::saving::Saved for $class {
            fn save(&self, py: Python<'_>) -> PyResult<String> {
                py.detach(|| $crate::saving::to_json(&*self.0.lock_detached()))
            }

            fn load(text: &str, owner: &Bound<'_, PyAny>) -> PyResult<Self> {
                let value = owner.py().detach(|| $crate::saving::from_json(text))?;
                Ok(Self($crate::locked::Locked::new(value)))
            }
        }
    };
    (id $class:ty) => {
        impl $crate::saving::Saved for $class {
            fn save(&self, _: Python<'_>) -> PyResult<String> {
                $crate::saving::to_json(&self.id)
            }

            fn load(text: &str, owner: &Bound<'_, PyAny>) -> PyResult<Self> {
                Ok(Self { id: $crate::saving::from_json(text)?, owner: owner.extract()? })
            }

            fn owner(&self, py: Python<'_>) -> Py<PyAny> {
                self.owner.clone_ref(py).into_any()
            }
        }

        impl PartialEq for $class {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && self.owner.is(&other.owner)
            }
        }

        impl std::hash::Hash for $class {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.id.hash(state);
            }
        }
    };
}
pub(crate) use saved;

macro_rules! classes {
    ($($class:ty),+) => {
        /// The state of `value` as text, and its owner.
        #[pyfunction]
        pub fn save(value: &Any<'_>) -> PyResult<(String, Py<PyAny>)> {
            let py = value.py();
            $(if let Ok(value) = value.cast::<$class>() {
                return Ok((value.get().save(py)?, value.get().owner(py)));
            })+
            Err(PyTypeError::new_err("this object cannot be saved"))
        }

        /// An object of the class `kind`, from what `save` gave.
        #[pyfunction]
        pub fn load(kind: &Any<'_>, text: &str, owner: &Any<'_>) -> PyResult<Py<PyAny>> {
            let py = kind.py();
            $(if kind.is(py.get_type::<$class>()) {
                return Ok(Py::new(py, <$class>::load(text, owner)?)?.into_any());
            })+
            Err(PyTypeError::new_err("this class cannot be loaded"))
        }
    };
}

classes!(
    behaviours::Attack,
    behaviours::Patrol,
    behaviours::Search,
    behaviours::Wander,
    creature::Creature,
    events::Schedule,
    inference::Facts,
    inference::Rules,
    legs::Legs,
    machine::Cursor,
    names::Language,
    names::Names,
    navigation::NavGrid,
    perception::Perception,
    random::Random,
    region::Region,
    routes::FlowField,
    routes::Route,
    senses::Senses,
    perception::Emission,
    simulation::Simulation,
    world::World,
    zones::Body,
    zones::Zone
);
