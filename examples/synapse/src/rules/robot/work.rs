//! A robot's tick: choosing what to do, collecting, and unloading.

use osdl::linear::Vec2;

use super::{Activity, Robot, RobotId, Trip};
use crate::rules::{Branch, Deposit, EventKind, Game, TICK_RATE};

impl Robot {
    pub(in crate::rules) fn lift(&mut self, to: Vec2) {
        (self.deposit, self.perch, self.assigned) = (None, None, None);
        (self.position, self.is_moving, self.trip) = (to, false, Trip::default());
        self.reconsider(true);
    }
}

impl Game {
    /// Stands a robot on the ground, or on a free deposit.
    pub(in crate::rules) fn put(&mut self, id: RobotId, at: Vec2, perch: Option<usize>) {
        let robot = &mut self.state.robots[id.0];
        (robot.position, robot.deposit, robot.perch) = (at, perch, perch);
        if let Some(deposit) = perch.filter(|_| robot.level(Branch::Navigation) > 1) {
            self.reserve(id, deposit);
        }
        self.decide(id);
        self.solids.place(&self.state.robots[id.0], &self.map);
    }

    /// The robot that is collecting from a deposit, or is on top of it.
    pub(in crate::rules) fn worker_at(&self, deposit: usize) -> Option<RobotId> {
        let is_there = |robot: &&Robot| [robot.deposit, robot.perch].contains(&Some(deposit));
        self.robots().iter().find(is_there).map(Robot::id)
    }

    pub(in crate::rules) fn run_robots(&mut self) {
        let carried = self.player().carrying;
        let standing = (0..self.robots().len()).map(RobotId).filter(|&id| Some(id) != carried);
        for id in standing.clone() {
            self.review_assignment(id);
            self.decide(id);
        }
        self.drive_robots();
        for id in standing {
            self.leave_perch(id);
            self.collect(id);
            self.deliver(id);
            self.decide(id);
        }
    }

    fn decide(&mut self, id: RobotId) {
        let robot = &mut self.state.robots[id.0];
        if !robot.reconsider(false) {
            return;
        }
        robot.trip = Trip { since: self.state.ticks, anchor: robot.position, ..Trip::default() };
        let activity = robot.activity();
        let left =
            robot.deposit.take_if(|_| !matches!(activity, Activity::Collecting | Activity::Full));
        if activity == Activity::Shuttling && left.is_some() && robot.perch.is_none() {
            robot.turn_back();
        } else if activity == Activity::Shuttling {
            robot.aim(self.map.hub());
        }
    }

    fn leave_perch(&mut self, id: RobotId) {
        let robot = &mut self.state.robots[id.0];
        let is_clear = |perch: &mut usize| {
            self.map.deposits()[*perch].position.distance(robot.position)
                >= Deposit::RADIUS + Robot::RADIUS
        };
        if robot.perch.take_if(is_clear).is_some() {
            self.solids.place(robot, &self.map);
        }
    }

    fn collect(&mut self, id: RobotId) {
        let robot = &mut self.state.robots[id.0];
        let Some(deposit) = robot.deposit.filter(|_| !robot.is_full()) else { return };
        robot.drilled += robot.rate() * self.map.deposits()[deposit].richness / TICK_RATE as f32;
        if robot.drilled < 1.0 {
            return;
        }
        robot.load = robot.capacity().min(robot.load + robot.drilled as u32);
        robot.drilled = robot.drilled.fract();
        self.news.tell(robot.position, EventKind::Collected { robot: id, deposit });
        if robot.is_full() {
            self.news.tell(robot.position, EventKind::Filled { robot: id });
        }
    }

    fn deliver(&mut self, id: RobotId) {
        let robot = &mut self.state.robots[id.0];
        let at = robot.position;
        if robot.load > 0 && self.solids.is_in_zone(at) {
            if robot.activity() == Activity::Shuttling && robot.is_moving {
                robot.turn_back();
            }
            self.unload(id, at);
        }
    }
}
