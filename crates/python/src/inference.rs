use osdl_behaviour::{self as behaviour, Conditions, FactValue};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyIterator, PyList, PyString, PyTuple};

use crate::arguments::{Any, Many, extracted};
use crate::errors::{self, invalid};
use crate::locked::Locked;
use crate::saving::{Saved, from_json, to_json};

/// `("sees", "paladin")`, or `"sees(paladin)"`.
pub struct Fact(behaviour::Fact);

extracted!(Fact, |object| {
    if let Ok(text) = object.cast::<PyString>() {
        return text.to_str()?.parse().map(Self).map_err(errors::behaviour);
    }
    let Ok(parts) = object.cast::<PyTuple>() else {
        return Err(PyTypeError::new_err("a fact is a text, or a tuple (name, *arguments)"));
    };
    let mut parts = parts.iter();
    let name: String = parts.next().ok_or_else(|| invalid("a fact needs a name"))?.extract()?;
    let arguments = parts.map(|part| value_from(&part)).collect::<PyResult<Vec<_>>>()?;
    Ok(Self(behaviour::Fact::new(&name, arguments)))
});

fn value_from(object: &Any<'_>) -> PyResult<FactValue> {
    Ok(if let Ok(text) = object.cast::<PyString>() {
        text.to_str()?.into()
    } else if let Ok(truth) = object.cast::<PyBool>() {
        truth.is_true().into()
    } else if object.hasattr("__index__")? {
        object.extract::<i64>()?.into()
    } else {
        object.extract::<f64>()?.into()
    })
}

fn value_into<'py>(py: Python<'py>, value: &FactValue) -> PyResult<Any<'py>> {
    use pyo3::IntoPyObjectExt;
    match (value.as_str(), value.as_i64()) {
        (Some(text), _) => text.into_bound_py_any(py),
        (_, Some(whole)) => whole.into_bound_py_any(py),
        _ => value.as_f64().into_bound_py_any(py),
    }
}

fn tuples<'py>(py: Python<'py>, facts: &[behaviour::Fact]) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for fact in facts {
        let mut parts = vec![PyString::new(py, fact.name()).into_any()];
        for value in fact.arguments() {
            parts.push(value_into(py, value)?);
        }
        list.append(PyTuple::new(py, parts)?)?;
    }
    Ok(list)
}

/// Datalog rules, such as "foe(X) if sees(X), not friend(X).", which any number of `Facts` share.
///
/// An edit or a query raises LimitError past `fact_limit` facts or `step_limit` steps.
#[pyclass(frozen, module = "osdl")]
pub struct Rules {
    rules: behaviour::Rules,
    /// The arguments that made it.
    source: (String, usize, u64),
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (text, *, fact_limit = 100000, step_limit = 2000000))]
    fn new(py: Python<'_>, text: String, fact_limit: usize, step_limit: u64) -> PyResult<Self> {
        let builder = behaviour::Rules::builder().fact_limit(fact_limit).step_limit(step_limit);
        let rules = py.detach(|| builder.text(&text)?.build()).map_err(errors::behaviour)?;
        Ok(Self { rules, source: (text, fact_limit, step_limit) })
    }

    fn __repr__(&self) -> String {
        format!("<Rules of {} lines>", self.source.0.trim().lines().count())
    }
}

/// What one creature knows, and all that its `rules` conclude from that.
///
/// A fact is a tuple such as ("health", 4), or text such as "health(4)". `fact in facts` is a
/// look-up, and iterating gives each fact that holds. After an exception, nothing has changed.
#[pyclass(frozen, module = "osdl")]
pub struct Facts {
    rules: Py<Rules>,
    facts: Locked<behaviour::Facts>,
}

impl Facts {
    /// Runs `work` without the GIL.
    fn with<R: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&behaviour::Rules, &mut behaviour::Facts) -> behaviour::Result<R> + Send,
    ) -> PyResult<R> {
        let rules = &self.rules.get().rules;
        py.detach(|| work(rules, &mut self.facts.lock_detached())).map_err(errors::behaviour)
    }
}

#[pymethods]
impl Facts {
    #[new]
    #[pyo3(signature = (rules, facts = None))]
    fn new(py: Python<'_>, rules: Py<Rules>, facts: Option<Many<Fact>>) -> PyResult<Self> {
        let new = Self { rules, facts: Locked::new(behaviour::Facts::new()) };
        new.update(py, facts, None)?;
        Ok(new)
    }

    /// Asserts a fact. Returns False if it already was.
    fn add(&self, py: Python<'_>, fact: Fact) -> PyResult<bool> {
        self.with(py, |rules, facts| rules.assert(facts, &fact.0))
    }

    /// Takes back an assertion. Returns False if there was none.
    fn discard(&self, py: Python<'_>, fact: Fact) -> PyResult<bool> {
        self.with(py, |rules, facts| rules.retract(facts, &fact.0))
    }

    /// Asserts a fact in place of those that differ only in the last argument. Returns False if
    /// that changes nothing.
    fn set(&self, py: Python<'_>, fact: Fact) -> PyResult<bool> {
        self.with(py, |rules, facts| rules.set(facts, &fact.0))
    }

    /// Discards some facts, then adds others, as one edit.
    #[pyo3(signature = (add = None, *, discard = None))]
    fn update(
        &self,
        py: Python<'_>,
        add: Option<Many<Fact>>,
        discard: Option<Many<Fact>>,
    ) -> PyResult<()> {
        let [add, discard]: [Vec<_>; 2] = [add, discard]
            .map(|many| many.into_iter().flat_map(|many| many.0).map(|fact| fact.0).collect());
        self.with(py, |rules, facts| rules.update(facts, &discard, &add))
    }

    /// The facts that were added and not discarded.
    #[getter]
    fn asserted<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        tuples(py, &self.with(py, |_, facts| Ok(facts.asserted()))?)
    }

    /// Every way to meet `conditions`, such as "foe(Who), strength(Who, S), S > 5", as a
    /// dictionary of the variables.
    fn query<'py>(&self, py: Python<'py>, conditions: &str) -> PyResult<Bound<'py, PyList>> {
        let answers =
            self.with(py, |rules, facts| rules.query(facts, &conditions.parse::<Conditions>()?))?;
        let list = PyList::empty(py);
        for answer in answers {
            let values = PyDict::new(py);
            for (variable, value) in answer.iter() {
                values.set_item(variable, value_into(py, value)?)?;
            }
            list.append(values)?;
        }
        Ok(list)
    }

    /// The proof of a fact, as an indented tree, or None if it does not hold.
    fn why(&self, py: Python<'_>, fact: Fact) -> PyResult<Option<String>> {
        self.with(py, |rules, facts| Ok(rules.why(facts, &fact.0)?.map(|proof| proof.to_string())))
    }

    fn __contains__(&self, py: Python<'_>, fact: Fact) -> PyResult<bool> {
        self.rules.get().rules.holds(&self.facts.lock(py), &fact.0).map_err(errors::behaviour)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        tuples(py, &self.with(py, |rules, facts| rules.all(facts))?)?.try_iter()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Facts with {} asserted>", self.facts.lock(py).asserted().len())
    }
}

impl Saved for Rules {
    fn save(&self, _: Python<'_>) -> PyResult<String> {
        to_json(&self.source)
    }

    fn load(text: &str, owner: &Any<'_>) -> PyResult<Self> {
        let (text, fact_limit, step_limit) = from_json(text)?;
        Self::new(owner.py(), text, fact_limit, step_limit)
    }
}

impl Saved for Facts {
    fn save(&self, py: Python<'_>) -> PyResult<String> {
        to_json(&*self.facts.lock(py))
    }

    fn load(text: &str, owner: &Any<'_>) -> PyResult<Self> {
        let loaded = Self { rules: owner.extract()?, facts: Locked::new(from_json(text)?) };
        loaded.with(owner.py(), |rules, facts| rules.restore(facts))?;
        Ok(loaded)
    }

    fn owner(&self, py: Python<'_>) -> Py<PyAny> {
        self.rules.clone_ref(py).into_any()
    }
}
