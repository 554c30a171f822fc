//! The spatial index: which boxes meet an area.
//!
//! Boxes are sorted by bucket, so a row of cells is one slice. One that changes bucket between two
//! sorts becomes a *stray*, chained to its new bucket. The order of results depends on history, so
//! callers must not let it show.

mod layout;

use layout::{LEVELS, Layout, Spread};
use osdl_linear::Aabb;

use crate::Space;
use crate::error::LIMIT;
use crate::slots::{push_snugly, reserve_snugly, resize_snugly};
use crate::space::boxes_meet;

const NONE: u32 = u32::MAX;
/// How many boxes may share a box's bucket, on average, before finer cells are tried.
const CROWDED: f32 = 12.0;
/// Sorts after which the cells are chosen again, even if they seem to serve.
const LAYOUT_LIFE: u32 = 512;

#[derive(Clone, Copy, Debug)]
struct Entry<V> {
    bounds: Aabb<V>,
    slot: u32,
}

impl<V: Space> Entry<V> {
    const VACANT: Self = Self { bounds: Aabb::EMPTY, slot: NONE };
}

#[derive(Clone, Debug)]
pub(crate) struct Index<V> {
    layout: Layout,
    /// The sorted entries, then the strays.
    entries: Vec<Entry<V>>,
    /// Where each bucket's entries start, and where the last one's end.
    starts: Vec<u32>,
    /// Each slot's entry. It is empty until a change after a sort needs it.
    places: Vec<u32>,
    /// The last stray of each bucket, and the one before each stray.
    heads: Vec<u32>,
    links: Vec<u32>,
    /// The largest box of each level, and a bit for each level in use.
    sizes: [f32; LEVELS],
    used: u32,
    /// Around all that has been filed since the last sort.
    extent: Aabb<V>,
    /// What is about to be sorted, and the bucket of each.
    staged: Vec<Entry<V>>,
    buckets: Vec<u32>,
    /// The count and the crowding that the layout was chosen for, and its sorts since.
    chosen: (usize, f32),
    age: u32,
}

impl<V: Space> Default for Index<V> {
    fn default() -> Self {
        let layout = Layout::new::<V>(&[], Spread::of::<V>(&[]), 1.0);
        Self {
            starts: vec![0; layout.buckets + 1],
            layout,
            entries: Vec::new(),
            places: Vec::new(),
            heads: Vec::new(),
            links: Vec::new(),
            sizes: [0.0; LEVELS],
            used: 0,
            extent: Aabb::EMPTY,
            staged: Vec::new(),
            buckets: Vec::new(),
            chosen: (0, 0.0),
            age: 0,
        }
    }
}

impl<V: Space> Index<V> {
    /// Replaces all that it holds.
    pub fn fill(&mut self, boxes: impl Iterator<Item = (u32, Aabb<V>)>) {
        self.staged.clear();
        boxes.for_each(|(slot, bounds)| push_snugly(&mut self.staged, Entry { bounds, slot }));
        self.sort();
    }

    /// Adds a box, or moves it.
    pub fn set(&mut self, slot: u32, bounds: Aabb<V>) {
        let (place, bucket) = (self.place(slot), self.file(&bounds));
        if let Some(&Entry { bounds: former, .. }) = self.entries.get(place as usize) {
            if self.file(&former) == bucket {
                self.entries[place as usize].bounds = bounds;
                return;
            }
            self.entries[place as usize] = Entry::VACANT;
        }
        let room = 16 + self.staged.len() / 4;
        if self.links.is_empty() {
            self.heads.clear();
            resize_snugly(&mut self.heads, self.layout.buckets, NONE);
            reserve_snugly(&mut self.links, room);
            reserve_snugly(&mut self.entries, self.staged.len() + room);
        }
        self.places[slot as usize] = self.entries.len() as u32;
        self.links.push(self.heads[bucket as usize]);
        self.heads[bucket as usize] = self.entries.len() as u32;
        self.entries.push(Entry { bounds, slot });
        if self.links.len() >= room {
            self.staged.clear();
            let live = self.entries.iter().filter(|entry| entry.slot != NONE);
            live.for_each(|&entry| push_snugly(&mut self.staged, entry));
            self.sort();
        }
    }

    pub fn remove(&mut self, slot: u32) {
        let place = self.place(slot);
        if let Some(entry) = self.entries.get_mut(place as usize) {
            *entry = Entry::VACANT;
            self.places[slot as usize] = NONE;
        }
    }

    /// Gives the slot of each box that meets `area`, once, in no fixed order.
    #[inline]
    pub fn visit(&self, area: Aabb<V>, mut found: impl FnMut(u32)) {
        if !area.min.at_most(area.max) {
            return;
        }
        let far = V::all(16.0 * LIMIT);
        let area = Aabb { min: area.min.greater(-far), max: area.max.lesser(far) };
        let rounding = area.min.unsigned().greater(area.max.unsigned()).largest() * 1e-6;
        // Matches are gathered without a branch, which would be mispredicted half of the time.
        let (mut batch, mut len, mut levels) = ([0; 64], 0, self.used);
        let mut test = |entry: &Entry<V>| {
            batch[len % 64] = entry.slot;
            len += usize::from(boxes_meet(&entry.bounds, &area));
            if len == 64 {
                batch.iter().for_each(|&slot| found(slot));
                len = 0;
            }
        };
        while levels != 0 {
            let level = levels.trailing_zeros() as usize;
            levels &= levels - 1;
            let reach = V::all(self.sizes[level] * 0.501 + rounding);
            self.layout.rows(level, Aabb { min: area.min - reach, max: area.max + reach }, |row| {
                let sorted = self.starts[row.start] as usize..self.starts[row.end] as usize;
                self.entries[sorted].iter().for_each(&mut test);
                if !self.links.is_empty() {
                    self.heads[row].iter().flat_map(|&head| self.strays(head)).for_each(&mut test);
                }
            });
        }
        batch[..len].iter().for_each(|&slot| found(slot));
    }

    /// A box around all that it holds, and the width of its finest cells.
    pub fn spread(&self) -> Option<(Aabb<V>, f32)> {
        (self.used != 0).then(|| (self.extent, self.layout.finest_cell()))
    }

    fn strays(&self, mut place: u32) -> impl Iterator<Item = &Entry<V>> {
        std::iter::from_fn(move || {
            let entry = self.entries.get(place as usize)?;
            place = self.links[place as usize - self.staged.len()];
            Some(entry)
        })
    }

    fn place(&mut self, slot: u32) -> u32 {
        if self.places.is_empty() {
            let live = || (0..).zip(&self.entries).filter(|(_, entry)| entry.slot != NONE);
            let span = live().map(|(_, entry)| entry.slot as usize + 1).max().unwrap_or(0);
            resize_snugly(&mut self.places, span, NONE);
            live().for_each(|(place, entry)| self.places[entry.slot as usize] = place);
        }
        if self.places.len() <= slot as usize {
            resize_snugly(&mut self.places, slot as usize + 1, NONE);
        }
        self.places[slot as usize]
    }

    /// The bucket for `bounds`, whose level is made ready for it.
    #[inline]
    fn file(&mut self, bounds: &Aabb<V>) -> u32 {
        self.extent = Aabb {
            min: self.extent.min.lesser(bounds.min),
            max: self.extent.max.greater(bounds.max),
        };
        let size = bounds.size().largest();
        let level = self.layout.level(size);
        if size >= self.sizes[level] {
            self.sizes[level] = size;
            self.used |= 1 << level;
        }
        self.layout.bucket(level, bounds)
    }

    fn sort(&mut self) {
        let (len, (chosen_len, chosen_crowding)) = (self.staged.len(), self.chosen);
        self.age += 1;
        let is_outgrown = len > chosen_len * 2 || len < chosen_len / 2 || self.age > LAYOUT_LIFE;
        if is_outgrown || self.count() > (2.0 * chosen_crowding).max(CROWDED) {
            self.choose_layout();
        }
        // Each bucket's start first holds its end, and comes down as the bucket fills.
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        resize_snugly(&mut self.entries, len, Entry::VACANT);
        for (entry, &bucket) in self.staged.iter().zip(&self.buckets) {
            let start = &mut self.starts[bucket as usize];
            *start -= 1;
            self.entries[*start as usize] = *entry;
        }
        self.places.clear();
        self.links.clear();
    }

    /// Counts each bucket's boxes into `starts`. Returns how many share a box's bucket, on average.
    fn count(&mut self) -> f32 {
        let len = self.staged.len();
        self.starts.clear();
        reserve_snugly(&mut self.starts, len + LEVELS + 1);
        self.starts.resize(self.layout.buckets + 1, 0);
        resize_snugly(&mut self.buckets, len, 0);
        (self.sizes, self.used, self.extent) = ([0.0; LEVELS], 0, Aabb::EMPTY);
        for index in 0..len {
            let bounds = self.staged[index].bounds;
            let bucket = self.file(&bounds);
            self.buckets[index] = bucket;
            self.starts[bucket as usize] += 1;
        }
        let pairs: u64 = self.starts.iter().map(|&count| u64::from(count).pow(2)).sum();
        pairs as f32 / len.max(1) as f32
    }

    /// Starts from an even spread, and refines it for boxes that gather in clusters.
    fn choose_layout(&mut self) {
        let spread = Spread::of(&self.staged);
        let mut cell = spread.even_cell(self.staged.len());
        let mut best = (cell, f32::INFINITY);
        while best.1 > CROWDED && cell >= spread.finest_cell() {
            self.layout = Layout::new(&self.staged, spread, cell);
            let crowding = self.count();
            if crowding < best.1 * 0.8 {
                best = (cell, crowding);
            }
            cell /= 2.0;
        }
        self.layout = Layout::new(&self.staged, spread, best.0);
        (self.chosen, self.age) = ((self.staged.len(), self.count()), 0);
    }
}
