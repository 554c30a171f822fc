//! Sokoban in a real window, with real keys and clicks.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Output};

use osdl::graphic::{Color, Surface};
use osdl_tests::{Display, Process, Window, game, wait_until};
use tempfile::TempDir;

const SOLUTION: &str = include_str!("../../examples/sokoban/tests/first.solution");

fn sokoban(folder: &TempDir, arguments: &str) -> Command {
    let mut command = game("sokoban");
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn assert_ended_well(output: Output) {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

/// The PNG file of the last frame of the replay `name`.
fn replayed(folder: &TempDir, name: &str) -> Vec<u8> {
    let arguments = format!("--headless --replay {name} --screenshot replayed.png");
    assert_ended_well(Process::start(&mut sokoban(folder, &arguments)).wait());
    read(folder, "replayed.png")
}

/// Whether `picture`, of 1280×720 pixels, has the gold "play again" button of the win screen.
fn shows_a_win(picture: &Surface) -> bool {
    (450..630).all(|x| picture.pixel(x, 512) == Some(Color::hex(0xffd75e)))
}

fn wait_for_the_win_screen(window: &Window) {
    // The card passes its place once as it rises, so one look is not enough.
    let mut looks = 0;
    wait_until("the win screen is up", || {
        looks = if shows_a_win(&window.picture()) { looks + 1 } else { 0 };
        looks == 25
    });
}

#[test]
fn a_game_won_with_real_keys_replays_to_the_same_screenshot() {
    let (folder, display) = (TempDir::new().unwrap(), Display::start());
    let window = display.launch(&mut sokoban(&folder, "--record played --screenshot played.png"));
    window.press(["d", "d", "r", "w", "u", "Left"]);
    let arrow = |letter| ["Up", "Down", "Left", "Right"]["hbgd".find(letter).unwrap()];
    window.press(SOLUTION.trim().chars().map(arrow));
    wait_for_the_win_screen(&window);
    assert_ended_well(window.close());

    let played = read(&folder, "played.png");
    assert!(shows_a_win(&Surface::decode(&played).unwrap()));
    assert!(replayed(&folder, "played") == played, "the replay ends on another picture");

    // The same run without its keys: it is they that won, not the passing of time.
    let recording = String::from_utf8(read(&folder, "played")).unwrap();
    let is_key = |line: &&str| matches!(line.split(' ').nth(1), Some("down" | "up"));
    let idle: Vec<_> = recording.lines().filter(|line| !is_key(line)).collect();
    fs::write(folder.path().join("idle"), idle.join("\n")).unwrap();
    assert!(!shows_a_win(&Surface::decode(&replayed(&folder, "idle")).unwrap()));
}

#[test]
fn a_resized_game_played_with_the_mouse_replays_without_its_level_file() {
    let (folder, display) = (TempDir::new().unwrap(), Display::start());
    let level = folder.path().join("level.txt");
    fs::write(&level, "######\r\n#S.Oo#\r\n######\r\n").unwrap();
    let arguments = "level.txt --lang fr --size 700x500 --record played --screenshot played.png";
    let window = display.launch(&mut sokoban(&folder, arguments));
    window.resize(1280, 720);
    let is_drawn = |picture: Surface| picture.pixel(1279, 719).is_some_and(|sky| sky.r > 200);
    wait_until("the game fills the window", || is_drawn(window.picture()));
    let (right, quit) = ((185, 640), (750, 530));
    window.click(right.0, right.1);
    window.click(right.0, right.1);
    wait_for_the_win_screen(&window);
    window.click(quit.0, quit.1);
    assert_ended_well(window.wait());

    fs::remove_file(level).unwrap();
    assert!(replayed(&folder, "played") == read(&folder, "played.png"));
}
