//! Worlds drawn as text, for the tests of perception and steering.

use std::time::Duration;

use osdl_behaviour::NavGrid;
use osdl_linear::{Block, Direction, Kind, Vec3, World, uvec3, vec3};

pub const STONE: Kind = Kind::new(0);
pub const OAK: Kind = Kind::new(1);
pub const WATER: Kind = Kind::new(2);
pub const TICK: Duration = Duration::from_millis(20);

/// `#` is a wall, `+` a shut door that leads east and west, and `~` water.
pub fn plan(rows: &[&str]) -> World {
    World::from_fn(uvec3(rows[0].len() as u32, rows.len() as u32, 1), |at, cell| {
        let tile = rows[at.y as usize].as_bytes()[at.x as usize];
        cell.floor = Some(if tile == b'~' { WATER } else { STONE });
        cell.block = match tile {
            b'#' => Block::Wall(STONE),
            b'+' => Block::door(OAK, Direction::East, 0),
            _ => Block::Empty,
        };
    })
    .unwrap()
}

pub fn open(width: u32, height: u32) -> World {
    World::from_fn(uvec3(width, height, 1), |_, cell| cell.floor = Some(STONE)).unwrap()
}

pub fn nav(world: &World) -> NavGrid {
    NavGrid::from_world(world, |cell| !cell.block.is_solid()).unwrap()
}

/// The middle of a cell of the ground floor.
pub fn at(x: i32, y: i32) -> Vec3 {
    vec3(x as f32 + 0.5, y as f32 + 0.5, 0.0)
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 2e-3, "{found} is not {expected}");
}
