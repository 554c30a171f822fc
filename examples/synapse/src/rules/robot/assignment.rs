//! Which deposit a robot with Navigation 2 or 3 is given.

use osdl::linear::Vec2;

use super::{Activity, Robot, RobotId};
use crate::rules::solids::Thing;
use crate::rules::{Deposit, Game, Upgrade};

/// Ticks between the looks that a waiting or a blocked robot takes at the deposits.
const REVIEW: u64 = 20;

impl Game {
    /// Reserves a deposit for one robot, and takes it from any other.
    pub(super) fn reserve(&mut self, id: RobotId, deposit: usize) {
        for robot in &mut self.state.robots {
            robot.assigned.take_if(|assigned| *assigned == deposit);
        }
        self.state.robots[id.0].assigned = Some(deposit);
    }

    pub(super) fn review_assignment(&mut self, id: RobotId) {
        let robot = self.robot(id);
        let is_due = (self.state.ticks + id.0 as u64).is_multiple_of(REVIEW);
        let is_ousted = |deposit| self.worker_at(deposit).is_some_and(|worker| worker != id);
        let must_choose = match robot.activity() {
            Activity::Waiting => is_due,
            Activity::Outbound => {
                is_due && robot.is_stranded() || robot.assigned.is_some_and(is_ousted)
            }
            _ => false,
        };
        if must_choose {
            let choice = self.best_deposit(robot);
            let robot = &mut self.state.robots[id.0];
            if std::mem::replace(&mut robot.assigned, choice) != choice {
                robot.trip.route.clear();
            }
        }
    }

    /// Of the deposits that no other robot has or works, the one that yields most. A robot that can
    /// only drive straight first looks for a clear line.
    fn best_deposit(&self, robot: &Robot) -> Option<usize> {
        let mut is_free = vec![true; self.map.deposits().len()];
        for other in self.robots().iter().filter(|other| other.id != robot.id) {
            for deposit in [other.assigned, other.deposit, other.perch].into_iter().flatten() {
                is_free[deposit] = false;
            }
        }
        let appraise = |index: usize| {
            let deposit = &self.map.deposits()[index];
            let (flaws, distance) = if robot.has(Upgrade::Navigation3) {
                (0, self.atlas.distance_home(index))
            } else {
                let distance = deposit.position.distance(self.map.hub()) - self.map.zone_radius();
                (self.flaws_of_line(robot.position, index), distance)
            };
            let collecting = robot.capacity() as f32 / (robot.rate() * deposit.richness);
            (index, flaws, collecting + 2.0 * distance / robot.speed())
        };
        let free = (0..is_free.len()).filter(|&index| is_free[index]);
        let best = free.map(appraise).min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)));
        best.map(|(index, ..)| index)
    }

    /// 2 if the line between a deposit and the hub is cut, plus 1 if the one from `from` is.
    fn flaws_of_line(&self, from: Vec2, deposit: usize) -> u8 {
        let (hub, goal) = (self.map.hub(), self.map.deposits()[deposit].position);
        let zone_edge = hub.move_towards(goal, self.map.zone_radius() - Deposit::RADIUS);
        let is_cut = |from: Vec2| {
            let first = self.solids.scenery_between(from, goal);
            first != Some(Thing::Deposit(deposit))
        };
        2 * u8::from(is_cut(zone_edge)) + u8::from(is_cut(from))
    }
}
