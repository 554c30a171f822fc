//! Shortest paths, flow fields and movement ranges on grids.
//!
//! A [`NavGrid`] holds what the game said (`layout`), and derives the steps of one kind of mover
//! from it (`graph`). Three indexes follow each change to those steps: `regions`, `jumps` and
//! `landmarks`. Every search runs on a `frontier`.

mod any_graph;
mod estimate;
mod finder;
mod flow;
mod frontier;
mod graph;
mod grid;
mod jumps;
mod landmarks;
mod layout;
mod mover;
mod outlets;
mod place;
mod queue;
mod reach;
mod regions;
mod route;
mod stored;
mod world;

pub use any_graph::search_graph;
pub use finder::Pathfinder;
pub use flow::FlowField;
pub use grid::NavGrid;
pub use layout::Edge;
pub use mover::{Mover, MoverId};
pub use place::NavCell;
pub use reach::Reach;
pub use route::Route;

/// Searches add whole numbers, so that ties are exact. This is a straight step at a cost of 1.
const STRAIGHT: u32 = 13_860;
/// 19,601 / 13,860 is √2 within 2 parts in a billion.
const DIAGONAL: u32 = 19_601;

fn to_cost(units: u64) -> f64 {
    units as f64 / f64::from(STRAIGHT)
}

/// NaN and negative costs give 0.
fn to_units(cost: f64) -> u64 {
    (cost * f64::from(STRAIGHT)).round() as u64
}

/// The directions in `mask`, as their places in `Direction::ALL`.
fn ways(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let way = (mask != 0).then_some(mask.trailing_zeros() as usize % 8);
        mask &= mask.wrapping_sub(1);
        way
    })
}
