//! Finds a proof when it is asked for, so that creatures store none.
//!
//! The search goes back from the fact, breadth first, through every way that each fact follows. A way counts only once all
//! its premises are proven, which rules out circles.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{
    Fact, FactPattern, FactTerm, FactValue, Facts, Proof, ProofStep, Rules,
    clause::{Atom, Clause, Literal, Operand, row_of},
    conditions::{Condition, Term},
    join::{Budget, Join},
    program::Program,
    store::{ASSERTED, GIVEN, NOW, Row, View},
};
use crate::Result;

impl Rules {
    /// Why a fact holds, or `None` if it does not. The same facts always give the same proof, however they came about.
    ///
    /// ```
    /// use osdl_behaviour::{Facts, Rules};
    ///
    /// let (rules, mut facts) = (Rules::parse("weak if health(H), H < 3.")?, Facts::new());
    /// rules.set(&mut facts, &"health(2)".parse()?)?;
    /// let proof = rules.why(&facts, &"weak".parse()?)?.unwrap();
    /// assert_eq!(proof.to_string(), "weak, by the rule weak if health(H), H < 3\n  health(2), asserted\n  2 < 3");
    /// # Ok::<(), osdl_behaviour::Error>(())
    /// ```
    pub fn why(&self, facts: &Facts, fact: &Fact) -> Result<Option<Proof>> {
        let (program, store, row) = (&*self.0, facts.store(&self.0)?, self.0.row(fact)?);
        let view = program.view(&store);
        if view.bits(&row) & NOW == 0 {
            return Ok(None);
        }
        let (mut search, budget) = (Search::default(), Budget::new(program.step_limit));
        search.goal(view, row);
        // A fact that holds has a proof, so the goals do not run out.
        let mut next = 0;
        while search.goals[0].proven.is_none() {
            search.expand(
                program,
                &Join { view, moment: NOW, budget: &budget, thorough: true },
                next,
            )?;
            next += 1;
        }
        Ok(Some(search.proof(program, view)))
    }
}

struct Goal {
    row: Row,
    /// With the way that proved it, unless it is asserted or given.
    proven: Option<Option<usize>>,
    /// The ways that lack it.
    awaited_by: Vec<usize>,
}

/// One way that a goal follows from others.
struct Way {
    goal: usize,
    clause: usize,
    premises: SmallVec<[usize; 2]>,
    lacking: usize,
}

#[derive(Default)]
struct Search {
    goals: Vec<Goal>,
    numbers: BTreeMap<Row, usize>,
    ways: Vec<Way>,
    /// The goals in the order they were proven.
    order: Vec<usize>,
}

fn required(clause: &Clause) -> impl Iterator<Item = &Atom> {
    clause
        .body
        .iter()
        .filter_map(|literal| if let Literal::Holds(atom) = literal { Some(atom) } else { None })
}

impl Search {
    fn goal(&mut self, view: View, row: Row) -> usize {
        *self.numbers.entry(row).or_insert_with_key(|row| {
            let proven = (view.bits(row) & (ASSERTED | GIVEN) != 0).then_some(None);
            self.order.extend(proven.map(|_| self.goals.len()));
            self.goals.push(Goal { row: row.clone(), proven, awaited_by: Vec::new() });
            self.goals.len() - 1
        })
    }

    fn expand(&mut self, program: &Program, join: &Join, goal: usize) -> Result<()> {
        let row = self.goals[goal].row.clone();
        for (clause, plan) in
            program.predicate(&row[0]).iter().flat_map(|predicate| &predicate.sources)
        {
            if self.goals[goal].proven.is_some() {
                break;
            }
            join.run(plan, &row, &mut |slots| {
                let rows = required(&program.clauses[*clause].0).map(|atom| row_of(atom, slots));
                let premises = rows.map(|row| self.goal(join.view, row)).collect();
                self.add(Way { goal, clause: *clause, premises, lacking: 0 });
                Ok(self.goals[goal].proven.is_some())
            })?;
        }
        Ok(())
    }

    fn add(&mut self, mut way: Way) {
        for &premise in &way.premises {
            if self.goals[premise].proven.is_none() {
                self.goals[premise].awaited_by.push(self.ways.len());
                way.lacking += 1;
            }
        }
        let mut complete = Vec::from_iter((way.lacking == 0).then_some(self.ways.len()));
        self.ways.push(way);
        while let Some(way) = complete.pop() {
            let goal = self.ways[way].goal;
            if self.goals[goal].proven.is_none() {
                self.goals[goal].proven = Some(Some(way));
                self.order.push(goal);
                for &waiting in &self.goals[goal].awaited_by {
                    self.ways[waiting].lacking -= 1;
                    complete.extend((self.ways[waiting].lacking == 0).then_some(waiting));
                }
            }
        }
    }

    fn way(&self, goal: usize) -> Option<&Way> {
        Some(&self.ways[self.goals[goal].proven??])
    }

    /// The steps that the first goal rests on.
    fn proof(&self, program: &Program, view: View) -> Proof {
        let mut needed = vec![false; self.goals.len()];
        needed[0] = true;
        for &goal in self.order.iter().rev() {
            if needed[goal] {
                self.way(goal)
                    .iter()
                    .flat_map(|way| &way.premises)
                    .for_each(|&premise| needed[premise] = true);
            }
        }
        let (mut steps, mut places) = (Vec::new(), vec![0; self.goals.len()]);
        for &goal in self.order.iter().filter(|&&goal| needed[goal]) {
            let (row, way) = (&self.goals[goal].row, self.way(goal));
            places[goal] = steps.len();
            steps.push(ProofStep {
                fact: program.fact(row).expect("a goal is never the row of an index"),
                asserted: view.bits(row) & ASSERTED != 0,
                rule: way.map(|way| program.clauses[way.clause].1.to_string()),
                premises: way
                    .iter()
                    .flat_map(|way| &way.premises)
                    .map(|&premise| places[premise])
                    .collect(),
                checks: way.map_or(Vec::new(), |way| self.checks(program, way)),
            });
        }
        Proof(steps)
    }

    fn checks(&self, program: &Program, way: &Way) -> Vec<String> {
        let (clause, rule) = &program.clauses[way.clause];
        let value = |variable: &str| -> Option<&FactValue> {
            let operand = Operand::Slot(clause.slot(variable)?);
            let mut cells = required(clause)
                .zip(&way.premises)
                .flat_map(|(atom, &goal)| atom.iter().zip(&self.goals[goal].row));
            cells.find_map(|(cell, value)| (*cell == operand).then_some(value))
        };
        let fill = |term: &FactTerm| match &term.0 {
            Term::Variable(name) => value(name).map_or_else(|| term.clone(), FactTerm::from),
            _ => term.clone(),
        };
        let filled = rule.body.0.iter().filter_map(|condition| match condition {
            Condition::Holds(_) => None,
            Condition::Lacks(FactPattern { name, terms }) => Some(Condition::Lacks(FactPattern {
                name: name.clone(),
                terms: terms.iter().map(fill).collect(),
            })),
            Condition::Compare(left, comparison, right) => {
                Some(Condition::Compare(fill(left), *comparison, fill(right)))
            }
        });
        filled.map(|condition| condition.to_string()).collect()
    }
}
