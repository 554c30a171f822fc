//! A player made of code.

pub mod wiring;
