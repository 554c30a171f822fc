//! Whole nights, from the title, through the keys.

use std::process::Command;

use osdl_dungeon::rules::{Event, Outcome};

use crate::bot::Bot;
use crate::player::Player;

const WIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/replays/win.replay");

fn assert_wins(seeds: impl IntoIterator<Item = u64>) {
    let loses = |&seed: &u64| {
        let mut player = Player::from_title(seed, &[]);
        let (outcome, keep) = (player.hand_to(Bot::careful()), player.keep());
        let (time, health) = (player.test.game().played().as_secs(), keep.paladin.health);
        println!(
            "seed {seed}: {outcome:?} after {time} s, health {health}, alarms {}",
            keep.alarms
        );
        let has_met_the_wolf =
            player.events.iter().any(|event| matches!(event, Event::Changed { .. }));
        outcome != Some(Outcome::Escaped) || !has_met_the_wolf
    };
    assert_eq!(Vec::from_iter(seeds.into_iter().filter(loses)), [0; 0], "these seeds were lost");
}

#[test]
fn a_careful_bot_escapes() {
    assert_wins([1]);
}

#[test]
#[ignore = "slow"]
fn long_a_careful_bot_escapes_from_the_first_ten_keeps() {
    assert_wins(1..=10);
}

#[test]
#[ignore = "slow"]
fn long_a_careful_bot_escapes_from_ten_more() {
    assert_wins(11..=20);
}

#[test]
fn a_careless_bot_is_caught() {
    assert_eq!(Player::from_title(1, &[]).hand_to(Bot::careless()), Some(Outcome::Caught));
}

#[test]
#[ignore = "slow"]
fn long_a_careless_bot_is_caught_in_most_of_the_same_keeps() {
    let end = |seed| Player::from_title(seed, &[]).hand_to(Bot::careless());
    let caught = (1..=20).filter(|&seed| end(seed) == Some(Outcome::Caught)).count();
    println!("caught in {caught} of 20");
    assert!(caught > 10);
}

/// After a change to the rules, renew it with `OSDL_RENEW=1 cargo test -p osdl-dungeon replay`.
#[test]
fn the_kept_replay_ends_in_an_escape() {
    if std::env::var_os("OSDL_RENEW").is_some() {
        let mut player = Player::from_title(3, &["--record", WIN]);
        assert_eq!(player.hand_to(Bot::careful()), Some(Outcome::Escaped));
        player.test.run(120);
        player.test.finish().unwrap();
        // Only the keys are kept, so that it plays in any window, however long the art takes to load.
        let recorded = std::fs::read_to_string(WIN).unwrap();
        let is_kept = |line: &&str| !line.starts_with("size ") && !line.contains(" job ");
        std::fs::write(WIN, String::from_iter(recorded.split_inclusive('\n').filter(is_kept)))
            .unwrap();
    }
    let run = Command::new(env!("CARGO_BIN_EXE_dungeon"))
        .args(["--headless", "--size", "160x90", "--replay", WIN])
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&run.stdout);
    assert!(
        run.status.success() && printed.lines().last().unwrap().starts_with("escaped"),
        "{run:?}"
    );
}
