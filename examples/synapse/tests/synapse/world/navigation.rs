//! The three levels of navigation.

use std::collections::BTreeSet;

use osdl::linear::{Direction::*, Vec2, vec2};
use osdl_synapse::rules::{Activity, Axis, EventKind, Game, Robot, Scenario, Upgrade::*};

use super::plan::{meadow, on};
use super::{Played, SPACE, at};

/// The least and the greatest place that the first robot reaches in a minute.
fn beat(game: &mut Game) -> [Vec2; 2] {
    (0..3600).fold([Vec2::MAX, Vec2::MIN], |[least, most], _| {
        game.wait(1);
        [least.min(game.first().position()), most.max(game.first().position())]
    })
}

/// How far the first robot drives until it is doing `activity`.
fn mileage(game: &mut Game, activity: Activity) -> f32 {
    let (mut last, mut driven) = (game.first().position(), 0.0);
    game.wait_until(|game| {
        driven +=
            std::mem::replace(&mut last, game.first().position()).distance(game.first().position());
        game.first().activity() == activity
    });
    driven
}

fn river() -> Scenario {
    on(&[
        "..........~~.......",
        "..........~~.......",
        "..H....r..~~....1..",
        "..........~~.......",
        "..........~~.......",
        "..........~~.......",
        "..........==.......",
        "@.........==.......",
    ])
}

#[test]
fn navigation_1_shuttles_between_a_deposit_and_the_hub_along_either_axis() {
    for (axis, start, ends) in [
        (Axis::Horizontal, at(9, 3), [vec2(7.0, 3.5), vec2(11.76, 3.5)]),
        (Axis::Vertical, at(3, 8), [vec2(3.5, 7.0), vec2(3.5, 9.76)]),
    ] {
        let mut game = meadow().robot(start, &[Navigation1]).build();
        game.set_axis(game.first().id(), axis).unwrap();
        let found = beat(&mut game);
        assert!((0..2).all(|end| found[end].distance(ends[end]) < 0.05), "{found:?}");
        assert!(
            game.resources() >= 40 && game.resources().is_multiple_of(10),
            "{}",
            game.resources()
        );
    }
}

#[test]
fn navigation_1_leaves_the_deposit_that_it_was_set_on_toward_the_hub() {
    let mut game = meadow().robot(at(12, 3), &[Navigation1]).build();
    let [_, most] = beat(&mut game);
    assert!(most == at(12, 3) && game.resources() >= 40 && !game.first().is_perched());
}

#[test]
fn navigation_1_turns_back_at_the_hub_robots_scenery_the_player_and_the_maps_edge() {
    let lines = [
        (1, [0.32, 15.76]),
        (4, [5.32, 19.68]),
        (9, [0.32, 15.68]),
        (11, [9.12, 19.68]),
        (6, [7.14, 19.68]),
    ];
    for (row, [west, east]) in lines {
        let mut game = meadow().robot(at(10, row), &[Navigation1]).robot(at(6, 6), &[]).build();
        let [least, most] = beat(&mut game);
        assert!((least.x - west).abs() < 0.05 && (most.x - east).abs() < 0.05, "{least} to {most}");
        assert_eq!([least.y, most.y], [at(0, row).y; 2]);
    }
}

#[test]
fn navigation_1_does_not_collect_from_a_deposit_that_is_being_worked() {
    let mut game = meadow().robot(at(9, 3), &[Navigation1]).robot(at(12, 3), &[]).build();
    assert!(game.wait(1200).contains(&EventKind::Bumped { robot: game.first().id() }));
    assert_eq!((game.first().load(), game.resources()), (0, 0));
}

#[test]
fn changing_the_axis_is_free_and_takes_effect_at_once() {
    let mut game = meadow().resources(50).robot(at(8, 6), &[Navigation1]).build();
    game.wait(30);
    let x = game.first().position().x;
    game.set_axis(game.first().id(), Axis::Vertical).unwrap();
    let [least, most] = beat(&mut game);
    assert!(least.x == x && most.x == x && most.y - least.y > 10.0);
    assert_eq!(game.resources(), 50);
}

#[test]
fn navigation_2_drives_straight_to_its_deposit_then_to_the_hub_and_back() {
    let mut game = meadow().robot(at(7, 6), &[Navigation2]).build();
    let driven = mileage(&mut game, Activity::Collecting);
    let deposit = game.first().assigned().unwrap();
    let goal = game.map().deposits()[deposit].position;
    assert!((driven - (goal.distance(at(7, 6)) - 0.84)).abs() < 0.05, "{driven}");
    game.wait_until(|game| game.first().is_full());
    let home = game.first().position().distance(game.map().hub()) - game.map().zone_radius();
    assert!((mileage(&mut game, Activity::Outbound) - home).abs() < 0.05);
    assert_eq!((game.resources(), game.first().load()), (10, 0));
    game.wait_until(|game| game.first().deposit() == Some(deposit));
}

#[test]
fn navigation_2_takes_no_deposit_that_is_assigned_or_being_collected() {
    let mut game = meadow().robot(at(12, 8), &[]).fleet(3, &[Navigation2]).build();
    game.wait(1800);
    let assigned: BTreeSet<_> = game.robots()[1..].iter().map(Robot::assigned).collect();
    assert_eq!(assigned, [None, Some(0), Some(2)].into());
    assert_eq!(game.robots().iter().filter(|it| it.activity() == Activity::Waiting).count(), 1);
}

#[test]
fn a_waiting_robot_takes_the_deposit_of_one_that_is_lifted() {
    let scenario = river().player(at(16, 3), North).robot(at(16, 2), &[Navigation2]);
    let mut game = scenario.robot(at(7, 2), &[Navigation2]).build();
    game.wait(60);
    assert_eq!(game.robots()[1].assigned(), None);
    game.press(SPACE);
    game.wait(30);
    assert_eq!(game.robots()[1].assigned(), Some(0));
}

#[test]
fn a_robot_whose_deposit_is_given_to_another_by_hand_looks_elsewhere() {
    let scenario = meadow().player(at(13, 8), West).robot(at(7, 6), &[Navigation2]);
    let mut game = scenario.robot(at(14, 8), &[]).build();
    game.wait(30);
    assert_eq!(game.first().assigned(), Some(1));
    game.hold(SPACE, 2);
    game.wait_until(|game| game.resources() > 0);
    assert_ne!(game.first().assigned(), Some(1));
}

#[test]
fn navigation_2_prefers_a_clear_line_to_a_richer_deposit() {
    let rows = ["............", "..H...r.T.9.", "............", "............", "@.........1."];
    let choice = |upgrade| {
        let mut game = on(&rows).robot(at(6, 1), &[upgrade]).build();
        game.wait_until(|game| game.resources() > 0);
        game.first().assigned()
    };
    assert_eq!([choice(Navigation2), choice(Navigation3)], [Some(1), Some(0)]);
}

#[test]
fn navigation_2_does_not_avoid_obstacles_and_shows_that_it_is_blocked() {
    let mut game = river().robot(at(7, 2), &[Navigation2]).build();
    assert_eq!(game.wait(1200), [EventKind::Blocked { robot: game.first().id() }]);
    assert!(game.first().is_blocked() && game.first().position().distance(vec2(9.68, 2.5)) < 0.05);
}

#[test]
fn navigation_3_takes_the_shortest_way_over_the_bridge() {
    let mut game = river().robot(at(7, 2), &[Navigation3]).build();
    let corners = [at(7, 2), vec2(10.0, 6.0), vec2(12.0, 6.0), at(16, 2)];
    let taut = corners.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f32>() - 0.84;
    let driven = mileage(&mut game, Activity::Collecting);
    assert!((taut..taut * 1.15).contains(&driven), "{driven}, and a taut string is {taut}");
    game.wait_until(|game| game.resources() == 20);
}

#[test]
fn a_blocked_robot_is_freed_by_navigation_3() {
    let mut game = river().resources(10_000).robot(at(7, 2), &[Navigation2]).build();
    game.wait_until(|game| game.first().is_blocked());
    game.install(game.first().id(), Navigation3);
    game.wait_until(|game| game.income() > 0);
}

#[test]
fn navigation_3_goes_round_standing_robots_and_the_player_without_touching_them() {
    let rows = [
        "................",
        "................",
        "..H...r.......1.",
        "................",
        "@...............",
    ];
    let scenario = on(&rows).player(at(10, 2), West).robot(at(6, 2), &[Navigation3]);
    let mut game = scenario.robot(at(10, 1), &[]).robot(at(10, 3), &[]).build();
    game.wait_until(|game| game.resources() == 20);
    assert_eq!([game.robots()[1].position(), game.robots()[2].position()], [at(10, 1), at(10, 3)]);
}

#[test]
fn navigation_3_works_every_deposit_of_the_valley_from_on_top_or_from_afar() {
    for deposit in Game::new(1).map().deposits() {
        let mut game = Scenario::new(1).robot(deposit.position, &[Navigation3, Speed3]).build();
        game.wait_until(|game| {
            assert!(!game.first().is_blocked(), "on the way to {}", deposit.position);
            game.resources() == 20
        });
    }
}
