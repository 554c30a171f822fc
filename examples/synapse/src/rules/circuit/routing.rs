//! Lays each wire along the grid: round the gates, with few bends, and on a track of its own
//! unless the board is too crowded to have one.

use std::{cmp::Reverse, collections::BinaryHeap};

use osdl::linear::IVec2;

use super::{Circuit, Puzzle, Wire, grid};

const STEP: u32 = 100;
const BEND: u32 = 260;
const CROSSING: u32 = 420;
/// Running on another signal's track, which happens only where nothing else is left.
const CLASH: u32 = 100_000;
/// How often the wires are laid again in another order, while some clash.
const ATTEMPTS: usize = 12;

const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const WIDTH: i32 = grid::LAST.x + 1;
const POINTS: usize = (WIDTH * (grid::LAST.y + 1)) as usize;

/// The way that a wire takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Whose way it is.
    pub wire: Wire,
    /// Each point of the grid from its source to its sink.
    pub points: Vec<IVec2>,
    /// The index of the point at which it leaves the other wires of its source. For the first, 0.
    pub fork: usize,
}

/// The route of each wire of `circuit` that has both its pins on the board of `puzzle`.
pub fn route(puzzle: &Puzzle, circuit: &Circuit) -> Vec<Route> {
    let (sources, sinks) = (puzzle.sources(circuit), puzzle.sinks(circuit));
    let job = |&wire: &Wire| {
        let from = sources.iter().find(|it| it.0 == wire.from)?.1;
        Some(Job { wire, from, to: sinks.iter().find(|it| it.0 == wire.to)?.1 })
    };
    let mut jobs: Vec<Job> = circuit.wires().iter().filter_map(job).collect();

    let mut empty = Tracks { solid: vec![false; POINTS], signals: vec![[None; 2]; POINTS] };
    for (index, solid) in empty.solid.iter_mut().enumerate() {
        let point = point_of(index);
        let mut places = circuit.parts().iter().map(|part| part.place);
        *solid = point.x == 0
            || point.x == grid::LAST.x
            || places.any(|place| (point - place).abs().cmple(grid::REACH).all());
    }
    // The track in front of a pin is kept for it.
    for &(_, pin) in &sources {
        empty.signals[index_of(pin + IVec2::X)][0] = Some(pin);
    }
    for &(_, pin) in &sinks {
        let signal = jobs.iter().find(|job| job.to == pin).map_or(pin, |job| job.from);
        empty.signals[index_of(pin - IVec2::X)][0] = Some(signal);
    }

    let mut best = (u32::MAX, Vec::new());
    for _ in 0..ATTEMPTS {
        let (mut tracks, mut routes) = (empty.clone(), Vec::new());
        let costs: Vec<u32> = jobs.iter().map(|job| tracks.lay(job, &mut routes)).collect();
        if costs.iter().sum::<u32>() < best.0 {
            best = (costs.iter().sum(), routes);
        }
        let Some(clashing) = costs.iter().position(|&cost| cost >= CLASH) else { break };
        jobs[..=clashing].rotate_right(1);
    }
    best.1
}

struct Job {
    wire: Wire,
    from: IVec2,
    to: IVec2,
}

#[derive(Clone)]
struct Tracks {
    solid: Vec<bool>,
    /// The signal that passes each point across and down, named by its source's pin. A bend takes both.
    signals: Vec<[Option<IVec2>; 2]>,
}

fn index_of(point: IVec2) -> usize {
    (point.y * WIDTH + point.x) as usize
}

fn point_of(index: usize) -> IVec2 {
    IVec2::new(index as i32 % WIDTH, index as i32 / WIDTH)
}

impl Tracks {
    /// Adds the best route for `job`, and returns its cost.
    fn lay(&mut self, job: &Job, routes: &mut Vec<Route>) -> u32 {
        let siblings = || routes.iter().filter(|route| route.wire.from == job.wire.from);
        let trunk = siblings().flat_map(|route| &route.points[1..route.points.len() - 1]);
        let Some((cost, own)) = self.search(job, &trunk.copied().collect::<Vec<_>>()) else {
            return CLASH;
        };
        for pair in own.windows(2) {
            let axis = usize::from(pair[0].x == pair[1].x);
            pair.iter().for_each(|&point| self.signals[index_of(point)][axis] = Some(job.from));
        }
        let shared = siblings().find_map(|route| {
            Some(&route.points[..route.points.iter().position(|&point| point == own[0])?])
        });
        let shared = shared.unwrap_or_default();
        let route = Route { wire: job.wire, fork: shared.len(), points: [shared, &own].concat() };
        routes.push(route);
        cost
    }

    /// A* over points and headings, from any point of `trunk`, or else from the source's pin.
    fn search(&self, job: &Job, trunk: &[IVec2]) -> Option<(u32, Vec<IVec2>)> {
        let mut reached = vec![(u32::MAX, None); 4 * POINTS];
        let mut open = BinaryHeap::new();
        let ahead = |point: IVec2| STEP * point.manhattan_distance(job.to);
        let forks = trunk.iter().flat_map(|&point| (0..4).map(move |way| (point, way)));
        for (point, way) in forks.chain(trunk.is_empty().then_some((job.from, 0))) {
            let crossed = self.is_taken(point, 0, job) || self.is_taken(point, 1, job);
            let (state, cost) = (4 * index_of(point) + way, u32::from(crossed) * CLASH);
            reached[state].0 = cost;
            open.push(Reverse((cost + ahead(point), state)));
        }
        while let Some(Reverse((_, state))) = open.pop() {
            let (point, cost) = (point_of(state / 4), reached[state].0);
            if point == job.to {
                let back = std::iter::successors(Some(state), |&state| reached[state].1);
                let mut points: Vec<_> = back.map(|state| point_of(state / 4)).collect();
                points.reverse();
                return Some((cost, points));
            }
            for (way, next) in WAYS.into_iter().map(|step| point + step).enumerate() {
                let Some(more) = self.step(job, point, state % 4, way) else { continue };
                let after = 4 * index_of(next) + way;
                if cost + more < reached[after].0 && !trunk.contains(&next) {
                    reached[after] = (cost + more, Some(state));
                    open.push(Reverse((cost + more + ahead(next), after)));
                }
            }
        }
        None
    }

    /// What it costs to leave `point` by `way`, having come by `heading`, if that can be done.
    fn step(&self, job: &Job, point: IVec2, heading: usize, way: usize) -> Option<u32> {
        let next = point + WAYS[way];
        let on_board = next.clamp(IVec2::ZERO, grid::LAST) == next;
        let through_a_pin = point == job.from || next == job.to;
        if !on_board || way == (heading + 2) % 4 || through_a_pin && way != 0 {
            return None;
        }
        if self.solid[index_of(next)] && next != job.to {
            return None;
        }
        let clashes = self.is_taken(next, way % 2, job) || self.is_taken(point, way % 2, job);
        let crosses = self.is_taken(next, 1 - way % 2, job);
        // Of equal routes, the one that bends half way is the tidiest.
        let bend = BEND + (2 * point.x).abs_diff(job.from.x + job.to.x);
        let extras = [(clashes, CLASH), (crosses, CROSSING), (way != heading, bend)];
        Some(STEP + extras.iter().filter(|extra| extra.0).map(|extra| extra.1).sum::<u32>())
    }

    fn is_taken(&self, point: IVec2, axis: usize, job: &Job) -> bool {
        self.signals[index_of(point)][axis].is_some_and(|signal| signal != job.from)
    }
}
