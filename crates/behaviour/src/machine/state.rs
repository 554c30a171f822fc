//! What each creature keeps, and how it is saved.

use std::{fmt, sync::Arc, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use smallvec::{SmallVec, smallvec};

use super::{label, transition::nanos, tree::Tree};
use crate::{Error, Result};

const VERSION: u32 = 1;

/// Where one creature is in a [`Machine`](crate::Machine): its state, how long it has been there, and its history.
///
/// It takes 40 bytes. Only when the machine's levels of nesting and its states with history number more than two does it
/// allocate, once, 8 bytes for each.
///
/// States are saved as `S` saves itself, not by their place in the machine, so a save outlives changes to the machine: see
/// [`Machine::restore`](crate::Machine::restore). In a format that numbers an enum's variants, add new variants last.
#[derive(Clone)]
pub struct MachineState<S>(pub(super) Form<S>);

#[derive(Clone)]
pub(super) enum Form<S> {
    Live(Live<S>),
    /// Read from a save, and not yet matched with a machine.
    Loaded(Box<Saved<S>>),
}

#[derive(Clone)]
pub(super) struct Live<S> {
    pub tree: Arc<Tree<S>>,
    pub leaf: usize,
    /// The active states' ages in nanoseconds, from the outermost. Then, for each history, 0 or a state's index plus 1.
    pub words: SmallVec<[u64; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MachineState")]
pub(super) struct Saved<S> {
    version: u32,
    /// From the outermost. Never empty.
    active: Vec<(S, Duration)>,
    /// A state with history, and the innermost state that it was left in.
    history: Vec<(S, S)>,
}

impl<S> Live<S> {
    pub fn new(tree: &Arc<Tree<S>>, state: usize) -> Self {
        Self {
            tree: tree.clone(),
            leaf: tree.descend(state, |_| None),
            words: smallvec![0; tree.words],
        }
    }

    /// Nanoseconds since an active state was entered.
    pub fn age(&self, state: usize) -> u64 {
        self.words[self.tree.path(state).len() - 1]
    }

    pub fn grow_older(&mut self, nanos: u64) {
        for age in &mut self.words[..self.tree.path(self.leaf).len()] {
            *age = age.saturating_add(nanos);
        }
    }

    pub fn left_in(&self, word: usize) -> Option<usize> {
        (self.words[word] as usize).checked_sub(1)
    }

    pub fn remember(&mut self, word: usize, state: usize) {
        self.words[word] = state as u64 + 1;
    }
}

impl<S> MachineState<S> {
    /// The innermost active state.
    pub fn current(&self) -> &S {
        self.innermost().0
    }

    /// How long the innermost state has lasted.
    pub fn elapsed(&self) -> Duration {
        self.innermost().1
    }

    /// Whether `state` is the current state, or one round it.
    pub fn is_in<Q: ?Sized>(&self, state: &Q) -> bool
    where
        S: PartialEq<Q>,
    {
        self.active().any(|(active, _)| active == state)
    }

    /// The active states from the outermost to the innermost, each with how long it has lasted.
    pub fn active(&self) -> impl Iterator<Item = (&S, Duration)> {
        (0..self.depth()).map(|level| self.level(level))
    }

    fn innermost(&self) -> (&S, Duration) {
        self.level(self.depth() - 1)
    }

    fn depth(&self) -> usize {
        match &self.0 {
            Form::Live(live) => live.tree.path(live.leaf).len(),
            Form::Loaded(saved) => saved.active.len(),
        }
    }

    fn level(&self, level: usize) -> (&S, Duration) {
        match &self.0 {
            Form::Live(Live { tree, leaf, words }) => {
                (tree.name(tree.path(*leaf)[level]), Duration::from_nanos(words[level]))
            }
            Form::Loaded(saved) => (&saved.active[level].0, saved.active[level].1),
        }
    }

    fn saved(&self) -> Saved<&S> {
        let history = match &self.0 {
            Form::Live(live) => (live.tree.nodes.iter())
                .filter_map(|node| {
                    Some((&node.name, live.tree.name(live.left_in(node.history?.1)?)))
                })
                .collect(),
            Form::Loaded(saved) => {
                saved.history.iter().map(|(outer, inner)| (outer, inner)).collect()
            }
        };
        Saved { version: VERSION, active: self.active().collect(), history }
    }

    /// The same state in another machine's tree.
    pub(super) fn moved_to(&self, tree: &Arc<Tree<S>>) -> Result<Live<S>>
    where
        S: PartialEq + fmt::Debug,
    {
        let saved = self.saved();
        let state = tree
            .find(self.current())
            .ok_or_else(|| Error::UnknownState { state: label(self.current()) })?;
        let mut live = Live::new(tree, state);
        // A state is at least as old as those in it, which is all that is known of a new one.
        let mut age = 0;
        for (level, &state) in tree.path(state).iter().enumerate().rev() {
            let known = saved.active.iter().find(|(name, _)| *name == tree.name(state));
            age = age.max(known.map_or(0, |&(_, time)| nanos(time)));
            live.words[level] = age;
        }
        for (outer, inner) in saved.history {
            if let (Some(outer), Some(inner)) = (tree.find(outer), tree.find(inner))
                && let Some((_, word)) = tree.nodes[outer].history
                && outer != inner
                && tree.holds(outer, inner)
            {
                live.remember(word, inner);
            }
        }
        Ok(live)
    }
}

impl<S: PartialEq> PartialEq for MachineState<S> {
    fn eq(&self, other: &Self) -> bool {
        self.saved() == other.saved()
    }
}

impl<S: fmt::Debug> fmt::Debug for MachineState<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Saved { active, history, .. } = self.saved();
        f.debug_struct("MachineState").field("active", &active).field("history", &history).finish()
    }
}

impl<S: Serialize> Serialize for MachineState<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.saved().serialize(serializer)
    }
}

impl<'de, S: Deserialize<'de>> Deserialize<'de> for MachineState<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        if saved.version != VERSION {
            let version = saved.version;
            Err(D::Error::custom(format!(
                "the machine state is of version {version}, and only {VERSION} is read"
            )))
        } else if saved.active.is_empty() {
            Err(D::Error::custom("the machine state is damaged: no state is active"))
        } else {
            Ok(Self(Form::Loaded(Box::new(saved))))
        }
    }
}
