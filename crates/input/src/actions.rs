use std::time::Duration;

use osdl_event::Source;
use osdl_linear::Vec2;

use crate::input::direction;
use crate::{Bindings, Control, Event, Input};

/// What happened to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// One of its bindings went down.
    Pressed,
    /// It has been held long enough to count again.
    Repeated,
    /// The last of its bindings went up.
    Released,
}

/// A change in one of a game's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ActionEvent<A> {
    /// Which action.
    pub action: A,
    /// What happened to it.
    pub phase: Phase,
}

/// What the player asks for in one tick, as the game's own actions.
///
/// Repeats are counted in ticks, not taken from the system, so they are the same on every machine.
/// Only the latest press that is still held repeats.
#[derive(Clone, Debug)]
pub struct Actions<A> {
    bindings: Bindings<A>,
    events: Vec<ActionEvent<A>>,
    /// Every control that is down, bound or not, as of the event being read.
    down: Vec<Control>,
    /// The held actions with the control that holds each, the latest last.
    holds: Vec<(Control, A)>,
    until_repeat: Duration,
}

impl<A: Copy + PartialEq> Actions<A> {
    /// Actions with nothing held.
    pub fn new(bindings: Bindings<A>) -> Self {
        let until_repeat = bindings.repeat_delay;
        Self { bindings, events: Vec::new(), down: Vec::new(), holds: Vec::new(), until_repeat }
    }

    /// Starts a new tick, `elapsed` after the last. Call it once after each [`Input::advance`].
    pub fn advance(&mut self, input: &Input, elapsed: Duration) {
        self.events.clear();
        let mut steady = true;
        for event in input.events() {
            let latest = self.latest();
            match *event {
                Event::Down(control) => self.press(control, input),
                Event::Up(control) => self.release(control),
                _ => {}
            }
            steady &= self.latest() == latest;
        }
        if steady {
            self.repeat(elapsed);
        } else {
            self.until_repeat = self.bindings.repeat_delay;
        }
    }

    fn latest(&self) -> Option<Control> {
        self.holds.last().map(|&(control, _)| control)
    }

    fn press(&mut self, control: Control, input: &Input) {
        for action in self.bindings.resolve(control, &self.down, input) {
            self.holds.push((control, action));
            self.events.push(ActionEvent { action, phase: Phase::Pressed });
        }
        self.down.push(control);
    }

    fn release(&mut self, control: Control) {
        self.down.retain(|&down| down != control);
        while let Some(index) = self.holds.iter().position(|&(holder, _)| holder == control) {
            let (_, action) = self.holds.remove(index);
            if !self.held(action) {
                self.events.push(ActionEvent { action, phase: Phase::Released });
            }
        }
    }

    fn repeat(&mut self, elapsed: Duration) {
        let Some(latest) = self.latest() else { return };
        if elapsed < self.until_repeat {
            self.until_repeat -= elapsed;
            return;
        }
        let late = elapsed - self.until_repeat;
        self.until_repeat = self.bindings.repeat_interval.saturating_sub(late);
        for &(_, action) in self.holds.iter().filter(|&&(control, _)| control == latest) {
            self.events.push(ActionEvent { action, phase: Phase::Repeated });
        }
    }

    /// This tick's presses, repeats and releases, in order.
    pub fn events(&self) -> &[ActionEvent<A>] {
        &self.events
    }

    /// Publishes this tick's [`events`](Self::events), for listeners that never see the input.
    pub fn publish(&self, source: &Source<ActionEvent<A>>) {
        for &event in &self.events {
            source.publish(event);
        }
    }

    /// Every press of this tick, in order: an action tapped twice comes twice.
    pub fn presses(&self) -> impl Iterator<Item = A> + use<A> {
        self.in_phases(&[Phase::Pressed])
    }

    /// [`presses`](Self::presses), then this tick's repeat: for steps on a grid or in a menu.
    pub fn presses_and_repeats(&self) -> impl Iterator<Item = A> + use<A> {
        self.in_phases(&[Phase::Pressed, Phase::Repeated])
    }

    /// The iterator owns its events, so that the loop over it can change what holds `self`.
    fn in_phases(&self, phases: &'static [Phase]) -> impl Iterator<Item = A> + use<A> {
        let events = self.events.clone().into_iter();
        events.filter(|event| phases.contains(&event.phase)).map(|event| event.action)
    }

    /// Whether `action` was pressed in this tick, even if it is already released.
    pub fn pressed(&self, action: A) -> bool {
        self.events.contains(&ActionEvent { action, phase: Phase::Pressed })
    }

    /// Whether `action` repeats in this tick. The press itself is not a repeat.
    pub fn repeated(&self, action: A) -> bool {
        self.events.contains(&ActionEvent { action, phase: Phase::Repeated })
    }

    /// Whether any binding of `action` is down at the end of this tick's events.
    pub fn held(&self, action: A) -> bool {
        self.holds.iter().any(|&(_, held)| held == action)
    }

    /// Whether the last binding that held `action` went up in this tick.
    pub fn released(&self, action: A) -> bool {
        self.events.contains(&ActionEvent { action, phase: Phase::Released })
    }

    /// Where four actions point, with y down: of length one, or zero.
    ///
    /// A tap shorter than a tick counts for that tick.
    pub fn direction(&self, left: A, right: A, up: A, down: A) -> Vec2 {
        direction([left, right, up, down].map(|action| self.held(action) || self.pressed(action)))
    }
}
