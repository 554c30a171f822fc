//! The crate's behaviour, through its public API.

mod cache;
mod crash;
mod files;
mod formats;
mod losses;
mod medium;
mod store;
#[cfg(feature = "watch")]
mod watch;

use std::time::{Duration, Instant};

use osdl_data::{Cache, CacheBuilder, Files};
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A cache of files that each hold one number.
fn numbers(files: Files) -> CacheBuilder<u32> {
    Cache::builder(files, |_, bytes| String::from_utf8_lossy(bytes).trim().parse())
}

/// Waits for another thread, or for the system. The deadline only keeps a failure from hanging.
#[track_caller]
fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}
