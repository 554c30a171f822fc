//! The rows that find shortest paths between random cells of a 512×512 map.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use osdl_behaviour::{NavGrid, Pathfinder};
use osdl_linear::{Grid, IVec2, UVec2, ivec2};
use pathfinding::prelude::astar;

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const SIDE: i32 = 512;
/// From one wall to the next.
const ROOM: i32 = 16;
const QUERIES_A_TURN: u32 = 200;
const CHANGES_A_TURN: u32 = 200;
/// The peer adds whole numbers, as we do: this ratio is √2 within 2 parts in a billion.
const STRAIGHT: u32 = 13_860;
const DIAGONAL: u32 = 19_601;

pub fn rooms(options: &Options) -> Result<Vec<Row>> {
    measure("rooms", &room_map(SIDE)?, 100.0, options)
}

pub fn random(options: &Options) -> Result<Vec<Row>> {
    measure("random", &random_map(SIDE)?, 4.0, options)
}

/// Rooms of 15×15 cells. Four walls in five have a door one cell wide.
pub fn room_map(side: i32) -> Result<Grid<bool>> {
    let mut random = Rng::with_seed(1);
    let mut open =
        Grid::from_fn(UVec2::splat(side as u32), |at| at.x % ROOM != 0 && at.y % ROOM != 0)?;
    for room in 0..(side / ROOM).pow(2) {
        let corner = ivec2(room % (side / ROOM), room / (side / ROOM)) * ROOM;
        for along in [IVec2::X, IVec2::Y] {
            open[corner + along * random.i32(1..ROOM)] = random.u8(0..5) > 0;
        }
    }
    Ok(open)
}

pub fn random_map(side: i32) -> Result<Grid<bool>> {
    let mut random = Rng::with_seed(1);
    Ok(Grid::from_fn(UVec2::splat(side as u32), |_| random.u8(0..4) > 0)?)
}

/// Only goals that can be reached: the others would cost the peer a search of the whole map.
fn queries(nav: &NavGrid, side: i32, count: u32) -> Vec<[IVec2; 2]> {
    let (mut random, mut finder) = (Rng::with_seed(2), Pathfinder::new());
    let mut any_cell = || ivec2(random.i32(0..side), random.i32(0..side));
    std::iter::repeat_with(|| [any_cell(), any_cell()])
        .filter(|&[start, goal]| finder.is_reachable(nav, start, goal))
        .take(count as usize)
        .collect()
}

/// A larger scale has that many times the cells.
pub fn alone(scale: Scale, map: fn(i32) -> Result<Grid<bool>>) -> Result<Runner<'static>> {
    let side = (SIDE * SIDE * scale.times as i32).isqrt();
    let open = map(side)?;
    heap::start_counting();
    let mut nav = NavGrid::from_grid(&open, |&is_open| is_open)?;
    nav.prepare();
    let queries = queries(&nav, side, 5000);
    Ok(ours(nav, queries))
}

fn measure(map: &str, open: &Grid<bool>, target: f64, options: &Options) -> Result<Vec<Row>> {
    let raw = NavGrid::from_grid(open, |&is_open| is_open)?;
    let mut prepared = raw.clone();
    prepared.prepare();

    let queries = queries(&raw, SIDE, (options.turns + 1) * QUERIES_A_TURN);
    let (peer, mut finder) = (Peer::new(open), Pathfinder::new());
    let wants_peer = options.wants_peer("pathfinding");
    for &[start, goal] in queries.iter().take(100).filter(|_| wants_peer) {
        let expected =
            peer.find(start, goal).map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT));
        for nav in [&prepared, &raw] {
            let cost = finder.find(nav, start, goal).map(|route| route.cost());
            ensure!(
                cost == expected,
                "from {start} to {goal} costs {cost:?}, but {expected:?} for the peer"
            );
        }
    }

    let mut runners =
        Vec::<Runner<'_>>::from([prepared.clone(), raw].map(|nav| ours(nav, queries.clone())));
    if wants_peer {
        runners.push(Box::new(|number| {
            let [start, goal] = queries[number as usize];
            black_box(peer.find(start, goal)).map(drop).context("the peer found no path")
        }));
    }
    let times = race(&mut runners, options.turns, QUERIES_A_TURN)?;
    drop(runners);
    let [preparing, changing] = upkeep(prepared, open, options)?;

    let row = |name: &str, ours_seconds, target: Option<f64>| {
        let peer = times.get(2).filter(|_| target.is_some());
        let peers = peer.map(|&seconds| ("pathfinding".into(), seconds)).into_iter().collect();
        Row { name: format!("{name}/{map}"), target, ours_seconds, thread_gain: None, peers }
    };
    Ok(vec![
        row("paths", times[0], Some(target)),
        row("raw", times[1], Some(target)),
        row("prepare", preparing, None),
        row("change", changing, None),
    ])
}

fn ours(nav: NavGrid, queries: Vec<[IVec2; 2]>) -> Runner<'static> {
    let mut finder = Pathfinder::new();
    Box::new(move |number| {
        let [start, goal] = queries[number as usize % queries.len()];
        black_box(finder.find(&nav, start, goal)).map(drop).context("we found no path")
    })
}

/// The seconds to prepare the map, and then to block a random cell, or open it, and put it back.
fn upkeep(mut nav: NavGrid, open: &Grid<bool>, options: &Options) -> Result<[f64; 2]> {
    let prepare: Runner<'_> = Box::new(|_| {
        nav.prepare();
        Ok(())
    });
    let preparing = race(&mut [prepare], options.turns, 1)?[0];
    let mut random = Rng::with_seed(3);
    let change: Runner<'_> = Box::new(|_| {
        let cell = ivec2(random.i32(0..SIDE), random.i32(0..SIDE));
        nav.set_terrain(cell, !open[cell]);
        nav.set_terrain(cell, open[cell]);
        Ok(())
    });
    Ok([preparing, race(&mut [change], options.turns, CHANGES_A_TURN)?[0]])
}

/// `pathfinding`'s A* at its fastest: a node is one integer, costs are integers, each cell's
/// steps are worked out beforehand, and listing them allocates nothing.
struct Peer {
    /// A bit for each of `STEPS`.
    steps: Vec<u8>,
}

const STEPS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

impl Peer {
    fn new(open: &Grid<bool>) -> Self {
        let steps = open.iter().map(|(at, _)| {
            let is_open = |x, y| open.get(at + ivec2(x, y)) == Some(&true);
            let allowed = STEPS.map(|[x, y]| is_open(x, y) && is_open(x, 0) && is_open(0, y));
            (0..8).fold(0, |mask, step| mask | u8::from(allowed[step]) << step)
        });
        Self { steps: steps.collect() }
    }

    fn find(&self, start: IVec2, goal: IVec2) -> Option<(Vec<i32>, u32)> {
        let successors = |&cell: &i32| {
            let allowed = self.steps[cell as usize];
            (0..8).filter(move |step| allowed >> step & 1 != 0).map(move |step| {
                let [x, y] = STEPS[step];
                (cell + y * SIDE + x, if step < 4 { STRAIGHT } else { DIAGONAL })
            })
        };
        let octile = |&cell: &i32| {
            let gap = (ivec2(cell % SIDE, cell / SIDE) - goal).abs().as_uvec2();
            gap.max_element() * STRAIGHT + gap.min_element() * (DIAGONAL - STRAIGHT)
        };
        astar(&(start.y * SIDE + start.x), successors, octile, |&cell| {
            cell == goal.y * SIDE + goal.x
        })
    }
}
