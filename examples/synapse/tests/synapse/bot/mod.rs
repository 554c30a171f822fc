//! A player made of code.

mod full_game;
mod pace;
mod strategy;
mod walking;
pub mod wiring;
