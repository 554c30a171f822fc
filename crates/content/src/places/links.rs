//! Joins separate regions of a grid by short paths.
//!
//! All regions spread at once over the free cells. Where two meet, a path leads back to each.
//! Kruskal's method then takes the shortest paths that join them all.

use std::collections::{BTreeMap, VecDeque};

use osdl_linear::{Direction, Grid, IVec2};

use super::filled;
use crate::Random;

/// Paths that join `count` regions, each from a cell of one to a cell of another. `regions` has
/// their numbers. Neighbours that are joined already get a path too, with the chance `loops`.
pub(super) fn links(
    mut regions: Grid<Option<u32>>,
    count: usize,
    loops: f32,
    random: &mut Random,
) -> Vec<Vec<IVec2>> {
    let steps = spread(&mut regions);

    // For each pair of neighbours, the shortest way across. Ties are drawn.
    let mut crossings = BTreeMap::new();
    for (cell, &here) in regions.iter() {
        for (next, &there) in regions.neighbours(cell, [Direction::East, Direction::South]) {
            if let Some((a, b)) = here.zip(there).filter(|(a, b)| a != b) {
                let crossing = ((steps[cell] + steps[next], random.bits()), [cell, next]);
                let best = crossings.entry([a.min(b), a.max(b)]).or_insert(crossing);
                if crossing.0 < best.0 {
                    *best = crossing;
                }
            }
        }
    }
    let mut crossings: Vec<_> = crossings.into_iter().collect();
    crossings.sort_by_key(|(_, (cost, _))| *cost);

    let homeward = |from: IVec2| {
        std::iter::successors(Some(from), |&cell| {
            let around = steps.neighbours(cell, Direction::CARDINAL);
            let mut nearer =
                around.filter(|(_, count)| **count + 1 == steps[cell]).map(|(to, _)| to);
            nearer.find(|&to| regions[to] == regions[cell])
        })
    };
    let (mut leaders, mut paths): (Vec<u32>, _) = ((0..count as u32).collect(), Vec::new());
    for (pair, (_, [near, far])) in crossings {
        let [a, b] = pair.map(|region| leader(&mut leaders, region));
        if a != b || random.chance(loops) {
            leaders[a as usize] = b;
            let mut path: Vec<IVec2> = homeward(near).collect();
            path.reverse();
            path.extend(homeward(far));
            paths.push(path);
        }
    }
    paths
}

/// Gives each free cell to the nearest region, and tells how far that is.
fn spread(regions: &mut Grid<Option<u32>>) -> Grid<u32> {
    let mut steps = filled(regions.size(), 0);
    let owned = regions.iter().filter(|(_, region)| region.is_some());
    let mut front: VecDeque<IVec2> = owned.map(|(cell, _)| cell).collect();
    while let Some(cell) = front.pop_front() {
        for next in Direction::CARDINAL.map(|way| cell + way.offset()) {
            if regions.get(next) == Some(&None) {
                (regions[next], steps[next]) = (regions[cell], steps[cell] + 1);
                front.push_back(next);
            }
        }
    }
    steps
}

/// The region that stands for all those joined to `region`.
fn leader(leaders: &mut [u32], mut region: u32) -> u32 {
    while leaders[region as usize] != region {
        leaders[region as usize] = leaders[leaders[region as usize] as usize];
        region = leaders[region as usize];
    }
    region
}
