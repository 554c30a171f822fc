//! Pushes from the position and pulls from the solved one, until the two meet.
//!
//! Either search is complete alone, so there is no solution if either runs out of positions.

use std::ops::ControlFlow;

use super::Progress;
use super::board::{Board, Push};
use super::corral::Corrals;
use super::estimates::Estimates;
use super::frontier::{Frontier, Traits};
use super::store::{Id, Store};
use super::tidy::Tidy;
use crate::rules::floor::Floor;
use crate::rules::sides::NEVER;
use crate::rules::{Puzzle, Tile};

/// How many expansions each search gives to the shortest solution alone: enough for an easy level.
const FIRST_TURNS: u64 = 2000;

/// One of the two searches.
#[derive(Debug)]
struct Side {
    estimates: Estimates,
    frontier: Frontier,
    /// The cells that its boxes must end on.
    ends: Vec<bool>,
    turns: u64,
    waiting: u64,
    work: u64,
}

#[derive(Debug)]
pub struct Search {
    board: Board,
    store: Store,
    /// Forward, then backward.
    sides: [Side; 2],
    corrals: Corrals,
    player: usize,
    /// The cells that the player may yet be found to end on, while the boxes are on the targets.
    last_cells: Vec<usize>,
    /// The position being expanded, which is on the board, and its moves that are left.
    parent: Id,
    moves: Vec<Push>,
    position: Vec<u16>,
    group: Vec<usize>,
    frozen: Vec<u16>,
    /// The work of looking at one position.
    cost: u64,
}

impl Search {
    /// `None` if a box or a target is out of reach for good.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let floor = Floor::new(puzzle.level());
        let (inside, outside): (Vec<_>, Vec<_>) =
            puzzle.boxes().iter().map(|&cell| floor.at(cell)).partition(|&at| floor.is_open(at));
        let targets: Vec<_> = floor.cells().filter(|&at| floor.is_target(at)).collect();
        let is_placed = |&at: &usize| puzzle.level().tile(floor.cell(at)) == Tile::Target;
        if inside.len() != targets.len() || !outside.iter().all(is_placed) {
            return None;
        }
        let sides = [(&targets, false), (&inside, true)].map(|(cells, backward)| {
            let mut ends = vec![false; floor.len()];
            cells.iter().for_each(|&at| ends[at] = true);
            let estimates = Estimates::new(&floor, cells, backward);
            Side { estimates, frontier: Frontier::default(), ends, turns: 0, waiting: 0, work: 0 }
        });
        if !inside.iter().all(|&at| sides[0].estimates.bare().live[at]) {
            return None;
        }
        let mut search = Self {
            store: Store::new(inside.len()),
            corrals: Corrals::default(),
            player: floor.at(puzzle.player()),
            last_cells: floor.cells().filter(|&at| !floor.is_target(at)).collect(),
            parent: 0,
            moves: Vec::new(),
            position: Vec::new(),
            group: Vec::new(),
            frozen: Vec::new(),
            cost: 1 + (floor.cells().count() + sides[0].estimates.bare().steps()) as u64 / 160,
            sides,
            board: Board::new(floor),
        };
        let narrow = |cells: &[usize]| cells.iter().map(|&at| at as u16).collect::<Vec<_>>();
        search.board.set_boxes(&narrow(&inside));
        search.board.read(search.player, &mut search.position);
        let root = search.store.add(&search.position, None, false);
        // A start that is already solved must not be taken for the end.
        if !inside.iter().all(|&at| search.board.floor.is_target(at)) {
            search.store.index(root);
        }
        search.sides[0].frontier.add(root, Traits::default());
        search.board.set_boxes(&narrow(&targets));
        Some(search)
    }

    /// Does a little work. At the end, gives the solution if there is one.
    pub fn step(&mut self, progress: &mut Progress) -> ControlFlow<Option<Tidy>> {
        let (mut met, mut work) = (None, self.cost);
        if !self.last_cells.is_empty() {
            self.add_solved_position();
        } else if let Some(push) = self.moves.pop() {
            met = self.try_move(push);
        } else if let Some(more) = self.expand_next() {
            work += more;
        } else {
            return ControlFlow::Break(None);
        }
        self.sides[usize::from(self.store.is_backward(self.parent))].work += work;
        progress.work += work;
        progress.positions = self.store.len();
        let frontiers =
            self.sides.iter().map(|side| side.frontier.bytes() + side.estimates.bytes());
        progress.bytes = frontiers.fold(self.store.bytes(), usize::saturating_add);
        met.map_or(ControlFlow::Continue(()), |ends| ControlFlow::Break(Some(self.solution(ends))))
    }

    /// Adds a root of the backward search, for one of the areas that the player may end in.
    fn add_solved_position(&mut self) {
        self.board.read(self.last_cells[0], &mut self.position);
        self.last_cells.retain(|&at| !self.board.is_reached(at));
        let root = self.store.add(&self.position, None, true);
        self.store.index(root);
        self.sides[1].frontier.add(root, Traits::default());
    }

    /// Lists the moves of the next position. Gives the work done, or `None` if a search has run out.
    fn expand_next(&mut self) -> Option<u64> {
        // More of the work goes to the search that has fewer positions waiting: it is narrower.
        let [forward, backward] =
            self.sides.each_ref().map(|side| u128::from(side.work) * u128::from(side.waiting + 1));
        let backward = self.sides[0].turns > 0 && backward < forward;
        let side = &mut self.sides[usize::from(backward)];
        let by_kind = side.turns >= FIRST_TURNS && !side.turns.is_multiple_of(4);
        let id = side.frontier.take(by_kind)?;
        if self.store.is_expanded(id) {
            return Some(0);
        }
        side.turns += 1;
        side.waiting = side.waiting.saturating_sub(1);
        self.parent = id;
        self.store.set_expanded(id);
        let (&player, boxes) = self.store.position(id).split_last().expect("there is a player");
        self.board.set_boxes(boxes);
        self.board.list_frozen(&side.estimates.bare().live, backward, &mut self.frozen);
        if self.frozen.iter().any(|&at| !side.ends[usize::from(at)]) {
            return Some(0);
        }
        let work = self.cost * (1 + boxes.len().min(48) as u64 / 8)
            + side.estimates.choose(&self.board.floor, &self.frozen);
        let estimate = side.estimates.chosen();
        if !estimate.settle(boxes) {
            return Some(work);
        }
        self.board.flood(player.into());
        let (board, floor) = (&self.board, &self.board.floor);
        for from in boxes.iter().map(|&at| usize::from(at)) {
            for way in 0..4 {
                let push = Push { from, way };
                let (can, side) = if backward {
                    (board.can_pull(push), way)
                } else {
                    (board.can_push(push), way ^ 1)
                };
                if can && estimate.nearest[floor.next(from, way)][side] != NEVER {
                    self.moves.push(push);
                }
            }
        }
        if !backward {
            self.corrals.narrow(board, &estimate.live, &mut self.moves);
        }
        // Among equals, the first here is expanded first: the box just moved, then a near one.
        let last =
            self.store.parent(id).map_or(player.into(), |parent| self.store.moved(id, parent));
        self.moves.sort_by_key(|push| floor.cell(push.from).manhattan_distance(floor.cell(last)));
        Some(work)
    }

    /// Keeps the position after a move. If the other search has it, gives the two that the move
    /// joins, the forward one first.
    fn try_move(&mut self, Push { from, way }: Push) -> Option<[Id; 2]> {
        let backward = self.store.is_backward(self.parent);
        let which = self.board.boxes().iter().position(|&at| usize::from(at) == from)?;
        let to = self.board.floor.next(from, way);
        self.board.move_box(which, to);
        let mut met = None;
        if backward
            || !self.board.is_frozen_astray(
                to,
                &self.sides[0].estimates.bare().live,
                &mut self.group,
            )
        {
            self.board.read(
                if backward { self.board.floor.next(to, way) } else { from },
                &mut self.position,
            );
            match self.store.find(&self.position) {
                Some(other) if self.store.is_backward(other) != backward => {
                    met = Some(if backward { [other, self.parent] } else { [self.parent, other] });
                }
                known => self.keep(known, which, backward),
            }
        }
        self.board.move_box(which, from);
        met
    }

    /// Queues the position on the board, if it is new or now has a shorter way to it.
    fn keep(&mut self, known: Option<Id>, moved: usize, backward: bool) {
        let (store, side) = (&mut self.store, &mut self.sides[usize::from(backward)]);
        let depth = store.depth(self.parent).saturating_add(1);
        if known.is_some_and(|id| store.depth(id) <= depth || store.is_expanded(id)) {
            return;
        }
        let Some(estimate) = side.estimates.chosen().after(self.board.boxes(), moved) else {
            return;
        };
        let id = known.unwrap_or_else(|| {
            let id = store.add(&self.position, None, backward);
            store.index(id);
            side.waiting += 1;
            id
        });
        store.set_parent(id, self.parent);
        let placed =
            self.board.boxes().iter().filter(|&&at| side.ends[usize::from(at)]).count() as u32;
        let areas = self.board.areas() as u32;
        side.frontier.add(id, Traits { depth: depth.into(), estimate, placed, areas });
    }

    fn solution(&self, ends: [Id; 2]) -> Tidy {
        let [forward, backward] =
            ends.map(|end| std::iter::successors(Some(end), |&id| self.store.parent(id)));
        let mut chain: Vec<_> = forward.collect();
        chain.reverse();
        chain.extend(backward);
        let pushes = chain.windows(2).map(|pair| {
            let (from, to) =
                (self.store.moved(pair[0], pair[1]), self.store.moved(pair[1], pair[0]));
            let way = (0..4).find(|&way| self.board.floor.next(from, way) == to);
            Push { from, way: way.expect("a box moves by one cell") }
        });
        Tidy::new(
            self.board.floor.clone(),
            &self.store.position(chain[0])[..self.board.boxes().len()],
            self.player,
            pushes.collect(),
        )
    }
}
