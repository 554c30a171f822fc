//! Tells the game of each transition.

use std::fmt;

use super::{Machine, label, transition::Edge};

pub(super) type Tracer<S, E, C> = Box<dyn Fn(&mut C, &TracedTransition<S, E>) + Send + Sync>;

/// A transition that is being taken. It prints as `Patrol -> Flee on Seen if afraid`.
pub struct TracedTransition<'a, S, E> {
    from: &'a S,
    to: &'a S,
    event: Option<&'a E>,
    edge: &'a dyn Describe<E>,
}

/// Hides the type of a transition's context.
trait Describe<E> {
    fn words(&self) -> String
    where
        E: fmt::Debug;
}

impl<E, C> Describe<E> for Edge<E, C> {
    fn words(&self) -> String
    where
        E: fmt::Debug,
    {
        self.describe()
    }
}

impl<'a, S, E> TracedTransition<'a, S, E> {
    pub(super) fn new<C>(from: &'a S, to: &'a S, edge: &'a Edge<E, C>) -> Self {
        Self { from, to, event: edge.event.as_ref(), edge }
    }

    /// The innermost state before it.
    pub fn from(&self) -> &'a S {
        self.from
    }

    /// The innermost state after it.
    pub fn to(&self) -> &'a S {
        self.to
    }

    /// The event that it waited for, if any.
    pub fn event(&self) -> Option<&'a E> {
        self.event
    }
}

impl<S: fmt::Debug, E: fmt::Debug> fmt::Display for TracedTransition<'_, S, E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(
            format!("{} -> {} {}", label(self.from), label(self.to), self.edge.words()).trim_end(),
        )
    }
}

impl<S: fmt::Debug, E: fmt::Debug> fmt::Debug for TracedTransition<'_, S, E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "TracedTransition({self})")
    }
}

impl<S, E, C> Machine<S, E, C> {
    /// Calls `tracer` at each transition, before its actions, in place of any earlier tracer. The context tells which
    /// creature it is, and can hold its log.
    #[must_use]
    pub fn traced(
        mut self,
        tracer: impl Fn(&mut C, &TracedTransition<S, E>) + Send + Sync + 'static,
    ) -> Self {
        self.tracer = Some(Box::new(tracer));
        self
    }
}
