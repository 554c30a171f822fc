//! The crypt: its plan, its doors and its light.

use osdl::behaviour::{NavGrid, Storey, line_of_sight};
use osdl::linear::{Block, Direction, IVec3, Kind, Vec3, World, ivec3, uvec3, vec3};

pub const STONE: Kind = Kind::new(0);
pub const OAK: Kind = Kind::new(1);
pub const BARS: Kind = Kind::new(2);
/// How far a brazier shines, in cells.
pub const GLOW: f32 = 6.0;

/// Walls, pillars `o`, braziers `t`, doors `+` and `-`, bars on the west of `|`, a fountain `~`,
/// helmets `h`, the stairs `<` and the sword `$`.
const PLAN: [&str; 16] = [
    "################################",
    "#.......#............#.........#",
    "#.t.....#..o......o..#...t.....#",
    "#.......+............+.......$.#",
    "#.......#.....t......#.........#",
    "#...h...#..o......o..#.........#",
    "#.......#............#####-#####",
    "####.####......h.....#.........#",
    "#.......######..######..o...o..#",
    "#.......|............#.........#",
    "#..t....|..~.........+....t....#",
    "#.......|........t...#.........#",
    "###..####............#..o...o..#",
    "#.........h..........|.....h...#",
    "#<......#............|.........#",
    "################################",
];

pub struct Crypt {
    pub world: World,
    /// Doors are open on it, as they open for whoever comes near.
    pub nav: NavGrid,
}

/// The middle of a cell.
pub fn at(x: i32, y: i32) -> Vec3 {
    vec3(x as f32 + 0.5, y as f32 + 0.5, 0.0)
}

/// The cells that hold one of `tiles`.
pub fn cells(tiles: &str) -> impl Iterator<Item = IVec3> {
    (0..).zip(PLAN).flat_map(move |(y, row)| {
        row.match_indices(move |tile| tiles.contains(tile)).map(move |(x, _)| ivec3(x as i32, y, 0))
    })
}

/// Their middles.
pub fn spots(tiles: &str) -> impl Iterator<Item = Vec3> {
    cells(tiles).map(|cell| at(cell.x, cell.y))
}

impl Crypt {
    pub fn new() -> osdl::Result<Self> {
        let mut world = World::from_fn(uvec3(32, 16, 1), |_, cell| cell.floor = Some(STONE))?;
        cells("#o").for_each(|cell| world[cell].block = Block::Wall(STONE));
        for (tile, facing) in [("+", Direction::East), ("-", Direction::South)] {
            cells(tile).for_each(|cell| world[cell].block = Block::door(OAK, facing, 0));
        }
        cells("|").for_each(|cell| world.set_thin_wall(cell, Direction::West, Some(BARS)));
        for cell in cells(".t+-|~h<$") {
            let storey = Storey::new(&world, 0).see_through(&[BARS]);
            let fires =
                cells("t").filter(|fire| line_of_sight(&storey, fire.truncate(), cell.truncate()));
            let light: f32 =
                fires.map(|fire| (1.0 - (fire - cell).as_vec3().length() / GLOW).max(0.0)).sum();
            world[cell].light = (40.0 + 260.0 * light) as u8;
        }
        let mut nav = NavGrid::from_world(&world, |cell| !matches!(cell.block, Block::Wall(_)))?;
        cells("t~").for_each(|cell| nav.set_terrain(cell, 0));
        Ok(Self { world, nav })
    }

    /// Slides each door for `seconds`: open if one of `people` is near it, and shut if not.
    pub fn swing_doors(&mut self, people: impl Iterator<Item = Vec3> + Clone, seconds: f32) {
        let by = (1000.0 * seconds) as u8;
        for cell in cells("+-") {
            let is_wanted = people.clone().any(|one| one.distance(at(cell.x, cell.y)) < 1.4);
            if let Block::Door { open, .. } = &mut self.world[cell].block {
                *open = if is_wanted { open.saturating_add(by) } else { open.saturating_sub(by) };
            }
        }
    }
}
