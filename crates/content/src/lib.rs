//! Seeded randomness, names, stories and places, for games.
//!
//! ```
//! use osdl_content::{Dice, Dungeon, Language, Random};
//! use osdl_content::linear::uvec2;
//!
//! let world = Random::new(7);
//! let crypt = Dungeon::new(uvec2(41, 25)).generate(&mut world.stream("map"))?;
//!
//! let (mut random, mut orcs) = (world.stream("monsters"), Language::orcish().names());
//! let health: Dice = "3d6+2".parse()?;
//! for room in crypt.rooms() {
//!     let (name, health) = (orcs.draw(&mut random)?, health.roll(&mut random));
//!     println!("{name}, with {health} health, waits at {}", room.center());
//! }
//! # Ok::<(), osdl_content::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Draw numbers, pick, shuffle, spread points, split a seed into streams | [`Random`] |
//! | Draw from a table, a curve, dice or a shuffle bag | [`Weighted`], [`Density`], [`Dice`], [`Bag`] |
//! | Make hills, clouds or flicker | [`Noise`] |
//! | Invent names that sound like a list | [`Language`], [`Names`] |
//! | Write titles and one-line stories | [`Grammar`] |
//! | Lay out a connected map | [`Dungeon`], [`Cave`], [`Maze`], [`Place`] |
//!
//! # What a seed promises
//! The same seed and the same calls give the same content on every platform with IEEE 754
//! arithmetic, 32-bit ones included, and in every later release. That holds whatever versions and
//! features of other crates your build has, for text whose characters are in Unicode 17.
//!
//! All that a game keeps implements serde's traits, and goes on as the original would when it is
//! restored.
//!
//! # Features
//! `rand-0_10` makes [`Random`] a generator for the API of rand 0.10.

mod error;
mod grammar;
mod logarithm;
mod names;
mod places;
mod random;
mod source;

pub use error::{Constraint, Error, Result};
pub use grammar::Grammar;
pub use names::{Language, Names};
pub use osdl_linear as linear;
pub use places::{Cave, Dungeon, Maze, Place, Room, Tile};
pub use random::{Bag, Density, Dice, Noise, Random, Uniform, Weighted};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
