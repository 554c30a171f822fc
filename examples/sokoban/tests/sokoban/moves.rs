//! Moves to and from the clipboard.

use osdl_sokoban::rules::Direction::{Down, Left, Right, Up};
use osdl_sokoban::rules::{BadMoves, MAX_MOVES, with_run_lengths};

use crate::oracle::{after, puzzle};

const ROOM: &str = "S....\n..O..\n.....\n...o.";

#[test]
fn moves_are_written_in_both_notations_and_read_back() {
    let moves = [Right, Right, Right, Left, Down, Down, Up, Left, Down, Down, Right];
    let (start, end) = (puzzle(ROOM), after(&puzzle(ROOM), &moves));
    assert_eq!((&*end.lurd(), &*end.hbgd()), ("rrrlDDulddR", "dddgbbhgbbd"));
    assert_eq!(with_run_lengths(&end.lurd()), "3rlDDulddR");
    for text in [
        "rrrlDDulddR",
        "dddgbbhgbbd",
        "DDDGBBHGBBD",
        "3rl2dul2dr",
        "\u{feff} \"3d g\r\n2(b)hg\u{a0}bbd\",\n",
        "Solution: 2(r)rlDDul*ddR",
        "Best Solution 11/3\r\nrrrlDD\nulddRuuu",
    ] {
        assert_eq!(start.read_moves(text), Ok(moves.to_vec()), "{text}");
    }
}

#[test]
fn d_alone_goes_the_way_that_makes_sense() {
    for (level, text, way) in [
        ("S.O.o", "d", Right),
        ("S\n.\nO\no", "d", Down),
        (ROOM, "d", Down),
        ("SOo\n...", "d", Right),
        ("S.o\nO..\n...", "d", Right),
        ("S.o\nO..\n...", "D", Down),
        ("S.\nO.\no.", "d", Down),
    ] {
        assert_eq!(puzzle(level).read_moves(text), Ok(vec![way]), "{level} {text}");
    }
}

#[test]
fn bad_moves_give_their_cause() {
    let deep = format!("{}r{}", "(".repeat(17), ")".repeat(17));
    for (text, why) in [
        (" \n", BadMoves::Empty),
        ("99999999999999999999999()", BadMoves::Empty),
        ("rré", BadMoves::UnknownSymbol('é')),
        ("rb", BadMoves::Mixed),
        ("r3", BadMoves::BadRun),
        ("0r", BadMoves::BadRun),
        ("2(r", BadMoves::BadRun),
        ("r)", BadMoves::BadRun),
        ("500000(rl)r", BadMoves::TooLong),
        ("99999999999(99999999999(99999999999r))", BadMoves::TooLong),
        (&deep, BadMoves::TooLong),
        ("rdll", BadMoves::Blocked(4)),
    ] {
        assert_eq!(puzzle(ROOM).read_moves(text), Err(why), "{text}");
    }
    assert_eq!(puzzle(ROOM).read_moves("500000(rl)").unwrap().len(), MAX_MOVES);
}
