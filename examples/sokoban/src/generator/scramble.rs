//! Pulling the boxes of a solved room as far from their targets as they go.

use crate::rules::Level;
use crate::rules::floor::Floor;
use crate::solver::board::{Board, Push};
use crate::solver::store::{Id, Store};

/// A start, and how much thought its shortest solution takes.
#[derive(Debug)]
pub struct Scramble {
    pub level: Level,
    pub score: u32,
}

/// The best start with no box on a target, by a breadth-first search of about `limit` positions at
/// most, and how many it met.
pub fn hardest(solved: &Level, limit: usize) -> (Option<Scramble>, usize) {
    let floor = Floor::new(solved);
    let targets: Vec<_> = solved.boxes().iter().map(|&cell| floor.at(cell) as u16).collect();
    let (mut board, mut store) = (Board::new(floor.clone()), Store::new(targets.len()));
    // For each position: its score, and the pull that would go straight on.
    let (mut trail, mut position) = (Vec::<(u32, Option<Push>)>::new(), Vec::new());

    board.set_boxes(&targets);
    for player in floor.cells().filter(|&at| !floor.is_target(at)) {
        board.read(player, &mut position);
        trail.extend(store.add_new(&position).then_some((0, None)));
    }
    let mut id = 0;
    while id < store.len() && store.len() < limit {
        let (score, onward) = trail[id];
        let (&player, boxes) = store.position(id as Id).split_last().expect("there is a player");
        board.set_boxes(boxes);
        board.flood(player.into());
        let all = boxes
            .iter()
            .enumerate()
            .flat_map(|(which, &at)| (0..4).map(move |way| (which, Push { from: at.into(), way })));
        for (which, pull) in all.filter(|&(_, pull)| board.can_pull(pull)).collect::<Vec<_>>() {
            let to = floor.next(pull.from, pull.way);
            board.move_box(which, to);
            board.read(floor.next(to, pull.way), &mut position);
            board.move_box(which, pull.from);
            let thought = match onward {
                Some(onward) if onward == pull => 1,
                Some(onward) if onward.from == pull.from => 4,
                _ => 8,
            };
            trail.extend(
                store
                    .add_new(&position)
                    .then_some((score + thought, Some(Push { from: to, ..pull }))),
            );
        }
        id += 1;
    }

    let starts = (0..store.len()).filter_map(|id| {
        let (&player, boxes) = store.position(id as Id).split_last()?;
        boxes.iter().all(|at| !targets.contains(at)).then_some((trail[id].0, player, boxes))
    });
    let best = starts.max().map(|(score, player, boxes)| {
        board.set_boxes(boxes);
        board.flood(player.into());
        let from_the_middle = |at| (2 * floor.cell(at) + 1 - solved.size()).length_squared();
        let area = floor.cells().filter(|&at| board.is_reached(at));
        let player = area
            .min_by_key(|&at| (floor.is_target(at), from_the_middle(at)))
            .unwrap_or(player.into());
        let boxes = boxes.iter().map(|&at| floor.cell(at.into())).collect();
        Scramble { level: Level::new(solved.grid(|tile| tile), floor.cell(player), boxes), score }
    });
    (best, store.len())
}
