//! The list of gates, the blueprint and the counters.

use osdl::input::{Key, MouseButton};
use osdl::linear::{IVec2, Vec2};
use osdl_synapse::rules::Upgrade::{Capacity1, Speed3};
use osdl_synapse::rules::circuit::{Gate, Part};
use osdl_synapse::view::puzzle::{Blueprint, Tool, layout};

use super::{at, captions, chroma, colour, counters, price, put, select, wiring};
use crate::bot::wiring::{drag, puzzle};
use crate::support::{assert_hears, assert_says};

/// A spot on the body of a gate's symbol in the list, clear of its name and of any padlock.
fn body(gate: Gate) -> Vec2 {
    let tile = layout::tile(Tool::Gate(gate));
    Vec2::new(tile.center().x - 15.0, tile.min.y + 25.0)
}

#[test]
fn the_board_is_on_the_left_and_all_seven_gates_are_on_the_right_with_their_prices() {
    let mut test = wiring(Capacity1, 50);
    test.frame();
    let captions = test.game().scenes().shared().bench.captions();
    for gate in Gate::ALL {
        let tile = layout::tile(Tool::Gate(gate));
        assert!(tile.min.x > layout::BOARD.max.x);
        let on_tile = captions
            .iter()
            .filter(|it| tile.contains(it.rect.center()) && it.rect.min.y > tile.center().y);
        assert_eq!(on_tile.map(|it| &it.text).collect::<Vec<_>>(), [&gate.price().to_string()]);
    }
}

#[test]
fn a_gate_is_greyed_when_too_dear_and_a_silhouette_when_locked() {
    let mut test = wiring(Capacity1, price(Gate::Not));
    let [not, and, nand] =
        [Gate::Not, Gate::And, Gate::Nand].map(|gate| colour(&mut test, body(gate), 2));
    assert!(chroma(not) > 100.0, "{not:?}");
    assert!(chroma(and) < 30.0 && and[0] > 80.0, "{and:?}");
    assert!(nand.iter().all(|&it| it < 30.0), "{nand:?}");
}

#[test]
fn clicking_an_available_gate_selects_it_even_when_too_dear() {
    let mut test = wiring(Capacity1, 0);
    assert_eq!(puzzle(select(&mut test, Gate::Or)).tool(), Some(Tool::Gate(Gate::Or)));
    assert_hears(&mut test, "select");
}

#[test]
fn clicking_a_locked_gate_plays_its_sound_and_says_what_unlocks_it() {
    let mut test = wiring(Capacity1, 50);
    assert_eq!(puzzle(select(&mut test, Gate::Xor)).tool(), None);
    assert_eq!(puzzle(&test).advice(), "XOR is locked. Solve Speed 1 to get it.");
    assert_hears(&mut test, "locked");
}

#[test]
fn the_keys_1_to_7_select_the_gates_that_are_unlocked() {
    use Key::*;
    let mut test = wiring(Speed3, 50);
    let keys = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7];
    let taken = keys.map(|key| puzzle(test.tap(key)).tool().unwrap());
    // NAND and NOR are on other branches.
    let expected = [Gate::Not, Gate::And, Gate::Or, Gate::Xor, Gate::Xor, Gate::Xor, Gate::Xnor];
    assert_eq!(taken, expected.map(Tool::Gate));
}

#[test]
fn a_gates_tooltip_says_what_it_does() {
    let mut test = wiring(Capacity1, 0);
    test.point_at(layout::tile(Tool::Gate(Gate::And)).center());
    assert_says(&test, "Gives 1 when both inputs are 1.");
}

#[test]
fn the_blueprint_is_green_on_a_free_place_red_on_a_gate_and_grey_beyond_what_would_be_left() {
    let mut test = wiring(Capacity1, price(Gate::And) + price(Gate::Not));
    put(&mut test, Gate::And, 10, 6).run(30);
    let mut shown = |gate, x, y| {
        select(&mut test, gate).point_at(at(x, y));
        (
            puzzle(&test).blueprint().unwrap(),
            colour(&mut test, at(x, y) + Vec2::new(-20.0, -12.0), 2),
        )
    };
    let (blueprint, [r, g, b]) = shown(Gate::Not, 20, 16);
    assert!(blueprint == Blueprint::Green && g > r + 50.0 && g > b + 30.0);
    let (blueprint, [r, g, b]) = shown(Gate::Not, 14, 8);
    assert!(blueprint == Blueprint::Red && r > g + 50.0 && r > b + 50.0);
    // The player still has enough for it, but not after the AND.
    let (blueprint, grey) = shown(Gate::And, 20, 16);
    assert!(blueprint == Blueprint::Grey && chroma(grey) < 35.0 && grey[0] > 90.0, "{grey:?}");
}

#[test]
fn a_click_on_a_green_blueprint_adds_the_gate_there_with_its_sound_and_its_price_to_the_counters() {
    let mut test = wiring(Capacity1, 77);
    assert_eq!(counters(&test), (77, 0, 77));
    select(&mut test, Gate::And).run(20).sound();
    test.click_at(at(12, 9) + Vec2::new(7.0, -8.0));
    assert_eq!(
        puzzle(&test).circuit().parts(),
        [Part { gate: Gate::And, place: IVec2::new(12, 9) }]
    );
    let left = 77 - price(Gate::And);
    assert_eq!(counters(&test), (77, price(Gate::And), left as i64));
    assert_hears(&mut test, "place");
    let captions = captions(&mut test);
    assert!(captions.contains(&"77".into()) && captions.contains(&left.to_string()));
}

#[test]
fn a_click_on_a_red_or_a_grey_blueprint_only_plays_a_refusal() {
    let mut test = wiring(Capacity1, price(Gate::And) + price(Gate::Not));
    put(&mut test, Gate::And, 10, 6);
    for (gate, x, reason) in [(Gate::Not, 12, "no room"), (Gate::Or, 22, "more crystal")] {
        select(&mut test, gate).run(30).sound();
        test.click_at(at(x, 6));
        assert_eq!(puzzle(&test).circuit().parts().len(), 1);
        assert!(puzzle(&test).advice().contains(reason), "{}", puzzle(&test).advice());
        assert_hears(&mut test, "cannot-place");
    }
}

#[test]
fn a_gate_can_be_dragged_from_the_list_put_several_times_with_shift_and_put_back() {
    let mut test = wiring(Capacity1, 99);
    drag(&mut test, layout::tile(Tool::Gate(Gate::Or)).center(), at(8, 4));
    assert_eq!((puzzle(&test).circuit().parts().len(), puzzle(&test).tool()), (1, None));
    select(&mut test, Gate::Not).hold(Key::LeftShift).click_at(at(8, 12)).click_at(at(8, 20));
    assert_eq!(
        (puzzle(&test).circuit().parts().len(), puzzle(&test).tool()),
        (3, Some(Tool::Gate(Gate::Not)))
    );
    test.tap(MouseButton::Right);
    assert_eq!((puzzle(&test).circuit().parts().len(), puzzle(&test).tool()), (3, None));
}

#[test]
fn the_cursor_has_a_picture_of_its_own_which_is_drawn_over_the_buttons() {
    let mut test = wiring(Capacity1, 0);
    let quit = test.widgets().find(|it| it.label() == "Quit").unwrap().rect().min + 12.0;
    let tip = quit + Vec2::new(5.0, 12.0);
    let [before, ..] = colour(&mut test, tip, 2);
    let [after, ..] = colour(test.point_at(quit), tip, 2);
    assert!(before < 130.0 && after > 230.0, "{before} {after}");
}
