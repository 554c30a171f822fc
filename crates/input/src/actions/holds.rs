//! Which actions each press holds, through the stack of contexts, and until when.

use std::time::Duration;

use super::{ActionEvent, ActionState, Actions, Change, Phase, Signal};
use crate::binding::Gesture;
use crate::{Binding, Context};

#[derive(Clone, Copy, Debug)]
pub(super) struct Hold<A> {
    signal: Signal,
    player: usize,
    action: A,
    binding: Binding,
}

impl<A: Copy + PartialEq> Actions<A> {
    pub(super) fn obey(&mut self, change: Change) {
        match change {
            Change::Down(signal) => self.resolve(signal).into_iter().for_each(|it| self.press(it)),
            Change::Up(signal) => self.release(|_, hold| hold.signal == signal),
            Change::Travel { signal, amount, taps } => {
                for hold in self.resolve(signal) {
                    self.note(hold.player, |state| state.travels.push((hold.action, amount)));
                    for _ in 0..taps {
                        self.announce(hold, Phase::Pressed);
                        self.announce_release(hold);
                    }
                }
            }
        }
    }

    fn press(&mut self, hold: Hold<A>) {
        self.holds.push(hold);
        self.announce(hold, Phase::Pressed);
        self.note(hold.player, |state| state.tapped.push(hold.action));
        self.note_button(hold);
        let player = &mut self.players[hold.player];
        (player.until_repeat, player.is_on_pad) = (None, hold.signal.pad.is_some());
    }

    fn release(&mut self, is_over: impl Fn(&Self, &Hold<A>) -> bool) {
        while let Some(index) = self.holds.iter().position(|hold| is_over(self, hold)) {
            let hold = self.holds.remove(index);
            if self.holds[index..].iter().all(|later| later.player != hold.player) {
                self.players[hold.player].until_repeat = None;
            }
            self.announce_release(hold);
        }
    }

    pub(super) fn release_unreachable(&mut self) {
        self.release(|actions, hold| !actions.is_reachable(hold));
    }

    fn is_reachable(&self, &Hold { signal, player, action, binding }: &Hold<A>) -> bool {
        if !self.hears(player, signal) || !self.bindings.of(player, action).contains(&binding) {
            return false;
        }
        for context in self.contexts() {
            if self.bindings.contexts_of(action).any(|it| it == context) {
                return true;
            } else if !self.resolve_in(player, context, signal).is_empty() {
                break;
            }
        }
        false
    }

    /// What `signal` asks for: for each player who hears it, in the highest context that binds it.
    fn resolve(&self, signal: Signal) -> Vec<Hold<A>> {
        let players = (0..self.bindings.players()).filter(|&player| self.hears(player, signal));
        let holds = players.flat_map(|player| {
            let mut found = self.contexts().map(|it| self.resolve_in(player, it, signal));
            let found = found.find(|found| !found.is_empty()).unwrap_or_default();
            found.into_iter().map(move |(action, binding)| Hold { signal, player, action, binding })
        });
        holds.collect()
    }

    fn resolve_in(&self, player: usize, context: Context, signal: Signal) -> Vec<(A, Binding)> {
        let held = self.down.iter().filter(|&&down| self.hears(player, down));
        let held: Vec<_> = held.map(|down| down.gesture).collect();
        self.bindings.resolve((player, context), signal.gesture, &held, &self.layout)
    }

    /// Those that input reaches, from the top. There are none during a capture.
    fn contexts(&self) -> impl Iterator<Item = Context> {
        let mut is_open = self.capture.is_none();
        let all = self.stack.iter().rev().copied().chain([Context::BASE]);
        all.take_while(move |context| std::mem::replace(&mut is_open, context.is_overlay))
    }

    pub(super) fn hears(&self, player: usize, signal: Signal) -> bool {
        signal.pad.is_none_or(|pad| self.player_of(pad) == Some(player))
    }

    /// Notes what is held and tilted at the end of the tick's events.
    pub(super) fn measure(&mut self) {
        for hold in self.holds.clone() {
            self.note(hold.player, |state| state.held.push(hold.action));
            self.note_button(hold);
        }
        for (signal, amount) in self.signals.tilts(&self.bindings) {
            for hold in self.resolve(signal) {
                self.note(hold.player, |state| state.levels.push((hold.action, amount)));
            }
        }
    }

    pub(super) fn repeat(&mut self, player: usize, elapsed: Duration) {
        let (delay, interval) = (self.bindings.repeat_delay, self.bindings.repeat_interval);
        let Some(latest) = self.holds.iter().rfind(|hold| hold.player == player) else { return };
        let until_repeat = &mut self.players[player].until_repeat;
        match *until_repeat {
            None => *until_repeat = Some(delay),
            Some(left) if elapsed < left => *until_repeat = Some(left - elapsed),
            Some(left) => {
                *until_repeat = Some(interval.saturating_sub(elapsed - left));
                let mut holds = self.holds.clone();
                holds.retain(|hold| (hold.player, hold.signal) == (player, latest.signal));
                holds.into_iter().for_each(|hold| self.announce(hold, Phase::Repeated));
            }
        }
    }

    /// A tilt has a level of its own, whether or not it is pressed.
    fn note_button(&mut self, hold: Hold<A>) {
        if !matches!(hold.signal.gesture, Gesture::Tilt { .. }) {
            self.note(hold.player, |state| state.levels.push((hold.action, 1.0)));
        }
    }

    /// Unless another binding still holds the action.
    fn announce_release(&mut self, hold: Hold<A>) {
        if !self.holds.iter().any(|it| it.player == hold.player && it.action == hold.action) {
            self.announce(hold, Phase::Released);
        }
    }

    fn announce(&mut self, Hold { player, action, .. }: Hold<A>, phase: Phase) {
        self.note(player, |state| state.events.push(ActionEvent { action, phase, player }));
    }

    fn note(&mut self, player: usize, write: impl Fn(&mut ActionState<A>)) {
        write(&mut self.players[player].state);
        write(&mut self.everyone);
    }
}
