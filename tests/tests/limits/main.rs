//! Goes just past each limit in `docs/limits.md` that the tests of its own crate do not.

mod behaviour;
mod content;
mod data;
mod facade;
mod graphic;
mod linear;
mod simulation;
mod sokoban;
mod sound;
mod tiled;

use std::fmt::Display;
use std::io::Write;

use tempfile::NamedTempFile;

const MIB: u64 = 1 << 20;

#[track_caller]
fn assert_says<T>(result: Result<T, impl Display>, words: &str) {
    let Err(error) = result else { panic!("it is accepted, and should say {words:?}") };
    let message = error.to_string();
    assert!(message.contains(words), "{message}");
}

/// A file of `length` bytes: `start`, then zeros that take no room on the disk.
fn sparse(start: &[u8], length: u64) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(start).unwrap();
    file.as_file().set_len(length).unwrap();
    file
}

fn nested(open: &str, inside: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inside + &close.repeat(depth)
}
