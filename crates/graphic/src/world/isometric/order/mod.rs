//! The painter's algorithm for boxes.
//!
//! Two boxes that overlap on screen and not in the world lie on either side of a plane, which
//! says which is behind. `pairs` finds such boxes, and `sorter` draws each after all that is behind
//! it. A cycle is cut into upright slices of the screen until each has an order: a slice of no
//! width is a flat scene, and that always has one.

mod pairs;
mod solid;
mod sorter;

use std::{fmt, ops::Range};

use osdl_linear::{Box3, Rect, Vec2};
use solid::{GRAIN, Solid};
use sorter::{Piece, Sorter, WHOLE};

use super::Isometric;
use crate::DrawList;

/// Sorts the things of an [`Isometric`] scene from far to near, the order in which to draw them.
/// [`IsoView`](crate::IsoView) does this for a whole world; use this for a scene of your own.
///
/// Each thing is an upright box in world cells, of any size and at any place. A box may be flat,
/// or a point. The picture is that of a depth buffer, to a thousandth of a cell:
///
/// - Boxes that hide one another in a cycle are drawn in upright slices, each in its own order.
/// - Of two boxes that run into each other, the one in front is the one that would be if they
///   were pushed apart the shortest way. That depends on those two alone, so it does not flicker.
/// - Boxes in the very same place keep the order in which they were pushed.
/// - Boxes that do not overlap on screen go by storey, then flat ones first, then by depth. So a
///   picture may overflow its box a little.
///
/// The cost follows the number of boxes, and of pairs that overlap on screen. Keep one and
/// [`clear`](Self::clear) it each frame, and it allocates nothing.
///
/// ```
/// use osdl_graphic::{Isometric, PaintOrder, Vec2};
/// use osdl_linear::{Box3, vec3};
///
/// let mut order = PaintOrder::new();
/// order.push(Box3::from_min_size(vec3(0.0, 1.0, 0.0), vec3(9.0, 0.2, 1.0)), "long wall");
/// order.push(Box3::from_min_size(vec3(8.0, 0.4, 0.0), vec3(0.5, 0.5, 1.0)), "hero");
/// order.push_ground(Box3::from_min_size(vec3(0.0, 0.0, 0.0), vec3(9.0, 9.0, 0.0)), "lawn");
///
/// let view = Isometric::new(Vec2::new(64.0, 32.0), 32.0);
/// assert!(order.sorted(&view).map(|(item, _)| *item).eq(["lawn", "hero", "long wall"]));
/// ```
pub struct PaintOrder<T> {
    entries: Vec<Entry<T>>,
    /// Each entry's place in the order that is used where nothing else decides, and its index.
    ranking: Vec<(u64, u32)>,
    sorter: Sorter,
    pieces: Vec<Piece>,
}

struct Entry<T> {
    bounds: Box3,
    ground: bool,
    item: T,
}

impl<T> PaintOrder<T> {
    /// An empty scene.
    pub fn new() -> Self {
        let (entries, ranking, sorter, pieces) = Default::default();
        Self { entries, ranking, sorter, pieces }
    }

    /// Adds `item`, which fills `bounds`. A box that is NaN, or over 100,000 cells from the origin,
    /// still comes out, but in no useful place.
    #[inline]
    pub fn push(&mut self, bounds: Box3, item: T) {
        self.entries.push(Entry { bounds, ground: false, item });
    }

    /// Adds something that is walked on. A flat floor goes under all else in its plane. A ramp or
    /// a stair, which does not fill its box, goes behind whatever reaches into that box.
    #[inline]
    pub fn push_ground(&mut self, bounds: Box3, item: T) {
        self.entries.push(Entry { bounds, ground: true, item });
    }

    /// Takes out every item.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// The items as `view` sees them, farthest first. One that is part of a cycle comes several
    /// times, each with the range of x on screen to which that drawing of it must be clipped.
    pub fn sorted(
        &mut self,
        view: &Isometric,
    ) -> impl DoubleEndedIterator<Item = (&T, Option<Range<f32>>)> + use<'_, T> {
        let Self { entries, ranking, sorter, pieces } = self;
        let solid = |index: u32| {
            let Entry { bounds, ground, .. } = entries[index as usize];
            Solid::new(view.squared(bounds), ground, index)
        };
        let rank =
            |(index, entry): (u32, &Entry<T>)| (solid(index).rank(entry.bounds.min.z), index);
        ranking.clear();
        ranking.extend((0..).zip(&*entries).map(rank));
        ranking.sort_unstable();
        pieces.clear();
        sorter.sort(ranking.iter().map(|&(_, index)| solid(index)), pieces);

        let (view, entries) = (*view, &entries[..]);
        let x = move |across: f64| {
            view.origin.x + (across / f64::from(GRAIN)) as f32 * view.half_tile.x
        };
        pieces.iter().map(move |&Piece { index, slice: [first, last] }| {
            let start =
                if first == WHOLE[0] { f32::NEG_INFINITY } else { x(f64::from(first) - 0.5) };
            let end = if last == WHOLE[1] { f32::INFINITY } else { x(f64::from(last) + 0.5) };
            (&entries[index as usize].item, ([first, last] != WHOLE).then_some(start..end))
        })
    }

    /// Calls `draw` for each of the [`sorted`](Self::sorted) items, with the list clipped as needed.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        view: &Isometric,
        mut draw: impl FnMut(&mut DrawList, &T),
    ) {
        for (item, slice) in self.sorted(view) {
            let Some(Range { start, end }) = slice else {
                draw(list, item);
                continue;
            };
            let slice =
                Rect { min: Vec2::NEG_INFINITY.with_x(start), max: Vec2::INFINITY.with_x(end) };
            list.clipped(slice, |list| draw(list, item));
        }
    }
}

impl<T> Default for PaintOrder<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> fmt::Debug for PaintOrder<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PaintOrder({} boxes)", self.entries.len())
    }
}
