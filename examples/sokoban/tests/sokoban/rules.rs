//! The rules, on chosen positions and against a model that moves letters in a grid.

use osdl_sokoban::rules::{Blocked, Direction, Level, Puzzle, Undone};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(Level::parse(text.as_bytes()).unwrap())
}

fn assert_nothing_moves(text: &str, why: Blocked) {
    let mut puzzle = puzzle(text);
    assert_eq!(puzzle.step(Direction::Right), Err(why));
    assert_eq!(puzzle.to_string().trim(), text);
    assert_eq!((puzzle.moves(), puzzle.pushes(), puzzle.can_undo()), (0, 0, false));
}

#[test]
fn a_box_behind_the_wall_that_the_player_walks_into_stays() {
    assert_nothing_moves("S#O.o", Blocked::Wall);
}

#[test]
fn two_boxes_in_a_row_cannot_be_pushed() {
    assert_nothing_moves("SOO.oo", Blocked::Box(0));
}

#[test]
fn a_box_against_a_wall_cannot_be_pushed() {
    assert_nothing_moves("oSO#.", Blocked::Box(0));
}

#[test]
fn the_edge_of_the_grid_stops_the_player_and_the_boxes() {
    assert_nothing_moves("oOS", Blocked::Wall);
    assert_nothing_moves("oSO", Blocked::Box(0));
}

#[test]
fn the_player_on_the_last_free_target_has_not_won() {
    let mut puzzle = puzzle("oOS.o\n...O.");
    for direction in [Direction::Left, Direction::Right, Direction::Right, Direction::Right] {
        puzzle.step(direction).unwrap();
    }
    assert_eq!(puzzle.to_string(), "O...S\n...O.\n");
    assert_eq!((puzzle.placed(), puzzle.is_solved()), (1, false));
}

#[test]
fn undoing_a_restart_brings_back_the_position_and_its_moves() {
    let mut puzzle = puzzle("SO..o");
    puzzle.step(Direction::Right).unwrap();
    assert!(puzzle.restart());
    assert!(!puzzle.restart());
    assert_eq!(puzzle.undo(), Some(Undone::Restart));
    assert_eq!((puzzle.to_string().trim(), puzzle.moves(), puzzle.pushes()), (".SO.o", 1, 1));
    assert!(matches!(puzzle.undo(), Some(Undone::Step(_))));
    assert_eq!(puzzle.undo(), None);
}

/// Letters in a grid, with no record of where anything is. Undoing restores a copy.
#[derive(Clone, Debug)]
struct Model {
    rows: Vec<Vec<char>>,
    moves: usize,
    pushes: usize,
}

impl Model {
    fn after(&self, start: &Model, (dx, dy): (isize, isize)) -> Option<Model> {
        let y = self.rows.iter().position(|row| row.contains(&'S'))?;
        let x = self.rows[y].iter().position(|&letter| letter == 'S')?;
        let ahead = |n: isize| (x.wrapping_add_signed(n * dx), y.wrapping_add_signed(n * dy));
        let seen: String = (0..3).map(ahead).map_while(|(x, y)| self.rows.get(y)?.get(x)).collect();
        let moving = match seen.as_bytes() {
            [b'S', b'.' | b'o', ..] => "S",
            [b'S', b'O', b'.' | b'o'] => "SO",
            _ => return None,
        };
        let mut next = self.clone();
        next.rows[y][x] = if start.rows[y][x] == 'o' { 'o' } else { '.' };
        for (letter, (x, y)) in moving.chars().zip((1..).map(ahead)) {
            next.rows[y][x] = letter;
        }
        next.moves += 1;
        next.pushes += moving.len() - 1;
        Some(next)
    }

    fn text(&self) -> String {
        self.rows.iter().flat_map(|row| row.iter().chain(['\n'].iter())).collect()
    }

    fn placed(&self, start: &Model) -> usize {
        start.text().chars().zip(self.text().chars()).filter(|&pair| pair == ('o', 'O')).count()
    }
}

fn models() -> impl Strategy<Value = Model> {
    (3..7usize, 3..6usize, 1..4usize, 0..5usize).prop_flat_map(|(width, height, boxes, walls)| {
        let things = format!("S{}{}", "Oo".repeat(boxes), "#".repeat(walls));
        let letters: Vec<_> =
            things.chars().chain(std::iter::repeat('.')).take(width * height).collect();
        Just(letters).prop_shuffle().prop_map(move |letters| Model {
            rows: letters.chunks(width).map(<[char]>::to_vec).collect(),
            moves: 0,
            pushes: 0,
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(262),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_goes_as_in_the_model(start in models(), commands in prop::collection::vec(0..20usize, 0..150)) {
        let walks = [
            (Direction::Up, (0, -1)),
            (Direction::Down, (0, 1)),
            (Direction::Left, (-1, 0)),
            (Direction::Right, (1, 0)),
        ];
        let mut puzzle = puzzle(&start.text());
        let mut past = vec![start.clone()];
        for command in commands {
            let now = past.last().unwrap();
            let (expected, happened) = match command {
                0..16 => {
                    let (direction, offset) = walks[command % 4];
                    let next = now.after(&start, offset);
                    (next.map(|next| past.push(next)).is_some(), puzzle.step(direction).is_ok())
                }
                16..19 => (past.len() > 1 && past.pop().is_some(), puzzle.undo().is_some()),
                _ => ((now.moves > 0).then(|| past.push(start.clone())).is_some(), puzzle.restart()),
            };
            let now = past.last().unwrap();
            prop_assert_eq!(happened, expected);
            prop_assert_eq!(puzzle.to_string(), now.text());
            prop_assert_eq!((puzzle.moves(), puzzle.pushes()), (now.moves, now.pushes));
            prop_assert_eq!(puzzle.placed(), now.placed(&start));
            prop_assert_eq!(puzzle.is_solved(), now.placed(&start) == start.text().matches('o').count());
            prop_assert_eq!(puzzle.can_undo(), past.len() > 1);
        }
    }
}
