//! Turns the map's square cells into soft shapes: blur them, then trace a level of the blur.

use std::collections::BTreeMap;

use osdl::graphic::Path;
use osdl::linear::{IVec2, Vec2, ivec2, vec2};

use crate::view::CELL;
use crate::view::motion::mix;

/// Between samples, in pixels.
const STEP: f32 = CELL / 4.0;
/// Samples past each edge of the map, where every outline is closed out of sight.
const MARGIN: i32 = 4;

/// A value that varies smoothly over the map.
#[derive(Clone, Debug)]
pub struct Field {
    size: IVec2,
    values: Vec<f32>,
}

impl Field {
    /// Samples `value` over a map of so many `cells`.
    pub fn new(cells: IVec2, value: impl Fn(Vec2) -> f32) -> Self {
        let size = cells * 4 + 2 * MARGIN;
        let samples = (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y)));
        Self { size, values: samples.map(|sample| value(place(sample))).collect() }
    }

    /// Each pass blurs it a little more: the spread is 8.5 pixels times the root of their number.
    pub fn blurred(mut self, passes: usize) -> Self {
        let mut from = self.values.clone();
        for stride in [1, self.size.x as usize].repeat(passes) {
            from.copy_from_slice(&self.values);
            let neighbours = from.iter().zip(&from[2 * stride..]);
            for (value, (before, after)) in self.values[stride..].iter_mut().zip(neighbours) {
                *value = 0.5 * *value + 0.25 * (before + after);
            }
        }
        self
    }

    /// A field that `change` makes of each point and of the value there.
    pub fn map(&self, change: impl Fn(Vec2, f32) -> f32) -> Self {
        let values = self.values.iter().enumerate().map(|(at, &it)| change(self.point(at), it));
        Self { size: self.size, values: values.collect() }
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let at = point / STEP + (MARGIN as f32 - 0.5);
        let at = at.clamp(Vec2::ZERO, self.size.as_vec2() - 1.001);
        let (whole, width) = (at.as_uvec2(), self.size.x as usize);
        let (first, part) = (whole.y as usize * width + whole.x as usize, at - whole.as_vec2());
        let row = |first: usize| mix(self.values[first], self.values[first + 1], part.x);
        mix(row(first), row(first + width), part.y)
    }

    /// The direction in which it rises, or zero where it is flat.
    pub fn uphill(&self, point: Vec2) -> Vec2 {
        let rise = |way: Vec2| self.at(point + way * STEP) - self.at(point - way * STEP);
        vec2(rise(Vec2::X), rise(Vec2::Y)).normalize_or_zero()
    }

    /// The closed lines along which it equals `level`, by marching squares.
    pub fn rings(&self, level: f32) -> Vec<Vec<Vec2>> {
        let (width, height) = (self.size.x as usize, self.size.y as usize);
        let mut inside: Vec<bool> = self.values.iter().map(|&value| value > level).collect();
        for (y, row) in inside.chunks_mut(width).enumerate() {
            (row[0], row[width - 1]) = (false, false);
            if y == 0 || y == height - 1 {
                row.fill(false);
            }
        }
        // A crossing is named by the samples on each side of it, the inner one first.
        let mut next = BTreeMap::new();
        for first in 0..inside.len() - width - 1 {
            let corners = [first, first + 1, first + width + 1, first + width];
            if corners.iter().all(|&corner| inside[corner] == inside[first]) {
                continue;
            }
            let side = |side: usize| (corners[side % 4], corners[(side + 1) % 4]);
            for out in (0..4).filter(|&it| inside[side(it).0] && !inside[side(it).1]) {
                let back = (out + 1..out + 4).map(side).find(|&(_, to)| inside[to]);
                next.extend(back.map(|(from, to)| (side(out), (to, from))));
            }
        }
        let mut rings = Vec::new();
        while let Some((&first, _)) = next.first_key_value() {
            let (mut ring, mut crossing) = (Vec::new(), first);
            while let Some(following) = next.remove(&crossing) {
                let (high, low) = (self.values[crossing.0], self.values[crossing.1]);
                let part = if low > level { 1.0 } else { (high - level) / (high - low) };
                ring.push(self.point(crossing.0).lerp(self.point(crossing.1), part));
                crossing = following;
            }
            rings.push(ring);
        }
        rings
    }

    /// All that is above `level`, to be filled by the even-odd rule.
    pub fn shape(&self, level: f32) -> Path {
        let mut path = Path::new(Vec2::ZERO);
        for ring in self.rings(level) {
            path = path.move_to(ring[0].midpoint(ring[ring.len() - 1]));
            for (&point, &after) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                path = path.quadratic_to(point, point.midpoint(after));
            }
            path = path.close();
        }
        path
    }

    fn point(&self, index: usize) -> Vec2 {
        place(ivec2(index as i32 % self.size.x, index as i32 / self.size.x))
    }
}

fn place(sample: IVec2) -> Vec2 {
    ((sample - MARGIN).as_vec2() + 0.5) * STEP
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ridge_round_a_point_has_two_circles_for_rings() {
        let center = vec2(240.0, 250.0);
        let ridge = Field::new(ivec2(10, 10), |at| 30.0 - (at.distance(center) - 120.0).abs());
        let rings = ridge.rings(0.0);
        assert_eq!(rings.len(), 2);
        for (ring, radius) in rings.iter().zip([150.0, 90.0]) {
            assert!(ring.iter().all(|at| (at.distance(center) - radius).abs() < 0.5));
            assert!(ring.windows(2).all(|pair| pair[0].distance(pair[1]) < STEP * 1.5));
        }
    }
}
