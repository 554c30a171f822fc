//! Collecting, and the upgrades that change a number.

use osdl_synapse::rules::{Activity, Branch, EventKind, Upgrade, Upgrade::*};

use super::plan::meadow;
use super::{Played, at};

fn assert_rises(figures: [f32; 4], branch: Branch) {
    assert!(figures.is_sorted_by(|a, b| a < b), "{figures:?}");
    for (level, figure) in (0..).zip(figures) {
        let promised = branch.value(level).unwrap();
        assert!(
            (figure / promised - 1.0).abs() < 0.02,
            "{figure} at level {level}, not {promised}"
        );
    }
}

fn levels(upgrades: [Upgrade; 3]) -> [Vec<Upgrade>; 4] {
    [0, 1, 2, 3].map(|level| upgrades[..level].to_vec())
}

#[test]
fn a_robot_on_a_deposit_collects_at_its_rate_times_the_richness() {
    let mut game = meadow().robot(at(12, 3), &[Capacity3]).robot(at(12, 8), &[Capacity3]).build();
    game.wait(605);
    let expected = (game.first().rate() * 10.0) as u32;
    assert_eq!([game.robots()[0].load(), game.robots()[1].load()], [expected, 2 * expected]);
    assert_eq!(game.resources(), 0);
}

#[test]
fn a_robot_that_is_not_on_a_deposit_collects_nothing() {
    let mut game = meadow().robot(at(11, 3), &[]).build();
    assert_eq!(game.wait(600), []);
    assert_eq!((game.first().load(), game.first().position()), (0, at(11, 3)));
}

#[test]
fn collecting_stops_when_the_robot_is_full() {
    let mut game = meadow().robot(at(12, 3), &[]).build();
    let (robot, events) = (game.first().id(), game.wait(1800));
    assert_eq!(events[..10], [EventKind::Collected { robot, deposit: 0 }; 10]);
    assert_eq!(events[10..], [EventKind::Filled { robot }]);
    assert_eq!((game.first().load(), game.first().activity()), (10, Activity::Full));
}

#[test]
fn a_full_robot_collects_again_once_it_is_given_more_room() {
    let mut game = meadow().resources(100).robot(at(12, 3), &[]).build();
    game.wait(1800);
    game.install(game.first().id(), Capacity1);
    game.wait(120);
    assert!(game.first().load() > 10);
}

#[test]
fn a_robot_collides_with_a_deposit_and_never_drives_through_it() {
    let mut game = meadow().robot(at(9, 8), &[Navigation1]).build();
    let east = (0..3600).map(|_| (game.wait(1), game.first().position().x).1).fold(0.0, f32::max);
    assert!((11.0..12.1).contains(&east), "{east}");
}

#[test]
fn each_capacity_upgrade_raises_the_limit() {
    let held = levels([Capacity1, Capacity2, Capacity3]).map(|upgrades| {
        let mut game = meadow().robot(at(12, 8), &upgrades).build();
        game.wait_until(|game| game.first().activity() == Activity::Full);
        game.first().load() as f32
    });
    assert_rises(held, Branch::Capacity);
}

#[test]
fn each_collect_upgrade_raises_the_rate() {
    let rates = levels([Collect1, Collect2, Collect3]).map(|upgrades| {
        let mut game = meadow().robot(at(12, 3), &[&upgrades[..], &[Capacity2]].concat()).build();
        game.wait_until(|game| game.first().is_full());
        game.first().load() as f32 / game.totals().time().as_secs_f32()
    });
    assert_rises(rates, Branch::Collect);
}

#[test]
fn each_speed_upgrade_raises_the_speed() {
    let speeds = levels([Speed1, Speed2, Speed3]).map(|upgrades| {
        let mut game = meadow().robot(at(7, 6), &[&upgrades[..], &[Navigation1]].concat()).build();
        game.wait(60);
        game.first().position().distance(at(7, 6))
    });
    assert_rises(speeds, Branch::Speed);
}
