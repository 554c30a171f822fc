use std::path::PathBuf;

use osdl_content as content;
use pyo3::prelude::*;

use crate::arguments::{Any, Many};
use crate::errors::{self, invalid};
use crate::locked::Locked;
use crate::random::Random;
use crate::saving::{Saved, from_json, saved, to_json};

/// What a list of words sounds like: a Markov model of its letters, in any script.
#[pyclass(frozen, module = "osdl")]
pub struct Language(content::Language);
saved!(plain Language);

#[pymethods]
impl Language {
    #[new]
    fn new(py: Python<'_>, words: Many<String>) -> PyResult<Self> {
        py.detach(|| content::Language::learn(words.0)).map(Self).map_err(errors::content)
    }

    /// "elvish", "dwarven", "orcish", "french", "norse" or "robots".
    #[staticmethod]
    fn built_in(name: &str) -> PyResult<Self> {
        content::Language::built_in(name).map(Self).ok_or_else(|| {
            let known = content::Language::BUILT_IN.join(", ");
            invalid(format!("there is no language {name:?}: choose among {known}"))
        })
    }

    /// Reads a UTF-8 file of one word a line, or a language that Rust saved.
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        py.detach(|| content::Language::load(path)).map(Self).map_err(errors::content)
    }

    /// How many letters choose the next: 3 unless set.
    #[getter]
    fn order(&self) -> usize {
        self.0.order()
    }

    /// The same words at another order. A lower one invents more.
    fn with_order(&self, order: usize) -> Self {
        Self(self.0.with_order(order))
    }

    /// A language between the two, with `share` (from 0 to 1) from `other`.
    fn blend(&self, py: Python<'_>, other: &Self, share: f32) -> PyResult<Self> {
        py.detach(|| self.0.blend(&other.0, share)).map(Self).map_err(errors::content)
    }

    /// How well `name` fits: about -2 for a word of the list, and lower for a stranger.
    fn score(&self, py: Python<'_>, name: &str) -> f32 {
        py.detach(|| self.0.score(name))
    }

    /// An endless iterator of new names, drawn with `random`.
    ///
    /// `length` is the fewest and the most letters, and `ban` lists fragments to avoid. Once no
    /// name fits, it raises LimitError, which tells the constraint.
    #[pyo3(signature = (
        random, *, length = None, prefix = "", suffix = "", ban = None,
        allow_listed = false, allow_repeats = false,
    ))]
    #[expect(clippy::too_many_arguments, reason = "keywords")]
    fn names(
        &self,
        random: Py<Random>,
        length: Option<(usize, usize)>,
        prefix: &str,
        suffix: &str,
        ban: Option<Many<String>>,
        allow_listed: bool,
        allow_repeats: bool,
    ) -> Names {
        let mut names = self.0.names().prefix(prefix).suffix(suffix);
        names = names.ban(ban.into_iter().flat_map(|ban| ban.0));
        if let Some((fewest, most)) = length {
            names = names.length(fewest..=most);
        }
        if allow_listed {
            names = names.allow_listed();
        }
        if allow_repeats {
            names = names.allow_repeats();
        }
        Names { names: Locked::new(names), random }
    }

    fn __repr__(&self) -> String {
        format!("<Language of {} words, at order {}>", self.0.words().len(), self.0.order())
    }
}

/// The iterator that `Language.names` gives. It remembers the names that it has made.
#[pyclass(frozen, module = "osdl")]
pub struct Names {
    names: Locked<content::Names>,
    random: Py<Random>,
}

#[pymethods]
impl Names {
    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<String> {
        let random = &self.random.get().0;
        let name = py.detach(|| self.names.lock_detached().draw(&mut random.lock_detached()));
        name.map_err(errors::content)
    }

    fn __repr__(&self) -> &'static str {
        "<Names>"
    }
}

impl Saved for Names {
    fn save(&self, py: Python<'_>) -> PyResult<String> {
        to_json(&*self.names.lock(py))
    }

    fn load(text: &str, owner: &Any<'_>) -> PyResult<Self> {
        Ok(Self { names: Locked::new(from_json(text)?), random: owner.extract()? })
    }

    fn owner(&self, py: Python<'_>) -> Py<PyAny> {
        self.random.clone_ref(py).into_any()
    }
}
