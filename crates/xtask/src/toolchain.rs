//! A Rust that can build for another target: the user's own, or else conda-forge's.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::Result;
use crate::shell::{self, ask, command, is_on_path, run_aside};

/// A library fits only its own release, so each target has a Rust of its own. For some, conda-forge
/// is a release behind our `rust-version`. Left free, it pairs a new Rust with an old library.
const OLDEST: &str = "1.94";

/// `cargo WORDS --target TARGET`, once a standard library for `target` is installed.
pub fn cargo_for(target: &str, words: &str) -> Result<Command> {
    let words = format!("{words} --target {target}");
    let conda = shell::target().join("conda-rust").join(target);
    let is_in_conda = || conda.join("lib/rustlib").join(target).is_dir();
    if has_library(target) {
        return Ok(shell::cargo(&words));
    }
    if !is_in_conda() {
        let by_hand = format!("Rust has no library for {target}: `rustup target add {target}`");
        if env::var_os("OSDL_NO_INSTALL").is_some() {
            return Err(by_hand);
        }
        let rustup = &mut command(&format!("rustup target add {target}"));
        if is_on_path("rustup") && run_aside(rustup).is_ok() {
            return Ok(shell::cargo(&words));
        }
        let installers = ["micromamba", "mamba", "conda"];
        let installer = installers.into_iter().find(|program| is_on_path(program));
        let installer = installer.ok_or(format!("{by_hand}, or install micromamba"))?;
        eprintln!("xtask: will install Rust for {target} from conda-forge, in {conda:?}");
        let verb = if conda.join("conda-meta").is_dir() { "install" } else { "create" };
        let mut install = command(&format!(
            "{installer} {verb} --yes --override-channels --channel conda-forge rust rust-std-{target}>={OLDEST}"
        ));
        run_aside(install.arg("--prefix").arg(&conda))?;
    }

    let programs = conda.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    let others = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&others)));
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.args(words.split_whitespace()).arg("--ignore-rust-version");
    cargo.env("PATH", path.map_err(|error| error.to_string())?);
    cargo.env_remove("CARGO").env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

fn has_library(target: &str) -> bool {
    let folder = ask(&mut command(&format!("rustc --print target-libdir --target {target}")));
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}
