use osdl::linear::vec2;
use osdl_synapse::rules::{Axis, Upgrade};

use super::*;
use crate::support::{assert_says, playing, says};

/// Walks along each axis in turn, with the arrows, until something is in the way.
fn walk_to(test: &mut Test, to: Vec2) {
    for (axis, keys) in [(0, [Key::Left, Key::Right]), (1, [Key::Up, Key::Down])] {
        let way = to[axis] - world(test).player().position()[axis];
        if way.abs() < 0.1 {
            continue;
        }
        let key = keys[usize::from(way > 0.0)];
        let mut last = f32::INFINITY;
        test.hold(key).run_until(600, |game| {
            let left = (to[axis] - game.world().player().position()[axis]) * way.signum();
            left < 0.05 || std::mem::replace(&mut last, left) == left
        });
        test.release(key);
    }
}

#[test]
fn the_prompts_follow_a_first_load_from_the_deposit_to_the_hub() {
    let map = Map::valley();
    let hub = map.hub();
    let below = map
        .deposits()
        .iter()
        .map(|it| it.position)
        .filter(|it| it.x == hub.x - 1.0 && it.y > hub.y);
    let deposit = below.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    let scenario = Scenario::new(1).player(hub + vec2(-1.0, 2.0), Direction::South);
    let mut test = playing(scenario.robot(hub + vec2(-1.0, 4.2), &[]).build());
    assert_says(&test, "Walk up to your robot");
    walk_to(&mut test, hub + vec2(-1.0, 3.4));
    assert_says(&test, "Lift the robot");
    assert_says(test.tap(Key::Space), "Carry it to a deposit");
    walk_to(&mut test, deposit);
    assert_says(test.tap(Key::Space), "Let it work");
    assert_says(test.run_until(900, |game| game.world().robots()[0].is_full()), "Fetch the robot");
    assert_says(test.tap(Key::Space), "Bring the load home");
    walk_to(&mut test, hub + vec2(-1.0, 3.2));
    assert!(world(test.tap(Key::Space)).resources() > 0);
    assert!(says(&test, "Make another trip") || says(&test, "Upgrade your robot"));
}

#[test]
fn the_prompts_go_on_to_upgrading_wiring_buying_and_navigation() {
    let with = |resources| Scenario::new(1).resources(resources);
    let mut bought = with(50).build();
    bought.buy(bought.robots()[0].id(), Upgrade::Capacity1).unwrap();
    let upgraded = |resources| with(resources).fleet(1, &[Upgrade::Capacity1]);
    let hub = Map::valley().hub();
    let mut astray = with(1).robot(hub + vec2(-1.0, 5.0), &[Upgrade::Navigation1]).build();
    let mut lined_up = astray.clone();
    astray.set_axis(astray.robots()[0].id(), Axis::Horizontal).unwrap();
    lined_up.set_axis(lined_up.robots()[0].id(), Axis::Vertical).unwrap();
    for (game, words) in [
        (with(1).build(), "Make another trip"),
        (with(50).build(), "Upgrade your robot"),
        (bought, "Wire the circuit"),
        (upgraded(1).build(), "a second robot"),
        (upgraded(500).build(), "Buy a robot"),
        (with(1).fleet(2, &[Upgrade::Capacity1]).build(), "pay for Navigation 1"),
        (with(500).fleet(2, &[Upgrade::Capacity1]).build(), "give it Navigation 1"),
        (astray, "Line the robot up"),
        (lined_up, "a second robot"),
    ] {
        assert_says(&playing(game), words);
    }
}

#[test]
fn the_prompts_end_at_the_second_milestone() {
    let at = |delivered| playing(Scenario::new(1).delivered(delivered).resources(100).build());
    let second = about_to_reach(2).next_milestone().unwrap();
    assert!(
        says(&at(second - 1), "Upgrade your robot") && !says(&at(second), "Upgrade your robot")
    );
}
