//! The loop in a real window, with real key presses.
#![cfg(target_os = "linux")]

mod devices;
mod examples;
mod frames;
mod recordings;
mod shipping;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use osdl::graphic::{Color, Surface};
use osdl_tests::{Display, Signal, Window, example, example_with, wait_until};
use tempfile::tempdir;

const BLUE: Color = Color::rgb(0x20, 0x40, 0x80);

fn probe(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    command.current_dir(folder).args(args.split_whitespace()).env_remove("DISPLAY");
    command
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn presses(printed: &str) -> Vec<&str> {
    after("Pressed ", printed)
}

/// The rest of each line that begins with `start`.
fn after<'a>(start: &str, printed: &'a str) -> Vec<&'a str> {
    printed.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

/// What the window shows once the probe has drawn all the input so far, and stands still.
fn settled(window: &Window) -> Surface {
    let frames = report(window).1;
    wait_until("more frames are shown", || report(window).1 > frames + 1);
    window.picture()
}

/// The probe's counts of ticks and frames, and its label for the key above S.
fn report(window: &Window) -> (u64, u64, String) {
    let count = || window.process().stdout().matches("Released Report").count();
    let before = count();
    window.press(["F1"]);
    wait_until("the probe reports", || count() > before);
    reports_in(&window.process().stdout()).pop().unwrap()
}

fn reports_in(printed: &str) -> Vec<(u64, u64, String)> {
    let lines = printed.lines().filter_map(|line| line.strip_prefix("report "));
    let words = lines.map(|line| line.split(' ').collect::<Vec<_>>());
    words.map(|w| (w[0].parse().unwrap(), w[1].parse().unwrap(), w[2].into())).collect()
}

fn rgba(png: &Path) -> Vec<u8> {
    Surface::load(png).unwrap().to_rgba()
}
