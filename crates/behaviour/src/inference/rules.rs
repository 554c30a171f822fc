//! A rule set, and the edits made under it.

use std::{fmt, sync::Arc};

use smallvec::SmallVec;

use super::{
    Fact, Facts,
    edit::Edit,
    program::Program,
    store::{ASSERTED, NOW, Row},
};
use crate::Result;

/// Rules that draw conclusions from facts. Any number of creatures share them, each with its own [`Facts`].
///
/// Conclusions are kept up to date as facts are asserted and retracted, and only what depends on the change is redone. So
/// asking whether a fact holds is a look-up. Clones share one rule set, which is `Send` and `Sync`.
///
/// ```
/// use osdl_behaviour::{Fact, Facts, Rules};
///
/// let rules = Rules::parse("
///     dangerous(X) if sees(X), strength(X, S), S > 5, not friend(X).
///     afraid if dangerous(_).
///     strength(paladin, 9).
/// ")?;
/// let mut facts = Facts::new();
/// let afraid = Fact::new("afraid", ());
///
/// rules.assert(&mut facts, &Fact::new("sees", ["paladin"]))?;
/// assert!(rules.holds(&facts, &afraid)?);
/// assert_eq!(rules.query(&facts, &"dangerous(Who)".parse()?)?[0].get("Who"), Some(&"paladin".into()));
///
/// rules.assert(&mut facts, &Fact::new("friend", ["paladin"]))?;
/// assert!(!rules.holds(&facts, &afraid)?);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
///
/// # Errors
///
/// A call fails on a fact that is not well formed, or whose name the rules use with another number of arguments. A name
/// that the rules do not use at all is allowed: such facts are kept, and nothing follows from them. A call also fails when
/// it passes the [fact limit](crate::RulesBuilder::fact_limit) or the [step limit](crate::RulesBuilder::step_limit).
/// After any error, the facts are as they were before the call.
#[derive(Clone)]
pub struct Rules(pub(super) Arc<Program>);

impl Rules {
    /// Reads rules from text of up to 1 MiB, with the default limits.
    ///
    /// | Text | Meaning |
    /// |---|---|
    /// | `strength(troll, 8).` | A fact that holds for every creature. |
    /// | `foe(X) if sees(X), not friend(X).` | A rule. `:-` may stand for `if`, and `and` for a comma. |
    /// | `X`, `Who`, `_` | A word with a capital is a variable. `_` is anything. |
    /// | `troll`, `"Sir Kay"`, `-2`, `0.5` | Values. `troll` and `"troll"` are the same. |
    /// | `=` `!=` `<` `<=` `>` `>=` | Comparisons, of variables that other conditions give values to. |
    /// | `# note` | A comment, to the end of the line. |
    ///
    /// Rules may be recursive, but no fact may depend on its own absence. Their order does not matter.
    ///
    /// # Errors
    ///
    /// [`Error::Syntax`](crate::Error::Syntax) with a line and a column, or the text's own facts pass a limit.
    pub fn parse(text: &str) -> Result<Self> {
        Self::builder().text(text)?.build()
    }

    /// Makes a fact hold until it is retracted. Returns false, at the cost of a look-up, if it was already asserted.
    pub fn assert(&self, facts: &mut Facts, fact: &Fact) -> Result<bool> {
        let row = self.0.row(fact)?;
        let new = !self.is_asserted(facts, &row)?;
        if new {
            self.edit(facts, |edit| edit.add(row, ASSERTED))?;
        }
        Ok(new)
    }

    /// Takes back an assertion, and returns false if there was none. The fact still holds if the rules conclude it.
    pub fn retract(&self, facts: &mut Facts, fact: &Fact) -> Result<bool> {
        let row = self.0.row(fact)?;
        let asserted = self.is_asserted(facts, &row)?;
        if asserted {
            self.edit(facts, |edit| {
                edit.retract(row);
                Ok(())
            })?;
        }
        Ok(asserted)
    }

    /// Asserts a fact, and retracts those that differ from it only in the last argument: `health(orc, 7)` takes the place
    /// of `health(orc, 12)`. Returns false if that changes no assertion.
    pub fn set(&self, facts: &mut Facts, fact: &Fact) -> Result<bool> {
        let row = self.0.row(fact)?;
        let (mut old, mut new) = (SmallVec::<[Row; 1]>::new(), true);
        for (other, bits) in
            facts.store_mut(&self.0)?.starting_with(&row[..fact.arguments().len().max(1)])
        {
            if bits & ASSERTED != 0 && other.len() == row.len() {
                if *other == *row { new = false } else { old.push(other.into()) }
            }
        }
        let changed = new || !old.is_empty();
        if changed {
            self.edit(facts, |edit| {
                old.into_iter().for_each(|row| edit.retract(row));
                edit.add(row, ASSERTED)
            })?;
        }
        Ok(changed)
    }

    /// Retracts some facts and then asserts others, as one edit: all of it is done, or none.
    pub fn update(&self, facts: &mut Facts, retract: &[Fact], assert: &[Fact]) -> Result<()> {
        self.edit(facts, |edit| {
            for fact in retract {
                edit.retract(self.0.row(fact)?);
            }
            assert.iter().try_for_each(|fact| edit.add(self.0.row(fact)?, ASSERTED))
        })
    }

    /// Whether a fact is asserted, stated by the rules, or concluded.
    pub fn holds(&self, facts: &Facts, fact: &Fact) -> Result<bool> {
        Ok(self.0.view(&*facts.store(&self.0)?).bits(&self.0.row(fact)?) & NOW != 0)
    }

    /// Every fact that holds, in order.
    pub fn all(&self, facts: &Facts) -> Result<Vec<Fact>> {
        Ok(self.0.facts(self.0.view(&*facts.store(&self.0)?).starting_with(&[]), NOW))
    }

    /// Draws the conclusions of facts that were loaded, or last edited under other rules. Any edit does it by itself. Until
    /// then, each question gives the right answer but works everything out again, so call this after loading.
    pub fn restore(&self, facts: &mut Facts) -> Result<()> {
        facts.store_mut(&self.0).map(drop)
    }

    fn is_asserted(&self, facts: &mut Facts, row: &Row) -> Result<bool> {
        Ok(facts
            .store_mut(&self.0)?
            .rows
            .get(&**row)
            .is_some_and(|marks| marks.bits & ASSERTED != 0))
    }

    fn edit(&self, facts: &mut Facts, changes: impl FnOnce(&mut Edit) -> Result<()>) -> Result<()> {
        Edit::run(&self.0, facts.store_mut(&self.0)?, self.0.step_limit, changes)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rules, facts) = (self.0.clauses.len(), self.0.shared.held);
        f.debug_struct("Rules")
            .field("rules", &rules)
            .field("facts", &facts)
            .finish_non_exhaustive()
    }
}
