//! The data file, against the puzzles' descriptions and against a search.

use osdl_synapse::rules::circuit::{Gate, Gates, Puzzle};

use super::search::{Search, apply, cheapest, column};

type Rule = fn(bool, bool, bool) -> Vec<bool>;

fn count(bits: &[bool]) -> usize {
    bits.iter().filter(|&&on| on).count()
}

#[test]
fn the_twelve_truth_tables_say_what_the_goals_say() {
    let goals: [(&str, Rule); 12] = [
        ("capacity-1", |full, _, _| vec![!full]),
        ("collect-1", |on_deposit, room, _| vec![on_deposit && room]),
        ("navigation-1", |deposit, full, bumped| vec![deposit && full || bumped]),
        ("capacity-2", |left, right, _| vec![!(left && right)]),
        ("collect-2", |jammed, hot, _| vec![!jammed && !hot]),
        ("speed-1", |left, right, _| vec![count(&[left, right]) == 1]),
        ("navigation-2", |full, hub, deposit| vec![if full { hub } else { deposit }]),
        ("speed-2", |left, right, _| vec![left == right]),
        ("capacity-3", |a, b, _| vec![count(&[a, b]) == 1, count(&[a, b]) == 2]),
        ("collect-3", |a, b, c| vec![count(&[a, b, c]) >= 2]),
        ("navigation-3", |left, ahead, right| vec![ahead && !left, ahead && left && !right]),
        ("speed-3", |a, b, c| vec![count(&[a, b, c]) % 2 == 1, count(&[a, b, c]) >= 2]),
    ];
    assert_eq!(Puzzle::all().len(), goals.len());
    for (key, rule) in goals {
        let puzzle = Puzzle::find(key).unwrap();
        for row in 0..puzzle.rows() {
            let on = |input| row & puzzle.bit(input) != 0;
            let table: Vec<_> =
                (0..puzzle.outputs().len()).map(|it| puzzle.wants(row, it)).collect();
            assert_eq!(table, rule(on(0), on(1), on(2)), "{key}, row {row}");
        }
    }
}

#[test]
fn four_puzzles_unlock_the_gate_that_they_build() {
    let unlocking: Vec<_> =
        Puzzle::all().iter().filter_map(|puzzle| Some((puzzle, puzzle.unlocks()?))).collect();
    let named: Vec<_> =
        unlocking.iter().map(|(puzzle, gate)| (puzzle.key(), gate.name())).collect();
    assert_eq!(
        named,
        [("capacity-2", "NAND"), ("collect-2", "NOR"), ("speed-1", "XOR"), ("speed-2", "XNOR")]
    );
    for (puzzle, gate) in unlocking {
        assert!((0..4).all(|row| puzzle.wants(row, 0) == gate.apply(row >= 2, row % 2 == 1)));
    }
}

#[test]
fn each_gate_is_cheaper_than_building_it_from_the_six_others() {
    for gate in Gate::ALL {
        let others = Gate::ALL.into_iter().filter(|&other| other != gate).collect();
        let wanted = apply(gate, column(|row| row & 2 != 0), column(|row| row & 1 != 0));
        assert!(!Search::new(2, &[wanted], others).within(gate.price()), "{gate:?}");
        assert!(Search::new(2, &[wanted], others).within(3 * gate.price()), "{gate:?}");
    }
}

/// Every set of gates that a player can have on opening `puzzle`.
fn possible_gates(puzzle: &Puzzle) -> Vec<Gates> {
    let sure: &[Gate] = match puzzle.key() {
        "capacity-3" => &[Gate::Nand],
        "collect-3" => &[Gate::Nor],
        "speed-2" => &[Gate::Xor],
        "speed-3" => &[Gate::Xor, Gate::Xnor],
        _ => &[],
    };
    let mut sets = vec![Gates::BASIC];
    for gate in [Gate::Xor, Gate::Nand, Gate::Nor, Gate::Xnor] {
        sets.extend(sets.clone().into_iter().map(|set| set.with(gate)));
    }
    sets.retain(|set| set.contains(Gate::Xor) || !set.contains(Gate::Xnor));
    sets.retain(|set| sure.iter().all(|&gate| set.contains(gate)));
    sets
}

#[test]
fn each_par_is_the_true_minimum_for_every_set_of_gates_that_a_player_can_have() {
    let mut beaten = Vec::new();
    for puzzle in Puzzle::all() {
        let wanted: Vec<u8> = (0..puzzle.outputs().len())
            .map(|output| column(|row| puzzle.wants(row % puzzle.rows(), output)))
            .collect();
        let sets = possible_gates(puzzle);
        for &gates in &sets {
            let par = puzzle.par(gates).unwrap();
            // What more gates cannot beat, these cannot.
            let mut larger = Gate::ALL.into_iter().map(|gate| gates.with(gate));
            let implied =
                larger.any(|it| it != gates && sets.contains(&it) && puzzle.par(it) == Some(par));
            if !implied && Search::new(puzzle.inputs().len(), &wanted, gates).within(par - 1) {
                beaten.push((puzzle.key(), par, gates.iter().collect::<Vec<_>>()));
                continue;
            }
            let circuit = cheapest(puzzle, gates);
            assert_eq!((puzzle.check(&circuit, gates), circuit.cost()), (Ok(()), par));
        }
    }
    assert_eq!(beaten, []);
}
