//! Shapes, and their unions and differences.

mod passage;
mod primitive;
mod sector;

use osdl_linear::{Aabb, Ball, Cone, Polygon, Segment, Vec2, Vec3};
pub(crate) use primitive::Primitive;
use sector::Sector;
use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::hull::Hull;
use crate::{Error, Space};

const MAX_DEPTH: usize = 16;

/// A part of space: a ball, a box, a segment, a polygon, a vision cone, or unions and differences.
///
/// Each of those shapes converts into it. Its shapes must not be empty, must lie within 10⁹ of the
/// origin, and may be nested 16 deep; a chain of unions or of differences counts for one or two.
///
/// A body is in a region when it touches it. A hole is judged at one point: that of the outer
/// region which is nearest to the body's centre.
///
/// ```
/// use osdl_linear::{Circle, Rect, Vec2, vec2};
/// use osdl_simulation::Region;
///
/// let moat = Region::from(Circle::new(Vec2::ZERO, 12.0))
///     .without(Circle::new(Vec2::ZERO, 9.0))
///     .without(Rect::new(-1.0, 0.0, 2.0, 20.0)); // the drawbridge
/// assert!(moat.contains(vec2(10.0, 0.0)));
/// assert!(!moat.contains(vec2(0.0, 10.0)));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
pub struct Region<V>(Node<V>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
enum Node<V> {
    Plain(Primitive<V>),
    /// With no member, it stands for a region that was nested too deep.
    Union(Vec<Region<V>>),
    Difference(Box<[Region<V>; 2]>),
}

impl Region<Vec3> {
    /// A floor plan raised from the height `low` to `high`. A 3D polygon alone has no thickness.
    pub fn prism(plan: Polygon<Vec2>, low: f32, high: f32) -> Self {
        Self(Node::Plain(Primitive::Prism(plan, [low, high])))
    }
}

impl<V: Space> Region<V> {
    /// All that is in this region or in `other`.
    #[must_use]
    pub fn with(self, other: impl Into<Self>) -> Self {
        let mut members = match self.0 {
            Node::Union(members) if !members.is_empty() => members,
            _ => vec![self.shallow()],
        };
        members.push(other.into().shallow());
        Self(Node::Union(members))
    }

    /// All that is in this region but not in `hole`.
    #[must_use]
    pub fn without(self, hole: impl Into<Self>) -> Self {
        let parts = match self.0 {
            Node::Difference(parts) => {
                let [outer, holes] = *parts;
                [outer, holes.with(hole)]
            }
            _ => [self.shallow(), hole.into().shallow()],
        };
        Self(Node::Difference(Box::new(parts)))
    }

    /// Whether `point` is inside. A NaN is not.
    pub fn contains(&self, point: V) -> bool {
        point.is_within_limit() && self.touches(point, Hull::default())
    }

    /// A box around it. Holes do not make it smaller.
    pub fn bounds(&self) -> Aabb<V> {
        match &self.0 {
            Node::Plain(shape) => shape.bounds(),
            Node::Union(all) => all.iter().fold(Aabb::EMPTY, |sum, one| sum.union(one.bounds())),
            Node::Difference(parts) => parts[0].bounds(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        require(self.depth() <= MAX_DEPTH, "a region", "nested at most 16 deep")?;
        let mut is_sound = true;
        self.for_each_shape(&mut |shape| is_sound &= shape.is_sound());
        require(is_sound, "a shape", "free of NaN and negative sizes, and within 1e9 of the origin")
    }

    #[inline]
    pub(crate) fn as_hull(&self) -> Option<(V, Hull<V>)> {
        if let Node::Plain(shape) = &self.0 { shape.as_hull() } else { None }
    }

    pub(crate) fn as_sector(&self) -> Option<Sector<V>> {
        if let Node::Plain(Primitive::Cone(cone)) = &self.0 {
            Some(Sector::new(cone))
        } else {
            None
        }
    }

    pub(crate) fn has_holes(&self) -> bool {
        match &self.0 {
            Node::Plain(_) => false,
            Node::Union(all) => all.iter().any(Self::has_holes),
            Node::Difference(_) => true,
        }
    }

    /// Turned about z by the angle whose cosine and sine are `turn`.
    pub(crate) fn turned(&self, turn: Vec2) -> Self {
        Self(match &self.0 {
            Node::Plain(shape) => Node::Plain(shape.turned(turn)),
            Node::Union(all) => Node::Union(all.iter().map(|one| one.turned(turn)).collect()),
            Node::Difference(parts) => {
                Node::Difference(Box::new(parts.each_ref().map(|part| part.turned(turn))))
            }
        })
    }

    pub(crate) fn touches(&self, center: V, hull: Hull<V>) -> bool {
        self.touches_where(center, hull, None)
    }

    /// Holes included.
    pub(crate) fn for_each_shape(&self, visit: &mut dyn FnMut(&Primitive<V>)) {
        match &self.0 {
            Node::Plain(shape) => visit(shape),
            Node::Union(all) => all.iter().for_each(|one| one.for_each_shape(visit)),
            Node::Difference(parts) => parts.iter().for_each(|one| one.for_each_shape(visit)),
        }
    }

    /// `is_kept` tells whether the holes further out leave a point.
    fn touches_where(&self, center: V, hull: Hull<V>, is_kept: Option<&dyn Fn(V) -> bool>) -> bool {
        match &self.0 {
            Node::Plain(shape) => {
                shape.touches(center, hull)
                    && is_kept.is_none_or(|is_kept| shape.nearest(center).is_some_and(is_kept))
            }
            Node::Union(all) => all.iter().any(|one| one.touches_where(center, hull, is_kept)),
            Node::Difference(parts) => {
                let is_left = |at| !parts[1].contains(at) && is_kept.is_none_or(|kept| kept(at));
                parts[0].touches_where(center, hull, Some(&is_left))
            }
        }
    }

    fn depth(&self) -> usize {
        let below = |parts: &[Self]| parts.iter().map(Self::depth).max().unwrap_or(MAX_DEPTH) + 1;
        match &self.0 {
            Node::Plain(_) => 0,
            Node::Union(all) => below(all),
            Node::Difference(parts) => below(&parts[..]),
        }
    }

    /// Keeps recursion bounded, whatever is built.
    fn shallow(self) -> Self {
        if self.depth() > MAX_DEPTH { Self(Node::Union(Vec::new())) } else { self }
    }
}

impl<V: Space> From<Segment<V>> for Region<V> {
    fn from(segment: Segment<V>) -> Self {
        Polygon::new([segment.start, segment.end]).into()
    }
}

macro_rules! region_from {
    ($($shape:ident => $variant:ident),+) => {$(
        impl<V: Space> From<$shape<V>> for Region<V> {
            fn from(shape: $shape<V>) -> Self {
                Self(Node::Plain(Primitive::$variant(shape)))
            }
        }
    )+};
}

region_from!(Ball => Ball, Aabb => Box, Cone => Cone, Polygon => Polygon);
