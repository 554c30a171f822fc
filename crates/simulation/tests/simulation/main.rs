//! The simulation service, through its public API.

mod brute_force;
mod casts;
mod characters;
mod determinism;
mod loads;
mod misuse;
mod motion;
mod queues;
#[cfg(feature = "rigid")]
mod rigid;
mod trajectories;
mod zones;

use std::time::Duration;

use osdl_linear::{Grid, Vec2, uvec2};
use osdl_simulation::{Simulation, Space, Terrain, Tile, Tiles};

const TICK: Duration = Duration::from_nanos(16_666_667);
/// In m/s².
const G: f32 = 9.81;

fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + rng.f32() * (high - low)
}

fn point(rng: &mut fastrand::Rng, low: f32, high: f32) -> Vec2 {
    Vec2::new(between(rng, low, high), between(rng, low, high))
}

#[track_caller]
fn assert_within_1_percent(measured: f32, expected: f32) {
    assert!((measured - expected).abs() <= 0.01 * expected.abs(), "{measured}, not {expected}");
}

fn under<V: Space>(gravity: V) -> Simulation<V> {
    let mut simulation = Simulation::new();
    simulation.set_gravity(gravity).unwrap();
    simulation
}

fn run<V: Space>(simulation: &mut Simulation<V>, terrain: &dyn Terrain<V>, ticks: u32) {
    (0..ticks).for_each(|_| simulation.step_on(terrain, TICK).unwrap());
}

/// Tiles a metre wide.
fn tiles(rows: &[&str]) -> Tiles {
    let size = uvec2(rows[0].len() as u32, rows.len() as u32);
    let grid = Grid::from_fn(size, |at| match rows[at.y as usize].as_bytes()[at.x as usize] {
        b'#' => Tile::Block,
        b'-' => Tile::Platform,
        b'/' => Tile::Slope(0.0, 1.0),
        b'>' => Tile::Slope(1.0, 0.0),
        _ => Tile::Empty,
    });
    Tiles::new(grid.unwrap(), Vec2::ZERO, 1.0).unwrap()
}
