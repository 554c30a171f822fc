//! The game, from its rules to its window.

mod aids;
mod collections;
mod commands;
mod levels;
mod moves;
mod notation;
mod oracle;
mod rules;
#[path = "../../../soak.rs"]
mod soak;
mod solver;
mod sound;
mod terminal;
mod window;
