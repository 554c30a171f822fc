//! Questions with variables in them.

use std::{fmt, sync::Arc};

use smol_str::SmolStr;

use super::{
    Conditions, FactValue, Facts, Rules,
    clause::{Clause, row_of},
    join::{Budget, Join, gather, weed},
    plan::{Plan, Start},
    program::abridged,
    store::{NOW, Row},
};
use crate::{Error, Result, syntax::printable};

/// One way to meet a [query](Rules::query): a value for each of its variables. It prints as `X = troll, S = 8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    names: Arc<[SmolStr]>,
    values: Row,
}

impl Answer {
    /// The value of a variable, if the query has it.
    pub fn get(&self, variable: &str) -> Option<&FactValue> {
        self.iter().find_map(|(name, value)| (name == variable).then_some(value))
    }

    /// Each variable with its value, in the order that the query's required facts first name them.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &FactValue)> {
        self.names.iter().map(SmolStr::as_str).zip(&self.values)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs: Vec<_> =
            self.iter().map(|(name, value)| format!("{} = {value}", printable(name))).collect();
        f.pad(&if pairs.is_empty() { "yes".into() } else { pairs.join(", ") })
    }
}

impl Rules {
    /// Every way to meet the conditions, sorted by value and without repeats. With no variables, there is one empty answer
    /// or none.
    ///
    /// A query is planned and run at each call. For a question asked every tick, write a rule and use
    /// [`holds`](Self::holds).
    pub fn query(&self, facts: &Facts, query: &Conditions) -> Result<Vec<Answer>> {
        let program = &self.0;
        let clause =
            Clause::new(None, query, |name, arity| program.tag(name, arity)).map_err(|fault| {
                Error::Rule(format!("in the query {}: {}", abridged(query), fault.message))
            })?;
        let plan = Plan::new(&clause, Start::Nothing, |tag, known| {
            program.predicate(tag)?.best_index(known).0.cloned()
        });

        let (store, budget, mut rows) =
            (facts.store(program)?, Budget::new(program.step_limit), Vec::new());
        Join { view: program.view(&store), moment: NOW, budget: &budget, thorough: false }.run(
            &plan,
            &[],
            &mut |slots| {
                gather(&mut rows, row_of(&clause.head, slots), program.fact_limit.max(1))?;
                Ok(clause.head.is_empty())
            },
        )?;
        weed(&mut rows, program.fact_limit.max(1))?;
        let names: Arc<[_]> = clause.variables.into_iter().flatten().collect();
        Ok(rows.into_iter().map(|values| Answer { names: names.clone(), values }).collect())
    }
}
