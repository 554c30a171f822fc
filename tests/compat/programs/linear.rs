//! Surveys a courtyard with `osdl_linear` alone: shapes, frames, projections, grids and a world.

use osdl_linear::{Block, Circle, Cone, Curve, Direction, Easing, Error, FrameId, FrameTree, Grid};
use osdl_linear::{Kind, Mat3, Plane, Polygon, Projection, Ray, Rect, Segment, Shape, Sphere};
use osdl_linear::{Result, ivec2, ivec3, vec2, vec3};
use osdl_linear::{Thing, Transform, Vec2, Vec3, World, cells_along, cells_between, look_at};
use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

const PLAN: [&str; 5] = ["#######", "#..#..#", "#..#..#", "#.....#", "#######"];
const STONE: Kind = Kind::new(0);
const GUARD: Kind = Kind::new(1);

fn shapes() {
    let pond = Polygon::new([Vec2::ZERO, vec2(8.0, 0.0), vec2(0.0, 6.0)]);
    assert_eq!(pond.area(), 24.0);
    assert_eq!(pond.edges().map(|edge| edge.length()).sum::<f32>(), 24.0);
    assert!((pond.distance(vec2(8.0, 6.0)) - 4.8).abs() < 1e-4);
    assert!(pond.intersects(&Circle::new(vec2(8.0, 6.0), 5.0)));

    let shade = Rect::new(4.0, -1.0, 10.0, 10.0);
    let shaded = pond.clipped(shade.planes()).expect("the shade covers a corner");
    assert!((shaded.area() - 6.0).abs() < 1e-4);
    assert_eq!(pond.bounds().intersection(shade), Some(Rect::new(4.0, 0.0, 4.0, 6.0)));

    let hit = Segment::new(vec2(0.0, 2.0), vec2(9.0, 2.0)).first_hit(&shade).expect("a hit");
    assert_eq!((hit.distance, hit.normal), (4.0, Vec2::NEG_X));
}

fn frames() -> Result<()> {
    let mut frames = FrameTree::new();
    let placed = Mat3::from_angle(FRAC_PI_2).then(Mat3::from_translation(vec2(10.0, 0.0)));
    let cart = frames.add(FrameId::WORLD, placed)?;
    let guard = frames.add(cart, Mat3::from_translation(vec2(2.0, 0.0)))?;
    frames.attach(guard, FrameId::WORLD)?;
    frames.remove(cart)?;
    assert_eq!(frames.to_world(cart), Err(Error::UnknownFrame));

    let to_world = frames.to_world(guard)?;
    let eye = to_world.apply_to_point(Vec2::ZERO);
    assert!(eye.abs_diff_eq(vec2(10.0, 2.0), 1e-5));
    let sight = Cone::new(eye, to_world.apply_to_direction(Vec2::X), 1.0, 6.0);
    assert!(sight.contains(vec2(10.0, 7.0)) && !sight.contains(vec2(15.0, 2.0)));
    let aside = |angle: f32| eye + 5.0 * Vec2::from_angle(FRAC_PI_2 + angle);
    assert!(sight.contains(aside(0.45)) && !sight.contains(aside(0.55)));
    Ok(())
}

fn projections() -> Result<()> {
    let screen = Rect::new(0.0, 0.0, 800.0, 600.0);
    let observer = look_at(vec3(0.0, 0.0, 3.0), vec3(4.0, 0.0, 0.0));
    let view = Projection::perspective(screen, 1.0, 0.1..100.0)?.seen_from(observer)?;
    let clicked = Plane::new(Vec3::ZERO, Vec3::Z).cast(view.ray(screen.center())).expect("a hit");
    assert!(clicked.point.abs_diff_eq(vec3(4.0, 0.0, 0.0), 1e-3));
    assert!(view.frustum().culls(&Sphere::new(vec3(-9.0, 0.0, 3.0), 1.0)));

    let above = Projection::isometric(screen, vec2(64.0, 32.0), 32.0, -50.0..50.0)?;
    let east = above.project(Vec3::X).expect("a finite point");
    assert!(east.truncate().abs_diff_eq(vec2(432.0, 316.0), 1e-3));
    Ok(())
}

fn walk(plan: &Grid<char>) -> Result<()> {
    let mut steps = Grid::filled(plan.size(), None)?;
    let mut queue = VecDeque::from([(ivec2(1, 1), 0)]);
    while let Some((cell, count)) = queue.pop_front() {
        if plan[cell] == '.' && steps[cell].is_none() {
            steps[cell] = Some(count);
            let around = plan.neighbours(cell, Direction::CARDINAL);
            queue.extend(around.map(|(next, _)| (next, count + 1)));
        }
    }
    assert_eq!(steps[ivec2(5, 1)], Some(8));
    assert_eq!(steps.values().iter().flatten().count(), 13);
    assert!(cells_between(ivec2(1, 3), ivec2(5, 3)).all(|cell| plan[cell] == '.'));

    let mut crossings = cells_along(Ray::new(vec2(1.5, 1.5), Vec2::X), 9.0);
    let wall = crossings.find(|crossing| plan[crossing.cell] == '#').expect("a wall");
    assert_eq!((wall.cell, wall.distance, wall.side), (ivec2(3, 1), 1.5, Some(Direction::West)));
    Ok(())
}

fn build(plan: &Grid<char>) -> Result<World> {
    let mut world = World::from_fn(plan.size().extend(1), |at, cell| {
        cell.floor = Some(STONE);
        if plan[at.truncate()] == '#' {
            cell.block = Block::Wall(STONE);
        }
    })?;
    world[ivec3(2, 1, 0)].block = Block::ramp(STONE, Direction::East);
    world.set_thin_wall(ivec3(3, 3, 0), Direction::East, Some(STONE));
    let guard = Thing::new(GUARD, vec3(1.5, 3.5, 0.0), Vec3::splat(0.5)).facing(FRAC_PI_2);
    let guard = world.add_thing(guard);
    let stride = 4.0 * Easing::In(Curve::Quadratic).apply(0.5);
    world.update_thing(guard, |guard| guard.position.x += stride);
    Ok(world)
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    shapes();
    frames()?;
    projections()?;
    let plan = Grid::from_rows(PLAN.map(str::chars))?;
    walk(&plan)?;

    let world = build(&plan)?;
    assert_eq!(serde_json::from_str::<World>(&serde_json::to_string(&world)?)?, world);
    assert_eq!(world.ground(vec3(2.25, 1.5, 0.9)), Some(0.25));
    assert_eq!(world.standing_point(ivec3(2, 1, 0)), Some(vec3(2.5, 1.5, 0.5)));
    assert_eq!(world.thin_wall(ivec3(4, 3, 0), Direction::West), Some(STONE));
    let near =
        world.things_in(Rect::new(2.0, 3.0, 1.0, 1.0)).map(|(_, it)| (it.cell(), it.heading));
    assert_eq!(near.collect::<Vec<_>>(), [(ivec3(2, 3, 0), FRAC_PI_2)]);
    Ok(())
}
