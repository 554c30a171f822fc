//! The chance that each state of a chain still leads to a name of the right shape.
//!
//! A walk that weighs each step by it never misses the length or the suffix, however rare they
//! are, and gives each name the chance that it has among those that fit.

use super::chain::{Chain, START};
use super::request::Shape;
use super::words::{BOUNDARY, Letter, Words};

/// Past this size of table, a chain is left for a lower order. Order 1 always fits.
const MAX_CHANCES: usize = 1 << 24;

/// How the affixes meet the letters between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Joint {
    /// By as many of their letters as the language knows.
    Woven,
    /// Not at all: a whole name stands between them.
    Butted,
}

#[derive(Debug)]
pub(super) struct Guide {
    /// The states that can follow the prefix, with their weights.
    pub starts: Vec<(u32, f64)>,
    /// For each state, the chance that the suffix and the end come next.
    ends: Vec<f64>,
    /// For each number of letters written after the prefix, a row with each state's chance.
    chances: Vec<f32>,
    /// The fewest letters between the affixes.
    fewest: usize,
}

impl Guide {
    /// Nothing if the chain has no name of this shape.
    pub fn new(words: &Words, chain: &Chain, shape: &Shape, joint: Joint) -> Option<Self> {
        let (states, most) = (chain.states.len(), shape.most - shape.fixed());
        if states * (most + 1) > MAX_CHANCES {
            return None;
        }
        let [prefix, suffix] = match joint {
            Joint::Woven => [&shape.prefix, &shape.suffix].map(|affix| &affix.letters[..]),
            Joint::Butted => [&[][..]; 2],
        };
        let mut guide = Self {
            starts: Vec::new(),
            ends: ends(chain, suffix),
            chances: vec![0.0; states * (most + 1)],
            fewest: shape.fewest.saturating_sub(shape.fixed()),
        };
        for written in (0..=most).rev() {
            for state in 0..states {
                let chance: f64 = guide.options(chain, state as u32, written).sum();
                guide.chances[written * states + state] = chance as f32;
            }
        }
        let weigh = |&state: &u32| {
            let weight = chain.states[state as usize].weight as f64;
            Some((state, weight * guide.chance(state, 0))).filter(|(_, weight)| *weight > 0.0)
        };
        guide.starts = starts(words, chain, prefix).iter().filter_map(weigh).collect();
        (!guide.starts.is_empty()).then_some(guide)
    }

    /// The chance of a fitting name through each edge of `state`, and lastly by stopping there.
    pub fn options(&self, chain: &Chain, state: u32, written: usize) -> impl Iterator<Item = f64> {
        let total = chain.states[state as usize].weight as f64;
        let onward = chain.edges(state).iter().map(move |edge| match edge.letter {
            BOUNDARY => 0.0,
            _ => edge.weight as f64 / total * self.chance(edge.to, written + 1),
        });
        onward.chain([if written >= self.fewest { self.ends[state as usize] } else { 0.0 }])
    }

    fn chance(&self, state: u32, written: usize) -> f64 {
        self.chances.get(written * self.ends.len() + state as usize).map_or(0.0, |&c| c.into())
    }
}

/// The states that share the longest ending with `prefix`.
fn starts<'a>(words: &Words, chain: &'a Chain, prefix: &[Letter]) -> &'a [u32] {
    if prefix.is_empty() {
        return &[START];
    }
    let whole = [&[BOUNDARY], prefix].concat();
    let endings = (1..=chain.order.min(whole.len())).rev().map(|len| &whole[whole.len() - len..]);
    let mut matches = endings.map(|ending| chain.states_ending(words, ending));
    matches.find(|states| !states.is_empty()).unwrap_or(&[START])
}

/// Each state's chance of going on with the longest start of `suffix` that the chain knows.
fn ends(chain: &Chain, suffix: &[Letter]) -> Vec<f64> {
    let whole = [suffix, &[BOUNDARY]].concat();
    let chances = |letters: &[Letter]| -> Vec<f64> {
        let follow = |(chance, state): (f64, u32), &letter: &Letter| {
            chain.follow(state, letter).map(|(step, to)| (chance * step, to))
        };
        let from = |state| letters.iter().try_fold((1.0, state), follow).map_or(0.0, |end| end.0);
        (0..chain.states.len() as u32).map(from).collect()
    };
    let mut tries = (1..=whole.len()).rev().map(|len| chances(&whole[..len]));
    tries.find(|ends| ends.iter().any(|&end| end > 0.0)).unwrap_or_else(|| chances(&[BOUNDARY]))
}
