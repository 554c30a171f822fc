//! What the bot does, and in what order. It plays as a tidy player would, and cannot cheat: it only
//! looks at the game, and acts through its [`Hands`].

use osdl::linear::{Direction, Vec2};
use osdl_synapse::rules::{Axis, Branch, Focus, Game, Robot, RobotId, Status, Upgrade, Upgrade::*};

use super::walking::Legs;
use crate::world::answer;

/// The means by which the bot plays.
pub trait Hands {
    fn game(&self) -> &Game;
    /// Plays a tick, walking or standing.
    fn step(&mut self, heading: Option<Direction>);
    /// Presses Space.
    fn carry(&mut self);
    /// Opens the upgrades of the robot in reach.
    fn open(&mut self);
    /// Buys an upgrade and completes it.
    fn install(&mut self, robot: RobotId, upgrade: Upgrade, axis: Axis);
    /// Goes back to the valley, if a robot's upgrades are open.
    fn close(&mut self);
}

/// A fleet of this size is given these upgrades, on top of those before.
const WAVES: [(usize, &[Upgrade]); 8] = [
    (1, &[Capacity1, Collect1]),
    (2, &[]),
    (4, &[Navigation1]),
    (4, &[Collect2, Capacity2]),
    (6, &[Navigation2, Speed1]),
    (6, &[Collect3, Capacity3]),
    (7, &[Navigation3, Speed2]),
    (24, &[Speed3]),
];

/// The robots that are put on the deposits in line with the hub.
const SHUTTLES: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Wish {
    Robot,
    Upgrade(RobotId, Upgrade),
}

fn next_wish(game: &Game) -> Option<Wish> {
    (0..WAVES.len()).find_map(|wave| {
        (0..WAVES[wave].0).find_map(|index| {
            let Some(robot) = game.robots().get(index) else { return Some(Wish::Robot) };
            let mut wanted = WAVES[..=wave].iter().flat_map(|wave| wave.1);
            let missing = wanted.find(|&&it| robot.status(it) != Status::Completed)?;
            Some(Wish::Upgrade(robot.id(), *missing))
        })
    })
}

fn affordable_wish(game: &Game) -> Option<Wish> {
    next_wish(game).filter(|wish| match *wish {
        Wish::Robot => game.robot_price().is_some_and(|price| price <= game.resources()),
        Wish::Upgrade(_, it) => it.price() + u64::from(answer(it).cost()) <= game.resources(),
    })
}

/// The deposit that one of the first robots works.
fn post(game: &Game, robot: RobotId) -> (usize, Vec2) {
    let mut deposits: Vec<_> =
        game.map().deposits().iter().map(|it| it.position).enumerate().collect();
    deposits.sort_by_key(|(_, at)| at.distance_squared(game.map().hub()) as u32);
    deposits[robot.index()]
}

fn is_off_its_line(game: &Game, robot: &Robot) -> bool {
    let (hub, (_, post)) = (game.map().hub(), post(game, robot.id()));
    let offset = (robot.position() - post).abs();
    let across = if robot.axis() == Some(Axis::Horizontal) { offset.y } else { offset.x };
    across > 0.1 || robot.position().distance(post) > post.distance(hub)
}

/// How a game went.
#[derive(Debug, Default)]
pub struct Report {
    /// The longest time for which the bot stood with nothing to do, in ticks.
    pub longest_wait: u64,
    /// All such time.
    pub waited: u64,
}

pub struct Bot<H> {
    pub hands: H,
    legs: Legs,
}

impl<H: Hands> Bot<H> {
    pub fn new(hands: H) -> Self {
        Self { legs: Legs::new(hands.game().map()), hands }
    }

    /// Plays until the last milestone.
    pub fn play(&mut self) -> Report {
        self.play_until(|game| game.ending().is_some())
    }

    pub fn play_until(&mut self, is_done: impl Fn(&Game) -> bool) -> Report {
        let (mut report, mut wait) = (Report::default(), 0);
        while !is_done(self.hands.game()) {
            assert!(self.hands.game().totals().time().as_secs() < 3600, "the bot got nowhere");
            wait = if self.run_errand() { 0 } else { wait + 1 };
            report.longest_wait = report.longest_wait.max(wait);
            report.waited += u64::from(wait > 0);
        }
        report
    }

    /// Does the next useful thing. If there is none, it idles for a tick and returns false.
    fn run_errand(&mut self) -> bool {
        let game = self.hands.game();
        let (wish, carried) = (affordable_wish(game), game.player().carrying());
        let needs_carrying = |robot: &&Robot| match robot.level(Branch::Navigation) {
            0 => robot.is_full() || robot.deposit().is_none(),
            1 => is_off_its_line(game, robot),
            2 => robot.is_blocked(),
            _ => false,
        };
        let is_fit = |robot: RobotId| {
            robot.index() < SHUTTLES || game.robot(robot).level(Branch::Navigation) > 1
        };
        match (wish, carried) {
            (Some(Wish::Upgrade(robot, _)), _) if carried.is_none_or(|it| it == robot) => {
                self.upgrade(robot)
            }
            (_, Some(robot)) if is_fit(robot) => self.put_to_work(robot),
            (Some(Wish::Robot), None) => {
                let hub = game.map().hub();
                self.walk_then(|_| hub, |game| game.focus() == Some(Focus::Hub), H::carry);
            }
            (_, None)
                if let Some(robot) = game.robots().iter().find(needs_carrying).map(Robot::id) =>
            {
                self.reach(robot, H::carry);
            }
            _ => {
                // It keeps off the lines along which robots shuttle.
                let aside = game.map().hub() + 2.0;
                let is_in_the_way = game.player().position().distance(aside) > 0.5
                    && game.robots().iter().any(|robot| robot.level(Branch::Navigation) == 1);
                let heading = is_in_the_way.then(|| self.legs.heading(game, aside));
                self.hands.step(heading);
                return false;
            }
        }
        true
    }

    fn upgrade(&mut self, robot: RobotId) {
        self.reach(robot, H::open);
        while self.hands.game().ending().is_none()
            && let Some(Wish::Upgrade(next, upgrade)) = affordable_wish(self.hands.game())
            && next == robot
        {
            let game = self.hands.game();
            let offset = (post(game, robot).1 - game.map().hub()).abs();
            let axis = if offset.x > offset.y { Axis::Horizontal } else { Axis::Vertical };
            self.hands.install(robot, upgrade, axis);
        }
        self.hands.close();
    }

    fn put_to_work(&mut self, id: RobotId) {
        let game = self.hands.game();
        let (robot, hub, (deposit, place)) = (game.robot(id), game.map().hub(), post(game, id));
        if robot.load() > 0 || robot.level(Branch::Navigation) > 1 {
            let is_home = |at: Vec2, game: &Game| at.distance(hub) < game.map().zone_radius() - 0.1;
            let is_there = |game: &Game| {
                is_home(game.player().position(), game)
                    && game.landing().is_some_and(|at| is_home(at, game))
            };
            self.walk_then(|_| hub, is_there, H::carry);
        } else {
            self.walk_then(|_| place, |game| game.deposit_ahead() == Some(deposit), H::carry);
        }
    }

    fn reach(&mut self, robot: RobotId, act: fn(&mut H)) {
        let is_there = |game: &Game| {
            game.player().carrying() == Some(robot) || game.focus() == Some(Focus::Robot(robot))
        };
        self.walk_then(|game| game.robot(robot).position(), is_there, act);
    }

    /// The ending cuts an errand short.
    fn walk_then(
        &mut self,
        goal: impl Fn(&Game) -> Vec2,
        is_there: impl Fn(&Game) -> bool,
        act: fn(&mut H),
    ) {
        for _ in 0..3600 {
            let game = self.hands.game();
            if game.ending().is_some() {
                return;
            } else if is_there(game) {
                return act(&mut self.hands);
            }
            let heading = self.legs.heading(game, goal(game));
            self.hands.step(Some(heading));
        }
        let game = self.hands.game();
        panic!("the bot cannot get from {} to {}", game.player().position(), goal(game));
    }
}
