//! A path that was found, and straight lines along it.

use osdl_linear::{Direction, IVec2, IVec3};
use serde::{Deserialize, Serialize};

use super::{NavCell, NavGrid};

/// A way from one cell to another, as a [`Pathfinder`](super::Pathfinder) or a
/// [`Reach`](super::Reach) gives it.
///
/// ```
/// use osdl_behaviour::{NavGrid, Pathfinder};
/// use osdl_linear::{ivec2, uvec3};
///
/// let field = NavGrid::from_fn(uvec3(9, 9, 1), |_| true)?;
/// let route = Pathfinder::new().find(&field, ivec2(0, 0), ivec2(8, 3)).unwrap().clone();
/// assert_eq!(route.cells().len(), 9);
/// assert_eq!(route.smoothed(&field), [ivec2(0, 0), ivec2(8, 3)]);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route<P = IVec2> {
    pub(super) cells: Vec<P>,
    pub(super) cost: f64,
}

impl<P: NavCell> Route<P> {
    pub(super) fn new(cells: Vec<P>, cost: f64) -> Self {
        Self { cells, cost }
    }

    /// From the start to the goal, both included. Each is one step or link from the last.
    pub fn cells(&self) -> &[P] {
        &self.cells
    }

    /// The sum, over its steps, of each one's length times the cost of the cell that it enters.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// How long it is from centre to centre, in cells, whatever the terrain.
    pub fn length(&self) -> f64 {
        let centre = |cell: &P| cell.to_xyz().as_dvec3();
        self.cells
            .windows(2)
            .fold(0.0, |sum, step| sum + centre(&step[0]).distance(centre(&step[1])))
    }

    /// Whether each of its steps can still be taken.
    pub fn is_open(&self, nav: &NavGrid) -> bool {
        self.cells.windows(2).all(|step| nav.step_cost(step[0], step[1]).is_some())
    }

    /// The few cells to head for, one after another, in straight lines at any angle.
    ///
    /// The start, the goal and the ends of links are kept. Each shortcut
    /// [is clear](NavGrid::is_straight), and touches no terrain dearer than any that it replaces.
    pub fn smoothed(&self, nav: &NavGrid) -> Vec<P> {
        let at = |index: usize| self.cells[index].to_xyz();
        let cost = |index: usize| nav.graph.open(at(index)).map_or(0, |cell| nav.graph.costs[cell]);
        let step = |index: usize| at(index).wrapping_sub(at(index - 1));
        let is_walked = |index: usize| {
            let way = Direction::from_offset(step(index).truncate()).filter(|_| step(index).z == 0);
            let from = nav.graph.open(at(index - 1));
            way.zip(from).is_some_and(|(way, from)| nav.graph.exits[from] & 1 << way as u8 != 0)
        };
        let is_shortcut = |from: usize, to: usize| {
            let cheapest = (from + 1..=to).map(cost).min().unwrap_or(0);
            (from + 1..to).all(|index| step(index) == step(to))
                || nav.sweeps(at(from), at(to), cheapest)
        };
        let mut kept: Vec<P> = self.cells.first().copied().into_iter().collect();
        let (mut anchor, mut walked_to) = (0, 0);
        while anchor + 1 < self.cells.len() {
            walked_to = walked_to.max(anchor);
            while walked_to + 1 < self.cells.len() && is_walked(walked_to + 1) {
                walked_to += 1;
            }
            // The stride doubles until a shortcut fails, then halves: a long line takes few tries.
            let (mut end, mut stride, mut has_failed) = (anchor + 1, 1, false);
            while stride > 0 && end < walked_to {
                let farther = (end + stride).min(walked_to);
                match is_shortcut(anchor, farther) {
                    true => end = farther,
                    false => has_failed = true,
                }
                stride = if has_failed { stride / 2 } else { stride * 2 };
            }
            kept.push(self.cells[end]);
            anchor = end;
        }
        kept
    }
}

impl NavGrid {
    /// Whether the mover can slide in a straight line from `from` to `to`, on one storey. Its whole
    /// footprint must stay clear of walls, and cross one-way edges only the right way.
    pub fn is_straight<P: NavCell>(&self, from: P, to: P) -> bool {
        self.sweeps(from.to_xyz(), to.to_xyz(), u8::MAX)
    }

    /// The same, where no cell that it enters may cost over `dearest`.
    fn sweeps(&self, from: IVec3, to: IVec3, dearest: u8) -> bool {
        if !self.is_open(from) || !self.is_open(to) || from.z != to.z {
            return false;
        }
        let (gap, sign) = ((to - from).abs(), (to - from).signum());
        let (x, y) = (sign * IVec3::X, sign * IVec3::Y);
        let (along, across) = if gap.x >= gap.y { (x, y) } else { (y, x) };
        let (long, short) = (gap.x.max(gap.y) as u64, gap.x.min(gap.y) as u64);
        let [forward, sideways] = [along, across]
            .map(|step| Direction::from_offset(step.truncate()).map_or(0, |way| way as usize));
        let graph = &self.graph;
        let goes = |at: IVec3, way: usize| {
            graph.open(at).is_some_and(|cell| {
                graph.exits[cell] & 1 << way != 0
                    && graph.costs[graph.extent.step(cell, way)] <= dearest
            })
        };
        // Between two columns, the footprint overlaps both, over the rows that the line spans there.
        (0..long).all(|column| {
            let (first, last) = (column * short / long, ((column + 1) * short).div_ceil(long));
            (first..=last).all(|row| {
                let at = from + along * column as i32 + across * row as i32;
                goes(at, forward)
                    && (row == last || goes(at, sideways) && goes(at + along, sideways))
            })
        })
    }
}
