//! A Rust game whose monster thinks in Python.

fn main() {
    pyo3::Python::initialize();
}
