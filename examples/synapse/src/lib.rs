//! Gather crystals with robots, and improve them by wiring logic circuits.

pub mod rules;
