//! The shape of a body.

use osdl_linear::Aabb;
use serde::{Deserialize, Serialize};

use crate::error::{finite, not_negative, require};
use crate::{Error, Space};

/// A box round the origin, grown by a radius. A body's has one or the other; the room that two
/// bodies need to pass has both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hull<V> {
    pub half: V,
    pub radius: f32,
}

impl<V: Space> Hull<V> {
    pub fn ball(radius: f32) -> Self {
        Self { half: V::default(), radius }
    }

    pub fn cuboid(size: V) -> Self {
        Self { half: size * 0.5, radius: 0.0 }
    }

    pub fn check(&self) -> Result<(), Error> {
        not_negative(self.radius, "a radius")?;
        not_negative(finite(self.half, "a size")?.smallest(), "a size")?;
        require(self.is_ball() || self.radius == 0.0, "a body", "a ball or a box")
    }

    #[inline]
    pub fn is_ball(&self) -> bool {
        self.half == V::default()
    }

    /// How far it reaches along each axis.
    #[inline]
    pub fn reach(&self) -> V {
        self.half + V::all(self.radius)
    }

    #[inline]
    pub fn bounds(&self) -> Aabb<V> {
        Aabb { min: -self.reach(), max: self.reach() }
    }

    /// Of the ball around it.
    #[inline]
    pub fn outer_radius(&self) -> f32 {
        self.half.norm_squared().sqrt() + self.radius
    }

    /// Where this one's centre may be for it to touch `other`.
    #[inline]
    pub fn plus(&self, other: Self) -> Self {
        Self { half: self.half + other.half, radius: self.radius + other.radius }
    }

    #[inline]
    pub fn contains(&self, point: V) -> bool {
        (point.unsigned() - self.half).greater(V::default()).norm_squared()
            <= self.radius * self.radius
    }

    /// Whether the straight way between two points, both outside, passes through it.
    #[inline]
    pub fn is_crossed(&self, from: V, to: V) -> bool {
        // The distance is convex along the way, so it has to fall at first and rise at last.
        let away = |point: V| point - point.greater(-self.half).lesser(self.half);
        let way = to - from;
        (away(from).inner(way) < 0.0) & (away(to).inner(way) > 0.0) && self.is_reached(from, to)
    }

    /// Newton's method never oversteps on a convex distance.
    fn is_reached(&self, from: V, to: V) -> bool {
        let (half, way) = (self.half.wide(), to.wide() - from.wide());
        let mut point = from.wide();
        for _ in 0..32 {
            let away = point - point.clamp(-half, half);
            let (distance, closing) = (away.length(), -away.dot(way));
            let gap = distance - f64::from(self.radius);
            if gap <= 1e-12 * way.length() {
                return true;
            } else if closing <= 0.0 {
                return false;
            }
            point += way * (gap * distance / closing);
        }
        true
    }
}
