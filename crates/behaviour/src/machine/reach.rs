//! Finds the states that no creature could enter.

use super::{Machine, tree::History};

impl<S, E: PartialEq, C> Machine<S, E, C> {
    /// Takes every guard to be possible, so it never names a state that can be entered.
    pub(super) fn unreachable(&self) -> impl Iterator<Item = &S> {
        let tree = &self.tree;
        let mut reached = vec![false; tree.nodes.len()];
        let mut targeted = reached.clone();
        let mut targets = vec![self.initial];
        while let Some(target) = targets.pop() {
            if std::mem::replace(&mut targeted[target], true) {
                continue;
            }
            let leaf = tree.descend(target, |_| None);
            for &state in tree.path(leaf) {
                reached[state] = true;
                // Shallow history enters afresh a child that may only have been passed through.
                let history =
                    tree.nodes[state].parent.and_then(|parent| tree.nodes[parent].history);
                targets.extend(matches!(history, Some((History::Shallow, _))).then_some(state));
            }
            self.push_targets(leaf, &targeted, &mut targets);
        }
        self.states().zip(reached).filter_map(|(state, reached)| (!reached).then_some(state))
    }

    /// Leaves out a transition whose event is always taken by an earlier one, and a timeout that an earlier one of
    /// the same state always forestalls.
    fn push_targets(&self, leaf: usize, targeted: &[bool], targets: &mut Vec<usize>) {
        let mut taken = Vec::new();
        for (source, conduct) in self.ways_out(leaf) {
            let mut longest_stay = None;
            for edge in conduct.edges().filter(|edge| self.applies(source, edge, leaf)) {
                let event = edge.event.as_ref();
                if event.is_none() && longest_stay.is_some_and(|stay| edge.after >= stay) {
                    continue;
                }
                if event.is_none() && edge.guards.is_empty() && edge.after > 0 {
                    longest_stay = Some(edge.after);
                }
                targets.extend(edge.to.filter(|&to| {
                    !targeted[to] && event.is_none_or(|event| !taken.contains(&event))
                }));
                taken.extend(event.filter(|_| edge.guards.is_empty() && edge.after == 0));
            }
        }
    }
}
