//! Sokoban: push every box onto a target. One set of [`rules`] serves a window and a [`terminal`].
//!
//! ```
//! use osdl_sokoban::rules::{Direction, Level, Puzzle};
//!
//! let mut puzzle = Puzzle::new(Level::parse(b"#SOo#").unwrap());
//! puzzle.step(Direction::Right).unwrap();
//! assert!(puzzle.is_solved());
//! assert_eq!(puzzle.to_string(), "#.SO#\n");
//! ```

pub mod collection;
pub mod commands;
pub mod generator;
pub mod level_file;
mod library;
pub mod rules;
mod saved;
mod screens;
pub mod solver;
mod sounds;
pub mod terminal;
mod texts;
mod view;

pub use screens::{Sokoban, Start};
pub use texts::Language;
