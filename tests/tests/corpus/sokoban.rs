//! Public collections of Sokoban levels, with their counts and their solutions.

use std::fs;

use osdl::linear::IVec2;
use osdl_sokoban::Language;
use osdl_sokoban::collection::{Collection, Fault};
use osdl_sokoban::rules::{Direction, Level, Puzzle, Tile};
use osdl_sokoban::solver::{Outcome, Solver};

use crate::{corpus, expected};

fn open(name: &str) -> Collection {
    Collection::parse(&fs::read(corpus("sokoban").join(name)).unwrap()).unwrap()
}

/// Plays a solution, which no warning may interrupt.
fn won(mut puzzle: Puzzle, moves: &[Direction]) -> Puzzle {
    for &direction in moves {
        let pushed = puzzle.step(direction).unwrap().pushed.is_some();
        assert!(!pushed || puzzle.doomed().is_empty(), "a false alarm in\n{puzzle}");
    }
    assert!(puzzle.is_solved());
    puzzle
}

#[test]
#[ignore = "needs the corpora"]
fn every_collection_gives_its_counts() {
    let (rows, mut faults) = (expected("sokoban"), Vec::new());
    for row in &rows {
        let entries = open(&row[0]).entries;
        let boxes = entries.iter().map(|entry| entry.boxes).sum();
        let counts = [entries.len(), boxes, entries[0].columns, entries[0].rows];
        assert_eq!(counts.map(|count| count.to_string()), row[1..], "{}", row[0]);
        let bad = (1..)
            .zip(entries)
            .filter_map(|(number, entry)| Some((&*row[0], number, entry.level.err()?)));
        faults.extend(bad);
    }
    assert!(matches!(faults[..], [("Sharpen.slc", 133, Fault::SecondPlayer { .. })]), "{faults:?}");
}

#[test]
#[ignore = "needs the corpora"]
fn every_solution_replays() {
    let mut count = 0;
    for row in expected("sokoban") {
        let table = corpus("sokoban").join(&row[0]).with_extension("solutions.tsv");
        let Ok(table) = fs::read_to_string(table) else { continue };
        let entries = open(&row[0]).entries;
        for line in table.lines().skip(1) {
            let [number, lurd, _, pushes] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!()
            };
            let entry = &entries[number.parse::<usize>().unwrap() - 1];
            let start = Puzzle::new(entry.level.clone().unwrap());
            let moves = start.read_moves(lurd).unwrap();
            let end = won(start, &moves);
            assert_eq!(
                (&*end.lurd(), &*end.pushes().to_string()),
                (lurd, pushes),
                "{} {number}",
                row[0]
            );
            // Those of the `.sok` files were taken from the files themselves.
            let twins = entries.iter().filter(|other| other.level == entry.level);
            let is_saved = twins.flat_map(|twin| &twin.solutions).any(|saved| *saved == moves);
            assert_eq!(is_saved, row[0].ends_with(".sok"), "{} {number}", row[0]);
            count += 1;
        }
    }
    assert_eq!(count, 155 + 102 + 87 + 90 + 7 + 8);
}

#[test]
#[ignore = "needs the corpora"]
fn long_the_solver_wins_all_of_microban() {
    for (number, entry) in (1..).zip(open("Microban.txt").entries) {
        let start = Puzzle::new(entry.level.unwrap());
        match Solver::new(&start).advance(4_000_000) {
            Some(Outcome::Solved(moves)) => won(start, &moves),
            other => panic!("level {number}: {other:?}"),
        };
    }
}

#[test]
#[ignore = "needs the corpora"]
fn no_built_in_level_is_in_a_collection_even_turned_or_mirrored() {
    // The boxes and the targets, which are the same wherever the player starts.
    let outline = |level: &Level, turn: usize| {
        let placed = |cell: IVec2| {
            let cell = if turn & 4 == 0 { cell } else { IVec2::new(cell.y, cell.x) };
            cell * IVec2::new([1, -1][turn & 1], [1, -1][turn >> 1 & 1])
        };
        let targets = level.cells().filter(|&cell| level.tile(cell) == Tile::Target);
        let cells: Vec<_> = level.boxes().iter().copied().chain(targets).map(placed).collect();
        let corner = cells.iter().copied().fold(IVec2::MAX, IVec2::min);
        let mut cells: Vec<_> = cells.iter().map(|&cell| (cell - corner).to_array()).collect();
        cells.chunks_mut(level.boxes().len()).for_each(|half| half.sort());
        (cells, placed(level.size()).abs().to_array())
    };
    let levels =
        |collection: Collection| collection.entries.into_iter().flat_map(|entry| entry.level);
    let public = expected("sokoban").into_iter().flat_map(|row| levels(open(&row[0])));
    let public: Vec<_> = public.map(|level| outline(&level, 0)).collect();
    for level in levels(Collection::built_in(Language::English)) {
        assert!((0..8).all(|turn| !public.contains(&outline(&level, turn))), "{}", level.to_xsb());
    }
}
