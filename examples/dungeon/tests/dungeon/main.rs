//! The tests of the game, in one program.

mod heard;
mod seen;
mod stage;
