//! Fenced-off areas that must be opened sooner or later, and so may as well be opened now.

use super::board::{Board, Push};

/// Scratch space for finding corrals.
#[derive(Debug, Default)]
pub struct Corrals {
    /// For each cell, the number of the last corral that took it in.
    marks: Vec<u32>,
    members: Vec<usize>,
    pushes: Vec<Push>,
}

impl Corrals {
    /// Narrows `pushes` to those into one corral, if that loses no solution. The board is flooded.
    ///
    /// A corral here is a set of boxes and of cells that they fence off from the player, with a box
    /// off target or a bare target in it. One of its boxes must move. If every first push that any
    /// of them could ever get goes into the corral and can be played now, then a solution that
    /// plays it later can also play it first.
    pub fn narrow(&mut self, board: &Board, live: &[bool], pushes: &mut Vec<Push>) {
        self.marks.clear();
        self.marks.resize(board.floor.len(), 0);
        let mut number = 0;
        for &fence in board.boxes() {
            for way in 0..4 {
                let seed = board.floor.next(fence.into(), way);
                if board.is_free(seed) && !board.is_reached(seed) && self.marks[seed] == 0 {
                    number += 1;
                    if self.grow(board, live, seed, number) && self.pushes.len() < pushes.len() {
                        pushes.clone_from(&self.pushes);
                    }
                }
            }
        }
    }

    /// Takes in cells and boxes from `seed` on, until they make a corral or cannot.
    fn grow(&mut self, board: &Board, live: &[bool], seed: usize, number: u32) -> bool {
        let floor = &board.floor;
        self.members.clear();
        self.pushes.clear();
        self.take(seed, number);
        let (mut spread, mut checked) = (0, 0);
        while checked < self.members.len() {
            while let Some(&at) = self.members.get(spread) {
                spread += 1;
                if board.is_free(at) {
                    let around = (0..4).map(|way| floor.next(at, way));
                    around
                        .filter(|&next| floor.is_open(next))
                        .for_each(|next| self.take(next, number));
                }
            }
            let from = self.members[checked];
            checked += 1;
            for way in (0..4).filter(|_| board.has_box(from)) {
                let (behind, to) = (floor.next(from, way ^ 1), floor.next(from, way));
                let is_held = board.has_box(to) && self.marks[to] == number;
                if !floor.is_open(behind) || self.marks[behind] == number || !live[to] || is_held {
                    continue;
                } else if !board.is_reached(behind) {
                    self.take(behind, number);
                } else if board.is_reached(to) {
                    return false;
                } else {
                    self.take(to, number);
                    self.pushes.extend(board.is_free(to).then_some(Push { from, way }));
                }
            }
        }
        self.members.iter().any(|&at| board.has_box(at) != floor.is_target(at))
    }

    fn take(&mut self, at: usize, number: u32) {
        if std::mem::replace(&mut self.marks[at], number) != number {
            self.members.push(at);
        }
    }
}
