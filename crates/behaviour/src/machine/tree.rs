//! How a machine's states nest.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum History {
    Shallow,
    Deep,
}

#[derive(Debug)]
pub(super) struct Node<S> {
    pub name: S,
    pub parent: Option<usize>,
    /// The first is entered by default.
    pub children: Vec<usize>,
    /// From the outermost state to this one.
    pub path: Vec<usize>,
    /// With the index of its word in a creature's state.
    pub history: Option<(History, usize)>,
}

#[derive(Debug)]
pub(super) struct Tree<S> {
    pub nodes: Vec<Node<S>>,
    /// The size of a creature's state: an age for each level of nesting, then a word for each state with history.
    pub words: usize,
}

impl<S> Tree<S> {
    pub fn name(&self, state: usize) -> &S {
        &self.nodes[state].name
    }

    pub fn path(&self, state: usize) -> &[usize] {
        &self.nodes[state].path
    }

    /// Whether `inner` is `outer`, or lies in it.
    pub fn holds(&self, outer: usize, inner: usize) -> bool {
        self.path(inner).get(self.path(outer).len() - 1) == Some(&outer)
    }

    pub fn find(&self, name: &S) -> Option<usize>
    where
        S: PartialEq,
    {
        self.nodes.iter().position(|node| node.name == *name)
    }

    /// The innermost state that entering `state` leads to. `left_in` gives the state that a history word remembers.
    pub fn descend(&self, mut state: usize, left_in: impl Fn(usize) -> Option<usize>) -> usize {
        while let Some(&first) = self.nodes[state].children.first() {
            state = match self.nodes[state]
                .history
                .and_then(|(kind, word)| Some((kind, left_in(word)?)))
            {
                Some((History::Deep, inner)) => inner,
                Some((History::Shallow, inner)) => self.path(inner)[self.path(state).len()],
                None => first,
            };
        }
        state
    }
}
