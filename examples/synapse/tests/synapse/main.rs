//! The tests of the game, in one program.

mod bench;
mod bot;
mod circuit;
mod shell;
#[path = "../../../soak.rs"]
mod soak;
mod support;
mod valley;
mod world;
