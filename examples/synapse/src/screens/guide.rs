//! The prompts of the first minutes. They follow from the state of the game, so they are right
//! whatever order the player does things in, and after a load.

use osdl::Tick;
use osdl::linear::Vec2;
use osdl::ui::Anchor;

use super::controls::{self, Action};
use super::{Shared, parts};
use crate::rules::{Axis, Branch, Deposit, Focus, Game, Robot, Status, Upgrade};
use crate::view::Icon;

/// A player who has reached this milestone needs no more.
const LAST_MILESTONE: usize = 2;
const WALK: &[Action] = &[Action::Up, Action::Left, Action::Down, Action::Right];

/// What the player might do next.
#[derive(Debug)]
pub struct Lesson {
    /// Of a message that has a `title`, after `guide-`.
    name: &'static str,
    icon: Icon,
    keys: &'static [Action],
    /// Where an arrow points, in cells.
    pub place: Option<Vec2>,
    /// The resources that it speaks of.
    amount: u64,
}

impl Lesson {
    fn new(name: &'static str, icon: Icon, keys: &'static [Action], place: Option<Vec2>) -> Self {
        Self { name, icon, keys, place, amount: 0 }
    }

    pub fn due(game: &Game) -> Option<Self> {
        if game.milestone() >= LAST_MILESTONE {
            return None;
        }
        let (totals, navigation) = (game.totals(), |robot: &Robot| robot.level(Branch::Navigation));
        let wirable = |robot| bought(robot).filter(|&it| par(game, it) <= game.resources());
        if totals.delivered == 0 && game.resources() == 0 {
            Some(errand(game))
        } else if let Some(robot) = game.robots().iter().find(|robot| wirable(robot).is_some()) {
            Some(Self::new("wire", Icon::Gate, &[Action::Use], standing(game, robot)))
        } else if totals.puzzles == 0 {
            Some(upgrade(game, "upgrade", "earn", Upgrade::Capacity1))
        } else if let Some(robot) = game.robots().iter().find(|robot| is_astray(game, robot)) {
            Some(line_up(game, robot))
        } else if totals.robots == 1 {
            let buy = Self::new("buy", Icon::Hub, &[Action::Carry], Some(game.map().hub()));
            let can_buy = game.player().carrying().is_none();
            let price = game.robot_price()?;
            Some(if can_buy && game.resources() >= price {
                buy
            } else {
                earn(game, "save-up", price)
            })
        } else if game.robots().iter().all(|robot| navigation(robot) == 0) {
            Some(upgrade(game, "automate", "earn-navigation", Upgrade::Navigation1))
        } else {
            None
        }
    }

    pub fn show(&self, Shared { texts, art, look, .. }: &Shared, tick: &mut Tick) {
        let mut keys: Vec<_> =
            self.keys.iter().map(|&it| controls::prompt(it, tick, texts)).collect();
        // Four names of a stick's sides would leave the sentence no room.
        if keys.len() > 1 && keys.iter().any(|key| key.chars().count() > 1) {
            keys.clear();
        }
        let say = |part| {
            texts.fill(&format!("guide-{}{part}", self.name), [("amount", self.amount.into())])
        };
        tick.ui().hud("guide").anchor(Anchor::Bottom).width(720.0).passive().show(|ui| {
            ui.row(|ui| {
                parts::icon(ui, art, self.icon, 46.0);
                let words = ui.column(|ui| {
                    ui.label(&say(".title")).bold().primary();
                    ui.label(&say("")).scale(0.85);
                });
                words.grow();
                keys.iter().for_each(|key| parts::key(ui, look, key));
            });
        });
    }
}

/// The next step of fetching a load by hand.
fn errand(game: &Game) -> Lesson {
    let (map, player) = (game.map(), game.player());
    if let Some(robot) = player.carrying() {
        if game.robot(robot).load() > 0 {
            return Lesson::new("bring-home", Icon::Hub, &[Action::Carry], Some(map.hub()));
        }
        let is_free = |&index: &usize| game.robots().iter().all(|it| it.deposit() != Some(index));
        let free = (0..map.deposits().len()).filter(is_free).map(|it| map.deposits()[it].position);
        return Lesson::new(
            "set-down",
            Icon::Crystal,
            &[Action::Carry],
            nearest(player.position(), free),
        );
    }
    let find = |is_it: fn(&Robot) -> bool| {
        nearest(player.position(), game.robots().iter().filter(|it| is_it(it)).map(Robot::position))
    };
    let is_waiting = |it: &Robot| it.is_full() || (it.load() > 0 && it.deposit().is_none());
    if let Some(robot) = find(is_waiting) {
        Lesson::new("fetch", Icon::Robot, &[Action::Carry], Some(robot))
    } else if let Some(robot) = find(|it| it.deposit().is_none()) {
        match game.focus() {
            Some(Focus::Robot(_)) => {
                Lesson::new("lift", Icon::Robot, &[Action::Carry], Some(robot))
            }
            _ => Lesson::new("walk", Icon::Robot, WALK, Some(robot)),
        }
    } else {
        Lesson::new("wait", Icon::Crystal, &[], None)
    }
}

/// More errands, until the player has `amount`.
fn earn(game: &Game, name: &'static str, amount: u64) -> Lesson {
    Lesson { amount, ..Lesson::new(name, Icon::Income, &[], errand(game).place) }
}

/// The lesson `name` once the player can pay for `wanted` and its gates, and `before` until then.
fn upgrade(game: &Game, name: &'static str, before: &'static str, wanted: Upgrade) -> Lesson {
    let paid = game.robots().iter().find_map(bought);
    let amount = paid.map_or(wanted.price() + par(game, wanted), |it| par(game, it));
    if game.resources() < amount {
        return earn(game, if paid.is_some() { "earn-gates" } else { before }, amount);
    }
    let robot = nearest(game.player().position(), game.robots().iter().map(Robot::position));
    Lesson::new(
        name,
        Icon::Gate,
        &[Action::Use],
        robot.filter(|_| game.player().carrying().is_none()),
    )
}

/// Has a robot with Navigation 1 put where its line meets a deposit and the hub.
fn line_up(game: &Game, robot: &Robot) -> Lesson {
    let map = game.map();
    let in_line = map
        .deposits()
        .iter()
        .map(|it| it.position)
        .filter(|&it| off_line(robot, it, map.hub()) < 1.5);
    let name = if robot.axis() == Some(Axis::Vertical) {
        "line-up-vertical"
    } else {
        "line-up-horizontal"
    };
    Lesson::new(
        name,
        Icon::Robot,
        &[Action::Carry],
        standing(game, robot).or(nearest(map.hub(), in_line)),
    )
}

/// Whether `robot` only shuttles, and is carried or on a line that lacks a deposit or the hub.
fn is_astray(game: &Game, robot: &Robot) -> bool {
    let (map, gap) = (game.map(), |to| off_line(robot, robot.position(), to));
    let meets_deposit =
        map.deposits().iter().any(|it| gap(it.position) < Deposit::RADIUS + Robot::RADIUS);
    robot.level(Branch::Navigation) == 1
        && (standing(game, robot).is_none() || gap(map.hub()) > map.zone_radius() || !meets_deposit)
}

/// How far `to` is from the line through `from` along a robot's axis.
fn off_line(robot: &Robot, from: Vec2, to: Vec2) -> f32 {
    (to - from).abs()[usize::from(robot.axis() != Some(Axis::Vertical))]
}

/// An upgrade that is paid for, and waits for its circuit.
fn bought(robot: &Robot) -> Option<Upgrade> {
    Upgrade::ALL.into_iter().find(|&it| robot.status(it) == Status::Bought)
}

fn par(game: &Game, upgrade: Upgrade) -> u64 {
    upgrade.puzzle().par(game.unlocked_gates()).map_or(0, u64::from)
}

/// Where a robot is, unless it is carried.
fn standing(game: &Game, robot: &Robot) -> Option<Vec2> {
    (game.player().carrying() != Some(robot.id())).then(|| robot.position())
}

fn nearest(to: Vec2, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    places.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}
