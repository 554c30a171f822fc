//! Where facts are kept: ordered rows, so that no result depends on the order of past edits.

use std::{collections::BTreeMap, ops::Bound};

use smallvec::SmallVec;

use super::FactValue;

/// A tag, then a fact's arguments. The tag is the number of a predicate or of an index, or a name that no rule knows.
pub(super) type Row = SmallVec<[FactValue; 4]>;

/// The fact holds.
pub(super) const NOW: u8 = 1;
/// The fact held before the edit in progress. Between edits, it equals `NOW`.
pub(super) const WAS: u8 = 2;
/// The game asserted it.
pub(super) const ASSERTED: u8 = 4;
/// The rules state it outright.
pub(super) const GIVEN: u8 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub bits: u8,
    /// Its line in the journal of the edit in progress.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Store {
    pub rows: BTreeMap<Box<[FactValue]>, Marks>,
    /// How many facts hold, those of the store beneath included.
    pub held: usize,
}

impl Store {
    /// An empty store to lay over this one.
    pub fn overlay(&self) -> Self {
        Self { rows: BTreeMap::new(), held: self.held }
    }

    pub fn starting_with(&self, prefix: &[FactValue]) -> impl Iterator<Item = (&[FactValue], u8)> {
        let rows = self.rows.range::<[FactValue], _>((Bound::Included(prefix), Bound::Unbounded));
        rows.take_while(move |(row, _)| row.starts_with(prefix))
            .map(|(row, marks)| (&**row, marks.bits))
    }

    /// `None` removes the row.
    pub fn write(&mut self, row: &[FactValue], marks: Option<Marks>) {
        match marks {
            Some(marks) => match self.rows.get_mut(row) {
                Some(old) => *old = marks,
                None => _ = self.rows.insert(row.into(), marks),
            },
            None => _ = self.rows.remove(row),
        }
    }
}

/// A creature's store, laid over the one that the rules share. A row of its own hides the shared one.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub own: &'a Store,
    pub shared: &'a Store,
}

impl<'a> View<'a> {
    pub fn bits(self, row: &[FactValue]) -> u8 {
        self.own.rows.get(row).or_else(|| self.shared.rows.get(row)).map_or(0, |marks| marks.bits)
    }

    /// A hidden row has no bits.
    pub fn starting_with(
        self,
        prefix: &[FactValue],
    ) -> impl Iterator<Item = (&'a [FactValue], u8)> {
        let shared = self.shared.starting_with(prefix);
        let shared = shared
            .map(move |(row, bits)| (row, if self.own.rows.contains_key(row) { 0 } else { bits }));
        self.own.starting_with(prefix).chain(shared)
    }
}
