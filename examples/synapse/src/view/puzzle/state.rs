//! What the player is doing on a puzzle's screen, as far as it shows.

use osdl::linear::{IVec2, Vec2};

use crate::rules::circuit::{Gate, Sink, Source};

/// What can be taken from the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A gate to put on the board.
    Gate(Gate),
    /// It removes the gate or the wire that is clicked.
    Eraser,
}

impl Tool {
    /// All eight, in the order of the tray and of the keys 1 to 8.
    pub fn all() -> impl Iterator<Item = Self> {
        Gate::ALL.into_iter().map(Self::Gate).chain([Self::Eraser])
    }

    pub(crate) fn index(self) -> usize {
        if let Self::Gate(gate) = self { gate as usize } else { Gate::ALL.len() }
    }
}

/// Whether the selected gate can be put where the cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blueprint {
    /// It can.
    Green,
    /// Another gate is in the way.
    Red,
    /// What would be left does not pay for it.
    Grey,
}

/// Either end of a wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pin {
    Source(Source),
    Sink(Sink),
}

/// What lies under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Pin(Pin),
    Part(usize),
    /// By the pin that it ends on.
    Wire(Sink),
    Switch(usize),
    Row(usize),
    Tile(Tool),
}

/// A gate that is not on the board yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ghost {
    pub gate: Gate,
    pub at: Vec2,
    pub blueprint: Blueprint,
}

/// A wire that has one end so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LooseEnd {
    pub from: Pin,
    pub to: Vec2,
    /// It is over a pin with which it would make a loop.
    pub loops: bool,
}

/// What the line of advice points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pointer {
    Tile(Gate),
    Place(IVec2),
    Drag(Source, Sink),
    Unwired(Sink),
}

/// What kind of thing the line of advice says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Tip,
    Good,
    Bad,
}

/// The line under the board.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub text: String,
    pub tone: Tone,
    pub pointer: Option<Pointer>,
}

/// The three counters of a puzzle's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// What the player has.
    pub resources: u64,
    /// The price of the gates on the board.
    pub cost: u64,
    /// What validating would leave.
    pub left: i64,
}

impl Counters {
    pub(crate) fn new(resources: u64, cost: u32) -> Self {
        let left = i64::try_from(resources).unwrap_or(i64::MAX) - i64::from(cost);
        Self { resources, cost: cost.into(), left }
    }

    pub(crate) fn affords(self, gate: Gate) -> bool {
        self.left >= i64::from(gate.price())
    }
}
