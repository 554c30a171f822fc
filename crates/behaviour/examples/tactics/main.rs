//! Asks one small keep each kind of question about paths and sight, and draws the answers.
//!
//! `cargo run -p osdl-behaviour --example tactics > tactics.svg`

mod sheet;

use std::error::Error;

use osdl_behaviour::{
    Edge, FieldOfView, FlowField, Mover, NavGrid, Pathfinder, Reach, Storey, is_line_clear_in,
    search_graph,
};
use osdl_linear::{Block, Cell, Direction, Grid, IVec3, Kind, World, ivec3, vec3};
use sheet::{BLUE, GOLD, RED, Sheet};

const STONE: Kind = Kind::new(0);
const MARSH: Kind = Kind::new(1);
const FENCE: Kind = Kind::new(2);
const MARSH_COST: u8 = 4;

/// `|` has a fence on its east side, `v` is a ledge that drops south, and `>` is a ramp up to the
/// top of the wall.
const PLAN: [&str; 12] = [
    "......#.............",
    "......#.....>#######",
    "......#............#",
    "..#................#",
    "..#...#..~~~~...####",
    "......#..~~~~.......",
    "......#..~~~~..|....",
    "###vv##...~~...|....",
    "...............|....",
    "........##.....|..#.",
    ".####...##........#.",
    "....#.............#.",
];

fn main() -> Result<(), Box<dyn Error>> {
    let plan = Grid::from_rows(PLAN.map(str::chars))?;
    let world = build(&plan)?;
    let mut nav = NavGrid::from_world(&world, |cell: &Cell| match cell.floor {
        _ if cell.block.is_solid() => 0,
        Some(MARSH) => MARSH_COST,
        _ => 1,
    })?;
    for (at, _) in plan.iter().filter(|(_, tile)| **tile == 'v') {
        nav.set_edge(at, Direction::South, Edge::OneWay);
    }
    let ogre = nav
        .add_mover(Mover::new().with_footprint(2, 2).with_diagonal(1.5).with_cost(MARSH_COST, 1))?;
    let (mut sheet, mut finder, mut field) =
        (Sheet::new(&plan), Pathfinder::new(), FlowField::new());

    sheet.panel("A route up the ramp, and its smoothing");
    let (yard, rampart) = (ivec3(0, 11, 0), ivec3(17, 4, 1));
    let route = finder.find(&nav, yard, rampart).ok_or("the rampart is cut off")?;
    sheet.line(route.cells(), BLUE);
    sheet.line(&route.smoothed(&nav), RED);
    sheet.token(yard, 1, BLUE);

    sheet.panel("A flow field to two goals");
    let goals = [ivec3(1, 1, 0), ivec3(19, 7, 0)];
    field.toward(&nav, goals);
    sheet.arrows(|at| field.next(at));
    goals.into_iter().for_each(|goal| sheet.token(goal, 1, BLUE));

    sheet.panel("A flee map");
    let threat = ivec3(6, 9, 0);
    field.away_from(&nav, [threat]);
    sheet.arrows(|at| field.next(at));
    sheet.token(threat, 1, RED);

    sheet.panel("Where a 2×2 wader can go for 6 points");
    let (mut reach, start) = (Reach::new(), ivec3(12, 8, 0));
    reach.update(&nav[ogre], start, 6.0);
    let under = [ivec3(0, 0, 0), ivec3(1, 0, 0), ivec3(0, 1, 0), ivec3(1, 1, 0)];
    let is_covered = |&at: &IVec3| under.iter().any(|part| reach.cost(at - part).is_some());
    plan.iter().map(|(at, _)| at.extend(0)).filter(is_covered).for_each(|at| sheet.tint(at, BLUE));
    sheet.token(start, 2, BLUE);

    sheet.panel("A field of view, through the fence");
    let (mut view, eye) = (FieldOfView::new(), ivec3(11, 8, 0));
    view.update(&Storey::new(&world, 0).see_through(&[FENCE]), eye.truncate(), 9.0);
    view.cells().iter().for_each(|at| sheet.tint(at.extend(0), GOLD));
    sheet.token(eye, 1, RED);

    // A graph that is not a grid: beacons pass a signal on to those that they see.
    sheet.panel("The shortest chain of beacons in sight");
    let beacons =
        [rampart, ivec3(13, 10, 0), ivec3(8, 3, 0), ivec3(5, 8, 0), ivec3(4, 3, 0), ivec3(1, 0, 0)];
    let flame = |at: IVec3| at.as_vec3() + vec3(0.5, 0.5, 0.2);
    let distance = |from: IVec3, to: IVec3| from.as_dvec3().distance(to.as_dvec3());
    let sees = |from, to| is_line_clear_in(&world, flame(from), flame(to), &[FENCE]);
    let in_sight = |&from: &IVec3| {
        beacons
            .into_iter()
            .filter(move |&to| sees(from, to))
            .map(move |to| (to, distance(from, to)))
    };
    let last = beacons[5];
    let chain = search_graph(rampart, in_sight, |&at| distance(at, last), |&at| at == last);
    sheet.line(&chain.ok_or("the signal is lost")?.0, RED);
    beacons.into_iter().for_each(|at| sheet.token(at, 1, GOLD));

    Ok(sheet.write(std::io::stdout())?)
}

fn build(plan: &Grid<char>) -> Result<World, osdl_linear::Error> {
    let mut world = World::new(plan.size().extend(2))?;
    for (at, tile) in plan.iter().map(|(at, &tile)| (at.extend(0), tile)) {
        world[at].floor = Some(if tile == '~' { MARSH } else { STONE });
        match tile {
            '#' => world[at].block = Block::Wall(STONE),
            '>' => world[at].block = Block::ramp(STONE, Direction::East),
            '|' => world.set_thin_wall(at, Direction::East, Some(FENCE)),
            _ => {}
        }
    }
    Ok(world)
}
