//! Puts a machine together, and checks it.

use std::{fmt, sync::Arc};

use super::{
    Conduct, Machine, Transition,
    callback::{Action, CallbackResult, effect},
    label,
    tree::{History, Node, Tree},
};
use crate::{Error, Result};

const STATE_LIMIT: usize = 1024;
const TRANSITION_LIMIT: usize = 4096;
const DEPTH_LIMIT: usize = 16;

/// Declares a [`Machine`]. A state exists as soon as it is named.
///
/// A machine has at most 1,024 states, nested at most 16 deep, and 4,096 transitions.
#[must_use]
pub struct MachineBuilder<S, E, C = ()> {
    pub(super) tree: Tree<S>,
    pub(super) initial: usize,
    conduct: Vec<Conduct<E, C>>,
    anywhere: Conduct<E, C>,
    transitions: usize,
    /// The first mistake, which `build` reports.
    pub(super) fault: Option<String>,
}

impl<S: PartialEq + fmt::Debug, E, C> Machine<S, E, C> {
    /// Begins a machine whose creatures start in `initial`.
    pub fn builder(initial: S) -> MachineBuilder<S, E, C> {
        let mut builder = MachineBuilder::empty();
        builder.index(initial);
        builder
    }
}

impl<S: PartialEq + fmt::Debug, E, C> MachineBuilder<S, E, C> {
    pub(super) fn empty() -> Self {
        let (tree, anywhere) = (Tree { nodes: Vec::new(), words: 0 }, Conduct::default());
        Self { tree, initial: 0, conduct: Vec::new(), anywhere, transitions: 0, fault: None }
    }

    /// Adds a transition. Of those from one state, the earlier is tried first.
    pub fn transition(mut self, transition: Transition<S, E, C>) -> Self {
        let Transition { from, to, mut edge } = transition;
        self.transitions += 1;
        if self.transitions > TRANSITION_LIMIT {
            self.refuse(format!("a machine has at most {TRANSITION_LIMIT} transitions"));
            return self;
        }
        let from = from.map(|state| self.index(state));
        edge.to = to.map(|state| self.index(state));
        let conduct = from.map_or(&mut self.anywhere, |from| &mut self.conduct[from]);
        if edge.event.is_some() { &mut conduct.sent } else { &mut conduct.polled }.push(edge);
        self
    }

    /// Puts states in `parent`, whose transitions then apply to them all. Entering `parent` enters the first.
    pub fn nest(mut self, parent: S, children: impl IntoIterator<Item = S>) -> Self {
        let parent = self.index(parent);
        for child in children {
            let child = self.index(child);
            let name = |state| label(self.tree.name(state));
            if let Some(other) = self.tree.nodes[child].parent {
                self.refuse(format!(
                    "{} is already in {}: a state has one parent",
                    name(child),
                    name(other)
                ));
            } else if self.outward(parent).any(|outer| outer == child) {
                self.refuse(format!("{} would be inside itself", name(child)));
            } else {
                self.tree.nodes[child].parent = Some(parent);
                self.tree.nodes[parent].children.push(child);
            }
        }
        self
    }

    /// Entering `parent` goes back to the child that it was left in. That child is entered as usual.
    pub fn history(self, parent: S) -> Self {
        self.remember(parent, History::Shallow)
    }

    /// Entering `parent` goes back to the innermost state that it was left in.
    pub fn deep_history(self, parent: S) -> Self {
        self.remember(parent, History::Deep)
    }

    /// Adds an action that runs when `state` is entered.
    pub fn on_entry<R: CallbackResult<()>>(
        mut self,
        state: S,
        name: impl Into<String>,
        action: impl Fn(&mut C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.conduct(state).entry.push(Action { name: name.into(), effect: effect(action) });
        self
    }

    /// Adds an action that runs when `state` is left.
    pub fn on_exit<R: CallbackResult<()>>(
        mut self,
        state: S,
        name: impl Into<String>,
        action: impl Fn(&mut C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.conduct(state).exit.push(Action { name: name.into(), effect: effect(action) });
        self
    }

    /// Adds an action that runs at the end of each [`advance`](Machine::advance) that ends in `state`.
    pub fn on_tick<R: CallbackResult<()>>(
        mut self,
        state: S,
        name: impl Into<String>,
        action: impl Fn(&mut C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.conduct(state).tick.push(Action { name: name.into(), effect: effect(action) });
        self
    }

    /// The machine.
    ///
    /// # Errors
    ///
    /// [`Error::UnreachableStates`] if some states could never be entered, whatever the guards say. [`Error::Machine`]
    /// for a state with two parents or inside itself, history on a state with no children, or a limit that is passed.
    pub fn build(mut self) -> Result<Machine<S, E, C>>
    where
        E: PartialEq,
    {
        self.lay_out();
        let Self { tree, initial, conduct, anywhere, fault, .. } = self;
        if let Some(fault) = fault {
            return Err(Error::Machine(fault));
        }
        let machine = Machine { tree: Arc::new(tree), initial, conduct, anywhere, tracer: None };
        let states: Vec<_> = machine.unreachable().map(label).collect();
        if states.is_empty() { Ok(machine) } else { Err(Error::UnreachableStates { states }) }
    }

    /// Gives each state its path, and each history its word.
    fn lay_out(&mut self) {
        for state in 0..self.tree.nodes.len() {
            let mut path: Vec<_> = self.outward(state).take(DEPTH_LIMIT + 1).collect();
            path.reverse();
            let node = &self.tree.nodes[state];
            if path.len() > DEPTH_LIMIT {
                self.refuse(format!(
                    "{} is nested more than {DEPTH_LIMIT} deep",
                    label(&node.name)
                ));
            } else if node.history.is_some() && node.children.is_empty() {
                self.refuse(format!("{} has history, but no states in it", label(&node.name)));
            }
            self.tree.words = self.tree.words.max(path.len());
            self.tree.nodes[state].path = path;
        }
        for (_, word) in self.tree.nodes.iter_mut().filter_map(|node| node.history.as_mut()) {
            *word = self.tree.words;
            self.tree.words += 1;
        }
    }

    fn outward(&self, state: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(state), |&state| self.tree.nodes[state].parent)
    }

    fn remember(mut self, parent: S, kind: History) -> Self {
        let parent = self.index(parent);
        self.tree.nodes[parent].history = Some((kind, 0));
        self
    }

    pub(super) fn conduct(&mut self, state: S) -> &mut Conduct<E, C> {
        let state = self.index(state);
        &mut self.conduct[state]
    }

    pub(super) fn index(&mut self, name: S) -> usize {
        self.tree.find(&name).unwrap_or_else(|| {
            if self.tree.nodes.len() < STATE_LIMIT {
                self.tree.nodes.push(Node {
                    name,
                    parent: None,
                    children: Vec::new(),
                    path: Vec::new(),
                    history: None,
                });
                self.conduct.push(Conduct::default());
            } else {
                self.refuse(format!("a machine has at most {STATE_LIMIT} states"));
            }
            self.tree.nodes.len() - 1
        })
    }

    fn refuse(&mut self, fault: String) {
        self.fault.get_or_insert(fault);
    }
}

impl<S, E, C> fmt::Debug for MachineBuilder<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("MachineBuilder")
            .field("states", &self.tree.nodes.len())
            .finish_non_exhaustive()
    }
}
