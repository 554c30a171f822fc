//! Fields of view, by casting shadows with exact fractions.

use osdl_linear::{Direction, IVec2};

use super::Opacity;

/// The cells that can be seen from one cell, all round.
///
/// A clear cell is in view exactly when there is a [`line_of_sight`](super::line_of_sight) to it,
/// so whoever you see sees you. An opaque one is in view if any part of it is, or if it is the
/// corner of a room, so walls show without gaps. An update uses the same memory, and takes time
/// for the cells in view.
///
/// ```
/// use osdl_behaviour::FieldOfView;
/// use osdl_linear::{Grid, ivec2};
///
/// let walls = Grid::from_rows(["..#..", "..#.."].map(str::chars))?.map(|&tile| tile == '#')?;
/// let mut view = FieldOfView::new();
/// view.update(&walls, ivec2(0, 0), 8.0);
/// assert!(view.contains(ivec2(2, 1)) && !view.contains(ivec2(3, 1)));
/// assert_eq!(view.cells().len(), 6);
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FieldOfView {
    /// Row after row.
    cells: Vec<IVec2>,
    /// The light that enters a column, and the light that leaves it.
    beams: [Vec<Beam>; 2],
}

/// Rows over columns, with a positive denominator.
#[derive(Clone, Copy, Debug)]
struct Slope(i32, i32);

/// The rays between two slopes.
#[derive(Clone, Copy, Debug)]
struct Beam(Slope, Slope);

/// An eighth of the view. Its columns go `ahead` from the eye, and its rows `aside`.
struct Octant<'a, M: ?Sized> {
    map: &'a M,
    eye: IVec2,
    ahead: Direction,
    aside: Direction,
    radius_squared: f32,
}

impl FieldOfView {
    /// The greatest radius, in cells.
    pub const MAX_RADIUS: f32 = 2048.0;

    /// It holds no cell.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks from the centre of `eye`, at the cells whose centre is within `radius` cells.
    ///
    /// The radius is at most [`MAX_RADIUS`](Self::MAX_RADIUS). Nothing is seen if it is negative
    /// or NaN, or if the eye is off the map.
    pub fn update(&mut self, map: &(impl Opacity + ?Sized), eye: IVec2, radius: f32) {
        self.cells.clear();
        if radius.is_nan() || radius < 0.0 || !map.contains(eye) {
            return;
        }
        self.cells.push(eye);
        let radius = radius.min(Self::MAX_RADIUS);
        for ahead in Direction::CARDINAL {
            for aside in [ahead.turned(2), ahead.turned(-2)] {
                let octant = Octant { map, eye, ahead, aside, radius_squared: radius * radius };
                octant.show_corner(eye, &mut self.cells);
                let [entering, leaving] = &mut self.beams;
                leaving.clear();
                leaving.push(Beam(Slope(0, 1), Slope(1, 1)));
                for column in 1..=radius as i32 {
                    if leaving.is_empty() {
                        break;
                    }
                    std::mem::swap(entering, leaving);
                    leaving.clear();
                    for &beam in &*entering {
                        octant.cross(column, beam, &mut self.cells, leaving);
                    }
                }
            }
        }
        self.cells.sort_unstable_by_key(order);
        self.cells.dedup();
    }

    /// The cells in view, row after row.
    pub fn cells(&self) -> &[IVec2] {
        &self.cells
    }

    /// Whether `cell` is in view.
    pub fn contains(&self, cell: IVec2) -> bool {
        self.cells.binary_search_by_key(&order(&cell), order).is_ok()
    }
}

fn order(cell: &IVec2) -> i64 {
    i64::from(cell.y) << 32 | i64::from(cell.x.wrapping_sub(i32::MIN) as u32)
}

impl Slope {
    fn is_below(self, other: Self) -> bool {
        self.0 * other.1 < other.0 * self.1
    }
}

impl Beam {
    /// The part of it between two slopes, if that has any width.
    fn within(self, low: Slope, high: Slope) -> Option<Self> {
        let low = if self.0.is_below(low) { low } else { self.0 };
        let high = if high.is_below(self.1) { high } else { self.1 };
        low.is_below(high).then_some(Self(low, high))
    }

    /// Adds it after the beams of lower slopes.
    fn pass_on(self, beams: &mut Vec<Self>) {
        match beams.last_mut() {
            Some(last) if !last.1.is_below(self.0) => last.1 = self.1,
            _ => beams.push(self),
        }
    }
}

impl<M: Opacity + ?Sized> Octant<'_, M> {
    /// Takes `beam` across a column. A ray comes in by the near side of one cell, and either leaves
    /// by its far side or rises into the next row first.
    fn cross(&self, column: i32, beam: Beam, seen: &mut Vec<IVec2>, leaving: &mut Vec<Beam>) {
        let (near, far) = (2 * column - 1, 2 * column + 1);
        let row_of = |slope: Slope| (slope.0 * near + slope.1) / (2 * slope.1);
        for row in row_of(beam.0)..=row_of(beam.1) {
            let (low, high) = (Slope(2 * row - 1, near), Slope(2 * row + 1, near));
            let Some(beam) = beam.within(low, high) else { continue };
            if !self.enters(column, row, self.ahead, beam, seen) {
                continue;
            }
            let corner = Slope(2 * row + 1, far);
            if let Some(level) = beam.within(low, corner) {
                level.pass_on(leaving);
            }
            let rising = beam.within(corner, high);
            if let Some(rising) =
                rising.filter(|&it| self.enters(column, row + 1, self.aside, it, seen))
            {
                rising.pass_on(leaving);
            }
        }
    }

    /// Notes the cell if `beam`, which steps into it toward `way`, shows it. Returns whether the
    /// beam goes on.
    fn enters(
        &self,
        column: i32,
        row: i32,
        way: Direction,
        beam: Beam,
        seen: &mut Vec<IVec2>,
    ) -> bool {
        let offset = self.ahead.offset() * column + self.aside.offset() * row;
        let cell = self.eye.checked_add(offset);
        let Some(cell) = cell.filter(|&cell| !self.map.is_screened(cell, way.opposite())) else {
            return false;
        };
        let (is_opaque, centre) = (self.map.is_opaque(cell), Slope(row, column));
        if is_opaque {
            self.show(cell, seen);
        } else if !centre.is_below(beam.0) && !beam.1.is_below(centre) {
            self.show(cell, seen);
            self.show_corner(cell, seen);
        }
        !is_opaque
    }

    /// No ray reaches the corner of a room, which is shown with the `cell` that lies in it.
    fn show_corner(&self, cell: IVec2, seen: &mut Vec<IVec2>) {
        let corner = cell.saturating_add(self.ahead.offset() + self.aside.offset());
        let is_wall = |way: Direction| {
            self.map.is_opaque(cell.saturating_add(way.offset()))
                && !self.map.is_screened(cell, way)
        };
        if is_wall(self.ahead) && is_wall(self.aside) && self.map.is_opaque(corner) {
            self.show(corner, seen);
        }
    }

    fn show(&self, cell: IVec2, seen: &mut Vec<IVec2>) {
        if cell.distance_squared(self.eye) as f32 <= self.radius_squared && self.map.contains(cell)
        {
            seen.push(cell);
        }
    }
}
