//! Paths on graphs that are not grids.

use std::hash::Hash;

/// Costs are added as whole numbers of this many to 1.
const SCALE: f64 = (1_u64 << 32) as f64;
const DEAREST: f64 = 1e18;

/// A cheapest path on any graph, such as roads or waypoints, by the `pathfinding` crate's A*.
///
/// `edges` gives the nodes next to one, each with its cost. An edge whose cost is NaN, negative or
/// over 10¹⁸ is left out, and costs count to 2⁻³². `estimate` must never exceed the cost from a
/// node to the nearest goal: 0 always does. The answer is the nodes from `start` to a goal, and
/// their cost. On an endless graph with no goal in reach, it never comes.
///
/// ```
/// let roads = [("inn", "ford", 4.0), ("ford", "keep", 3.5), ("inn", "keep", 9.0)];
/// let from = |&town: &&'static str| {
///     roads.iter().filter(move |road| road.0 == town).map(|road| (road.1, road.2))
/// };
/// let found = osdl_behaviour::search_graph("inn", from, |_| 0.0, |&town| town == "keep");
/// assert_eq!(found, Some((vec!["inn", "ford", "keep"], 7.5)));
/// ```
pub fn search_graph<N: Clone + Eq + Hash, E: IntoIterator<Item = (N, f64)>>(
    start: N,
    mut edges: impl FnMut(&N) -> E,
    mut estimate: impl FnMut(&N) -> f64,
    is_goal: impl FnMut(&N) -> bool,
) -> Option<(Vec<N>, f64)> {
    let successors = |node: &N| {
        let usable = edges(node).into_iter().filter(|(_, cost)| (0.0..=DEAREST).contains(cost));
        usable.map(|(next, cost)| (next, (cost * SCALE).round() as u128))
    };
    let heuristic = |node: &N| (estimate(node).clamp(0.0, DEAREST) * SCALE) as u128;
    let (nodes, cost) =
        pathfinding::directed::astar::astar(&start, successors, heuristic, is_goal)?;
    Some((nodes, cost as f64 / SCALE))
}
