//! Puts a rule set together, and checks it.

use std::{fmt, sync::Arc};

use super::{
    Conditions, Fact, FactPattern, FactValue, Rules,
    clause::{Clause, Fault, Literal, Operand, row_of},
    edit::Edit,
    plan::{Plan, Start},
    program::{Index, Predicate, Program, Use, abridged, number},
    store::{GIVEN, Store},
    strata, text,
};
use crate::{Error, Result, syntax::Place};

const RULE_LIMIT: usize = 4096;

/// The most indexes that a predicate gets. Past it, a search uses the best of them.
const INDEX_LIMIT: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub head: FactPattern,
    pub body: Conditions,
    /// Where the conclusion and each condition were in a text.
    pub places: Vec<Place>,
}

impl Rule {
    fn error(&self, Fault { part, message }: Fault) -> Error {
        match self.places.get(part) {
            Some(place) => place.error(message),
            None => Error::Rule(format!("in the rule {}: {message}", abridged(self))),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.head, if self.body.0.is_empty() { "" } else { " if " }, self.body)
    }
}

/// Declares [`Rules`] in code, from text, or both.
///
/// ```
/// use osdl_behaviour::{Conditions, Fact, FactPattern, FactTerm, Facts, Rules};
///
/// let about_x = |name| FactPattern::new(name, [FactTerm::variable("X")]);
/// let rules = Rules::builder()
///     .rule(about_x("flies"), Conditions::new().when(about_x("bird")).unless(about_x("penguin")))
///     .fact(&Fact::new("bird", ["crow"]))
///     .text("bird(X) if penguin(X).")?
///     .fact_limit(1000)
///     .build()?;
/// assert!(rules.holds(&Facts::new(), &Fact::new("flies", ["crow"]))?);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    rules: Vec<Rule>,
    fact_limit: usize,
    step_limit: u64,
}

impl Rules {
    /// Begins a rule set.
    pub fn builder() -> RulesBuilder {
        RulesBuilder { rules: Vec::new(), fact_limit: 100_000, step_limit: 2_000_000 }
    }
}

impl RulesBuilder {
    /// Adds a rule: `conclusion` holds for all the values that meet the conditions. There may be 4,096.
    pub fn rule(mut self, conclusion: FactPattern, conditions: Conditions) -> Self {
        self.rules.push(Rule { head: conclusion, body: conditions, places: Vec::new() });
        self
    }

    /// Adds a fact that holds for every creature. It is stored once, with whatever follows from it.
    pub fn fact(self, fact: &Fact) -> Self {
        self.rule(FactPattern::new(fact.name(), fact.arguments()), Conditions::new())
    }

    /// Adds the rules and facts of a text, as [`Rules::parse`] reads it. What they mean is checked by `build`.
    pub fn text(mut self, text: &str) -> Result<Self> {
        self.rules.extend(text::rules(text)?);
        Ok(self)
    }

    /// The most facts that may hold for one creature, conclusions included, and the most answers to a query. The default is
    /// 100,000.
    pub fn fact_limit(mut self, facts: usize) -> Self {
        self.fact_limit = facts;
        self
    }

    /// The most work for one edit, query or proof, where a step tries one condition or looks at one fact. The default is
    /// 2,000,000. Building the rules and [restoring](Rules::restore) facts may take 16 times as many.
    pub fn step_limit(mut self, steps: u64) -> Self {
        self.step_limit = steps;
        self
    }

    /// The rules.
    ///
    /// # Errors
    ///
    /// A variable gets no value, a name is used with two numbers of arguments, a fact depends on its own absence, or a
    /// limit is passed. The error is [`Error::Syntax`] for a rule from a text, and [`Error::Rule`] for one from code.
    pub fn build(self) -> Result<Rules> {
        let mut program = Program {
            fact_limit: self.fact_limit,
            step_limit: self.step_limit,
            ..Program::default()
        };
        let mut given = Vec::new();
        for rule in self.rules {
            let clause = Clause::new(Some(&rule.head), &rule.body, |name, arity| {
                program.declare(name, arity)
            });
            let clause = clause.map_err(|fault| rule.error(fault))?;
            if clause.body.is_empty() {
                given.push(row_of(&clause.head, &[]));
            } else if program.clauses.len() < RULE_LIMIT {
                program.clauses.push((clause, rule));
            } else {
                return Err(rule.error(Fault {
                    part: 0,
                    message: format!("there are over {RULE_LIMIT} rules"),
                }));
            }
        }
        program.stratify()?;
        program.plan();

        let mut shared = Store::default();
        Edit::run(&program, &mut shared, program.steps_afresh(), |edit| {
            given.into_iter().try_for_each(|row| edit.add(row, GIVEN))?;
            // No fact sets off a rule that requires none.
            for (clause, _) in &program.clauses {
                if !clause.body.iter().any(|literal| matches!(literal, Literal::Holds(_))) {
                    edit.consider(row_of(&clause.head, &[]));
                }
            }
            Ok(())
        })?;
        program.shared = shared;
        Ok(Rules(Arc::new(program)))
    }
}

fn predicate_of(atom: &[Operand]) -> usize {
    number(atom[0].value(&[])).expect("a rule's names are all declared")
}

/// A clause's conditions on facts: the place of each, its predicate, and whether it is negated.
fn needs(clause: &Clause) -> impl Iterator<Item = (usize, usize, bool)> {
    clause.body.iter().enumerate().filter_map(|(place, literal)| match literal {
        Literal::Holds(atom) => Some((place, predicate_of(atom), false)),
        Literal::Lacks(atom) => Some((place, predicate_of(atom), true)),
        Literal::Compare(..) => None,
    })
}

impl Program {
    fn declare(&mut self, name: &str, arity: usize) -> Result<FactValue, String> {
        if self.tag(name, arity)?.as_str().is_some() {
            self.numbers.insert(name.into(), self.predicates.len());
            self.predicates.push(Predicate { name: name.into(), arity, ..Predicate::default() });
        }
        self.tag(name, arity)
    }

    fn stratify(&mut self) -> Result<()> {
        let mut graph = vec![Vec::new(); self.predicates.len()];
        for (clause, _) in &self.clauses {
            graph[predicate_of(&clause.head)].extend(needs(clause).map(|(_, need, _)| need));
        }
        let ranks = strata::rank(&graph);
        for (clause, rule) in &self.clauses {
            let head = predicate_of(&clause.head);
            if let Some((place, need, _)) =
                needs(clause).find(|&(_, need, not)| not && ranks[need] == ranks[head])
            {
                let (head, need) = (&self.predicates[head].name, &self.predicates[need].name);
                let circle = if head == need {
                    String::new()
                } else {
                    format!(", and `{need}` depends on `{head}`")
                };
                let message = format!(
                    "`{head}` depends on `not {need}`{circle}: nothing may depend on its own absence"
                );
                return Err(rule.error(Fault { part: place + 1, message }));
            }
        }
        self.predicates
            .iter_mut()
            .zip(ranks)
            .for_each(|(predicate, rank)| predicate.stratum = rank);
        Ok(())
    }

    fn plan(&mut self) {
        let predicates = &mut self.predicates;
        let mut tags = predicates.len()..;
        for (index, (clause, _)) in self.clauses.iter().enumerate() {
            let mut plan = |predicates: &mut [Predicate], start| {
                Plan::new(clause, start, |tag, known| {
                    predicates[number(tag)?].index_for(known, &mut tags)
                })
            };
            let (head, source) = (predicate_of(&clause.head), plan(predicates, Start::Conclusion));
            predicates[head].sources.push((index, source));
            for (place, need, negated) in needs(clause) {
                let (stratum, plan) =
                    (predicates[head].stratum, plan(predicates, Start::Condition(place)));
                predicates[need].uses.push(Use { clause: index, stratum, negated, plan });
            }
        }
        predicates
            .iter_mut()
            .for_each(|predicate| predicate.uses.sort_by_key(|usage| usage.stratum));
    }
}

impl Predicate {
    /// Adds an index unless some order already starts with all the known places.
    fn index_for(
        &mut self,
        known: &[bool],
        tags: &mut impl Iterator<Item = usize>,
    ) -> Option<Index> {
        let wanted = known[1..].iter().filter(|&&known| known).count();
        if self.best_index(known).1 < wanted && self.indexes.len() < INDEX_LIMIT {
            let mut order: Vec<_> = (1..known.len()).collect();
            order.sort_by_key(|&place| !known[place]);
            self.indexes.push(Index { tag: tags.next()?.into(), order });
        }
        self.best_index(known).0.cloned()
    }
}
