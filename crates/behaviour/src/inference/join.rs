//! Runs a plan: finds the values for which a clause's conditions hold.

use std::cell::Cell;

use smallvec::{SmallVec, smallvec};

use super::{
    FactValue,
    clause::row_of,
    plan::{Match, Need, Plan, Step},
    store::{Row, View},
};
use crate::{Error, Result};

/// The work that one call may do.
pub(super) struct Budget {
    limit: u64,
    left: Cell<u64>,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, left: limit.into() }
    }

    fn spend(&self) -> Result<()> {
        let Some(left) = self.left.get().checked_sub(1) else {
            return Err(Error::TooManySteps { limit: self.limit });
        };
        self.left.set(left);
        Ok(())
    }
}

/// Is given the values of the variables, and says whether to stop.
type Found<'a, 'f> = dyn FnMut(&[Option<&'a FactValue>]) -> Result<bool> + 'f;

pub(super) struct Join<'a> {
    pub view: View<'a>,
    /// `NOW` or `WAS`.
    pub moment: u8,
    pub budget: &'a Budget,
    /// Follows every match, even where one would do: a proof cannot use one that rests on its own goal.
    pub thorough: bool,
}

impl<'a> Join<'a> {
    /// Whether `found` stopped it.
    pub fn run(
        &self,
        plan: &'a Plan,
        start: &'a [FactValue],
        found: &mut Found<'a, '_>,
    ) -> Result<bool> {
        self.budget.spend()?;
        let mut slots: SmallVec<[_; 8]> = smallvec![None; plan.slots];
        Ok(matches(&plan.start, start, &mut slots)
            && self.follow(&plan.steps, &mut slots, found)?)
    }

    fn follow(
        &self,
        steps: &'a [Step],
        slots: &mut [Option<&'a FactValue>],
        found: &mut Found<'a, '_>,
    ) -> Result<bool> {
        self.budget.spend()?;
        let Some((step, later)) = steps.split_first() else { return found(slots) };
        let goes_on = match step {
            Step::Compare([left, right], comparison) => {
                comparison.holds(left.value(slots), right.value(slots))
            }
            Step::Probe { row, wanted } => {
                (self.view.bits(&row_of(row, slots)) & self.moment != 0) == *wanted
            }
            Step::Scan { prefix, rest, need } => {
                let prefix = row_of(prefix, slots);
                for (row, bits) in self.view.starting_with(&prefix) {
                    self.budget.spend()?;
                    if bits & self.moment != 0 && matches(rest, &row[prefix.len()..], slots) {
                        let stopped = *need != Need::None && self.follow(later, slots, found)?;
                        if stopped || *need == Need::None || (*need == Need::One && !self.thorough)
                        {
                            return Ok(stopped);
                        }
                    }
                }
                *need == Need::None
            }
        };
        Ok(goes_on && self.follow(later, slots, found)?)
    }
}

fn matches<'a>(
    pattern: &'a [Match],
    values: &'a [FactValue],
    slots: &mut [Option<&'a FactValue>],
) -> bool {
    pattern.len() == values.len()
        && pattern.iter().zip(values).all(|(wanted, value)| match wanted {
            Match::Equal(operand) => operand.value(slots) == value,
            Match::Bind(slot) => {
                slots[*slot] = Some(value);
                true
            }
            Match::Skip => true,
        })
}

/// Adds a row to a join's results. Repeats are weeded out from time to time, which keeps the memory within the limit.
pub(super) fn gather(rows: &mut Vec<Row>, row: Row, limit: usize) -> Result<()> {
    rows.push(row);
    if rows.len() > limit.saturating_mul(2) { weed(rows, limit) } else { Ok(()) }
}

/// Sorts the rows and removes repeats.
pub(super) fn weed(rows: &mut Vec<Row>, limit: usize) -> Result<()> {
    rows.sort_unstable();
    rows.dedup();
    if rows.len() > limit { Err(Error::TooManyFacts { limit }) } else { Ok(()) }
}
