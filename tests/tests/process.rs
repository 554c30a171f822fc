//! A game as a process with no display: its messages, its exit status and signals.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use osdl::graphic::{Color, Surface};
use osdl_tests::{Process, Signal, example, example_with, workspace};
use tempfile::tempdir;

fn probe(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    // Without the variables of a desktop. Wayland would find its socket from XDG_RUNTIME_DIR alone.
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"] {
        command.env_remove(variable);
    }
    command.env("XDG_RUNTIME_DIR", folder).current_dir(folder).args(args.split(' '));
    command
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn with_no_display_the_error_names_headless_and_nothing_is_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), "osdl-replay 1").unwrap();
    let output = probe(folder.path(), "--ticks 1 --record run").output().unwrap();
    let message = text(output.stderr);
    assert!(message.contains("no display") && message.contains("--headless"), "{message}");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("run")).unwrap(), "osdl-replay 1");
}

#[test]
fn sdls_dummy_driver_works_when_it_is_asked_for() {
    let folder = tempdir().unwrap();
    let output =
        probe(folder.path(), "--ticks 2").env("SDL_VIDEODRIVER", "dummy").output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn one_help_lists_the_games_flags_and_the_common_ones() {
    let folder = tempdir().unwrap();
    let output = probe(folder.path(), "--headless --help").output().unwrap();
    let help = text(output.stdout);
    assert!(output.status.success() && help.starts_with("Prints what the loop gives it"), "{help}");
    for flag in "scaling headless ticks seed size threads record replay screenshot".split(' ') {
        assert_eq!(help.matches(&format!("  --{flag} ")).count(), 1, "{flag}: {help}");
    }
}

#[test]
fn a_bad_replay_ends_the_process_with_its_line() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), "osdl-replay 1\n\n4 down Banana\n").unwrap();
    let output = probe(folder.path(), "--headless --replay run").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(text(output.stderr).starts_with("error: run, line 3: `Banana` is not a key"));
}

#[test]
fn a_crash_leaves_a_replay_of_the_crash() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), "osdl-replay 1\n41 press F2\n99 end").unwrap();
    for args in ["--headless --replay run --record crash", "--headless --replay crash"] {
        let output = probe(folder.path(), args).output().unwrap();
        assert!(text(output.stderr).contains("crashed in tick 41"));
    }
    assert!(fs::read_to_string(folder.path().join("crash")).unwrap().ends_with("41 end\n"));
}

#[test]
fn an_interrupted_headless_run_finishes_its_files() {
    let folder = tempdir().unwrap();
    let args = format!("--headless --ticks {} --record run --screenshot a.png", u64::MAX);
    let process = Process::start(&mut probe(folder.path(), &args));
    process.wait_for("size");
    process.signal(Signal::TERM);
    process.signal(Signal::INT);
    assert!(process.wait().status.success());
    assert!(fs::read_to_string(folder.path().join("run")).unwrap().ends_with(" end\n"));
    assert_eq!(Surface::load(folder.path().join("a.png")).unwrap().width(), 400);
}

#[test]
fn ctrl_c_still_ends_a_game_that_hangs() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), "osdl-replay 1\n0 press F3").unwrap();
    let process = Process::start(&mut probe(folder.path(), "--headless --replay run"));
    process.wait_for("Pressed Hang");
    process.signal(Signal::INT);
    assert_eq!(process.wait().status.signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn the_first_program_runs_from_any_folder_at_300_pixels_a_second() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), "osdl-replay 1\n0 down D\n59 end").unwrap();
    let args = ["--headless", "--replay", "run", "--screenshot", "end.png"];
    assert!(example("ball").current_dir(folder.path()).args(args).status().unwrap().success());
    let picture = Surface::load(folder.path().join("end.png")).unwrap();
    let across = [474, 477, 522, 525].map(|x| picture.pixel(x, 200).unwrap());
    assert_eq!(across, [Color::BLACK, Color::GOLD, Color::GOLD, Color::BLACK]);
}

#[test]
fn the_simulated_examples_play_to_their_golden_pictures() {
    let (folder, pictures) = (tempdir().unwrap(), workspace().join("docs/pictures"));
    for (mut example, args, golden) in [
        (example("platformer"), "--replay platformer.replay", "platformer.png"),
        (example("rotten_floor"), "--ticks 234", "rotten-floor.png"),
        (example_with("osdl", "rigid", "water_wheel"), "--ticks 700", "water-wheel.png"),
        (example("stealth"), "--replay stealth.replay", "stealth.png"),
    ] {
        let end = folder.path().join("end.png");
        example.current_dir(&pictures).args(args.split(' ')).args(["--headless", "--screenshot"]);
        assert!(example.arg(&end).status().unwrap().success());
        osdl::assert_golden(&Surface::load(end).unwrap(), pictures.join(golden));
    }
}

#[test]
fn the_convert_example_writes_a_picture_or_says_why_not() {
    let folder = tempdir().unwrap();
    let convert = |args: &str| {
        let mut command = osdl_tests::example_of("osdl-graphic", "convert");
        command.current_dir(&folder).args(args.split(' ')).output().unwrap()
    };
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2">
        <rect width="3" height="2" fill="gold"/></svg>"#;
    fs::write(folder.path().join("in"), svg).unwrap();
    assert!(convert("in a.bmp").status.success() && convert("a.bmp b.png").status.success());
    let png = fs::read(folder.path().join("b.png")).unwrap();
    assert_eq!(Surface::decode(&png).unwrap(), Surface::filled(3, 2, Color::GOLD).unwrap());

    fs::write(folder.path().join("cut"), &png[..40]).unwrap();
    for (args, cause) in [("cut c.png", "cut short"), ("in c.webp", ".png"), ("in", "Usage")] {
        let output = convert(args);
        assert_eq!(output.status.code(), Some(1));
        assert!(text(output.stderr).contains(cause), "{args}");
    }
    assert!(!folder.path().join("c.png").exists());
}
