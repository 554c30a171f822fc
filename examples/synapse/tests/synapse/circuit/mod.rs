//! The rules of gates, circuits and puzzles.

mod puzzles;
pub mod search;
mod wires;
