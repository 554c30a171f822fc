//! One search that steers any number of creatures, toward goals or away from threats.

use std::fmt;

use osdl_linear::{IVec3, UVec3, ivec3};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::frontier::Frontier;
use super::graph::Graph;
use super::outlets::Outlets;
use super::place::Extent;
use super::queue::Queue;
use super::{NavCell, NavGrid, STRAIGHT, to_units};

/// This close to a threat, in cells of plain ground, a step that gains none costs [`RELUCTANCE`] times more.
const TOO_CLOSE: u64 = 2;
const RELUCTANCE: u64 = 8;

/// The next step from every cell: toward the nearest goal, or away from threats.
///
/// It does not follow the map: aim it again after a change. That uses the same memory, up to
/// 20 bytes a cell and three times that to flee, and takes time only for the cells in range or just beyond.
///
/// ```
/// use osdl_behaviour::{FlowField, NavGrid};
/// use osdl_linear::{ivec2, uvec3};
///
/// let corridor = NavGrid::from_fn(uvec3(9, 1, 1), |_| true)?;
/// let (player, monster) = (ivec2(2, 0), ivec2(5, 0));
///
/// let mut field = FlowField::new();
/// field.toward(&corridor, [player]);
/// assert_eq!((field.next(monster), field.cost(monster)), (Some(ivec2(4, 0)), Some(3.0)));
///
/// field.away_from(&corridor, [player]);
/// assert_eq!(field.follow(monster).last(), Some(ivec2(8, 0)));
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone)]
pub struct FlowField {
    range: u64,
    /// A cell's parent is its next step.
    flow: Frontier,
    /// What it costs the threats to reach each cell.
    danger: Frontier,
    outlets: Outlets,
}

impl FlowField {
    /// It leads nowhere yet, and has no limit of range.
    pub fn new() -> Self {
        let (flow, danger, outlets) = Default::default();
        Self { range: u64::MAX, flow, danger, outlets }
    }

    /// From now on it covers only the cells within a cost of `range` of a goal or a threat.
    /// NaN and negative ranges count as 0.
    #[must_use]
    pub fn with_range(self, range: f64) -> Self {
        Self { range: to_units(range), ..self }
    }

    /// Leads each cell by a cheapest route to the nearest of `goals`. Blocked ones are left out.
    pub fn toward<P: NavCell>(&mut self, nav: &NavGrid, goals: impl IntoIterator<Item = P>) {
        let (flow, graph) = (&mut self.flow, &nav.graph);
        flow.reset(graph.extent, Queue::COARSE);
        for goal in goals.into_iter().filter_map(|goal| graph.open(goal)) {
            flow.offer(goal, 0, goal);
        }
        while let Some((cell, cost)) = flow.pop(u64::MAX) {
            for (before, step) in graph.predecessors(cell, flow.promising(graph, cell, cost)) {
                if cost + step <= self.range {
                    flow.offer(before, cost + step, cell);
                }
            }
        }
    }

    /// Makes it a flee map, which leads each cell to the best refuge from `threats`.
    ///
    /// A refuge is worth one and a half times its cost from the nearest threat, less the cost of
    /// getting there. So a fugitive passes the mouth of a dead end, and leaves a shallow one for a
    /// long way out. It never steps on a threat, and within two cells of one, a step that gains no
    /// ground counts eight times. It stays put where the threats cannot come, or beyond the range.
    ///
    /// With a [range](Self::with_range), the best ways are those that leave the range for the most
    /// room, counted up to 256 cells. Any other refuge is worth half the range less, so a dead end
    /// is passed even if it reaches beyond the range. With none, the farthest place wins, dead end or not.
    ///
    /// Threats move as the grid's mover does. One on a blocked cell starts from the cells round it.
    pub fn away_from<P: NavCell>(&mut self, nav: &NavGrid, threats: impl IntoIterator<Item = P>) {
        let (graph, around) = (&nav.graph, ivec3(1, 1, 0));
        let plain = u64::from(STRAIGHT) * graph.cheapest();
        self.danger.reset(graph.extent, Queue::COARSE);
        for at in threats.into_iter().map(P::to_xyz).filter(|&at| nav.terrain(at).is_some()) {
            let (margin, cost) = if nav.is_open(at) { (IVec3::ZERO, 0) } else { (around, plain) };
            let cells = graph.extent.between(at - margin, at + margin).map(|(_, cell)| cell);
            for cell in cells.filter(|&cell| graph.costs[cell] != 0) {
                self.danger.offer(cell, cost, cell);
            }
        }
        self.danger.spread(graph, self.range);
        let has_dead_ends = self.range != u64::MAX && self.outlets.survey(graph, &self.danger);
        let handicap = |cell| match has_dead_ends && !self.outlets.is_way_out(graph, cell) {
            true => self.range / 2,
            false => 0,
        };
        flee(graph, &self.danger, TOO_CLOSE * plain, handicap, &mut self.flow);
    }

    /// Where to step from `cell`. `None` at a goal or a refuge, and outside the field.
    #[inline]
    pub fn next<P: NavCell>(&self, cell: P) -> Option<P> {
        self.flow.parent(self.flow.find(cell)?).map(|next| self.flow.extent.place(next))
    }

    /// The cells after `cell`, up to the goal or the refuge.
    pub fn follow<P: NavCell>(&self, cell: P) -> impl Iterator<Item = P> {
        let cells = self.flow.find(cell).into_iter().flat_map(|cell| self.flow.ancestry(cell));
        cells.skip(1).map(|cell| self.flow.extent.place(cell))
    }

    /// What it costs to reach the nearest goal from `cell`, or `None` outside the field.
    /// On a flee map, it is how much worse `cell` is than the best refuge of all.
    pub fn cost(&self, cell: impl NavCell) -> Option<f64> {
        self.flow.cost_of(cell)
    }
}

fn flee(
    graph: &Graph,
    danger: &Frontier,
    too_close: u64,
    handicap: impl Fn(usize) -> u64,
    flow: &mut Frontier,
) {
    let farthest = danger.reached().map(|cell| danger.cost(cell)).max().unwrap_or(0);
    let staying = |cell: usize| (farthest - danger.cost(cell)) * 3 / 2 + handicap(cell);
    let stepping = |from: usize, to: usize, step: u64| match danger.cost(to) {
        0 | u64::MAX => None,
        distance if distance <= too_close.min(danger.cost(from)) => Some(step * RELUCTANCE),
        _ => Some(step),
    };
    flow.reset(graph.extent, Queue::COARSE);
    for cell in danger.reached() {
        // A cell with a better neighbour will be reached from there.
        let is_better = |(next, step)| {
            stepping(cell, next, step).is_some_and(|step| step + staying(next) < staying(cell))
        };
        if !graph.successors(cell, u8::MAX).any(is_better) {
            flow.offer(cell, staying(cell), cell);
        }
    }
    while let Some((cell, cost)) = flow.pop(u64::MAX) {
        for (before, step) in graph.predecessors(cell, flow.promising(graph, cell, cost)) {
            if let Some(step) =
                stepping(before, cell, step).filter(|_| danger.cost(before) != u64::MAX)
            {
                flow.offer(before, cost + step, cell);
            }
        }
    }
}

impl Default for FlowField {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField")
            .field("cells", &self.flow.reached().len())
            .finish_non_exhaustive()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "FlowField")]
struct Stored {
    size: UVec3,
    range: Option<u64>,
    /// Each cell, its cost and its next step.
    cells: Vec<(usize, u64, usize)>,
}

impl Serialize for FlowField {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let flow = &self.flow;
        let cells =
            flow.reached().map(|cell| (cell, flow.cost(cell), flow.parent(cell).unwrap_or(cell)));
        let range = Some(self.range).filter(|&range| range != u64::MAX);
        Stored { size: flow.extent.size, range, cells: cells.collect() }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for FlowField {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Stored { size, range, cells } = Stored::deserialize(from)?;
        let extent = Extent::new(size).map_err(D::Error::custom)?;
        let mut field = Self { range: range.unwrap_or(u64::MAX), ..Self::new() };
        let flow = &mut field.flow;
        flow.reset(extent, Queue::COARSE);
        let fits = cells.into_iter().all(|(cell, cost, next)| {
            cell.max(next) < extent.len() && flow.improve(cell, cost, next, 0)
        });
        // Each step goes downhill, so that no creature is led in circles.
        let descends =
            |cell| flow.parent(cell).is_none_or(|next| flow.cost(next) < flow.cost(cell));
        if !fits || !flow.reached().all(descends) {
            return Err(D::Error::custom("the steps of the stored flow field are damaged"));
        }
        Ok(field)
    }
}
