//! Finds a solution from any position, or proves that there is none.
//!
//! The search runs in slices, on whatever thread calls it, and reads no clock. To cancel it, drop it.
//! A hint should keep to one solution while the player follows it: a search from the next position
//! may find another, which starts by going back.
//!
//! ```
//! use osdl_sokoban::rules::{Direction::Right, Level, Puzzle};
//! use osdl_sokoban::solver::{Outcome, Solver};
//!
//! let puzzle = Puzzle::new(Level::parse(b"#S.O.o#").unwrap());
//! let mut solver = Solver::new(&puzzle).memory_limit(64 << 20);
//! let outcome = loop {
//!     match solver.advance(1000) {
//!         Some(outcome) => break outcome,
//!         None => eprintln!("{} positions", solver.progress().positions),
//!     }
//! };
//! assert_eq!(outcome, Outcome::Solved(vec![Right; 3]));
//! ```

pub(crate) mod board;
mod corral;
mod estimate;
mod estimates;
mod frontier;
mod search;
pub(crate) mod store;
mod tidy;

use std::ops::ControlFlow::{Break, Continue};

use self::search::Search;
use self::tidy::Tidy;
use crate::rules::{Direction, Puzzle};

/// The memory that a solver may use unless told otherwise, in bytes: 1 GB.
pub const DEFAULT_MEMORY: usize = 1_000_000_000;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These moves win from the position given. They are few, but not always the fewest.
    Solved(Vec<Direction>),
    /// No moves win. This is a proof.
    Unsolvable,
    /// The memory limit was reached first, which proves nothing.
    OutOfMemory,
}

/// How far a search has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done, in the unit of [`Solver::advance`].
    pub work: u64,
    /// How many positions have been kept.
    pub positions: usize,
    /// The memory that the search takes, in bytes.
    pub bytes: usize,
}

/// A search for the moves that win a [`Puzzle`].
#[derive(Debug)]
pub struct Solver {
    stage: Stage,
    progress: Progress,
    memory_limit: usize,
    /// The work asked for so far.
    allowed: u64,
}

#[derive(Debug)]
enum Stage {
    Waiting(Box<Puzzle>),
    Searching(Box<Search>),
    Tidying(Box<Tidy>),
    Done(Outcome),
}

impl Solver {
    /// A search from the position that `puzzle` is in now. No work is done yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        let stage = Stage::Waiting(Box::new(puzzle.clone()));
        Self { stage, progress: Progress::default(), memory_limit: DEFAULT_MEMORY, allowed: 0 }
    }

    /// Gives up before the search takes `bytes`, which is [`DEFAULT_MEMORY`] otherwise. Whatever the
    /// limit, it lays the board out first, in up to 6 MB for the largest.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Searches on for `work` more units, and gives the outcome if it is known. A unit takes
    /// about half a microsecond on a desktop machine, whatever the level.
    ///
    /// The outcome and the work that it takes are the same on every machine, however the work is
    /// sliced. Once it is known, the memory is freed and each call gives it again.
    pub fn advance(&mut self, work: u64) -> Option<Outcome> {
        self.allowed = self.allowed.saturating_add(work);
        loop {
            let next = match &mut self.stage {
                Stage::Done(outcome) => return Some(outcome.clone()),
                _ if self.progress.work >= self.allowed => return None,
                Stage::Waiting(puzzle) if puzzle.is_solved() => {
                    Stage::Done(Outcome::Solved(Vec::new()))
                }
                Stage::Waiting(puzzle) => match Search::new(puzzle) {
                    Some(search) => Stage::Searching(Box::new(search)),
                    None => Stage::Done(Outcome::Unsolvable),
                },
                Stage::Searching(search) => match search.step(&mut self.progress) {
                    Break(Some(tidy)) => Stage::Tidying(Box::new(tidy)),
                    Break(None) => Stage::Done(Outcome::Unsolvable),
                    // The rest is for the allocator, and for a list that is being doubled.
                    Continue(()) if self.progress.bytes < self.memory_limit / 16 * 15 => continue,
                    Continue(()) => Stage::Done(Outcome::OutOfMemory),
                },
                Stage::Tidying(tidy) => match tidy.step(&mut self.progress.work) {
                    Some(moves) => Stage::Done(Outcome::Solved(moves)),
                    None => continue,
                },
            };
            self.stage = next;
        }
    }

    /// How far the search has gone.
    pub fn progress(&self) -> Progress {
        self.progress
    }
}
