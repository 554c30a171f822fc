//! A rule set as it is run.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;
use smol_str::SmolStr;

use super::{
    Fact, FactValue,
    builder::Rule,
    clause::Clause,
    plan::Plan,
    store::{Row, Store, View},
    text::is_name,
};
use crate::{Error, Result, syntax::printable};

const ARGUMENT_LIMIT: usize = 8;
const NAME_LIMIT: usize = 255;

/// How many times the step limit it may take to work out every fact afresh.
const AFRESH: u64 = 16;

#[derive(Debug, Default)]
pub(super) struct Program {
    pub predicates: Vec<Predicate>,
    pub numbers: HashMap<SmolStr, usize, FxBuildHasher>,
    /// The rules that have conditions.
    pub clauses: Vec<(Clause, Rule)>,
    /// What holds when nothing is asserted.
    pub shared: Store,
    pub fact_limit: usize,
    pub step_limit: u64,
}

/// All the facts of one name.
#[derive(Debug, Default)]
pub(super) struct Predicate {
    pub name: SmolStr,
    pub arity: usize,
    /// It depends only on predicates of this stratum, without `not`, and on those of lower ones.
    pub stratum: usize,
    pub indexes: Vec<Index>,
    /// The clauses that conclude it, each planned from its conclusion.
    pub sources: Vec<(usize, Plan)>,
    /// The conditions that it is in, by stratum.
    pub uses: Vec<Use>,
}

#[derive(Debug)]
pub(super) struct Use {
    pub clause: usize,
    /// That of the conclusion.
    pub stratum: usize,
    pub negated: bool,
    pub plan: Plan,
}

/// A second copy of a predicate's rows, with the arguments in another order.
#[derive(Clone, Debug)]
pub(super) struct Index {
    pub tag: FactValue,
    /// Places in the first copy, from 1.
    pub order: Vec<usize>,
}

impl Index {
    pub fn arrange<T: Clone>(&self, tag: T, row: &[T]) -> impl Iterator<Item = T> {
        [tag].into_iter().chain(self.order.iter().map(|&place| row[place].clone()))
    }
}

impl Predicate {
    /// The index that starts with the most known places, if that is more than the rows themselves do, and how many.
    pub fn best_index(&self, known: &[bool]) -> (Option<&Index>, usize) {
        let mut best = (None, known[1..].iter().take_while(|&&known| known).count());
        for index in &self.indexes {
            let length = index.order.iter().take_while(|&&place| known[place]).count();
            if length > best.1 {
                best = (Some(index), length);
            }
        }
        best
    }
}

/// The number of the predicate or the index that a tag stands for.
pub(super) fn number(tag: &FactValue) -> Option<usize> {
    tag.as_i64().map(|number| number as usize)
}

impl Program {
    pub fn predicate(&self, tag: &FactValue) -> Option<&Predicate> {
        self.predicates.get(number(tag)?)
    }

    pub fn view<'a>(&'a self, own: &'a Store) -> View<'a> {
        View { own, shared: &self.shared }
    }

    pub fn steps_afresh(&self) -> u64 {
        self.step_limit.saturating_mul(AFRESH)
    }

    /// Checks a name with its number of arguments, and gives the tag of its rows.
    pub fn tag(&self, name: &str, arity: usize) -> Result<FactValue, String> {
        match self.numbers.get(name).map(|&number| (number, self.predicates[number].arity)) {
            Some((number, usual)) if usual == arity => Ok(number.into()),
            Some((_, usual)) => {
                let plural = if arity == 1 { "" } else { "s" };
                Err(format!(
                    "`{name}` has {arity} argument{plural} here, but {usual} where the rules first use it"
                ))
            }
            None if name.len() > NAME_LIMIT => {
                Err(format!("a fact's name is over {NAME_LIMIT} bytes long"))
            }
            None if !is_name(name) => Err(format!(
                "`{}` cannot name a fact: use a word that starts in lower case",
                printable(name)
            )),
            None if arity > ARGUMENT_LIMIT => {
                Err(format!("`{name}` has over {ARGUMENT_LIMIT} arguments"))
            }
            None => Ok(name.into()),
        }
    }

    pub fn row(&self, fact: &Fact) -> Result<Row> {
        let values = fact.arguments();
        let tag = values
            .iter()
            .try_for_each(FactValue::check)
            .and_then(|()| self.tag(fact.name(), values.len()));
        let tag = tag
            .map_err(|message| Error::Rule(format!("cannot use {}: {message}", abridged(fact))))?;
        Ok([tag].into_iter().chain(values.iter().cloned()).collect())
    }

    /// `None` for the row of an index.
    pub fn fact(&self, row: &[FactValue]) -> Option<Fact> {
        let name = row[0].as_str().or_else(|| Some(&self.predicate(&row[0])?.name))?;
        Some(Fact::new(name, &row[1..]))
    }

    /// The facts of the rows that have `bit`, in order.
    pub fn facts<'a>(
        &self,
        rows: impl Iterator<Item = (&'a [FactValue], u8)>,
        bit: u8,
    ) -> Vec<Fact> {
        let mut facts: Vec<_> = rows
            .filter(|(_, bits)| bits & bit != 0)
            .filter_map(|(row, _)| self.fact(row))
            .collect();
        facts.sort_unstable();
        facts
    }
}

/// A fact or a rule, as a message quotes it.
pub(super) fn abridged(item: &impl std::fmt::Display) -> String {
    let text = item.to_string();
    match text.char_indices().nth(120) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}
