//! Estimates that take boxes which can never move again for walls.

use std::collections::BTreeMap;

use super::estimate::Estimate;
use crate::rules::floor::Floor;

/// The most memory that the tables for frozen boxes take, in each search.
const MAX_BYTES: usize = 4 << 20;

/// An [`Estimate`] for the bare floor, and one for each set of frozen boxes met lately.
#[derive(Debug)]
pub struct Estimates {
    ends: Vec<usize>,
    backward: bool,
    /// The first is for the bare floor.
    all: Vec<Estimate>,
    indices: BTreeMap<Vec<u16>, usize>,
    chosen: usize,
}

impl Estimates {
    pub fn new(floor: &Floor, ends: &[usize], backward: bool) -> Self {
        let all = vec![Estimate::new(floor, ends, backward)];
        Self { ends: ends.to_vec(), backward, all, indices: BTreeMap::new(), chosen: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.all.len() * self.bare().bytes()
    }

    pub fn bare(&self) -> &Estimate {
        &self.all[0]
    }

    pub fn chosen(&mut self) -> &mut Estimate {
        &mut self.all[self.chosen]
    }

    /// Chooses the estimate for these frozen boxes. Returns the work that it took.
    pub fn choose(&mut self, floor: &Floor, frozen: &[u16]) -> u64 {
        let room = MAX_BYTES / self.bare().bytes();
        let known = if frozen.is_empty() || room < 8 { Some(&0) } else { self.indices.get(frozen) };
        if let Some(&index) = known {
            self.chosen = index;
            return 0;
        }
        if self.all.len() > room {
            self.all.truncate(1);
            self.indices.clear();
        }
        let mut floor = floor.clone();
        frozen.iter().for_each(|&at| floor.close(at.into()));
        self.chosen = self.all.len();
        self.indices.insert(frozen.to_vec(), self.chosen);
        self.all.push(Estimate::new(&floor, &self.ends, self.backward));
        self.bare().bytes() as u64 / 150
    }
}
