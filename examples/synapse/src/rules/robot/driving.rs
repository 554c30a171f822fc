//! How robots drive, and get past one another.
//!
//! The robot that has been on its way longest has the right of way: it moves first, and shoves aside
//! those that set off later or stand idle. If it jams all the same, it goes to the back of the queue,
//! and the others shove it in turn. So a crowd always has one member that is getting through.

use osdl::linear::Vec2;

use super::{Activity, PATIENCE, Robot, RobotId};
use crate::rules::solids::{Thing, Touch};
use crate::rules::{Deposit, EventKind, Game, TICK_RATE, Upgrade};

/// Ticks that Navigation 1 takes to turn round.
const TURN: u8 = 10;
/// Ticks after which a robot that is jammed gives up its right of way.
const COURTESY: u32 = 45;
/// How far a robot must go, in cells, for that to count as progress.
const PROGRESS: f32 = 0.5;
/// The gap across which a robot can collect.
const DRILL: f32 = 0.1;
/// How far ahead Navigation 3 looks for others, in cells.
const FORESIGHT: f32 = 0.7;

impl Robot {
    pub(super) fn turn_back(&mut self) {
        (self.heading, self.trip.pause) = (-self.heading, TURN);
    }

    /// Faces along its axis: toward the hub with a load, and away from it without.
    pub(super) fn aim(&mut self, hub: Vec2) {
        let is_hub_ahead = (hub - self.position).dot(self.axis.unit()) > 0.0;
        let sign = if is_hub_ahead == (self.load > 0) { 1.0 } else { -1.0 };
        self.heading = self.axis.unit() * sign;
    }

    fn stride(&self) -> f32 {
        self.speed() / TICK_RATE as f32
    }

    /// Lower goes first. Those that nothing shoves are 0.
    fn rank(&self) -> u64 {
        match self.activity() {
            Activity::Outbound | Activity::Homebound => self.trip.since + 1,
            Activity::Idle | Activity::Full | Activity::Waiting if self.perch.is_none() => u64::MAX,
            _ => 0,
        }
    }
}

impl Game {
    pub(super) fn drive_robots(&mut self) {
        self.state
            .robots
            .iter_mut()
            .for_each(|robot| robot.is_moving &= robot.activity().is_driving());
        let drivers = self.robots().iter().filter(|robot| robot.activity().is_driving());
        let mut drivers: Vec<_> = drivers.map(|robot| (robot.rank(), robot.id)).collect();
        drivers.sort_unstable();
        // A robot moves once in a tick, by itself or by being shoved.
        let mut has_moved: Vec<_> = self.robots().iter().map(|robot| robot.rank() == 0).collect();
        for (_, id) in drivers {
            let is_shoved = std::mem::replace(&mut has_moved[id.0], true);
            if self.robot(id).activity() == Activity::Shuttling {
                self.shuttle(id);
            } else if !is_shoved {
                self.travel(id, &mut has_moved);
            }
            self.note_progress(id, is_shoved);
        }
    }

    /// Navigation 1.
    fn shuttle(&mut self, id: RobotId) {
        let robot = &mut self.state.robots[id.0];
        if robot.heading.abs() != robot.axis.unit() {
            robot.aim(self.map.hub());
        }
        robot.is_moving = false;
        if robot.trip.pause > 0 {
            robot.trip.pause -= 1;
            return;
        }
        let (start, heading) = (robot.position, robot.heading);
        let end = self.solids.move_robot(id, heading * robot.stride());
        let Some(touch) = self.touches(id).find(|touch| touch.normal.dot(heading) < 0.0) else {
            let robot = &mut self.state.robots[id.0];
            (robot.position, robot.is_moving) = (end, true);
            return;
        };
        self.solids.put_robot(id, start);
        match touch.thing {
            Thing::Deposit(deposit)
                if self.worker_at(deposit).is_none() && !self.robot(id).is_full() =>
            {
                self.state.robots[id.0].deposit = Some(deposit);
            }
            _ => {
                if !self.robot(id).is_blocked() {
                    self.news.tell(start, EventKind::Bumped { robot: id });
                }
                self.state.robots[id.0].turn_back();
            }
        }
    }

    /// Navigation 2 and 3.
    fn travel(&mut self, id: RobotId, has_moved: &mut [bool]) {
        let robot = self.robot(id);
        let (start, stride, finds_paths) =
            (robot.position, robot.stride(), robot.has(Upgrade::Navigation3));
        let deposit = robot.assigned.filter(|_| robot.activity() == Activity::Outbound);
        let goal = deposit.map_or(self.map.hub(), |deposit| self.map.deposits()[deposit].position);
        if deposit.is_some() && start.distance(goal) <= Deposit::RADIUS + Robot::RADIUS + DRILL {
            let is_free =
                deposit.and_then(|it| self.worker_at(it)).is_none_or(|worker| worker == id);
            let robot = &mut self.state.robots[id.0];
            (robot.deposit, robot.is_moving) = (deposit.filter(|_| is_free), false);
            robot.heading = (goal - start).normalize_or(robot.heading);
            return;
        }
        let aim = if finds_paths { self.next_corner(id, goal) } else { goal };
        let mut heading = (aim - start).normalize_or(Vec2::X);
        if finds_paths {
            heading = self.swerve(id, heading, start.distance(aim));
        }
        let mut end = self.barge(id, heading * stride, has_moved);
        let first_touch = self.touches(id).next();
        if let Some(touch) = first_touch.filter(|_| (end - start).dot(heading) < 0.7 * stride) {
            if !finds_paths && matches!(touch.thing, Thing::Scenery | Thing::Deposit(_)) {
                self.solids.put_robot(id, start);
                end = start;
            } else {
                let spare = (stride - end.distance(start)).max(0.0);
                end = self.barge(id, self.way_round(touch, start, aim) * spare, has_moved);
            }
        }
        let robot = &mut self.state.robots[id.0];
        (robot.position, robot.heading) = (end, heading);
        robot.is_moving = end.distance(start) > 0.1 * stride;
    }

    /// Bends a heading away from whoever is just ahead, and to the right if they are dead ahead.
    fn swerve(&self, id: RobotId, heading: Vec2, range: f32) -> Vec2 {
        let Some(other) = self.solids.mover_ahead(id, heading * range.min(FORESIGHT)) else {
            return heading;
        };
        let is_on_the_right = heading.perp_dot(other - self.robot(id).position) > 0.05;
        (heading + heading.perp() * if is_on_the_right { -0.6 } else { 0.6 }).normalize()
    }

    /// Along the edge of something, by the shorter way round to `aim`.
    fn way_round(&self, touch: Touch, from: Vec2, aim: Vec2) -> Vec2 {
        let outward = if touch.thing == Thing::Hub { from - self.map.hub() } else { touch.normal };
        touch.normal.perp() * if outward.perp_dot(aim - from) > 0.0 { 1.0 } else { -1.0 }
    }

    /// Moves a robot, shoving those in its way that have yet to move. Returns where it ends up.
    fn barge(&mut self, id: RobotId, way: Vec2, has_moved: &mut [bool]) -> Vec2 {
        let start = self.robot(id).position;
        loop {
            let end = self.solids.move_robot(id, way);
            let yielding = self.touches(id).find_map(|touch| match touch.thing {
                Thing::Robot(other) if !has_moved[other.0] => Some((other, -touch.normal)),
                _ => None,
            });
            let Some((other, away)) = yielding else {
                self.state.robots[id.0].position = end;
                return end;
            };
            self.solids.put_robot(id, start);
            has_moved[other.0] = true;
            // Aside as well as away, or it would be pushed along for ever.
            let aside =
                way.perp().normalize_or_zero() * if way.perp_dot(away) > 0.0 { 1.0 } else { -1.0 };
            self.barge(other, (away + aside * 0.7) * way.length().min(0.1), has_moved);
        }
    }

    fn touches(&self, id: RobotId) -> impl Iterator<Item = Touch> {
        (0..).map_while(move |index| self.solids.touch(id, index))
    }

    fn note_progress(&mut self, id: RobotId, is_shoved: bool) {
        let Robot { trip, position, .. } = &mut self.state.robots[id.0];
        if position.distance(trip.anchor) > PROGRESS {
            (trip.anchor, trip.stalled, trip.jammed) = (*position, 0, 0);
            return;
        }
        trip.stalled = trip.stalled.saturating_add(1);
        trip.jammed += u32::from(!is_shoved);
        if trip.jammed >= COURTESY {
            (trip.since, trip.jammed) = (self.state.ticks, 0);
        }
        if trip.stalled == PATIENCE {
            self.news.tell(*position, EventKind::Blocked { robot: id });
        }
    }
}
