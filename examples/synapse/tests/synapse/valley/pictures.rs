//! Golden pictures, the backdrops, and the replay with which a crowded frame is timed.

use osdl::data::Format;
use osdl::input::Key;
use osdl::linear::{Direction, Rect, vec2};
use osdl::{App, Frame, Harness, Setup, Tick};
use osdl_synapse::Synapse;
use osdl_synapse::rules::{Game, Scenario, Upgrade};
use osdl_synapse::view::Art;

use super::viewer::{DEPOSIT, Options, Viewer, art, changed};
use crate::support;

fn golden(name: &str) -> String {
    format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"))
}

/// A hundred robots with every upgrade, round a hub that is nearly grown.
fn crowd() -> Game {
    let mut delivered = 0;
    for _ in 1..Game::MILESTONES {
        delivered = Scenario::new(1).delivered(delivered).build().next_milestone().unwrap();
    }
    let scenario = Scenario::new(1).delivered(delivered).player(vec2(24.5, 24.5), Direction::South);
    scenario.fleet(100, &Upgrade::ALL).build()
}

#[test]
fn golden_clearing() {
    let scenario = Scenario::new(1).player(vec2(26.5, 24.5), Direction::East);
    let game = scenario.robot(vec2(27.5, 24.5), &[]).robot(DEPOSIT, &[Upgrade::Capacity1]).build();
    let mut viewer =
        Viewer::with(game, Options { wide: true, prompts: true, ..Options::default() });
    viewer.wait(200).harness.assert_golden(golden("clearing"));
}

#[test]
fn golden_far_bank_in_colour_blind_mode() {
    let game = Scenario::new(1).player(vec2(46.5, 12.0), Direction::South).build();
    let options = Options { wide: true, prompts: true, colour_blind: true, ..Options::default() };
    Viewer::with(game, options).wait(30).harness.assert_golden(golden("far-bank"));
}

struct Backdrop {
    art: Art,
    paint: fn(&Art, &mut Frame, f32),
    seconds: f32,
}

impl osdl::Game for Backdrop {
    fn update(&mut self, tick: &mut Tick) {
        self.seconds += tick.seconds();
    }

    fn draw(&self, frame: &mut Frame) {
        (self.paint)(&self.art, frame, self.seconds);
    }
}

#[test]
fn the_title_and_the_ending_move_on_the_right_and_stay_calm_under_the_menus() {
    for paint in [Art::draw_title, Art::draw_ending] {
        let start = |setup: &mut Setup| {
            Ok(Backdrop { art: art(setup.assets()).clone(), paint, seconds: 0.0 })
        };
        let mut test = Harness::new(support::app(), start).unwrap();
        let (before, after) = (test.frame(), test.run(20).frame());
        assert!(changed(&before, &after, Rect::new(640.0, 360.0, 640.0, 360.0)) > 1000);
        assert_eq!(changed(&before, &after, Rect::new(0.0, 360.0, 400.0, 360.0)), 0);
    }
}

/// A replay holds the saves that its game read, so this one brings its robots with it.
#[test]
#[ignore = "writes target/crowd.replay, to be timed with --stats"]
fn record_a_walk_among_a_hundred_robots() {
    let saves = tempfile::tempdir().unwrap();
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/crowd.replay");
    let flags = ["synapse", "--size", "1920x1080", "--data-dir", saves.path().to_str().unwrap()];
    let app = |more: &[&str]| {
        Synapse::configure(App::try_from_args("Synapse", flags.iter().chain(more)).unwrap())
    };
    let saver = support::at_menu(app(&[]));
    saver.tick().saves().save("game.save", &Format::save(), &crowd()).unwrap();

    let mut test = support::at_menu(app(&["--record", replay]));
    test.step().tap(Key::Enter).run(30);
    assert_eq!(test.game().world().robots().len(), 100);
    for key in [Key::Right, Key::Down, Key::Left, Key::Up].repeat(2) {
        test.hold(key).run(45).release(key).run(25);
    }
    test.finish().unwrap();
}
