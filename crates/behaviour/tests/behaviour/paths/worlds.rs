use osdl_behaviour::{Edge, NavGrid, Pathfinder};
use osdl_linear::{Block, Cell, Direction, IVec3, Kind, World, ivec3, uvec3};

use super::model::cells;

const STONE: Kind = Kind::new(0);

fn is_open(cell: &Cell) -> bool {
    !cell.block.is_solid()
}

fn paved(width: u32, height: u32, storeys: u32) -> World {
    let pave = |at: IVec3, cell: &mut Cell| cell.floor = (at.z == 0).then_some(STONE);
    World::from_fn(uvec3(width, height, storeys), pave).unwrap()
}

fn exits(nav: &NavGrid, at: IVec3) -> Vec<IVec3> {
    cells(nav.size().as_ivec3()).filter(|&to| nav.step_cost(at, to).is_some()).collect()
}

#[test]
fn a_ramp_is_taken_from_its_foot_or_its_top_and_not_from_its_sides() {
    let (mut world, ramp) = (paved(3, 3, 2), ivec3(1, 1, 0));
    world[ramp].block = Block::ramp(STONE, Direction::North);
    world[ivec3(1, 0, 1)].floor = Some(STONE);
    let nav = NavGrid::from_world(&world, is_open).unwrap();
    assert_eq!(exits(&nav, ramp), [ivec3(1, 2, 0), ivec3(1, 0, 1)]);
    assert_eq!(exits(&nav, ivec3(1, 0, 1)), [ramp]);
    assert_eq!(exits(&nav, ivec3(1, 0, 0)), [ivec3(0, 0, 0), ivec3(2, 0, 0)]);
}

#[test]
fn a_door_is_passed_along_its_facing_by_those_who_can_open_it() {
    let (mut world, door) = (paved(3, 3, 1), ivec3(1, 1, 0));
    world[door].block = Block::door(STONE, Direction::East, 0);
    assert!(!NavGrid::from_world(&world, is_open).unwrap().is_open(door));
    let nav = NavGrid::from_world(&world, |cell| if is_open(cell) { 1 } else { 4_u8 }).unwrap();
    assert_eq!(exits(&nav, door), [ivec3(0, 1, 0), ivec3(2, 1, 0)]);
    assert_eq!(nav.step_cost(ivec3(0, 1, 0), door), Some(4.0));
}

#[test]
fn a_thin_wall_bars_the_way_until_it_falls_and_the_games_own_edge_stays() {
    let (mut world, mut finder) = (paved(2, 1, 1), Pathfinder::new());
    world.set_thin_wall(IVec3::ZERO, Direction::East, Some(STONE));
    let mut nav = NavGrid::from_world(&world, is_open).unwrap();
    nav.set_edge(IVec3::ZERO, Direction::East, Edge::OneWay);
    assert!(!finder.is_reachable(&nav, IVec3::ZERO, IVec3::X));
    world.set_thin_wall(IVec3::ZERO, Direction::East, None);
    nav.refresh(&world, IVec3::X, is_open);
    assert!(finder.is_reachable(&nav, IVec3::ZERO, IVec3::X));
    assert!(!finder.is_reachable(&nav, IVec3::X, IVec3::ZERO));
}

#[test]
fn a_refreshed_grid_equals_one_made_anew() {
    let (mut random, mut world, mut ramps) = (fastrand::Rng::with_seed(1), paved(4, 3, 3), 0);
    let mut nav = NavGrid::from_world(&world, is_open).unwrap();
    for _ in 0..2000 {
        let at = ivec3(random.i32(0..4), random.i32(0..3), random.i32(0..3));
        let way = random.choice(Direction::CARDINAL).unwrap();
        match random.u8(0..10) {
            0 => world[at].block = Block::Wall(STONE),
            1 => world[at].block = Block::door(STONE, way, random.u8(254..)),
            2 | 3 => world[at].block = Block::ramp(STONE, way),
            4 | 5 => world[at].block = Block::Empty,
            6 | 7 => world[at].floor = random.bool().then_some(STONE),
            _ => world.set_thin_wall(at, way, (random.u8(0..4) == 0).then_some(STONE)),
        }
        nav.refresh(&world, at, is_open);
        let anew = NavGrid::from_world(&world, is_open).unwrap();
        for at in cells(ivec3(4, 3, 3)) {
            let expected = exits(&anew, at);
            assert_eq!((nav.terrain(at), &exits(&nav, at)), (anew.terrain(at), &expected));
            ramps += expected.iter().filter(|to| to.z != at.z).count();
        }
    }
    assert!(ramps > 1000);
}
