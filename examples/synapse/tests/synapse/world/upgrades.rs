//! The tree, and what buying and validating do.

use osdl::linear::ivec2;
use osdl_synapse::rules::circuit::{Circuit, Gate, Gates, Refusal, Sink, Source};
use osdl_synapse::rules::{Axis, Denial, Game, RobotId, Status, Upgrade, Upgrade::*};

use super::plan::meadow;
use super::{Played, answer, at};

fn workshop(resources: u64) -> (Game, [RobotId; 2]) {
    let game = meadow().resources(resources).robot(at(8, 6), &[]).robot(at(10, 6), &[]).build();
    let ids = [0, 1].map(|index| game.robots()[index].id());
    (game, ids)
}

fn with_status(game: &Game, status: Status) -> Vec<Upgrade> {
    Upgrade::ALL.into_iter().filter(|&it| game.first().status(it) == status).collect()
}

#[test]
fn the_tree_has_four_tiers_and_speed_branches_off_navigation() {
    let tier = |tier| Upgrade::ALL.into_iter().filter(|it| it.tier() == tier).collect::<Vec<_>>();
    assert_eq!(tier(1), [Capacity1, Collect1, Navigation1]);
    assert_eq!(tier(2), [Capacity2, Collect2, Navigation2, Speed1]);
    assert_eq!(tier(3), [Capacity3, Collect3, Navigation3, Speed2]);
    assert_eq!(tier(4), [Speed3]);
    assert_eq!(Speed1.requires(), Some(Navigation1));
}

#[test]
fn buying_opens_the_puzzle_and_only_solving_it_gives_the_effect_and_the_successors() {
    let (mut game, [robot, _]) = workshop(1000);
    assert_eq!(game.validate(robot, Capacity1, answer(Capacity1)), Err(Denial::NotBought));
    game.buy(robot, Capacity1).unwrap();
    assert_eq!(game.resources(), 1000 - Capacity1.price());
    assert_eq!((game.first().status(Capacity1), game.first().capacity()), (Status::Bought, 10));
    assert_eq!(game.buy(robot, Capacity2), Err(Denial::Locked));

    game.validate(robot, Capacity1, answer(Capacity1)).unwrap();
    assert_eq!(game.resources(), 1000 - Capacity1.price() - u64::from(Gate::Not.price()));
    assert!(game.first().capacity() > 10);
    assert_eq!(with_status(&game, Status::Completed), [Capacity1]);
    assert_eq!(with_status(&game, Status::Available), [Capacity2, Collect1, Navigation1]);
}

#[test]
fn either_axis_of_navigation_1_leads_to_navigation_2_and_speed_1() {
    for axis in [Axis::Horizontal, Axis::Vertical] {
        let (mut game, [robot, _]) = workshop(1000);
        assert_eq!(
            (game.set_axis(robot, axis), game.first().axis()),
            (Err(Denial::NotBought), None)
        );
        game.install(robot, Navigation1);
        game.set_axis(robot, axis).unwrap();
        assert_eq!(game.first().axis(), Some(axis));
        assert_eq!(
            with_status(&game, Status::Available),
            [Capacity1, Collect1, Navigation2, Speed1]
        );
    }
}

#[test]
fn an_upgrade_that_is_too_dear_is_not_bought() {
    let (mut game, [robot, _]) = workshop(Collect1.price() - 1);
    let before = game.clone();
    assert_eq!(game.buy(robot, Collect1), Err(Denial::TooDear { missing: 1 }));
    assert_eq!(game, before);
}

#[test]
fn nothing_is_paid_for_twice() {
    let (mut game, [robot, _]) = workshop(1000);
    game.install(robot, Capacity1);
    game.buy(robot, Collect1).unwrap();
    let before = game.clone();
    assert_eq!(game.buy(robot, Collect1), Err(Denial::AlreadyBought));
    assert_eq!(game.buy(robot, Capacity1), Err(Denial::AlreadyCompleted));
    assert_eq!(game.validate(robot, Capacity1, answer(Capacity1)), Err(Denial::AlreadyCompleted));
    assert_eq!(game, before);
}

#[test]
fn a_wrong_unfinished_or_locked_circuit_is_refused_with_the_reason_and_costs_nothing() {
    let (mut game, [robot, _]) = workshop(1000);
    game.buy(robot, Collect1).unwrap();
    let before = game.clone();
    for (gate, wires, reason) in [
        (Gate::Or, 3, Refusal::Wrong { rows: 2 }),
        (Gate::And, 2, Refusal::Unfinished(Sink::Output(0))),
        (Gate::Xor, 3, Refusal::Locked(Gate::Xor)),
    ] {
        let mut circuit = Circuit::default();
        let part = circuit.place(gate, ivec2(15, 11)).unwrap();
        let inputs = [0, 1].map(|pin| (Source::Input(pin), Sink::Gate(part, pin)));
        for (from, to) in
            inputs.into_iter().chain([(Source::Gate(part), Sink::Output(0))]).take(wires)
        {
            circuit.connect(from, to).unwrap();
        }
        assert_eq!(game.validate(robot, Collect1, &circuit), Err(Denial::Circuit(reason)));
        assert_eq!(game, before);
    }
}

#[test]
fn validating_pays_with_the_resources_of_that_moment() {
    let scenario = meadow().resources(Capacity1.price()).robot(at(12, 3), &[Navigation1]);
    let (mut game, cost) = (scenario.build(), u64::from(Gate::Not.price()));
    let robot = game.first().id();
    game.buy(robot, Capacity1).unwrap();
    assert_eq!(
        game.validate(robot, Capacity1, answer(Capacity1)),
        Err(Denial::TooDear { missing: cost })
    );
    game.wait_until(|game| game.resources() == 10);
    game.validate(robot, Capacity1, answer(Capacity1)).unwrap();
    assert_eq!(game.resources(), 10 - cost);
}

#[test]
fn upgrades_belong_to_one_robot_and_a_circuit_is_reinstalled_at_the_price_of_its_gates() {
    let (mut game, [first, second]) = workshop(1000);
    assert_eq!(game.solution(Collect1), None);
    game.install(first, Collect1);
    assert_eq!(game.robot(second).status(Collect1), Status::Available);
    game.buy(second, Collect1).unwrap();
    let (before, circuit) = (game.resources(), game.solution(Collect1).unwrap().clone());
    game.validate(second, Collect1, &circuit).unwrap();
    assert_eq!(before - game.resources(), u64::from(Gate::And.price()));
    assert_eq!((game.totals().upgrades, game.totals().puzzles), (2, 1));
}

#[test]
fn the_cheapest_of_the_players_circuits_is_the_one_kept() {
    let mut wasteful = answer(Collect1).clone();
    wasteful.place(Gate::Not, ivec2(15, 2)).unwrap();
    for circuits in [[&wasteful, answer(Collect1)], [answer(Collect1), &wasteful]] {
        let (mut game, robots) = workshop(1000);
        for (robot, circuit) in robots.into_iter().zip(circuits) {
            game.buy(robot, Collect1).unwrap();
            game.validate(robot, Collect1, circuit).unwrap();
        }
        assert_eq!(game.solution(Collect1), Some(answer(Collect1)));
    }
}

#[test]
fn four_puzzles_each_unlock_a_gate() {
    let (mut game, [robot, _]) = workshop(100_000);
    let mut expected = Gates::BASIC;
    for upgrade in Upgrade::ALL {
        game.install(robot, upgrade);
        expected = match upgrade {
            Capacity2 => expected.with(Gate::Nand),
            Collect2 => expected.with(Gate::Nor),
            Speed1 => expected.with(Gate::Xor),
            Speed2 => expected.with(Gate::Xnor),
            _ => expected,
        };
        assert_eq!(game.unlocked_gates(), expected, "after {upgrade:?}");
    }
}

#[test]
fn a_draft_is_kept_until_its_puzzle_is_solved() {
    let (mut game, [robot, _]) = workshop(1000);
    game.set_draft(Collect1, Some(answer(Capacity1).clone()));
    game.install(robot, Capacity1);
    assert_eq!(game.draft(Collect1), Some(answer(Capacity1)));
    game.install(robot, Collect1);
    assert_eq!(game.draft(Collect1), None);
}
