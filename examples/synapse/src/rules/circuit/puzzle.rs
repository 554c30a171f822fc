use osdl::linear::IVec2;
use serde::Deserialize;

use super::{Circuit, Gate, Gates, Refusal, Signals, Sink, Source, catalogue::CATALOGUE, grid};

/// The truth table that a circuit must match for an upgrade to work.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    key: String,
    inputs: Vec<String>,
    outputs: Vec<Output>,
    unlocks: Option<Gate>,
    par: Vec<Par>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Output {
    name: String,
    table: String,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Par {
    cost: u32,
    #[serde(default)]
    with: Vec<Gate>,
}

impl Puzzle {
    /// All twelve.
    pub fn all() -> &'static [Self] {
        &CATALOGUE.puzzles
    }

    /// The puzzle of the upgrade `key`, such as "capacity-1".
    pub fn find(key: &str) -> Option<&'static Self> {
        Self::all().iter().find(|puzzle| puzzle.key == key)
    }

    /// Its upgrade's key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The gate that solving it unlocks.
    pub fn unlocks(&self) -> Option<Gate> {
        self.unlocks
    }

    /// The names of its inputs, from the top.
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = &str> {
        self.inputs.iter().map(String::as_str)
    }

    /// The names of its outputs, from the top.
    pub fn outputs(&self) -> impl ExactSizeIterator<Item = &str> {
        self.outputs.iter().map(|output| output.name.as_str())
    }

    /// The least that a right circuit of `unlocked` gates can cost. There is none if they lack a
    /// gate that the player must have unlocked to reach this puzzle.
    pub fn par(&self, unlocked: Gates) -> Option<u32> {
        let allowed = |par: &&Par| par.with.iter().all(|&gate| unlocked.contains(gate));
        self.par.iter().filter(allowed).map(|par| par.cost * CATALOGUE.price_factor).min()
    }

    /// How many rows its truth table has. They count up in binary.
    pub fn rows(&self) -> usize {
        1 << self.inputs.len()
    }

    /// The bit of a row's number that is set when `input` is on.
    pub fn bit(&self, input: usize) -> usize {
        self.rows() >> (input + 1)
    }

    /// Whether `output` must be on in `row`.
    pub fn wants(&self, row: usize, output: usize) -> bool {
        self.outputs.get(output).is_some_and(|it| it.table.as_bytes().get(row) == Some(&b'1'))
    }

    /// What `circuit` does with the inputs of `row`.
    pub fn signals<'a>(&self, circuit: &'a Circuit, row: usize) -> Signals<'a> {
        Signals::new(circuit, (0..self.inputs.len()).map(|it| row & self.bit(it) != 0).collect())
    }

    /// Whether `circuit` gives what `row` asks for: no as soon as one output is wrong, and
    /// otherwise no answer while one carries nothing.
    pub fn judge(&self, circuit: &Circuit, row: usize) -> Option<bool> {
        let signals = self.signals(circuit, row);
        let is_right = |it| Some(signals.at(Sink::Output(it))? == self.wants(row, it));
        let verdicts: Vec<_> = (0..self.outputs.len()).map(is_right).collect();
        if verdicts.contains(&Some(false)) {
            return Some(false);
        }
        verdicts.iter().all(Option::is_some).then_some(true)
    }

    /// Accepts a circuit of `unlocked` gates that matches the whole table, however it is built.
    ///
    /// # Errors
    /// [`Refusal::Locked`], [`Refusal::Unfinished`] or [`Refusal::Wrong`], in that order.
    pub fn check(&self, circuit: &Circuit, unlocked: Gates) -> Result<(), Refusal> {
        if let Some(part) = circuit.parts().iter().find(|part| !unlocked.contains(part.gate)) {
            return Err(Refusal::Locked(part.gate));
        }
        for output in (0..self.outputs.len()).map(Sink::Output) {
            let source = circuit.feed(output).ok_or(Refusal::Unfinished(output))?;
            let mut pins = circuit.upstream(source).into_iter().flat_map(|it| circuit.pins(it));
            if let Some(pin) = pins.find(|&pin| circuit.feed(pin).is_none()) {
                return Err(Refusal::Unfinished(pin));
            }
        }
        match (0..self.rows()).filter(|&row| self.judge(circuit, row) != Some(true)).count() {
            0 => Ok(()),
            rows => Err(Refusal::Wrong { rows }),
        }
    }

    /// Each pin of the board that gives a signal, and its point on the [grid].
    pub fn sources(&self, circuit: &Circuit) -> Vec<(Source, IVec2)> {
        let count = self.inputs.len();
        let inputs = (0..count).map(|index| (Source::Input(index), grid::input(index, count)));
        let parts = circuit.parts().iter().enumerate();
        inputs
            .chain(parts.map(|(index, it)| (Source::Gate(index), grid::output_pin(it.place))))
            .collect()
    }

    /// Each pin of the board that takes a signal, and its point on the [grid].
    pub fn sinks(&self, circuit: &Circuit) -> Vec<(Sink, IVec2)> {
        let mut sinks = Vec::new();
        for (index, part) in circuit.parts().iter().enumerate() {
            let pin = |pin| (Sink::Gate(index, pin), grid::input_pin(part.gate, part.place, pin));
            sinks.extend((0..part.gate.inputs()).map(pin));
        }
        let count = self.outputs.len();
        sinks.extend((0..count).map(|index| (Sink::Output(index), grid::output(index, count))));
        sinks
    }
}
