//! Lets any thread use any object.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;

/// No Python code may run while it is locked, since that could come back for the lock. Making a
/// Python object counts, as it may start a collection. Several are locked in this order:
/// a behaviour, legs, a `NavGrid`; a perception, a world; names, a generator.
pub struct Locked<T>(Mutex<T>);

impl<T> Locked<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    /// Waits without the GIL, which the holder may need before it lets go.
    pub fn lock(&self, py: Python<'_>) -> MutexGuard<'_, T> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    /// For a thread that has released the GIL.
    pub fn lock_detached(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
