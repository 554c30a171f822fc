//! The hub's zone, its robots and its milestones.

use std::collections::BTreeSet;

use osdl::linear::{Direction::*, vec2};
use osdl_synapse::rules::{EventKind, Focus, Game, Robot, Scenario, Upgrade};

use super::plan::meadow;
use super::{ENTER, Played, SPACE, at};

fn carrying_a_load(scenario: Scenario) -> Game {
    let mut game = scenario.player(at(11, 3), East).robot(at(12, 3), &[]).build();
    game.wait_until(|game| game.first().is_full());
    game.press(SPACE);
    game
}

fn at_the_hub(resources: u64) -> Game {
    meadow().player(at(5, 3), East).resources(resources).build()
}

#[test]
fn the_player_starts_with_one_robot_and_nothing_else() {
    let game = Game::new(3);
    assert_eq!((game.resources(), game.robots().len(), game.totals().upgrades), (0, 1, 0));
    assert_eq!((game.milestone(), game.income(), game.ending()), (0, 0, None));
}

#[test]
fn the_zone_unloads_a_robot_that_is_set_down_in_it_and_not_one_that_is_carried() {
    let mut game = carrying_a_load(meadow());
    game.walk(West, 62);
    assert!(game.player().position().distance(game.map().hub()) < game.map().zone_radius());
    assert_eq!((game.resources(), game.first().load()), (0, 10));
    let delivered = EventKind::Delivered { robot: game.first().id(), amount: 10 };
    assert!(game.press(SPACE).contains(&delivered));
    assert_eq!((game.resources(), game.first().load()), (10, 0));
    assert_eq!(game.wait(60), []);
}

#[test]
fn a_robot_just_outside_the_zone_keeps_its_load() {
    let mut game = carrying_a_load(meadow());
    game.walk(West, 43);
    game.press(SPACE);
    let beyond = game.first().position().distance(game.map().hub()) - game.map().zone_radius();
    assert!((0.0..0.2).contains(&beyond), "{beyond}");
    assert_eq!((game.resources(), game.first().load()), (0, 10));
}

#[test]
fn space_e_or_enter_at_the_hub_buys_a_robot_into_the_players_hands() {
    for key in [SPACE, ENTER] {
        let price = at_the_hub(0).robot_price().unwrap();
        let mut game = at_the_hub(price);
        let events = game.press(key);
        let robot = game.robots()[1].id();
        assert_eq!(events, [EventKind::RobotBought { robot, price }]);
        assert_eq!((game.resources(), game.player().carrying()), (0, Some(robot)));
    }
}

#[test]
fn the_hub_refuses_a_player_who_is_one_resource_short() {
    let short = at_the_hub(0).robot_price().unwrap() - 1;
    let mut game = at_the_hub(short);
    assert_eq!(game.press(ENTER), [EventKind::TooDear]);
    assert_eq!((game.resources(), game.robots().len()), (short, 1));
}

#[test]
fn the_hub_sells_nothing_to_a_player_who_carries_a_robot() {
    let mut game = at_the_hub(10_000);
    game.press(ENTER);
    let left = game.resources();
    game.press(ENTER);
    game.press(SPACE);
    assert_eq!((game.resources(), game.robots().len()), (left, 2));
}

#[test]
fn the_price_of_a_robot_rises_with_each_purchase_until_the_fleet_is_full() {
    let price = |owned| Scenario::new(1).fleet(owned, &[]).build().robot_price();
    let prices = [1, 2, 3, 4, 50, 99].map(|owned| price(owned).unwrap());
    assert!(prices.is_sorted_by(|a, b| a < b), "{prices:?}");

    let beside_hub = Game::new(1).map().hub() + vec2(1.85, 0.0);
    let scenario = Scenario::new(1).player(beside_hub, West).resources(1 << 40);
    let mut game = (0..100).fold(scenario, |it, _| it.robot(at(55, 15), &[])).build();
    assert_eq!((game.robot_price(), game.press(SPACE)), (None, vec![EventKind::FleetFull]));
}

#[test]
fn the_nearer_of_the_hub_and_a_robot_gets_the_key() {
    let mut game = meadow().player(at(5, 3), East).robot(vec2(6.6, 3.5), &[]).build();
    assert_eq!(game.focus(), Some(Focus::Hub));
    game.walk(East, 3);
    assert_eq!(game.focus(), Some(Focus::Robot(game.first().id())));
}

#[test]
fn every_robot_has_a_name_of_its_own_that_follows_from_the_seed() {
    let names = |seed| -> BTreeSet<String> {
        Scenario::new(seed)
            .fleet(100, &[])
            .build()
            .robots()
            .iter()
            .map(Robot::name)
            .map(String::from)
            .collect()
    };
    assert_eq!(names(1).len(), 100);
    assert!(names(1) == names(1) && names(1) != names(2));
}

#[test]
fn deliveries_grow_the_hub_and_the_last_milestone_ends_the_game() {
    let mut goal = 0;
    for milestone in 1..=Game::MILESTONES {
        goal = meadow().delivered(goal).build().next_milestone().unwrap();
        let mut game = carrying_a_load(meadow().delivered(goal - 10));
        game.walk(West, 62);
        assert_eq!((game.milestone(), game.ending()), (milestone - 1, None));
        let events = game.press(SPACE);
        assert!(events.contains(&EventKind::Milestone(milestone)));
        assert_eq!((game.milestone(), game.last_milestone()), (milestone, goal));
        let is_last = milestone == Game::MILESTONES;
        assert_eq!(events.contains(&EventKind::Ended), is_last);
        assert_eq!(game.ending(), is_last.then(|| game.totals()));
    }
}

#[test]
fn play_goes_on_after_the_ending_which_keeps_its_totals() {
    let mut game = meadow().delivered(1 << 30).robot(at(12, 3), &[Upgrade::Navigation2]).build();
    let ending = game.ending().unwrap();
    assert!(!game.wait(1200).contains(&EventKind::Ended));
    assert!(game.totals().delivered > ending.delivered && game.ending() == Some(ending));
}

#[test]
fn income_is_what_was_delivered_in_the_last_minute() {
    let mut game = carrying_a_load(meadow());
    game.walk(West, 62);
    game.press(SPACE);
    game.wait(58 * 60);
    assert_eq!(game.income(), 10);
    game.wait(2 * 60);
    assert_eq!((game.income(), game.resources()), (0, 10));
}

#[test]
fn a_listener_hears_what_the_steps_report_and_nothing_of_a_clone() {
    let mut game = meadow().resources(100).robot(at(12, 3), &[Upgrade::Navigation2]).build();
    let (mut listener, mut heard) = (game.subscribe(), Vec::new());
    game.clone().wait(600);
    game.install(game.first().id(), Upgrade::Collect1);
    let reported = game.wait(600);
    listener.for_each(|event| heard.push(event.kind));
    assert!(matches!(reported[..2], [EventKind::UpgradeBought { .. }, EventKind::Upgraded { .. }]));
    assert_eq!(heard, reported);
}
