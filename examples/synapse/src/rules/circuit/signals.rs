use super::{Circuit, Sink, Source};

/// What each pin of a circuit carries, for one setting of the inputs. A gate with an input that
/// carries nothing gives nothing.
#[derive(Clone, Debug)]
pub struct Signals<'a> {
    circuit: &'a Circuit,
    inputs: Vec<bool>,
    gates: Vec<Option<bool>>,
}

impl<'a> Signals<'a> {
    /// Lets `inputs` run through `circuit`.
    pub fn new(circuit: &'a Circuit, inputs: Vec<bool>) -> Self {
        let mut signals = Self { circuit, inputs, gates: vec![None; circuit.parts().len()] };
        let mut settled = false;
        while !std::mem::replace(&mut settled, true) {
            for (index, part) in circuit.parts().iter().enumerate() {
                let pin = |pin| signals.at(Sink::Gate(index, pin));
                let both = pin(0).zip(pin(part.gate.inputs() - 1));
                let output = both.map(|(a, b)| part.gate.apply(a, b));
                settled &= std::mem::replace(&mut signals.gates[index], output) == output;
            }
        }
        signals
    }

    /// What `source` gives.
    pub fn of(&self, source: Source) -> Option<bool> {
        match source {
            Source::Input(index) => self.inputs.get(index).copied(),
            Source::Gate(part) => self.gates.get(part).copied().flatten(),
        }
    }

    /// What reaches `sink`.
    pub fn at(&self, sink: Sink) -> Option<bool> {
        self.of(self.circuit.feed(sink)?)
    }
}
