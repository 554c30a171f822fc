//! Best solutions and unfinished games. Each board has a file, so damage to one costs no other.

use std::collections::{BTreeMap, BTreeSet};

use osdl::data::Format;
use serde::{Deserialize, Serialize};

use super::{Files, Trouble};
use crate::rules::Puzzle;

/// What is kept of one board. All three are in LURD, and empty if there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    pub fewest_moves: String,
    pub fewest_pushes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub pushes: usize,
}

impl Score {
    pub fn of(lurd: &str) -> Option<Self> {
        let pushes = lurd.bytes().filter(u8::is_ascii_uppercase).count();
        (!lurd.is_empty()).then_some(Self { moves: lurd.len(), pushes })
    }
}

impl Record {
    pub fn is_solved(&self) -> bool {
        !self.fewest_moves.is_empty()
    }

    /// Keeps `solution` if it has the fewest moves or the fewest pushes, and returns whether it has.
    fn offer(&mut self, solution: &str) -> bool {
        let Some(new) = Score::of(solution) else { return false };
        let keep = |best: &mut String, rank: fn(Score) -> [usize; 2]| {
            let is_better = Score::of(best).is_none_or(|old| rank(new) < rank(old));
            if is_better {
                solution.clone_into(best);
            }
            is_better
        };
        keep(&mut self.fewest_moves, |score| [score.moves, score.pushes])
            | keep(&mut self.fewest_pushes, |score| [score.pushes, score.moves])
    }
}

/// The records, by [`Level::key`](crate::rules::Level::key).
#[derive(Debug, Default)]
pub struct Progress {
    records: BTreeMap<String, Record>,
    unsaved: BTreeSet<String>,
}

fn file_name(key: &str) -> String {
    format!("board-{key}.save")
}

impl Progress {
    pub fn load(files: &mut Files) -> Self {
        let names = files.saves.names().map_err(|it| files.troubles.push(Trouble::Unusable(it)));
        let record = |name: &String| {
            let key = name.strip_prefix("board-")?.strip_suffix(".save")?;
            Some((key.to_owned(), files.load(name, &Format::save())?))
        };
        let records = names.unwrap_or_default().iter().filter_map(record).collect();
        Self { records, unsaved: BTreeSet::new() }
    }

    pub fn of(&self, key: &str) -> &Record {
        static NONE: Record = Record {
            game: String::new(),
            fewest_moves: String::new(),
            fewest_pushes: String::new(),
        };
        self.records.get(key).unwrap_or(&NONE)
    }

    /// Takes the position of a board. Returns whether it is a win that beats an earlier one.
    pub fn note(&mut self, key: &str, puzzle: &Puzzle) -> bool {
        self.unsaved.insert(key.into());
        let record = self.records.entry(key.into()).or_default();
        record.game = puzzle.lurd();
        if !puzzle.is_solved() {
            return false;
        }
        let (solution, was_solved) = (std::mem::take(&mut record.game), record.is_solved());
        record.offer(&solution) && was_solved
    }

    /// Writes what has changed. What cannot be written is tried again the next time.
    pub fn save(&mut self, files: &mut Files) {
        self.unsaved.retain(|key| {
            let (name, format) = (file_name(key), Format::<Record>::save());
            let record = self.records.entry(key.clone()).or_default();
            // Another window may have done better since, or the file may have been damaged.
            let told = files.troubles.len();
            if let Some(theirs) = files.load(&name, &format) {
                record.offer(&theirs.fewest_moves);
                record.offer(&theirs.fewest_pushes);
            } else if matches!(files.troubles.get(told), Some(Trouble::Unusable(_))) {
                // Saving meets the same fault, and tells of it only once.
                files.troubles.pop();
            }
            !files.save(&name, &format, record)
        });
    }
}
