//! Values that slide to their goal and then stay there exactly.

use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::control::Id;

/// From 0 to 1.
const SECONDS: f32 = 0.12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Motion {
    Glow,
    Knob,
}

#[derive(Default)]
pub(crate) struct Motions {
    last: FxHashMap<(Id, Motion), f32>,
    next: FxHashMap<(Id, Motion), f32>,
}

impl Motions {
    /// One that is new starts at its goal.
    pub(super) fn toward(&mut self, id: Id, motion: Motion, on: bool, elapsed: Duration) -> f32 {
        let (goal, step) = (f32::from(u8::from(on)), elapsed.as_secs_f32() / SECONDS);
        let last = self.last.get(&(id, motion));
        let value = last.map_or(goal, |last| goal.clamp(last - step, last + step));
        self.next.insert((id, motion), value);
        value * value * (3.0 - 2.0 * value)
    }

    /// Forgets those that this tick did not ask for.
    pub(super) fn end_tick(&mut self) {
        std::mem::swap(&mut self.last, &mut self.next);
        self.next.clear();
    }
}
