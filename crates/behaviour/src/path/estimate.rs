//! A lower bound on the cost from a cell to the nearest goal.

use osdl_linear::{IVec2, IVec3};

use super::graph::Graph;
use super::landmarks::{Distances, Landmarks};

/// No step lowers it by more than the step costs, so the keys of a search never fall.
pub(super) struct Estimate<'a> {
    /// The corners of the box round the goals.
    corners: [IVec2; 2],
    /// The least that a straight step costs, and how much more a diagonal one does.
    rates: [u64; 2],
    /// The least that is left to pay by way of a link that beats walking.
    shortcut: u64,
    /// Empty without landmarks.
    table: &'a [Distances],
    /// The least and the greatest distance of a goal from each landmark.
    spread: [Distances; 2],
}

impl<'a> Estimate<'a> {
    /// There must be a goal.
    pub fn new(graph: &Graph, landmarks: Option<&'a Landmarks>, goals: &[usize]) -> Self {
        let [straight, diagonal] = graph.lengths.map(|length| u64::from(length) * graph.cheapest());
        let mut estimate = Self {
            corners: [IVec2::MAX, IVec2::MIN],
            rates: [straight, diagonal - straight],
            shortcut: u64::MAX,
            table: landmarks.map_or(&[], Landmarks::table),
            spread: [Distances::splat(i32::MAX), Distances::splat(0)],
        };
        let place = |cell| graph.extent.place::<IVec3>(cell).truncate();
        for &goal in goals {
            let [min, max] = estimate.corners;
            estimate.corners = [min.min(place(goal)), max.max(place(goal))];
            let [least, greatest] = &mut estimate.spread;
            for (lane, &distance) in
                estimate.table.get(goal).iter().flat_map(|at| &at.0).enumerate()
            {
                least.0[lane] = least.0[lane].min(distance);
                greatest.0[lane] = greatest.0[lane].max(distance);
            }
        }
        for (&(from, to), &length) in &graph.links {
            let cost = u64::from(length) * graph.cheapest();
            if cost < estimate.walk((place(to) - place(from)).abs()) {
                estimate.shortcut = estimate.shortcut.min(cost + estimate.by_distance(place(to)));
            }
        }
        estimate
    }

    #[inline(always)]
    pub fn of(&self, cell: usize, at: IVec2) -> u64 {
        let by_distance = self.by_distance(at).min(self.shortcut);
        let Some(here) = self.table.get(cell) else { return by_distance };
        let [least, greatest] = &self.spread;
        let mut by_landmarks = 0;
        for lane in 0..here.0.len() {
            let gap = (least.0[lane] - here.0[lane]).max(here.0[lane] - greatest.0[lane]);
            by_landmarks = by_landmarks.max(gap);
        }
        by_distance.max(by_landmarks as u64)
    }

    #[inline]
    fn by_distance(&self, at: IVec2) -> u64 {
        self.walk((self.corners[0] - at).max(at - self.corners[1]).max(IVec2::ZERO))
    }

    #[inline]
    fn walk(&self, gap: IVec2) -> u64 {
        gap.max_element() as u64 * self.rates[0] + gap.min_element() as u64 * self.rates[1]
    }
}
