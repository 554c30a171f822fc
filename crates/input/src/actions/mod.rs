//! From the devices to a game's own actions.

mod holds;
mod rebinding;
mod signals;
mod state;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::time::Duration;

use self::holds::Hold;
use self::rebinding::Capture;
pub use self::rebinding::{Conflict, OnConflict};
use self::signals::{Change, Signal, Signals};
pub use self::state::{ActionEvent, ActionState, DirectionMode, Phase};
use crate::layout::Layout;
use crate::{Binding, Bindings, Context, Input, Pad};

/// What the players ask for in one tick, as the game's own actions.
///
/// It dereferences to the [`ActionState`] of all the players together, which is all that a game for
/// one needs. Repeats are counted in ticks, not taken from the system, so they are the same on every
/// machine. Only a player's latest press that is still held repeats.
///
/// A change of context, of bindings or of a pad's player counts from the next tick. What can then
/// no longer be reached is released, and a key that is already down presses nothing new.
///
/// ```
/// use std::time::Duration;
/// use osdl_input::{Actions, Bindings, Event, Input, Key, Pad, PadButton};
///
/// let player = |key: Key| Bindings::new().bind("jump", (key, PadButton::South));
/// let mut actions = Actions::new(player(Key::Space).add_player(player(Key::Enter)));
///
/// let mut input = Input::new();
/// input.advance([Event::down((Pad::new(1), PadButton::South))]);
/// actions.advance(&input, Duration::from_millis(16));
///
/// assert!(actions.pressed("jump") && actions.player(1).pressed("jump"));
/// assert!(!actions.player(0).pressed("jump"));
/// ```
#[derive(Clone, Debug)]
pub struct Actions<A> {
    bindings: Bindings<A>,
    /// Over [`Context::BASE`], the top one last.
    stack: Vec<Context>,
    /// The pads that are not their usual player's.
    seats: BTreeMap<Pad, Option<usize>>,
    capture: Option<Capture>,
    captured: Option<Binding>,
    layout: Layout,
    signals: Signals,
    /// All that is down, bound or not, as of the change being read.
    down: Vec<Signal>,
    /// The latest last.
    holds: Vec<Hold<A>>,
    players: Vec<Player<A>>,
    everyone: ActionState<A>,
    nobody: ActionState<A>,
}

#[derive(Clone, Debug)]
struct Player<A> {
    state: ActionState<A>,
    /// `None` in a tick in which the latest hold changed.
    until_repeat: Option<Duration>,
    is_on_pad: bool,
}

impl<A: Copy + PartialEq> Actions<A> {
    /// Actions with nothing held.
    pub fn new(bindings: Bindings<A>) -> Self {
        Self {
            bindings,
            stack: Vec::new(),
            seats: BTreeMap::new(),
            capture: None,
            captured: None,
            layout: Layout::default(),
            signals: Signals::default(),
            down: Vec::new(),
            holds: Vec::new(),
            players: Vec::new(),
            everyone: ActionState::new(),
            nobody: ActionState::new(),
        }
    }

    /// Starts a new tick, `elapsed` after the last. Call it once after each [`Input::advance`].
    pub fn advance(&mut self, input: &Input, elapsed: Duration) {
        self.start_tick(input);
        self.release_unreachable();
        for change in self.changes(input, elapsed) {
            if !self.captures(change) {
                self.obey(change);
            }
            match change {
                Change::Down(signal) => self.down.push(signal),
                Change::Up(signal) => self.down.retain(|&down| down != signal),
                Change::Travel { .. } => {}
            }
        }
        self.measure();
        for player in 0..self.bindings.players() {
            self.repeat(player, elapsed);
        }
    }

    fn start_tick(&mut self, input: &Input) {
        if self.layout != input.layout {
            self.layout = input.layout.clone();
        }
        self.captured = None;
        self.everyone.clear();
        // It never shrinks, so that a player who has left still sees their releases.
        let new = Player { state: ActionState::new(), until_repeat: None, is_on_pad: false };
        self.players.resize(self.players.len().max(self.bindings.players()), new);
        self.players.iter_mut().for_each(|player| player.state.clear());
    }

    fn changes(&mut self, input: &Input, elapsed: Duration) -> Vec<Change> {
        let mut changes = Vec::new();
        for event in input.events() {
            self.signals.read(event, &self.bindings, &mut changes);
        }
        self.signals.press_tilts(&self.bindings, &mut changes);
        let full_tilt = self.bindings.mouse_speed * elapsed.as_secs_f32().max(0.001);
        self.signals.read_motion(input.motion(), input.motion() / full_tilt, &mut changes);
        changes
    }

    /// What one player asks for, from 0. One who is not there asks for nothing.
    pub fn player(&self, player: usize) -> &ActionState<A> {
        self.players.get(player).map_or(&self.nobody, |player| &player.state)
    }

    /// Whose `pad` is. A lone player has every pad; with several, each has the slot of their number.
    pub fn player_of(&self, pad: Pad) -> Option<usize> {
        let usual = if self.bindings.players() == 1 { 0 } else { pad.index().into() };
        let player = self.seats.get(&pad).copied().unwrap_or(Some(usual));
        player.filter(|&player| player < self.bindings.players())
    }

    /// Gives the pad in this slot to a player, or to nobody, even once it is plugged in again.
    pub fn assign(&mut self, pad: Pad, player: Option<usize>) {
        self.seats.insert(pad, player);
    }

    /// Puts `context` on top of the others. A stick's [`value`](ActionState::value) goes to the
    /// new context at once, since it is a position and not a press.
    pub fn push(&mut self, context: Context) {
        self.stack.push(context);
    }

    /// Takes the top context off. [`Context::BASE`] stays, and gives `None`.
    pub fn pop(&mut self) -> Option<Context> {
        self.stack.pop()
    }

    /// The context on top.
    pub fn context(&self) -> Context {
        self.stack.last().copied().unwrap_or(Context::BASE)
    }

    /// The bindings in use.
    pub fn bindings(&self) -> &Bindings<A> {
        &self.bindings
    }

    /// The bindings, to change or replace.
    pub fn bindings_mut(&mut self) -> &mut Bindings<A> {
        &mut self.bindings
    }

    /// What to call `binding` on screen, in English and in the player's layout: `Ctrl+Z`, `Page Up`,
    /// `Pad South`.
    pub fn label(&self, binding: Binding) -> String {
        binding.label(&self.layout)
    }

    /// The label of the binding to show in "Press … to jump": the first on the kind of device that
    /// the player last pressed an action on, or else the first of all. `None` if there is none.
    pub fn prompt(&self, player: usize, action: A) -> Option<String> {
        let is_on_pad = self.players.get(player).is_some_and(|player| player.is_on_pad);
        let all = self.bindings.of(player, action);
        let binding = all.iter().find(|binding| binding.is_on_pad() == is_on_pad).or(all.first());
        binding.map(|&binding| self.label(binding))
    }
}

impl<A> Deref for Actions<A> {
    type Target = ActionState<A>;

    fn deref(&self) -> &ActionState<A> {
        &self.everyone
    }
}
