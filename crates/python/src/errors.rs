//! The services' errors, as Python's exceptions.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(osdl._errors, LimitError);
import_exception!(osdl._errors, ParseError);
import_exception!(osdl._errors, RemovedError);

pub fn invalid(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub fn removed(what: &str) -> PyErr {
    RemovedError::new_err(format!("this {what} has been removed"))
}

pub fn behaviour(error: osdl_behaviour::Error) -> PyErr {
    use osdl_behaviour::Error::*;
    match &error {
        Syntax { line, column, .. } => {
            ParseError::new_err((error.to_string(), *line, Some(*column)))
        }
        UnknownCreature => removed("creature"),
        TooManyFacts { .. } | TooManySteps { .. } => LimitError::new_err(error.to_string()),
        Callback { cause, .. } => match cause.downcast_ref::<PyErr>() {
            Some(raised) => Python::attach(|py| raised.clone_ref(py)),
            None => invalid(error),
        },
        _ => invalid(error),
    }
}

pub fn simulation(error: osdl_simulation::Error) -> PyErr {
    match error {
        osdl_simulation::Error::Unknown(what) => removed(what),
        _ => invalid(error),
    }
}

pub fn content(error: osdl_content::Error) -> PyErr {
    use osdl_content::Error::*;
    match &error {
        Io { kind, .. } => std::io::Error::new(*kind, error.to_string()).into(),
        Text { line: Some(line), .. } => {
            ParseError::new_err((error.to_string(), *line, None::<usize>))
        }
        NoName { .. } => LimitError::new_err(error.to_string()),
        _ => invalid(error),
    }
}
