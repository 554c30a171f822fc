//! The rules of the world, played with no screen.

mod crowds;
mod hub;
mod ledger;
mod maps;
mod mashing;
mod navigation;
mod plan;
mod player;
mod random;
mod robots;
mod saves;
mod upgrades;

use std::sync::OnceLock;

use osdl::linear::{Direction, Vec2, vec2};
use osdl_synapse::rules::circuit::{Circuit, Gates};
use osdl_synapse::rules::{EventKind, Game, Intent, Robot, RobotId, Upgrade};

use crate::circuit::search::cheapest;

const NOTHING: Intent =
    Intent { heading: None, carry: false, interact: false, instant_pickup: false };
const SPACE: Intent = Intent { carry: true, ..NOTHING };
const ENTER: Intent = Intent { interact: true, ..NOTHING };

/// The middle of a cell.
fn at(x: i32, y: i32) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5)
}

/// A cheapest circuit of the gates that any robot which can buy `upgrade` has unlocked.
pub fn answer(upgrade: Upgrade) -> &'static Circuit {
    static ANSWERS: [OnceLock<Circuit>; 12] = [const { OnceLock::new() }; 12];
    ANSWERS[upgrade as usize].get_or_init(|| {
        let earlier = std::iter::successors(upgrade.requires(), |it| it.requires());
        let gates = earlier.filter_map(|it| it.puzzle().unlocks()).fold(Gates::BASIC, Gates::with);
        cheapest(upgrade.puzzle(), gates)
    })
}

/// Each method that plays returns what happened meanwhile.
trait Played {
    fn hold(&mut self, intent: Intent, ticks: u32) -> Vec<EventKind>;
    /// Panics if it takes more than two minutes.
    fn wait_until(&mut self, is_reached: impl FnMut(&Game) -> bool);
    fn install(&mut self, robot: RobotId, upgrade: Upgrade);
    fn first(&self) -> &Robot;

    fn press(&mut self, intent: Intent) -> Vec<EventKind> {
        self.hold(intent, 1)
    }

    fn wait(&mut self, ticks: u32) -> Vec<EventKind> {
        self.hold(NOTHING, ticks)
    }

    fn walk(&mut self, heading: Direction, ticks: u32) -> Vec<EventKind> {
        self.hold(Intent { heading: Some(heading), ..NOTHING }, ticks)
    }
}

impl Played for Game {
    fn hold(&mut self, intent: Intent, ticks: u32) -> Vec<EventKind> {
        let mut kinds = Vec::new();
        for _ in 0..ticks {
            self.step(intent);
            kinds.extend(self.events().iter().map(|event| event.kind));
        }
        kinds
    }

    #[track_caller]
    fn wait_until(&mut self, mut is_reached: impl FnMut(&Game) -> bool) {
        for _ in 0..7200 {
            if is_reached(self) {
                return;
            }
            self.step(NOTHING);
        }
        panic!("it never happened: {:#?}", self.robots());
    }

    #[track_caller]
    fn install(&mut self, robot: RobotId, upgrade: Upgrade) {
        self.buy(robot, upgrade).unwrap();
        self.validate(robot, upgrade, answer(upgrade)).unwrap();
    }

    fn first(&self) -> &Robot {
        &self.robots()[0]
    }
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.01, "{found}, not {expected}");
}
