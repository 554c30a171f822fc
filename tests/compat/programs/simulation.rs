//! Runs a side-view obstacle course with `osdl_simulation` alone, against textbook mechanics.

use osdl_simulation::event::Listener;
use osdl_simulation::linear::{
    Block, Grid, Kind, Rect, Vec2, World, ivec2, ivec3, uvec2, uvec3, vec2,
};
use osdl_simulation::{Body, Error, Filter, Journey, Layers, Obstacle, Repeat, Result, Simulation};
use osdl_simulation::{Solid, Storey, Throw, Tile, Tiles, Trajectory, Zone};
use std::time::Duration;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const TICK: Duration = Duration::from_millis(10);
const SECOND: Duration = Duration::from_secs(1);

/// Twenty tiles by ten, with a floor whose top is at y = 9 and a wall whose face is at x = 19.
fn course() -> Outcome<Tiles> {
    let tile = |x, y| if x == 19 || y == 9 { Tile::Block } else { Tile::Empty };
    let grid = Grid::from_fn(uvec2(20, 10), |at| tile(at.x, at.y))?;
    Ok(Tiles::new(grid, Vec2::ZERO, 1.0)?)
}

fn level() -> Result<Simulation<Vec2>> {
    let mut level = Simulation::new();
    level.set_gravity(vec2(0.0, 10.0))?;
    Ok(level)
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.01, "{found} is not {expected}");
}

fn run(course: &Tiles) -> Outcome {
    let mut level = level()?;
    let runner = level.add_body(Body::cuboid(vec2(1.0, 8.5), vec2(1.0, 1.0)).walking(0.8))?;
    let gate = level.add_zone(Zone::new(Rect::new(9.5, 7.0, 1.0, 2.0)))?;
    let mut copy = level.clone();
    let mut porter = Listener::new();
    porter.subscribe(level.presences());

    let mut passages = Vec::new();
    for _ in 0..400 {
        level.set_velocity(runner, vec2(6.0, 0.0))?;
        level.step_on(course, TICK)?;
        passages.extend(level.passages().iter().map(|passage| (passage.zone, passage.entered)));
    }
    assert_eq!(passages, [(gate, true), (gate, false)]);
    let mut visits = Vec::new();
    porter.for_each(|visit| visits.push((visit.body, visit.has_ended())));
    assert_eq!(visits, [(runner, false), (runner, true)]);
    let body = level.body(runner).ok_or("no runner")?;
    assert_near(body.position(), vec2(18.5, 8.5));
    assert!(body.ground().is_some());

    let others = Filter::ignoring(runner, Layers::ALL);
    let floor = level.cast_shape(body, vec2(0.0, 5.0), others, course).ok_or("no floor")?;
    assert_eq!(floor.solid, Solid::Tile(ivec2(18, 9)));
    assert_near(copy.move_and_slide(runner, vec2(100.0, 0.0), course)?, vec2(17.5, 0.0));

    copy = serde_json::from_str(&serde_json::to_string(&level)?)?;
    assert_eq!(copy.remove_body(runner)?, level.remove_body(runner)?);
    assert!(matches!(level.set_mass(runner, 1.0), Err(Error::Unknown(_))));
    Ok(())
}

fn throw(course: &Tiles) -> Outcome {
    let mut level = level()?;
    let (hand, basket) = (vec2(2.0, 7.0), vec2(12.0, 7.0));
    let lob = Throw::lasting(hand, basket, SECOND, level.gravity()).ok_or("no throw")?;
    assert_near(lob.velocity(), vec2(10.0, -5.0));
    let ball = level.add_body(Body::ball(hand, 0.1).with_mass(2.0).solid())?;
    level.apply_impulse(ball, lob.velocity() * 2.0)?;
    for _ in 0..100 {
        level.step_on(course, TICK)?;
    }
    let mut near = Vec::new();
    level.bodies_near(basket, 0.05, Layers::ALL, &mut near);
    assert_eq!(near, [ball]);

    let rail = Trajectory::line(lob.at(Duration::ZERO), lob.at(lob.duration()))?;
    let mut lift = Journey::new(rail, 2.0).repeating(Repeat::BackAndForth);
    assert_near(lift.advance(SECOND * 7), vec2(8.0, 7.0));
    assert_near(lift.velocity(), vec2(-2.0, 0.0));
    assert!(!lift.is_done());
    Ok(())
}

fn overload(course: &Tiles) -> Outcome {
    let mut level = level()?;
    let plank = Solid::Obstacle(level.add_obstacle(Obstacle::new(Rect::new(3.0, 5.0, 4.0, 1.0)))?);
    level.set_strength(plank, Some(900.0))?;
    let barrel = Body::cuboid(vec2(5.0, 4.5), vec2(1.0, 1.0)).with_mass(80.0).solid();
    let barrel = level.add_body(barrel)?;
    level.step_on(course, TICK)?;
    assert!(level.load(plank).is_some_and(|newtons| (newtons - 800.0).abs() < 0.1));

    level.set_mass(barrel, 100.0)?;
    let mut broken = Vec::new();
    for _ in 0..150 {
        level.step_on(course, TICK)?;
        broken.extend(level.collapses().iter().map(|collapse| collapse.solid));
    }
    assert_eq!(broken, [plank]);
    assert_near(level.body(barrel).ok_or("no barrel")?.position(), vec2(5.0, 8.5));
    Ok(())
}

/// Seen from above, a wall stops a slide but not a teleport.
fn cellar() -> Outcome {
    let mut world = World::from_fn(uvec3(7, 1, 1), |_, cell| cell.floor = Some(Kind::new(0)))?;
    world[ivec3(3, 0, 0)].block = Block::Wall(Kind::new(1));
    let (storey, mut cellar) = (Storey::new(&world, 0), Simulation::new());
    let rat = cellar.add_body(Body::ball(vec2(0.5, 0.5), 0.25).solid())?;
    assert_near(cellar.move_and_slide(rat, vec2(5.0, 0.0), &storey)?, vec2(2.25, 0.0));
    cellar.teleport(rat, vec2(5.5, 0.5))?;
    cellar.step_on(&storey, TICK)?;
    assert_near(cellar.body(rat).ok_or("no rat")?.position(), vec2(5.5, 0.5));
    Ok(())
}

pub fn main() -> Outcome {
    let course = course()?;
    run(&course)?;
    throw(&course)?;
    overload(&course)?;
    cellar()
}
