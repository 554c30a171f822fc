//! A priority queue for searches, whose keys never fall.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BUCKETS: usize = 4096;
const NONE: u32 = u32::MAX;

/// Cells come out bucket by bucket, and last in, first out within one. A search stays exact by
/// expanding a cell again when it finds a cheaper way there, and by finishing the bucket.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// A bucket spans 2 to this power of keys.
    shift: u32,
    current: u64,
    /// The first entry of each bucket from the current one on, in a ring.
    heads: Vec<u32>,
    /// A bit for each bucket that may hold something.
    filled: Vec<u64>,
    entries: Vec<Entry>,
    /// The first of the entries that can be used again.
    spare: u32,
    /// How many cells are in the ring.
    len: usize,
    /// What lies beyond the ring.
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    cell: u32,
    next: u32,
}

impl Queue {
    /// Buckets under a step wide: with no estimate, steps then expand no cell twice.
    pub const COARSE: u32 = 13;
    /// Buckets of a 54th of a step.
    pub const FINE: u32 = 8;

    pub fn reset(&mut self, shift: u32) {
        self.heads.resize(BUCKETS, NONE);
        self.filled.resize(BUCKETS / 64, 0);
        for (word, heads) in self.filled.iter_mut().zip(self.heads.chunks_mut(64)) {
            if std::mem::take(word) != 0 {
                heads.fill(NONE);
            }
        }
        self.entries.clear();
        self.far.clear();
        (self.shift, self.current, self.spare, self.len) = (shift, 0, NONE, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, cell: usize) {
        let bucket = (key >> self.shift).max(self.current);
        if bucket - self.current >= BUCKETS as u64 {
            return self.far.push(Reverse((key, cell as u32)));
        }
        let slot = bucket as usize % BUCKETS;
        let entry = Entry { key, cell: cell as u32, next: self.heads[slot] };
        if let Some(spare) = self.entries.get_mut(self.spare as usize) {
            self.heads[slot] = self.spare;
            self.spare = std::mem::replace(spare, entry).next;
        } else {
            self.heads[slot] = self.entries.len() as u32;
            self.entries.push(entry);
        }
        self.filled[slot / 64] |= 1 << (slot % 64);
        self.len += 1;
    }

    /// The next key and cell. Those whose key is `limit` or more are dropped.
    #[inline(always)]
    pub fn pop(&mut self, limit: u64) -> Option<(u64, usize)> {
        loop {
            let slot = self.current as usize % BUCKETS;
            let first = self.heads[slot];
            let Some(entry) = self.entries.get_mut(first as usize) else {
                self.advance(slot).filter(|()| self.current << self.shift < limit)?;
                continue;
            };
            self.heads[slot] = std::mem::replace(&mut entry.next, self.spare);
            self.spare = first;
            self.len -= 1;
            if entry.key < limit {
                return Some((entry.key, entry.cell as usize));
            }
        }
    }

    /// Goes on from the empty `slot` to the next bucket that holds something.
    #[inline]
    fn advance(&mut self, slot: usize) -> Option<()> {
        self.filled[slot / 64] &= !(1 << (slot % 64));
        if self.len == 0 {
            self.current = self.far.peek()?.0.0 >> self.shift;
        } else {
            loop {
                let slot = self.current as usize % BUCKETS;
                let ahead = self.filled[slot / 64] >> (slot % 64);
                if ahead != 0 {
                    self.current += u64::from(ahead.trailing_zeros());
                    break;
                }
                self.current += 64 - slot as u64 % 64;
            }
        }
        while let Some(&Reverse((key, cell))) = self.far.peek()
            && (key >> self.shift) - self.current < BUCKETS as u64
        {
            self.far.pop();
            self.push(key, cell as usize);
        }
        Some(())
    }
}
