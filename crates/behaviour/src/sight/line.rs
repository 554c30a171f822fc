//! Lines of sight on a flat map.

use osdl_linear::glam::DVec2;
use osdl_linear::{Direction, IVec2, Vec2};

use super::Opacity;

/// The longest line along either axis, in cells.
const LONGEST: f64 = 65_536.0;

/// Whether the centre of the cell `from` sees the centre of the cell `to`.
///
/// The two cells themselves hide nothing, so a wall can be seen. The line may graze corners on one
/// of its sides, but does not slip between two walls that touch. It is the same both ways. Nothing
/// is seen from more than 65,536 cells away along an axis.
///
/// ```
/// use osdl_behaviour::line_of_sight;
/// use osdl_linear::{Grid, ivec2};
///
/// let walls = Grid::from_rows(["..#..", "....."].map(str::chars))?.map(|&tile| tile == '#')?;
/// assert!(!line_of_sight(&walls, ivec2(0, 0), ivec2(4, 0)));
/// assert!(line_of_sight(&walls, ivec2(0, 0), ivec2(2, 1)));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
pub fn line_of_sight(map: &(impl Opacity + ?Sized), from: IVec2, to: IVec2) -> bool {
    sees(map, from.as_dvec2() + 0.5, to.as_dvec2() + 0.5)
}

/// A [`line_of_sight`] between any two points, in cells. It is false if one is not finite.
pub fn is_line_clear(map: &(impl Opacity + ?Sized), from: Vec2, to: Vec2) -> bool {
    sees(map, from.as_dvec2(), to.as_dvec2())
}

fn sees(map: &(impl Opacity + ?Sized), from: DVec2, to: DVec2) -> bool {
    let is_cell = |point: DVec2| point.abs().cmplt(DVec2::splat(i32::MAX.into())).all();
    if !is_cell(from) || !is_cell(to) || (to - from).abs().max_element() > LONGEST {
        return false;
    }
    // Always from the same end, so that rounding cannot tell the two ways apart.
    let (from, to) = if (from.x, from.y) <= (to.x, to.y) { (from, to) } else { (to, from) };
    let mut met_corner = false;
    walk(map, from, to, true, &mut met_corner)
        || met_corner && walk(map, from, to, false, &mut met_corner)
}

/// Rounds down, faster than `floor` does where the processor lacks it.
#[inline]
fn cell_at(point: DVec2) -> IVec2 {
    let cell = point.as_ivec2();
    cell - IVec2::from(cell.as_dvec2().cmpgt(point))
}

/// Goes east and north or south. Through an exact corner, it goes east first or last.
#[inline]
fn walk(
    map: &(impl Opacity + ?Sized),
    from: DVec2,
    to: DVec2,
    east_first: bool,
    met_corner: &mut bool,
) -> bool {
    let (mut cell, last) = (cell_at(from), cell_at(to));
    let (gap, is_south) = ((to - from).abs(), to.y > from.y);
    let upright = if is_south { Direction::South } else { Direction::North };
    let mut exits = (cell.as_dvec2() + DVec2::new(1.0, f64::from(is_south)) - from).abs();
    while cell != last {
        let (to_side, to_end) = (exits.x * gap.y, exits.y * gap.x);
        // The way is chosen with no branch, which would be mispredicted half of the time.
        let has_choice = (cell.x != last.x) & (cell.y != last.y);
        *met_corner |= has_choice & (to_side == to_end);
        let is_nearer = (to_side < to_end) | (to_side == to_end) & east_first;
        let is_east = (cell.y == last.y) | has_choice & is_nearer;
        let (east, other) = (i32::from(is_east), i32::from(!is_east));
        let way = if is_east { Direction::East } else { upright };
        if map.is_screened(cell, way) {
            return false;
        }
        cell += IVec2::new(east, other * upright.offset().y);
        exits += IVec2::new(east, other).as_dvec2();
        if cell != last && map.is_opaque(cell) {
            return false;
        }
    }
    true
}
