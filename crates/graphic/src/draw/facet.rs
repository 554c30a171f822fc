//! Triangles and parallelograms with a picture laid across them.

use std::hash::{Hash, Hasher};

use bytemuck::{bytes_of, cast_slice};
use osdl_linear::{Rect, UVec2, Vec2, glam::DAffine2};

use super::{Area, place::Source};
use crate::Filter;

/// A convex shape in device pixels. It holds the pixels of its command's area whose centre is on
/// or below both `tops`, and above both `bottoms`: two that share an edge never share a pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facet {
    /// In turn round the shape. A triangle repeats its last.
    pub corners: [Vec2; 4],
    pub tops: [Edge; 2],
    pub bottoms: [Edge; 2],
    /// The device point from which each [`Slope`] starts: the centre of the area's first pixel.
    pub origin: Vec2,
    /// Where a device point reads the surface, across and down. A pixel's centre is at a half.
    pub source: [Slope; 2],
    /// The first and the last pixel that may be read.
    pub region: [UVec2; 2],
    pub filter: Filter,
    /// What multiplies the surface: premultiplied alpha, red, green and blue, from 0 to 255.
    pub colors: Option<[Slope; 4]>,
}

/// A value at the origin, and what it gains with each pixel to the right and down.
pub(crate) type Slope = [f32; 3];

/// The line through `from` that goes down by `fall` with each pixel to the right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: Vec2,
    pub fall: f32,
}

impl Facet {
    /// The part of `clip` that the shape meets, and the shape. `to_source` maps device points to
    /// the surface's pixels.
    pub(super) fn new(
        corners: [Vec2; 4],
        to_source: DAffine2,
        source: Source,
        clip: Area,
    ) -> Option<(Area, Self)> {
        if !(to_source.is_finite() && corners.iter().all(|corner| corner.is_finite())) {
            return None;
        }
        let Rect { min, max } = Rect::around(corners);
        let pixel = |point: Vec2| point.to_array().map(first_centre_from);
        let area = clip.cut(pixel(min), pixel(max))?;
        let origin = area.rect().min + 0.5;

        let [a, b, c, d] = corners.map(|corner| corner.as_dvec2());
        let clockwise = (c - a).perp_dot(d - b) > 0.0;
        let open = |y| [Edge { from: Vec2::new(0.0, y), fall: 0.0 }; 2];
        let (mut sides, mut counts) = ([open(f32::MIN), open(f32::MAX)], [0; 2]);
        for (index, from) in corners.into_iter().enumerate() {
            let to = corners[(index + 1) % 4];
            // Both neighbours must work a shared edge out from the same end. An upright one is
            // already a side of the area.
            let (left, right) = if from.x < to.x { (from, to) } else { (to, from) };
            let fall = (right.y - left.y) / (right.x - left.x);
            if fall.is_finite() {
                let side = usize::from((from.x < to.x) != clockwise);
                sides[side][counts[side] % 2] = Edge { from: left, fall };
                counts[side] += 1;
            }
        }
        let facet = Self {
            corners,
            tops: sides[0],
            bottoms: sides[1],
            origin,
            source: slopes(to_source, origin),
            region: [source.corner, source.corner + source.size - 1],
            filter: source.filter,
            colors: None,
        };
        Some((area, facet))
    }
}

/// Both coordinates of `map`, from `origin`.
pub(super) fn slopes(map: DAffine2, origin: Vec2) -> [Slope; 2] {
    let start = map.transform_point2(origin.as_dvec2());
    [0, 1].map(|axis| [start, map.x_axis, map.y_axis].map(|column| column[axis] as f32))
}

/// The first pixel whose centre is at `coordinate` or beyond.
pub(super) fn first_centre_from(coordinate: f32) -> i32 {
    let shifted = coordinate.clamp(-1.0, 65_536.0) - 0.5;
    let whole = shifted as i32;
    whole + i32::from((whole as f32) < shifted)
}

impl Hash for Facet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(bytes_of(&self.corners.map(<[f32; 2]>::from)));
        hasher.write(bytes_of(&self.source));
        hasher.write(cast_slice(self.colors.as_slice()));
        (self.region, self.filter).hash(hasher);
    }
}
