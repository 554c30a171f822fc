//! Robots never deadlock, however many they are.

use osdl_synapse::rules::{EventKind, Game, Scenario, Upgrade, Upgrade::*};

use super::plan::on;
use super::{NOTHING, at};

/// The longest that any robot with a deposit goes without delivering, in seconds.
fn longest_fast(game: &mut Game, seconds: u64) -> u64 {
    let (mut last, mut longest) = (vec![0; game.robots().len()], 0);
    for tick in 0..seconds * 60 {
        game.step(NOTHING);
        for event in game.events() {
            if let EventKind::Delivered { robot, .. } = event.kind {
                last[robot.index()] = tick;
            }
        }
        let working = game.robots().iter().filter(|robot| robot.assigned().is_some());
        longest = working.map(|robot| tick - last[robot.id().index()]).fold(longest, u64::max);
    }
    println!("{} robots: {} ticks at worst, {} delivered", last.len(), longest, game.resources());
    longest / 60
}

/// A hundred deposits, all beyond one bridge.
fn one_bridge(width: usize) -> Scenario {
    let mark = |x: usize, y: usize| match (x, y) {
        (5, 15) => 'H',
        (0, 0) => '@',
        (1, 0) => 'r',
        (14..=17, _) if (15..15 + width).contains(&y) => '=',
        (14..=17, _) => '~',
        (21.., _) if x.is_multiple_of(3) && y % 3 == 1 => '9',
        _ => '.',
    };
    on(&(0..30).map(|y| (0..50).map(|x| mark(x, y)).collect::<String>()).collect::<Vec<_>>())
}

/// With Navigation 3, and every speed.
fn mixed(scenario: Scenario, count: usize) -> Game {
    let speeds = [Navigation1, Speed1, Speed2, Speed3].into_iter().cycle().take(count);
    speeds.fold(scenario, |it, speed| it.fleet(1, &[Navigation3, speed])).build()
}

fn working(game: &Game) -> usize {
    game.robots().iter().filter(|robot| robot.assigned().is_some()).count()
}

#[test]
fn a_hundred_robots_share_one_bridge_and_all_keep_delivering() {
    let mut game = mixed(one_bridge(2), 100);
    assert!(longest_fast(&mut game, 150) < 120);
    assert_eq!(working(&game), 100);
}

#[test]
#[ignore = "plays for two hours"]
fn long_a_hundred_robots_never_deadlock_on_a_bridge() {
    for (width, count) in [(2, 100), (2, 99), (2, 60), (1, 30)] {
        assert!(longest_fast(&mut mixed(one_bridge(width), count), 1800) < 180);
    }
}

#[test]
fn a_hundred_robots_round_the_hub_let_the_workers_through() {
    let mut game = Scenario::new(1).fleet(100, &Upgrade::ALL).build();
    assert!(longest_fast(&mut game, 90) < 45);
    assert_eq!(working(&game), game.map().deposits().len());
}

#[test]
fn robots_that_drive_straight_get_past_one_another_at_the_hub() {
    let mark = |x: i32, y: i32| match (x, y, (x - 12).abs().max((y - 12).abs())) {
        (12, 12, _) => 'H',
        (0, 0, _) => '@',
        (1, 0, _) => 'r',
        (_, _, 10) if (x + y) % 2 == 0 => '9',
        _ => '.',
    };
    let rows: Vec<String> = (0..25).map(|y| (0..25).map(|x| mark(x, y)).collect()).collect();
    let mut game = on(&rows).fleet(60, &[Navigation2]).build();
    assert!(longest_fast(&mut game, 90) < 40);
    assert_eq!(working(&game), 40);
}

#[test]
fn robots_get_past_one_another_in_a_dead_end_one_cell_wide() {
    let rows = [
        ".......~~~9~9~9~",
        "..H...r........9",
        ".......~~~9~9~9~",
        ".......~~~~~~~~~",
        "@......~~~~~~~~~",
    ];
    let mut game = mixed(on(&rows), 7);
    assert!(longest_fast(&mut game, 240) < 120);
    assert_eq!(working(&game), 7);
}

#[test]
fn idle_robots_that_fill_a_bridge_are_nudged_aside() {
    let cells = (14..18).flat_map(|x| [at(x, 15), at(x, 16)]);
    let mut game =
        cells.fold(one_bridge(2).fleet(1, &[Navigation3]), |it, cell| it.robot(cell, &[])).build();
    assert!(longest_fast(&mut game, 90) < 45);
    assert_eq!(working(&game), 1);
}
