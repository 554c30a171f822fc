//! Every cell within a movement budget.

use std::fmt;

use osdl_linear::IVec2;

use super::frontier::Frontier;
use super::queue::Queue;
use super::{NavCell, NavGrid, Route, to_cost, to_units};

/// The cells that a unit can reach this turn, with the cheapest route to each.
///
/// Keep it to use its memory again: an update then takes time only for the cells within the budget.
///
/// ```
/// use osdl_behaviour::{Mover, NavGrid, Reach};
/// use osdl_linear::{ivec2, uvec3};
///
/// let nav = NavGrid::from_fn(uvec3(9, 9, 1), |_| true)?.with_mover(Mover::new().four_ways());
/// let mut reach = Reach::new();
/// reach.update(&nav, ivec2(4, 4), 2.0);
/// assert_eq!(reach.cells().count(), 13);
/// assert_eq!(reach.route_to(ivec2(5, 5)).unwrap().cost(), 2.0);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone)]
pub struct Reach<P = IVec2> {
    frontier: Frontier,
    start: Option<P>,
}

impl<P: NavCell> Reach<P> {
    /// It holds no cell.
    pub fn new() -> Self {
        Self { frontier: Frontier::default(), start: None }
    }

    /// Finds the cells that cost at most `budget` from `start`, which is one of them. There is none
    /// if `start` is blocked, or the budget is negative or NaN. It may be infinite.
    pub fn update(&mut self, nav: &NavGrid, start: P, budget: f64) {
        if self.begin(nav, start, budget) {
            self.frontier.spread(&nav.graph, to_units(budget));
        }
    }

    /// The same, where no route enters a cell that `is_taken`, such as those of other units. `start`
    /// may be one. A diagonal step may pass between two of them.
    pub fn update_avoiding(
        &mut self,
        nav: &NavGrid,
        start: P,
        budget: f64,
        mut is_taken: impl FnMut(P) -> bool,
    ) {
        if self.begin(nav, start, budget) {
            let is_free = |cell| !is_taken(nav.graph.extent.place(cell));
            self.frontier.spread_among(&nav.graph, to_units(budget), is_free);
        }
    }

    fn begin(&mut self, nav: &NavGrid, start: P, budget: f64) -> bool {
        self.frontier.reset(nav.graph.extent, Queue::COARSE);
        self.start = Some(start);
        let start = nav.graph.open(start).filter(|_| budget >= 0.0);
        start.inspect(|&start| self.frontier.offer(start, 0, start)).is_some()
    }

    /// Whether `cell` is within the budget.
    pub fn contains(&self, cell: P) -> bool {
        self.cost(cell).is_some()
    }

    /// Each cell and its cost, in the order in which the search met them.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (P, f64)> {
        let frontier = &self.frontier;
        frontier.reached().map(|cell| (frontier.extent.place(cell), to_cost(frontier.cost(cell))))
    }

    /// What it costs to reach `cell`, if that is within the budget.
    pub fn cost(&self, cell: P) -> Option<f64> {
        self.frontier.cost_of(cell)
    }

    /// A cheapest route to `cell`, if that is within the budget.
    pub fn route_to(&self, cell: P) -> Option<Route<P>> {
        let back = self.frontier.ancestry(self.frontier.find(cell)?);
        let mut cells: Vec<P> = back.map(|cell| self.frontier.extent.place(cell)).collect();
        cells.reverse();
        Some(Route::new(cells, self.cost(cell)?))
    }
}

impl<P: NavCell> Default for Reach<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: NavCell> fmt::Debug for Reach<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reach = f.debug_struct("Reach");
        reach.field("start", &self.start).field("cells", &self.cells().len()).finish()
    }
}
