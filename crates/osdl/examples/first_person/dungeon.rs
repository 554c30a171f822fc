//! The layout, and what moves in it.

use std::f32::consts::FRAC_PI_2;

use osdl::graphic::FirstPersonTarget;
use osdl::linear::{
    Block, Cell, Direction, IVec2, IVec3, Kind, Thing, ThingId, Vec2, Vec3, World, ivec2, ivec3,
    uvec3, vec3,
};

pub const STONE: Kind = Kind::new(0);
pub const FLAGS: Kind = Kind::new(1);
pub const BEAMS: Kind = Kind::new(2);
pub const GRASS: Kind = Kind::new(3);
pub const STEPS: Kind = Kind::new(4);
pub const LAVA: Kind = Kind::new(5);
pub const DOOR: Kind = Kind::new(6);
pub const GATE: Kind = Kind::new(7);
pub const TORCH: Kind = Kind::new(8);
pub const BANNER: Kind = Kind::new(9);
pub const GUARD: Kind = Kind::new(10);
pub const BARREL: Kind = Kind::new(11);
pub const GEM: Kind = Kind::new(12);
pub const TREE: Kind = Kind::new(13);

/// The storey under this one is rock, but for the pit.
pub const START: IVec3 = ivec3(5, 5, 1);

/// Walls: `#`, `T` a tower, `!` with torches, `B` with banners. Indoors: `.` a passage, `:` the
/// tall hall, `o` its pit, `D` a door, `G` a gate, `b` a barrel, `g` a gem. Outdoors: `,` grass,
/// `-` a path, `t` a tree, `>` a ramp, `=` a terrace, `*` a gem on it.
const MAP: [&[u8; 24]; 11] = [
    b"###########T###B##B####T",
    b"######!#B#!#,,,,,,,====#",
    b"#bg##b:::::#,t,,,,,==*=B",
    b"!..##::oo::!,,,,,->====#",
    b"#.###::::::#,,,,,-,,,t,#",
    b"#...D::::::G------,,,,,!",
    b"###!#::::::#,,,,,,,,,,,#",
    b"#####::B:::!,,,t,,,,t,,B",
    b"#####b::::g#,,,,,,,,,,,#",
    b"######!##!##,t,,,,,,,t,#",
    b"###########T###B##B####T",
];

pub struct Dungeon {
    pub world: World,
    /// Each with whether it is opening.
    doors: Vec<(IVec3, bool)>,
    guards: Vec<Guard>,
}

/// Walks round in a circle.
struct Guard {
    id: ThingId,
    center: Vec2,
    angle: f32,
    is_halted: bool,
}

impl Dungeon {
    pub fn new() -> osdl::Result<Self> {
        let mut world = World::from_fn(uvec3(24, 11, 5), build).map_err(osdl::Error::game)?;
        let mut doors = Vec::new();
        for (at, sign) in signs() {
            let (cell, middle) = (at.extend(1), (at.as_vec2() + 0.5).extend(1.0));
            let mut put = |kind, rise: f32, height| {
                world.add_thing(Thing::new(kind, middle + Vec3::Z * rise, vec3(0.5, 0.5, height)));
            };
            match sign {
                b'b' => put(BARREL, 0.0, 0.5),
                b't' => put(TREE, 0.0, 2.1),
                b'g' => put(GEM, 0.2, 0.25),
                b'*' => put(GEM, 1.2, 0.25),
                b'D' | b'G' => doors.push((cell, false)),
                b'!' | b'B' => Direction::CARDINAL.into_iter().for_each(|side| {
                    world.decorate(cell, side, Some(if sign == b'!' { TORCH } else { BANNER }));
                }),
                _ => {}
            }
        }
        let guards = [(8.6, 5.6), (17.5, 6.2)].map(|center| Guard {
            id: world.add_thing(Thing::new(GUARD, Vec3::Z, vec3(0.4, 0.4, 0.9))),
            center: center.into(),
            angle: 0.0,
            is_halted: false,
        });
        Ok(Self { world, doors, guards: guards.into() })
    }

    pub fn update(&mut self, seconds: f32, player: Vec3) {
        for &(at, is_opening) in &self.doors {
            let is_under = player.truncate().distance(at.truncate().as_vec2() + 0.5) < 1.0;
            if let Block::Door { open, .. } = &mut self.world[at].block {
                let change = (if is_opening || is_under { 300.0 } else { -400.0 }) * seconds;
                *open = (f32::from(*open) + change).round() as u8;
            }
        }
        for Guard { id, center, angle, is_halted } in &mut self.guards {
            let next = *angle + 0.5 * seconds;
            let position = (*center + Vec2::from_angle(next) * 1.1).extend(1.0);
            self.world.update_thing(*id, |guard| {
                let gap = position.distance(player);
                if *is_halted {
                    (guard.heading, guard.pose) = ((player - position).truncate().to_angle(), 0);
                } else if gap > 0.7 || gap > guard.position.distance(player) {
                    (*angle, guard.position) = (next, position);
                    (guard.heading, guard.pose) = (next + FRAC_PI_2, (next * 12.0) as u32);
                }
            });
        }
    }

    pub fn touch(&mut self, spot: FirstPersonTarget) {
        for (_, is_opening) in self.doors.iter_mut().filter(|door| is_doorway(spot, door.0)) {
            *is_opening = !*is_opening;
        }
        let FirstPersonTarget::Thing(id) = spot else { return };
        self.guards.iter_mut().for_each(|guard| guard.is_halted ^= guard.id == id);
        if self.world.thing(id).is_some_and(|thing| thing.kind == GEM) {
            self.world.remove_thing(id);
        }
    }

    /// What [`touch`](Self::touch) would do.
    pub fn hint(&self, spot: FirstPersonTarget) -> Option<&'static str> {
        if let Some(&(_, is_opening)) = self.doors.iter().find(|door| is_doorway(spot, door.0)) {
            return Some(if is_opening { "Close" } else { "Open" });
        }
        let FirstPersonTarget::Thing(id) = spot else { return None };
        match self.guards.iter().find(|guard| guard.id == id) {
            Some(guard) => Some(if guard.is_halted { "Dismiss" } else { "Hail" }),
            None => (self.world.thing(id)?.kind == GEM).then_some("Take"),
        }
    }

    pub fn is_taken(&self, at: IVec3) -> bool {
        self.world.things().any(|(_, thing)| thing.cell() == at)
    }

    pub fn gems_left(&self) -> usize {
        self.world.things().filter(|(_, thing)| thing.kind == GEM).count()
    }
}

/// An open door has slid out of sight, into the ceiling.
fn is_doorway(spot: FirstPersonTarget, door: IVec3) -> bool {
    spot == FirstPersonTarget::Door(door) || spot == FirstPersonTarget::Ceiling(door)
}

fn signs() -> impl Iterator<Item = (IVec2, u8)> {
    (0..).zip(MAP).flat_map(|(y, row)| (0..).zip(row).map(move |(x, &sign)| (ivec2(x, y), sign)))
}

fn build(at: IVec3, cell: &mut Cell) {
    let (sign, facing) = (MAP[at.y as usize][at.x as usize], Direction::West);
    let is_in_hall = (5..=10).contains(&at.x);
    match (sign, at.z) {
        (b'o', 0) => cell.floor = Some(LAVA),
        (b'o', 1) => {}
        (b'T', _) | (_, 0) | (b'#' | b'!' | b'B', 1 | 2) | (b'=' | b'*', 1) => {
            cell.block = Block::Wall(STONE);
        }
        (b',' | b't', 1) => cell.floor = Some(GRASS),
        (b'>', 1) => cell.block = Block::ramp(STEPS, Direction::East),
        (b'=' | b'*', 2) => cell.floor = Some(FLAGS),
        (_, 1) if is_in_hall || sign == b'-' => cell.floor = Some(FLAGS),
        (_, 2) if is_in_hall => cell.ceiling = Some(BEAMS),
        (_, 1) => (cell.floor, cell.ceiling) = (Some(FLAGS), Some(BEAMS)),
        (_, 2 | 3) if at.x <= 11 => cell.block = Block::Wall(STONE),
        _ => {}
    }
    if let (b'D' | b'G', 1) = (sign, at.z) {
        cell.block = Block::door(if sign == b'D' { DOOR } else { GATE }, facing, 0);
    }
    if at.x <= 11 && at.z <= 2 {
        let fires = signs().filter(|(_, sign)| matches!(sign, b'!' | b'o'));
        let glow = fires
            .map(|(fire, _)| 420.0 / (1.0 + 1.6 * fire.distance_squared(at.truncate()) as f32));
        cell.light = (10.0 + glow.sum::<f32>() * if at.z == 2 { 0.6 } else { 1.0 }) as u8;
    }
}
