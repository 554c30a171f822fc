//! Moves and boards, copied and pasted.

use super::*;

const CTRL: Key = Key::LeftCtrl;

#[test]
fn moves_are_copied_in_both_notations_and_the_board_in_xsb() {
    let mut test = open(ROOM);
    assert_says(chord(&mut test, &[CTRL], Key::C), "no move to copy");
    assert_eq!(test.clipboard(), None);
    walk(&mut test, "drul");
    assert_eq!(chord(&mut test, &[CTRL], Key::C).clipboard(), Some("dRul"));
    assert_eq!(chord(&mut test, &[CTRL, Key::LeftShift], Key::C).clipboard(), Some("bdhg"));
    let board = "#######\n#@    #\n# $   #\n#     #\n#   . #\n#     #\n#######\n";
    assert_eq!(test.click("Menu").click("Copy the board").step().clipboard(), Some(board));
}

#[test]
fn a_solution_being_watched_is_copied_whole() {
    let mut test = start(app(), Some(3));
    assert_eq!(chord(test.tap(Key::P), &[CTRL], Key::C).clipboard(), Some("RRurDDD"));
}

#[test]
fn pasted_moves_go_on_from_here_unless_they_are_meant_from_the_start() {
    for (pasted, game) in [
        ("Rur2D", "dRRurDD"),
        ("dhdbb\r\n", "dRRurDD"),
        ("Solution: dRRurDD", "dRRurDD"),
        ("d", "dRd"),
        ("rrrr", "rrrr"),
    ] {
        let mut test = open(ROOM);
        assert_eq!(puzzle(walk(&mut test, "dr").paste(pasted).run(A_WHILE)).lurd(), game);
    }
}

#[test]
fn a_very_long_paste_is_played_at_once_and_undone_whole() {
    let mut test = open(ROOM);
    assert_eq!(puzzle(test.paste("100000(rl)")).moves(), 200_000);
    assert_eq!(puzzle(test.tap(Key::U)).moves(), 0);
}

#[test]
fn what_cannot_be_pasted_is_explained_and_changes_nothing() {
    for (pasted, message) in [
        ("ruu", "move 2 runs into a wall"),
        ("rh", "mix LURD and hbgd"),
        ("rx", "'x' is not a move"),
        ("2000000r", "over 1,000,000 moves"),
        (" ", "no move and no level"),
        ("#####\n#@$$.#\n######", "Clipboard: line 1"),
    ] {
        let mut test = open(ROOM);
        assert_says(test.paste(pasted).run(15), message);
        assert_eq!(grid(&test), ROOM);
    }
}

#[test]
fn a_pasted_level_is_played_from_the_browser_or_from_a_game() {
    let mut test = start(app(), None);
    assert_eq!(grid(test.paste("\"#S.Oo#\",").step()), "#S.Oo#");
    assert_eq!(grid(test.paste("5#|#@$.#|5#").step()), "#####\n#SOo#\n#####");
}

#[test]
fn the_v_of_a_paste_does_not_change_the_view() {
    let mut test = open(ROOM);
    let before = place(&test, 0, 0);
    assert_eq!(place(chord(&mut test, &[CTRL], Key::V), 0, 0), before);
    assert_ne!(place(test.tap(Key::V), 0, 0), before);
}
