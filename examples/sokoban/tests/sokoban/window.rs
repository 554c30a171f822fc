//! The window's game, played by replays with no window.

use std::cell::RefCell;
use std::fs;
use std::process::{Command, Output};
use std::rc::Rc;

use osdl::graphic::Surface;
use osdl::{App, Frame, Game, Scaling, Tick};
use osdl_sokoban::rules::{Level, Puzzle};
use osdl_sokoban::{Language, Sokoban, Texts};
use tempfile::TempDir;

const SOLUTION: &str = include_str!("../first.solution");
const CORRIDOR: &str = "S.O.........o";

/// Reports the position after each tick.
struct Watched(Sokoban, Rc<RefCell<Vec<Puzzle>>>);

impl Game for Watched {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
        self.1.borrow_mut().push(self.0.puzzle().clone());
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

/// The position at each tick of a replay with these lines.
fn replay(level: Level, lines: &str) -> Vec<Puzzle> {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("replay");
    fs::write(&file, format!("osdl-replay 1\n{lines}")).unwrap();
    let arguments = ["sokoban", "--headless", "--replay", file.to_str().unwrap()];
    let positions = Rc::default();
    let app = App::try_from_args("Sokoban", arguments).unwrap().scaling(Scaling::Expand);
    app.run(|setup| {
        let game = Sokoban::new(setup, level, Texts::new(Language::English))?;
        Ok(Watched(game, Rc::clone(&positions)))
    })
    .unwrap();
    positions.take()
}

/// The grid, and the number of ticks that the game ran for, out of 200.
fn play(level: &str, lines: &[String]) -> (String, usize) {
    let positions =
        replay(Level::parse(level.as_bytes()).unwrap(), &(lines.concat() + "199 end\n"));
    (positions.last().unwrap().to_string().trim().into(), positions.len())
}

fn taps(tick: u32, keys: &str) -> String {
    keys.split(' ').map(|key| format!("{tick} down {key}\n{tick} up {key}\n")).collect()
}

fn click(tick: u32, x: u32, y: u32) -> String {
    format!("{tick} pointer {x} {y}\n{}", taps(tick, "MouseLeft"))
}

#[test]
fn the_whole_solution_typed_within_one_tick_loses_no_key() {
    for [up, down, left, right] in [["Up", "Down", "Left", "Right"], ["W", "S", "A", "D"]] {
        let key = |letter| [up, down, left, right]["hbgd".find(letter).unwrap()];
        let keys: Vec<_> = SOLUTION.trim().chars().map(key).collect();
        let end = replay(Level::built_in(), &(taps(0, &keys.join(" ")) + "0 end\n")).remove(0);
        assert_eq!((end.is_solved(), end.moves()), (true, 262));
    }
}

#[test]
fn a_held_key_repeats_after_a_pause_until_it_is_released() {
    let level = Level::parse(CORRIDOR.as_bytes()).unwrap();
    let positions = replay(level, "0 down Right\n60 up Right\n120 end\n");
    // One press, then a repeat at 220 ms and every 130 ms up to a second.
    assert_eq!([0, 12, 14, 60, 120].map(|tick| positions[tick].moves()), [1, 1, 2, 7, 7]);
}

#[test]
fn undo_and_restart_answer_to_their_keys_and_a_restart_can_be_undone() {
    let after = |keys| play(CORRIDOR, &[taps(0, "D D D"), taps(30, keys)]).0;
    assert_eq!(after("U"), "..SO........o");
    assert_eq!(after("Backspace U"), ".SO.........o");
    assert_eq!(after("R"), CORRIDOR);
    assert_eq!(after("R U"), "...SO.......o");
    let chord = format!("30 down LeftCtrl\n{}", taps(30, "Z"));
    assert_eq!(play(CORRIDOR, &[taps(0, "D D D"), chord]).0, "..SO........o");
}

#[test]
fn the_buttons_can_be_clicked_in_a_window_of_any_size() {
    for size in ["size 1280x720\n", "size 2560x1440\n"] {
        let after = |x, y| play(CORRIDOR, &[size.into(), taps(0, "D D D"), click(30, x, y)]).0;
        assert_eq!(after(1160, 620), "..SO........o");
        assert_eq!(after(1160, 675), CORRIDOR);
        assert_eq!(after(185, 640), "....SO......o");
        assert_eq!(after(55, 572), "..S.O.......o");
        assert_eq!(after(640, 360), "...SO.......o");
    }
}

#[test]
fn after_a_win_the_player_stops_and_may_undo_play_again_or_quit() {
    let after = |lines| play(".SOo.", &[taps(0, "D"), lines]);
    assert_eq!(after(taps(0, "D A")), ("..SO.".into(), 200));
    for again in [taps(99, "Enter"), taps(99, "U"), click(99, 540, 530)] {
        assert_eq!(after(again), (".SOo.".into(), 200));
    }
    for quit in [taps(99, "Escape"), click(99, 750, 530)] {
        assert_eq!(after(quit), ("..SO.".into(), 100));
    }
}

#[test]
fn the_keys_and_buttons_of_the_win_screen_do_nothing_before_it() {
    let lines = [taps(0, "D Enter Escape"), click(99, 540, 530), click(99, 750, 530)];
    assert_eq!(play(CORRIDOR, &lines), (".SO.........o".into(), 200));
}

fn run(folder: &TempDir, arguments: &str) -> Output {
    let mut sokoban = Command::new(env!("CARGO_BIN_EXE_sokoban"));
    sokoban.current_dir(folder).arg("--headless").args(arguments.split(' ')).output().unwrap()
}

fn screenshot(folder: &TempDir, arguments: &str) -> Surface {
    let output = run(folder, &format!("{arguments} --screenshot shot.png"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Surface::load(folder.path().join("shot.png")).unwrap()
}

#[test]
fn a_win_is_drawn_in_windows_of_extreme_shapes() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level"), "#SOo#").unwrap();
    fs::write(folder.path().join("win"), format!("osdl-replay 1\n{}120 end\n", taps(0, "D")))
        .unwrap();
    for size in [[1, 1], [8192, 1], [2, 3000], [61, 47]] {
        let picture =
            screenshot(&folder, &format!("level --replay win --size {}x{}", size[0], size[1]));
        assert_eq!(picture.size().to_array(), size);
        assert!(picture.to_rgba().chunks(4).all(|pixel| pixel[..3] != [0; 3]), "a gap in {size:?}");
    }
}

#[test]
fn the_window_speaks_the_systems_language_unless_told_otherwise() {
    let folder = TempDir::new().unwrap();
    let seen = |system: &str, flag: &str| {
        let replay = format!("osdl-replay 1\nlanguage {system}\n0 end\n");
        fs::write(folder.path().join("replay"), replay).unwrap();
        screenshot(&folder, &format!("--replay replay --size 480x270{flag}")).to_rgba()
    };
    let (french, english) = (seen("fr-CA", ""), seen("de", ""));
    assert!(french != english);
    assert!(seen("de", " --lang fr") == french && seen("fr", " --lang en") == english);
}

#[test]
fn a_bad_level_is_refused_as_in_the_terminal() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level"), "#SOOo#").unwrap();
    let output = run(&folder, "level --ticks 1 --lang en");
    let refusal = "level: 2 boxes (O) but 1 target (o)\nInvalid starting grid!\n";
    assert_eq!(
        (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
        (Some(2), refusal)
    );
    assert_eq!(run(&folder, "missing --ticks 1").status.code(), Some(3));
}
