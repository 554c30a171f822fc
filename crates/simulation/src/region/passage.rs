//! Whether a body went through a region between two steps.

use super::{Node, Region};
use crate::Space;
use crate::hull::Hull;

/// The most places at which a body that grazes a cone, a polygon or a hole is tried.
const MAX_PROBES: f32 = 256.0;

impl<V: Space> Region<V> {
    /// For a body that touches it at neither end of its straight way.
    pub(crate) fn is_crossed(&self, from: V, to: V, hull: Hull<V>) -> bool {
        if let Some((middle, own)) = self.as_hull() {
            return own.plus(hull).is_crossed(from - middle, to - middle);
        }
        match &self.0 {
            Node::Union(all) => all.iter().any(|one| one.is_crossed(from, to, hull)),
            _ if from == to => false,
            _ if self.clearance(from) > (to - from).norm() + hull.outer_radius() => false,
            Node::Plain(shape) => shape.meets_line(from, to) || self.is_grazed(from, to, hull),
            Node::Difference(_) => self.meets_line(from, to) || self.is_grazed(from, to, hull),
        }
    }

    /// At most the distance from `point`.
    fn clearance(&self, point: V) -> f32 {
        match &self.0 {
            Node::Plain(shape) => shape.nearest(point).map_or(0.0, |near| (near - point).norm()),
            Node::Union(all) => all.iter().map(|one| one.clearance(point)).fold(f32::MAX, f32::min),
            Node::Difference(parts) => parts[0].clearance(point),
        }
    }

    /// Any stretch of the line that is inside starts and ends on the boundary of some shape.
    fn meets_line(&self, from: V, to: V) -> bool {
        let (length, direction) = ((to - from).norm(), (to - from).normalized());
        let nudge = from.unsigned().greater(to.unsigned()).largest() * 2e-6;
        let mut is_met = false;
        self.for_each_shape(&mut |shape| {
            shape.boundaries(from, to, &mut |distance| {
                let around = [distance - nudge, distance, distance + nudge].into_iter();
                let mut on_way = around.filter(|along| (0.0..=length).contains(along));
                is_met = is_met || on_way.any(|along| self.contains(from + direction * along));
            });
        });
        is_met
    }

    /// Strides over open space, and goes by a quarter of the body's width when near.
    fn is_grazed(&self, from: V, to: V, hull: Hull<V>) -> bool {
        let (length, direction) = ((to - from).norm(), (to - from).normalized());
        let outer = hull.outer_radius();
        let stride = (hull.reach().smallest() / 2.0).max(length.min(128.0 * outer) / MAX_PROBES);
        let (mut along, mut probes) = (stride, 0.0);
        while outer > 0.0 && along < length && probes < 2.0 * MAX_PROBES {
            let at = from + direction * along;
            let gap = self.clearance(at) - outer;
            if gap <= 0.0 && self.touches(at, hull) {
                return true;
            }
            probes += 1.0;
            // Once the fine probes are spent, the rest of the way is covered evenly.
            let least = if probes < MAX_PROBES { stride } else { stride.max(length / MAX_PROBES) };
            along += gap.max(least);
        }
        false
    }
}
