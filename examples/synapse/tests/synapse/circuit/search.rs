//! Finds the cheapest circuit for a puzzle, by trying every one.
//!
//! A signal is its whole column of the truth table, a bit a row. The gates are written again here
//! on such columns, so that the search shares nothing with the game but the prices.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex},
};

use osdl::linear::IVec2;
use osdl_synapse::rules::circuit::{Circuit, Gate, Gates, Puzzle, Sink, Source};

/// A gate, and the signals that it reads: the inputs come first, then each gate's output.
type Step = (Gate, u8, u8);

/// For each signal, the cheapest single gate that makes it from those at hand, with its price.
type Offers = [Option<(u32, Step)>; 256];

/// A cheapest circuit of `unlocked` gates for `puzzle`, laid out from left to right.
pub fn cheapest(puzzle: &'static Puzzle, unlocked: Gates) -> Circuit {
    type Found = HashMap<(&'static str, Gates), Circuit>;
    static FOUND: LazyLock<Mutex<Found>> = LazyLock::new(Mutex::default);
    // The fewer the gates, the shorter the search.
    let par = puzzle.par(unlocked).expect("the puzzle is within reach of these gates");
    let unlocked = unlocked.iter().skip(3).fold(unlocked, |gates, gate| {
        let fewer = gates.iter().filter(|&other| other != gate).collect();
        if puzzle.par(fewer) == Some(par) { fewer } else { gates }
    });
    if let Some(circuit) = FOUND.lock().unwrap().get(&(puzzle.key(), unlocked)) {
        return circuit.clone();
    }
    let wanted: Vec<u8> = (0..puzzle.outputs().len())
        .map(|output| column(|row| puzzle.wants(row % puzzle.rows(), output)))
        .collect();
    let mut search = Search::new(puzzle.inputs().len(), &wanted, unlocked);
    assert!(search.within(par), "{} has no circuit at its par of {par}", puzzle.key());
    let circuit = search.circuit();
    FOUND.lock().unwrap().insert((puzzle.key(), unlocked), circuit.clone());
    circuit
}

/// The rows, out of eight, in which `is_on`. A shorter table is repeated.
pub fn column(is_on: impl Fn(usize) -> bool) -> u8 {
    (0..8).filter(|&row| is_on(row)).map(|row| 1 << row).sum()
}

pub fn apply(gate: Gate, a: u8, b: u8) -> u8 {
    match gate {
        Gate::Not => !a,
        Gate::And => a & b,
        Gate::Or => a | b,
        Gate::Xor => a ^ b,
        Gate::Nand => !(a & b),
        Gate::Nor => !(a | b),
        Gate::Xnor => !(a ^ b),
    }
}

pub struct Search {
    prices: Vec<(Gate, u32)>,
    /// The least prices of a NOT, and of a gate with two inputs.
    least: (u32, u32),
    wanted: Vec<u8>,
    signals: Vec<u8>,
    made: [bool; 256],
    steps: Vec<Step>,
}

impl Search {
    pub fn new(inputs: usize, wanted: &[u8], gates: Gates) -> Self {
        let signals: Vec<u8> =
            (0..inputs).map(|input| column(|row| row >> (inputs - 1 - input) & 1 == 1)).collect();
        let prices: Vec<_> = gates.iter().map(|gate| (gate, gate.price())).collect();
        let least = |pins| prices.iter().filter(|it| it.0.inputs() >= pins).map(|it| it.1).min();
        let least = (least(1).unwrap(), least(2).unwrap());
        let made = std::array::from_fn(|signal| signals.contains(&(signal as u8)));
        Self { prices, least, wanted: wanted.to_vec(), signals, made, steps: Vec::new() }
    }

    /// Whether some circuit costs at most `budget`. If so, it is kept.
    pub fn within(&mut self, budget: u32) -> bool {
        let mut offers = [None; 256];
        for newest in 0..self.signals.len() {
            self.offer(&mut offers, newest);
        }
        self.complete(&offers, budget)
    }

    /// Adds the gates that read the signal `b` and no later one, where they are cheaper.
    fn offer(&self, offers: &mut Offers, b: usize) {
        for &(gate, price) in &self.prices {
            for a in if gate == Gate::Not { b..b + 1 } else { 0..b + 1 } {
                let offer = &mut offers[usize::from(apply(gate, self.signals[a], self.signals[b]))];
                if offer.is_none_or(|(known, _)| price < known) {
                    *offer = Some((price, (gate, a as u8, b as u8)));
                }
            }
        }
    }

    /// No circuit is missed. A cheapest one never makes a signal twice, and its gates can be
    /// ordered so that each needs the one before it, or else makes a higher signal.
    fn complete(&mut self, offers: &Offers, budget: u32) -> bool {
        let last = self.signals.len() - 1;
        for (signal, offer) in (0..=u8::MAX).zip(offers) {
            let &Some((price, step)) = offer else { continue };
            let in_order =
                self.steps.is_empty() || usize::from(step.2) == last || signal > self.signals[last];
            if !in_order || price > budget || self.made[usize::from(signal)] {
                continue;
            }
            self.made[usize::from(signal)] = true;
            let needed = self.still_needed();
            if price + needed <= budget {
                self.signals.push(signal);
                self.steps.push(step);
                let mut offers = *offers;
                self.offer(&mut offers, last + 1);
                let spare = budget - price - needed;
                if needed == 0
                    || self.has_a_chance(&offers, spare) && self.complete(&offers, budget - price)
                {
                    return true;
                }
                self.signals.pop();
                self.steps.pop();
            }
            self.made[usize::from(signal)] = false;
        }
        false
    }

    /// With nothing to spare for another gate, the next one must make an output or its opposite.
    fn has_a_chance(&self, offers: &Offers, spare: u32) -> bool {
        let mut next = self.wanted.iter().flat_map(|&signal| [signal, !signal].map(usize::from));
        spare >= self.least.0 || next.any(|signal| !self.made[signal] && offers[signal].is_some())
    }

    /// The least that the missing outputs can cost. Each needs a
    /// gate with two inputs, unless its opposite is there. No output is another's opposite.
    fn still_needed(&self) -> u32 {
        let missing = self.wanted.iter().filter(|&&signal| !self.made[usize::from(signal)]);
        let price = |&signal: &u8| {
            if self.made[usize::from(!signal)] { self.least.0 } else { self.least.1 }
        };
        missing.map(price).sum()
    }

    /// What was found, with each gate in the column after those that it reads.
    fn circuit(&self) -> Circuit {
        let inputs = self.signals.len() - self.steps.len();
        let mut depths = vec![0; inputs];
        for &(_, a, b) in &self.steps {
            depths.push(depths[usize::from(a)].max(depths[usize::from(b)]) + 1);
        }
        let deepest = *depths.iter().max().unwrap();
        let source =
            |signal: usize| signal.checked_sub(inputs).map_or(Source::Input(signal), Source::Gate);
        let mut circuit = Circuit::default();
        for (index, &(gate, a, b)) in self.steps.iter().enumerate() {
            let depth = depths[inputs + index];
            let peers = |depths: &[i32]| depths.iter().filter(|&&it| it == depth).count() as i32;
            let (rank, count) = (peers(&depths[..inputs + index]), peers(&depths));
            let x = 16 + (2 * depth - 1 - deepest) * if deepest > 3 { 7 } else { 9 } / 2;
            let place = IVec2::new(x, 12 + (2 * rank + 1 - count) * 3);
            let part = circuit.place(gate, place).unwrap();
            for (pin, signal) in circuit.pins(part).zip([a, b].map(usize::from)) {
                circuit.connect(source(signal), pin).unwrap();
            }
        }
        for (output, wanted) in self.wanted.iter().enumerate() {
            let signal = self.signals.iter().position(|it| it == wanted).unwrap();
            circuit.connect(source(signal), Sink::Output(output)).unwrap();
        }
        circuit
    }
}
