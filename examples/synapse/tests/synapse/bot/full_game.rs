//! From the main menu to the ending with keys and mouse alone, and the replay of that.

use std::{env, fs, process::Command};

use osdl::input::{Event, Key};
use osdl::linear::Direction;
use osdl::{App, Scene};
use osdl_synapse::Synapse;
use osdl_synapse::rules::{Axis, Game, RobotId, Upgrade};
use osdl_synapse::screens::{Ending, Play, Shared, Upgrades};

use super::strategy::{Bot, Hands};
use super::wiring;
use crate::support::{Test, app, assert_says, at_menu, choose, text};

const REPLAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/replays/full-game.replay");
const TITLE: &str = "# The test bot's game, from the main menu to the ending. To renew it:
# OSDL_RENEW=1 cargo test -p osdl-synapse long_the_bot -- --ignored\n";

struct Keyboard {
    test: Test,
    held: Option<Key>,
}

impl Keyboard {
    /// One tick, with this arrow down and no other.
    fn send(&mut self, arrow: Option<Key>, pressed: Option<Key>) {
        let mut events = Vec::new();
        if self.held != arrow {
            events.extend(self.held.map(Event::up).into_iter().chain(arrow.map(Event::down)));
            self.held = arrow;
        }
        events.extend(pressed.into_iter().flat_map(|key| [Event::down(key), Event::up(key)]));
        self.test.send(events);
    }

    #[track_caller]
    fn wait_for<S: Scene<Shared>>(&mut self) {
        let is_shown =
            |game: &Synapse| game.scenes().top::<S>().is_some() && !game.scenes().is_changing();
        self.test.run_until(300, is_shown);
    }
}

impl Hands for Keyboard {
    fn game(&self) -> &Game {
        self.test.game().world()
    }

    fn step(&mut self, heading: Option<Direction>) {
        let arrow = heading.map(|heading| match heading {
            Direction::West => Key::Left,
            Direction::East => Key::Right,
            Direction::North => Key::Up,
            _ => Key::Down,
        });
        self.send(arrow, None);
    }

    fn carry(&mut self) {
        self.send(None, Some(Key::Space));
        self.test.run(6);
    }

    fn open(&mut self) {
        self.send(None, Some(Key::E));
        self.wait_for::<Upgrades>();
    }

    fn install(&mut self, _: RobotId, upgrade: Upgrade, axis: Axis) {
        wiring::install(&mut self.test, upgrade, axis);
    }

    fn close(&mut self) {
        if self.test.game().scenes().top::<Upgrades>().is_some() {
            self.send(None, Some(Key::Escape));
            self.wait_for::<Play>();
        }
    }
}

#[test]
fn the_bot_plays_from_the_main_menu_until_a_robot_drives_itself() {
    let mut test = at_menu(app());
    choose(test.run(30), "play");
    let mut bot = Bot::new(Keyboard { test, held: None });
    let report = bot.play_until(|game| game.solution(Upgrade::Navigation1).is_some());
    assert!(report.longest_wait < 3600, "{report:?}");
    let totals = bot.hands.game().totals();
    assert!(totals.puzzles == 3 && totals.time().as_secs() < 120, "{totals:?}");
}

#[test]
#[ignore = "mixes nineteen minutes of sound"]
fn long_the_bot_plays_from_the_main_menu_to_the_ending_and_never_waits_a_minute() {
    let folder = tempfile::tempdir().unwrap();
    let recording = folder.path().join("run.replay");
    let app = App::try_from_args(
        "Synapse",
        ["synapse".as_ref(), "--record".as_ref(), recording.as_os_str()],
    )
    .unwrap();
    let mut test = at_menu(Synapse::configure(app));
    choose(test.run(30), "play");

    let mut bot = Bot::new(Keyboard { test, held: None });
    let report = bot.play();
    bot.hands.step(None);
    bot.hands.wait_for::<Ending>();
    let mut test = bot.hands.test;
    test.run(150);
    assert_says(&test, &text(&test, "ending.title"));
    let game = test.game().world();
    assert!(Upgrade::ALL.iter().all(|&upgrade| game.solution(upgrade).is_some()));
    println!("{}, {report:?}", test.game().summary());
    assert!(report.longest_wait < 3600, "{report:?}");

    test.finish().unwrap();
    if env::var_os("OSDL_RENEW").is_some() {
        // With a hash at every tick, the file would take megabytes.
        let lines = fs::read_to_string(recording).unwrap();
        let kept: String =
            lines.split_inclusive('\n').filter(|line| !line.contains(" hash ")).collect();
        fs::write(REPLAY, format!("{TITLE}{kept}")).unwrap();
    }
}

#[test]
fn the_kept_replay_reaches_the_ending_with_twelve_puzzles_solved() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_synapse"));
    let output = command.args(["--headless", "--replay", REPLAY]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let last = printed.lines().last().unwrap();
    assert!(last.starts_with("ending reached") && last.ends_with("puzzles 12"), "{last}\n{TITLE}");
}
