//! An auditor that sees the valley from outside, reads the data files itself, and ignores events.

use std::sync::LazyLock;

use osdl::linear::{IVec2, Vec2, ivec2};
use osdl_synapse::rules::{Game, Robot, Status, Upgrade};
use toml::Table;

use super::plan::tiles;

const SLACK: f32 = 0.003;

struct Facts {
    tuning: Table,
    tree: Table,
    /// For each cell of the valley, the radius of its disc, or `SQUARE`, or 0.
    solids: Vec<Vec<f32>>,
}

const SQUARE: f32 = -1.0;

static FACTS: LazyLock<Facts> = LazyLock::new(|| {
    let map = tiles(include_str!("../../../assets/map/valley.tmx"));
    let size = map.cell_range()[1] + 1;
    let mut solids = vec![vec![0.0; size.x as usize]; size.y as usize];
    let mut set = |cell: IVec2, shape| solids[cell.y as usize][cell.x as usize] = shape;
    for (cell, tile) in map.tiles(map.find_layer("ground").unwrap()) {
        if ["water", "cliff"].contains(&map.tile_info(tile).class.as_str()) {
            set(cell, SQUARE);
        }
    }
    for object in map.objects() {
        let cell = (object.position / 48.0).as_ivec2();
        match object.class.as_str() {
            "hub" => around(cell).for_each(|cell| set(cell, SQUARE)),
            "tree" | "rock" | "deposit" => set(cell, 0.42),
            _ => {}
        }
    }
    let tuning = include_str!("../../../assets/data/tuning.toml").parse().unwrap();
    Facts {
        tuning,
        tree: include_str!("../../../assets/data/upgrades.toml").parse().unwrap(),
        solids,
    }
});

fn around(cell: IVec2) -> impl Iterator<Item = IVec2> {
    (0..9).map(move |index| cell + ivec2(index % 3 - 1, index / 3 - 1))
}

fn number(table: &Table, section: &str, key: &str) -> f64 {
    let value = &table[section][key];
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap()
}

/// Of the best upgrade in `branch` that a robot has completed.
fn figure(robot: &Robot, branch: &str, base: &str) -> f64 {
    let mut best =
        Upgrade::ALL.into_iter().rev().filter(|&it| robot.status(it) == Status::Completed);
    let best = best.find(|it| it.key().starts_with(branch));
    best.map_or_else(
        || number(&FACTS.tuning, "robot", base),
        |it| number(&FACTS.tree, it.key(), "value"),
    )
}

#[derive(Clone, Copy)]
struct Account {
    load: u32,
    statuses: [Status; 12],
    is_carried: bool,
    /// What it could have collected, less what it has.
    allowance: f64,
}

impl Account {
    fn of(robot: &Robot, game: &Game, allowance: f64) -> Self {
        let is_carried = game.player().carrying() == Some(robot.id());
        Self {
            load: robot.load(),
            statuses: Upgrade::ALL.map(|it| robot.status(it)),
            is_carried,
            allowance,
        }
    }
}

pub struct Ledger {
    resources: u64,
    accounts: Vec<Account>,
}

impl Ledger {
    pub fn open(game: &Game) -> Self {
        let accounts = game.robots().iter().map(|robot| Account::of(robot, game, 1.0)).collect();
        Self { resources: game.resources(), accounts }
    }

    /// Checks a game that has played at most one tick since the last audit.
    pub fn audit(&mut self, game: &Game, instant_pickup: bool) {
        check_overlaps(game);
        let mut paid = 0.0;
        for robot in &game.robots()[self.accounts.len()..] {
            let [price, rise, curve] =
                ["price", "rise", "curve"].map(|key| number(&FACTS.tuning, "hub", key));
            let purchases = self.accounts.len() as f64 - 1.0;
            paid += price + rise * purchases + curve * purchases * purchases;
            assert_eq!((robot.load(), game.player().carrying()), (0, Some(robot.id())));
            self.accounts.push(Account::of(robot, game, 1.0));
        }
        for (robot, before) in game.robots().iter().zip(&mut self.accounts) {
            let mut now = Account::of(robot, game, before.allowance);
            paid += upgrade_costs(game, before, &now);
            if now.load < before.load {
                let is_home =
                    robot.position().distance(game.map().hub()) <= game.map().zone_radius() + SLACK;
                let is_due =
                    if now.is_carried { instant_pickup && !before.is_carried } else { is_home };
                assert!(is_due && now.load == 0, "{robot:?} lost its load");
                self.resources += u64::from(before.load);
            } else if !now.is_carried {
                let mut deposits = game.map().deposits().iter();
                if let Some(near) = deposits.find(|it| it.position.distance(robot.position()) < 0.9)
                {
                    now.allowance +=
                        figure(robot, "collect", "rate") * f64::from(near.richness) / 60.0;
                    assert!(f64::from(now.load) <= figure(robot, "capacity", "capacity"));
                    now.allowance = now.allowance.min(2.0) - f64::from(now.load - before.load);
                    assert!(now.allowance > -0.01, "{robot:?} collects too fast");
                } else {
                    assert_eq!(now.load, before.load, "{robot:?} collects from nothing");
                }
            } else {
                assert_eq!(now.load, before.load, "{robot:?} collects in the air");
            }
            *before = now;
        }
        self.resources = self.resources.checked_sub(paid as u64).expect("the player is in debt");
        assert_eq!(game.resources(), self.resources, "the ledger says otherwise");
    }
}

fn upgrade_costs(game: &Game, before: &Account, now: &Account) -> f64 {
    let price = |upgrade: Upgrade| number(&FACTS.tree, upgrade.key(), "price");
    let gates = |upgrade| {
        game.solution(upgrade)
            .unwrap()
            .parts()
            .iter()
            .map(|it| f64::from(it.gate.price()))
            .sum::<f64>()
    };
    let cost =
        |(index, upgrade): (usize, Upgrade)| match (before.statuses[index], now.statuses[index]) {
            (Status::Available, Status::Bought) => price(upgrade),
            (Status::Bought, Status::Completed) => gates(upgrade),
            (Status::Unavailable, Status::Available) => 0.0,
            (before, now) if before == now => 0.0,
            change => panic!("{upgrade:?} went {change:?}"),
        };
    Upgrade::ALL.into_iter().enumerate().map(cost).sum()
}

fn check_overlaps(game: &Game) {
    let standing =
        game.robots().iter().filter(|robot| game.player().carrying() != Some(robot.id()));
    let discs = standing.map(|robot| (robot.position(), 0.32, robot.is_perched()));
    let discs: Vec<_> = discs.chain([(game.player().position(), 0.3, false)]).collect();
    for (index, &(at, radius, is_perched)) in discs.iter().enumerate() {
        for &(other, other_radius, _) in &discs[..index] {
            assert!(at.distance(other) >= radius + other_radius - SLACK, "{at} overlaps {other}");
        }
        for cell in around(at.floor().as_ivec2()) {
            let shape = FACTS.solids.get(cell.y as usize).and_then(|row| row.get(cell.x as usize));
            let (corner, middle) = (cell.as_vec2(), cell.as_vec2() + 0.5);
            let gap = match shape.copied().unwrap_or(SQUARE) {
                0.0 => continue,
                SQUARE => at.distance(at.clamp(corner, corner + Vec2::ONE)),
                _ if is_perched && game.map().deposits().iter().any(|it| it.position == middle) => {
                    continue;
                }
                disc => at.distance(middle) - disc,
            };
            assert!(gap >= radius - SLACK, "{at} overlaps the cell {cell}");
        }
    }
}
