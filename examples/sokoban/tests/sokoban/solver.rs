//! The solver, against breadth-first search.

use std::ops::Range;

use osdl_sokoban::rules::Direction::{Left, Right};
use osdl_sokoban::rules::{Level, Puzzle};
use osdl_sokoban::solver::{Outcome, Solver};

use crate::oracle::{CROWD, after, board, fewest_pushes, puzzle};

fn solve(puzzle: &Puzzle) -> Outcome {
    Solver::new(puzzle).advance(u64::MAX).unwrap()
}

/// Gives how many boards had a solution.
fn compare(seeds: Range<u64>, side: usize, boxes: usize) -> usize {
    let is_solvable = |seed: &u64| {
        let start = board(*seed, side, boxes);
        match (solve(&start), fewest_pushes(&start)) {
            (Outcome::Unsolvable, None) => false,
            (Outcome::Solved(moves), Some(_)) if after(&start, &moves).is_solved() => true,
            both => panic!("{both:?} for\n{}", start.level().to_xsb()),
        }
    };
    seeds.filter(is_solvable).count()
}

#[test]
fn a_board_is_unsolvable_exactly_when_breadth_first_search_says_so() {
    assert!((200..1300).contains(&compare(0..1500, 5, 3)));
}

#[test]
#[ignore = "slow"]
fn long_larger_boards_are_unsolvable_exactly_when_breadth_first_search_says_so() {
    assert!(compare(2000..7000, 5, 5) > 500);
    assert!(compare(30_000..30_600, 6, 4) > 60);
}

#[test]
fn the_search_starts_from_the_position_reached() {
    let start = puzzle("S.O.o.");
    assert_eq!(solve(&after(&start, &[Right, Right, Left])), Outcome::Solved(vec![Right; 2]));
    let mut won = after(&start, &[Right; 3]);
    assert_eq!(solve(&won), Outcome::Solved(Vec::new()));
    won.step(Right).unwrap();
    assert_eq!(solve(&won), Outcome::Unsolvable);
}

#[test]
fn a_level_that_starts_solved_is_solved_again_or_not_at_all() {
    let start = puzzle("7#|#5-#|#-@*--#|#5-#|7#");
    let Outcome::Solved(moves) = solve(&start) else { panic!() };
    assert_eq!(after(&start, &moves).pushes(), 2);
    assert_eq!(solve(&puzzle("#@*-#")), Outcome::Unsolvable);
    assert_eq!(solve(&puzzle("#@-#*#")), Outcome::Unsolvable);
}

#[test]
fn slices_of_any_size_give_the_same_moves_for_the_same_work() {
    let start = Puzzle::new(Level::built_in());
    let results = [7, 1000, u64::MAX].map(|slice| {
        let mut solver = Solver::new(&start);
        let outcome = std::iter::repeat_with(|| solver.advance(slice)).flatten().next().unwrap();
        assert_eq!(solver.advance(0).as_ref(), Some(&outcome));
        (outcome, solver.progress())
    });
    assert!(matches!(&results[0].0, Outcome::Solved(moves) if after(&start, moves).is_solved()));
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_slice_does_about_the_work_asked_for() {
    let mut solver = Solver::new(&puzzle(CROWD));
    assert_eq!((solver.advance(0), solver.progress().work), (None, 0));
    for slice in 1..=10 {
        let before = solver.progress().positions;
        assert_eq!(solver.advance(2000), None);
        assert!((slice * 2000..slice * 2000 + 1000).contains(&solver.progress().work));
        assert!(solver.progress().positions > before);
    }
}

#[test]
fn the_memory_limit_stops_the_search_and_proves_nothing() {
    let mut solver = Solver::new(&puzzle(CROWD)).memory_limit(500_000);
    assert_eq!(solver.advance(u64::MAX), Some(Outcome::OutOfMemory));
    assert!((450_000..500_000).contains(&solver.progress().bytes));
}

#[test]
fn more_boxes_than_can_be_paired_are_still_solved() {
    let start = puzzle("5#|#@--#|60(#-$.#|)5#");
    assert!(matches!(solve(&start), Outcome::Solved(moves) if after(&start, &moves).is_solved()));
}
