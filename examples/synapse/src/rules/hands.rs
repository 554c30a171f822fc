//! What the player does within reach: lifting, setting down, opening upgrades and buying robots.

use osdl::linear::Vec2;

use super::tuning::TUNING;
use super::{Deposit, EventKind, Game, Intent, Player, Robot, RobotId};

const GESTURE_TICKS: u8 = 18;
/// From the player's middle to that of a robot set down in front.
const ARM: f32 = 0.8;

/// What the keys act on, with empty hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Space lifts it, and E or Enter opens its upgrades.
    Robot(RobotId),
    /// Any of the three buys a robot.
    Hub,
}

impl Game {
    /// The nearest robot in reach, or the hub if that is nearer. There is none while the player
    /// carries a robot: Space then sets it down, and E or Enter opens its upgrades.
    pub fn focus(&self) -> Option<Focus> {
        let at = self.player().position;
        let robots = self
            .robots()
            .iter()
            .map(|robot| (Focus::Robot(robot.id), robot.position.distance(at) - Robot::RADIUS));
        let hub = self.map.hub_area();
        let gaps = robots.chain([(Focus::Hub, at.clamp(hub.min, hub.max).distance(at))]);
        let (focus, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (self.player().carrying.is_none() && gap - Player::RADIUS <= TUNING.player.reach)
            .then_some(focus)
    }

    /// What the hub asks for its next robot, unless it has no more.
    pub fn robot_price(&self) -> Option<u64> {
        let owned = self.robots().len();
        (owned < TUNING.hub.most_robots.into()).then(|| TUNING.hub.price_after(owned as u64 - 1))
    }

    /// The free deposit on which the carried robot would be set down.
    pub fn deposit_ahead(&self) -> Option<usize> {
        self.player().carrying?;
        let ahead = self.player().position + self.player().forward() * ARM;
        let gap = |&deposit: &usize| self.map.deposits()[deposit].position.distance(ahead);
        (0..self.map.deposits().len())
            .filter(|deposit| gap(deposit) < Deposit::RADIUS + Robot::RADIUS)
            .filter(|&deposit| self.worker_at(deposit).is_none())
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Where the carried robot would be set down: on the deposit in front, on the ground in front, or
    /// else on the free spot nearest to the player. It is always somewhere that the player can reach.
    pub fn landing(&self) -> Option<Vec2> {
        let player = self.player();
        player.carrying?;
        if let Some(deposit) = self.deposit_ahead() {
            return Some(self.map.deposits()[deposit].position);
        }
        let toward = |length| player.position + player.forward() * length;
        let is_in_reach = |&spot: &Vec2| {
            spot.distance(player.position) <= Player::RADIUS + Robot::RADIUS + TUNING.player.reach
                && self.solids.is_over_land(player.position, spot)
        };
        (Some(toward(ARM)).filter(|&spot| self.solids.is_free(spot)))
            .or_else(|| self.solids.free_spot_near(toward(0.2)).filter(is_in_reach))
            .or_else(|| self.free_cell_near(player.position))
    }

    /// The middle of the nearest cell that a robot fits in, among those that can be walked to.
    pub(super) fn free_cell_near(&self, at: Vec2) -> Option<Vec2> {
        let mut cells: Vec<Vec2> = self.map.reachable_cells().map(super::map::middle).collect();
        cells.sort_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
        cells.into_iter().find(|&cell| self.solids.is_free(cell))
    }

    pub(super) fn use_hands(&mut self, intent: Intent) {
        let player = &mut self.state.player;
        player.gesture = player.gesture.saturating_sub(1);
        if !intent.carry && !intent.interact {
            return;
        }
        match (player.carrying, self.focus()) {
            (Some(robot), _) if intent.carry => self.set_down(robot),
            (_, Some(Focus::Robot(robot))) if intent.carry => {
                self.lift(robot, intent.instant_pickup)
            }
            (Some(robot), _) | (_, Some(Focus::Robot(robot))) => {
                self.news.tell(self.robot(robot).position, EventKind::UpgradesOpened { robot });
            }
            (_, Some(Focus::Hub)) => self.buy_robot(),
            (None, None) => return,
        }
        self.state.player.gesture = GESTURE_TICKS;
    }

    fn lift(&mut self, robot: RobotId, is_credited: bool) {
        let from = self.robot(robot).position;
        self.hold(robot);
        self.news.tell(from, EventKind::Lifted { robot });
        if is_credited {
            self.unload(robot, from);
        }
    }

    fn hold(&mut self, id: RobotId) {
        self.state.player.carrying = Some(id);
        self.state.robots[id.0].lift(self.state.player.position);
        self.solids.place(&self.state.robots[id.0], &self.map);
    }

    fn set_down(&mut self, robot: RobotId) {
        let Some(spot) = self.landing() else {
            return self.news.tell(self.player().position, EventKind::NoRoom);
        };
        let perch = self.deposit_ahead();
        self.state.player.carrying = None;
        self.put(robot, spot, perch);
        self.news.tell(spot, EventKind::SetDown { robot });
    }

    fn buy_robot(&mut self) {
        let kind = match self.robot_price() {
            None => EventKind::FleetFull,
            Some(price) if self.state.books.pay(price).is_ok() => {
                let robot = self.make_robot();
                self.hold(robot);
                EventKind::RobotBought { robot, price }
            }
            Some(_) => EventKind::TooDear,
        };
        self.news.tell(self.map.hub(), kind);
    }
}
