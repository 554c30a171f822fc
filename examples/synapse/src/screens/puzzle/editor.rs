//! The circuit on the board, and what presses, releases and keys do to it. Places are on the stage.

use std::mem;

use osdl::linear::{IVec2, Vec2};

use super::targets::Board;
use crate::rules::circuit::{Circuit, Gate, Puzzle, Refusal, Sink, Source, grid};
use crate::view::puzzle::layout::{self, BOARD};
use crate::view::puzzle::{Blueprint, Counters, Ghost, LooseEnd, Pin, Target, Tool};

/// A press and a release that are nearer than this make a click, and not a drag.
const SLACK: f32 = 12.0;

/// What the cursor holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Empty,
    Tool(Tool),
    /// A wire that has one end.
    Wire(Pin),
    /// A gate of the board, and the way from the cursor to its middle.
    Part(usize, Vec2),
}

/// What came of a press or a release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Placed(IVec2),
    Wired,
    Removed,
    TooDear,
    Refused(Refusal),
    /// Both ends of the wire give a signal, or both take one.
    Mismatched,
}

#[derive(Debug)]
pub struct Editor {
    /// The circuit as it would be if the player let go now.
    pub board: Board,
    pub hand: Hand,
    circuit: Circuit,
    past: Vec<Circuit>,
    future: Vec<Circuit>,
    /// Where the press that filled the hand was, while the button is down.
    pub grabbed: Option<Vec2>,
}

impl Editor {
    pub fn new(puzzle: &'static Puzzle, circuit: Circuit) -> Self {
        let board = Board::new(puzzle, circuit.clone());
        Self {
            board,
            hand: Hand::Empty,
            circuit,
            past: Vec::new(),
            future: Vec::new(),
            grabbed: None,
        }
    }

    pub fn circuit(&self) -> &Circuit {
        &self.circuit
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.let_go();
        self.future.extend(self.past.pop().map(|past| mem::replace(&mut self.circuit, past)));
    }

    pub fn redo(&mut self) {
        self.let_go();
        self.past.extend(self.future.pop().map(|future| mem::replace(&mut self.circuit, future)));
    }

    /// Replaces the circuit, as one step that can be undone.
    pub fn lay(&mut self, circuit: Circuit) {
        if circuit != self.circuit {
            self.past.push(mem::replace(&mut self.circuit, circuit));
            self.future.clear();
        }
    }

    pub fn let_go(&mut self) {
        (self.hand, self.grabbed) = (Hand::Empty, None);
    }

    /// What lies at `at`. For a wire in hand, a whole gate or terminal stands for its pin.
    pub fn target(&self, at: Vec2) -> Option<Target> {
        match self.hand {
            Hand::Wire(from) => self.board.end_for(from, at, &self.circuit).map(Target::Pin),
            Hand::Part(part, _) => Some(Target::Part(part)),
            _ => self.board.target(at),
        }
    }

    /// The left button goes down on the board. With `keep`, a gate stays in hand once it is put.
    pub fn press(&mut self, at: Vec2, resources: u64, keep: bool) -> Option<Outcome> {
        self.hand = match (self.hand, self.target(at)) {
            (Hand::Tool(Tool::Gate(gate)), _) => return Some(self.put(gate, at, resources, keep)),
            (Hand::Tool(Tool::Eraser), _) => return self.erase(at),
            (Hand::Wire(from), _) => return self.finish_wire(from, at),
            (_, Some(Target::Pin(pin))) => Hand::Wire(pin),
            (_, Some(Target::Wire(sink))) => Hand::Wire(Pin::Source(self.circuit.feed(sink)?)),
            (_, Some(Target::Part(part))) => {
                Hand::Part(part, layout::point(self.circuit.parts().get(part)?.place) - at)
            }
            _ => return None,
        };
        self.grabbed = Some(at);
        None
    }

    /// The left button goes up. After a mere click, a wire or a tool stays in hand.
    pub fn release(&mut self, at: Vec2, resources: u64) -> Option<Outcome> {
        let dragged = self.grabbed.take()?.distance(at) > SLACK;
        match self.hand {
            Hand::Tool(Tool::Gate(gate)) if BOARD.contains(at) => {
                Some(self.put(gate, at, resources, false))
            }
            Hand::Wire(from) if dragged => self.finish_wire(from, at),
            Hand::Part(part, offset) => {
                self.let_go();
                if !BOARD.contains(at) {
                    return self.remove(Target::Part(part));
                }
                let place = snap(at + offset);
                let moved = self.circuit.parts()[part].place != place;
                moved.then(|| {
                    self.change(Outcome::Placed(place), |circuit| circuit.shift(part, place))
                })
            }
            _ => None,
        }
    }

    /// Removes the gate or the wire at `at`.
    pub fn erase(&mut self, at: Vec2) -> Option<Outcome> {
        self.remove(self.board.target(at)?)
    }

    fn remove(&mut self, target: Target) -> Option<Outcome> {
        let mut circuit = self.circuit.clone();
        match target {
            Target::Part(part) => circuit.remove(part),
            Target::Wire(sink) | Target::Pin(Pin::Sink(sink)) => circuit.disconnect(sink),
            Target::Pin(Pin::Source(source)) => {
                let wires = self.circuit.wires().iter().filter(|wire| wire.from == source);
                wires.for_each(|wire| circuit.disconnect(wire.to));
            }
            _ => {}
        }
        let removed = circuit != self.circuit;
        self.lay(circuit);
        removed.then_some(Outcome::Removed)
    }

    fn put(&mut self, gate: Gate, at: Vec2, resources: u64, keep: bool) -> Outcome {
        if self.blueprint(gate, snap(at), resources) == Blueprint::Grey {
            return Outcome::TooDear;
        }
        let outcome = self
            .change(Outcome::Placed(snap(at)), |circuit| circuit.place(gate, snap(at)).map(drop));
        if matches!(outcome, Outcome::Placed(_)) && !keep {
            self.let_go();
        }
        outcome
    }

    fn finish_wire(&mut self, from: Pin, at: Vec2) -> Option<Outcome> {
        self.let_go();
        let to = self.board.end_for(from, at, &self.circuit).filter(|&to| to != from)?;
        let Some((from, to)) = ends(from, to) else { return Some(Outcome::Mismatched) };
        Some(self.change(Outcome::Wired, |circuit| circuit.connect(from, to)))
    }

    fn change(
        &mut self,
        done: Outcome,
        change: impl FnOnce(&mut Circuit) -> Result<(), Refusal>,
    ) -> Outcome {
        let mut circuit = self.circuit.clone();
        let result = change(&mut circuit).map(|()| self.lay(circuit));
        result.map_or_else(Outcome::Refused, |()| done)
    }

    fn blueprint(&self, gate: Gate, place: IVec2, resources: u64) -> Blueprint {
        match Counters::new(resources, self.circuit.cost()).affords(gate) {
            false => Blueprint::Grey,
            true if self.circuit.has_room(place, None) => Blueprint::Green,
            true => Blueprint::Red,
        }
    }

    /// Brings the board up to date for a cursor at `at`, and returns what hangs from the cursor.
    pub fn preview(
        &mut self,
        at: Option<Vec2>,
        resources: u64,
    ) -> (Option<Ghost>, Option<LooseEnd>) {
        let (mut circuit, mut ghost, mut loose_end) = (self.circuit.clone(), None, None);
        let hung = |at| if BOARD.contains(at) { layout::point(snap(at)) } else { at };
        match (self.hand, at) {
            (Hand::Tool(Tool::Gate(gate)), Some(at)) => {
                let blueprint = match self.blueprint(gate, snap(at), resources) {
                    Blueprint::Red if !BOARD.contains(at) => Blueprint::Green,
                    blueprint => blueprint,
                };
                ghost = Some(Ghost { gate, at: hung(at), blueprint });
            }
            (Hand::Part(part, offset), Some(at))
                if !BOARD.contains(at) || circuit.shift(part, snap(at + offset)).is_err() =>
            {
                let gate = circuit.parts()[part].gate;
                ghost = Some(Ghost { gate, at: hung(at + offset), blueprint: Blueprint::Red });
            }
            (Hand::Wire(from), Some(at)) => {
                let ends =
                    self.board.end_for(from, at, &self.circuit).and_then(|to| ends(from, to));
                let result = ends.map(|(from, to)| circuit.connect(from, to));
                loose_end = (result != Some(Ok(()))).then_some(LooseEnd {
                    from,
                    to: at,
                    loops: result.is_some(),
                });
            }
            _ => {}
        }
        self.board.show(circuit);
        (ghost, loose_end)
    }
}

fn snap(at: Vec2) -> IVec2 {
    grid::nearest_place(layout::nearest_point(at))
}

fn ends(a: Pin, b: Pin) -> Option<(Source, Sink)> {
    match (a, b) {
        (Pin::Source(from), Pin::Sink(to)) | (Pin::Sink(to), Pin::Source(from)) => Some((from, to)),
        _ => None,
    }
}
