//! The search for one path.

use std::fmt;

use osdl_linear::{IVec2, IVec3};

use super::estimate::Estimate;
use super::frontier::Frontier;
use super::graph::Graph;
use super::queue::Queue;
use super::regions::Reachable;
use super::{NavCell, NavGrid, Route, to_cost};

/// Finds the cheapest routes on any [`NavGrid`].
///
/// It is the memory that a search works in, up to 20 bytes a cell: keep one, or one for each
/// thread, and a repeated query allocates nothing. Past queries never change an answer.
///
/// ```
/// use osdl_behaviour::{NavGrid, Pathfinder};
/// use osdl_linear::{Grid, ivec2};
///
/// let tiles = Grid::from_rows([".#.", "..."].map(str::chars))?;
/// let nav = NavGrid::from_grid(&tiles, |&tile| tile != '#')?;
///
/// let mut finder = Pathfinder::new();
/// let route = finder.find(&nav, ivec2(0, 0), ivec2(2, 0)).unwrap();
/// assert_eq!(route.cells()[1], ivec2(0, 1));
/// assert_eq!(route.cost(), 4.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pathfinder<P = IVec2> {
    frontier: Frontier,
    reachable: Reachable,
    /// Those that can be reached, sorted.
    goals: Vec<usize>,
    route: Route<P>,
}

impl<P: NavCell> Pathfinder<P> {
    /// It takes no memory until it is used.
    pub fn new() -> Self {
        let (frontier, reachable, goals) = Default::default();
        Self { frontier, reachable, goals, route: Route::new(Vec::new(), 0.0) }
    }

    /// A cheapest route from `start` to `goal`. Clone it to keep it.
    ///
    /// `None`, with no search, if there is no way or either cell is blocked or off the map.
    pub fn find(&mut self, nav: &NavGrid, start: P, goal: P) -> Option<&Route<P>> {
        self.find_nearest(nav, start, [goal])
    }

    /// A cheapest route from `start` to whichever of `goals` costs least to reach.
    pub fn find_nearest(
        &mut self,
        nav: &NavGrid,
        start: P,
        goals: impl IntoIterator<Item = P>,
    ) -> Option<&Route<P>> {
        let start = self.keep_reachable(nav, start, goals)?;
        let (goal, has_jumped) = search(nav, &mut self.frontier, start, &self.goals)?;
        let (frontier, cells) = (&self.frontier, &mut self.route.cells);
        cells.clear();
        let mut last: IVec3 = frontier.extent.place(goal);
        for cell in frontier.ancestry(goal) {
            let at: IVec3 = frontier.extent.place(cell);
            if has_jumped {
                fill_jump(cells, last, at);
            }
            cells.push(P::from_xyz(at));
            last = at;
        }
        cells.reverse();
        self.route.cost = to_cost(frontier.cost(goal));
        Some(&self.route)
    }

    /// Whether there is a way from `start` to `goal`. It searches no cells: it compares their
    /// regions, and follows the links and one-way steps between regions.
    pub fn is_reachable(&mut self, nav: &NavGrid, start: P, goal: P) -> bool {
        self.keep_reachable(nav, start, [goal]).is_some()
    }

    /// Sets `self.goals`. Returns the number of `start`, unless there is no goal left.
    fn keep_reachable(
        &mut self,
        nav: &NavGrid,
        start: P,
        goals: impl IntoIterator<Item = P>,
    ) -> Option<usize> {
        let start = nav.graph.open(start)?;
        let mut is_reachable = nav.regions.reachable_from(&nav.graph, start, &mut self.reachable);
        let open = goals.into_iter().filter_map(|goal| nav.graph.open(goal));
        self.goals.clear();
        self.goals.extend(open.filter(|&goal| is_reachable(goal)));
        self.goals.sort_unstable();
        (!self.goals.is_empty()).then_some(start)
    }
}

/// Returns the nearest goal, and whether the way there has jumps to fill in.
fn search(
    nav: &NavGrid,
    frontier: &mut Frontier,
    start: usize,
    goals: &[usize],
) -> Option<(usize, bool)> {
    let graph = &nav.graph;
    let estimate = Estimate::new(graph, nav.landmarks.as_ref(), goals);
    frontier.reset(graph.extent, Queue::FINE + graph.cheapest().ilog2());
    match (&nav.jumps, goals) {
        (Some(jumps), &[goal]) if jumps.suit(graph) && start != goal => {
            jumps.search(graph, &estimate, frontier, [start, goal]);
            Some((goal, true))
        }
        _ => Some((step_by_step(graph, &estimate, frontier, start, goals)?, false)),
    }
}

/// A*.
fn step_by_step(
    graph: &Graph,
    estimate: &Estimate,
    frontier: &mut Frontier,
    start: usize,
    goals: &[usize],
) -> Option<usize> {
    let (mut nearest, mut limit) = (None, u64::MAX);
    frontier.offer(start, 0, start);
    while let Some((cell, cost)) = frontier.pop(limit) {
        if cost < limit && goals.binary_search(&cell).is_ok() {
            (nearest, limit) = (Some(cell), cost);
            continue;
        }
        for (next, step) in graph.successors(cell, frontier.promising(graph, cell, cost)) {
            if frontier.improve(next, cost + step, cell, 0) {
                frontier.push(cost + step + estimate.of(next, graph.extent.place(next)), next);
            }
        }
    }
    nearest
}

/// Adds the cells strictly between `from` and its `parent`: the straight run, then the diagonal.
fn fill_jump<P: NavCell>(cells: &mut Vec<P>, from: IVec3, parent: IVec3) {
    let gap = from - parent;
    let (sign, size) = (gap.signum(), gap.abs());
    let back = (1..size.max_element()).rev();
    cells.extend(back.map(|steps| P::from_xyz(parent + sign * size.min(IVec3::splat(steps)))));
}

impl<P: NavCell> Default for Pathfinder<P> {
    fn default() -> Self {
        Self::new()
    }
}

/// A clone starts empty, as it has nothing to remember.
impl<P: NavCell> Clone for Pathfinder<P> {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl<P> fmt::Debug for Pathfinder<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pathfinder").finish_non_exhaustive()
    }
}
