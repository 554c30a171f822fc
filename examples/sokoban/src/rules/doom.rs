//! Boxes that can no longer be saved.

use super::floor::Floor;
use super::sides::{NEVER, Sides};
use super::{Puzzle, Tile};

impl Puzzle {
    /// The indices of the boxes that are off target, and can no longer be saved without undoing.
    ///
    /// There is never a false alarm: if any is named, the position has no solution. It finds boxes
    /// in a corner or along a wall, boxes that hold each other still, and boxes that such boxes cut
    /// off from every target. Other lost positions take the [solver](crate::solver) to prove.
    pub fn doomed(&self) -> Vec<usize> {
        let mut floor = Floor::new(self.level());
        let boxes: Vec<_> = self.boxes().iter().map(|&cell| floor.at(cell)).collect();
        let frozen = frozen(&floor, &boxes, &to_targets(&floor));
        // Those that stay for good are walls to the rest.
        for &at in boxes.iter().filter(|&&at| frozen[at]) {
            floor.close(at);
        }
        let distances = to_targets(&floor);
        let sides = self.player_sides(&floor, &boxes);
        let off_target = |which: usize| self.level().tile(self.boxes()[which]) != Tile::Target;
        let lost = |which: usize| match sides[which] {
            Some(side) => distances[boxes[which]][side] == NEVER,
            None => true,
        };
        let mut doomed: Vec<_> = (0..boxes.len()).filter(|&which| off_target(which)).collect();
        // A box that is stuck off target is the cause, and those that it hinders would hide it.
        if doomed.iter().any(|&which| frozen[boxes[which]]) {
            let distances = to_targets(&Floor::new(self.level()));
            doomed.retain(|&which| frozen[boxes[which]] || distances[boxes[which]] == [NEVER; 4]);
        } else {
            doomed.retain(|&which| lost(which));
        }
        doomed
    }

    /// For each box, a side that the player could reach if the other boxes were gone.
    fn player_sides(&self, floor: &Floor, boxes: &[usize]) -> Vec<Option<usize>> {
        let player = floor.at(self.player());
        let (mut entered, mut pending) = (vec![None; floor.len()], vec![player]);
        while let Some(at) = pending.pop() {
            for way in 0..4 {
                let next = floor.next(at, way);
                if floor.is_open(next) && entered[next].is_none() {
                    entered[next] = Some(way ^ 1);
                    pending.push(next);
                }
            }
        }
        boxes.iter().map(|&at| entered[at]).collect()
    }
}

fn to_targets(floor: &Floor) -> Vec<[u16; 4]> {
    let targets: Vec<_> = floor.cells().filter(|&at| floor.is_target(at)).collect();
    Sides::new(floor).distances(&targets, false)
}

/// The cells of the boxes that no solution moves: those left once every box that has room for a
/// useful push is taken away, again and again.
fn frozen(floor: &Floor, boxes: &[usize], distances: &[[u16; 4]]) -> Vec<bool> {
    let mut frozen = vec![false; floor.len()];
    for &at in boxes {
        frozen[at] = true;
    }
    let mut pending = boxes.to_vec();
    while let Some(at) = pending.pop() {
        let free = |at: usize| floor.is_open(at) && !frozen[at];
        let can_go = |way: usize| {
            let to = floor.next(at, way);
            free(to) && free(floor.next(at, way ^ 1)) && distances[to][way ^ 1] != NEVER
        };
        if frozen[at] && floor.is_open(at) && (0..4).any(can_go) {
            frozen[at] = false;
            pending.extend((0..4).map(|way| floor.next(at, way)));
        }
    }
    frozen
}
