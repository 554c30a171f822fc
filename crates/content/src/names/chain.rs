//! A Markov chain of one order: which letters follow each run of letters, and how often.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use foldhash::fast::RandomState;

use super::words::{BOUNDARY, Letter, Words};
use crate::Random;

/// The state at the start of a word.
pub(super) const START: u32 = 0;

pub(super) struct Chain {
    pub order: usize,
    /// Numbered as the list brings them, so nothing drawn may depend on their order.
    pub states: Vec<State>,
    /// Each state's are together, sorted by letter.
    edges: Vec<Edge>,
    /// One for each edge.
    columns: Vec<Column>,
    /// The states, sorted by their contexts read backwards.
    by_context: OnceLock<Vec<u32>>,
}

#[derive(Default)]
pub(super) struct State {
    /// Its last `order` letters in the words' text, or fewer, from the boundary.
    context: Range<u32>,
    edges: Range<u32>,
    /// How often the list is in this state.
    pub visits: u32,
    /// The same, with each word counted by its weight.
    pub weight: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The boundary ends the word.
    pub letter: Letter,
    pub to: u32,
    pub weight: u64,
    from: u32,
}

/// A column of Walker's alias table, which draws an edge in constant time.
#[derive(Clone, Copy)]
struct Column {
    /// 32 random bits at or above this take the second step.
    threshold: u32,
    steps: [Step; 2],
}

/// A letter, and the columns of the state that it leads to.
#[derive(Clone, Copy)]
struct Step {
    first: u32,
    count: u16,
    letter: Letter,
}

impl Chain {
    pub fn learn(words: &Words, order: usize) -> Self {
        let (mut states, mut edges) = count(words, order);
        edges.sort_unstable_by_key(|edge| (edge.from, edge.letter));
        let mut end = 0;
        for (state, own) in states.iter_mut().zip(edges.chunk_by(|a, b| a.from == b.from)) {
            state.weight = own.iter().map(|edge| edge.weight).sum();
            state.edges = end..end + own.len() as u32;
            end = state.edges.end;
        }
        let mut chain = Self { order, states, edges, columns: vec![], by_context: OnceLock::new() };
        chain.columns = chain.alias_tables();
        chain
    }

    pub fn edges(&self, state: u32) -> &[Edge] {
        &self.edges[span(&self.states[state as usize].edges)]
    }

    /// The chance of `letter` in `state`, and where it leads, if it ever follows.
    pub fn follow(&self, state: u32, letter: Letter) -> Option<(f64, u32)> {
        let edges = self.edges(state);
        let edge = edges[edges.binary_search_by_key(&letter, |edge| edge.letter).ok()?];
        Some((edge.weight as f64 / self.states[state as usize].weight as f64, edge.to))
    }

    /// The states whose context ends with `ending`, in an order that depends on their letters only.
    pub fn states_ending(&self, words: &Words, ending: &[Letter]) -> &[u32] {
        let backwards =
            |state: u32| words.text[span(&self.states[state as usize].context)].iter().rev();
        let sorted = self.by_context.get_or_init(|| {
            let mut sorted: Vec<u32> = (0..self.states.len() as u32).collect();
            sorted.sort_unstable_by(|&a, &b| backwards(a).cmp(backwards(b)));
            sorted
        });
        let compare = |state| backwards(state).take(ending.len()).cmp(ending.iter().rev());
        let rest = &sorted[sorted.partition_point(|&state| compare(state).is_lt())..];
        &rest[..rest.partition_point(|&state| compare(state).is_eq())]
    }

    /// Writes a word from its start, and gives its length, unless it passes `most` letters.
    #[inline]
    pub fn walk(
        &self,
        words: &Words,
        most: usize,
        random: &mut Random,
        name: &mut String,
    ) -> Option<usize> {
        let mut step = self.step(BOUNDARY, START);
        for length in 0..=most {
            let bits = random.bits();
            let across = ((bits >> 32) * u64::from(step.count)) >> 32;
            let column = &self.columns[step.first as usize + across as usize];
            step = column.steps[usize::from(bits as u32 >= column.threshold)];
            if step.letter == BOUNDARY {
                return Some(length);
            }
            words.write(step.letter, name);
        }
        None
    }

    fn step(&self, letter: Letter, to: u32) -> Step {
        let edges = &self.states[to as usize].edges;
        Step { first: edges.start, count: edges.len() as u16, letter }
    }

    /// Vose's construction, in integers.
    fn alias_tables(&self) -> Vec<Column> {
        let whole =
            |edge: &Edge| Column { threshold: 0, steps: [self.step(edge.letter, edge.to); 2] };
        let mut all: Vec<Column> = self.edges.iter().map(whole).collect();
        let (mut heights, mut short, mut tall) = (Vec::new(), Vec::new(), Vec::new());
        for state in self.states.iter().filter(|state| state.edges.len() > 1) {
            let (edges, columns) = (&self.edges[span(&state.edges)], &mut all[span(&state.edges)]);
            let full = u128::from(state.weight);
            heights.clear();
            heights.extend(edges.iter().map(|edge| u128::from(edge.weight) * edges.len() as u128));
            short.extend((0..edges.len()).filter(|&at| heights[at] < full));
            tall.extend((0..edges.len()).filter(|&at| heights[at] > full));
            while let (Some(low), Some(high)) = (short.pop(), tall.pop()) {
                columns[low].threshold = ((heights[low] << 32) / full) as u32;
                columns[low].steps[1] = columns[high].steps[0];
                heights[high] -= full - heights[low];
                if heights[high] != full {
                    if heights[high] < full { &mut short } else { &mut tall }.push(high);
                }
            }
        }
        all
    }
}

/// Every state and edge of the list. The states lack their edges and their weight.
fn count(words: &Words, order: usize) -> (Vec<State>, Vec<Edge>) {
    let start = 1 - order.min(1) as u32..1;
    let mut contexts =
        HashMap::<_, _, RandomState>::from_iter([(&words.text[span(&start)], START)]);
    let mut known = HashMap::<u64, u32, RandomState>::default();
    let (mut states, mut edges) = (vec![State { context: start, ..State::default() }], Vec::new());

    let (mut from, mut boundary, mut word) = (START, 0, 0);
    for (at, &letter) in words.text.iter().enumerate().skip(1) {
        let edge = *known.entry(u64::from(from) << 16 | u64::from(letter)).or_insert_with(|| {
            let context = (at + 1).saturating_sub(order).max(boundary) as u32..at as u32 + 1;
            let to = match letter {
                BOUNDARY => START,
                _ => *contexts.entry(&words.text[span(&context)]).or_insert_with(|| {
                    states.push(State { context, ..State::default() });
                    states.len() as u32 - 1
                }),
            };
            edges.push(Edge { letter, to, weight: 0, from });
            edges.len() as u32 - 1
        });
        states[from as usize].visits += 1;
        edges[edge as usize].weight += words.weights[word];
        from = edges[edge as usize].to;
        if letter == BOUNDARY {
            (boundary, word) = (at, word + 1);
        }
    }
    (states, edges)
}

fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
