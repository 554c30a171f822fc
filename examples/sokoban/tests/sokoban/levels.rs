//! The built-in levels, and generated ones.

use std::collections::HashSet;

use osdl_sokoban::Language;
use osdl_sokoban::collection::{Collection, Entry};
use osdl_sokoban::generator::{Difficulty, generate};
use osdl_sokoban::rules::{Level, Puzzle};
use osdl_sokoban::solver::{Outcome, Solver};

use crate::oracle::after;

fn start(entry: &Entry) -> Puzzle {
    Puzzle::new(entry.level.clone().unwrap())
}

/// The end of the game that the solver finds with the work that a hint can afford.
fn hinted(start: &Puzzle) -> Puzzle {
    match Solver::new(start).advance(500_000) {
        Some(Outcome::Solved(moves)) => after(start, &moves),
        other => panic!("{other:?} for\n{}", start.level().to_xsb()),
    }
}

#[test]
fn every_built_in_level_is_won_by_its_saved_solution_and_by_the_solver() {
    let Collection { entries, strays, .. } = Collection::built_in(Language::English);
    assert!(entries.len() > 30 && strays.is_empty());
    for entry in &entries {
        assert!(after(&start(entry), &entry.solutions[0]).is_solved(), "{}", entry.title);
        assert!(hinted(&start(entry)).is_solved(), "{}", entry.title);
    }
}

#[test]
fn the_built_in_levels_grow_longer_after_the_first() {
    let entries = Collection::built_in(Language::English).entries;
    let pushes = |entry: &Entry| after(&start(entry), &entry.solutions[0]).pushes();
    let sums: Vec<usize> =
        entries[1..].chunks_exact(9).map(|nine| nine.iter().map(pushes).sum()).collect();
    assert!(sums.is_sorted() && sums[0] * 4 < sums[3], "{sums:?}");
}

#[test]
fn each_built_in_level_has_a_board_and_two_titles_of_its_own() {
    let [french, english] = [Language::French, Language::English].map(Collection::built_in);
    assert_eq!([french.title, english.title], ["Le jardin", "The garden"]);
    let mut names = HashSet::from([String::new()]);
    for (french, english) in french.entries.into_iter().zip(english.entries) {
        assert_eq!(
            (&french.level, french.notes.is_empty()),
            (&english.level, english.notes.is_empty())
        );
        for name in [french.title, english.title, english.level.unwrap().key()] {
            assert!(names.insert(name.clone()), "{name}");
        }
    }
}

#[test]
fn generated_levels_differ_have_a_solution_and_follow_their_difficulty() {
    let mut keys = HashSet::new();
    let kinds = [(Difficulty::Easy, 2, 20), (Difficulty::Medium, 3, 5), (Difficulty::Hard, 4, 2)];
    let means = kinds.map(|(difficulty, boxes, count)| {
        let pushes = (0..count).map(|seed| {
            let start = Puzzle::new(generate(seed, difficulty));
            assert_eq!((start.boxes().len(), start.placed()), (boxes, 0));
            assert!(keys.insert(start.level().key()));
            assert_eq!(Level::parse(start.level().to_xsb().as_bytes()).as_ref(), Ok(start.level()));
            let end = hinted(&start);
            assert!(end.is_solved());
            end.pushes() as u64
        });
        pushes.sum::<u64>() / count
    });
    assert!(means[0] >= 10 && means[0] < means[1] && means[1] < means[2], "{means:?}");
}

#[test]
fn a_seed_always_gives_the_same_level() {
    assert_eq!(
        generate(1, Difficulty::Easy).to_xsb(),
        "###\n#.# ####\n#.# #  #\n# ###  #\n#  @$$ #\n#      #\n########\n"
    );
}
