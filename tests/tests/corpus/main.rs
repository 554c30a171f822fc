//! Tests on public files with independently computed values. They are ignored unless
//! `cargo xtask test --corpora DIR` names the folder that holds the files.

mod aseprite;
#[cfg(feature = "audio")]
mod audio;
mod images;
mod names;
mod paths;
mod sokoban;
mod tiled;

use std::{env, fs, path::PathBuf};

fn corpus(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("OSDL_CORPORA").expect("run `cargo xtask test --corpora DIR`"))
        .join(name)
}

/// The rows of a corpus's `expected.tsv`, without the heading.
fn expected(name: &str) -> Vec<Vec<String>> {
    let table = fs::read_to_string(corpus(name).join("expected.tsv")).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}
