//! The robots' sprites and animations.

use osdl::graphic::Color;
use osdl::linear::{Direction, IVec2, Vec2, vec2};
use osdl_synapse::rules::{Axis, Game, Scenario, Upgrade};

use super::viewer::{DEPOSIT, MEADOW, Options, Parts, Viewer, changed, distance, pixels, square};

const ON_A_DEPOSIT: Vec2 = vec2(0.0, -9.0);

fn with_robot(at: Vec2, upgrades: &[Upgrade]) -> Game {
    let aside = at + vec2(-3.0, 2.0);
    Scenario::new(1).player(aside, Direction::South).robot(at, upgrades).build()
}

fn robot(game: &Game) -> Vec2 {
    game.robots()[0].position()
}

fn shows(viewer: &mut Viewer, parts: &Parts, offset: Vec2, slack: i32) -> Option<String> {
    viewer.find(parts, robot(viewer.game()), offset, slack)
}

#[test]
fn wheels_turn_under_a_robot_that_drives_either_way_and_rest_otherwise() {
    let wheels = Parts::of("robot", "wheels").only(|at| at.y > 4);
    for (axis, view) in [(Axis::Horizontal, "wheels-side"), (Axis::Vertical, "wheels-front")] {
        let mut game = with_robot(MEADOW, &[Upgrade::Navigation1]);
        game.set_axis(game.robots()[0].id(), axis).unwrap();
        let frames = Viewer::new(game).film(&wheels, 2, 1, robot);
        assert!(frames.len() > 1 && frames.iter().all(|it| it.starts_with(view)), "{frames:?}");
    }
    assert_eq!(Viewer::new(with_robot(MEADOW, &[])).film(&wheels, 2, 1, robot).len(), 1);
}

#[test]
fn a_robot_on_a_deposit_drills_then_hops_under_a_full_heap() {
    let mut viewer = Viewer::new(with_robot(DEPOSIT, &[]));
    let (faces, drill) = (Parts::of("robot", "face"), Parts::of("robot", "drill-0"));
    let moves = |viewer: &mut Viewer| {
        let (area, first) =
            (square(viewer.to_screen(DEPOSIT) - vec2(0.0, 22.0), 24.0), viewer.harness.frame());
        (0..4).any(|_| changed(&first, &viewer.wait(7).harness.frame(), area) > 40)
    };
    assert_eq!(shows(viewer.wait(10), &faces, ON_A_DEPOSIT, 2).unwrap(), "face-busy");
    assert!(shows(&mut viewer, &drill, ON_A_DEPOSIT, 3).is_some());
    assert!(moves(&mut viewer));

    while !viewer.game().robots()[0].is_full() {
        viewer.wait(30);
    }
    assert_eq!(shows(viewer.wait(40), &faces, ON_A_DEPOSIT, 5).unwrap(), "face-full");
    let heap = Parts::of("robot", "heap-cyan-2").only(|at| at.y < -33);
    assert!(shows(&mut viewer, &heap, ON_A_DEPOSIT, 5).is_some());
    let tick = Parts::of("marks", "tick");
    assert!(shows(&mut viewer, &tick, ON_A_DEPOSIT + vec2(15.0, 18.0), 1).is_some());
    assert!(moves(&mut viewer));
}

#[test]
fn upgrades_show_on_the_robot() {
    let hopper = Parts::of("robot", "hopper").only(|at| at.y < -28);
    let aerial = Parts::of("robot", "aerial").only(|at| at.y < -35);
    let fins = Parts::of("robot", "fins-front").only(|at| at.x.abs() > 21);
    let mut plain = Viewer::new(with_robot(MEADOW, &[]));
    assert_eq!(shows(&mut plain, &hopper, Vec2::ZERO, 1).unwrap(), "hopper-0");
    assert_eq!(shows(&mut plain, &aerial, Vec2::ZERO, 1), None);
    assert_eq!(shows(&mut plain, &fins, Vec2::ZERO, 1), None);

    let mut best = Viewer::new(with_robot(MEADOW, &Upgrade::ALL));
    assert_eq!(shows(&mut best, &hopper, Vec2::ZERO, 1).unwrap(), "hopper-3");
    assert_eq!(shows(&mut best, &aerial, Vec2::ZERO, 1).unwrap(), "aerial-3");
    assert_eq!(shows(&mut best, &fins, Vec2::ZERO, 1).unwrap(), "fins-front-3");
}

#[test]
fn only_the_robot_in_reach_has_a_white_border() {
    let white_near = |player: Vec2| {
        let game = Scenario::new(1).player(player, Direction::East).robot(MEADOW, &[]).build();
        let mut viewer = Viewer::new(game);
        let area = square(viewer.to_screen(MEADOW) - vec2(0.0, 20.0), 44.0);
        let is_white = |&(at, color): &(IVec2, Color)| {
            area.contains(at.as_vec2()) && distance(color, Color::WHITE) < 20.0
        };
        pixels(&viewer.harness.frame()).filter(is_white).count()
    };
    assert!(white_near(MEADOW - Vec2::X) > 100);
    assert_eq!(white_near(MEADOW - 3.0 * Vec2::X), 0);
}

#[test]
fn a_blocked_robot_shows_a_bubble() {
    // Beyond the river, with water between it and the hub.
    let mut viewer = Viewer::with(
        with_robot(vec2(46.5, 25.5), &[Upgrade::Navigation2]),
        Options { wide: true, ..Options::default() },
    );
    let (bubble, above) = (Parts::of("marks", "bubble-blocked"), vec2(14.0, -36.0));
    assert_eq!(shows(&mut viewer, &bubble, above, 3), None);
    for _ in 0..200 {
        if viewer.wait(15).game().robots()[0].is_blocked() {
            break;
        }
    }
    assert!(shows(&mut viewer, &bubble, above, 3).is_some());
}

#[test]
fn the_prompt_follows_the_language_and_the_font() {
    let card = |options: Options| {
        let game = Scenario::new(1).player(MEADOW - Vec2::X, Direction::East).robot(MEADOW, &[]);
        let mut viewer = Viewer::with(game.build(), options);
        (viewer.wait(20).harness.frame(), square(viewer.to_screen(MEADOW) + vec2(0.0, 80.0), 90.0))
    };
    let shown = Options { prompts: true, ..Options::default() };
    let (english, area) = card(shown);
    assert!(changed(&english, &card(Options::default()).0, area) > 6000);
    assert!(changed(&english, &card(Options { french: true, ..shown }).0, area) > 300);
    assert!(changed(&english, &card(Options { dyslexic: true, ..shown }).0, area) > 300);
}
