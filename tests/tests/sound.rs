//! The facade's mixer and `--audio-out`, with and without a window and a device.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Output};
use std::time::Duration;

use osdl::sound::Clip;
use osdl_tests::{Display, Process, game};
use tempfile::TempDir;

/// A folder whose `alsa.conf` has no device.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("alsa.conf"), "").unwrap();
    folder
}

fn within(folder: &TempDir, mut command: Command, arguments: &str) -> Command {
    command.current_dir(folder).env("ALSA_CONFIG_PATH", folder.path().join("alsa.conf"));
    command.args(arguments.split(' '));
    command
}

fn probe(folder: &TempDir, arguments: &str) -> Command {
    within(folder, Command::new(env!("CARGO_BIN_EXE_probe")), arguments)
}

fn said(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

/// What the probe says of a replay with these lines, and the left side of its sound.
fn replayed(lines: &str) -> (String, Vec<f32>) {
    let folder = folder();
    fs::write(folder.path().join("run"), format!("osdl-replay 1\nseed 1\n{lines}")).unwrap();
    let run = |more: &str| {
        said(probe(&folder, &format!("--headless --replay run{more}")).output().unwrap())
    };
    let silent = run("");
    assert_eq!(run(" --audio-out a.wav"), silent);
    assert_eq!(run(" --audio-out b.wav"), silent);
    assert!(read(&folder, "a.wav") == read(&folder, "b.wav"));
    let clip = Clip::decode(&read(&folder, "a.wav")).unwrap();
    assert_eq!((clip.rate(), clip.channels()), (48_000, 2));
    (silent, clip.channel(0).to_vec())
}

#[test]
fn a_sound_is_captured_from_its_tick_and_the_file_lasts_as_long_as_the_run() {
    for rate in [60, 7] {
        let (said, sound) =
            replayed(&format!("tick-rate {rate}\n{rate} press F4\n{} end", 4 * rate - 1));
        assert_eq!(sound.len(), 4 * 48_000);
        let start = sound.iter().position(|&sample| sample != 0.0).unwrap();
        assert!((48_000..48_005).contains(&start));
        // The beep lasts 2.03 s.
        assert!(
            said.contains(&format!("until tick {},", (3.03 * f64::from(rate)).ceil())),
            "{said}"
        );
    }
}

#[test]
fn a_replay_moves_the_sound_clock_on_or_holds_it_back() {
    for (frames, tick) in [(8000, 112), (-8000, 132)] {
        let (said, sound) = replayed(&format!("0 press F4\n30 sound-clock {frames:+}\n179 end"));
        assert!(said.contains(&format!("until tick {tick}, at 2.0333")), "{said}");
        assert_eq!(sound.len() as i32, 3 * 48_000 + frames);
    }
}

#[test]
fn a_wrong_name_or_a_wrong_line_is_refused_before_anything_is_written() {
    let folder = folder();
    fs::write(folder.path().join("run.wav"), "osdl-replay 1\n0 end").unwrap();
    fs::write(folder.path().join("far"), "osdl-replay 1\n0 sound-clock 480001").unwrap();
    for (arguments, cause) in [
        ("--ticks 1 --audio-out out.ogg", "end its name in .wav"),
        ("--ticks 1 --audio-out nowhere/out.wav", "its folder does not exist"),
        ("--replay run.wav --audio-out run.wav", "would overwrite"),
        ("--replay far --audio-out out.wav", "line 2: `480001` is not a whole number"),
    ] {
        let output = probe(&folder, &format!("--headless {arguments}")).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{cause}"
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

/// Plays a beep in a window, on a device that runs four times too fast. Gives what the probe said,
/// and whether the device got any sound.
fn beep_in_a_window(folder: &TempDir, arguments: &str) -> (String, bool) {
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
    );
    fs::write(folder.path().join("alsa.conf"), device).unwrap();
    let speakers = std::thread::spawn(move || {
        let (mut pipe, mut buffer, mut heard) =
            (File::open(pipe).unwrap(), vec![0; 8 * 4800], false);
        while pipe.read_exact(&mut buffer).is_ok() {
            heard |= buffer.iter().any(|&byte| byte != 0);
            std::thread::sleep(Duration::from_millis(25));
        }
        heard
    });
    let display = Display::start();
    let window = display.launch(&mut probe(folder, arguments));
    let threads = fs::read_dir(format!("/proc/{}/task", window.process().id())).unwrap().flatten();
    let mut names =
        threads.map(|thread| fs::read_to_string(thread.path().join("comm")).unwrap_or_default());
    assert!(!names.any(|name| name.contains("speakers")), "the device was opened for nothing");
    window.press(["F4"]);
    window.process().wait_for("beeped");
    (said(window.close()), speakers.join().unwrap())
}

#[test]
fn the_sound_clock_follows_the_device_and_a_replay_learns_the_same() {
    let folder = folder();
    let (played, heard) = beep_in_a_window(&folder, "--record run");
    assert!(heard && String::from_utf8(read(&folder, "run")).unwrap().contains(" sound-clock +"));
    assert_eq!(said(probe(&folder, "--headless --replay run").output().unwrap()), played);
}

#[test]
fn a_capture_made_in_a_window_is_heard_and_equals_that_of_its_replay() {
    let folder = folder();
    assert!(beep_in_a_window(&folder, "--record run --audio-out played.wav").1);
    said(probe(&folder, "--headless --replay run --audio-out replayed.wav").output().unwrap());
    assert!(read(&folder, "played.wav") == read(&folder, "replayed.wav"));
}

#[test]
fn with_no_device_sokoban_plays_on_after_one_warning() {
    let (folder, display) = (folder(), Display::start());
    let mut sokoban = within(&folder, game("sokoban"), "--data-dir . --ticks 150 --size 320x180");
    let output = Process::start(display.direct(&mut sokoban)).wait();
    let warnings = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(warnings.lines().count() == 1 && warnings.contains("there is no sound"), "{warnings}");
    said(output);
}
