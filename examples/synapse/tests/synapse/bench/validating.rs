//! Validating, quitting, drafts and reinstalling.

use osdl::input::Key;
use osdl::linear::Vec2;
use osdl_synapse::rules::Upgrade::{self, Capacity1, Capacity2, Collect1, Navigation3};
use osdl_synapse::rules::circuit::{Gate, Gates, Sink, Source};
use osdl_synapse::rules::{Axis, Map, Status};
use osdl_synapse::screens::Upgrades;

use super::{beside, counters, game, price, put, robot, tree, tree_of, wiring};
use crate::bot::wiring::{build, buy, drag, install, puzzle, sink, source};
use crate::circuit::search::cheapest;
use crate::support::{Mode, Test, assert_hears, assert_says, choose, says};

fn settle(test: &mut Test) -> &mut Test {
    test.run_until(60, |game| !game.scenes().is_changing())
}

#[test]
fn validate_or_enter_pays_for_a_right_circuit_and_solves_the_puzzle_with_its_sound() {
    let presses: [fn(&mut Test) -> &mut Test; 2] =
        [|test| test.click("Validate"), |test| test.tap(Key::Enter)];
    for press in presses {
        let mut test = wiring(Collect1, 30);
        build(&mut test, &cheapest(Collect1.puzzle(), Gates::BASIC));
        let (.., left) = counters(&test);
        test.run(20).sound();
        press(&mut test);
        assert_eq!(
            (game(&test).resources(), left),
            (30 - price(Gate::And), 30 - price(Gate::And) as i64)
        );
        assert_eq!(robot(&test).status(Collect1), Status::Completed);
        assert_hears(&mut test, "solved");
    }
}

#[test]
fn an_unfinished_or_a_wrong_circuit_is_refused_with_the_reason_and_a_sound_and_costs_nothing() {
    let mut test = wiring(Collect1, 30);
    put(&mut test, Gate::Or, 16, 12);
    let steps = [
        ("the marked output has no wire", Source::Gate(0), Sink::Output(0)),
        ("the marked pin has no wire", Source::Input(0), Sink::Gate(0, 0)),
        ("the marked pin has no wire", Source::Input(1), Sink::Gate(0, 1)),
        ("2 rows of the truth table are wrong", Source::Input(1), Sink::Gate(0, 1)),
    ];
    for (reason, from, to) in steps {
        test.run(20).sound();
        assert!(
            puzzle(test.tap(Key::Enter)).advice().contains(reason),
            "{}",
            puzzle(&test).advice()
        );
        assert_hears(&mut test, "invalid");
        assert_eq!((game(&test).resources(), robot(&test).status(Collect1)), (30, Status::Bought));
        let (from, to) = (source(&test, from), sink(&test, to));
        drag(&mut test, from, to);
    }
    assert_eq!(puzzle(&test).row(), 1, "the first wrong row is put on the wires");
}

#[test]
fn quit_or_escape_resets_the_board_and_the_draft_can_be_restored_on_the_next_visit() {
    let presses: [fn(&mut Test) -> &mut Test; 2] =
        [|test| test.click("Quit"), |test| test.tap(Key::Escape)];
    for press in presses {
        let mut test = wiring(Collect1, 30);
        assert!(!says(&test, "Restore the draft"));
        let draft = puzzle(put(&mut test, Gate::Or, 9, 17)).circuit().clone();
        test.run(20).sound();
        assert_hears(press(&mut test), "click");
        assert!(settle(&mut test).game().scenes().top::<Upgrades>().is_some());
        buy(&mut test, Collect1, Axis::Horizontal);
        assert_eq!((puzzle(&test).circuit().is_empty(), counters(&test)), (true, (30, 0, 30)));
        assert_eq!(*puzzle(choose(&mut test, "puzzle-restore")).circuit(), draft);
    }
}

#[test]
fn reinstall_lays_the_players_own_circuit_on_another_robot_at_the_gates_price() {
    let own = cheapest(Collect1.puzzle(), Gates::BASIC);
    let mut dearer = own.clone();
    dearer.place(Gate::Not, (6, 3).into()).unwrap();
    for (spare, status) in [(0, Status::Bought), (1, Status::Completed)] {
        let total = 2 * (Collect1.price() + u64::from(dearer.cost())) - 1 + spare;
        let mut start =
            beside(&[], total).robot(Map::valley().start() + Vec2::Y * 3.0, &[]).build();
        let other = start.robots()[1].id();
        start.buy(other, Collect1).and_then(|()| start.validate(other, Collect1, &dearer)).unwrap();

        let mut test = tree_of(start, Mode::PLAIN);
        buy(&mut test, Collect1, Axis::Horizontal);
        assert_eq!(*puzzle(choose(&mut test, "puzzle-reinstall")).circuit(), dearer);
        assert_eq!(robot(test.tap(Key::Enter)).status(Collect1), status);
        if spare == 0 {
            assert!(puzzle(&test).advice().starts_with("You need one more crystal"));
        } else {
            assert_eq!(game(&test).resources(), 0);
            assert_says(test.run(45), &format!("It can be done for {}", own.cost()));
        }
    }
}

#[test]
fn a_solved_puzzle_shows_what_was_gained_and_unlocked() {
    let mut test = wiring(Capacity2, 30);
    build(&mut test, &cheapest(Capacity2.puzzle(), Gates::BASIC));
    test.tap(Key::Enter).run(45);
    let holds = format!("Holds {} crystals", robot(&test).capacity());
    for words in [
        "Capacity 2 installed!",
        &holds,
        "nothing cheaper",
        "New gate: NAND",
        "Now available: Capacity 3",
    ] {
        assert_says(&test, words);
    }
    assert!(settle(test.tap(Key::Enter)).game().scenes().top::<Upgrades>().is_some());
}

#[test]
fn all_twelve_puzzles_are_solved_at_par_by_clicks_and_drags() {
    let mut test = tree(&[], 1_000_000);
    for upgrade in Upgrade::ALL {
        let (before, par) =
            (game(&test).totals().spent, upgrade.puzzle().par(game(&test).unlocked_gates()));
        install(&mut test, upgrade, Axis::Vertical);
        assert_eq!(game(&test).totals().spent - before, upgrade.price() + u64::from(par.unwrap()));
        assert_eq!(robot(&test).status(upgrade), Status::Completed);
    }
}

#[test]
fn the_world_keeps_running_behind_the_tree_and_the_puzzle() {
    let start = beside(&[], Capacity1.price()).fleet(6, &[Navigation3]).build();
    let mut test = tree_of(start, Mode::PLAIN);
    let ticks = game(&test).totals().ticks;
    assert_eq!(game(test.run(10)).totals().ticks, ticks + 10);
    buy(&mut test, Capacity1, Axis::Horizontal);
    let (before, ..) = counters(&test);
    test.run_until(3600, |it| it.scenes().shared().game.resources() > before);
    assert!(counters(&test).0 > before);
}
