//! The nearest place where a body fits.
//!
//! Squares are searched nearest first. One whose middle is deeper in a solid than its corners are
//! far is wholly blocked; any other is split in four. So no pocket is too small to be found.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use osdl_linear::glam::{DVec2, DVec3};

use super::{Filter, Probe, Scene};
use crate::error::LIMIT;
use crate::{Body, Simulation, Space, Terrain};

const MAX_SQUARES: usize = 50_000;

impl<V: Space> Simulation<V> {
    /// The nearest place, within `range` metres of `body`, where its shape would overlap no solid.
    /// In 3D, it is at the same height.
    ///
    /// The body need not be in the simulation. The place is within 1% of the nearest, and may lie
    /// beyond a wall. There is none if a number is invalid. The search gives its best so far after
    /// 50,000 tries, which cover a solid area about a hundred times as wide as the body.
    ///
    /// ```
    /// use osdl_linear::{Rect, vec2};
    /// use osdl_simulation::{Body, Layers, NoTerrain, Obstacle, Simulation};
    ///
    /// let mut yard = Simulation::new();
    /// yard.add_obstacle(Obstacle::new(Rect::new(0.0, 0.0, 4.0, 4.0)))?;
    /// let barrel = Body::ball(vec2(3.0, 2.0), 0.5);
    /// assert_eq!(yard.nearest_free_spot(&barrel, 10.0, Layers::ALL, &NoTerrain), Some(vec2(4.5, 2.0)));
    /// # Ok::<(), osdl_simulation::Error>(())
    /// ```
    pub fn nearest_free_spot(
        &self,
        body: &Body<V>,
        range: f32,
        filter: impl Into<Filter>,
        terrain: &dyn Terrain<V>,
    ) -> Option<V> {
        body.check().ok().filter(|()| range >= 0.0)?;
        let (scene, origin) = (filter.into().scene(self, terrain), body.position.wide());
        let probe = Probe::new(body.hull, body.position);
        let search = Search { scene, probe, origin, slack: probe.skin / 2.0 };
        search.nearest(range.min(LIMIT).into()).map(|offset| V::from_wide(search.place(offset)))
    }
}

struct Search<'a, V: Space> {
    scene: Scene<'a, V>,
    probe: Probe,
    origin: DVec3,
    /// The deepest overlap that counts as none.
    slack: f64,
}

impl<V: Space> Search<'_, V> {
    fn nearest(&self, range: f64) -> Option<DVec2> {
        // Each square is its middle and its half width. Distances order as their bits do.
        let mut squares = vec![(DVec2::ZERO, range)];
        let mut queue = BinaryHeap::from([Reverse((0.0_f64.to_bits(), 0))]);
        let mut best: Option<DVec2> = None;
        for _ in 0..MAX_SQUARES {
            let Some(Reverse((distance, index))) = queue.pop() else { break };
            let limit = best.map_or(range, |best| best.length() * 0.995 - self.slack);
            if f64::from_bits(distance) > limit {
                break;
            }
            let (middle, half) = squares[index];
            if self.overlap(middle).0 - half * SQRT_2 > self.slack {
                continue;
            }
            // The point nearest to the origin gives a spot straight out, where there is one.
            let seeds = [DVec2::ZERO.clamp(middle - half, middle + half), middle];
            for spot in seeds.into_iter().filter_map(|seed| self.freed(seed)) {
                if best.map_or(spot.length() <= range, |best| {
                    spot.length() < best.length() - self.slack
                }) {
                    best = Some(spot);
                }
            }
            if half > self.slack / 2.0 {
                for corner in
                    [DVec2::ONE, DVec2::NEG_ONE, DVec2::new(1.0, -1.0), DVec2::new(-1.0, 1.0)]
                {
                    let (middle, half) = (middle + corner * (half / 2.0), half / 2.0);
                    let distance = (middle.abs() - half).max(DVec2::ZERO).length();
                    queue.push(Reverse((distance.to_bits(), squares.len())));
                    squares.push((middle, half));
                }
            }
        }
        best
    }

    /// Where a few pushes bring the body, if it is free there.
    fn freed(&self, mut offset: DVec2) -> Option<DVec2> {
        for _ in 0..4 {
            let (depth, out) = self.overlap(offset);
            if depth <= self.slack / 8.0 {
                return Some(offset);
            } else if out.length_squared() < 0.01 {
                return None;
            }
            offset += out * (depth / out.length_squared());
        }
        (self.overlap(offset).0 <= self.slack).then_some(offset)
    }

    /// How deep the body would be, and the level part of the way out.
    fn overlap(&self, offset: DVec2) -> (f64, DVec2) {
        let at = self.place(offset);
        if let Some((_, depth)) = self.scene.polygon_around(V::from_wide(at)) {
            return (f64::from(depth) + self.probe.reach().min_element(), DVec2::ZERO);
        }
        let deepest = self.scene.deepest(&self.probe, at);
        deepest.map_or((0.0, DVec2::ZERO), |(_, depth, normal)| (depth, normal.truncate()))
    }

    fn place(&self, offset: DVec2) -> DVec3 {
        self.origin + offset.extend(0.0)
    }
}
