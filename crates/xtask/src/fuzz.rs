//! Coverage-guided fuzzing of the parsers, on stable Rust.
//!
//! Only the crates that hold a parser are instrumented, which makes each try many times faster.
//! For that, xtask stands between cargo and the compiler.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use crate::shell::{self, cargo, failed, run};
use crate::{Result, install, needs};

/// Set while xtask stands in for the compiler.
pub const WRAPPING: &str = "OSDL_INSTRUMENT";
const INSTRUMENTED: [&str; 6] =
    ["fuzz", "osdl", "osdl_behaviour", "osdl_content", "osdl_erlang", "osdl_sokoban"];
const COVERAGE: [&str; 4] = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const LIMITS: &str = "-rss_limit_mb=1024 -timeout=20 -max_len=4096";

/// `args` are a number of seconds for each parser, and the parsers, in any order.
pub fn fuzz(args: &[OsString]) -> Result {
    let seeds = shell::root().join("tests/fuzz/seeds");
    let entries = fs::read_dir(&seeds).map_err(failed("list", &seeds))?;
    let mut all: Vec<_> = entries
        .flatten()
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name())
        .collect();
    all.sort();
    let (mut seconds, mut chosen) = (600, Vec::new());
    for arg in args {
        match arg.to_str().and_then(|number| number.parse::<u32>().ok()) {
            Some(number @ 1..) => seconds = number,
            _ if all.contains(arg) => chosen.push(arg),
            _ => return Err(format!("fuzz takes seconds and any of {all:?}, not {arg:?}")),
        }
    }
    if chosen.is_empty() {
        chosen.extend(&all);
    }

    install::ensure(needs::FUZZ)?;
    let xtask = shell::xtask()?;
    let mut build = cargo("build --profile fuzz -p osdl-fuzz --features libfuzzer");
    run(build.env("RUSTC_WORKSPACE_WRAPPER", xtask).env(WRAPPING, "1"))?;
    let folder = shell::target().join("fuzz");
    for parser in chosen {
        let corpus = folder.join("corpus").join(parser);
        shell::create_folder(&corpus)?;
        let mut fuzzer = Command::new(folder.join("fuzz"));
        fuzzer.args([corpus, seeds.join(parser)]).args(LIMITS.split(' '));
        fuzzer.args(["-verbosity=0", "-print_final_stats=1"]);
        fuzzer.arg(format!("-max_total_time={seconds}"));
        run(fuzzer.env("OSDL_FUZZ", parser).current_dir(&folder))
            .map_err(|cause| format!("{cause}. Any input that it found is in {folder:?}"))?;
    }
    Ok(())
}

/// Runs the compiler, which is the first of `args`.
pub fn instrument(args: &[OsString]) -> Result {
    let (compiler, args) = args.split_first().ok_or("cargo named no compiler")?;
    let mut compiler = Command::new(compiler);
    compiler.args(args);
    let name = shell::value_of("--crate-name", args);
    if name.is_some_and(|name| INSTRUMENTED.iter().any(|known| name == known)) {
        compiler.arg("-Cpasses=sancov-module");
        compiler.args(COVERAGE.map(|option| format!("-Cllvm-args=-sanitizer-coverage-{option}")));
    }
    shell::hand_over(&mut compiler)
}
