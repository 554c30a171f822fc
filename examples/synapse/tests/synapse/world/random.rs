//! Seeded runs of random input, audited at every tick.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use osdl::linear::{Direction, Vec2, vec2};
use osdl_synapse::rules::{Axis, EventKind, Game, Intent, Map, Scenario, Upgrade};

use super::answer;
use super::ledger::Ledger;

/// A crowd round the hub, a deposit or a bridge, with any upgrades and any purse.
pub fn situation(seed: u64) -> Game {
    let (mut rng, map) = (Rng::with_seed(seed), Map::valley());
    let deposit = map.deposits()[rng.usize(..map.deposits().len())].position;
    let middle = [map.hub(), map.hub(), deposit, vec2(39.0, 30.0)][rng.usize(..4)];
    let mut near = |range: f32| middle + (vec2(rng.f32(), rng.f32()) - 0.5) * range;
    let places: Vec<Vec2> = (0..seed % 12).map(|_| near(8.0)).chain([deposit]).collect();
    let mut scenario = Scenario::new(seed).player(near(6.0), Direction::South);
    for place in places {
        let upgrades: Vec<_> = Upgrade::ALL.into_iter().filter(|_| rng.u8(..5) == 0).collect();
        scenario = scenario.robot(place, &upgrades);
    }
    scenario.resources(rng.u64(..40).pow(3)).build()
}

/// Presses keys at random, with a leaning toward robots, deposits and the hub.
#[derive(Clone)]
pub struct Monkey {
    rng: Rng,
    pub intent: Intent,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let intent = Intent { instant_pickup: seed.is_multiple_of(3), ..Intent::default() };
        Self { rng: Rng::with_seed(!seed), intent }
    }

    /// Plays a tick, and may try something in a robot's upgrades first.
    pub fn play(&mut self, game: &mut Game) {
        let (rng, at) = (&mut self.rng, game.player().position());
        let robot = &game.robots()[rng.usize(..game.robots().len())];
        if rng.u8(..12) == 0 {
            let deposits = game.map().deposits().iter().map(|deposit| deposit.position);
            let deposit = deposits.min_by_key(|it| it.distance(at) as u32).unwrap();
            let lure = [robot.position(), deposit, game.map().hub(), at][rng.usize(..4)];
            let toward = Direction::nearest(lure - at, Direction::CARDINAL);
            self.intent.heading =
                if rng.u8(..4) == 0 { rng.choice(Direction::ALL) } else { toward };
        }
        let (robot, upgrade) = (robot.id(), Upgrade::ALL[rng.usize(..12)]);
        match rng.u8(..40) {
            0..=2 => drop(game.buy(robot, upgrade)),
            3..=12 => drop(game.validate(robot, upgrade, answer(upgrade))),
            13 => drop(
                game.set_axis(robot, if rng.bool() { Axis::Horizontal } else { Axis::Vertical }),
            ),
            14 => game.set_draft(upgrade, rng.bool().then(|| answer(Upgrade::Collect1).clone())),
            _ => {}
        }
        (self.intent.carry, self.intent.interact) = (rng.u8(..25) == 0, rng.u8(..60) == 0);
        game.step(self.intent);
    }
}

fn run(seeds: std::ops::Range<u64>, ticks: u32) {
    let mut kinds = HashSet::new();
    for seed in seeds {
        println!("seed {seed}");
        let (mut game, mut monkey) = (situation(seed), Monkey::new(seed));
        let mut ledger = Ledger::open(&game);
        for _ in 0..ticks {
            monkey.play(&mut game);
            ledger.audit(&game, monkey.intent.instant_pickup);
            // A robot that could not be set down would leave the player without income.
            assert!(game.events().iter().all(|event| event.kind != EventKind::NoRoom));
            kinds.extend(game.events().iter().map(|event| discriminant(&event.kind)));
        }
    }
    assert!(kinds.len() >= 14, "only {} kinds of event happened", kinds.len());
}

#[test]
#[should_panic = "the ledger says otherwise"]
fn the_ledger_notices_a_resource_from_nowhere() {
    Ledger::open(&Game::new(1)).audit(&Scenario::new(1).resources(1).build(), false);
}

#[test]
fn two_hundred_random_runs_overlap_nothing_and_balance_the_books() {
    run(0..200, 900);
}

#[test]
#[ignore = "plays each run for five minutes"]
fn long_random_runs_overlap_nothing_and_balance_the_books() {
    run(200..400, 18_000);
}
