//! The program round the rules: keys, menus, saves and sound, tried as a player would.

mod controls;
mod guide;
mod hour;
mod looks;
mod menus;
mod saves;
mod sound;

use osdl::data::Store;
use osdl::input::Key;
use osdl::linear::{Direction, Vec2};
use osdl_synapse::rules::{Game, Map, Scenario};

use crate::support::{Test, app, at_menu, choose};

/// The deposit that is nearest to the hub.
fn deposit() -> Vec2 {
    let map = Map::valley();
    let places = map.deposits().iter().map(|deposit| deposit.position);
    places.min_by(|a, b| a.distance(map.hub()).total_cmp(&b.distance(map.hub()))).unwrap()
}

/// The player faces a robot that has just been set on a deposit.
fn at_deposit() -> Scenario {
    Scenario::new(1).player(deposit() + Vec2::Y, Direction::North).robot(deposit(), &[])
}

/// The player stands by the hub, out of the robot's reach.
fn at_hub() -> Scenario {
    let spot = Map::valley().hub() + Vec2::Y * 2.0;
    Scenario::new(1).player(spot, Direction::North).robot(deposit(), &[])
}

/// A game in which a robot is about to deliver the load that reaches `milestone`, from 1.
fn about_to_reach(milestone: usize) -> Game {
    let delivered = |amount| Scenario::new(1).delivered(amount);
    let goal = (0..milestone).fold(0, |goal, _| delivered(goal).build().next_milestone().unwrap());
    let mut game = delivered(goal - 1).fleet(3, &osdl_synapse::rules::Upgrade::ALL).build();
    for _ in 0..10_000 {
        let before = game.clone();
        game.step(Default::default());
        if game.milestone() == milestone {
            return before;
        }
    }
    panic!("the robots deliver nothing");
}

fn with_saves(store: &Store) -> Test {
    let mut test = at_menu(app().store(store.clone()));
    test.step();
    test
}

fn new_game(store: &Store) -> Test {
    let mut test = with_saves(store);
    choose(&mut test, "play");
    test
}

/// Presses Escape, and waits for the screen that follows.
fn escape(test: &mut Test) -> &mut Test {
    test.tap(Key::Escape).run_until(60, |game| !game.scenes().is_changing())
}

fn world(test: &Test) -> &Game {
    test.game().world()
}
