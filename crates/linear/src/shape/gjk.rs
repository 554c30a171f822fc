//! The Gilbert–Johnson–Keerthi test for two convex shapes.
//!
//! They overlap if the set of differences between their points holds the origin. The test keeps up
//! to four such differences, and moves their hull toward the origin until it gets there or finds a
//! plane in between.

use glam::DVec3;

use crate::Vector;

/// Flat shapes need a handful of steps. Round ones that all but touch converge without end.
const MAX_STEPS: usize = 64;

/// Whether two shapes, each given by its furthest point in any direction, are within `slack`.
pub(super) fn overlap<V: Vector>(a: impl Fn(V) -> V, b: impl Fn(V) -> V, slack: f32) -> bool {
    let furthest = |toward: DVec3| a(V::narrow(toward)).widen() - b(V::narrow(-toward)).widen();
    let slack = f64::from(slack);
    let mut simplex = Simplex::of(&[furthest(DVec3::X)]);
    for _ in 0..MAX_STEPS {
        let gap = simplex.closest.length();
        if gap <= slack {
            return true;
        }
        let toward = -simplex.closest / gap;
        let point = furthest(toward);
        // Half the slack leaves room for the two bounds to cross on a curved shape.
        if -point.dot(toward) > slack / 2.0 {
            return false;
        }
        simplex = simplex.with(point);
    }
    simplex.closest.length() <= 4.0 * slack
}

#[derive(Clone, Copy)]
struct Simplex {
    points: [DVec3; 4],
    len: usize,
    /// The point of their affine hull that is nearest to the origin.
    closest: DVec3,
}

impl Simplex {
    /// `closest` is infinite if it falls outside the points' convex hull, or they are degenerate.
    fn of(corners: &[DVec3]) -> Self {
        let closest = match *corners {
            [a] => Some(a),
            [a, b] => on_edge(a, b),
            [a, b, c] => on_triangle(a, b, c),
            [a, b, c, d] => holds_origin(a, b, c, d).then_some(DVec3::ZERO),
            _ => None,
        };
        let mut points = [DVec3::ZERO; 4];
        points[..corners.len()].copy_from_slice(corners);
        Self { points, len: corners.len(), closest: closest.unwrap_or(DVec3::INFINITY) }
    }

    /// The face nearest to the origin, among those that `point` makes with the present points.
    fn with(&self, point: DVec3) -> Self {
        let faces = (0..1 << self.len.min(3)).map(|subset| {
            let (mut corners, mut len) = ([point; 4], 1);
            for index in (0..3).filter(|index| subset >> index & 1 == 1) {
                corners[len] = self.points[index];
                len += 1;
            }
            Self::of(&corners[..len])
        });
        let gap = |face: &Self| face.closest.length_squared();
        faces.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(*self)
    }
}

fn on_edge(a: DVec3, b: DVec3) -> Option<DVec3> {
    let part = a.dot(a - b) / a.distance_squared(b);
    (0.0..=1.0).contains(&part).then(|| a.lerp(b, part))
}

fn on_triangle(a: DVec3, b: DVec3, c: DVec3) -> Option<DVec3> {
    let normal = (b - a).cross(c - a);
    let weights = [b.cross(c), c.cross(a), a.cross(b)].map(|area| area.dot(normal));
    blend(weights, [a, b, c])
}

fn holds_origin(a: DVec3, b: DVec3, c: DVec3, d: DVec3) -> bool {
    let volume = |p: DVec3, q: DVec3, r: DVec3| p.dot(q.cross(r));
    let weights = [volume(b, c, d), -volume(a, c, d), volume(a, b, d), -volume(a, b, c)];
    // In a flat tetrahedron the weights are noise, and their blend is not the origin.
    let size = a.abs().max(b.abs()).max(c.abs()).max(d.abs()).max_element();
    blend(weights, [a, b, c, d]).is_some_and(|point| point.length() <= size * 1e-9)
}

/// The weighted mean of `points`, if the weights all have one sign.
fn blend<const N: usize>(weights: [f64; N], points: [DVec3; N]) -> Option<DVec3> {
    let total: f64 = weights.iter().sum();
    let shares = weights.map(|weight| weight / total);
    let mean = || shares.iter().zip(points).map(|(&share, point)| point * share).sum();
    shares.iter().all(|share| (0.0..=1.0).contains(share)).then(mean)
}
