//! Random small boards, and a breadth-first search over single moves that shares no code with the
//! game's own searches.

use std::collections::{HashSet, VecDeque};

use osdl::linear::IVec2;
use osdl_sokoban::rules::{Direction, Level, Puzzle, Tile};

/// So many boxes that a straight run to the solution takes several megabytes.
pub const CROWD: &str = "28#|#@25-#|4(#-12($-)-#|#26-#|)#26-#|2(#-24.-#|)#12-##12-#|28#";

pub fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(Level::parse(text.as_bytes()).unwrap())
}

#[track_caller]
pub fn after(puzzle: &Puzzle, moves: &[Direction]) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for &direction in moves {
        assert!(!puzzle.is_solved(), "a move after the win");
        puzzle.step(direction).unwrap();
    }
    puzzle
}

/// Up to `side` × `side` cells inside the walls. Boxes keep off the border more often than not, and
/// the boxes and the player may start on targets.
pub fn board(seed: u64, side: usize, most_boxes: usize) -> Puzzle {
    let mut random = fastrand::Rng::with_seed(seed);
    let (width, height) = (random.usize(4..=side), random.usize(3..=side));
    let mut squares = vec![b' '; width * height];
    let mut cells: Vec<_> = (0..squares.len()).collect();
    random.shuffle(&mut cells);
    (0..random.usize(0..=squares.len() / 4)).for_each(|_| squares[cells.pop().unwrap()] = b'#');
    let count = random.usize(1..=most_boxes);
    if random.f32() < 0.8 {
        let is_inner = |at: usize| {
            (1..width - 1).contains(&(at % width)) && (1..height - 1).contains(&(at / width))
        };
        cells.sort_by_key(|&at| !is_inner(at));
    }
    cells[..count].iter().for_each(|&at| squares[at] = b'$');
    squares[cells[count]] = b'@';
    if random.f32() < 0.3 {
        random.shuffle(&mut cells[..count + 2]);
    } else {
        random.shuffle(&mut cells);
    }
    for &at in &cells[..count] {
        squares[at] = b".*+"[b" $@".iter().position(|&square| square == squares[at]).unwrap()];
    }
    let rows: String =
        squares.chunks(width).map(|row| format!("#{}#\n", row.escape_ascii())).collect();
    puzzle(&format!("{0}\n{rows}{0}", "#".repeat(width + 2)))
}

/// A position, with the cost of getting there.
pub struct Reached {
    pub player: IVec2,
    pub boxes: Vec<IVec2>,
    pub moves: usize,
    pub pushes: usize,
}

/// The positions that follow from `puzzle` by pushing only the boxes whose cells are not `fixed`,
/// by fewest pushes and then by fewest moves.
pub fn positions(puzzle: &Puzzle, fixed: Vec<IVec2>) -> impl Iterator<Item = Reached> {
    let start =
        Reached { player: puzzle.player(), boxes: puzzle.boxes().to_vec(), moves: 0, pushes: 0 };
    let (mut now, mut later, mut seen) = (VecDeque::from([start]), VecDeque::new(), HashSet::new());
    let is_open = move |cell| puzzle.level().tile(cell) != Tile::Wall && !fixed.contains(&cell);
    std::iter::from_fn(move || {
        loop {
            if now.is_empty() {
                std::mem::swap(&mut now, &mut later);
            }
            let at = now.pop_front()?;
            let bit = |cell: &IVec2| 1_u128 << (cell.y * puzzle.level().size().x + cell.x);
            if !seen.insert((at.player, at.boxes.iter().map(bit).sum::<u128>(), at.pushes > 0)) {
                continue;
            }
            for offset in Direction::ALL.map(Direction::offset) {
                let (player, beyond) = (at.player + offset, at.player + 2 * offset);
                let mut next =
                    Reached { player, boxes: at.boxes.clone(), moves: at.moves + 1, ..at };
                match at.boxes.iter().position(|&cell| cell == player) {
                    _ if !is_open(player) => {}
                    None => now.push_back(next),
                    Some(which) if is_open(beyond) && !at.boxes.contains(&beyond) => {
                        (next.boxes[which], next.pushes) = (beyond, at.pushes + 1);
                        later.push_back(next);
                    }
                    Some(_) => {}
                }
            }
            return Some(at);
        }
    })
}

/// The fewest pushes that win, which are at least one.
pub fn fewest_pushes(puzzle: &Puzzle) -> Option<usize> {
    let is_placed = |&cell: &IVec2| puzzle.level().tile(cell) == Tile::Target;
    let won =
        positions(puzzle, Vec::new()).find(|at| at.pushes > 0 && at.boxes.iter().all(is_placed));
    won.map(|at| at.pushes)
}
