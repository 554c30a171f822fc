//! xtask on make-believe machines, whose only programs are scripts that log how they are called.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use tempfile::TempDir;

const PLAY: &str = "cargo run -p osdl-sokoban --bin sokoban --";
const APT: &str = "apt-get install --yes --no-install-recommends";
const PYTHON: &str = "python3 python3-venv python3-dev";
const ERLANG: &str = "erl erlc dialyzer rebar3";

/// A folder that is the whole PATH. `tests/mock.sh` plays every program in it.
struct Machine(TempDir);

struct Outcome {
    code: Option<i32>,
    said: String,
    printed: String,
    /// Every command run, but the questions that change nothing.
    calls: Vec<String>,
}

impl Machine {
    /// Each word is a program, or a fact that the mock looks for, such as `root` or `sdl2`.
    fn with(things: &str) -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        for thing in ["cargo", "git", "id"].into_iter().chain(things.split_whitespace()) {
            let mock = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mock.sh");
            symlink(mock, machine.0.path().join(thing)).unwrap();
        }
        machine
    }

    fn complete() -> Self {
        Self::complete_and("")
    }

    fn complete_and(more: &str) -> Self {
        let rig = "pkg-config sdl2 alsa pixman-1 SDL2_ttf Xvfb xdotool setxkbmap oggenc nextest";
        Self::with(&format!("{rig} {PYTHON} {ERLANG} {more}"))
    }

    fn xtask(&self, words: &str) -> Outcome {
        self.xtask_with(words, "DISPLAY", ":7")
    }

    fn xtask_with(&self, words: &str, variable: &str, value: &str) -> Outcome {
        let (folder, mut xtask) = (self.0.path(), Command::new(env!("CARGO_BIN_EXE_xtask")));
        fs::write(folder.join("log"), "").unwrap();
        xtask.env_clear().env("PATH", folder).env(variable, value).current_dir(folder);
        xtask.env("CARGO_TARGET_DIR", folder.join("target"));
        let output = xtask.args(words.split_whitespace()).output().unwrap();
        assert!(words.starts_with("bench") || output.stdout.is_empty(), "that is the game's");
        let log = fs::read_to_string(folder.join("log")).unwrap();
        let log = log.replace(&format!("{}/target/python/", folder.display()), "");
        let calls = log.lines().map(String::from).collect();
        Outcome {
            code: output.status.code(),
            said: String::from_utf8(output.stderr).unwrap(),
            printed: String::from_utf8(output.stdout).unwrap(),
            calls,
        }
    }
}

#[test]
fn root_installs_with_apt_once_and_says_so_first() {
    let machine = Machine::with("apt-get sudo root");
    let first = machine.xtask("play");
    let packages = "pkg-config libsdl2-dev libasound2-dev";
    assert_eq!(first.calls, ["apt-get update", &format!("{APT} {packages}"), PLAY]);
    let before_running = first.said.split("$ ").next().unwrap();
    assert!(before_running.contains(&format!("will install with apt: {packages}")));
    assert_eq!(machine.xtask("play").calls, [PLAY]);
}

#[test]
fn others_install_only_what_is_missing_through_sudo() {
    let calls = Machine::with("apt-get sudo pkg-config sdl2 alsa xdotool").xtask("test").calls;
    let install = format!("sudo {APT} xvfb x11-xkb-utils vorbis-tools {PYTHON} erlang-base rebar3");
    let nextest = "cargo install --locked cargo-nextest@0.9.143";
    assert_eq!(calls[..3], ["sudo apt-get update", &install, nextest]);
    assert!(calls[3].starts_with("cargo build"));
}

#[test]
fn the_tests_get_the_parts_of_mesa_that_debian_lacks() {
    let rig = "pkg-config sdl2 alsa Xvfb xdotool setxkbmap oggenc timgm6mb-soundfont nextest";
    let calls =
        Machine::with(&format!("apt-get dpkg-query root {rig} {PYTHON} {ERLANG} libglx-mesa0"))
            .xtask("test")
            .calls;
    assert_eq!(calls[1], format!("{APT} libgl1-mesa-dri"));
    assert!(calls[2].starts_with("cargo build"));
}

#[test]
fn assets_installs_the_encoder_and_runs_each_games_recipes() {
    let calls = Machine::with("apt-get root pkg-config sdl2 alsa").xtask("assets").calls;
    assert_eq!(calls[1], format!("{APT} vorbis-tools"));
    let recipes = "cargo run -p osdl-sokoban --example sokoban-assets -- /";
    assert!(calls.iter().any(|call| call.starts_with(recipes) && call.ends_with("sokoban/assets")));
}

#[test]
fn homebrew_is_used_without_sudo() {
    let calls = Machine::with("brew sudo alsa Xvfb xdotool setxkbmap").xtask("test").calls;
    let formulae = "pkgconf sdl2 alsa-lib vorbis-tools cargo-nextest python erlang rebar3";
    assert_eq!(calls[0], format!("brew install {formulae}"));
    assert!(calls[1].starts_with("cargo build"));
}

#[test]
fn with_no_way_to_install_the_list_is_printed_and_nothing_runs() {
    for (things, cause) in [("sudo root", "neither apt nor Homebrew"), ("apt-get", "no sudo")] {
        let outcome = Machine::with(&format!("{things} pkg-config alsa")).xtask("test");
        assert_eq!((outcome.code, outcome.calls.len()), (Some(1), 0));
        for words in [cause, "SDL2's headers (apt: libsdl2-dev; brew: sdl2)", "Xvfb", "nextest"] {
            assert!(outcome.said.contains(words), "{}", outcome.said);
        }
        assert!(!outcome.said.contains("ALSA"));
    }
}

#[test]
fn the_check_can_be_skipped() {
    let outcome = Machine::with("").xtask_with("play --help", "OSDL_NO_INSTALL", "1");
    assert_eq!(outcome.calls, [format!("{PLAY} --help")]);
}

#[test]
fn a_failed_update_is_survived_but_a_failed_install_is_not() {
    assert_eq!(Machine::with("apt-get root fail-update").xtask("play").code, Some(0));
    let failed = Machine::with("apt-get root fail-install").xtask("play");
    assert_eq!((failed.code, failed.calls.len()), (Some(1), 2));
    assert!(failed.said.contains("Install these"), "{}", failed.said);
}

#[test]
fn bench_installs_the_peers_and_builds_in_release() {
    let calls = Machine::with("apt-get root pkg-config").xtask("bench sprites --json").calls;
    let bench = "cargo run --release -p osdl-bench -- sprites --json";
    assert_eq!(calls[1..], [&format!("{APT} libsdl2-dev libpixman-1-dev libsdl2-ttf-dev"), bench]);
}

#[test]
fn with_no_display_play_says_so_and_uses_the_terminal() {
    let machine = Machine::complete();
    let outcome = machine.xtask_with("play level.txt", "DISPLAY", "");
    assert_eq!(outcome.calls, [format!("{PLAY} --terminal level.txt")]);
    assert!(outcome.said.contains("no display"));
    for args in ["--terminal", "--headless --ticks 5", "--replay=run"] {
        let outcome = machine.xtask_with(&format!("play sokoban {args}"), "DISPLAY", "");
        assert_eq!((outcome.calls, outcome.said), (vec![format!("{PLAY} {args}")], String::new()));
    }
    assert_eq!(machine.xtask_with("play", "WAYLAND_DISPLAY", "wayland-0").calls, [PLAY]);
}

#[test]
fn play_takes_the_two_dashes_that_cargo_run_would_need() {
    let calls = Machine::with("pkg-config sdl2 alsa").xtask("play -- --ticks 1").calls;
    assert_eq!(calls, [format!("{PLAY} --ticks 1")]);
}

#[test]
fn api_needs_no_tool_while_the_libraries_are_as_released() {
    let outcome = Machine::with("").xtask("api");
    assert_eq!((outcome.code, outcome.calls.len()), (Some(0), 0));
    assert!(outcome.said.contains("no library has changed"), "{}", outcome.said);
}

#[test]
fn play_ends_with_the_games_status() {
    assert_eq!(Machine::with("pkg-config sdl2 alsa fail-run").xtask("play").code, Some(2));
}

#[test]
fn test_runs_nextest_and_the_doctests_but_never_builds_the_benchmarks() {
    let machine = Machine::complete();
    let (usual, long) = (machine.xtask("test").calls, machine.xtask("test --long").calls);
    let mut cargo = long.iter().filter(|call| call.starts_with("cargo"));
    let is_whole =
        |call: &String| call.contains("-p osdl-sound ") && call.contains("osdl-sound/mp3");
    assert!(
        cargo.all(|call| is_whole(call) && !call.contains("bench") && !call.contains("bundled"))
    );
    assert!(usual[1].starts_with("cargo nextest run") && usual[2].ends_with("--doc"));
    assert_eq!(long[..3], usual[..3]);
    assert!(long[3].contains("--run-ignored only -E test(/(^|::)long_/)"));
}

#[test]
fn corpus_tests_get_their_folder_as_an_absolute_path() {
    let machine = Machine::complete();
    let folder = machine.0.path().canonicalize().unwrap().join("data");
    fs::create_dir(&folder).unwrap();
    let call = machine.xtask("test --corpora data").calls.pop().unwrap();
    assert!(call.contains("osdl-tests::corpus") && call.ends_with(folder.to_str().unwrap()));
}

#[test]
fn a_failing_step_fails_the_command() {
    for (command, step) in
        [("test", "nextest"), ("test", "test"), ("lint", "clippy"), ("lint", "doc")]
    {
        let outcome = Machine::complete_and(&format!("fail-{step}")).xtask(command);
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.calls.last().unwrap().starts_with(&format!("cargo {step}")));
    }
}

#[test]
fn mistakes_are_named_before_anything_is_installed() {
    for (words, message) in [
        ("", "Usage"),
        ("dance", "no command \"dance\""),
        ("play tetris", "the games are"),
        ("web", "the games are"),
        ("dist ../sokoban", "the games are"),
        ("test --fast", "not \"--fast\""),
        ("test --only cobol", "--only takes python, erlang"),
        ("test --only python --corpora .", "no corpus tests"),
        ("bench python-paths --turns 3", "from 15"),
        ("test --corpora", "needs a folder"),
        ("test --corpora nowhere", "no folder \"nowhere\""),
    ] {
        let outcome = Machine::with("apt-get root").xtask(words);
        assert_eq!((outcome.code, outcome.calls.len()), (Some(1), 0));
        assert!(outcome.said.contains(message), "{}", outcome.said);
    }
}

#[test]
fn goldens_runs_the_golden_tests_so_that_they_renew_their_pictures() {
    let [call] = &Machine::complete().xtask("goldens").calls[..] else { panic!() };
    assert!(call.starts_with("cargo nextest run -p ") && call.ends_with(" golden 1"), "{call}");
}

fn count(calls: &[String], start: &str) -> usize {
    calls.iter().filter(|call| call.starts_with(start)).count()
}

#[test]
fn python_alone_installs_only_python_and_tests_the_wheel_in_a_fresh_venv() {
    let machine = Machine::with("apt-get root python3");
    let calls = machine.xtask("test --only python").calls;
    let expected = [
        "apt-get update",
        &format!("{APT} python3-venv python3-dev"),
        "cargo build -p osdl-python --all-targets",
        "python3 -m venv --clear tools",
        "python -m pip install",
        "python -m maturin build --profile dev",
        "python3 -m venv --clear --without-pip fresh",
        "python -m pip --disable-pip-version-check --python fresh install --quiet dist/osdl.whl",
        "python -m pytest",
        "python -m mypy.stubtest",
    ];
    assert_eq!(calls.len(), expected.len(), "{calls:#?}");
    assert!(calls.iter().zip(expected).all(|(call, start)| call.starts_with(start)), "{calls:#?}");

    let long = machine.xtask("test --only=python --long").calls;
    assert_eq!(count(&long, "python -m pip install"), 0, "the tools are kept");
    assert_eq!(count(&long, "python -m maturin build --release"), 1);
    assert_eq!(count(&long, "python -m maturin sdist"), 1);
    assert_eq!(count(&long, "python -m pytest"), 3);
}

#[test]
fn each_python_step_can_fail_the_whole_command() {
    let tests = ["pip", "maturin", "pytest", "mypy.stubtest"].map(|tool| ("test", tool));
    for (command, tool) in tests.into_iter().chain([("lint", "ruff"), ("lint", "mypy")]) {
        let outcome = Machine::complete_and(&format!("fail-{tool}")).xtask(command);
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.calls.last().unwrap().starts_with(&format!("python -m {tool}")));
    }
}

#[test]
fn erlang_alone_installs_only_erlang_and_tests_the_dev_build_of_the_port() {
    let machine = Machine::with("apt-get root");
    let calls = machine.xtask("test --only erlang").calls;
    let eunit = format!("rebar3 eunit {}/target/debug/osdl-port", machine.0.path().display());
    let install = format!("{APT} erlang-base rebar3");
    assert_eq!(calls, ["apt-get update", &install, "cargo build -p osdl-erlang", &eunit]);
    assert_eq!(machine.xtask("test --only erlang --long").calls[1..], [&eunit, "rebar3 eunit"]);
}

#[test]
fn lint_installs_dialyzer_without_rebar3() {
    let machine =
        Machine::with(&format!("apt-get root pkg-config sdl2 alsa pixman-1 SDL2_ttf {PYTHON}"));
    let outcome = machine.xtask("lint");
    assert_eq!(outcome.calls[1], format!("{APT} erlang-base erlang-dialyzer"));
    assert_eq!(count(&outcome.calls, "erlc -Werror +warn_missing_spec_all"), 1);
    assert_eq!((outcome.code, count(&outcome.calls, "dialyzer")), (Some(0), 2));
}

#[test]
fn each_erlang_step_can_fail_the_whole_command() {
    for (command, tool) in [("test", "rebar3"), ("lint", "erlc"), ("lint", "dialyzer")] {
        let outcome = Machine::complete_and(&format!("fail-{tool}")).xtask(command);
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.said.contains(&format!("xtask: `{tool} ")), "{}", outcome.said);
    }
}

#[test]
fn the_erlang_row_builds_the_port_alone_in_release() {
    let outcome = Machine::with(ERLANG).xtask("bench erlang");
    assert_eq!(outcome.calls[0], "cargo build --release -p osdl-erlang --bins --examples");
    assert_eq!(count(&outcome.calls, "cargo"), 1);
    let row =
        "erlang           1.00 ms            1.20×  1×           1.5 ticks in process 1.20 ms";
    assert_eq!(outcome.printed.lines().last(), Some(row));
}

#[test]
fn a_row_of_a_binding_runs_without_the_bench_crate() {
    let machine = Machine::with(PYTHON);
    let table = machine.xtask("bench python-paths --turns 15");
    assert_eq!(count(&table.calls, "cargo"), 0);
    assert_eq!(table.calls.last().unwrap(), "python benches/paths.py 15 with-peer");
    let lines: Vec<_> = table.printed.lines().collect();
    assert!(lines[0].starts_with("row "));
    let row = "python-paths    50.00 µs           40.00×  50× missed   pathfinding 2.00 ms";
    assert_eq!(lines[1..], [row]);

    let json = r#"{"ours_seconds":0.00005,"peer":null,"peer_seconds":null,"row":"python-paths"}"#;
    assert_eq!(machine.xtask("bench --peer none python-paths --json").printed.trim(), json);
}

#[test]
fn the_bindings_rows_end_the_bench_crates_table() {
    let machine = Machine::complete();
    for (words, inside) in [("", ""), ("python-paths --turns 30 text", " --turns 30 text")] {
        let outcome = machine.xtask(&format!("bench {words}"));
        assert_eq!(outcome.calls[0], format!("cargo run --release -p osdl-bench --{inside}"));
        assert!(outcome.printed.starts_with("python-paths"), "{}", outcome.printed);
    }
}

#[test]
fn the_browsers_target_comes_from_rustup_or_else_from_conda_forge() {
    let add = "rustup target add wasm32-unknown-unknown";
    let calls = Machine::with("xz rustup micromamba").xtask("web sokoban").calls;
    assert!(calls[0] == add && calls[1].starts_with("cargo build -p osdl-sokoban"), "{calls:?}");

    let calls = Machine::with("xz rustup micromamba fail-target").xtask("web sokoban").calls;
    assert!(calls[0] == add && calls[1].starts_with("micromamba create"), "{calls:?}");
    assert!(calls[1].contains("conda-forge rust rust-std-wasm32-unknown-unknown>=1.94"));

    let outcome = Machine::with("xz").xtask("web sokoban");
    assert!(outcome.said.contains(&format!("`{add}`, or install micromamba")), "{}", outcome.said);
}
