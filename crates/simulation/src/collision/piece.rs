//! The convex pieces that all solids come down to, and the one test that serves them all.
//!
//! A mover may sink into a piece by its *skin* unnoticed. One that would go deeper is stopped where
//! it first touches. So it rests exactly on a floor, yet the next tile's corner cannot catch it.

use osdl_linear::glam::{DVec2, DVec3};

use super::Extent;
use crate::Space;
use crate::hull::Hull;

/// A ball or a box on the move. In 2D it is endless along z.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe {
    half: DVec3,
    radius: f64,
    pub skin: f64,
}

impl Probe {
    pub fn new<V: Space>(hull: Hull<V>, position: V) -> Self {
        let rounding = 5e-7 * f64::from(position.unsigned().largest()) + 1e-7;
        let skin = 0.002 * f64::from(hull.reach().smallest()) + rounding;
        // What is thinner than its skin would sink through a thin wall.
        let (half, radius) = match hull.is_ball() {
            true => (DVec3::ZERO, f64::from(hull.radius).max(4.0 * skin)),
            false => (hull.half.wide().max(DVec3::splat(4.0 * skin)), 0.0),
        };
        Self { half: half + Self::ray::<V>().half, radius, skin }
    }

    pub fn ray<V: Space>() -> Self {
        let half = if V::DIMENSIONS == 2 { DVec3::Z * 1e12 } else { DVec3::ZERO };
        Self { half, radius: 0.0, skin: 0.0 }
    }

    pub fn reach(&self) -> DVec3 {
        self.half + self.radius
    }

    /// All that it may touch between two points.
    pub fn extent(&self, from: DVec3, to: DVec3) -> Extent {
        let margin = 4.0 * self.skin + 1e-6 * from.abs().max(to.abs()).max_element() + 1e-9;
        Extent { min: from.min(to), max: from.max(to) }.grown(self.reach() + margin)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    form: Form,
    /// The only side from which it stops a mover, as a unit vector.
    pub one_way: Option<DVec3>,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    /// A box, grown by a radius.
    Block { center: DVec3, half: DVec3, radius: f64 },
    /// A convex outline over the first two axes, drawn out between two ends along the third.
    Wedge { outline: [DVec2; 4], axes: [usize; 3], ends: [f64; 2] },
    /// All that is further than a distance along an axis.
    Beyond { outward: DVec3, distance: f64 },
}

/// Where a mover meets a piece, in parts of its way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    /// Where it would be a skin deep.
    pub sunk: f64,
    /// Where it touches, and how deep it is there: zero, unless it started so.
    pub touch: f64,
    pub depth: f64,
    pub normal: DVec3,
}

impl Piece {
    pub fn block(min: DVec3, max: DVec3) -> Self {
        let form = Form::Block { center: (min + max) / 2.0, half: (max - min) / 2.0, radius: 0.0 };
        Self { form, one_way: None }
    }

    pub fn hull<V: Space>(center: V, hull: Hull<V>) -> Self {
        let (center, half, radius) = (center.wide(), hull.half.wide(), hull.radius.into());
        Self { form: Form::Block { center, half, radius }, one_way: None }
    }

    /// Corners may repeat, and run either way.
    pub fn wedge(outline: [DVec2; 4], axes: [usize; 3], ends: [f64; 2]) -> Self {
        Self { form: Form::Wedge { outline, axes, ends }, one_way: None }
    }

    pub fn beyond(outward: DVec3, distance: f64) -> Self {
        Self { form: Form::Beyond { outward, distance }, one_way: None }
    }

    pub fn stops_from(&self, normal: DVec3) -> bool {
        self.one_way.is_none_or(|side| side.dot(normal) > 0.5)
    }

    pub fn only_from(self, side: Option<DVec3>) -> Self {
        Self { one_way: side.map(DVec3::normalize_or_zero), ..self }
    }

    pub fn extent(&self) -> Extent {
        match self.form {
            Form::Beyond { .. } => Extent { min: DVec3::MIN, max: DVec3::MAX },
            Form::Block { center, half, radius } => {
                Extent { min: center, max: center }.grown(half + radius)
            }
            Form::Wedge { outline, axes, ends } => Extent {
                min: lift(outline.into_iter().fold(DVec2::MAX, DVec2::min), ends[0], axes),
                max: lift(outline.into_iter().fold(DVec2::MIN, DVec2::max), ends[1], axes),
            },
        }
    }

    /// The room between the two, negative if they overlap, and the direction that widens it.
    /// It is a convex function of `at`, and never more than their distance.
    pub fn gap(&self, probe: &Probe, at: DVec3) -> (f64, DVec3) {
        match self.form {
            Form::Beyond { outward, distance } => {
                (distance - outward.dot(at) - outward.abs().dot(probe.reach()), -outward)
            }
            Form::Block { center, half, radius } => {
                let offset = at - center;
                let (gap, normal) = beyond(offset.abs() - half - probe.half);
                (gap - radius - probe.radius, normal.copysign(offset))
            }
            Form::Wedge { outline, axes: axes @ [u, v, w], ends } => {
                let (point, half) =
                    (DVec2::new(at[u], at[v]), DVec2::new(probe.half[u], probe.half[v]));
                let (mut across, mut normal) = separation(&outline, point, half);
                if probe.radius > 0.0 && across > 0.0 {
                    let away = from_outline(&outline, point);
                    (across, normal) = (away.length(), away.normalize_or(normal));
                }
                let offset = at[w] - (ends[0] + ends[1]) / 2.0;
                let along = offset.abs() - (ends[1] - ends[0]) / 2.0 - probe.half[w];
                let (gap, mix) = beyond(DVec3::new(across, along, f64::MIN));
                (gap - probe.radius, lift(normal * mix.x, mix.y.copysign(offset), axes))
            }
        }
    }

    /// Newton's method, which never oversteps on a convex function. A mover that starts too deep
    /// is struck at once if it `may_leave` and goes deeper, or if it may not.
    pub fn strike(
        &self,
        probe: &Probe,
        from: DVec3,
        way: DVec3,
        may_leave: bool,
    ) -> Option<Strike> {
        let tolerance = probe.skin * 1e-3 + 1e-12 * (from.abs().max_element() + 1.0);
        let (start, mut normal) = self.gap(probe, from);
        let (mut gap, mut sunk) = (start, 0.0);
        if start + probe.skin <= tolerance {
            let is_stopped =
                self.one_way.is_none() && (!may_leave || normal.dot(way) < -1e-9 * way.length());
            return is_stopped.then_some(Strike { sunk, touch: 0.0, depth: 0.0, normal });
        }
        for _ in 0..64 {
            let closing = -normal.dot(way);
            sunk += (gap + probe.skin) / closing;
            if closing <= 0.0 || sunk > 1.0 {
                return None;
            }
            let (left, next) = self.gap(probe, from + way * sunk);
            if left + probe.skin <= tolerance + 1e-12 * sunk * way.length() {
                break;
            }
            (gap, normal) = (left, next);
        }
        let closing = -normal.dot(way);
        let touch = sunk - probe.skin / closing.max(f64::MIN_POSITIVE);
        let depth = (probe.skin - sunk * closing).max(0.0);
        self.stops_from(normal).then_some(Strike { sunk, touch: touch.max(0.0), depth, normal })
    }
}

fn lift(flat: DVec2, third: f64, [u, v, w]: [usize; 3]) -> DVec3 {
    let mut lifted = DVec3::ZERO;
    (lifted[u], lifted[v], lifted[w]) = (flat.x, flat.y, third);
    lifted
}

/// The signed distance to a corner, given how far a point is past it along each axis.
fn beyond(past: DVec3) -> (f64, DVec3) {
    let outside = past.max(DVec3::ZERO);
    let (distance, most) = (outside.length(), past.max_element());
    if distance > most.max(0.0) {
        return (distance, outside / distance);
    }
    (most, DVec3::AXES[past.max_position()])
}

fn edges(outline: &[DVec2; 4]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..4).map(|index| (outline[index], outline[(index + 1) % 4] - outline[index]))
}

/// The widest room between an outline and a box, along any axis that could part them.
fn separation(outline: &[DVec2; 4], center: DVec2, half: DVec2) -> (f64, DVec2) {
    let slanted = edges(outline).filter(|(_, edge)| edge.x != 0.0 && edge.y != 0.0);
    let axes = slanted.map(|(_, edge)| edge.perp().normalize_or(DVec2::X)).chain(DVec2::AXES);
    axes.flat_map(|axis| [axis, -axis]).fold((f64::MIN, DVec2::X), |best, axis| {
        let nearest =
            outline.iter().map(|&corner| axis.dot(center - corner)).fold(f64::MAX, f64::min);
        let gap = nearest - axis.abs().dot(half);
        if gap > best.0 { (gap, axis) } else { best }
    })
}

/// From the nearest point of the outline's edges, to `point`.
fn from_outline(outline: &[DVec2; 4], point: DVec2) -> DVec2 {
    let offsets = edges(outline).map(|(start, edge)| {
        let part = (point - start).dot(edge) / edge.length_squared().max(f64::MIN_POSITIVE);
        point - start - edge * part.clamp(0.0, 1.0)
    });
    offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default()
}
