//! The conditions of a rule or a query, as their author gives them.

use std::fmt;

use smol_str::SmolStr;

use super::{FactArguments, FactValue, fact::write_call};
use crate::syntax::printable;

/// An argument of a [`FactPattern`]: a variable, or whatever converts to a [`FactValue`].
#[derive(Clone, Debug, PartialEq)]
pub struct FactTerm(pub(super) Term);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Value(FactValue),
    Variable(SmolStr),
    Any,
}

impl FactTerm {
    /// Stands for the same value wherever the name appears in a rule. The name `_` stands for anything, afresh each time.
    pub fn variable(name: &str) -> Self {
        Self(if name == "_" { Term::Any } else { Term::Variable(name.into()) })
    }
}

impl<V: Into<FactValue>> From<V> for FactTerm {
    fn from(value: V) -> Self {
        Self(Term::Value(value.into()))
    }
}

/// A fact that may have variables in it, such as `sees(orc, X)`.
#[derive(Clone, Debug, PartialEq)]
pub struct FactPattern {
    pub(super) name: SmolStr,
    pub(super) terms: Vec<FactTerm>,
}

impl FactPattern {
    /// A pattern, from a tuple, an array or a `Vec` of values and [variables](FactTerm::variable).
    pub fn new(name: &str, arguments: impl FactArguments<FactTerm>) -> Self {
        Self { name: name.into(), terms: arguments.into_arguments().collect() }
    }
}

/// How two values must compare. Texts are ordered by their bytes. A number and a text are unequal, and neither is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comparison {
    /// `=`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
}

impl Comparison {
    pub(super) const ALL: [Self; 6] = [
        Self::Equal,
        Self::NotEqual,
        Self::Less,
        Self::LessOrEqual,
        Self::Greater,
        Self::GreaterOrEqual,
    ];

    pub(super) fn symbol(self) -> &'static str {
        ["=", "!=", "<", "<=", ">", ">="][self as usize]
    }

    pub(super) fn holds(self, left: &FactValue, right: &FactValue) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            _ if left.as_str().is_some() != right.as_str().is_some() => false,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
}

/// Up to 16 things that must all be true, in any order: the body of a [rule](crate::RulesBuilder::rule), or a
/// [query](crate::Rules::query). Each variable must appear in a [`when`](Self::when), which gives it its values.
///
/// ```
/// use osdl_behaviour::{Comparison, Conditions, FactPattern, FactTerm};
///
/// let var = FactTerm::variable;
/// let weak_foes = Conditions::new()
///     .when(FactPattern::new("health", [var("X"), var("H")]))
///     .unless(FactPattern::new("friend", [var("X")]))
///     .compare(var("H"), Comparison::Less, 3);
/// assert_eq!(weak_foes, "health(X, H), not friend(X), H < 3".parse()?);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Conditions(pub(super) Vec<Condition>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Condition {
    Holds(FactPattern),
    Lacks(FactPattern),
    Compare(FactTerm, Comparison, FactTerm),
}

impl Conditions {
    /// None, which is always true.
    pub fn new() -> Self {
        Self::default()
    }

    /// A fact that matches must hold.
    pub fn when(mut self, pattern: FactPattern) -> Self {
        self.0.push(Condition::Holds(pattern));
        self
    }

    /// No fact that matches may hold.
    pub fn unless(mut self, pattern: FactPattern) -> Self {
        self.0.push(Condition::Lacks(pattern));
        self
    }

    /// Two values or variables must compare in this way.
    pub fn compare(
        mut self,
        left: impl Into<FactTerm>,
        comparison: Comparison,
        right: impl Into<FactTerm>,
    ) -> Self {
        self.0.push(Condition::Compare(left.into(), comparison, right.into()));
        self
    }
}

impl fmt::Display for FactTerm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Term::Value(value) => value.fmt(f),
            Term::Variable(name) => f.write_str(&printable(name)),
            Term::Any => f.write_str("_"),
        }
    }
}

impl fmt::Display for FactPattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_call(f, &self.name, &self.terms)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Holds(pattern) => pattern.fmt(f),
            Self::Lacks(pattern) => write!(f, "not {pattern}"),
            Self::Compare(left, comparison, right) => {
                write!(f, "{left} {} {right}", comparison.symbol())
            }
        }
    }
}

impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Condition::to_string).collect::<Vec<_>>().join(", "))
    }
}
