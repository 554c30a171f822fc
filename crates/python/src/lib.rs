//! The native half of the Python package `osdl`.

#[pyo3::pymodule]
mod _native {}
