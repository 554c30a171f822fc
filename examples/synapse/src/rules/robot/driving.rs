//! How robots drive, and get past one another.
//!
//! The robot that has been on its way longest has the right of way: it moves first, and shoves aside
//! those that set off later or stand idle. Where there is no room for that, it changes places with the
//! one in front. So no crowd stops the robot with the right of way, and each comes to have it.

use osdl::linear::Vec2;

use super::{Activity, PATIENCE, Robot, RobotId};
use crate::rules::solids::{Thing, Touch};
use crate::rules::{Deposit, EventKind, Game, TICK_RATE, Upgrade};

/// Ticks that Navigation 1 takes to turn round.
const TURN: u8 = 10;
/// Ticks without progress after which a robot changes places with the one in its way.
const JAM: u32 = 20;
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
            Activity::Outbound | Activity::Homebound if self.is_stranded() => u64::MAX - 1,
            Activity::Outbound | Activity::Homebound => self.trip.since + 1,
            Activity::Idle | Activity::Full | Activity::Waiting if self.perch.is_none() => u64::MAX,
            _ => 0,
        }
    }

    /// Whether it is blocked, and knows no way round.
    pub(super) fn is_stranded(&self) -> bool {
        self.is_blocked() && !self.has(Upgrade::Navigation3)
    }

    fn may_change_places_with(&self, other: &Self) -> bool {
        let is_oncoming = other.heading.dot(self.position - other.position) > 0.0;
        let has_right_of_way =
            self.has(Upgrade::Navigation3) && (self.rank(), self.id) < (other.rank(), other.id);
        let are_free = other.rank() > 0 && self.perch.is_none() && other.perch.is_none();
        are_free && (is_oncoming || has_right_of_way || !other.activity().is_driving())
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
            self.note_progress(id);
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
        let (start, stride) = (robot.position, robot.stride());
        let deposit = robot.assigned.filter(|_| robot.activity() == Activity::Outbound);
        let goal = deposit.map_or(self.map.hub(), |deposit| self.map.deposits()[deposit].position);
        let heading = if deposit.is_some()
            && start.distance(goal) <= Deposit::RADIUS + Robot::RADIUS + DRILL
        {
            let is_free =
                |&deposit: &usize| self.worker_at(deposit).is_none_or(|worker| worker == id);
            self.state.robots[id.0].deposit = deposit.filter(is_free);
            (goal - start).normalize_or(Vec2::Y)
        } else if robot.has(Upgrade::Navigation3) {
            let corner = self.next_corner(id, goal);
            let heading = self.swerve(id, corner);
            self.advance(id, heading, corner, has_moved);
            heading
        } else {
            let heading = (goal - start).normalize_or(Vec2::X);
            self.advance(id, heading, goal, has_moved);
            heading
        };
        let robot = &mut self.state.robots[id.0];
        (robot.heading, robot.is_moving) = (heading, robot.position.distance(start) > 0.1 * stride);
    }

    /// One stride along `heading`, or round what is in the way of it.
    fn advance(&mut self, id: RobotId, heading: Vec2, aim: Vec2, has_moved: &mut [bool]) {
        let (start, stride) = (self.robot(id).position, self.robot(id).stride());
        self.barge(id, heading * stride, heading, has_moved);
        let is_held_up = (self.robot(id).position - start).dot(heading) < 0.7 * stride;
        let Some(touch) = self.touches(id).next().filter(|_| is_held_up) else { return };
        if self.change_places(id, heading, has_moved) {
            return;
        }
        let robot = self.robot(id);
        let (finds_paths, has_slid) =
            (robot.has(Upgrade::Navigation3), robot.position.distance(start) > 0.5 * stride);
        match touch.thing {
            Thing::Scenery | Thing::Deposit(_) if !finds_paths => self.set_position(id, start),
            Thing::Robot(_) if has_slid => {}
            _ => {
                let sideways = self.way_round(touch, start, aim);
                self.set_position(id, start);
                self.barge(id, sideways * stride, heading, has_moved);
                self.change_places(id, sideways, has_moved);
            }
        }
    }

    /// If a robot is jammed, it does so with one that it has just run into. Returns whether it did.
    fn change_places(&mut self, id: RobotId, heading: Vec2, has_moved: &mut [bool]) -> bool {
        let robot = self.robot(id);
        let is_in_front =
            |touch: &Touch| robot.trip.stalled >= JAM && touch.normal.dot(heading) < -0.1;
        let partner = self.touches(id).filter(is_in_front).find_map(|touch| {
            let Thing::Robot(other) = touch.thing else { return None };
            robot.may_change_places_with(self.robot(other)).then_some(other)
        });
        let Some(other) = partner else { return false };
        let places = [robot.position, self.robot(other).position];
        self.set_position(id, places[1]);
        self.set_position(other, places[0]);
        has_moved[other.0] = true;
        true
    }

    /// Toward `aim`, but away from whoever is just ahead, and to the right if they are dead ahead.
    fn swerve(&self, id: RobotId, aim: Vec2) -> Vec2 {
        let way = aim - self.robot(id).position;
        let (heading, range) = (way.normalize_or(Vec2::X), way.length());
        let other = self.solids.mover_ahead(id, heading * range.min(FORESIGHT));
        // In a jam, it must touch the one ahead to change places.
        let Some(other) = other.filter(|_| self.robot(id).trip.stalled < JAM) else {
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

    /// Moves a robot, shoving those in its way that have yet to move. `lane` is the heading of the
    /// robot that began the shoving.
    fn barge(&mut self, id: RobotId, way: Vec2, lane: Vec2, has_moved: &mut [bool]) {
        loop {
            let end = self.solids.move_robot(id, way);
            let yielding = self.touches(id).find_map(|touch| match touch.thing {
                Thing::Robot(other) if !has_moved[other.0] => Some((other, -touch.normal)),
                _ => None,
            });
            let Some((other, away)) = yielding else {
                self.state.robots[id.0].position = end;
                return;
            };
            self.solids.put_robot(id, self.robot(id).position);
            has_moved[other.0] = true;
            // Aside as well as away, or it would be pushed along for ever.
            let aside = lane.perp() * if lane.perp_dot(away) > 0.0 { 0.7 } else { -0.7 };
            self.barge(other, (away + aside) * way.length().min(0.08), lane, has_moved);
        }
    }

    fn set_position(&mut self, id: RobotId, at: Vec2) {
        self.state.robots[id.0].position = at;
        self.solids.put_robot(id, at);
    }

    fn touches(&self, id: RobotId) -> impl Iterator<Item = Touch> {
        (0..).map_while(move |index| self.solids.touch(id, index))
    }

    fn note_progress(&mut self, id: RobotId) {
        let Robot { trip, position, .. } = &mut self.state.robots[id.0];
        if position.distance(trip.anchor) > PROGRESS {
            (trip.anchor, trip.stalled) = (*position, 0);
            return;
        }
        trip.stalled = trip.stalled.saturating_add(1);
        if trip.stalled == PATIENCE {
            self.news.tell(*position, EventKind::Blocked { robot: id });
        }
    }
}
