//! The player's sprites and animations.

use std::collections::BTreeSet;

use osdl::linear::{Direction, Vec2, vec2};
use osdl_synapse::rules::{Game, Intent, Scenario};

use super::viewer::{MEADOW, Parts, Viewer};

const VIEWS: [(Direction, &str); 4] = [
    (Direction::South, "down"),
    (Direction::North, "up"),
    (Direction::East, "side"),
    (Direction::West, "side"),
];

fn facing(way: Direction) -> Viewer {
    let robot = MEADOW + way.offset().as_vec2() * 0.95;
    Viewer::new(Scenario::new(1).player(MEADOW, way).robot(robot, &[]).build())
}

fn alone(way: Direction) -> Viewer {
    Viewer::new(Scenario::new(1).player(MEADOW, way).build())
}

fn walk(viewer: &mut Viewer, way: Direction) {
    viewer.play(Intent { heading: Some(way), ..Intent::default() }, 1);
}

/// Films one half of the body, which is matched against every frame that the half has.
fn film(viewer: &mut Viewer, half: &str, every: u64) -> BTreeSet<String> {
    let parts = Parts::of("player", half);
    let parts =
        parts.only(|at| if half == "legs" { at.y > -7 } else { (-55..-14).contains(&at.y) });
    let is_west = viewer.game().player().facing() == Direction::West;
    let parts = if is_west { parts.mirrored() } else { parts };
    viewer.film(&parts, every, 1, |game: &Game| game.player().position())
}

#[track_caller]
fn assert_plays(frames: BTreeSet<String>, animation: &str) {
    assert!(frames.iter().all(|it| it.starts_with(animation)), "{frames:?} is not {animation}");
    assert!(frames.len() > 1, "{animation} does not move");
}

#[test]
fn both_halves_of_an_idle_player_move_in_every_view() {
    for (way, view) in VIEWS {
        let mut viewer = alone(way);
        assert_plays(film(&mut viewer, "torso", 11), &format!("torso-idle-{view}"));
        assert_plays(film(&mut viewer, "legs", 7), &format!("legs-idle-{view}"));
    }
}

#[test]
fn both_halves_walk_left_right_up_and_down() {
    for (way, view) in VIEWS {
        let mut viewer = alone(way);
        walk(&mut viewer, way);
        assert_plays(film(&mut viewer, "legs", 2), &format!("legs-walk-{view}"));
        assert_plays(film(&mut viewer, "torso", 2), &format!("torso-walk-{view}"));
    }
}

#[test]
fn the_upper_body_interacts_while_the_legs_stand() {
    let mut viewer = facing(Direction::North);
    viewer.play(Intent { interact: true, ..Intent::default() }, 1);
    assert_plays(film(&mut viewer, "torso", 2), "torso-interact-up");
    assert!(film(&mut viewer, "legs", 1).iter().all(|it| it.starts_with("legs-idle-up")));
}

#[test]
fn the_upper_body_carries_while_the_legs_walk() {
    for (way, view) in VIEWS {
        let mut viewer = facing(way);
        walk(viewer.press_space().wait(20), way);
        assert_plays(film(&mut viewer, "torso", 3), &format!("torso-carry-{view}"));
        assert_plays(film(&mut viewer, "legs", 2), &format!("legs-walk-{view}"));
    }
}

#[test]
fn a_lifted_robot_leaps_overhead_and_back_down_to_the_mark() {
    let body = Parts::of("robot", "body-down").only(|at| at.y > -8 || at.x.abs() > 12);
    let (mut viewer, overhead) = (facing(Direction::South), vec2(0.0, -68.0));
    let ground = viewer.game().robots()[0].position();
    assert!(viewer.find(&body, ground, Vec2::ZERO, 1).is_some());

    viewer.press_space().wait(4);
    assert!(viewer.find(&body, ground, Vec2::ZERO, 1).is_none(), "it has left the ground");
    assert!(viewer.find(&body, MEADOW, overhead, 1).is_none(), "it is still in the air");
    assert!(viewer.wait(40).find(&body, MEADOW, overhead, 1).is_some());

    let landing = viewer.game().landing().unwrap();
    assert!(viewer.find(&Parts::of("marks", "landing"), landing, Vec2::ZERO, 1).is_some());
    assert!(viewer.press_space().wait(40).find(&body, landing, Vec2::ZERO, 1).is_some());
}
