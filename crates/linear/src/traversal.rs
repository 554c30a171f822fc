//! The cells that a line goes through.

use std::iter::successors;

use glam::{DVec2, IVec2, Vec2};

use crate::{Direction, Ray};

/// The thinnest line of cells from `start` to `end`, both included, with diagonal steps.
///
/// Swapping the ends gives the same cells, so a line of sight works both ways.
///
/// ```
/// use osdl_linear::{cells_between, ivec2};
///
/// let line: Vec<_> = cells_between(ivec2(0, 0), ivec2(3, 1)).collect();
/// assert_eq!(line, [ivec2(0, 0), ivec2(1, 0), ivec2(2, 1), ivec2(3, 1)]);
/// ```
pub fn cells_between(start: IVec2, end: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    let span = end.as_i64vec2() - start.as_i64vec2();
    let steps = span.abs().max_element();
    // Bresenham's error terms, in halves of 1/steps of a cell. A tie goes to the higher
    // coordinate whichever way the line runs.
    let mut error = glam::I64Vec2::splat(steps);
    let mut cell = start;
    let rest = (0..steps).map(move |_| {
        error += 2 * span;
        let carry = error.map(|error| i64::from(error >= 2 * steps) - i64::from(error < 0));
        error -= carry * 2 * steps;
        cell += carry.as_ivec2();
        cell
    });
    std::iter::once(start).chain(rest)
}

/// A ray's entry into a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// The cell, which covers the points from its own coordinates up to one more.
    pub cell: IVec2,
    /// How far along the ray it is entered, in cells.
    pub distance: f32,
    /// The side of the cell that the ray comes in by. `None` for the cell where it starts.
    pub side: Option<Direction>,
}

/// Every cell that `ray` goes through within `range` cells of its origin, in order.
///
/// Each shares a side with the last: through an exact corner, the step along x comes first, so a
/// ray never slips between two walls that touch. The range may be infinite; the walk then ends with
/// the range of `i32`. There is no cell if the range is negative or NaN, or the origin is in none.
///
/// ```
/// use osdl_linear::{Direction, Grid, Ray, cells_along, vec2};
///
/// let map = Grid::from_rows(["...#", "...#"].map(str::chars))?;
/// let ray = Ray::new(vec2(0.5, 0.5), vec2(1.0, 0.0));
/// let wall = cells_along(ray, 10.0).find(|step| map.get(step.cell) != Some(&'.')).unwrap();
/// assert_eq!((wall.distance, wall.side), (2.5, Some(Direction::West)));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
pub fn cells_along(ray: Ray<Vec2>, range: f32) -> impl Iterator<Item = Crossing> + Clone {
    let (origin, direction) = (ray.origin().as_dvec2(), ray.direction().as_dvec2());
    let cell = origin.floor().as_ivec2();
    let is_valid = cell.as_dvec2() == origin.floor() && range >= 0.0;
    let first = is_valid.then_some(Crossing { cell, distance: 0.0, side: None });

    let is_forward = direction.cmpgt(DVec2::ZERO);
    let to_exit = DVec2::from(is_forward) - origin;
    let way_x = if is_forward.x { Direction::East } else { Direction::West };
    let way_y = if is_forward.y { Direction::South } else { Direction::North };
    successors(first, move |last| {
        // Worked out afresh for each cell, so that rounding does not build up.
        let exits = ((last.cell.as_dvec2() + to_exit) / direction).abs();
        let exits = DVec2::select(direction.cmpeq(DVec2::ZERO), DVec2::INFINITY, exits);
        let (exit, way) = if exits.x <= exits.y { (exits.x, way_x) } else { (exits.y, way_y) };
        let cell = last.cell.checked_add(way.offset())?;
        let next = Crossing { cell, distance: exit as f32, side: Some(way.opposite()) };
        (next.distance <= range.min(f32::MAX)).then_some(next)
    })
}
