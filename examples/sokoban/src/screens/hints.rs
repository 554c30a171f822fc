//! Asks the solver, in the background, and keeps to its answer while the player follows it.

use osdl::linear::IVec2;
use osdl::{Job, Slice, Tick};

use crate::rules::{Direction, Puzzle};
use crate::solver::{DEFAULT_MEMORY, Outcome, Solver};

/// About five milliseconds of search.
const SLICE: u64 = 10_000;

/// A search under way. Dropping it stops it.
pub struct Search {
    job: Job<Outcome>,
    /// The moves that led to the position that it starts from.
    before: Vec<Direction>,
    /// Whether it is for a solution to watch, which no move of the player's makes useless.
    pub is_to_watch: bool,
}

impl Search {
    pub fn new(puzzle: &Puzzle, is_to_watch: bool, tick: &mut Tick) -> Self {
        let mut solver = Solver::new(puzzle);
        let job = tick.compute(move || match solver.advance(SLICE) {
            Some(outcome) => Slice::Done(outcome),
            None => Slice::More(solver.progress().bytes as f32 / DEFAULT_MEMORY as f32),
        });
        Self {
            job,
            before: puzzle.steps().iter().map(|step| step.direction).collect(),
            is_to_watch,
        }
    }

    /// Its outcome, once. A solution is from the level's start.
    pub fn take(&mut self) -> Option<Outcome> {
        Some(match self.job.take()? {
            Outcome::Solved(moves) => Outcome::Solved([&self.before[..], &moves].concat()),
            other => other,
        })
    }
}

/// The pushes that a solution gives its next box before it turns to another.
pub struct Hint {
    /// The cells that the box goes through, its own first.
    pub path: Vec<IVec2>,
    /// From behind the box.
    moves: Vec<Direction>,
}

impl Hint {
    /// What `solution`, which is from the start, does after it last has the boxes as in `puzzle`.
    pub fn from(solution: &[Direction], puzzle: &Puzzle) -> Option<Self> {
        let (mut trial, mut found) = (Puzzle::new(puzzle.level().clone()), None);
        for (index, &direction) in solution.iter().enumerate() {
            let ahead = trial.player() + direction.offset();
            let is_here = trial.box_at(ahead).is_some()
                && trial.boxes().iter().all(|&cell| puzzle.box_at(cell).is_some())
                && puzzle.walk_to(trial.player()).is_some();
            if is_here {
                found = Some((index, ahead));
            }
            trial.step(direction).ok()?;
        }
        let (start, cell) = found?;
        let (steps, mut path, mut end) = (&trial.steps()[start..], vec![cell], start);
        let pushes = (start..).zip(steps).filter(|(_, step)| step.pushed.is_some());
        for (index, step) in pushes.take_while(|(_, step)| step.pushed == steps[0].pushed) {
            let next = path[path.len() - 1] + step.direction.offset();
            // An arrow that went back over itself could not be read.
            if path.contains(&next) {
                break;
            }
            path.push(next);
            end = index + 1;
        }
        Some(Self { path, moves: solution[start..end].to_vec() })
    }

    /// The moves that carry it out, from wherever the player has walked to since.
    pub fn moves(&self, puzzle: &Puzzle) -> Option<Vec<Direction>> {
        let walk = puzzle.walk_to(self.path[0] - self.moves[0].offset())?;
        Some([&walk[..], &self.moves].concat())
    }
}
