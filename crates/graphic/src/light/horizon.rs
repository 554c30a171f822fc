//! The nearest wall in each direction of a quarter turn.
//!
//! The eye is at the origin and looks along +x. A direction is a slope y/x from -1 to 1, and how
//! near a wall lies is 1/x. In those terms each wall is a straight line, and what the eye sees is
//! their upper envelope. Envelopes are merged in pairs, as in a merge sort, so n walls take about
//! n log n steps even when they cross one another.

use std::mem;

use osdl_linear::glam::{DVec2, dvec2};

/// How near a wall's line is, as a function of the slope.
#[derive(Clone, Copy, PartialEq)]
struct Nearness {
    ahead: f64,
    per_slope: f64,
}

impl Nearness {
    /// No wall at all.
    const OPEN: Self = Self { ahead: 0.0, per_slope: 0.0 };

    fn at(self, slope: f64) -> f64 {
        self.ahead + self.per_slope * slope
    }
}

/// The slopes from the end of the span before, or from -1, up to `end`.
#[derive(Clone, Copy)]
struct Span {
    end: f64,
    wall: Nearness,
}

#[derive(Default)]
pub(super) struct Horizon {
    /// Envelopes, one after another. Each ends at a slope of exactly 1.
    spans: Vec<Span>,
    merged: Vec<Span>,
}

impl Horizon {
    /// Starts again, with nothing but the rim of an octagon round a circle of radius 1.
    pub fn reset(&mut self) {
        use std::f64::consts::{FRAC_1_SQRT_2 as DIAGONAL, SQRT_2};
        let span = |end, ahead, per_slope| Span { end, wall: Nearness { ahead, per_slope } };
        self.spans.clear();
        self.spans.extend([
            span(1.0 - SQRT_2, DIAGONAL, -DIAGONAL),
            span(SQRT_2 - 1.0, 1.0, 0.0),
            span(1.0, DIAGONAL, DIAGONAL),
        ]);
    }

    /// Adds the wall between two points. One that is seen edge-on hides nothing.
    pub fn add(&mut self, a: DVec2, b: DVec2) {
        let (a, b) = if a.perp_dot(b) < 0.0 { (b, a) } else { (a, b) };
        let turn = a.perp_dot(b);
        if turn * turn <= 1e-18 * a.length_squared() * b.length_squared() {
            return;
        }
        // From a to b the angle rises by less than half a turn. Each end is either in view, or
        // beyond an edge of the view that the wall crosses.
        let (past_first, short_of_last) = (|p: DVec2| p.x + p.y >= 0.0, |p: DVec2| p.x >= p.y);
        let slope = |p: DVec2| (past_first(p) && short_of_last(p)).then(|| p.y / p.x);
        let start = slope(a).or((!past_first(a) && past_first(b)).then_some(-1.0));
        let end = slope(b).or((short_of_last(a) && !short_of_last(b)).then_some(1.0));
        if let Some((start, end)) = start.zip(end).filter(|(start, end)| start < end) {
            let wall = Nearness { ahead: (b.y - a.y) / turn, per_slope: (a.x - b.x) / turn };
            let before = (start > -1.0).then_some(Span { end: start, wall: Nearness::OPEN });
            let after = (end < 1.0).then_some(Span { end: 1.0, wall: Nearness::OPEN });
            self.spans.extend([before, Some(Span { end, wall }), after].into_iter().flatten());
        }
    }

    /// Visits the ends of each piece of wall that shows up to the slope `to`, in order.
    pub fn trace(&mut self, to: f64, mut visit: impl FnMut(DVec2)) {
        while self.merge_pairs() > 1 {}
        let mut start = -1.0;
        for Span { end, wall } in &self.spans {
            let end = end.min(to);
            if end > start {
                for slope in [start, end] {
                    visit(dvec2(1.0, slope) / wall.at(slope).max(1.0));
                }
                start = end;
            }
        }
    }

    /// Returns how many envelopes are left.
    fn merge_pairs(&mut self) -> usize {
        self.merged.clear();
        let mut envelopes = self.spans.split_inclusive(|span| span.end == 1.0);
        let mut count = 0;
        while let Some(first) = envelopes.next() {
            match envelopes.next() {
                Some(second) => merge(first, second, &mut self.merged),
                None => self.merged.extend_from_slice(first),
            }
            count += 1;
        }
        mem::swap(&mut self.spans, &mut self.merged);
        count
    }
}

fn merge(mut first: &[Span], mut second: &[Span], merged: &mut Vec<Span>) {
    let mut push = |end: f64, wall: Nearness| match merged.last_mut() {
        Some(last) if last.end < 1.0 && last.wall == wall => last.end = end,
        _ => merged.push(Span { end, wall }),
    };
    let mut start = -1.0;
    while let (Some(a), Some(b)) = (first.first(), second.first()) {
        let end = a.end.min(b.end);
        let lead = |slope| a.wall.at(slope) - b.wall.at(slope);
        let nearer = |lead: f64| if lead > 0.0 { a.wall } else { b.wall };
        let (early, late) = (lead(start), lead(end));
        let crossing = start + (end - start) * early / (early - late);
        if early * late < 0.0 && start < crossing && crossing < end {
            push(crossing, nearer(early));
            push(end, nearer(late));
        } else {
            push(end, nearer(early + late));
        }
        first = &first[usize::from(a.end == end)..];
        second = &second[usize::from(b.end == end)..];
        start = end;
    }
}
