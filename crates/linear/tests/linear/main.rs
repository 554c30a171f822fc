//! The crate's behaviour, through its public API.

mod clipping;
mod easing;
mod figures;
mod grids;
mod projections;
mod rounding;
mod shapes;
mod stored;
mod transforms;
mod unbounded;
mod worlds;

use osdl_linear::{Vec2, Vec3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..config }
}

/// Often a small whole number, so that things coincide, line up and collapse.
fn coordinate() -> impl Strategy<Value = f32> + Clone {
    prop_oneof![(-2..=2).prop_map(|whole| whole as f32), -4.0..4.0_f32]
}

fn point2() -> impl Strategy<Value = Vec2> + Clone {
    point3().prop_map(Vec3::truncate)
}

fn point3() -> impl Strategy<Value = Vec3> + Clone {
    let whole = [-2..=2, -2..=2, -1..=1].prop_map(|xyz| Vec3::from(xyz.map(|n| n as f32)));
    prop_oneof![whole, [coordinate(), coordinate(), coordinate()].prop_map(Vec3::from)]
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
