//! What moves on the water: foam that laps the banks, ripples that run south, and lilies on ponds.

use std::collections::HashSet;

use osdl::graphic::{Color, DrawList};
use osdl::linear::{IVec2, Rect, Vec2, vec2};

use super::{Lie, all_cells};
use crate::view::CELL;
use crate::view::motion::{dice, hump, scatter, wave};
use crate::view::sprites::Nature;

const FOAM: Color = Color::hex(0xf2fdff);
/// Points in a line of foam.
const STRAND: usize = 5;
/// How far a ripple runs before it has faded, in pixels.
const RUN: f32 = 44.0;

#[derive(Debug)]
pub struct River {
    /// Points of the bank, each with the way to open water.
    foam: Vec<[(Vec2, Vec2); STRAND]>,
    /// The middle of each ripple's run, and its direction.
    ripples: Vec<(Vec2, Vec2)>,
    lilies: Vec<Vec2>,
}

impl River {
    pub(super) fn new(lie: &Lie, bridges: &[Rect], running: &HashSet<IVec2>) -> Self {
        let is_clear = |point: Vec2, margin: f32| {
            lie.cliff.at(point) < 0.4 && !bridges.iter().any(|it| it.grown(margin).contains(point))
        };
        let mut river = Self { foam: Vec::new(), ripples: Vec::new(), lilies: Vec::new() };
        for bank in lie.surface.rings(0.56) {
            let strands = bank.chunks_exact(STRAND + 1);
            let strands = strands.filter(|strand| strand.iter().all(|&it| is_clear(it, 14.0)));
            river.foam.extend(strands.map(|strand| {
                std::array::from_fn(|index| (strand[index], lie.surface.uphill(strand[index])))
            }));
        }
        for cell in all_cells(lie.cells) {
            let at = (cell.as_vec2() + 0.15 + 0.7 * scatter(cell, 10)) * CELL;
            if lie.surface.at(at) < 0.8 || !is_clear(at, RUN / 2.0 + 14.0) {
                continue;
            }
            if running.contains(&cell) {
                let depth =
                    |way: &Vec2| lie.water.at(at + *way * 60.0) + lie.water.at(at - *way * 60.0);
                let ways = [-0.6, 0.6, 0.0].map(|slant| vec2(slant, 1.0).normalize());
                let way = ways.into_iter().max_by(|a, b| depth(a).total_cmp(&depth(b)));
                river.ripples.extend(way.map(|way| (at, way)));
            } else if dice(cell, 11) < 0.7 {
                river.lilies.push(at);
            }
        }
        river
    }

    pub fn draw(&self, list: &mut DrawList, nature: &Nature, seconds: f32) {
        let near = list.visible_rect().grown(CELL * 1.5);
        for strand in self.foam.iter().filter(|strand| near.contains(strand[0].0)) {
            let lap = (seconds * 0.35 + dice(strand[0].0.as_ivec2(), 12)).fract();
            let points = strand.map(|(bank, out)| bank + out * 13.0 * (1.0 - lap));
            list.polyline(&points, FOAM.with_opacity(0.85 * hump(lap))).stroke(2.2);
        }
        for (index, &(at, way)) in
            self.ripples.iter().enumerate().filter(|it| near.contains(it.1.0))
        {
            let run = (seconds * 0.45 + dice(at.as_ivec2(), 13)).fract();
            let ripple = &nature.ripples[index % nature.ripples.len()];
            ripple.draw(list, at + way * RUN * (run - 0.5)).opacity(0.6 * hump(run));
        }
        for (index, &at) in self.lilies.iter().enumerate().filter(|it| near.contains(*it.1)) {
            let bob = vec2(0.0, 1.5 * wave(seconds * 0.3 + dice(at.as_ivec2(), 14)));
            nature.lilies[index % nature.lilies.len()].draw(list, at + bob);
        }
    }
}
