//! From pushes to moves, in an order that spares the player's legs.
//!
//! The search counts pushes alone, and flits from box to box. Here each box keeps its own pushes,
//! and a beam search interleaves them again for the shortest walks.

use std::collections::BTreeSet;

use super::board::Push;
use crate::rules::Direction;
use crate::rules::floor::Floor;

/// About how many cells the whole beam search may visit.
const EFFORT: usize = 8_000_000;
const MAX_BEAM: usize = 200;

/// Some of the pushes, played in some order.
#[derive(Clone, Debug)]
struct Attempt {
    moves: usize,
    player: usize,
    /// For each box, how many of its pushes are played.
    played: Vec<u32>,
    /// The index in the trail of its last push.
    last: Option<usize>,
}

#[derive(Debug)]
pub struct Tidy {
    floor: Floor,
    player: usize,
    /// For each box, the cells that it goes through.
    routes: Vec<Vec<usize>>,
    /// The best order known, by box.
    order: Vec<usize>,
    width: usize,
    /// The attempts to go on with. The last follows `order`, so one always gets to the end.
    beam: Vec<Attempt>,
    /// The attempts that are one push longer, each with the box pushed.
    longer: Vec<(Attempt, usize)>,
    depth: usize,
    /// Each push of an attempt, by box, with the index of the one before.
    trail: Vec<(usize, Option<usize>)>,
    /// Once the order is chosen: the pushes written out so far, and their moves.
    written: Option<(Attempt, usize, Vec<Direction>)>,
}

impl Tidy {
    pub fn new(floor: Floor, boxes: &[u16], player: usize, pushes: Vec<Push>) -> Self {
        let mut routes: Vec<_> = boxes.iter().map(|&at| vec![usize::from(at)]).collect();
        let mut owners = vec![0; floor.len()];
        (0..).zip(boxes).for_each(|(which, &at)| owners[usize::from(at)] = which);
        let mut order = Vec::new();
        for Push { from, way } in pushes {
            let (which, to) = (owners[from], floor.next(from, way));
            owners[to] = which;
            routes[which].push(to);
            order.push(which);
        }
        let width =
            (EFFORT / order.len().max(1) / (floor.len() + boxes.len().pow(2))).min(MAX_BEAM);
        let start = Attempt { moves: 0, player, played: vec![0; boxes.len()], last: None };
        let written = (width == 0).then(|| (start.clone(), 0, Vec::new()));
        let (beam, longer, trail) = (vec![start], Vec::new(), Vec::new());
        Self { floor, player, routes, order, width, beam, longer, depth: 0, trail, written }
    }

    /// Does a little work, and gives the moves at the end.
    pub fn step(&mut self, work: &mut u64) -> Option<Vec<Direction>> {
        *work += 1 + self.floor.len() as u64 / 100;
        if self.written.is_some() {
            return self.write_push();
        }
        match self.beam.pop() {
            Some(attempt) => self.extend(&attempt),
            None => self.select(),
        }
        None
    }

    /// Tries the next push of each box.
    fn extend(&mut self, attempt: &Attempt) {
        const FAR: usize = usize::MAX;
        let taken = self.taken(attempt);
        let (mut steps, mut queue, mut done) =
            (vec![FAR; self.floor.len()], vec![attempt.player], 0);
        steps[attempt.player] = 0;
        while let Some(&at) = queue.get(done) {
            done += 1;
            for next in (0..4).map(|way| self.floor.next(at, way)) {
                if self.floor.is_open(next) && !taken[next] && steps[next] == FAR {
                    steps[next] = steps[at] + 1;
                    queue.push(next);
                }
            }
        }
        let follows = self.longer.is_empty();
        for (which, route) in self.routes.iter().enumerate() {
            if let [from, to, ..] = route[attempt.played[which] as usize..]
                && !taken[to]
                && steps[2 * from - to] != FAR
            {
                let moves = attempt.moves + steps[2 * from - to] + 1;
                let mut next = Attempt { moves, player: from, ..attempt.clone() };
                next.played[which] += 1;
                self.longer.push((next, which));
                if follows && which == self.order[self.depth] {
                    let last = self.longer.len() - 1;
                    self.longer.swap(0, last);
                }
            }
        }
    }

    /// Keeps the shortest attempts, and the one that follows the known order, which is the first.
    fn select(&mut self) {
        let mut longer = std::mem::take(&mut self.longer);
        let mut known = longer[0].clone();
        longer.sort_by_key(|(attempt, _)| attempt.moves);
        let mut seen = BTreeSet::new();
        longer.retain(|(attempt, _)| seen.insert((attempt.player, attempt.played.clone())));
        // A shorter way to the same place takes over.
        let is_same = |(other, _): &&(Attempt, usize)| {
            other.player == known.0.player && other.played == known.0.played
        };
        known = longer.iter().find(is_same).unwrap_or(&known).clone();
        longer.truncate(self.width);
        for (attempt, which) in longer.into_iter().chain([known]) {
            self.trail.push((which, attempt.last));
            self.beam.push(Attempt { last: Some(self.trail.len() - 1), ..attempt });
        }
        self.depth += 1;
        if self.depth == self.order.len() {
            let trail = std::iter::successors(self.beam[0].last, |&index| self.trail[index].1);
            self.order = trail.map(|index| self.trail[index].0).collect();
            self.order.reverse();
            let start = Attempt {
                moves: 0,
                player: self.player,
                played: vec![0; self.routes.len()],
                last: None,
            };
            self.written = Some((start, 0, Vec::new()));
        }
    }

    fn write_push(&mut self) -> Option<Vec<Direction>> {
        let (mut attempt, count, mut moves) = self.written.take()?;
        let Some(&which) = self.order.get(count) else { return Some(moves) };
        let (taken, route) =
            (self.taken(&attempt), &self.routes[which][attempt.played[which] as usize..]);
        let walk = self.floor.walk(attempt.player, 2 * route[0] - route[1], |at| taken[at]);
        moves.extend(walk.expect("the push was played"));
        moves.extend(
            (0..4)
                .find(|&way| self.floor.next(route[0], way) == route[1])
                .map(|way| Direction::ALL[way]),
        );
        attempt.player = route[0];
        attempt.played[which] += 1;
        self.written = Some((attempt, count + 1, moves));
        None
    }

    fn taken(&self, attempt: &Attempt) -> Vec<bool> {
        let mut taken = vec![false; self.floor.len()];
        for (route, &played) in self.routes.iter().zip(&attempt.played) {
            taken[route[played as usize]] = true;
        }
        taken
    }
}
