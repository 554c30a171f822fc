//! Wires, moving and removing, undoing, and the signals.

use osdl::input::{Event, Key, MouseButton, Pad, PadButton};
use osdl::linear::{IVec2, Vec2};
use osdl_synapse::rules::Status;
use osdl_synapse::rules::Upgrade::{Capacity1, Collect1, Navigation1};
use osdl_synapse::rules::circuit::{Circuit, Gate, Gates, Sink, Source};
use osdl_synapse::screens::PuzzleScreen;
use osdl_synapse::view::puzzle::{Tool, layout};

use super::{at, captions, colour, counters, game, put, robot, wiring};
use crate::bot::wiring::{build, click, drag, puzzle, sink, source};
use crate::circuit::search::cheapest;
use crate::support::{Test, assert_hears, choose};

fn wire(test: &mut Test, from: Source, to: Sink) -> &mut Test {
    drag(test, source(test, from), sink(test, to))
}

fn circuit(test: &Test) -> Circuit {
    puzzle(test).circuit().clone()
}

#[test]
fn a_wire_is_free_and_is_laid_by_a_drag_or_by_two_clicks_from_either_end() {
    let mut test = wiring(Collect1, 50);
    let before = counters(put(&mut test, Gate::And, 16, 12));
    test.run(20).sound();
    assert_hears(wire(&mut test, Source::Input(0), Sink::Gate(0, 0)), "wire");
    let (b, lower) = (source(&test, Source::Input(1)), sink(&test, Sink::Gate(0, 1)));
    click(click(&mut test, lower), b);
    // A gate's body stands for its pin.
    let output = sink(&test, Sink::Output(0));
    drag(&mut test, output, at(16, 12));
    assert_eq!(
        (Collect1.puzzle().check(&circuit(&test), Gates::BASIC), counters(&test)),
        (Ok(()), before)
    );
}

#[test]
fn an_output_feeds_many_inputs_and_an_input_takes_one_wire() {
    let mut test = wiring(Collect1, 50);
    put(&mut test, Gate::And, 16, 12);
    wire(wire(&mut test, Source::Input(0), Sink::Gate(0, 0)), Source::Input(0), Sink::Gate(0, 1));
    let feeds = |test: &Test| [0, 1].map(|pin| circuit(test).feed(Sink::Gate(0, pin)).unwrap());
    assert_eq!(feeds(&test), [Source::Input(0); 2]);
    wire(&mut test, Source::Input(1), Sink::Gate(0, 1));
    assert_eq!(
        (feeds(&test), circuit(&test).wires().len()),
        ([Source::Input(0), Source::Input(1)], 2)
    );
}

#[test]
fn a_loop_is_refused_with_the_reason_and_so_is_a_wire_between_two_outputs() {
    let mut test = wiring(Capacity1, 50);
    put(put(&mut test, Gate::Not, 10, 12), Gate::Not, 20, 12);
    let before = circuit(wire(&mut test, Source::Gate(0), Sink::Gate(1, 0)));
    test.run(20).sound();
    wire(&mut test, Source::Gate(1), Sink::Gate(0, 0));
    assert!(puzzle(&test).advice().contains("would make a loop"));
    assert_hears(&mut test, "cannot-place");
    let (from, to) = (source(&test, Source::Input(0)), source(&test, Source::Gate(1)));
    assert!(puzzle(drag(&mut test, from, to)).advice().starts_with("A wire goes from"));
    assert_eq!((circuit(&test), game(&test).resources()), (before, 50));
}

#[test]
fn a_gate_is_moved_with_its_wires_but_not_onto_another() {
    let mut test = wiring(Capacity1, 50);
    put(put(&mut test, Gate::Not, 10, 12), Gate::Or, 22, 4);
    wire(&mut test, Source::Input(0), Sink::Gate(0, 0));
    drag(drag(&mut test, at(10, 12), at(14, 18)), at(14, 18), at(21, 5));
    assert_eq!(circuit(&test).parts()[0].place, IVec2::new(14, 18));
    assert_eq!(circuit(&test).feed(Sink::Gate(0, 0)), Some(Source::Input(0)));
}

#[test]
fn gates_and_wires_are_removed_by_a_right_click_delete_the_eraser_or_a_drag_off_the_board() {
    let mut test = wiring(Capacity1, 50);
    for y in [4, 12, 20] {
        put(&mut test, Gate::Not, 16, y);
    }
    wire(wire(&mut test, Source::Input(0), Sink::Gate(1, 0)), Source::Gate(1), Sink::Output(0));
    let left = |test: &Test| (circuit(test).parts().len(), circuit(test).wires().len());
    assert_eq!(left(test.point_at(at(6, 12)).tap(MouseButton::Right)), (3, 1));
    assert_eq!(left(test.point_at(at(16, 4)).tap(Key::Delete)), (2, 1));
    assert_eq!(circuit(&test).feed(Sink::Output(0)), Some(Source::Gate(0)));
    assert_eq!(left(drag(&mut test, at(16, 20), layout::TABLE.center())), (1, 1));
    click(&mut test, layout::tile(Tool::Eraser).center()).run(30).sound();
    assert_eq!(left(click(&mut test, at(16, 12))), (0, 0));
    assert_hears(&mut test, "remove");
    assert_eq!(counters(&test), (50, 0, 50));
}

#[test]
fn each_change_is_undone_and_redone_by_keys_or_by_buttons() {
    let mut test = wiring(Capacity1, 50);
    let mut steps = vec![circuit(&test), circuit(put(&mut test, Gate::Not, 10, 12))];
    steps.push(circuit(wire(&mut test, Source::Input(0), Sink::Gate(0, 0))));
    steps.push(circuit(drag(&mut test, at(10, 12), at(18, 6))));
    assert!(circuit(choose(&mut test, "puzzle-clear")).is_empty());
    test.hold(Key::LeftCtrl);
    for step in steps.iter().rev() {
        assert_eq!(circuit(test.tap(Key::Z)), *step);
    }
    assert_eq!(circuit(test.tap(Key::Z).tap(Key::Y).release(Key::LeftCtrl)), steps[1]);
    assert_eq!(circuit(choose(&mut test, "puzzle-redo")), steps[2]);
    assert_eq!(circuit(choose(&mut test, "puzzle-undo")), steps[1]);
    let changed = circuit(put(&mut test, Gate::Or, 20, 20));
    assert_eq!(circuit(test.hold(Key::LeftCtrl).tap(Key::Y)), changed);
}

#[test]
fn clicking_an_input_or_a_row_shows_its_signals_on_the_wires() {
    let mut test = wiring(Capacity1, 50);
    build(&mut test, &cheapest(Capacity1.puzzle(), Gates::BASIC));
    let lit = |test: &mut Test| [6, 26].map(|x| colour(test, at(x, 12), 2)[1] > 200.0);
    assert_eq!(lit(test.run(30)), [false, true]);
    test.sound();
    assert_eq!(
        lit(click(&mut test, layout::switch(Capacity1.puzzle(), 0).center())),
        [true, false]
    );
    assert_hears(&mut test, "switch");
    assert_eq!(lit(click(&mut test, layout::row(Capacity1.puzzle(), 0).center())), [false, true]);
}

#[test]
fn the_goal_the_par_and_a_live_truth_table_with_its_wrong_rows_marked_are_shown() {
    let mut test = wiring(Collect1, 50);
    let shown = captions(&mut test);
    assert!(
        shown.iter().any(|it| it.starts_with("Drill only when")) && shown.contains(&"0 / 4".into())
    );
    let par = shown.iter().position(|it| it == "Par cost").unwrap();
    assert_eq!(shown[par - 1], Gate::And.price().to_string());
    wire(&mut test, Source::Input(0), Sink::Output(0));
    assert!(captions(&mut test).contains(&"3 / 4".into()));
    let marked = [0, 1, 2, 3].map(|row| {
        let row = layout::row(Collect1.puzzle(), row);
        colour(&mut test, Vec2::new(row.max.x - 20.0, row.center().y), 16)[0] > 140.0
    });
    assert_eq!(marked, [false, false, true, false]);
}

#[test]
fn a_newcomer_is_led_through_the_first_circuit_step_by_step() {
    let mut test = wiring(Navigation1, 50);
    let says = |test: &Test, words| {
        assert!(puzzle(test).advice().contains(words), "{}", puzzle(test).advice())
    };
    says(&test, "Click the AND gate");
    says(test.tap(Key::Digit2), "put the AND gate down");
    says(click(&mut test, at(11, 9)), "Feed the AND gate");
    wire(&mut test, Source::Input(0), Sink::Gate(0, 0));
    says(wire(&mut test, Source::Input(1), Sink::Gate(0, 1)), "Click the OR gate");
    says(put(&mut test, Gate::Or, 21, 15), "Feed the OR gate");
    wire(&mut test, Source::Gate(0), Sink::Gate(1, 0));
    says(wire(&mut test, Source::Input(2), Sink::Gate(1, 1)), "to the output");
    says(wire(&mut test, Source::Gate(1), Sink::Output(0)), "Press Validate");
}

#[test]
fn a_newcomer_who_cannot_pay_for_the_first_gate_is_told_so() {
    let test = wiring(Capacity1, 0);
    assert!(puzzle(&test).advice().contains("2 more"), "{}", puzzle(&test).advice());
}

#[test]
fn a_pad_alone_solves_a_puzzle() {
    let (mut test, pad) = (wiring(Capacity1, 50), Pad::new(0));
    test.send([Event::PointerLeft, Event::PadConnected(pad)]);
    // The cursor starts in the middle of the board, in line with the input and the output.
    test.tap((pad, PadButton::RightShoulder)).step().tap((pad, PadButton::South));
    let slide = |test: &mut Test, way, ticks| {
        test.hold((pad, way)).run(ticks).release((pad, way)).tap((pad, PadButton::South));
    };
    for (way, ticks) in [
        (PadButton::Right, 9),
        (PadButton::Right, 36),
        (PadButton::Left, 66),
        (PadButton::Right, 38),
    ] {
        slide(&mut test, way, ticks);
    }
    test.tap((pad, PadButton::Start));
    assert_eq!(robot(&test).status(Capacity1), Status::Completed, "{:?}", circuit(&test));
}

#[test]
fn random_clicks_and_keys_on_the_board_spend_nothing_and_never_panic() {
    let mut random = fastrand::Rng::with_seed(5);
    let (mut test, mut most) = (wiring(Navigation1, 60), 0);
    let keys = [
        Key::Digit1,
        Key::Digit2,
        Key::Digit3,
        Key::Digit4,
        Key::Digit8,
        Key::Delete,
        Key::Z,
        Key::Y,
    ];
    for step in 0..2500 {
        let shown = circuit(&test);
        let pins = Navigation1.puzzle().sinks(&shown).into_iter().map(|it| it.1);
        let pins = pins.chain(Navigation1.puzzle().sources(&shown).into_iter().map(|it| it.1));
        let spots: Vec<_> =
            pins.chain(shown.parts().iter().map(|it| it.place)).map(layout::point).collect();
        let event = |random: &mut fastrand::Rng| match random.u8(..16) {
            0..3 => Event::PointerMoved(Vec2::new(
                random.f32() * 1400.0 - 60.0,
                random.f32() * 690.0 - 60.0,
            )),
            3..7 => Event::PointerMoved(spots[random.usize(..spots.len())]),
            7..10 => Event::down(MouseButton::Left),
            10..13 => Event::up(MouseButton::Left),
            13 => Event::down(random.choice(keys).unwrap()),
            14 => Event::down(random.choice([Key::LeftCtrl, Key::Space]).unwrap()),
            _ => Event::FocusLost,
        };
        test.send([event(&mut random), event(&mut random), event(&mut random)]);
        if step % 250 == 0 {
            test.frame();
        }
        assert!(test.game().scenes().top::<PuzzleScreen>().is_some());
        assert!(game(&test).resources() == 60 && counters(&test).2 >= 0);
        most = most.max(shown.wires().len());
    }
    assert!(most >= 4, "the board never had more than {most} wires");
}
