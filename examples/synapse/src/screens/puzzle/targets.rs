//! A circuit as it is laid out, and what of it lies under the cursor.

use osdl::linear::{IVec2, Vec2};

use crate::rules::circuit::{Circuit, Puzzle, Route, Sink, Source, route};
use crate::view::puzzle::{Pin, Target, layout};

/// How near the cursor must be to a pin, to a pin while a wire is in hand, and to a wire.
const PIN_REACH: f32 = 15.0;
const END_REACH: f32 = 22.0;
const WIRE_REACH: f32 = 12.0;

#[derive(Debug)]
pub struct Board {
    pub puzzle: &'static Puzzle,
    pub circuit: Circuit,
    pub routes: Vec<Route>,
}

impl Board {
    pub fn new(puzzle: &'static Puzzle, circuit: Circuit) -> Self {
        Self { puzzle, routes: route(puzzle, &circuit), circuit }
    }

    pub fn show(&mut self, circuit: Circuit) {
        if circuit != self.circuit {
            *self = Self::new(self.puzzle, circuit);
        }
    }

    /// The pin, the gate or the wire at `at`.
    pub fn target(&self, at: Vec2) -> Option<Target> {
        let wire = || {
            let points = self
                .routes
                .iter()
                .flat_map(|it| it.points[it.fork..].iter().map(|&point| (it.wire.to, point)));
            nearest(points, at, WIRE_REACH).map(Target::Wire)
        };
        self.pin(at, PIN_REACH).map(Target::Pin).or(self.part(at).map(Target::Part)).or_else(wire)
    }

    /// The pin at which a wire from `from` would end, if it were let go at `at` on `circuit`.
    pub fn end_for(&self, from: Pin, at: Vec2, circuit: &Circuit) -> Option<Pin> {
        let (puzzle, part) = (self.puzzle, self.part(at));
        let on_body = match from {
            Pin::Source(source) if part.map(Source::Gate) == Some(source) => None,
            Pin::Sink(Sink::Gate(own, _)) if part == Some(own) => None,
            Pin::Source(_) => {
                let pins = part.into_iter().flat_map(|part| circuit.pins(part));
                let free: Vec<_> = pins.filter(|&pin| circuit.feed(pin).is_none()).collect();
                let free = puzzle.sinks(circuit).into_iter().filter(|it| free.contains(&it.0));
                let lamp =
                    (0..puzzle.outputs().len()).find(|&it| layout::lamp(puzzle, it).contains(at));
                nearest(free, at, f32::INFINITY).or(lamp.map(Sink::Output)).map(Pin::Sink)
            }
            Pin::Sink(_) => {
                let switch =
                    (0..puzzle.inputs().len()).find(|&it| layout::switch(puzzle, it).contains(at));
                part.map(Source::Gate).or(switch.map(Source::Input)).map(Pin::Source)
            }
        };
        self.pin(at, PIN_REACH).or(on_body).or_else(|| self.pin(at, END_REACH))
    }

    fn pin(&self, at: Vec2, reach: f32) -> Option<Pin> {
        let sources =
            self.puzzle.sources(&self.circuit).into_iter().map(|it| (Pin::Source(it.0), it.1));
        let sinks = self.puzzle.sinks(&self.circuit).into_iter().map(|it| (Pin::Sink(it.0), it.1));
        nearest(sources.chain(sinks), at, reach)
    }

    fn part(&self, at: Vec2) -> Option<usize> {
        self.circuit.parts().iter().position(|part| layout::symbol(part.place).contains(at))
    }
}

fn nearest<T>(things: impl Iterator<Item = (T, IVec2)>, at: Vec2, reach: f32) -> Option<T> {
    let near = things.map(|(thing, point)| (thing, layout::point(point).distance(at)));
    near.filter(|it| it.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
}
