//! Seeded randomness, names, stories and places.
//!
//! ```
//! use osdl_content::Random;
//!
//! let mut loot = Random::new(7).stream("loot");
//! assert!((1..=6).contains(&loot.range(1..=6)));
//! ```

mod logarithm;
mod random;

pub use random::{Random, Uniform};
