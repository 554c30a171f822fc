//! Sokoban in a real window, with real keys and clicks.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use osdl::graphic::{Color, Surface};
use osdl::{App, Harness};
use osdl_sokoban::{Sokoban, Start};
use osdl_tests::{Display, Process, Window, game, wait_until};
use tempfile::TempDir;

const SOLUTION: &str = include_str!("../../examples/sokoban/tests/first.solution");

fn sokoban(folder: &TempDir, arguments: &str) -> Command {
    let mut command = game("sokoban");
    command.current_dir(folder).args(["--data-dir", "saves"]).args(arguments.split(' '));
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

/// Whether `picture`, of 1280×720 pixels, has the gold main button of the win screen.
fn shows_a_win(picture: &Surface) -> bool {
    let is_gold = |color: Color| color.r > 240 && color.g > 200 && color.b < 150;
    (470..560).all(|x| picture.pixel(x, 486).is_some_and(is_gold))
}

/// Whether `picture` has the gold middle of the compass, once that has faded in.
fn shows_a_level(picture: &Surface) -> bool {
    picture.pixel(94, 653) == Some(Color::hex(0xffd75e))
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
    window.press(["Return"]);
    wait_until("the level shows", || shows_a_level(&window.picture()));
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

/// Where a cell of the level in `file` is in a window of 1280×720, as xdotool takes it.
fn place_of(file: &Path, x: i32, y: i32) -> String {
    let start = Start { file: Some(file.into()), ..Start::default() };
    let app = Sokoban::configure(App::new("Sokoban"));
    let test = Harness::new(app, |setup| Sokoban::new(setup, &start)).unwrap();
    let place = test.game().place_of([x, y].into()).unwrap().round();
    format!("{} {}", place.x, place.y)
}

#[test]
fn a_resized_game_played_with_the_mouse_replays_without_its_level_file_or_its_saves() {
    let (folder, display) = (TempDir::new().unwrap(), Display::start());
    let level = folder.path().join("level.txt");
    fs::write(&level, "######\r\n#S.Oo#\r\n######\r\n").unwrap();
    let arguments = "level.txt --lang fr --size 700x500 --record played --screenshot played.png";
    let window = display.launch(&mut sokoban(&folder, arguments));
    window.resize(1280, 720);
    wait_until("the game fills the window", || shows_a_level(&window.picture()));
    let [from, to] = [3, 4].map(|x| place_of(&level, x, 1));
    window.xdotool(&format!("mousemove --window WINDOW {from} mousedown 1"));
    window.xdotool(&format!("mousemove --window WINDOW {to} mouseup 1"));
    wait_for_the_win_screen(&window);
    assert_ended_well(window.close());
    let saves = fs::read_dir(folder.path().join("saves")).unwrap();
    let mut saves = saves.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    assert!(saves.any(|save| save.contains(r#""fewest_moves": "rR""#)));

    fs::remove_file(level).unwrap();
    fs::remove_dir_all(folder.path().join("saves")).unwrap();
    assert!(replayed(&folder, "played") == read(&folder, "played.png"));
}
