//! The steps that a `World` allows.

use osdl_linear::{Block, Cell, Direction, IVec3, World};

use super::layout::Layout;
use super::place::Extent;
use super::{Mover, NavGrid};
use crate::Error;

impl NavGrid {
    /// The map of a world, where `terrain` gives each cell's number, or whether it is open.
    ///
    /// It is asked only about cells with something to stand on: a floor, a ramp, or a wall below.
    /// The others have the terrain 0. Thin walls, the sides of doors and the steep sides of ramps
    /// bar the way, and the top of a ramp is linked with the storey above. Things are ignored.
    ///
    /// ```
    /// use osdl_behaviour::{NavGrid, Pathfinder};
    /// use osdl_linear::{Block, Cell, Direction, Kind, World, ivec3, uvec3};
    ///
    /// const STONE: Kind = Kind::new(0);
    /// let mut world = World::from_fn(uvec3(3, 1, 2), |at, cell| cell.floor = (at.z == 0).then_some(STONE))?;
    /// world[ivec3(1, 0, 0)].block = Block::ramp(STONE, Direction::East);
    /// let terrain = |cell: &Cell| !cell.block.is_solid();
    /// let mut nav = NavGrid::from_world(&world, terrain)?;
    /// assert!(!nav.is_open(ivec3(2, 0, 1)));
    ///
    /// world[ivec3(2, 0, 0)].block = Block::Wall(STONE);
    /// nav.refresh(&world, ivec3(2, 0, 0), terrain);
    /// let mut finder = Pathfinder::new();
    /// let route = finder.find(&nav, ivec3(0, 0, 0), ivec3(2, 0, 1)).unwrap();
    /// assert_eq!(route.cells(), [ivec3(0, 0, 0), ivec3(1, 0, 0), ivec3(2, 0, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_grid`](Self::from_grid).
    pub fn from_world<N: Into<u8>>(
        world: &World,
        mut terrain: impl FnMut(&Cell) -> N,
    ) -> Result<Self, Error> {
        let extent = Extent::new(world.size())?;
        let terrain = extent.cells().map(|(at, _)| terrain_at(world, at, &mut terrain)).collect();
        let mut layout = Layout::new(extent, terrain);
        for (at, cell) in extent.cells() {
            for side in Direction::CARDINAL {
                layout.bars[cell] |= u8::from(is_parted(world, at, side)) << (side as u8 + 1);
            }
            let Some(way) = rising(world, at) else { continue };
            if let Some(top) = extent.index(at + way.offset().extend(1)) {
                let links = [(cell, top), (top, cell)].into_iter().zip(climbs(world, at, way));
                layout.ramps.extend(links.filter_map(|(ends, is_open)| is_open.then_some(ends)));
            }
        }
        Ok(Self::new(layout, Mover::new()))
    }

    /// Catches up with a change to the world's cell `at`, or to one of its thin walls.
    ///
    /// It sets the terrain of that cell, and of the one above if that has no floor of its own. The
    /// edges and links that the game has set are kept.
    pub fn refresh<N: Into<u8>>(
        &mut self,
        world: &World,
        at: IVec3,
        mut terrain: impl FnMut(&Cell) -> N,
    ) {
        if self.terrain(at).is_none() {
            return;
        }
        self.set_terrain(at, terrain_at(world, at, &mut terrain));
        if world.cell(at + IVec3::Z).is_some_and(|above| above.floor.is_none()) {
            self.set_terrain(at + IVec3::Z, terrain_at(world, at + IVec3::Z, &mut terrain));
        }
        for way in Direction::CARDINAL {
            self.set_bars(at, way, [is_parted(world, at, way); 2], 1);
            for foot in [at, at - IVec3::Z, at - way.offset().extend(1)] {
                self.refresh_ramp(world, foot, way);
            }
        }
    }

    fn refresh_ramp(&mut self, world: &World, at: IVec3, way: Direction) {
        let extent = self.layout.extent;
        let ends = extent.index(at).zip(extent.index(at + way.offset().extend(1)));
        let Some((foot, top)) = ends else { return };
        for (ends, is_open) in [(foot, top), (top, foot)].into_iter().zip(climbs(world, at, way)) {
            if is_open != self.layout.ramps.contains(&ends) {
                self.change_link(ends, &|layout| {
                    if !layout.ramps.remove(&ends) {
                        layout.ramps.insert(ends);
                    }
                });
            }
        }
    }
}

fn terrain_at<N: Into<u8>>(world: &World, at: IVec3, terrain: impl FnOnce(&Cell) -> N) -> u8 {
    let has_ground = |cell: &&Cell| {
        cell.floor.is_some()
            || rising(world, at).is_some()
            || matches!(block(world, at - IVec3::Z), Block::Wall(_))
    };
    world.cell(at).filter(has_ground).map_or(0, |cell| terrain(cell).into())
}

fn block(world: &World, at: IVec3) -> Block {
    world.cell(at).map_or(Block::Empty, |cell| cell.block)
}

fn rising(world: &World, at: IVec3) -> Option<Direction> {
    let Block::Ramp { rising, .. } = block(world, at) else { return None };
    Some(rising.cardinal())
}

/// The height of the ground at that side of the cell, in halves of a storey. `None` if a door's
/// frame or a thin wall stands there.
fn sill(world: &World, at: IVec3, side: Direction) -> Option<i32> {
    let along = |way: Direction| way.cardinal().offset().dot(side.offset());
    match block(world, at) {
        _ if world.thin_wall(at, side).is_some() => None,
        Block::Door { facing, .. } if along(facing) == 0 => None,
        Block::Ramp { rising, .. } => Some(1 + along(rising)),
        _ => Some(0),
    }
}

fn is_parted(world: &World, at: IVec3, side: Direction) -> bool {
    let here = sill(world, at, side);
    here.is_none() || here != sill(world, at + side.offset().extend(0), side.opposite())
}

/// Whether a ramp at `at` leads up toward `way` to the next storey, and whether back down.
fn climbs(world: &World, at: IVec3, way: Direction) -> [bool; 2] {
    let top = at + way.offset().extend(1);
    let up = rising(world, at) == Some(way) && sill(world, top, way.opposite()) == Some(0);
    let is_clear = |above: &Cell| above.floor.is_none() && above.block == Block::Empty;
    [up, up && world.cell(at + IVec3::Z).is_some_and(is_clear)]
}
