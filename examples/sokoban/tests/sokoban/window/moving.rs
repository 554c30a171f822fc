//! Keys, the mouse and the pad.

use osdl::input::{MouseButton, Pad, PadAxis, PadButton};
use osdl::linear::vec2;

use super::*;

#[test]
fn the_whole_solution_typed_within_one_tick_loses_no_key() {
    for keys in [[Key::Up, Key::Down, Key::Left, Key::Right], [Key::W, Key::S, Key::A, Key::D]] {
        let solution = include_str!("../../first.solution").trim().chars();
        let mut test = start(app(), Some(1));
        test.send(taps(solution.map(|letter| keys["hbgd".find(letter).unwrap()])));
        assert_eq!((puzzle(&test).is_solved(), puzzle(&test).moves()), (true, 262));
    }
}

#[test]
fn a_held_key_repeats_after_a_pause_until_it_is_released() {
    let mut test = open(CORRIDOR);
    // One press, then a repeat at 220 ms and every 130 ms up to a second.
    assert_eq!(puzzle(test.hold(Key::Right).run(12)).moves(), 1);
    assert_eq!(puzzle(test.run(2)).moves(), 2);
    assert_eq!(puzzle(test.run(45).release(Key::Right).run(60)).moves(), 7);
}

#[test]
fn undo_redo_and_restart_answer_to_keys_and_buttons_and_a_restart_can_be_undone() {
    let mut test = open(CORRIDOR);
    let (two, three) = ("..SO........o", "...SO.......o");
    walk(&mut test, "rrr");
    assert_eq!(grid(test.tap(Key::U)), two);
    assert_eq!(grid(test.tap(Key::Y)), three);
    assert_eq!(grid(chord(&mut test, &[Key::LeftCtrl], Key::Z)), two);
    assert_eq!(grid(chord(&mut test, &[Key::LeftCtrl, Key::LeftShift], Key::Z)), three);
    assert_eq!(grid(test.tap(Key::R)), CORRIDOR);
    assert_eq!(grid(test.tap(Key::Backspace)), three);
    test.resize(2560, 1440);
    assert_eq!(grid(test.click("Undo")), two);
    assert_eq!(grid(test.click("Redo")), three);
    assert_eq!(grid(test.point_at(vec2(640.0, 150.0)).tap(MouseButton::Right)), two);
    assert_eq!(grid(test.click("Restart")), CORRIDOR);
}

/// Each view, in windows of three shapes.
fn every_view(level: &'static str) -> impl Iterator<Item = Test> {
    let sizes = [(1280, 720), (700, 900), (2560, 1080)];
    sizes.into_iter().flat_map(move |(width, height)| {
        [0, 1].map(|turns| {
            let mut test = open(level);
            test.resize(width, height).send(taps(vec![Key::V; turns]));
            test
        })
    })
}

#[test]
fn a_click_walks_round_the_boxes_and_is_undone_and_redone_whole() {
    for mut test in every_view(ROOM) {
        let cell = place(&test, 4, 1);
        assert!(puzzle(test.click_at(cell)).moves() < 5, "the player is seen to walk");
        test.run(A_WHILE);
        let end = puzzle(&test);
        assert_eq!((end.player(), end.moves(), end.pushes()), ([4, 1].into(), 5, 0));
        assert_eq!(puzzle(test.tap(Key::U)).moves(), 0);
        assert_eq!(puzzle(test.tap(Key::Y)).moves(), 5);
    }
}

#[test]
fn a_box_goes_where_it_is_dragged_or_where_the_next_click_is() {
    for mut test in every_view(ROOM) {
        let [from, middle, target] = [(1, 1), (3, 1), (3, 3)].map(|(x, y)| place(&test, x, y));
        test.drag(from, middle).run(A_WHILE);
        assert_eq!(puzzle(&test).boxes(), [[3, 1].into()]);
        test.click_at(middle).click_at(target).run(A_WHILE);
        assert!(puzzle(&test).is_solved() && puzzle(&test).pushes() == 4);
    }
}

#[test]
fn the_top_of_a_box_is_the_box_and_not_the_ground_behind_it() {
    let mut test = open(ROOM);
    let [behind, foot, end] = [(0, 0), (1, 1), (3, 1)].map(|(x, y)| place(&test, x, y));
    test.drag(foot.lerp(behind, 0.8), end).run(A_WHILE);
    assert_eq!(puzzle(&test).boxes(), [[3, 1].into()]);
}

#[test]
fn a_drag_within_one_tick_counts_and_one_that_loses_the_focus_does_not() {
    for (ending, end) in [(Event::up(MouseButton::Left), 3), (Event::FocusLost, 1)] {
        let mut test = open(ROOM);
        let [from, to] = [1, 3].map(|x| Event::PointerMoved(place(&test, x, 1)));
        test.send([from, Event::down(MouseButton::Left), to, ending]).run(A_WHILE);
        assert_eq!(puzzle(&test).boxes(), [[end, 1].into()]);
    }
}

#[test]
fn what_cannot_be_reached_moves_nothing_and_escape_puts_a_box_down() {
    let mut test = open(".S.O..o#");
    let [start, held, beyond, wall] = [0, 3, 5, 7].map(|x| place(&test, x, 0));
    test.click_at(beyond).click_at(wall).drag(held, start).drag(held, wall);
    test.click_at(held).tap(Key::Escape).click_at(beyond).run(A_WHILE);
    assert_eq!((puzzle(&test).moves(), says(&test, "Continue")), (0, false));
}

#[test]
fn a_key_pressed_on_the_way_comes_after_the_whole_route() {
    let mut test = open(ROOM);
    let cell = place(&test, 4, 0);
    assert_eq!(puzzle(walk(test.click_at(cell), "d")).lurd(), "rrrrd");
}

#[test]
fn a_pad_alone_chooses_a_level_wins_it_and_goes_on() {
    let (mut test, pad) = (start(app(), None), |button| (Pad::new(0), button));
    test.tap(pad(PadButton::Right)).tap(pad(PadButton::South)).run(15);
    assert_says(&test, "2. First shoot");
    test.tap(pad(PadButton::Right)).tap(pad(PadButton::Up)).tap(pad(PadButton::East));
    assert_eq!(puzzle(&test).lurd(), "r");
    assert_says(test.tap(pad(PadButton::Start)), "Continue");
    test.tap(pad(PadButton::East)).tap(pad(PadButton::Right)).tap(pad(PadButton::Right));
    assert_says(test.run(A_WHILE).tap(pad(PadButton::South)), "3. Round the bend");
}

#[test]
fn a_slanted_stick_makes_one_move_the_way_that_it_points_on_the_screen() {
    let after = |turns: usize, x: f32, y: f32| {
        let mut test = open(".....\n.....\n..S..\n.O.o.\n.....");
        let tilts = [(PadAxis::LeftX, x), (PadAxis::LeftY, y)];
        test.send(taps(vec![Key::V; turns]));
        puzzle(test.send(tilts.map(|(axis, to)| Event::Tilt(Pad::new(0), axis, to))).run(5)).lurd()
    };
    assert_eq!([after(0, 0.7, -0.7), after(0, 0.0, -1.0), after(0, 0.9, 0.45)], ["u", "u", "r"]);
    assert_eq!([after(1, 0.75, -0.65), after(1, -1.0, 0.0), after(1, 0.2, 0.2)], ["r", "l", ""]);
}

#[test]
fn after_a_win_the_player_stops_and_may_undo_play_again_or_leave() {
    let won = || {
        let mut test = open(".SOo.");
        assert_eq!(grid(walk(&mut test, "rrl").run(A_WHILE)), "..SO.");
        assert_says(&test, "Well done!");
        test
    };
    assert_eq!(grid(won().tap(Key::U)), ".SOo.");
    assert_eq!(grid(won().click("Play again")), ".SOo.");
    assert_says(won().tap(Key::Escape), "Make a level");
}

#[test]
fn the_menu_stops_the_game_and_can_restart_or_quit_it() {
    let mut test = open(CORRIDOR);
    walk(&mut test, "r").tap(Key::Escape).tap(Key::D).tap(Key::Escape);
    assert_eq!(puzzle(&test).lurd(), "r");
    assert_eq!(grid(test.click("Menu").click("Restart").step()), CORRIDOR);
    assert!(!test.is_over() && test.click("Menu").click("Quit").is_over());
}
