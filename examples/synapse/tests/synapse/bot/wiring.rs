//! The bot's hands for the tree of upgrades and the puzzles: clicks and drags alone.

use osdl::linear::Vec2;
use osdl_synapse::rules::circuit::{Circuit, Sink, Source};
use osdl_synapse::rules::{Axis, Upgrade};
use osdl_synapse::screens::{PuzzleScreen, Upgrades};
use osdl_synapse::view::bench::stage_corner;
use osdl_synapse::view::puzzle::{Tool, layout};
use osdl_synapse::view::tree::layout::Node;

use crate::circuit::search::cheapest;
use crate::support::{Test, choose, text};

/// From the tree and back to it: buys `upgrade`, and installs the circuit that solved it before, or
/// else builds one at par. `axis` matters only to Navigation 1.
///
/// The player must have the upgrade's price and its puzzle's par.
#[track_caller]
pub fn install(test: &mut Test, upgrade: Upgrade, axis: Axis) {
    buy(test, upgrade, axis);
    let game = &test.game().scenes().shared().game;
    if game.solution(upgrade).is_some() {
        choose(test, "puzzle-reinstall");
    } else {
        let circuit = cheapest(upgrade.puzzle(), game.unlocked_gates());
        build(test, &circuit);
    }
    choose(test, "puzzle-validate").run(45);
    assert!(test.labels().contains(&&*text(test, "solved-continue")), "{}", puzzle(test).advice());
    choose(test, "solved-continue");
    assert!(test.game().scenes().top::<Upgrades>().is_some());
}

/// Clicks an icon of the tree, and waits for its puzzle.
#[track_caller]
pub fn buy(test: &mut Test, upgrade: Upgrade, axis: Axis) {
    test.run_until(60, |game| {
        game.scenes().top::<Upgrades>().is_some() && !game.scenes().is_changing()
    });
    let node = Node { upgrade, axis: (upgrade == Upgrade::Navigation1).then_some(axis) };
    click(test, node.rect().center());
    test.run_until(90, |game| {
        game.scenes().top::<PuzzleScreen>().is_some() && !game.scenes().is_changing()
    });
}

/// Lays `circuit` on an empty board.
#[track_caller]
pub fn build(test: &mut Test, circuit: &Circuit) {
    for part in circuit.parts() {
        click(test, layout::tile(Tool::Gate(part.gate)).center());
        click(test, layout::point(part.place));
    }
    for wire in circuit.wires() {
        drag(test, source(test, wire.from), sink(test, wire.to));
    }
    assert_eq!(puzzle(test).circuit(), circuit, "{}", puzzle(test).advice());
}

#[track_caller]
pub fn puzzle(test: &Test) -> &PuzzleScreen {
    test.game().scenes().top().expect("no puzzle is open")
}

/// Where a pin of the board lies on the stage.
#[track_caller]
pub fn source(test: &Test, source: Source) -> Vec2 {
    let pins = puzzle(test).upgrade().puzzle().sources(puzzle(test).circuit());
    layout::point(
        pins.iter()
            .find(|pin| pin.0 == source)
            .unwrap_or_else(|| panic!("{}", puzzle(test).advice()))
            .1,
    )
}

#[track_caller]
pub fn sink(test: &Test, sink: Sink) -> Vec2 {
    let pins = puzzle(test).upgrade().puzzle().sinks(puzzle(test).circuit());
    layout::point(
        pins.iter()
            .find(|pin| pin.0 == sink)
            .unwrap_or_else(|| panic!("{}", puzzle(test).advice()))
            .1,
    )
}

/// Clicks a place on the stage.
pub fn click(test: &mut Test, at: Vec2) -> &mut Test {
    test.click_at(stage_corner(test.tick().size()) + at)
}

pub fn drag(test: &mut Test, from: Vec2, to: Vec2) -> &mut Test {
    let corner = stage_corner(test.tick().size());
    test.drag(corner + from, corner + to)
}
