//! A lower bound on the pushes that are left.

use crate::rules::floor::Floor;
use crate::rules::sides::{NEVER, Sides};

/// With more boxes than this, each goes to its nearest end: pairing them would take too long.
const MAX_PAIRED: usize = 48;

/// The cost of a pair that no pushes join. It is above any sum of real ones.
const APART: i32 = 1 << 22;

/// The cheapest pairing of boxes with the cells that they must end on.
#[derive(Debug)]
pub struct Estimate {
    /// For each cell, whether a lone box can get from there to an end.
    pub live: Vec<bool>,
    /// For each cell and each side that the player is on, the distance to the nearest end.
    pub nearest: Vec<[u16; 4]>,
    /// For each cell, its distance to each end. Empty if there are too many.
    costs: Vec<i32>,
    settled: Pairing,
    trial: Pairing,
    slack: Vec<i32>,
    via: Vec<usize>,
}

/// The state of the Hungarian method.
#[derive(Debug)]
struct Pairing {
    /// For each end, the index of its box.
    owners: Vec<usize>,
    /// For each end, its potential. That of a box follows from its pair.
    prices: Vec<i32>,
}

const NOBODY: usize = usize::MAX;

impl Estimate {
    /// With `backward`, boxes are pulled to the `ends`.
    pub fn new(floor: &Floor, ends: &[usize], backward: bool) -> Self {
        let (sides, count) = (Sides::new(floor), ends.len());
        let nearest = sides.distances(ends, backward);
        let live = nearest.iter().map(|&sides| sides != [NEVER; 4]).collect();
        let mut costs = Vec::new();
        if count <= MAX_PAIRED {
            costs.resize(floor.len() * count, APART);
            for (end, &cell) in ends.iter().enumerate() {
                for (at, sides) in sides.distances(&[cell], backward).into_iter().enumerate() {
                    if sides != [NEVER; 4] {
                        costs[at * count + end] = least(sides);
                    }
                }
            }
        }
        let pairing = || Pairing { owners: vec![NOBODY; count], prices: vec![0; count] };
        let (slack, via) = (vec![0; count], vec![0; count]);
        Self { live, nearest, costs, settled: pairing(), trial: pairing(), slack, via }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        4 * self.costs.len() + 9 * self.live.len() + 40 * self.via.len() + 512
    }

    /// About how many steps one estimate takes.
    pub fn steps(&self) -> usize {
        if self.costs.is_empty() { self.via.len() } else { self.via.len().pow(2) }
    }

    /// Starts on a position, for [`after`](Self::after) to go on from. `false` if it has no solution.
    pub fn settle(&mut self, boxes: &[u16]) -> bool {
        if self.costs.is_empty() {
            return boxes.iter().all(|&at| self.live[usize::from(at)]);
        }
        self.trial.owners.fill(NOBODY);
        self.trial.prices.fill(0);
        (0..boxes.len()).for_each(|which| self.pair(boxes, which));
        let is_possible = self.total(boxes).is_some();
        std::mem::swap(&mut self.settled, &mut self.trial);
        is_possible
    }

    /// The bound once one box has moved from the settled position. `None` if there is no solution.
    pub fn after(&mut self, boxes: &[u16], moved: usize) -> Option<u32> {
        if self.costs.is_empty() {
            return Some(boxes.iter().map(|&at| least(self.nearest[usize::from(at)]) as u32).sum());
        }
        self.trial.prices.copy_from_slice(&self.settled.prices);
        for (owner, &settled) in self.trial.owners.iter_mut().zip(&self.settled.owners) {
            *owner = if settled == moved { NOBODY } else { settled };
        }
        self.pair(boxes, moved);
        self.total(boxes)
    }

    fn total(&self, boxes: &[u16]) -> Option<u32> {
        let cost = |(end, &owner): (usize, &usize)| {
            self.costs[usize::from(boxes[owner]) * boxes.len() + end]
        };
        let total: i32 = self.trial.owners.iter().enumerate().map(cost).sum();
        (total < APART).then_some(total as u32)
    }

    /// Gives a box an end, by the cheapest chain of exchanges.
    fn pair(&mut self, boxes: &[u16], which: usize) {
        let count = boxes.len();
        let Self { costs, trial: Pairing { owners, prices }, slack, via, .. } = self;
        slack.fill(i32::MAX);
        // `used` has a bit for each end whose distance is final.
        let (mut used, mut last, mut owner, mut base) = (0_u64, NOBODY, which, 0);
        while owner != NOBODY {
            let row = &costs[usize::from(boxes[owner]) * count..][..count];
            if last != NOBODY {
                base = slack[last] - (row[last] - prices[last]);
            }
            let mut best = (i32::MAX, NOBODY);
            for end in (0..count).filter(|end| used >> end & 1 == 0) {
                let distance = base + row[end] - prices[end];
                if distance < slack[end] {
                    (slack[end], via[end]) = (distance, last);
                }
                // Among equals, a free end finishes at once.
                if slack[end] < best.0 || slack[end] == best.0 && owners[end] == NOBODY {
                    best = (slack[end], end);
                }
            }
            last = best.1;
            used |= 1 << last;
            owner = owners[last];
        }
        for end in (0..count).filter(|end| used >> end & 1 == 1) {
            prices[end] += slack[end] - slack[last];
        }
        while last != NOBODY {
            owners[last] = if via[last] == NOBODY { which } else { owners[via[last]] };
            last = via[last];
        }
    }
}

fn least([up, down, left, right]: [u16; 4]) -> i32 {
    up.min(down).min(left).min(right).into()
}
