//! Every position that a search has met.

/// A position, by the order in which it was met.
pub type Id = u32;

/// The index is in parts that grow one by one, so that no step is long or doubles the memory.
const SHARDS: usize = 256;

/// About how many 16-bit words a page holds.
const PAGE: usize = 1 << 14;

/// Words after the position: the parent's two halves, the depth, and the flags.
const EXTRA: usize = 4;
const BACKWARD: u16 = 1;
const EXPANDED: u16 = 2;

/// Positions, each being the boxes' cells in order and then the player's.
#[derive(Debug)]
pub struct Store {
    width: usize,
    /// A page holds two to this power of positions.
    shift: u32,
    pages: Vec<Vec<u16>>,
    len: usize,
    shards: Vec<Shard>,
    bytes: usize,
}

/// Open addressing. A slot is 32 bits of hash and one more than the id, or 0.
#[derive(Clone, Debug, Default)]
struct Shard {
    slots: Vec<u64>,
    len: usize,
}

impl Store {
    pub fn new(boxes: usize) -> Self {
        let (width, shards) = (boxes + 1, vec![Shard::default(); SHARDS]);
        let shift = (PAGE / (width + EXTRA)).ilog2();
        Self { width, shift, pages: Vec::new(), len: 0, shards, bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory taken. It is past any limit once the ids are about to run out.
    pub fn bytes(&self) -> usize {
        if self.len < Id::MAX as usize - 1 { self.bytes } else { usize::MAX }
    }

    pub fn position(&self, id: Id) -> &[u16] {
        &self.record(id)[..self.width]
    }

    /// The cell that has a box in one position and none in `other`, which is one push away.
    pub fn moved(&self, id: Id, other: Id) -> usize {
        let [boxes, others] = [id, other].map(|id| &self.position(id)[..self.width - 1]);
        let at = boxes.iter().find(|at| others.binary_search(at).is_err());
        usize::from(*at.expect("one box has moved"))
    }

    /// The position that this one was reached from. A root has none.
    pub fn parent(&self, id: Id) -> Option<Id> {
        let extra = &self.record(id)[self.width..];
        Some(Id::from(extra[0]) << 16 | Id::from(extra[1])).filter(|&parent| parent != id)
    }

    /// The pushes from its root, which stop counting at 65,535.
    pub fn depth(&self, id: Id) -> u16 {
        self.record(id)[self.width + 2]
    }

    pub fn is_backward(&self, id: Id) -> bool {
        self.record(id)[self.width + 3] & BACKWARD != 0
    }

    pub fn is_expanded(&self, id: Id) -> bool {
        self.record(id)[self.width + 3] & EXPANDED != 0
    }

    pub fn set_expanded(&mut self, id: Id) {
        self.extra(id)[3] |= EXPANDED;
    }

    pub fn set_parent(&mut self, id: Id, parent: Id) {
        let depth = if parent == id { 0 } else { self.depth(parent).saturating_add(1) };
        self.extra(id)[..3].copy_from_slice(&[(parent >> 16) as u16, parent as u16, depth]);
    }

    /// Positions are compared in full, so a clash of hashes cannot spoil a proof.
    pub fn find(&self, position: &[u16]) -> Option<Id> {
        let (shard, tag) = hash(position);
        let slots = &self.shards[shard].slots;
        let probes = (0..slots.len())
            .map(|probe| slots[(tag as usize).wrapping_add(probe) & (slots.len() - 1)]);
        let tagged = probes.take_while(|&slot| slot != 0).filter(|slot| (slot >> 32) as u32 == tag);
        tagged.map(|slot| slot as Id - 1).find(|&id| self.position(id) == position)
    }

    /// Keeps a position that [`find`](Self::find) will not give until it is [indexed](Self::index).
    pub fn add(&mut self, position: &[u16], parent: Option<Id>, backward: bool) -> Id {
        let (id, page) = (self.len as Id, self.len >> self.shift);
        if page == self.pages.len() {
            let words = (self.width + EXTRA) << self.shift;
            self.pages.push(Vec::with_capacity(words));
            self.bytes += 2 * words + 2 * size_of::<Vec<u16>>();
        }
        self.pages[page].extend_from_slice(position);
        self.pages[page].extend([0, 0, 0, u16::from(backward) * BACKWARD]);
        self.len += 1;
        self.set_parent(id, parent.unwrap_or(id));
        id
    }

    /// Keeps and indexes a root, unless it is known. Returns whether it was new.
    pub fn add_new(&mut self, position: &[u16]) -> bool {
        let is_new = self.find(position).is_none();
        if is_new {
            let id = self.add(position, None, false);
            self.index(id);
        }
        is_new
    }

    pub fn index(&mut self, id: Id) {
        let (shard, tag) = hash(self.position(id));
        let shard = &mut self.shards[shard];
        shard.len += 1;
        if shard.len * 4 > shard.slots.len() * 3 {
            let larger = vec![0; (shard.slots.len() * 2).max(8)];
            let old = std::mem::replace(&mut shard.slots, larger);
            self.bytes += 8 * (shard.slots.len() - old.len());
            old.into_iter().filter(|&slot| slot != 0).for_each(|slot| shard.put(slot));
        }
        shard.put(u64::from(tag) << 32 | u64::from(id + 1));
    }

    fn place(&self, id: Id) -> (usize, usize) {
        let id = id as usize;
        (id >> self.shift, (id & ((1 << self.shift) - 1)) * (self.width + EXTRA))
    }

    fn record(&self, id: Id) -> &[u16] {
        let (page, start) = self.place(id);
        &self.pages[page][start..][..self.width + EXTRA]
    }

    fn extra(&mut self, id: Id) -> &mut [u16] {
        let (page, start) = self.place(id);
        &mut self.pages[page][start + self.width..][..EXTRA]
    }
}

impl Shard {
    fn put(&mut self, slot: u64) {
        let mask = self.slots.len() - 1;
        let mut at = (slot >> 32) as usize & mask;
        while self.slots[at] != 0 {
            at = (at + 1) & mask;
        }
        self.slots[at] = slot;
    }
}

/// A shard, and a tag within it.
fn hash(position: &[u16]) -> (usize, u32) {
    let mix = |hash: u64, &word: &u16| {
        (hash.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let hash = position.iter().fold(0, mix);
    ((hash >> 56) as usize % SHARDS, (hash >> 24) as u32)
}
