//! The walker's steps and turns.

use std::{f32::consts::FRAC_PI_4, time::Duration};

use fastrand::Rng;
use osdl_graphic::{Stride, Walker};
use osdl_linear::{Block, Direction, IVec3, Kind, World, ivec3, uvec3, vec3};

use super::maze::Maze;

const STONE: Kind = Kind::new(0);
const LONG: Duration = Duration::from_secs(9);
const STRIDES: [Stride; 6] = [
    Stride::Forward,
    Stride::Backward,
    Stride::Left,
    Stride::Right,
    Stride::TurnLeft,
    Stride::TurnRight,
];

fn field() -> World {
    World::from_fn(uvec3(5, 5, 2), |at, cell| cell.floor = (at.z == 0).then_some(STONE)).unwrap()
}

fn make(walker: &mut Walker, world: &World, stride: Stride) -> Option<IVec3> {
    walker.push(stride);
    walker.advance(world, LONG)
}

#[test]
fn each_stride_goes_its_way_from_where_the_walker_faces() {
    use Direction::{East, North, West};
    let ends =
        [(2, 1, North), (2, 3, North), (1, 2, North), (3, 2, North), (2, 2, West), (2, 2, East)];
    for (stride, (x, y, facing)) in STRIDES.into_iter().zip(ends) {
        let mut walker = Walker::new(ivec3(2, 2, 0), North);
        assert_eq!(make(&mut walker, &field(), stride), None);
        assert_eq!((walker.cell(), walker.facing()), (ivec3(x, y, 0), facing));
        assert_eq!(walker.position(), vec3(x as f32 + 0.5, y as f32 + 0.5, 0.0));
        assert_eq!((walker.eye().heading, walker.is_moving()), (facing.angle(), false));
    }
}

#[test]
fn a_thin_wall_stops_a_step_from_either_side() {
    let mut world = field();
    world.set_thin_wall(ivec3(2, 2, 0), Direction::North, Some(STONE));
    for (y, stride, refused) in [(2, Stride::Forward, 1), (1, Stride::Backward, 2)] {
        let mut walker = Walker::new(ivec3(2, y, 0), Direction::North);
        assert_eq!(make(&mut walker, &world, stride), Some(ivec3(2, refused, 0)));
        assert_eq!(make(&mut walker, &world, Stride::Left), None);
    }
}

#[test]
fn a_turn_across_the_east_goes_the_short_way() {
    let mut walker = Walker::new(ivec3(2, 2, 0), Direction::North).with_pace(LONG, 2 * LONG);
    make(&mut walker, &field(), Stride::TurnRight);
    assert!(walker.is_moving() && (walker.eye().heading + FRAC_PI_4).abs() < 1e-5);
}

#[test]
fn one_move_waits_and_a_later_one_replaces_it() {
    let (world, mut walker) = (field(), Walker::new(ivec3(0, 2, 0), Direction::East));
    [Stride::Forward, Stride::Left, Stride::Forward].into_iter().for_each(|it| walker.push(it));
    walker.advance(&world, Walker::STEP * 3 / 2);
    assert!(walker.position().abs_diff_eq(vec3(2.0, 2.5, 0.0), 1e-5));
    walker.push(Stride::Left);
    make(&mut walker, &world, Stride::Right);
    assert_eq!(walker.cell(), ivec3(2, 3, 0));
}

#[test]
fn the_way_is_the_same_at_any_tick_rate() {
    let after = |ticks: u32| {
        let (world, mut walker) = (field(), Walker::new(ivec3(0, 2, 0), Direction::East));
        walker.push(Stride::TurnRight);
        walker.push(Stride::Forward);
        (0..ticks).for_each(|_| _ = walker.advance(&world, Duration::from_millis(420) / ticks));
        walker
    };
    assert!(after(1).is_moving() && after(1).position().y > 3.0);
    assert!([3, 7, 100].into_iter().all(|ticks| after(ticks) == after(1)));
}

#[test]
fn walls_doors_pits_the_sides_of_ramps_and_taken_cells_are_refused() {
    let (start, next) = (Walker::new(ivec3(1, 2, 0), Direction::East), ivec3(2, 2, 0));
    let door = |facing, open| Block::door(STONE, facing, open);
    let ramp = |rising| Block::ramp(STONE, rising);
    for (block, floor, is_refused) in [
        (Block::Wall(STONE), true, true),
        (door(Direction::West, 254), true, true),
        (door(Direction::West, 255), true, false),
        (door(Direction::North, 255), true, true),
        (ramp(Direction::East), false, false),
        (ramp(Direction::North), true, true),
        (ramp(Direction::West), true, true),
        (Block::Empty, false, true),
    ] {
        let (mut world, mut walker) = (field(), start);
        (world[next].block, world[next].floor) = (block, floor.then_some(STONE));
        let refused = make(&mut walker, &world, Stride::Forward);
        assert_eq!(
            (refused, walker == start),
            (is_refused.then_some(next), is_refused),
            "{block:?}"
        );
    }
    let mut walker = start;
    walker.push(Stride::Forward);
    assert_eq!(walker.advance_avoiding(&field(), LONG, |cell| cell == next), Some(next));
    assert_eq!(walker, start);
    let mut lost = Walker::new(IVec3::MAX, Direction::East);
    assert_eq!(make(&mut lost, &field(), Stride::Forward), Some(IVec3::MAX));
}

#[test]
fn a_ramp_leads_onto_a_wall_and_back() {
    let (mut world, mut walker) = (field(), Walker::new(ivec3(0, 2, 0), Direction::East));
    world[ivec3(1, 2, 0)].block = Block::ramp(STONE, Direction::East);
    world[ivec3(2, 2, 0)].block = Block::Wall(STONE);
    let mut go = |stride| (make(&mut walker, &world, stride), walker.position());
    assert_eq!(go(Stride::Forward), (None, vec3(1.5, 2.5, 0.5)));
    assert_eq!(go(Stride::Forward), (None, vec3(2.5, 2.5, 1.0)));
    assert_eq!(go(Stride::Forward), (Some(ivec3(3, 2, 1)), vec3(2.5, 2.5, 1.0)));
    assert_eq!(go(Stride::Backward), (None, vec3(1.5, 2.5, 0.5)));
    assert_eq!(go(Stride::Backward), (None, vec3(0.5, 2.5, 0.0)));
}

#[test]
fn feet_stay_on_the_ground_and_never_jump_in_random_mazes() {
    let mut climbed = 0;
    for seed in 0..200 {
        let (world, mut rng) = (Maze::new(seed).world, Rng::with_seed(seed));
        let start = ivec3(1, 1, 0);
        if world[start].block != Block::Empty || world[start].floor.is_none() {
            continue;
        }
        let mut walker = Walker::new(start, Direction::South);
        for _ in 0..2000 {
            let before = walker.position();
            walker.push(STRIDES[rng.usize(..6)]);
            walker.advance(&world, Duration::from_millis(rng.u64(1..40)));
            let feet = walker.position();
            let is_on = |by: f32| {
                let ground = world.ground(feet + vec3(by, by, 0.0).with_z(by.abs() / 10.0));
                ground.is_some_and(|ground| (ground - feet.z).abs() < 1e-2)
            };
            assert!(is_on(1e-3) || is_on(-1e-3) || is_on(0.0), "maze {seed}: {feet}");
            assert!(feet.distance(before) < 0.3 && !world[walker.cell()].block.is_solid());
            climbed += u32::from(feet.z >= 1.0);
        }
    }
    assert!(climbed > 0);
}

#[test]
fn a_walker_saved_in_mid_stride_goes_on_the_same() {
    let mut walker = Walker::new(ivec3(0, 2, 0), Direction::East);
    walker.push(Stride::Forward);
    walker.push(Stride::TurnLeft);
    walker.advance(&field(), Walker::STEP / 3);
    let saved = serde_json::to_string(&walker).unwrap();
    assert_eq!(serde_json::from_str::<Walker>(&saved).unwrap(), walker);
}
