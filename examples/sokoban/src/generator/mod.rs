//! New levels from a seed.
//!
//! ```
//! use osdl_sokoban::generator::{Difficulty, generate};
//!
//! let level = generate(7, Difficulty::Easy);
//! assert_eq!((level.boxes().len(), &level), (2, &generate(7, Difficulty::Easy)));
//! ```

mod room;
mod scramble;

use osdl::content::Random;
use osdl::linear::IVec2;

use self::scramble::Scramble;
use crate::rules::Level;

/// How hard a generated level is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    /// Two boxes
    Easy,
    /// Three boxes
    #[default]
    Medium,
    /// Four boxes
    Hard,
}

/// A level that has a solution and no box on a target. A seed gives the same one on every platform.
///
/// It pulls the boxes off their targets in every way, in many random rooms, and keeps the position
/// whose shortest solution has the most turns and changes of box. A hard one takes about a fifth of
/// a second.
pub fn generate(seed: u64, difficulty: Difficulty) -> Level {
    // The room's size, its boxes, and how many positions to look at in all the rooms.
    let (size, boxes, effort) = match difficulty {
        Difficulty::Easy => (IVec2::new(6, 5), 2, 3_000),
        Difficulty::Medium => (IVec2::new(7, 6), 3, 25_000),
        Difficulty::Hard => (IVec2::new(8, 7), 4, 120_000),
    };
    let mut random = Random::new(seed).stream("sokoban");
    let (mut best, mut spent) = (None::<Scramble>, 0);
    loop {
        let solved = room::solved(&mut random, size, boxes);
        let (found, positions) = scramble::hardest(&solved, effort / 6);
        best = best.into_iter().chain(found).max_by_key(|scramble| scramble.score);
        // Drawing a room costs about as much as this many positions.
        spent += positions + 50;
        if let Some(best) = best.take_if(|_| spent >= effort) {
            return best.level;
        }
    }
}
