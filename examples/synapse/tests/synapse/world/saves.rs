//! Saving at any moment, and loading what has been tampered with.

use osdl::data::{Format, Store};
use osdl_synapse::rules::{Game, Scenario, Upgrade};
use serde_json::{Value, json};

use super::random::{Monkey, situation};
use super::{Played, SPACE};

fn reloaded(game: &Game) -> Game {
    let store = Store::in_memory();
    store.save("game.save", &Format::save(), game).unwrap();
    store.load("game.save", &Format::save()).unwrap().unwrap()
}

/// A twin that is saved and loaded every few ticks stays the same as a game that never is.
fn check_twins(mut game: Game, seed: u64, ticks: u64, period: u64) {
    let (mut twin, mut monkeys) = (game.clone(), [Monkey::new(seed), Monkey::new(seed)]);
    for tick in 0..ticks {
        if (tick + seed).is_multiple_of(period) {
            twin = reloaded(&twin);
        }
        monkeys[0].play(&mut game);
        monkeys[1].play(&mut twin);
        assert!(game == twin && game.events() == twin.events(), "seed {seed}, tick {tick}");
    }
}

#[test]
fn saving_at_any_moment_and_loading_gives_the_same_game() {
    check_twins(situation(5), 5, 120, 1);
    (0..12).for_each(|seed| check_twins(situation(seed), seed, 900, 67));
    check_twins(Scenario::new(1).fleet(100, &[Upgrade::Navigation3]).build(), 1, 600, 101);
}

#[test]
#[ignore = "saves forty thousand times"]
fn long_saving_at_any_moment_and_loading_gives_the_same_game() {
    (0..200).for_each(|seed| check_twins(situation(seed), seed, 3600, 19));
}

/// Two robots at work, and one in the player's hands.
fn saved() -> Value {
    let map = Game::new(1).map().clone();
    let scenario = Scenario::new(1).resources(500).robot(map.deposits()[0].position, &[]);
    let mut game = scenario.fleet(1, &[Upgrade::Navigation3]).robot(map.start(), &[]).build();
    game.install(game.first().id(), Upgrade::Collect1);
    game.press(SPACE);
    game.wait(60);
    serde_json::to_value(game).unwrap()
}

fn edited(mut save: Value, path: &str, value: Value) -> Result<Game, serde_json::Error> {
    *save.pointer_mut(path).unwrap_or_else(|| panic!("there is no {path}")) = value;
    serde_json::from_value(save)
}

#[test]
fn an_edited_game_is_refused_with_the_reason() {
    for (path, value, told) in [
        ("/books/resources", json!(9999), "the resources do not add up"),
        ("/player/position", json!([-3.0, 4.0]), "the player is off the map"),
        ("/player/position", json!(Game::new(1).map().hub()), "the player is inside something"),
        ("/player/carrying", json!(7), "the carried robot does not exist"),
        ("/player/carrying", json!(null), "robot 3: it cannot be doing"),
        ("/robots/0/load", json!(11), "robot 1: it holds more than it can"),
        ("/robots/0/name", json!("\u{1b}[2J"), "robot 1: its name"),
        ("/robots/0/levels", json!([0, 1, 0, 2]), "robot 1: it has speed-1 too early"),
        ("/robots/0/deposit", json!(99), "robot 1: its deposit does not exist"),
        ("/robots/1/position", json!([0.5, 0.5]), "robot 2 is inside something"),
        ("/solutions/collect-1/wires", json!([]), "the circuit for collect-1 does not solve it"),
    ] {
        let error = edited(saved(), path, value).expect_err(path).to_string();
        assert!(error.contains(told), "{path}: {error}");
    }
}

fn paths(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| paths(it, format!("{path}/{key}"), found))
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(key, it)| paths(it, format!("{path}/{key}"), found))
        }
        _ => {}
    }
    found.push(path);
}

#[test]
fn whatever_is_edited_a_game_is_refused_or_plays_on() {
    let (save, mut all, mut counts) = (saved(), Vec::new(), [0, 0]);
    paths(&save, String::new(), &mut all);
    let numbers =
        [json!(0), json!(2), json!(255), json!(u32::MAX), json!(u64::MAX), json!(-1), json!(1e38)];
    let others = [json!(null), json!([]), json!(true), json!("Outbound"), json!("Collecting")];
    for path in &all {
        for value in numbers.iter().chain(&others) {
            let game = edited(save.clone(), path, value.clone());
            counts[usize::from(game.is_ok())] += 1;
            if let Ok(mut game) = game {
                println!("{path} = {value}");
                let mut monkey = Monkey::new(1);
                (0..90).for_each(|_| monkey.play(&mut game));
                assert!(game.totals().time().as_secs() > 0);
                assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
            }
        }
    }
    assert!(counts[0] > 1000 && counts[1] > 100, "{counts:?}");
}
