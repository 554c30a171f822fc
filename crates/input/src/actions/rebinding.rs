//! Lets players choose their bindings while the game runs.

use super::{Actions, Change, Signal};
use crate::binding::Gesture;
use crate::{Binding, Key};

/// Two actions that one press would ask for, in a context that they share.
///
/// Two players can clash on the keyboard and the mouse, but not on their own pads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict<A> {
    /// The binding, as the other action has it. A letter clashes with the key that types it.
    pub binding: Binding,
    /// Whose `action` it is, from 0.
    pub player: usize,
    /// In a [rebinding](Actions::rebind), the action that is being bound.
    pub action: A,
    /// Whose `other_action` it is, from 0.
    pub other_player: usize,
    /// The action that it clashes with.
    pub other_action: A,
}

impl<A: Copy> Conflict<A> {
    fn other(&self) -> (usize, A) {
        (self.other_player, self.other_action)
    }
}

/// What [`Actions::rebind`] does with a binding that another action has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnConflict {
    /// Nothing changes.
    Refuse,
    /// The other action loses it, and gets the one that is replaced, if that is free for it.
    Swap,
    /// Both have it.
    Share,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Capture {
    player: usize,
    /// A modifier that went down, and is the answer if it goes up with no other key.
    modifier: Option<Signal>,
}

impl<A: Copy + PartialEq> Actions<A> {
    /// Waits for a player's next key, button, tilt or notch of the wheel, which
    /// [`captured`](Self::captured) then gives. Until then, no action of any player fires.
    ///
    /// A key is taken by its position, with the modifiers that are held. A modifier alone is taken
    /// when it goes up. Escape cancels.
    ///
    /// ```
    /// use std::time::Duration;
    /// use osdl_input::{Actions, Bindings, Event, Input, Key, OnConflict};
    ///
    /// let bindings = Bindings::new().bind("jump", Key::Space).bind("duck", Key::C);
    /// let (mut input, mut actions) = (Input::new(), Actions::new(bindings));
    ///
    /// actions.capture(0);
    /// input.advance([Event::down(Key::C)]);
    /// actions.advance(&input, Duration::from_millis(16));
    ///
    /// let binding = actions.captured().unwrap();
    /// let conflicts = actions.rebind(0, "jump", binding, OnConflict::Swap);
    /// assert_eq!(conflicts[0].other_action, "duck");
    /// assert_eq!(actions.prompt(0, "duck").unwrap(), "Space");
    /// ```
    pub fn capture(&mut self, player: usize) {
        self.capture = Some(Capture { player, modifier: None });
    }

    /// Whether a [`capture`](Self::capture) is still waiting.
    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Stops waiting, as Escape does: after a time limit, say, for a player with only a pad.
    pub fn cancel_capture(&mut self) {
        self.capture = None;
    }

    /// What ended a [`capture`](Self::capture) in this tick. That press asks for no action.
    pub fn captured(&self) -> Option<Binding> {
        self.captured
    }

    /// Returns whether a capture took `change` for itself.
    pub(super) fn captures(&mut self, change: Change) -> bool {
        let Some(capture) = self.capture else { return false };
        let held: Vec<_> = self.down.iter().map(|down| down.gesture).collect();
        self.captured = match change {
            Change::Down(Signal { gesture: Gesture::Key(Key::Escape), .. }) => None,
            Change::Down(signal) if signal.gesture.is_modifier() => {
                self.capture = Some(Capture { modifier: Some(signal), ..capture });
                return true;
            }
            Change::Up(signal) if capture.modifier == Some(signal) => {
                Some(Binding::of(signal.gesture))
            }
            Change::Down(signal) if self.hears(capture.player, signal) => {
                let held = if signal.pad.is_some() { &[][..] } else { &held };
                Some(Binding::with_modifiers(signal.gesture, held))
            }
            Change::Travel {
                signal: Signal { gesture: it @ Gesture::Wheel(_), .. },
                taps: 1..,
                ..
            } => Some(Binding::with_modifiers(it, &held)),
            _ => return true,
        };
        self.capture = None;
        true
    }

    /// Gives `binding` to a player's action, and returns the conflicts that it met.
    ///
    /// It replaces the action's first binding of the same sort (key, mouse, pad button or tilt), or
    /// else its first on the same side (keyboard and mouse, or pad), or else it is added. So a new
    /// key leaves the pad's button as it is. [`Bindings::set`](crate::Bindings::set) can make any
    /// other change.
    pub fn rebind(
        &mut self,
        player: usize,
        action: A,
        binding: Binding,
        on_conflict: OnConflict,
    ) -> Vec<Conflict<A>> {
        let conflicts = self.conflicts_of((player, action), binding);
        let own = self.bindings.of(player, action);
        let is_refused = on_conflict == OnConflict::Refuse && !conflicts.is_empty();
        if is_refused || player >= self.bindings.players() {
            return conflicts;
        }
        let likeness =
            |it: &Binding| (it.clashes(&binding, &self.layout), sort(it) == sort(&binding));
        let on_its_side = own.iter().filter(|it| it.is_on_pad() == binding.is_on_pad());
        // The last of equals wins, which is the first in reverse.
        let replaced = on_its_side.rev().max_by_key(|it| likeness(it)).copied();
        self.exchange((player, action), replaced, Some(binding));
        if on_conflict == OnConflict::Swap {
            for conflict in &conflicts {
                let free =
                    replaced.filter(|&it| self.conflicts_of(conflict.other(), it).is_empty());
                self.exchange(conflict.other(), Some(conflict.binding), free);
            }
        }
        conflicts
    }

    /// Puts `new` where `old` is, or at the end.
    fn exchange(
        &mut self,
        (player, action): (usize, A),
        old: Option<Binding>,
        new: Option<Binding>,
    ) {
        let mut bindings = self.bindings.of(player, action).to_vec();
        let place = bindings.iter().position(|&it| Some(it) == old);
        let place = place.map_or(bindings.len()..bindings.len(), |index| index..index + 1);
        bindings.splice(place, new);
        self.bindings.set(player, action, bindings);
    }

    /// Every conflict among the bindings, once, in the player's layout.
    pub fn conflicts(&self) -> Vec<Conflict<A>> {
        let owners: Vec<_> = self.owners().collect();
        let mut conflicts = Vec::new();
        for (index, &(player, action)) in owners.iter().enumerate() {
            for &binding in self.bindings.of(player, action) {
                let found = self.conflicts_of((player, action), binding).into_iter();
                conflicts.extend(found.filter(|it| owners[index..].contains(&it.other())));
            }
        }
        conflicts
    }

    fn conflicts_of(&self, action: (usize, A), binding: Binding) -> Vec<Conflict<A>> {
        let contexts: Vec<_> = self.bindings.contexts_of(action.1).collect();
        let rivals = self.owners().filter(|&other| {
            other != action
                && (other.0 == action.0 || !binding.is_on_pad())
                && self.bindings.contexts_of(other.1).any(|it| contexts.contains(&it))
        });
        let conflicts = rivals.flat_map(|other| {
            let theirs = self.bindings.of(other.0, other.1).iter();
            let clashing = theirs.filter(|theirs| theirs.clashes(&binding, &self.layout));
            clashing.map(move |&binding| Conflict {
                binding,
                player: action.0,
                action: action.1,
                other_player: other.0,
                other_action: other.1,
            })
        });
        conflicts.collect()
    }

    fn owners(&self) -> impl Iterator<Item = (usize, A)> {
        let players = self.bindings.players.iter().enumerate();
        players.flat_map(|(player, rows)| rows.iter().map(move |&(action, _)| (player, action)))
    }
}

fn sort(binding: &Binding) -> u8 {
    match binding.gesture {
        Gesture::Key(_) | Gesture::Letter(_) => 0,
        Gesture::Mouse(_) | Gesture::Wheel(_) => 1,
        Gesture::Motion(_) => 2,
        Gesture::Pad(_) => 3,
        Gesture::Tilt { .. } => 4,
    }
}
