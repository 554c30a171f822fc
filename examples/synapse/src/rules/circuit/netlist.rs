use osdl::linear::IVec2;
use serde::{Deserialize, Serialize};

use super::{Gate, Refusal, grid};

/// A pin that gives a signal, to any number of wires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Source {
    /// That input of the puzzle.
    Input(usize),
    /// The output of that part.
    Gate(usize),
}

/// A pin that takes a signal, from one wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Sink {
    /// Of that part, that input: 0 is the upper one.
    Gate(usize, usize),
    /// That output of the puzzle.
    Output(usize),
}

/// A wire, which is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wire {
    /// Where the signal comes from.
    pub from: Source,
    /// Where it goes.
    pub to: Sink,
}

/// A gate on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Part {
    /// Its kind.
    pub gate: Gate,
    /// Its middle, on the [grid].
    pub place: IVec2,
}

/// Gates and the wires between them. No two gates overlap, and no wire makes a loop: a change, or
/// a save, that would break this is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Circuit {
    parts: Vec<Part>,
    wires: Vec<Wire>,
}

#[derive(Deserialize)]
struct Unchecked {
    parts: Vec<Part>,
    wires: Vec<Wire>,
}

impl Circuit {
    /// Its gates. A [`Source`] or a [`Sink`] names one by its index here.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Its wires, oldest first.
    pub fn wires(&self) -> &[Wire] {
        &self.wires
    }

    /// Whether it has neither a gate nor a wire.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && self.wires.is_empty()
    }

    /// The price of all its gates.
    pub fn cost(&self) -> u32 {
        self.parts.iter().map(|part| part.gate.price()).sum()
    }

    /// Whether a gate would fit at `place`, if the part `moving` were not there.
    pub fn has_room(&self, place: IVec2, moving: Option<usize>) -> bool {
        let mut others = self.parts.iter().enumerate().filter(|&(index, _)| Some(index) != moving);
        grid::nearest_place(place) == place
            && others.all(|(_, part)| !grid::collide(part.place, place))
    }

    /// Adds a gate, and returns its index.
    ///
    /// # Errors
    /// [`Refusal::NoRoom`].
    pub fn place(&mut self, gate: Gate, place: IVec2) -> Result<usize, Refusal> {
        if !self.has_room(place, None) {
            return Err(Refusal::NoRoom);
        }
        self.parts.push(Part { gate, place });
        Ok(self.parts.len() - 1)
    }

    /// Moves a part, with its wires.
    ///
    /// # Errors
    /// [`Refusal::NoRoom`], also if there is no such part.
    pub fn shift(&mut self, part: usize, place: IVec2) -> Result<(), Refusal> {
        let has_room = self.has_room(place, Some(part));
        self.parts.get_mut(part).filter(|_| has_room).ok_or(Refusal::NoRoom)?.place = place;
        Ok(())
    }

    /// Removes a part, if there is one, and its wires. The later parts' indices go down by one.
    pub fn remove(&mut self, part: usize) {
        if part >= self.parts.len() {
            return;
        }
        self.parts.remove(part);
        let keep = |index: &mut usize| {
            let other = *index != part;
            *index -= usize::from(*index > part);
            other
        };
        self.wires.retain_mut(|Wire { from, to }| match (from, to) {
            (Source::Gate(from), Sink::Gate(to, _)) => keep(from) && keep(to),
            (Source::Gate(index), _) | (_, Sink::Gate(index, _)) => keep(index),
            _ => true,
        });
    }

    /// Whether [`connect`](Self::connect) would succeed.
    ///
    /// # Errors
    /// Those of `connect`.
    pub fn can_connect(&self, from: Source, to: Sink) -> Result<(), Refusal> {
        if matches!(from, Source::Gate(part) if part >= self.parts.len()) {
            return Err(Refusal::NoSuchPin);
        }
        let Sink::Gate(part, pin) = to else { return Ok(()) };
        self.parts.get(part).filter(|it| pin < it.gate.inputs()).ok_or(Refusal::NoSuchPin)?;
        if self.upstream(from).contains(&part) { Err(Refusal::Loop) } else { Ok(()) }
    }

    /// Adds a wire, in place of any that `to` had.
    ///
    /// # Errors
    /// [`Refusal::Loop`] or [`Refusal::NoSuchPin`]. The circuit is then as it was.
    pub fn connect(&mut self, from: Source, to: Sink) -> Result<(), Refusal> {
        self.can_connect(from, to)?;
        if self.feed(to) != Some(from) {
            self.disconnect(to);
            self.wires.push(Wire { from, to });
        }
        Ok(())
    }

    /// Removes the wire that ends on `sink`, if there is one.
    pub fn disconnect(&mut self, sink: Sink) {
        self.wires.retain(|wire| wire.to != sink);
    }

    /// Where the wire that ends on `sink` comes from.
    pub fn feed(&self, sink: Sink) -> Option<Source> {
        self.wires.iter().find(|wire| wire.to == sink).map(|wire| wire.from)
    }

    /// The input pins of a part.
    pub fn pins(&self, part: usize) -> impl Iterator<Item = Sink> + use<> {
        let count = self.parts.get(part).map_or(0, |it| it.gate.inputs());
        (0..count).map(move |pin| Sink::Gate(part, pin))
    }

    /// The parts that the signal of `source` depends on, with its own.
    pub(super) fn upstream(&self, source: Source) -> Vec<usize> {
        let (mut found, mut open) = (Vec::new(), vec![source]);
        while let Some(source) = open.pop() {
            match source {
                Source::Gate(part) if !found.contains(&part) => {
                    found.push(part);
                    open.extend(self.pins(part).filter_map(|pin| self.feed(pin)));
                }
                _ => {}
            }
        }
        found
    }
}

impl TryFrom<Unchecked> for Circuit {
    type Error = Refusal;

    fn try_from(saved: Unchecked) -> Result<Self, Refusal> {
        /// More inputs or outputs than any board has.
        const TERMINALS: usize = 4;
        let mut circuit = Self::default();
        for Part { gate, place } in saved.parts {
            circuit.place(gate, place)?;
        }
        for Wire { from, to } in saved.wires {
            if matches!(
                (from, to),
                (Source::Input(TERMINALS..), _) | (_, Sink::Output(TERMINALS..))
            ) {
                return Err(Refusal::NoSuchPin);
            }
            circuit.connect(from, to)?;
        }
        Ok(circuit)
    }
}
