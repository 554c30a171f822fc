//! Where the paladin can step, worked out from the world alone, with none of the engine's path finding.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use osdl::linear::{Block, Direction, IVec3, Kind, World};
use osdl_dungeon::rules::kinds::*;

/// The cells in which a thing of one of these `kinds` stands.
pub fn cells_with(world: &World, kinds: &[Kind]) -> Vec<IVec3> {
    world.things().filter(|(_, it)| kinds.contains(&it.kind)).map(|(_, it)| it.cell()).collect()
}

pub fn furniture(world: &World) -> Vec<IVec3> {
    cells_with(world, &[ALTAR, BARREL, TREE, ANVIL, WHEEL, SMITH, MINSTREL])
}

/// The cell that a step toward `way` ends in, if doors are opened and furniture is ignored.
pub fn step(world: &World, from: IVec3, way: Direction) -> Option<IVec3> {
    let rising = |at| match world.cell(at)?.block {
        Block::Ramp { rising, .. } => Some(rising),
        _ => None,
    };
    let next = from + way.offset().extend(i32::from(rising(from) == Some(way)));
    let cell = world.cell(next)?;
    if rising(from).is_some_and(|up| up != way && up != way.opposite()) {
        None
    } else if cell.floor.is_none() {
        Some(next - IVec3::Z).filter(|&below| rising(below) == Some(way.opposite()))
    } else {
        let is_open =
            !matches!(cell.block, Block::Wall(_)) && rising(next).is_none_or(|up| up == way);
        is_open.then_some(next)
    }
}

/// How to get to a cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub to: IVec3,
    pub cost: u32,
    /// There is none to the start.
    pub first: Option<Direction>,
}

/// The cheapest way to each cell that can be reached, nearest first. `toll` gives the cost of
/// entering a cell, unless that is barred. A turn costs 4.
pub fn explore(
    world: &World,
    (start, facing): (IVec3, Direction),
    toll: impl Fn(IVec3) -> Option<u32>,
) -> impl Iterator<Item = Way> {
    let size = world.size().as_ivec3();
    let index = move |at: IVec3| (at.x + size.x * (at.y + size.y * at.z)) as usize;
    let mut is_reached = vec![false; size.element_product() as usize];
    let mut queue = BinaryHeap::from([Reverse((0, start.to_array(), facing, None))]);
    std::iter::from_fn(move || {
        let Reverse((cost, at, facing, first)) = std::iter::from_fn(|| queue.pop())
            .find(|next| !std::mem::replace(&mut is_reached[index(next.0.1.into())], true))?;
        for way in Direction::CARDINAL {
            let next = step(world, at.into(), way).filter(|&next| !is_reached[index(next)]);
            if let Some((next, toll)) = next.and_then(|next| Some((next, toll(next)?))) {
                let cost = cost + toll + if way == facing { 0 } else { 4 };
                queue.push(Reverse((cost, next.to_array(), way, first.or(Some(way)))));
            }
        }
        Some(Way { to: at.into(), cost, first })
    })
}
