//! The tree of upgrades and the puzzles, as a player meets them.

mod editing;
mod gates;
mod looks;

mod tree;
mod validating;

use osdl::input::Key;
use osdl::linear::{Direction, IVec2, Vec2};
use osdl_synapse::rules::circuit::Gate;
use osdl_synapse::rules::{Axis, Game, Map, Robot, Scenario, Upgrade};
use osdl_synapse::screens::Upgrades;
use osdl_synapse::view::puzzle::{Counters, Tool, layout};

use crate::bot::wiring::{buy, click, puzzle};
use crate::support::{Mode, Test, playing_in};

/// A game whose first robot has `upgrades`, and stands in front of the player.
fn beside(upgrades: &[Upgrade], resources: u64) -> Scenario {
    let start = Map::valley().start();
    Scenario::new(1)
        .resources(resources)
        .player(start, Direction::East)
        .robot(start + Vec2::X * 0.8, upgrades)
}

fn tree_of(game: Game, mode: Mode) -> Test {
    let mut test = playing_in(game, mode);
    test.tap(Key::E).run_until(60, |game| {
        game.scenes().top::<Upgrades>().is_some() && !game.scenes().is_changing()
    });
    test.run(20).sound();
    test
}

fn tree(upgrades: &[Upgrade], resources: u64) -> Test {
    tree_of(beside(upgrades, resources).build(), Mode::PLAIN)
}

/// In the puzzle of `upgrade`, with `left` resources once that is bought.
fn wiring(upgrade: Upgrade, left: u64) -> Test {
    let mut test = tree(upgrade.requires().as_slice(), upgrade.price() + left);
    buy(&mut test, upgrade, Axis::Horizontal);
    test.run(30).sound();
    test
}

fn game(test: &Test) -> &Game {
    &test.game().scenes().shared().game
}

fn robot(test: &Test) -> &Robot {
    game(test).robot(test.game().scenes().find::<Upgrades>().unwrap().robot())
}

fn counters(test: &Test) -> (u64, u64, i64) {
    let Counters { resources, cost, left } = puzzle(test).counters(test.game().scenes().shared());
    (resources, cost, left)
}

fn select(test: &mut Test, gate: Gate) -> &mut Test {
    click(test, layout::tile(Tool::Gate(gate)).center())
}

fn at(x: i32, y: i32) -> Vec2 {
    layout::point(IVec2::new(x, y))
}

fn put(test: &mut Test, gate: Gate, x: i32, y: i32) -> &mut Test {
    click(select(test, gate), at(x, y))
}

fn price(gate: Gate) -> u64 {
    gate.price().into()
}

/// What the screen writes outside its widgets.
fn captions(test: &mut Test) -> Vec<String> {
    test.frame();
    test.game().scenes().shared().bench.captions().into_iter().map(|caption| caption.text).collect()
}

/// The mean red, green and blue of a square of the picture, `side` wide.
fn colour(test: &mut Test, middle: Vec2, side: u32) -> [f32; 3] {
    let (frame, corner) = (test.frame(), middle.as_uvec2() - side / 2);
    let pixels =
        (0..side * side).map(|it| frame.pixel(corner.x + it % side, corner.y + it / side).unwrap());
    let sum = pixels.fold([0.0; 3], |[r, g, b], it| {
        [r + f32::from(it.r), g + f32::from(it.g), b + f32::from(it.b)]
    });
    sum.map(|it| it / (side * side) as f32)
}

/// How far a colour is from grey.
fn chroma(colour: [f32; 3]) -> f32 {
    colour.into_iter().fold(0.0, f32::max) - colour.into_iter().fold(255.0, f32::min)
}
