//! The simulation service, through its public API.

mod brute_force;
mod zones;

use std::time::Duration;

const TICK: Duration = Duration::from_nanos(16_666_667);

fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + rng.f32() * (high - low)
}
