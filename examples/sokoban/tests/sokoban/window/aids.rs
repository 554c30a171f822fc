//! The warning, the hint, and watching a solution.

use osdl::input::Pad;

use super::*;

/// The first built-in level with no solution written under it, which takes many slices to solve.
const ESTATE: &str = include_str!("../../first.txt");

fn wait_for_the_solver(test: &mut Test) {
    for _ in 0..2000 {
        if !says(test.step(), "Looking for a solution") {
            return;
        }
    }
    panic!("the search does not end");
}

#[test]
fn a_box_pushed_against_a_wall_is_called_lost_until_that_is_undone() {
    let mut test = open(ROOM);
    test.send([Event::PadConnected(Pad::new(0))]);
    assert!(!says(walk(&mut test, "drrd"), "no longer") && test.rumble(Pad::new(0)).is_none());
    assert_says(walk(&mut test, "ur"), "This box can no longer be saved.");
    assert!(test.rumble(Pad::new(0)).is_some());
    assert!(!says(walk(&mut test, "ul").click("Go back"), "no longer"));
    assert_eq!(puzzle(&test).lurd(), "dRRdu");

    test.click("Menu").click("Options").click("Warn of lost boxes").click("Close");
    assert!(!says(walk(&mut test, "r"), "no longer") && puzzle(&test).doomed() == [0]);
}

#[test]
fn hints_alone_win_a_level_from_a_position_of_the_players_own() {
    let mut test = open(ESTATE);
    walk(&mut test, "urrr");
    assert_says(test.tap(Key::H), "Looking for a solution");
    wait_for_the_solver(&mut test);
    assert_eq!(puzzle(&test).moves(), 4, "a hint moves nothing until it is asked to");
    for _ in 0..60 {
        if !puzzle(&test).is_solved() {
            assert_says(&test, "along the arrow");
            test.click("Do it").tap(Key::H);
        }
    }
    assert!(puzzle(&test).is_solved());
}

#[test]
fn a_hint_comes_at_once_from_a_files_solution_and_outlasts_a_walk() {
    let mut test = start(app(), Some(3));
    assert_says(test.hold(Key::H), "along the arrow");
    test.release(Key::H);
    assert_says(walk(&mut test, "ur"), "along the arrow");
    assert!(puzzle(test.tap(Key::H).run(A_WHILE)).is_solved());
}

#[test]
fn a_search_is_stopped_by_its_key_its_button_escape_or_a_push() {
    let stops: [fn(&mut Test) -> &mut Test; 4] = [
        |test| test.tap(Key::H),
        |test| test.click("Stop"),
        |test| test.tap(Key::Escape),
        |test| walk(test, "r"),
    ];
    for stop in stops {
        let mut test = open(ESTATE);
        assert_says(walk(&mut test, "urururrrrrrrrrrrrrr").tap(Key::H), "Looking");
        stop(&mut test).step();
        assert!(!says(&test, "Looking") && !says(test.run(200), "arrow"), "{:?}", test.labels());
    }
}

#[test]
fn the_solver_tells_a_spoilt_position_from_a_level_with_no_solution() {
    let mut test = open(ROOM);
    wait_for_the_solver(walk(&mut test, "drrr").tap(Key::H));
    assert_says(&test, "There is no solution from here.");
    for key in [Key::H, Key::P] {
        let mut test = open("SOOoo");
        wait_for_the_solver(test.tap(key));
        assert_says(&test, "This level has no solution.");
    }
}

#[test]
fn a_solution_is_watched_to_its_end_and_changes_neither_the_game_nor_the_scores() {
    // One has a solution in its file, and the other's is searched for.
    for mut test in [start(app(), Some(3)), open(ROOM)] {
        walk(&mut test, "r").tap(Key::P).run_until(600, |game| game.puzzle().unwrap().is_solved());
        assert_eq!(puzzle(test.run(A_WHILE).click("Back to your game")).moves(), 1);
        assert!(!says(&test, "Best"));
    }
}

#[test]
fn a_solution_can_be_paused_stepped_through_hurried_and_sought() {
    let mut test = start(app(), Some(1));
    let slow = puzzle(test.tap(Key::P).run(140).tap(Key::Space)).moves();
    assert_eq!((slow, puzzle(test.run(30)).moves()), (12, 12));
    assert_eq!(puzzle(test.tap(Key::Right).tap(Key::Right).click("Previous move")).moves(), 13);
    let fast = puzzle(test.click("Faster").tap(Key::Up).tap(Key::Space).run(58)).moves() - 13;
    assert!((23..=25).contains(&fast), "{fast}");
    let track = test.widgets().find(|widget| !widget.value().is_empty()).unwrap().rect();
    assert!(puzzle(test.drag(track.center(), track.max)).is_solved());
}
