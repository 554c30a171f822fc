//! The crate's behaviour, through its public API.

mod dice;
mod fields;
mod golden;
mod grammar;
mod languages;
mod lists;
mod names;
mod places;
mod random;
mod statistics;
mod tables;
mod transcript;

use proptest::test_runner::{Config, RngSeed};
use serde::{Serialize, de::DeserializeOwned};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn restored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[track_caller]
fn assert_says<T: std::fmt::Debug>(result: Result<T, osdl_content::Error>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
    assert!(!message.contains(char::is_control) && message.len() < 400, "{message:?}");
}
