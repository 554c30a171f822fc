//! The tests of the game, in one program.

mod bot;
mod creatures;
mod heard;
mod plans;
mod player;
mod seen;
mod stage;
mod stories;
mod ways;
mod wins;
