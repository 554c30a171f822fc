//! An ordered queue between two threads that loses nothing, and whose reader never waits,
//! allocates or frees. When its ring fills, the writer goes on in one twice as large.

use rtrb::{Consumer, Producer, RingBuffer};

enum Slot<T> {
    Item(T),
    NextRing(Consumer<Slot<T>>),
}

pub(crate) struct Writer<T> {
    ring: Producer<Slot<T>>,
    /// Kept, so that the reader is never the last to let go of a ring.
    outgrown: Vec<Producer<Slot<T>>>,
}

pub(crate) struct Reader<T>(Consumer<Slot<T>>);

pub(crate) fn queue<T>() -> (Writer<T>, Reader<T>) {
    let (ring, reader) = RingBuffer::new(256);
    (Writer { ring, outgrown: Vec::new() }, Reader(reader))
}

impl<T> Writer<T> {
    pub fn push(&mut self, item: T) {
        if self.ring.is_abandoned() {
            return;
        }
        // The last slot is kept for the link, so neither push can fail.
        if self.ring.slots() == 1 {
            let (ring, reader) = RingBuffer::new(2 * self.ring.buffer().capacity());
            _ = self.ring.push(Slot::NextRing(reader));
            self.outgrown.push(std::mem::replace(&mut self.ring, ring));
        }
        _ = self.ring.push(Slot::Item(item));
    }
}

impl<T> Reader<T> {
    pub fn pop(&mut self) -> Option<T> {
        loop {
            match self.0.pop().ok()? {
                Slot::Item(item) => return Some(item),
                Slot::NextRing(ring) => self.0 = ring,
            }
        }
    }
}
