//! Circuits of any shape: what they compute, how their wires are routed, and how they are saved.

use std::collections::HashMap;

use osdl::linear::IVec2;
use osdl_synapse::rules::circuit::{
    Circuit, Gate, Gates, Puzzle, Refusal, Route, Sink, Source, grid, route,
};

use super::search::{apply, cheapest, column};

const ALL: Gates = Gates::BASIC.with(Gate::Xor).with(Gate::Nand).with(Gate::Nor).with(Gate::Xnor);

fn adder() -> &'static Puzzle {
    Puzzle::find("speed-3").unwrap()
}

/// Gates thrown on the board, each fed by earlier ones, and the column of each input and gate.
fn scattered(seed: u64, gates: usize) -> (Circuit, Vec<u8>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut columns: Vec<u8> = [4, 2, 1].map(|bit| column(|row| row & bit != 0)).into();
    let source = |signal: usize| signal.checked_sub(3).map_or(Source::Input(signal), Source::Gate);
    let mut circuit = Circuit::default();
    while circuit.parts().len() < gates {
        let (gate, place) =
            (random.choice(Gate::ALL).unwrap(), IVec2::new(random.i32(0..33), random.i32(0..25)));
        let Ok(part) = circuit.place(gate, place) else { continue };
        let feeds = [(); 2].map(|()| random.usize(..columns.len()));
        for (pin, feed) in circuit.pins(part).zip(feeds) {
            circuit.connect(source(feed), pin).unwrap();
        }
        columns.push(apply(gate, columns[feeds[0]], columns[feeds[1]]));
    }
    for output in 0..2 {
        circuit.connect(Source::Gate(gates - 1 - output), Sink::Output(output)).unwrap();
    }
    (circuit, columns)
}

/// Whether two signals meet anywhere but straight across each other.
fn signals_touch(routes: &[Route]) -> bool {
    let mut tracks = HashMap::new();
    routes.iter().any(|route| {
        let steps = route
            .points
            .windows(2)
            .flat_map(|two| [two[0], two[1]].map(|point| (point, two[0].x == two[1].x)));
        steps
            .into_iter()
            .any(|track| *tracks.entry(track).or_insert(route.wire.from) != route.wire.from)
    })
}

#[test]
fn signals_run_through_any_circuit_as_its_gates_say() {
    for seed in 0..100 {
        let (circuit, columns) = scattered(seed, 7);
        for (part, expected) in columns[3..].iter().enumerate() {
            let got = column(|row| adder().signals(&circuit, row).of(Source::Gate(part)).unwrap());
            assert_eq!(got, *expected, "seed {seed}");
        }
    }
}

#[test]
fn wires_run_from_pin_to_pin_round_the_gates_and_crossings_never_join() {
    let solutions = Puzzle::all().iter().map(|puzzle| (puzzle, cheapest(puzzle, ALL)));
    for (index, (puzzle, circuit)) in
        solutions.chain((0..150).map(|seed| (adder(), scattered(seed, 7).0))).enumerate()
    {
        let routes = route(puzzle, &circuit);
        assert_eq!(routes.len(), circuit.wires().len());
        assert!(!signals_touch(&routes), "circuit {index}");
        for Route { wire, points, fork } in &routes {
            let [first, between @ .., last] = &points[..] else { panic!("{points:?}") };
            assert!(puzzle.sources(&circuit).contains(&(wire.from, *first)));
            assert!(puzzle.sinks(&circuit).contains(&(wire.to, *last)));
            assert!(points.windows(2).all(|two| two[0].manhattan_distance(two[1]) == 1));
            let on_a_gate = |point: &IVec2| {
                circuit.parts().iter().any(|it| (*point - it.place).abs().cmple(grid::REACH).all())
            };
            assert!(!between.iter().any(on_a_gate));
            let forks_from =
                |other: &Route| other.wire != *wire && other.points.starts_with(&points[..=*fork]);
            assert!(*fork == 0 || routes.iter().any(forks_from));
        }
    }
}

#[test]
fn a_wire_with_nothing_in_its_way_bends_twice_and_half_way() {
    let (puzzle, mut circuit) = (Puzzle::find("collect-1").unwrap(), Circuit::default());
    circuit.connect(Source::Input(0), Sink::Output(0)).unwrap();
    let points = &route(puzzle, &circuit)[0].points;
    let bends: Vec<_> =
        points.windows(3).filter(|it| it[1] - it[0] != it[2] - it[1]).map(|it| it[1].x).collect();
    assert_eq!(bends, [grid::LAST.x / 2; 2]);
}

#[test]
fn a_circuit_is_valid_however_it_is_built_but_not_with_a_locked_gate() {
    let (puzzle, mut circuit) = (Puzzle::find("capacity-1").unwrap(), Circuit::default());
    let nand = circuit.place(Gate::Nand, IVec2::new(10, 10)).unwrap();
    circuit.place(Gate::Or, IVec2::new(20, 20)).unwrap();
    for (from, to) in [
        (Source::Input(0), Sink::Gate(nand, 0)),
        (Source::Input(0), Sink::Gate(nand, 1)),
        (Source::Gate(nand), Sink::Output(0)),
    ] {
        circuit.connect(from, to).unwrap();
    }
    assert_eq!(puzzle.check(&circuit, ALL), Ok(()));
    assert_eq!(puzzle.check(&circuit, Gates::BASIC), Err(Refusal::Locked(Gate::Nand)));
}

#[test]
fn a_saved_circuit_is_read_back_unless_it_loops_overlaps_or_names_a_missing_pin() {
    let circuit = scattered(1, 6).0;
    assert_eq!(toml::from_str(&toml::to_string(&circuit).unwrap()), Ok(circuit));
    let not = r#"{ gate = "NOT", place = [9, 9] }"#;
    for (parts, wires, refusal) in [
        (not.to_owned(), "{ from.Gate = 0, to.Gate = [0, 0] }", Refusal::Loop),
        (not.to_owned(), "{ from.Gate = 1, to.Output = 0 }", Refusal::NoSuchPin),
        (not.to_owned(), "{ from.Input = 0, to.Gate = [0, 1] }", Refusal::NoSuchPin),
        (format!("{not}, {not}"), "", Refusal::NoRoom),
        (not.replace("9]", "-2147483648]"), "", Refusal::NoRoom),
    ] {
        let error = toml::from_str::<Circuit>(&format!("parts = [{parts}]\nwires = [{wires}]"))
            .unwrap_err();
        assert_eq!(error.message(), refusal.to_string());
    }
}
