//! Moves a creature through its machine.

use std::{fmt::Debug, sync::Arc, time::Duration};

use super::{
    Conduct, Machine, MachineState, TracedTransition,
    callback::run_all,
    state::{Form, Live},
    transition::{Edge, nanos},
};
use crate::Result;

/// The most timeouts that one call follows.
const TIMEOUT_LIMIT: usize = 1024;

impl<S: PartialEq + Debug, E, C> Machine<S, E, C> {
    /// The state of a new creature. The entry actions of the first states run, and may fail.
    pub fn start(&self, context: &mut C) -> Result<MachineState<S>> {
        let live = Live::new(&self.tree, self.initial);
        let mut outcome = Ok(());
        for &state in self.tree.path(live.leaf) {
            run_all(&self.conduct[state].entry, context, &mut outcome);
        }
        outcome.map(|()| MachineState(Form::Live(live)))
    }

    /// Takes the first transition that waits for `event` and whose guards hold, and says whether there was one. An event
    /// that none takes is forgotten.
    ///
    /// # Errors
    ///
    /// A guard or an action failed, or the state cannot be [restored](Self::restore).
    pub fn send<Q: ?Sized>(
        &self,
        state: &mut MachineState<S>,
        event: &Q,
        context: &mut C,
    ) -> Result<bool>
    where
        E: PartialEq<Q>,
    {
        let ready = |edge: &Edge<E, C>, age| {
            age >= edge.after && edge.event.as_ref().is_some_and(|own| own == event)
        };
        self.take_first(self.adopt(state)?, |conduct| &conduct.sent, ready, context)
    }

    /// Lets time pass, and says whether a transition was taken. Call it once a tick.
    ///
    /// 1. Timeouts are taken at the moment they fall due, and the time left over goes to the next state. So the result
    ///    does not depend on the tick rate. After 1,024 of them in one call, the rest of the time passes without any.
    /// 2. At most one more transition is taken, among those with no event whose time has come and whose guards hold.
    /// 3. The active states' tick actions run, from the outside in.
    ///
    /// # Errors
    ///
    /// A guard or an action failed: the time has passed all the same, and a timeout that was missed is taken by the next
    /// call. Or the state cannot be [restored](Self::restore).
    pub fn advance(
        &self,
        state: &mut MachineState<S>,
        elapsed: Duration,
        context: &mut C,
    ) -> Result<bool> {
        let live = self.adopt(state)?;
        let mut left = nanos(elapsed);
        let timed_out = self.follow_timeouts(live, &mut left, context);
        live.grow_older(left);
        let moved = timed_out?
            | self.take_first(
                live,
                |conduct| &conduct.polled,
                |edge, age| age >= edge.after,
                context,
            )?;
        let mut outcome = Ok(());
        for &state in self.tree.path(live.leaf) {
            run_all(&self.conduct[state].tick, context, &mut outcome);
        }
        outcome.map(|()| moved)
    }

    /// Fits to this machine a state that was loaded, or made by another version of the machine. [`send`](Self::send) and
    /// [`advance`](Self::advance) do it by themselves: call this to learn at once whether a save can be used.
    ///
    /// The creature keeps its state and its times, wherever that state now lies. If it now has states in it, the first
    /// becomes active. History that no longer fits is forgotten. No action runs.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`](crate::Error::UnknownState) if the machine lacks the current state. `state` is unchanged.
    pub fn restore(&self, state: &mut MachineState<S>) -> Result<()> {
        self.adopt(state).map(drop)
    }

    fn adopt<'a>(&self, state: &'a mut MachineState<S>) -> Result<&'a mut Live<S>> {
        if !matches!(&state.0, Form::Live(live) if Arc::ptr_eq(&live.tree, &self.tree)) {
            state.0 = Form::Live(state.moved_to(&self.tree)?);
        }
        match &mut state.0 {
            Form::Live(live) => Ok(live),
            Form::Loaded(_) => unreachable!("it was replaced above"),
        }
    }

    /// Spends `left` up to the last timeout that falls within it.
    fn follow_timeouts(&self, live: &mut Live<S>, left: &mut u64, context: &mut C) -> Result<bool> {
        let mut taken = 0;
        while taken < TIMEOUT_LIMIT
            && let Some(wait) = self.next_timeout(live).filter(|wait| wait <= left)
        {
            live.grow_older(wait);
            *left -= wait;
            // A state and one round it may fall due together. This ends, since a state just entered is not due.
            while self.take_first(
                live,
                |conduct| &conduct.polled,
                |edge, age| age > 0 && age == edge.after,
                context,
            )? {
                taken += 1;
            }
        }
        Ok(taken > 0)
    }

    fn next_timeout(&self, live: &Live<S>) -> Option<u64> {
        let waits = self.ways_out(live.leaf).flat_map(|(source, conduct)| {
            let age = live.age(source.unwrap_or(live.leaf));
            conduct
                .polled
                .iter()
                .filter(move |edge| edge.after > age)
                .map(move |edge| edge.after - age)
        });
        waits.min()
    }

    /// `ready` is given a transition, and the age of its state.
    fn take_first(
        &self,
        live: &mut Live<S>,
        edges: impl Fn(&Conduct<E, C>) -> &[Edge<E, C>],
        ready: impl Fn(&Edge<E, C>, u64) -> bool,
        context: &mut C,
    ) -> Result<bool> {
        for (source, conduct) in self.ways_out(live.leaf) {
            for edge in edges(conduct) {
                if ready(edge, live.age(source.unwrap_or(live.leaf)))
                    && self.applies(source, edge, live.leaf)
                    && edge.is_allowed(context)?
                {
                    return self.take(live, source, edge, context).map(|()| true);
                }
            }
        }
        Ok(false)
    }

    /// The state changes before any action runs, so that it is whole even if one panics.
    fn take(
        &self,
        live: &mut Live<S>,
        source: Option<usize>,
        edge: &Edge<E, C>,
        context: &mut C,
    ) -> Result<()> {
        let (tree, from) = (&*self.tree, live.leaf);
        let kept = edge
            .to
            .map_or(tree.path(from).len(), |to| self.cross(live, source.unwrap_or(from), to));
        if let Some(tracer) = &self.tracer {
            tracer(context, &TracedTransition::new(tree.name(from), tree.name(live.leaf), edge));
        }
        let mut outcome = Ok(());
        for &state in tree.path(from)[kept..].iter().rev() {
            run_all(&self.conduct[state].exit, context, &mut outcome);
        }
        run_all(&edge.actions, context, &mut outcome);
        for &state in &tree.path(live.leaf)[kept..] {
            run_all(&self.conduct[state].entry, context, &mut outcome);
        }
        outcome
    }

    /// Changes the state, and returns how many of the outer states were not left.
    fn cross(&self, live: &mut Live<S>, source: usize, target: usize) -> usize {
        let (tree, from) = (&*self.tree, live.leaf);
        let round = |state| tree.path(state).split_last().map_or(&[][..], |(_, round)| round);
        let kept = round(source).iter().zip(round(target)).take_while(|(a, b)| a == b).count();
        for &state in &tree.path(from)[kept..] {
            if let Some((_, word)) = tree.nodes[state].history {
                live.remember(word, from);
            }
        }
        live.leaf = tree.descend(target, |word| live.left_in(word));
        live.words[kept..tree.path(live.leaf).len()].fill(0);
        kept
    }
}

impl<S, E, C> Machine<S, E, C> {
    /// A transition from any state does not apply where it leads.
    pub(super) fn applies(&self, source: Option<usize>, edge: &Edge<E, C>, leaf: usize) -> bool {
        source.is_some() || edge.to.is_none_or(|to| !self.tree.holds(to, leaf))
    }
}
