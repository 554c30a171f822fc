//! A rule or a query that has been checked, with its variables numbered.

use smol_str::SmolStr;

use super::{
    Comparison, Conditions, FactPattern, FactTerm, FactValue,
    conditions::{Condition, Term},
    store::Row,
};

const CONDITION_LIMIT: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Operand {
    Value(FactValue),
    Slot(usize),
    /// `_` under `not`. Elsewhere it has a slot, so that a proof can tell which fact it matched.
    Any,
}

impl Operand {
    /// Must not be called on `Any`, or before the slot is bound.
    pub fn value<'a>(&'a self, slots: &[Option<&'a FactValue>]) -> &'a FactValue {
        match self {
            Self::Value(value) => value,
            Self::Slot(slot) => slots[*slot].expect("a plan binds each variable before it is read"),
            Self::Any => unreachable!("`_` is never read"),
        }
    }
}

/// The pattern of a row: its tag, then its arguments.
pub(super) type Atom = Vec<Operand>;

pub(super) fn row_of<'a>(atom: &'a [Operand], slots: &[Option<&'a FactValue>]) -> Row {
    atom.iter().map(|operand| operand.value(slots).clone()).collect()
}

#[derive(Debug)]
pub(super) enum Literal {
    Holds(Atom),
    Lacks(Atom),
    Compare([Operand; 2], Comparison),
}

impl Literal {
    pub fn operands(&self) -> &[Operand] {
        match self {
            Self::Holds(atom) | Self::Lacks(atom) => atom,
            Self::Compare(sides, _) => sides,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Clause {
    /// For a query, its named variables.
    pub head: Atom,
    pub body: Vec<Literal>,
    /// For each slot. `None` is `_`.
    pub variables: Vec<Option<SmolStr>>,
}

/// A mistake in a clause.
pub(super) struct Fault {
    /// 0 for the conclusion, then the conditions from 1.
    pub part: usize,
    pub message: String,
}

impl Clause {
    /// `tag` checks a name with its number of arguments, and gives the tag of its rows.
    pub fn new(
        head: Option<&FactPattern>,
        Conditions(body): &Conditions,
        mut tag: impl FnMut(&str, usize) -> Result<FactValue, String>,
    ) -> Result<Self, Fault> {
        if body.len() > CONDITION_LIMIT {
            let message =
                format!("there are over {CONDITION_LIMIT} conditions: gather some in another rule");
            return Err(Fault { part: CONDITION_LIMIT + 1, message });
        }
        let at = |part| move |message| Fault { part, message };
        let head_tag =
            head.map(|head| tag(&head.name, head.terms.len())).transpose().map_err(at(0))?;
        let mut clause = Self::default();
        // The conditions that bind variables go first, and each is then put back in its place.
        let mut order: Vec<_> = (0..body.len()).collect();
        order.sort_by_key(|&index| !matches!(body[index], Condition::Holds(_)));
        let mut literals = Vec::new();
        for index in order {
            literals.push((index, clause.literal(&body[index], &mut tag).map_err(at(index + 1))?));
        }
        literals.sort_by_key(|&(index, _)| index);
        clause.body = literals.into_iter().map(|(_, literal)| literal).collect();
        clause.head = match head.zip(head_tag) {
            Some((head, tag)) => atom(tag, head, |term| clause.known(term)).map_err(at(0))?,
            None => (0..clause.variables.len())
                .filter(|&slot| clause.variables[slot].is_some())
                .map(Operand::Slot)
                .collect(),
        };
        Ok(clause)
    }

    fn literal(
        &mut self,
        condition: &Condition,
        tag: &mut impl FnMut(&str, usize) -> Result<FactValue, String>,
    ) -> Result<Literal, String> {
        Ok(match condition {
            Condition::Holds(pattern) => {
                Literal::Holds(atom(tag(&pattern.name, pattern.terms.len())?, pattern, |term| {
                    self.bind(term)
                })?)
            }
            Condition::Lacks(pattern) => {
                let operand = |term: &FactTerm| {
                    if term.0 == Term::Any { Ok(Operand::Any) } else { self.known(term) }
                };
                Literal::Lacks(atom(tag(&pattern.name, pattern.terms.len())?, pattern, operand)?)
            }
            Condition::Compare(left, comparison, right) => {
                Literal::Compare([self.known(left)?, self.known(right)?], *comparison)
            }
        })
    }

    fn bind(&mut self, term: &FactTerm) -> Result<Operand, String> {
        match &term.0 {
            Term::Variable(name) if self.slot(name).is_none() => {
                self.variables.push(Some(name.clone()))
            }
            Term::Any => self.variables.push(None),
            _ => return self.known(term),
        }
        Ok(Operand::Slot(self.variables.len() - 1))
    }

    fn known(&self, term: &FactTerm) -> Result<Operand, String> {
        match &term.0 {
            Term::Value(value) => value.check().map(|()| Operand::Value(value.clone())),
            Term::Variable(name) => self.slot(name).map(Operand::Slot).ok_or_else(|| {
                format!(
                    "the variable {term} gets no value: it must also be in a fact that is required, without `not` \
                     (or write `_` after `not` for anything, or \"{term}\" for a name)"
                )
            }),
            Term::Any => Err("`_` has no value to compare or to conclude".into()),
        }
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|variable| variable.as_deref() == Some(name))
    }
}

fn atom(
    tag: FactValue,
    pattern: &FactPattern,
    operand: impl FnMut(&FactTerm) -> Result<Operand, String>,
) -> Result<Atom, String> {
    [Ok(Operand::Value(tag))].into_iter().chain(pattern.terms.iter().map(operand)).collect()
}
