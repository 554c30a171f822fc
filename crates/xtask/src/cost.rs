//! What a user pays to build a first program, with OSDL and with macroquad.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::time::Instant;

use crate::shell::{self, ask, cargo, failed, run_aside};
use crate::{Result, install, needs};

const HELLO: &str = include_str!("../../osdl/examples/hello.rs");
/// The same window, in macroquad's terms.
const PEER_HELLO: &str = r#"use macroquad::prelude::*;

#[macroquad::main("Hello")]
async fn main() {
    while !is_key_pressed(KeyCode::Escape) {
        clear_background(Color::from_hex(0x1b2238));
        let (text, middle) = ("Hello, world!", vec2(screen_width(), screen_height()) / 2.0);
        let corner = middle - get_text_center(text, None, 96, 1.0, 0.0);
        draw_text(text, corner.x, corner.y, 96.0, GOLD);
        next_frame().await;
    }
}
"#;

pub fn compare() -> Result {
    install::ensure(needs::PLAY)?;
    let ours = format!("osdl = {{ path = {:?} }}", shell::root().join("crates/osdl"));
    let rows = [
        measure("osdl", &ours, HELLO)?,
        measure(
            "macroquad",
            "macroquad = { version = \"0.4\", features = [\"audio\"] }",
            PEER_HELLO,
        )?,
    ];
    println!("{:<10} {:>7} {:>9} {:>9} {:>10}", "", "crates", "cold", "rebuild", "stripped");
    rows.iter().for_each(|row| println!("{row}"));
    Ok(())
}

/// Builds `source` in release as a new project. Downloads are not timed.
fn measure(name: &str, dependency: &str, source: &str) -> Result<String> {
    let project = shell::fresh_folder(&format!("cost/{name}"))?;
    let manifest = format!(
        "[workspace]\n[package]\nname = \"hello\"\nedition = \"2024\"\n\
         [[bin]]\nname = \"hello\"\npath = \"main.rs\"\n\
         [profile.release]\nstrip = true\n[dependencies]\n{dependency}\n"
    );
    shell::write(&project.join("Cargo.toml"), &manifest)?;
    let there = |words: &str| {
        let mut command = cargo(words);
        command.current_dir(&project).env_remove("CARGO_TARGET_DIR");
        command
    };
    let build = |source: &str| {
        shell::write(&project.join("main.rs"), source)?;
        run_aside(&mut there("fetch --quiet"))?;
        let start = Instant::now();
        run_aside(&mut there("build --release --quiet --timings"))?;
        Result::Ok(start.elapsed().as_secs_f64())
    };
    let (cold, again) = (build(source)?, build(&source.replace("world!", "there!"))?);

    let tree = ask(&mut there("tree --edges no-dev --prefix none"));
    let tree = tree.ok_or("cargo does not list the dependencies")?;
    let named = tree.lines().skip(1).map(|line| Vec::from_iter(line.split(' ').take(2)));
    let crates = BTreeSet::from_iter(named).len();
    let program = project.join(format!("target/release/hello{EXE_SUFFIX}"));
    let megabytes = fs::metadata(&program).map_err(failed("read", &program))?.len() as f64 / 1e6;
    Ok(format!("{name:<10} {crates:>7} {cold:>7.0} s {again:>7.1} s {megabytes:>7.1} MB"))
}
