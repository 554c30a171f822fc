//! Chooses the order in which a clause's conditions are met, and the index for each.

use std::cmp::Reverse;

use super::{
    Comparison, FactValue,
    clause::{Clause, Literal, Operand},
    program::Index,
};

/// What is done with one value of a row.
#[derive(Debug)]
pub(super) enum Match {
    Equal(Operand),
    Bind(usize),
    Skip,
}

#[derive(Debug)]
pub(super) enum Step {
    Compare([Operand; 2], Comparison),
    /// Goes on if the fact holds, or if it does not.
    Probe {
        row: Vec<Operand>,
        wanted: bool,
    },
    /// Goes through the rows that start with `prefix`.
    Scan {
        prefix: Vec<Operand>,
        rest: Vec<Match>,
        need: Need,
    },
}

/// Which of a scan's matches are followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Need {
    Each,
    /// Nothing else reads what it binds.
    One,
    /// It goes on only if there is none.
    None,
}

/// What is known when a plan starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    Nothing,
    Conclusion,
    /// A fact that matches this condition.
    Condition(usize),
}

#[derive(Debug)]
pub(super) struct Plan {
    /// Takes apart the row that the plan starts from.
    pub start: Vec<Match>,
    pub steps: Vec<Step>,
    pub slots: usize,
}

impl Plan {
    /// `index` is given a tag, and which places of its rows are known. It names a better order than theirs, if any.
    pub fn new(
        clause: &Clause,
        start: Start,
        mut index: impl FnMut(&FactValue, &[bool]) -> Option<Index>,
    ) -> Self {
        let mut planner = Planner { clause, bound: vec![false; clause.variables.len()] };
        let mut left: Vec<_> = clause.body.iter().collect();
        let start = match start {
            Start::Nothing => &[][..],
            Start::Conclusion => &clause.head,
            // One fact that came or went does not settle `not`, since others may match.
            Start::Condition(at) if matches!(left[at], Literal::Lacks(_)) => left[at].operands(),
            Start::Condition(at) => left.remove(at).operands(),
        };
        let start = start.iter().map(|operand| planner.matcher(operand)).collect();
        let mut steps = Vec::new();
        while let Some(next) = (0..left.len()).min_by_key(|&at| planner.cost(left[at])) {
            steps.push(planner.step(left.remove(next), &mut index));
        }
        Self { start, steps, slots: clause.variables.len() }
    }
}

struct Planner<'a> {
    clause: &'a Clause,
    bound: Vec<bool>,
}

impl Planner<'_> {
    fn is_free(&self, operand: &Operand) -> bool {
        matches!(operand, Operand::Slot(slot) if !self.bound[*slot])
    }

    /// Comparisons go first, then tests of facts, then the search that is most narrowed by the variables found so far.
    fn cost(&self, literal: &Literal) -> (u8, Reverse<usize>, usize) {
        let operands = literal.operands();
        let free = operands.iter().filter(|operand| self.is_free(operand)).count();
        let joined =
            operands.iter().filter(|operand| matches!(operand, Operand::Slot(_))).count() - free;
        let rank = match (literal, free) {
            (Literal::Compare(..), 0) => 0,
            (_, 0) => 1,
            (Literal::Holds(_), _) => 2,
            _ => 3,
        };
        (rank, Reverse(joined), free)
    }

    fn matcher(&mut self, operand: &Operand) -> Match {
        match *operand {
            Operand::Any => Match::Skip,
            Operand::Slot(slot) if !std::mem::replace(&mut self.bound[slot], true) => {
                Match::Bind(slot)
            }
            _ => Match::Equal(operand.clone()),
        }
    }

    fn step(
        &mut self,
        literal: &Literal,
        index: &mut impl FnMut(&FactValue, &[bool]) -> Option<Index>,
    ) -> Step {
        let (atom, wanted) = match literal {
            Literal::Compare(sides, comparison) => {
                return Step::Compare(sides.clone(), *comparison);
            }
            Literal::Holds(atom) => (atom, true),
            Literal::Lacks(atom) => (atom, false),
        };
        let is_known = |operand: &Operand| *operand != Operand::Any && !self.is_free(operand);
        let known: Vec<_> = atom.iter().map(is_known).collect();
        if !known.contains(&false) {
            return Step::Probe { row: atom.clone(), wanted };
        }
        let need = match wanted {
            false => Need::None,
            true if atom.iter().any(|operand| self.is_free(operand) && self.uses(operand) > 1) => {
                Need::Each
            }
            true => Need::One,
        };
        let mut prefix = match index(atom[0].value(&[]), &known) {
            Some(index) => index.arrange(Operand::Value(index.tag.clone()), atom).collect(),
            None => atom.clone(),
        };
        let rest = prefix.split_off(prefix.iter().take_while(|operand| is_known(operand)).count());
        Step::Scan {
            prefix,
            rest: rest.iter().map(|operand| self.matcher(operand)).collect(),
            need,
        }
    }

    fn uses(&self, operand: &Operand) -> usize {
        let all = self.clause.body.iter().flat_map(Literal::operands).chain(&self.clause.head);
        all.filter(|other| *other == operand).count()
    }
}
