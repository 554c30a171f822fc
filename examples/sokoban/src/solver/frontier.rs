//! The positions that wait to be expanded, and the choice of the next.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::store::Id;

/// What is known of a position when it is met.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// The pushes made.
    pub depth: u32,
    /// The least that are left.
    pub estimate: u32,
    /// How many boxes are where they must end.
    pub placed: u32,
    /// How many areas the boxes cut the floor into.
    pub areas: u32,
}

/// A generous size for a list and its key in a map, without the ids.
const LIST_BYTES: usize = 128;

/// Two orders of the same positions. One is by the length of the best solution that could go
/// through them. The other sorts them into kinds, by boxes placed and by areas, and takes the most
/// promising of each kind in turn, so that one kind of dead end cannot take up the whole search.
#[derive(Debug, Default)]
pub struct Frontier {
    shortest: BTreeMap<(u32, u32), Vec<Id>>,
    kinds: BTreeMap<(u32, u32), Vec<Id>>,
    last_kind: u32,
    bytes: usize,
}

impl Frontier {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn add(&mut self, id: Id, Traits { depth, estimate, placed, areas }: Traits) {
        let lists = [
            self.shortest.entry((depth + estimate, estimate)),
            self.kinds.entry((placed << 16 | areas, 4 * estimate + depth)),
        ];
        for list in lists {
            let list = list.or_insert_with(|| {
                self.bytes += LIST_BYTES;
                Vec::new()
            });
            self.bytes -= 4 * list.capacity();
            list.push(id);
            self.bytes += 4 * list.capacity();
        }
    }

    /// The next position in one of the orders. It may have been given already, by the other.
    pub fn take(&mut self, by_kind: bool) -> Option<Id> {
        let (lists, after) = match by_kind {
            true => (&mut self.kinds, Excluded((self.last_kind, u32::MAX))),
            false => (&mut self.shortest, Unbounded),
        };
        let key = *lists.range((after, Unbounded)).next().or(lists.first_key_value())?.0;
        if by_kind {
            self.last_kind = key.0;
        }
        let list = lists.get_mut(&key)?;
        let id = list.pop();
        if list.is_empty() {
            self.bytes -= LIST_BYTES + 4 * list.capacity();
            lists.remove(&key);
        }
        id
    }
}
