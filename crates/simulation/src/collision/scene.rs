//! All the solids that one mover or one query has to heed.

use osdl_linear::Aabb;
use osdl_linear::glam::DVec3;

use super::piece::Strike;
use super::{Piece, Probe, Solid};
use crate::index::Index;
use crate::{BodyId, Layers, Simulation, Space, Terrain};

/// How far down a pile of bodies is followed.
const MAX_PILE: usize = 32;

/// A box in double precision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub min: DVec3,
    pub max: DVec3,
}

impl Extent {
    pub fn grown(self, margin: DVec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub fn narrow<V: Space>(&self) -> Aabb<V> {
        Aabb { min: V::from_wide(self.min), max: V::from_wide(self.max) }
    }

    /// The parts of a way between which it is inside.
    fn span(&self, from: DVec3, way: DVec3) -> Option<[f64; 2]> {
        let [enter, leave] = (0..3).try_fold([0.0_f64, 1.0], |[enter, leave], axis| {
            let (low, high) = (self.min[axis] - from[axis], self.max[axis] - from[axis]);
            if way[axis] == 0.0 {
                return (low <= 0.0 && high >= 0.0).then_some([enter, leave]);
            }
            let (a, b) = (low / way[axis], high / way[axis]);
            Some([enter.max(a.min(b)), leave.min(a.max(b))])
        })?;
        (enter <= leave).then_some([enter, leave])
    }
}

pub(crate) type Found<'a> = &'a mut dyn FnMut(Solid, Piece);

#[derive(Clone, Copy)]
enum Stock {
    Terrain,
    Obstacles,
    Bodies,
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a, V: Space> {
    pub simulation: &'a Simulation<V>,
    pub terrain: &'a dyn Terrain<V>,
    pub layers: Layers,
    pub ignored: Option<BodyId>,
    /// A body that is pushing or carrying the mover. It does not count, nor does any that it carries
    /// or that the mover does: they all go together.
    pub convoy: Option<BodyId>,
    pub heeds_one_way: bool,
}

impl<V: Space> Scene<'_, V> {
    const STOCKS: [Stock; 3] = [Stock::Terrain, Stock::Obstacles, Stock::Bodies];

    /// Gives each piece that may meet `area`, in no fixed order.
    pub fn pieces(&self, area: &Extent, found: Found) {
        self.terrain.rim(area, found);
        Self::STOCKS.into_iter().for_each(|stock| self.pieces_of(stock, area, found));
    }

    /// The first thing met along `way`. A long way is searched stretch by stretch.
    pub fn strike(
        &self,
        probe: &Probe,
        from: DVec3,
        way: DVec3,
        may_leave: bool,
    ) -> Option<(Solid, Strike)> {
        let mut best: Option<(Solid, Strike)> = None;
        let test = |best: &mut Option<(Solid, Strike)>, solid: Solid, piece: Piece| {
            if let Some(strike) = piece.strike(probe, from, way, may_leave)
                && best
                    .is_none_or(|(first, at)| (strike.sunk, solid.rank()) < (at.sunk, first.rank()))
            {
                *best = Some((solid, strike));
            }
        };
        self.terrain.rim(&probe.extent(from, from + way), &mut |solid, piece| {
            test(&mut best, solid, piece)
        });
        for stock in Self::STOCKS {
            let Some((extent, stride)) = self.spread(stock) else { continue };
            let margin =
                probe.reach() + 1e-6 * extent.max.abs().max(extent.min.abs()) + stride * 1e-3;
            let Some([enter, leave]) = extent.grown(margin).span(from, way) else { continue };
            let stride = stride.max(probe.reach().truncate().max_element());
            let count = ((leave - enter) * way.length() / stride).ceil().clamp(1.0, 65_536.0);
            let part = |index: u32| enter + (leave - enter) * f64::from(index) / count;
            for index in 0..count as u32 {
                if best.is_some_and(|(_, strike)| strike.sunk < part(index)) {
                    break;
                }
                let area = probe.extent(from + way * part(index), from + way * part(index + 1));
                self.pieces_of(stock, &area, &mut |solid, piece| test(&mut best, solid, piece));
            }
        }
        best
    }

    /// What a probe is deepest in, how deep, and the way out. One-way solids do not count.
    pub fn deepest(&self, probe: &Probe, at: DVec3) -> Option<(Solid, f64, DVec3)> {
        let mut best: Option<(Solid, f64, DVec3)> = None;
        self.pieces(&probe.extent(at, at), &mut |solid, piece| {
            let (gap, normal) = piece.gap(probe, at);
            let is_deeper =
                best.is_none_or(|(other, depth, _)| (gap, solid.rank()) < (-depth, other.rank()));
            if gap < 0.0 && piece.one_way.is_none() && is_deeper {
                best = Some((solid, -gap, normal));
            }
        });
        best
    }

    /// The polygon that `point` is deepest within, and how deep.
    pub fn polygon_around(&self, point: V) -> Option<(Solid, f32)> {
        let mut best: Option<(Solid, f32)> = None;
        self.simulation.obstacle_index.visit(Aabb { min: point, max: point }, |slot| {
            if let Some((id, obstacle)) = self.simulation.obstacles.at(slot)
                && obstacle.layers.meets(self.layers)
                && let Some(depth) = obstacle.depth_within(point)
                && best.is_none_or(|(other, most)| {
                    (depth, Solid::Obstacle(id).rank()) > (most, other.rank())
                })
            {
                best = Some((Solid::Obstacle(id), depth));
            }
        });
        best
    }

    /// A body, the one that it stands on, and so on down.
    pub fn pile(&self, top: BodyId) -> impl Iterator<Item = BodyId> {
        let below = |&id: &BodyId| match self.simulation.bodies.get(id)?.ground()?.solid {
            Solid::Body(below) => Some(below),
            _ => None,
        };
        std::iter::successors(Some(top), below).take(MAX_PILE)
    }

    fn is_in_convoy(&self, id: BodyId) -> bool {
        self.convoy.is_some()
            && self.pile(id).any(|id| [self.convoy, self.ignored].contains(&Some(id)))
    }

    /// Where a stock lies, and how long a stretch suits it.
    fn spread(&self, stock: Stock) -> Option<(Extent, f64)> {
        let of = |index: &Index<V>| {
            let (bounds, cell) = index.spread()?;
            let extent = Extent { min: bounds.min.wide(), max: bounds.max.wide() };
            Some((extent, f64::from(4.0 * cell).max((extent.max - extent.min).length() / 256.0)))
        };
        match stock {
            Stock::Terrain => self.terrain.spread(),
            Stock::Obstacles => of(&self.simulation.obstacle_index),
            Stock::Bodies => of(&self.simulation.body_index),
        }
    }

    fn pieces_of(&self, stock: Stock, area: &Extent, found: Found) {
        let simulation = self.simulation;
        let mut offer = |solid, piece: Piece| {
            if self.heeds_one_way || piece.one_way.is_none() {
                found(solid, piece);
            }
        };
        match stock {
            Stock::Terrain => self.terrain.pieces(area, &mut |solid, piece| {
                if !simulation.loads.is_broken(solid) {
                    offer(solid, piece);
                }
            }),
            Stock::Obstacles => simulation.obstacle_index.visit(area.narrow(), |slot| {
                if let Some((id, obstacle)) = simulation.obstacles.at(slot)
                    && obstacle.layers.meets(self.layers)
                {
                    obstacle.pieces(area, &mut |piece| offer(Solid::Obstacle(id), piece));
                }
            }),
            Stock::Bodies => simulation.body_index.visit(area.narrow(), |slot| {
                if let Some((id, body)) = simulation.bodies.at(slot)
                    && body.layers.meets(self.layers)
                    && self.ignored != Some(id)
                    && !self.is_in_convoy(id)
                {
                    offer(Solid::Body(id), body.piece_at(body.position));
                }
            }),
        }
    }
}
