//! The tests of the game, in one program.

mod bot;
mod creatures;
mod heard;
mod hour;
mod plans;
mod player;
mod seen;
#[path = "../../../soak.rs"]
mod soak;
mod stage;
mod stories;
mod ways;
mod wins;
