//! Objects and creatures, and the index that finds them by place.

use std::collections::BTreeMap;

use glam::{IVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::{Box3, Rect};

/// Names a thing in its [`World`](super::World). It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ThingId(u64);

/// An object or a creature: an upright box of any size, anywhere. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// The middle of its base.
    pub position: Vec3,
    /// Along the world's axes, whatever its heading.
    pub size: Vec3,
    /// Where it looks, in radians from the east toward the south.
    pub heading: f32,
    /// Which of its kind's figures shows: a frame of an animation, or a state.
    pub pose: u32,
    /// Whether it stays where it is, and so still shows in a cell that is only remembered.
    pub fixed: bool,
}

impl Thing {
    /// A thing that looks east, in its first pose, and that may move.
    pub const fn new(kind: Kind, position: Vec3, size: Vec3) -> Self {
        Self { kind, position, size, heading: 0.0, pose: 0, fixed: false }
    }

    /// Sets the [`heading`](Self::heading).
    #[must_use]
    pub const fn facing(self, heading: f32) -> Self {
        Self { heading, ..self }
    }

    /// Makes it [`fixed`](Self::fixed).
    #[must_use]
    pub const fn fixed(self) -> Self {
        Self { fixed: true, ..self }
    }

    /// The box that it fills.
    #[inline]
    pub fn bounds(&self) -> Box3 {
        let half = (self.size / 2.0).with_z(0.0);
        Box3 { min: self.position - half, max: self.position + half.with_z(self.size.z) }
    }

    /// The cell in which it stands.
    #[inline]
    pub fn cell(&self) -> IVec3 {
        self.position.floor().as_ivec3()
    }
}

/// The row and the column of a square of [`SQUARE`] cells.
type Square = [i32; 2];

const SQUARE: f32 = 8.0;
/// The one place for things wider than a square, which every search reads.
const OVERSIZED: Square = [i32::MIN; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(super) struct Things {
    last_id: u64,
    squares: BTreeMap<ThingId, Square>,
    placed: BTreeMap<(Square, ThingId), Thing>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Things")]
struct Stored {
    last_id: u64,
    all: Vec<(ThingId, Thing)>,
}

impl Things {
    pub fn add(&mut self, thing: Thing) -> ThingId {
        self.last_id = self.last_id.wrapping_add(1);
        self.put(ThingId(self.last_id), thing);
        ThingId(self.last_id)
    }

    pub fn get(&self, id: ThingId) -> Option<&Thing> {
        self.placed.get(&(*self.squares.get(&id)?, id))
    }

    pub fn update<R>(&mut self, id: ThingId, change: impl FnOnce(&mut Thing) -> R) -> Option<R> {
        let square = *self.squares.get(&id)?;
        let thing = self.placed.get_mut(&(square, id))?;
        let (result, thing) = (change(thing), *thing);
        if home(&thing) != square {
            self.put(id, thing);
        }
        Some(result)
    }

    pub fn remove(&mut self, id: ThingId) -> Option<Thing> {
        self.placed.remove(&(self.squares.remove(&id)?, id))
    }

    pub fn iter(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.squares.iter().map(|(&id, &square)| (id, &self.placed[&(square, id)]))
    }

    pub fn within(&self, area: Rect) -> impl Iterator<Item = (ThingId, &Thing)> {
        let (first, last) =
            (square_at(area.min - SQUARE / 2.0), square_at(area.max + SQUARE / 2.0));
        let from = move |square| self.placed.range((square, ThingId(0))..);
        // Only the rows that hold something, however many the area spans.
        let row_from = move |row| from([row, i32::MIN]).next().map(|(([row, _], _), _)| *row);
        let rows = std::iter::successors(row_from(first[0]), move |row| row_from(row + 1));
        let spans = rows
            .take_while(move |&row| row <= last[0])
            .map(move |row| ([row, first[1]], [row, last[1]]));
        let near =
            [(OVERSIZED, OVERSIZED)].into_iter().chain(spans).flat_map(move |(start, end)| {
                from(start).take_while(move |((square, _), _)| *square <= end)
            });
        near.map(|((_, id), thing)| (*id, thing)).filter(move |(_, thing)| {
            let Box3 { min, max } = thing.bounds();
            min.truncate().cmple(area.max).all() && max.truncate().cmpge(area.min).all()
        })
    }

    fn put(&mut self, id: ThingId, thing: Thing) {
        let square = home(&thing);
        if let Some(before) = self.squares.insert(id, square) {
            self.placed.remove(&(before, id));
        }
        self.placed.insert((square, id), thing);
    }
}

fn home(thing: &Thing) -> Square {
    let fits = thing.size.truncate().abs().max_element() <= SQUARE;
    if fits { square_at(thing.position.truncate()) } else { OVERSIZED }
}

fn square_at(point: Vec2) -> Square {
    [point.y, point.x]
        .map(|value| ((value / SQUARE).floor() as i32).clamp(i32::MIN + 1, i32::MAX - 1))
}

impl From<Stored> for Things {
    fn from(Stored { last_id, all }: Stored) -> Self {
        let last_id = all.iter().fold(last_id, |last, (id, _)| last.max(id.0));
        let mut things = Self { last_id, ..Self::default() };
        all.into_iter().for_each(|(id, thing)| things.put(id, thing));
        things
    }
}

impl From<Things> for Stored {
    fn from(things: Things) -> Self {
        Self {
            last_id: things.last_id,
            all: things.iter().map(|(id, thing)| (id, *thing)).collect(),
        }
    }
}
