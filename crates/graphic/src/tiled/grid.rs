//! Where a map's cells lie.
//!
//! In every orientation the cells form rows on the screen, of which every other one may be shifted
//! by half a cell. A cell's column and row there are its *slot*. Cells are stored and drawn by slot.

use osdl_linear::{IVec2, Rect, UVec2, Vec2, glam::DVec2, ivec2, vec2};

/// The shape of a map's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles.
    Orthogonal,
    /// Diamonds, with x running down to the right and y down to the left.
    Isometric,
    /// Diamonds in zigzag rows or columns.
    Staggered,
    /// Hexagons in zigzag rows or columns.
    Hexagonal,
}

/// Turns a map's cells into points, and back. Points are in the map's pixels, as it is drawn; a
/// layer's own offset is not included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapGrid {
    orientation: Orientation,
    /// The size of a cell's box.
    cell: Vec2,
    /// The corner of the box of slot (0, 0), were its row not shifted.
    origin: Vec2,
    /// From one slot to the next.
    pitch: Vec2,
    stagger: Stagger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stagger {
    /// Whether columns are shifted, and not rows.
    pub columns: bool,
    /// Whether the even ones are shifted, and not the odd.
    pub even: bool,
    /// The length of a hexagon's two sides along that axis, in pixels.
    pub side: u32,
}

impl MapGrid {
    /// How far a cell may be from (0, 0), along each axis.
    pub const MAX_CELL: i32 = 1 << 20;

    /// `rows` is the map's height. `None` if the cells would have no size.
    pub(super) fn new(
        orientation: Orientation,
        tile: UVec2,
        rows: u32,
        stagger: Stagger,
    ) -> Option<Self> {
        let (cell, origin) = (tile.as_vec2(), Vec2::ZERO);
        let plain = Self { orientation, cell, origin, pitch: cell, stagger: Stagger::default() };
        let grid = match orientation {
            Orientation::Orthogonal => plain,
            Orientation::Isometric => {
                let top = (f64::from(rows) * f64::from(tile.x) / 2.0).floor() as f32;
                Self {
                    origin: vec2(top - cell.x / 2.0, 0.0),
                    pitch: cell / vec2(1.0, 2.0),
                    ..plain
                }
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let side = if stagger.columns { Vec2::X } else { Vec2::Y } * stagger.side as f32;
                // Tiled keeps these cells on whole pixels.
                let slope = ((cell - side) / 2.0).trunc();
                let pitch = (slope + side) * vec2(2.0, 1.0);
                Self { cell: 2.0 * slope + side, pitch, stagger, ..plain }
            }
        };
        (grid.pitch.min(grid.cell).min_element() > 0.0).then_some(grid)
    }

    /// The shape of the cells.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The size of the box round a cell, in pixels.
    pub fn cell_size(&self) -> Vec2 {
        self.cell
    }

    /// The box round a cell. A cell beyond [`MAX_CELL`](Self::MAX_CELL) counts as the last.
    pub fn cell_rect(&self, cell: IVec2) -> Rect {
        Rect::from_min_size(self.corner(self.slot(within_reach(cell))).as_vec2(), self.cell)
    }

    /// The corners of a cell, clockwise: four, or six for a hexagon.
    pub fn cell_outline(&self, cell: IVec2) -> impl Iterator<Item = Vec2> + use<> {
        let (Vec2 { x, y }, side) = (self.cell / 2.0, self.stagger.side as f32 / 2.0);
        let half = match self.orientation {
            Orientation::Orthogonal => [vec2(-x, -y), vec2(x, -y), vec2(x, -y)],
            _ if self.stagger.columns => [vec2(-x, 0.0), vec2(-side, -y), vec2(side, -y)],
            _ => [vec2(0.0, -y), vec2(x, -side), vec2(x, side)],
        };
        let (center, count) = (self.cell_rect(cell).center(), if side > 0.0 { 3 } else { 2 });
        (0..2 * count).map(move |n| center + half[n % count] * if n < count { 1.0 } else { -1.0 })
    }

    /// The cell whose outline holds `point`, inside the map or not. NaN counts as 0, and the cell
    /// is never beyond [`MAX_CELL`](Self::MAX_CELL).
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        let point = Vec2::select(point.is_nan_mask(), Vec2::ZERO, point);
        let point = point.clamp(Vec2::splat(-1e15), Vec2::splat(1e15));
        if self.orientation == Orientation::Isometric {
            return within_reach(self.to_diamonds(point.as_dvec2()).floor().as_ivec2());
        }
        let (point, pitch) = (point.as_dvec2(), self.pitch.as_dvec2());
        let slot_in = |row: i32| {
            let column = ((point.x - self.corner(ivec2(0, row)).x) / pitch.x).floor();
            near(DVec2::new(column, row.into()))
        };
        let slot = slot_in(near((point / pitch).floor()).y);
        // The corners at the top of a box belong to the row above.
        let (half, within) = (self.cell.as_dvec2() / 2.0, point - self.corner(slot));
        let (across, side) = ((within.x - half.x).abs(), f64::from(self.stagger.side) / 2.0);
        let inside = match self.orientation {
            Orientation::Orthogonal => true,
            _ if self.stagger.columns => (across - side) * half.y <= (half.x - side) * within.y,
            _ => (half.y - side) * across <= within.y * half.x,
        };
        within_reach(self.cell_in(if inside { slot } else { slot_in(slot.y - 1) }))
    }

    /// Where an object's [`position`](super::MapObject::position) is drawn. The two differ only on
    /// an isometric map, where Tiled measures along the cells' edges, each as long as a cell is high.
    pub fn project(&self, position: Vec2) -> Vec2 {
        if self.orientation != Orientation::Isometric {
            return position;
        }
        let Vec2 { x, y } = position / self.cell.y;
        self.origin + vec2(x - y + 1.0, x + y) * self.cell / 2.0
    }

    /// A point of an isometric map, in cells and their fractions.
    pub(super) fn to_diamonds(self, point: DVec2) -> DVec2 {
        let cell = self.cell.as_dvec2();
        let from_top = point - self.origin.as_dvec2() - cell.with_y(0.0) / 2.0;
        let DVec2 { x, y } = from_top * DVec2::new(cell.y, cell.x);
        DVec2::new(y + x, y - x) / cell.element_product()
    }

    pub(super) fn slot(&self, IVec2 { x, y }: IVec2) -> IVec2 {
        match self.orientation {
            Orientation::Isometric => ivec2((x - y) >> 1, x + y),
            _ if self.stagger.columns => ivec2(x >> 1, 2 * y + self.shift(x)),
            _ => ivec2(x, y),
        }
    }

    pub(super) fn cell_in(&self, IVec2 { x: column, y: row }: IVec2) -> IVec2 {
        match self.orientation {
            Orientation::Isometric => ivec2(((row + 1) >> 1) + column, (row >> 1) - column),
            _ if self.stagger.columns => ivec2(2 * column + self.shift(row), row >> 1),
            _ => ivec2(column, row),
        }
    }

    /// The top left corner of a slot's box.
    #[inline]
    pub(super) fn corner(&self, slot: IVec2) -> DVec2 {
        let shift = DVec2::new(f64::from(self.shift(slot.y)) / 2.0, 0.0);
        self.origin.as_dvec2() + (slot.as_dvec2() + shift) * self.pitch.as_dvec2()
    }

    /// The first and last of the slots whose corner may be in `area`.
    pub(super) fn slots_in(&self, area: Rect) -> [IVec2; 2] {
        let slot = |at: Vec2| (at.as_dvec2() - self.origin.as_dvec2()) / self.pitch.as_dvec2();
        [near(slot(area.min).floor()), near(slot(area.max).ceil())]
    }

    /// The box round the cells from `first` to `last`.
    pub(super) fn rect_of(&self, [first, last]: [IVec2; 2]) -> Rect {
        // A zigzag reaches furthest in one of its first two cells.
        let second = (first + 1).min(last);
        let ends = |axis: usize| [first[axis], second[axis], last[axis]];
        let cells = ends(0).into_iter().flat_map(|x| ends(1).map(|y| ivec2(x, y)));
        cells.fold(Rect::EMPTY, |all, cell| all.union(self.cell_rect(cell)))
    }

    #[inline]
    fn shift(&self, index: i32) -> i32 {
        let zigzags = self.orientation != Orientation::Orthogonal;
        (index ^ i32::from(self.stagger.even)) & i32::from(zigzags)
    }
}

pub(super) fn within_reach(cell: IVec2) -> IVec2 {
    cell.clamp(IVec2::splat(-MapGrid::MAX_CELL), IVec2::splat(MapGrid::MAX_CELL))
}

/// A slot that is beyond every cell's if `slot` is, and still safe to add to.
fn near(slot: DVec2) -> IVec2 {
    slot.as_ivec2().clamp(IVec2::splat(-1 << 24), IVec2::splat(1 << 24))
}
