//! What is only there to be looked at: the rules heed none of it.

use osdl::content::Random;
use osdl::linear::{Block, Direction, IVec3, Kind, Thing, World, ivec3, vec3};

use crate::rules::kinds::{GRASS, WATER, WATERFALL};

pub const BANNER: Kind = Kind::new(100);
pub const MOSS: Kind = Kind::new(101);
pub const IVY: Kind = Kind::new(102);
pub const FOAM: Kind = Kind::new(103);
pub const MERLONS: Kind = Kind::new(104);
pub const WINDOW: Kind = Kind::new(105);
pub const ARCH: Kind = Kind::new(106);
pub const CASKS: Kind = Kind::new(107);
pub const CHAINS: Kind = Kind::new(108);
pub const COBWEB: Kind = Kind::new(109);
pub const NICHE: Kind = Kind::new(110);
pub const EFFIGY: Kind = Kind::new(111);
pub const REEDS: Kind = Kind::new(112);
pub const BONES: Kind = Kind::new(113);
pub const SKY: Kind = Kind::new(114);

/// What may hang on the walls of each storey, from the crypt to the battlements.
const HANGINGS: [&[Kind]; 4] = [
    &[NICHE, NICHE, EFFIGY, EFFIGY, COBWEB, MOSS],
    &[ARCH, CASKS, CHAINS, COBWEB, MOSS, MOSS, BANNER],
    &[IVY, IVY, MOSS, BANNER, BANNER],
    &[WINDOW],
];

/// Dresses the bare walls and floors of `world`.
pub fn furnish(world: &mut World) {
    let (size, mut random) = (world.size().as_ivec3(), Random::new(1));
    for index in 0..size.element_product() {
        let at = ivec3(index % size.x, index / size.x % size.y, index / size.x / size.y);
        if world[at].block == Block::Empty && (world[at].floor.is_some() || at.z == 3) {
            Direction::CARDINAL.into_iter().for_each(|way| dress(world, at, way, &mut random));
        }
    }
}

/// The side toward `way` of the open cell `at`.
fn dress(world: &mut World, at: IVec3, way: Direction, random: &mut Random) {
    let (next, side) = (at + way.offset().extend(0), way.opposite());
    let Some(&neighbour) = world.cell(next) else { return };
    let is_bank = world[at].floor == Some(GRASS) && neighbour.floor == Some(WATER);
    let is_wall = matches!(neighbour.block, Block::Wall(_));
    let place =
        at.as_vec3() + (way.offset().as_vec2() * 0.36 + random.in_disc(0.08) + 0.5).extend(0.0);
    if is_bank && random.chance(0.5) {
        world.add_thing(Thing::new(REEDS, place, vec3(0.15, 0.15, 0.28)).fixed());
    } else if is_wall && at.z < 2 && random.chance(0.04) {
        world.add_thing(Thing::new(BONES, place, vec3(0.2, 0.2, 0.14)).fixed());
    }
    if is_wall && world.decoration(next, side).is_none() {
        // Every other face stays bare.
        let is_hung = (at.x + at.y) % 2 == 0 && random.chance(0.65);
        let hung = match neighbour.block {
            Block::Wall(WATERFALL) => (at.z < 3).then_some(FOAM),
            _ if is_hung => random.pick(HANGINGS[at.z as usize]).copied(),
            _ => (at.z == 3).then_some(MERLONS),
        };
        world.decorate(next, side, hung);
    }
}
