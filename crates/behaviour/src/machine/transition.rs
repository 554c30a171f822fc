//! One way out of a state.

use std::{fmt, time::Duration};

use super::{
    callback::{Action, CallbackResult, Guard, effect, test},
    label,
};
use crate::{Result, syntax::printable};

/// A way from one state to another, for [`MachineBuilder::transition`](crate::MachineBuilder::transition).
///
/// With an event, it is tried when that event is [sent](crate::Machine::send). Without one, it is tried each time the
/// machine [advances](crate::Machine::advance). The names of guards and actions appear in errors, traces and diagrams.
#[must_use]
pub struct Transition<S, E, C = ()> {
    pub(super) from: Option<S>,
    pub(super) to: Option<S>,
    pub(super) edge: Edge<E, C>,
}

pub(super) struct Edge<E, C> {
    /// `None` stays in the state.
    pub to: Option<usize>,
    pub event: Option<E>,
    /// The least age of the state, in nanoseconds.
    pub after: u64,
    pub guards: Vec<Guard<C>>,
    pub actions: Vec<Action<C>>,
}

impl<S, E, C> Transition<S, E, C> {
    pub(super) fn between(from: Option<S>, to: Option<S>) -> Self {
        Self {
            from,
            to,
            edge: Edge { to: None, event: None, after: 0, guards: Vec::new(), actions: Vec::new() },
        }
    }

    /// From a state, or any state in it. If one of the two is or holds the other, it is left and entered again.
    pub fn new(from: S, to: S) -> Self {
        Self::between(Some(from), Some(to))
    }

    /// From every state but `to` and those in it. It is tried before the states' own transitions.
    pub fn any(to: S) -> Self {
        Self::between(None, Some(to))
    }

    /// Answers an event without leaving the state: only the transition's own actions run, and timeouts keep counting.
    pub fn stay(state: S, event: E) -> Self {
        Self::between(Some(state), None).on(event)
    }

    /// Waits for this event.
    pub fn on(mut self, event: E) -> Self {
        self.edge.event = Some(event);
        self
    }

    /// Waits until the state has lasted this long: a timeout or, with an event or a guard, a least stay. From any state,
    /// the time is the innermost state's.
    pub fn after(mut self, time: Duration) -> Self {
        self.edge.after = nanos(time);
        self
    }

    /// Adds a guard, which must be true. Guards are asked in order until one refuses, and may be asked more than once.
    pub fn when<R: CallbackResult<bool>>(
        mut self,
        name: impl Into<String>,
        guard: impl Fn(&C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.edge.guards.push(Guard { name: name.into(), test: test(guard), wanted: true });
        self
    }

    /// Adds a guard that must be false.
    pub fn unless<R: CallbackResult<bool>>(
        mut self,
        name: impl Into<String>,
        guard: impl Fn(&C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.edge.guards.push(Guard { name: name.into(), test: test(guard), wanted: false });
        self
    }

    /// Adds an action, which runs between the exit and the entry actions.
    pub fn run<R: CallbackResult<()>>(
        mut self,
        name: impl Into<String>,
        action: impl Fn(&mut C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.edge.actions.push(Action { name: name.into(), effect: effect(action) });
        self
    }
}

impl<S: fmt::Debug, E: fmt::Debug, C> fmt::Debug for Transition<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Transition({:?} -> {:?} {})", self.from, self.to, self.edge.describe())
    }
}

impl<E, C> Edge<E, C> {
    pub fn is_allowed(&self, context: &C) -> Result<bool> {
        for guard in &self.guards {
            if !guard.holds(context)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// As the text format has it: `on Seen after 2s if armed and not hurt do shout`.
    pub fn describe(&self) -> String
    where
        E: fmt::Debug,
    {
        let mut words: Vec<_> =
            self.event.iter().map(|event| format!("on {}", label(event))).collect();
        if self.after > 0 {
            words.push(format!("after {}s", Duration::from_nanos(self.after).as_secs_f64()));
        }
        for (index, guard) in self.guards.iter().enumerate() {
            let (joint, not) =
                (if index == 0 { "if" } else { "and" }, if guard.wanted { "" } else { "not " });
            words.push(format!("{joint} {not}{}", printable(&guard.name)));
        }
        words.extend(describe_actions(&self.actions));
        words.join(" ")
    }
}

/// `do shout, run`, if there is any action.
pub(super) fn describe_actions<C>(actions: &[Action<C>]) -> Option<String> {
    let names: Vec<_> = actions.iter().map(|action| printable(&action.name)).collect();
    (!names.is_empty()).then(|| format!("do {}", names.join(", ")))
}

/// Times stop counting at 584 years.
pub(super) fn nanos(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}
