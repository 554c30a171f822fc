//! A Rust game whose monster thinks in Python.
//!
//! ```sh
//! cargo run -p osdl-python --example lair -- [BRAIN.py]
//! ```
//!
//! The script gives a state machine as `MACHINE`, and a function for each guard and action that
//! it names. The game owns the rules and the world. A mistake in the script is reported, and the
//! game goes on.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use osdl_behaviour::{Callbacks, Error, Machine, MachineState};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

const TURNS: u32 = 12;
const TURN: Duration = Duration::from_secs(1);

/// All that a script can see and do.
#[pyclass]
struct Monster {
    #[pyo3(get)]
    health: i32,
    /// How far the hero is, in steps.
    #[pyo3(get)]
    distance: i32,
}

#[pymethods]
impl Monster {
    fn say(&self, words: &str) {
        println!("  The monster says {words:?}.");
    }

    fn approach(&mut self) {
        self.distance = (self.distance - 1).max(1);
    }

    fn retreat(&mut self) {
        self.distance += 2;
    }
}

struct Brain {
    machine: Machine<String, String, Py<Monster>>,
    state: MachineState<String>,
}

impl Brain {
    fn load(py: Python<'_>, path: &Path, monster: &mut Py<Monster>) -> PyResult<Self> {
        let script = py.import("runpy")?.call_method1("run_path", (path.as_os_str(),))?;
        let script = script.cast_into::<PyDict>()?;
        let text = script.get_item("MACHINE")?;
        let text = text.ok_or_else(|| PyValueError::new_err("the script has no MACHINE"))?;

        let mut callbacks = Callbacks::new();
        for (name, function) in script.iter().filter(|(_, value)| value.is_callable()) {
            let (guard, action) = (function.clone().unbind(), function.unbind());
            callbacks = callbacks
                .guard(name.to_string(), move |monster: &Py<Monster>| {
                    Python::attach(|py| guard.call1(py, (monster,))?.is_truthy(py))
                })
                .action(name.to_string(), move |monster| {
                    Python::attach(|py| action.call1(py, (&*monster,)).map(drop))
                });
        }
        let machine = Machine::parse(&text.extract::<String>()?, &callbacks).map_err(exception)?;
        let state = machine.start(monster).map_err(exception)?;
        Ok(Self { machine, state })
    }

    fn think(&mut self, monster: &mut Py<Monster>, was_hit: bool) -> PyResult<()> {
        if was_hit {
            self.machine.send(&mut self.state, "Hit", monster).map_err(exception)?;
        }
        self.machine.advance(&mut self.state, TURN, monster).map(drop).map_err(exception)
    }
}

/// What the script raised, or else what is wrong with its machine.
fn exception(error: Error) -> PyErr {
    if let Error::Callback { cause, .. } = &error
        && let Some(raised) = cause.downcast_ref::<PyErr>()
    {
        return Python::attach(|py| raised.clone_ref(py));
    }
    PyValueError::new_err(format!("in MACHINE: {error}"))
}

/// Shows an error once, though it may come at every turn. `PyErr::print` would end the game if
/// the script had called `sys.exit`.
fn report(py: Python<'_>, error: &PyErr, shown: &mut HashSet<String>) {
    let traceback = error.traceback(py).and_then(|traceback| traceback.format().ok());
    let text = format!("{}{error}", traceback.unwrap_or_default());
    if shown.insert(text.clone()) {
        let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
        eprintln!("The script failed, and the game goes on.\n{text}");
    }
}

fn play(py: Python<'_>, path: &Path) -> PyResult<()> {
    let mut monster = Py::new(py, Monster { health: 10, distance: 8 })?;
    let mut shown = HashSet::new();
    let brain = Brain::load(py, path, &mut monster);
    let mut brain = brain.inspect_err(|error| report(py, error, &mut shown)).ok();

    for turn in 1..=TURNS {
        let was_hit = {
            let mut monster = monster.try_borrow_mut(py)?;
            let is_in_reach = monster.distance == 1;
            // The hero strikes if he can, and otherwise comes closer.
            if is_in_reach {
                monster.health -= 3
            } else {
                monster.distance -= 1
            }
            is_in_reach
        };
        if let Some(Err(error)) = brain.as_mut().map(|brain| brain.think(&mut monster, was_hit)) {
            report(py, &error, &mut shown);
        }
        let state = brain.as_ref().map_or("Mindless", |brain| brain.state.current());
        let Monster { health, distance } = *monster.try_borrow(py)?;
        println!("Turn {turn}: {}, health {health}, {distance} steps away", state.escape_debug());
        if health <= 0 {
            println!("The monster dies.");
            return Ok(());
        }
    }
    println!("The monster lives.");
    Ok(())
}

fn main() -> PyResult<()> {
    let troll = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/troll.py");
    let path = PathBuf::from(std::env::args_os().nth(1).unwrap_or(troll.into()));
    Python::initialize();
    Python::attach(|py| {
        // Python is never shut down, so what a script prints must not wait in its buffer.
        py.run(c"import sys; sys.stdout.reconfigure(line_buffering=True)", None, None)?;
        play(py, &path)
    })
}
