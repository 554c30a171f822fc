//! The tiles of a layer, stored by slot so that empty space costs neither memory nor time.

use std::{collections::BTreeMap, fmt};

use osdl_linear::{IVec2, Rect, ivec2};

use super::Tile;

const RUN: i32 = 32;
/// What a run takes, with its share of the tree.
pub(super) const RUN_BYTES: usize = 192;

#[derive(Clone)]
pub(super) struct Cells {
    /// By row, then by column divided by [`RUN`].
    runs: BTreeMap<(i32, i32), Box<[Option<Tile>; RUN as usize]>>,
    /// The box round every picture that was ever here, from the corner of its cell's box.
    pub reach: Rect,
}

impl Cells {
    pub fn new() -> Self {
        Self { runs: BTreeMap::new(), reach: Rect::EMPTY }
    }

    pub fn get(&self, slot: IVec2) -> Option<Tile> {
        self.runs.get(&key(slot))?[slot.x.rem_euclid(RUN) as usize]
    }

    pub fn set(&mut self, slot: IVec2, tile: Option<Tile>) {
        if tile.is_some() || self.get(slot).is_some() {
            self.runs.entry(key(slot)).or_default()[slot.x.rem_euclid(RUN) as usize] = tile;
        }
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.runs.iter().flat_map(|(&key, run)| tiles(key, run))
    }

    /// Visits the tiles from slot `first` to slot `last`, row by row. `reversed` is for x and y.
    pub fn visit(
        &self,
        [first, last]: [IVec2; 2],
        reversed: [bool; 2],
        mut visit: impl FnMut(IVec2, Tile),
    ) {
        let mut rows = [first.y, last.y];
        while rows[0] <= rows[1] && first.x <= last.x {
            let mut rest = self.runs.range((rows[0], i32::MIN)..=(rows[1], i32::MAX));
            let next = if reversed[1] { rest.next_back() } else { rest.next() };
            let Some((&(row, _), _)) = next else { return };
            rows = if reversed[1] { [rows[0], row - 1] } else { [row + 1, rows[1]] };

            let runs = self.runs.range(key(first.with_y(row))..=key(last.with_y(row)));
            let found = runs.flat_map(|(&key, run)| tiles(key, run));
            let found = found.filter(|(slot, _)| (first.x..=last.x).contains(&slot.x));
            let each = |(slot, tile)| visit(slot, tile);
            if reversed[0] { found.rev().for_each(each) } else { found.for_each(each) }
        }
    }
}

fn key(slot: IVec2) -> (i32, i32) {
    (slot.y, slot.x.div_euclid(RUN))
}

fn tiles(
    (row, index): (i32, i32),
    run: &[Option<Tile>; RUN as usize],
) -> impl DoubleEndedIterator<Item = (IVec2, Tile)> {
    (0..RUN).filter_map(move |n| Some((ivec2(index * RUN + n, row), run[n as usize]?)))
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cells({} tiles)", self.iter().count())
    }
}
