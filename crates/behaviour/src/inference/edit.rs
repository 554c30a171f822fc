//! Brings the conclusions up to date after facts are asserted and retracted, or undoes it all.
//!
//! The method is "delete and rederive", one stratum at a time, and only in the strata that a change reaches. Whatever
//! followed from something that is lost is dropped. Of that, whatever still has a reason is put back. Then the
//! consequences of all that is new or back are added. Counting reasons would not do: facts in a circle would keep each
//! other alive.

use std::{cmp::Reverse, collections::BinaryHeap};

use smallvec::SmallVec;

use super::{
    clause::row_of,
    join::{Budget, Join, gather},
    program::{Program, Use},
    store::{ASSERTED, GIVEN, Marks, NOW, Row, Store, WAS},
};
use crate::{Error, Result};

/// A fact that the edit has touched.
struct Line {
    row: Row,
    bits: u8,
    before: u8,
    /// Its bits in the shared store. A creature keeps no row that says the same.
    shared: u8,
}

impl Line {
    fn is(&self, bit: u8) -> bool {
        self.bits & bit != 0
    }
}

/// Lines of the journal.
type Lines = SmallVec<[usize; 8]>;

pub(super) struct Edit<'a> {
    program: &'a Program,
    store: &'a mut Store,
    budget: Budget,
    journal: Vec<Line>,
    /// A stratum, and a line that it has to look at.
    agenda: BinaryHeap<Reverse<(usize, usize)>>,
    /// How many facts hold that did not. None of them is dropped again.
    fresh: usize,
}

impl<'a> Edit<'a> {
    /// Makes the changes, removals first, and draws the conclusions. After an error, the store is as it was.
    pub fn run(
        program: &'a Program,
        store: &'a mut Store,
        steps: u64,
        changes: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (budget, agenda) = (Budget::new(steps), BinaryHeap::new());
        let mut edit =
            Self { program, store, budget, journal: Vec::with_capacity(8), agenda, fresh: 0 };
        let outcome = changes(&mut edit).and_then(|()| edit.settle());
        for Line { row, bits, before, shared } in &edit.journal {
            let kept = if bits & NOW == 0 { 0 } else { bits | WAS };
            let bits = if outcome.is_ok() { kept } else { *before };
            write(
                program,
                edit.store,
                row,
                (bits != *shared).then_some(Marks { bits, line: None }),
            );
        }
        outcome
    }

    /// `reason` is `ASSERTED` or `GIVEN`.
    pub fn add(&mut self, row: Row, reason: u8) -> Result<()> {
        let line = self.schedule(row);
        self.raise(line, reason)
    }

    pub fn retract(&mut self, row: Row) {
        if self.program.view(self.store).bits(&row) & ASSERTED != 0 {
            let line = self.schedule(row);
            self.clear(line, if self.journal[line].is(GIVEN) { ASSERTED } else { ASSERTED | NOW });
        }
    }

    /// Has the rules look for a reason for the fact, though nothing that it depends on may change.
    pub fn consider(&mut self, row: Row) {
        let line = self.schedule(row);
        self.mark(line, self.journal[line].bits);
    }

    /// Has the fact's own stratum look at it.
    fn schedule(&mut self, row: Row) -> usize {
        let (stratum, lines) = (
            self.program.predicate(&row[0]).map(|predicate| predicate.stratum),
            self.journal.len(),
        );
        let line = self.line(row);
        self.agenda
            .extend(stratum.filter(|_| line == lines).map(|stratum| Reverse((stratum, line))));
        line
    }

    /// A new line must be marked before its row is asked for again, or it gets a second one.
    fn line(&mut self, row: Row) -> usize {
        let own = self.store.rows.get(&*row);
        if let Some(line) = own.and_then(|marks| marks.line) {
            return line as usize;
        }
        let shared = self.program.shared.rows.get(&*row).map_or(0, |marks| marks.bits);
        let bits = own.map_or(shared, |marks| marks.bits);
        self.journal.push(Line { row, bits, before: bits, shared });
        self.journal.len() - 1
    }

    fn mark(&mut self, line: usize, bits: u8) {
        self.journal[line].bits = bits;
        write(
            self.program,
            self.store,
            &self.journal[line].row,
            Some(Marks { bits, line: Some(line as u32) }),
        );
    }

    fn clear(&mut self, line: usize, bits: u8) {
        self.mark(line, self.journal[line].bits & !bits);
    }

    fn raise(&mut self, line: usize, reason: u8) -> Result<()> {
        self.fresh += usize::from(!self.journal[line].is(NOW | WAS));
        self.mark(line, self.journal[line].bits | NOW | reason);
        self.allow(self.fresh)
    }

    fn allow(&self, facts: usize) -> Result<()> {
        let limit = self.program.fact_limit;
        if facts > limit { Err(Error::TooManyFacts { limit }) } else { Ok(()) }
    }

    fn settle(&mut self) -> Result<()> {
        while let Some(&Reverse((stratum, _))) = self.agenda.peek() {
            let (mut own, mut below) = (Lines::new(), Lines::new());
            while let Some(&Reverse((next, line))) = self.agenda.peek()
                && next == stratum
            {
                self.agenda.pop();
                let home = self
                    .program
                    .predicate(&self.journal[line].row[0])
                    .map(|predicate| predicate.stratum);
                if home == Some(stratum) { own.push(line) } else { below.push(line) }
            }
            let first_new = self.journal.len();
            self.settle_stratum(stratum, &own, &below)?;
            for line in own.into_iter().chain(first_new..self.journal.len()) {
                self.pass_up(stratum, line);
            }
        }
        let lost = self.journal.iter().filter(|line| line.is(WAS) && !line.is(NOW)).count();
        let held = self.store.held + self.fresh - lost;
        self.allow(held)?;
        self.store.held = held;
        Ok(())
    }

    /// `own` are the stratum's facts that were edited, and `below` the facts of lower strata that came or went.
    fn settle_stratum(&mut self, stratum: usize, own: &[usize], below: &[usize]) -> Result<()> {
        let mut dropped: Lines =
            own.iter().copied().filter(|&line| !self.journal[line].is(NOW)).collect();
        let mut raised: Lines = own
            .iter()
            .copied()
            .filter(|&line| self.journal[line].bits & (NOW | WAS) == NOW)
            .collect();
        for &line in below {
            self.spread(stratum, line, WAS, &mut dropped)?;
        }
        let mut next = 0;
        while let Some(&line) = dropped.get(next) {
            self.spread(stratum, line, WAS, &mut dropped)?;
            next += 1;
        }
        for line in dropped {
            if self.has_reason(line)? {
                self.raise(line, 0)?;
                raised.push(line);
            }
        }
        for &line in below {
            self.spread(stratum, line, NOW, &mut raised)?;
        }
        while let Some(line) = raised.pop() {
            self.spread(stratum, line, NOW, &mut raised)?;
        }
        Ok(())
    }

    fn uses(&self, line: usize) -> &'a [Use] {
        self.program.predicate(&self.journal[line].row[0]).map_or(&[], |predicate| &predicate.uses)
    }

    /// Tells the higher strata of a fact that came or went.
    fn pass_up(&mut self, stratum: usize, line: usize) {
        if self.journal[line].is(NOW) != self.journal[line].is(WAS) {
            let strata =
                self.uses(line).chunk_by(|a, b| a.stratum == b.stratum).map(|uses| uses[0].stratum);
            self.agenda.extend(
                strata.filter(|&higher| higher != stratum).map(|higher| Reverse((higher, line))),
            );
        }
    }

    /// With `WAS`, drops what used to follow from the way the line's fact no longer is. With `NOW`, raises what follows
    /// from the way it is. Either are added to `changed`.
    fn spread(
        &mut self,
        stratum: usize,
        line: usize,
        moment: u8,
        changed: &mut Lines,
    ) -> Result<()> {
        let (program, uses, raising) = (self.program, self.uses(line), moment == NOW);
        let (cause, view) = (&self.journal[line], program.view(self.store));
        let join = Join { view, moment, budget: &self.budget, thorough: false };
        let mut rows = Vec::new();
        let here = uses[uses.partition_point(|usage| usage.stratum < stratum)..].iter();
        for usage in here.take_while(|usage| usage.stratum == stratum) {
            if (cause.is(NOW) != usage.negated) == raising {
                join.run(&usage.plan, &cause.row, &mut |slots| {
                    let row = row_of(&program.clauses[usage.clause].0.head, slots);
                    let bits = view.bits(&row);
                    if if raising {
                        bits & NOW == 0
                    } else {
                        bits & (NOW | ASSERTED | GIVEN) == NOW
                    } {
                        gather(&mut rows, row, program.fact_limit)?;
                    }
                    Ok(false)
                })?;
            }
        }
        for row in rows {
            let line = self.line(row);
            match (self.journal[line].is(NOW), raising) {
                (false, true) => self.raise(line, 0)?,
                (true, false) => self.clear(line, NOW),
                _ => continue,
            }
            changed.push(line);
        }
        Ok(())
    }

    fn has_reason(&self, line: usize) -> Result<bool> {
        let row = &self.journal[line].row;
        let join = Join {
            view: self.program.view(self.store),
            moment: NOW,
            budget: &self.budget,
            thorough: false,
        };
        for (_, plan) in
            self.program.predicate(&row[0]).iter().flat_map(|predicate| &predicate.sources)
        {
            if join.run(plan, row, &mut |_| Ok(true))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Writes a row, and its copies in the indexes.
fn write(program: &Program, store: &mut Store, row: &Row, marks: Option<Marks>) {
    store.write(row, marks);
    for index in program.predicate(&row[0]).iter().flat_map(|predicate| &predicate.indexes) {
        store.write(&index.arrange(index.tag.clone(), row).collect::<Row>(), marks);
    }
}
