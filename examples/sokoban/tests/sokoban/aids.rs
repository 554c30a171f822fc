//! What helps the player: redo, clicks, drags, warnings, and the names of boards.

use osdl::linear::IVec2;
use osdl_sokoban::rules::Direction::{Down, Left, Right, Up};
use osdl_sokoban::rules::{Level, Undone};

use crate::oracle::{after, board, fewest_pushes, positions, puzzle};

#[test]
fn redo_does_again_all_that_was_undone_restarts_included() {
    let mut puzzle = after(&puzzle("S.O..o"), &[Right, Right]);
    puzzle.restart();
    puzzle.step(Right).unwrap();
    let mut seen = vec![puzzle.to_string()];
    while puzzle.undo().is_some() {
        seen.push(puzzle.to_string());
    }
    assert_eq!(seen.len(), 5);
    while let Some(expected) = seen.pop() {
        assert_eq!((puzzle.to_string(), puzzle.can_redo()), (expected, !seen.is_empty()));
        assert_eq!(puzzle.redo() == Some(Undone::Restart), seen.len() == 2);
    }
}

#[test]
fn only_a_different_move_forgets_what_could_be_redone() {
    let mut puzzle = after(&puzzle(".S.O..o"), &[Right, Right, Right]);
    while puzzle.undo().is_some() {}
    puzzle.step(Up).unwrap_err();
    puzzle.step(Right).unwrap();
    assert!(puzzle.redo().is_some() && puzzle.can_redo());
    puzzle.step(Left).unwrap();
    assert_eq!(puzzle.redo(), None);
}

#[test]
fn a_level_that_starts_solved_needs_a_push_first() {
    let start = puzzle("7#|#5-#|#-@*--#|#5-#|7#");
    assert!(!start.is_solved() && !after(&start, &[Left]).is_solved());
    assert!(after(&start, &[Right, Up, Right, Right, Down, Left]).is_solved());
}

#[test]
fn a_click_takes_a_shortest_walk_if_there_is_one() {
    for seed in 0..200 {
        let start = board(seed, 7, 4);
        let walks: Vec<_> = positions(&start, start.boxes().to_vec()).collect();
        for cell in start.level().cells().chain([IVec2::MIN, IVec2::MAX]) {
            let end = start.walk_to(cell).map(|walk| after(&start, &walk));
            let expected = walks.iter().find(|at| at.player == cell).map(|at| (cell, at.moves, 0));
            assert_eq!(
                end.map(|end| (end.player(), end.moves(), end.pushes())),
                expected,
                "{seed}"
            );
        }
    }
}

#[test]
fn a_drag_takes_the_fewest_pushes_and_moves_no_other_box() {
    let mut longest = 0;
    for seed in 0..200 {
        let start = board(seed, 7, 3);
        let (from, others) = (start.boxes()[0], &start.boxes()[1..]);
        let all: Vec<_> = positions(&start, others.to_vec()).collect();
        let mut ends = Vec::new();
        for cell in start.level().cells().chain([IVec2::MIN]) {
            let expected =
                all.iter().find(|at| at.boxes[0] == cell).map(|at| (at.boxes.clone(), at.pushes));
            let end = start.drag(from, cell).map(|moves| {
                let mut end = start.clone();
                moves.into_iter().for_each(|way| assert!(end.step(way).is_ok()));
                (end.boxes().to_vec(), end.pushes())
            });
            assert_eq!(end, expected, "{seed}");
            longest = longest.max(end.as_ref().map_or(0, |end| end.1));
            ends.extend(end.filter(|_| cell != from).map(|_| cell));
        }
        assert_eq!(start.drag_ends(from), ends);
        assert_eq!(start.drag(start.player(), from), None);
    }
    assert!(longest > 8);
}

#[test]
fn the_boxes_that_cannot_be_saved_are_named() {
    for (board, doomed) in [
        ("6#|#$--.#|#-$@.#|6#", &[0][..]),
        ("7#|#--$--#|#-@-.-#|#5-#|7#", &[0]),
        ("7#|#.$$-.#|#-@---#|7#", &[0, 1]),
        ("8#|#6-#|#-$*--.#|#-*$-$.#|#@----.#|8#", &[0, 3]),
        // The player cannot get behind it.
        ("7#|#.@$--#|7#", &[0]),
        // The box in the doorway is on a target, but shuts the other one off.
        ("7#|#.*---#|##*-$-#|#--@--#|7#", &[]),
        ("8#|#.**---#|4#-$-#|4#@--#|8#", &[2]),
        ("7#|#@$-.*#|7#", &[]),
    ] {
        assert_eq!(puzzle(board).doomed(), doomed, "{board}");
    }
}

#[test]
fn a_warning_is_never_a_false_alarm() {
    let (mut lost, mut warned) = (0, 0);
    for seed in 0..1500 {
        let start = board(seed, 5, 3);
        let is_lost = fewest_pushes(&start).is_none();
        assert!(is_lost || start.doomed().is_empty(), "{}", start.level().to_xsb());
        lost += usize::from(is_lost);
        warned += usize::from(!start.doomed().is_empty());
    }
    assert!(lost < 1300 && warned * 10 > lost * 7, "{warned} warnings for {lost} lost boards");
}

#[test]
fn a_level_written_as_xsb_reads_back_the_same() {
    for seed in 0..200 {
        let level = board(seed, 7, 4).level().clone();
        assert_eq!(Level::parse(level.to_xsb().as_bytes()), Ok(level));
    }
    let ragged = " ####\n##+ #\n#*$ #\n#####\n-\n  *\n";
    assert_eq!(puzzle(ragged).level().to_xsb(), ragged);
    assert_eq!(puzzle("SO\n.o").level().to_xsb(), "####\n#@$#\n# .#\n####\n");
}

#[test]
fn a_key_names_the_board_whatever_its_notation_or_scenery() {
    let key = |text: &str| puzzle(text).level().key();
    // FNV-1a of the bytes 0 0 @, 1 0 $, 2 0 and a full stop.
    assert_eq!(key("SOo"), "243c3a46984b6b9e");
    for same in ["Name\n#####\n#@$.#\n#####", "--3#|-#pb.#-#|7#", "#SOo#.#"] {
        assert_eq!(key(same), key("SOo"), "{same}");
    }
    let others = ["SOo", "oOS", "SOo.", ".SOo", "S\nO\no", "SoO", "#+$#", "#@$.#*#"].map(key);
    assert!((0..others.len()).all(|at| !others[..at].contains(&others[at])));
}
