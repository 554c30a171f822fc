//! One position at a time, laid out on the floor.

use crate::rules::floor::Floor;

/// A box, by its cell, and the way that it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: usize,
    pub way: usize,
}

const WALL: u32 = u32::MAX;
const BOX: u32 = u32::MAX - 1;

/// Boxes on a floor, and where the player can walk between them.
#[derive(Clone, Debug)]
pub struct Board {
    pub floor: Floor,
    /// For each cell: a wall, a box, or the number of the last flood that reached it.
    marks: Vec<u32>,
    flood: u32,
    pending: Vec<u16>,
    boxes: Vec<u16>,
}

impl Board {
    pub fn new(floor: Floor) -> Self {
        let marks = (0..floor.len()).map(|at| if floor.is_open(at) { 0 } else { WALL }).collect();
        Self { marks, flood: 0, pending: vec![0; floor.len() + 1], boxes: Vec::new(), floor }
    }

    pub fn boxes(&self) -> &[u16] {
        &self.boxes
    }

    pub fn set_boxes(&mut self, boxes: &[u16]) {
        self.boxes.iter().for_each(|&at| self.marks[usize::from(at)] = 0);
        boxes.clone_into(&mut self.boxes);
        self.boxes.iter().for_each(|&at| self.marks[usize::from(at)] = BOX);
    }

    /// Moves the box with this index in [`boxes`](Self::boxes).
    pub fn move_box(&mut self, which: usize, to: usize) {
        self.marks[usize::from(self.boxes[which])] = 0;
        self.boxes[which] = to as u16;
        self.marks[to] = BOX;
    }

    #[inline]
    pub fn has_box(&self, at: usize) -> bool {
        self.marks[at] == BOX
    }

    #[inline]
    pub fn is_free(&self, at: usize) -> bool {
        self.marks[at] < BOX
    }

    /// Whether the last flood reached a cell.
    #[inline]
    pub fn is_reached(&self, at: usize) -> bool {
        self.marks[at] == self.flood
    }

    /// Marks where the player can walk, and gives the first such cell, which stands for them all.
    pub fn flood(&mut self, player: usize) -> u16 {
        if self.flood == BOX - 1 {
            self.marks.iter_mut().filter(|mark| **mark < BOX).for_each(|mark| *mark = 0);
            self.flood = 0;
        }
        self.flood += 1;
        self.spread(player)
    }

    /// Floods the board, and writes its position as a [`Store`](super::store::Store) keeps it.
    pub fn read(&mut self, player: usize, position: &mut Vec<u16>) {
        position.clone_from(&self.boxes);
        position.sort_unstable();
        position.push(self.flood(player));
    }

    /// Whether the player of the last flood can make a push.
    pub fn can_push(&self, Push { from, way }: Push) -> bool {
        self.is_reached(self.floor.next(from, way ^ 1)) && self.is_free(self.floor.next(from, way))
    }

    /// Whether the player of the last flood can move a box by backing away with it.
    pub fn can_pull(&self, Push { from, way }: Push) -> bool {
        let to = self.floor.next(from, way);
        self.is_reached(to) && self.is_free(self.floor.next(to, way))
    }

    /// How many separate areas the boxes cut the floor into, just after a flood. It spoils that.
    pub fn areas(&mut self) -> usize {
        let mut areas = 1;
        for which in 0..self.boxes.len() {
            for way in 0..4 {
                let next = self.floor.next(self.boxes[which].into(), way);
                if self.marks[next] < self.flood {
                    self.spread(next);
                    areas += 1;
                }
            }
        }
        areas
    }

    fn spread(&mut self, from: usize) -> u16 {
        let (mut done, mut found, mut first) = (0, 1, from as u16);
        self.marks[from] = self.flood;
        self.pending[0] = first;
        while done < found {
            let at = self.pending[done];
            first = first.min(at);
            done += 1;
            // Written without branches, which would be mispredicted half of the time.
            for way in 0..4 {
                let next = self.floor.next(at.into(), way);
                let mark = self.marks[next];
                self.pending[found] = next as u16;
                found += usize::from(mark < self.flood);
                self.marks[next] = mark.max(self.flood);
            }
        }
        first
    }

    /// Lists the boxes that no solution pushes again, or with `backward` pulls: those left once each
    /// that has room to go is taken away, again and again. The board must be flooded afresh.
    pub fn list_frozen(&mut self, live: &[bool], backward: bool, frozen: &mut Vec<u16>) {
        frozen.clone_from(&self.boxes);
        let mut before = usize::MAX;
        while frozen.len() < before {
            before = frozen.len();
            frozen.retain(|&at| {
                let can_go = (0..4).any(|way| {
                    let to = self.floor.next(at.into(), way);
                    let player = if backward {
                        self.floor.next(to, way)
                    } else {
                        self.floor.next(at.into(), way ^ 1)
                    };
                    live[to] && self.is_free(to) && self.is_free(player)
                });
                if can_go {
                    self.marks[usize::from(at)] = 0;
                }
                !can_go
            });
        }
        self.boxes.iter().for_each(|&at| self.marks[usize::from(at)] = BOX);
    }

    /// Whether the box at `at` can never move again, and it or one that holds it is off target.
    /// No box may go on a cell that is not `live`.
    pub fn is_frozen_astray(&self, at: usize, live: &[bool], group: &mut Vec<usize>) -> bool {
        let floor = &self.floor;
        let can_go = |at: usize, is_free: &dyn Fn(usize) -> bool| {
            [0, 2].into_iter().any(|way| {
                let (one, other) = (floor.next(at, way), floor.next(at, way + 1));
                is_free(one) && is_free(other) && (live[one] || live[other])
            })
        };
        if can_go(at, &|at| self.is_free(at)) {
            return false;
        }
        // The boxes that touch it, and so on. Leaving far ones out can only miss a deadlock.
        group.clear();
        group.push(at);
        let mut done = 0;
        while done < group.len() && group.len() < 24 {
            for way in 0..4 {
                let next = floor.next(group[done], way);
                if self.has_box(next)
                    && !group.contains(&next)
                    && !can_go(next, &|at| self.is_free(at))
                {
                    group.push(next);
                }
            }
            done += 1;
        }
        while let Some(loose) =
            group.iter().position(|&at| can_go(at, &|at| floor.is_open(at) && !group.contains(&at)))
        {
            if group.swap_remove(loose) == at {
                return false;
            }
        }
        group.iter().any(|&at| !floor.is_target(at))
    }
}
