//! Poisson-disc points, by Bridson's method.

use osdl_linear::glam::DVec2;
use osdl_linear::{Grid, IVec2, Rect, Vec2, ivec2};

use crate::{Error, Random};

const MAX_CELLS: f64 = (1 << 22) as f64;
/// How often a point is asked for a new neighbour before it counts as surrounded.
const TRIES: usize = 30;
/// A cell whose middle is this many spacings from every point has room for one anywhere in it.
const GAP: f64 = 1.5;

impl Random {
    /// Fills `area` with points that are at least `spacing` apart, and leave no place twice as far
    /// from them all: trees, stars, spawn points. This is Poisson-disc sampling. The points come in
    /// any order, so the first few are spread over all of the area.
    ///
    /// An area with no width or no height gets none. Refuses an area that is not finite, a
    /// spacing that is not finite and above zero, and an area over about 1,400 spacings square.
    ///
    /// ```
    /// use osdl_content::Random;
    /// use osdl_linear::Rect;
    ///
    /// let trees = Random::new(7).scatter(Rect::new(0.0, 0.0, 800.0, 600.0), 40.0)?;
    /// assert!(trees[0].distance(trees[1]) >= 40.0);
    /// # Ok::<(), osdl_content::Error>(())
    /// ```
    pub fn scatter(&mut self, area: Rect, spacing: f32) -> Result<Vec<Vec2>, Error> {
        let refuse = |cause| {
            let (from, to) = (area.min, area.max);
            Error::argument(format!(
                "cannot scatter points {spacing} apart from {from} to {to}: {cause}"
            ))
        };
        if !(area.min.is_finite() && area.max.is_finite() && spacing.is_finite() && spacing > 0.0) {
            return Err(refuse("the area and the spacing must be finite, and the spacing above 0"));
        }
        if area.min.cmpge(area.max).any() {
            return Ok(Vec::new());
        }
        // A cell's diagonal is under the spacing, so that it holds one point at most.
        let (origin, spacing) = (area.min.as_dvec2(), f64::from(spacing));
        let in_cells = |point: Vec2| (point.as_dvec2() - origin) / (spacing * 0.7);
        let size = in_cells(area.max).floor() + 1.0;
        let grid = (size.x * size.y <= MAX_CELLS).then(|| Grid::filled(size.as_uvec2(), None).ok());
        let mut grid = grid.flatten().ok_or_else(|| refuse("there would be too many"))?;

        let first = self.inside(area);
        grid[in_cells(first).as_ivec2()] = Some(first);
        let (mut points, mut growing) = (vec![first], vec![first]);
        let cells = size.as_ivec2();
        let mut unchecked = (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| ivec2(x, y)));
        loop {
            let fits = |&point: &Vec2| {
                point.cmpge(area.min).all()
                    && point.cmplt(area.max).all()
                    && is_clear(&grid, in_cells(point).as_ivec2(), point.as_dvec2(), spacing)
            };
            let point = if growing.is_empty() {
                // In a narrow area, growth dies out before the end. It starts again in each gap.
                let in_gap = |cell: IVec2| {
                    let corner = |cell: IVec2| origin + cell.as_dvec2() * (spacing * 0.7);
                    let (min, max) = (corner(cell), corner(cell + 1).min(area.max.as_dvec2()));
                    is_clear(&grid, cell, (min + max) / 2.0, spacing * GAP)
                        .then(|| self.inside(Rect { min: min.as_vec2(), max: max.as_vec2() }))
                };
                let Some(point) = unchecked.by_ref().filter_map(in_gap).find(fits) else { break };
                point
            } else {
                let parent = self.range(0..growing.len());
                let near = |_| {
                    let step = self.direction().as_dvec2() * spacing * self.range(1.0..2.0);
                    (growing[parent].as_dvec2() + step).as_vec2()
                };
                let Some(point) = (0..TRIES).map(near).find(fits) else {
                    growing.swap_remove(parent);
                    continue;
                };
                point
            };
            grid[in_cells(point).as_ivec2()] = Some(point);
            points.push(point);
            growing.push(point);
        }
        self.shuffle(&mut points);
        Ok(points)
    }

    fn inside(&mut self, area: Rect) -> Vec2 {
        Vec2::new(self.range(area.min.x..area.max.x), self.range(area.min.y..area.max.y))
    }
}

fn is_clear(grid: &Grid<Option<Vec2>>, cell: IVec2, point: DVec2, spacing: f64) -> bool {
    const NEAREST_FIRST: [i32; 5] = [0, -1, 1, -2, 2];
    let around = NEAREST_FIRST.into_iter().flat_map(|y| NEAREST_FIRST.map(|x| cell + ivec2(x, y)));
    around.filter_map(|cell| *grid.get(cell)?).all(|other| {
        let gap = other.as_dvec2() - point;
        gap.x * gap.x + gap.y * gap.y >= spacing * spacing
    })
}
