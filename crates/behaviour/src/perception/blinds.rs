//! Which cells stop sight, at a byte each: a crowd's lines of sight then stay in the cache.

use osdl_linear::{Direction, IVec2, Kind, UVec3, Vec3, World};

use crate::sight::hides;
use crate::{Opacity, Storey};

/// In a world with more cells than this for each creature, the copy costs more than it saves.
const CELLS_EACH: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Blinds {
    /// Zero while there is no copy.
    size: UVec3,
    opaque: Vec<bool>,
}

pub(super) struct BlindStorey<'a> {
    size: UVec3,
    opaque: &'a [bool],
    /// If it has thin walls.
    screens: Option<Storey<'a>>,
}

impl Blinds {
    pub fn update(&mut self, world: &World, see_through: &[Kind], creatures: usize) {
        let is_crowded = world.size().element_product() as usize <= creatures * CELLS_EACH;
        self.size = if is_crowded { world.size() } else { UVec3::ZERO };
        self.opaque.clear();
        for storey in (0..self.size.z as i32).filter_map(|z| world.storey(z)) {
            self.opaque.extend(storey.values().iter().map(|cell| hides(cell, see_through)));
        }
    }

    /// The storey on which both points lie, if there is a copy of it.
    #[inline]
    pub fn between<'a>(
        &'a self,
        world: &'a World,
        see_through: &'a [Kind],
        from: Vec3,
        to: Vec3,
    ) -> Option<BlindStorey<'a>> {
        let (size, z) = (self.size, from.z as u32);
        (from.z >= 0.0 && to.z >= 0.0 && z == to.z as u32 && z < size.z).then(|| BlindStorey {
            size,
            opaque: &self.opaque[(z * size.x * size.y) as usize..],
            screens: world
                .has_thin_walls(z as i32)
                .then(|| Storey::new(world, z as i32).see_through(see_through)),
        })
    }
}

impl Opacity for BlindStorey<'_> {
    #[inline]
    fn is_opaque(&self, cell: IVec2) -> bool {
        let cell = cell.as_uvec2();
        !cell.cmplt(self.size.truncate()).all()
            || self.opaque[(cell.y * self.size.x + cell.x) as usize]
    }

    #[inline]
    fn is_screened(&self, cell: IVec2, side: Direction) -> bool {
        self.screens.as_ref().is_some_and(|storey| storey.is_screened(cell, side))
    }
}
