//! The tests of the game, in one program.

mod circuit;
mod support;
mod shell;
