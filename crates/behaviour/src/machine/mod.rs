//! State machines: one definition, and a small state for each creature.

mod builder;
mod callback;
mod export;
mod reach;
mod run;
mod state;
mod text;
mod trace;
mod transition;
mod tree;

use std::{fmt, sync::Arc};

pub use builder::MachineBuilder;
pub use callback::{CallbackError, CallbackResult, Callbacks};
pub use state::MachineState;
pub use trace::TracedTransition;
pub use transition::Transition;

use callback::Action;
use trace::Tracer;
use transition::Edge;
use tree::Tree;

/// A state machine's definition, which any number of creatures share. Each keeps a [`MachineState`].
///
/// `S` names the states and `E` the events: enums, or strings. `C` is the context, which guards read and actions change:
/// usually the creature. A machine is `Send` and `Sync`.
///
/// ```
/// use std::time::Duration;
/// use osdl_behaviour::{Machine, Transition};
///
/// #[derive(Clone, Debug, PartialEq)]
/// enum Mood { Patrol, Chase, Flee }
/// #[derive(Debug, PartialEq)]
/// enum News { Seen }
/// struct Orc { health: u32, shouts: u32 }
///
/// let machine = Machine::builder(Mood::Patrol)
///     .transition(Transition::new(Mood::Patrol, Mood::Chase).on(News::Seen))
///     .transition(Transition::new(Mood::Chase, Mood::Patrol).after(Duration::from_secs(5)))
///     .transition(Transition::any(Mood::Flee).when("hurt", |orc: &Orc| orc.health < 3))
///     .on_entry(Mood::Chase, "shout", |orc| orc.shouts += 1)
///     .build()?;
///
/// let mut orc = Orc { health: 10, shouts: 0 };
/// let mut mood = machine.start(&mut orc)?;
/// machine.send(&mut mood, &News::Seen, &mut orc)?;
/// assert_eq!((mood.current(), orc.shouts), (&Mood::Chase, 1));
///
/// machine.advance(&mut mood, Duration::from_secs(6), &mut orc)?;
/// assert_eq!((mood.current(), mood.elapsed()), (&Mood::Patrol, Duration::from_secs(1)));
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
///
/// # Which transition is taken
///
/// The first whose guards hold: those from any state, then those of the innermost state, then those of each state round
/// it, each group in the order it was declared. Exit actions run from the inside out, then the transition's own, then
/// entry actions from the outside in.
///
/// # Guards and actions that fail
///
/// Either may return a `Result`, whose error comes back in [`Error::Callback`](crate::Error::Callback). When a guard
/// fails, its transition is not taken and the call ends. When an action fails, the transition is still completed, so that
/// entries and exits stay paired, and the call ends with the first error. Either way, the state can be used again.
pub struct Machine<S, E, C = ()> {
    tree: Arc<Tree<S>>,
    initial: usize,
    /// For each state of the tree.
    conduct: Vec<Conduct<E, C>>,
    /// The transitions from any state.
    anywhere: Conduct<E, C>,
    tracer: Option<Tracer<S, E, C>>,
}

/// What a state does, and the ways out of it.
struct Conduct<E, C> {
    entry: Vec<Action<C>>,
    exit: Vec<Action<C>>,
    tick: Vec<Action<C>>,
    /// Transitions that wait for an event.
    sent: Vec<Edge<E, C>>,
    /// Transitions that wait only for time and guards.
    polled: Vec<Edge<E, C>>,
}

impl<E, C> Default for Conduct<E, C> {
    fn default() -> Self {
        Self {
            entry: Vec::new(),
            exit: Vec::new(),
            tick: Vec::new(),
            sent: Vec::new(),
            polled: Vec::new(),
        }
    }
}

impl<E, C> Conduct<E, C> {
    fn edges(&self) -> impl Iterator<Item = &Edge<E, C>> {
        self.sent.iter().chain(&self.polled)
    }
}

impl<S, E, C> Machine<S, E, C> {
    /// Every state, in the order they were first named.
    pub fn states(&self) -> impl Iterator<Item = &S> {
        self.tree.nodes.iter().map(|node| &node.name)
    }

    /// Every event that some transition waits for, once each.
    pub fn events(&self) -> impl Iterator<Item = &E>
    where
        E: PartialEq,
    {
        let mut events = Vec::new();
        for edge in self.conduct.iter().chain([&self.anywhere]).flat_map(|conduct| &conduct.sent) {
            events.extend(edge.event.as_ref().filter(|event| !events.contains(event)));
        }
        events.into_iter()
    }

    /// The transitions that apply in `leaf`, in order of priority, each group with its state. `None` is any state.
    fn ways_out(&self, leaf: usize) -> impl Iterator<Item = (Option<usize>, &Conduct<E, C>)> {
        let own =
            self.tree.path(leaf).iter().rev().map(|&state| (Some(state), &self.conduct[state]));
        [(None, &self.anywhere)].into_iter().chain(own)
    }
}

impl<S: fmt::Debug, E, C> fmt::Debug for Machine<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Machine")
            .field("states", &self.states().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}

/// A state or an event as people read it: a string without its quotes.
fn label(name: &impl fmt::Debug) -> String {
    let text = format!("{name:?}");
    crate::syntax::printable(
        text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(&text),
    )
}
