//! The shortest ways round obstacles, for Navigation 3.

use osdl::behaviour::{FlowField, NavGrid, Pathfinder};
use osdl::linear::{Direction, IVec2, Vec2};

use super::{Activity, Robot, RobotId};
use crate::rules::map::{cell_of, middle};
use crate::rules::{Game, Map};

/// What a cell costs, against 1, while somebody stands in it.
const DETOUR: u8 = 12;
/// Ticks between two checks that a robot has not been shoved off its route.
const CHECK: u64 = 15;
/// Ticks without progress between two searches for a better route.
const RETRY: u32 = 40;
/// Ticks without progress after which a robot no longer tries to touch a corner.
const CROWDED: u32 = 16;

/// What is needed to find routes. None of it is saved, and no answer depends on earlier ones.
#[derive(Debug)]
pub(in crate::rules) struct Atlas {
    nav: NavGrid,
    finder: Pathfinder,
    /// The cells of `nav` that cost a detour.
    crowded: Vec<IVec2>,
    /// The cells well inside the hub's zone.
    home: Vec<IVec2>,
    /// From each deposit to those.
    distances: Vec<f32>,
}

impl Clone for Atlas {
    fn clone(&self) -> Self {
        Self {
            nav: self.nav.clone(),
            finder: Pathfinder::new(),
            crowded: self.crowded.clone(),
            home: self.home.clone(),
            distances: self.distances.clone(),
        }
    }
}

fn sides(point: Vec2) -> [IVec2; 4] {
    Direction::CARDINAL.map(|side| cell_of(point) + side.offset())
}

impl Atlas {
    pub fn new(map: &Map) -> Self {
        let is_home = |&cell: &IVec2| middle(cell).distance(map.hub()) < map.zone_radius() - 0.2;
        let home: Vec<_> = map.reachable_cells().filter(is_home).collect();
        let mut field = FlowField::new();
        field.toward(map.nav(), home.iter().copied());
        let distance =
            |at| sides(at).into_iter().filter_map(|side| field.cost(side)).fold(f64::MAX, f64::min);
        let distances = map.deposits().iter().map(|it| distance(it.position) as f32).collect();
        Self {
            nav: map.nav().clone(),
            finder: Pathfinder::new(),
            crowded: Vec::new(),
            home,
            distances,
        }
    }

    pub(super) fn distance_home(&self, deposit: usize) -> f32 {
        self.distances[deposit]
    }

    fn crowd(&mut self, cells: impl Iterator<Item = IVec2>) {
        self.crowded.drain(..).for_each(|cell| self.nav.set_terrain(cell, 1));
        self.crowded.extend(cells.filter(|&cell| self.nav.is_open(cell)));
        self.crowded.iter().for_each(|&cell| self.nav.set_terrain(cell, DETOUR));
    }

    /// The corners of a shortest route to the hub's zone or to a deposit, from the last to the first.
    fn route(&mut self, from: Vec2, deposit: Option<Vec2>) -> Option<Vec<IVec2>> {
        let (nav, goals) = (&self.nav, deposit.map_or(self.home.clone(), |at| sides(at).to_vec()));
        let here = cell_of(from);
        // A robot on a deposit is in no open cell, and leaves by its best side.
        let starts = if nav.is_open(here) { vec![here] } else { sides(from).to_vec() };
        let routes = starts.into_iter().filter_map(|start| {
            let route = self.finder.find_nearest(nav, start, goals.iter().copied())?;
            Some((route.cost(), route.smoothed(nav)))
        });
        let (_, corners) = routes.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let skipped = usize::from(corners.len() > 1 && corners[0] == here);
        Some(corners.into_iter().skip(skipped).rev().collect())
    }
}

impl Game {
    /// Where a robot with Navigation 3 should head now, on its way to `goal`.
    pub(super) fn next_corner(&mut self, id: RobotId, goal: Vec2) -> Vec2 {
        let (robot, nav) = (self.robot(id), self.map.nav());
        let (at, stalled) = (robot.position, robot.trip.stalled);
        let is_off_route = |&next: &IVec2| {
            (self.state.ticks + id.0 as u64).is_multiple_of(CHECK)
                && robot.perch.is_none()
                && !nav.is_straight(cell_of(at), next)
                && self.solids.scenery_between(at, middle(next)).is_some()
        };
        if robot.trip.route.last().is_none_or(is_off_route) || stalled % RETRY == RETRY - 1 {
            self.plan(id, goal);
        }
        let (route, nav) = (&mut self.state.robots[id.0].trip.route, self.map.nav());
        while let [.., after, next] = route[..] {
            let gap = middle(next).distance(at);
            // In a crowd, it may have been carried past the corner, or be kept from it.
            let is_past =
                stalled > CROWDED || (at - middle(next)).dot((after - next).as_vec2()) > 0.0;
            if gap > 0.25 && !(gap < 1.5 && is_past && nav.is_straight(cell_of(at), after)) {
                return middle(next);
            }
            route.pop();
        }
        let last = route.last().map(|&cell| middle(cell));
        last.filter(|last| at.distance(goal) > last.distance(goal) + 0.3).unwrap_or(goal)
    }

    fn plan(&mut self, id: RobotId, goal: Vec2) {
        let (robots, player) = (&self.state.robots, &self.state.player);
        let is_in_the_way =
            |other: &&Robot| other.id != id && (!other.is_moving || other.is_blocked());
        let standing = robots.iter().filter(is_in_the_way).map(|other| other.position);
        let standing = standing.chain((!player.is_walking()).then_some(player.position));
        self.atlas.crowd(standing.map(cell_of));
        let robot = &mut self.state.robots[id.0];
        let deposit = (robot.activity() == Activity::Outbound).then_some(goal);
        robot.trip.route = self.atlas.route(robot.position, deposit).unwrap_or_default();
    }
}
