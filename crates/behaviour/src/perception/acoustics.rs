//! What sound loses on its way.

use osdl_linear::{Block, Cell, Direction, IVec3, Kind, Vec3, World};
use serde::{Deserialize, Serialize};

use super::flood::Flood;
use crate::bounds::{self, up_to};

/// No medium takes less from a sound, for each cell.
const THINNEST: f32 = 0.125;
const WALL: f32 = 16.0;
const FLOOR: f32 = 12.0;
const THIN_WALL: f32 = 8.0;
const DOOR: f32 = 6.0;

/// What sound loses on its way, in cells of open air.
///
/// A sound takes the way that loses least: round corners in eight directions, up open shafts, or
/// through what stands between. A cell of wall takes 16, a floor or a ceiling 12, a thin wall 8 and
/// a shut door 6, less as it opens. No sound goes further than 512 cells along an axis.
///
/// ```
/// use osdl_behaviour::Acoustics;
/// use osdl_linear::{Block, Kind, World, ivec3, uvec3, vec3};
///
/// const CURTAIN: Kind = Kind::new(3);
/// let mut world = World::new(uvec3(5, 1, 1))?;
/// world[ivec3(2, 0, 0)].block = Block::Wall(CURTAIN);
///
/// let acoustics = Acoustics::new().with_muffling(CURTAIN, 1.5);
/// let heard = acoustics.spread(&world, vec3(0.5, 0.5, 0.0), 10.0);
/// assert_eq!(heard[4], (ivec3(4, 0, 0), 4.5));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acoustics {
    #[serde(deserialize_with = "bounds::amount::<10_000, _>")]
    air: f32,
    #[serde(deserialize_with = "bounds::table::<10_000, _, _>")]
    media: Vec<(Kind, f32)>,
    #[serde(deserialize_with = "bounds::table::<10_000, _, _>")]
    muffling: Vec<(Kind, f32)>,
}

impl Acoustics {
    /// Open air everywhere, which takes 1 for each cell.
    pub fn new() -> Self {
        Self { air: 1.0, media: Vec::new(), muffling: Vec::new() }
    }

    /// What the medium that fills the world takes for each cell, from 0.125 to 10,000: less than 1
    /// under water, more in a snowfall. NaN counts as the least.
    #[must_use]
    pub fn with_air(self, loss: f32) -> Self {
        Self { air: up_to(loss, 10_000), ..self }
    }

    /// The same, for the cells whose `floor` is of this kind: a lake, a carpet, a thicket.
    #[must_use]
    pub fn with_medium(mut self, floor: Kind, loss: f32) -> Self {
        self.media.insert(0, (floor, up_to(loss, 10_000)));
        self
    }

    /// What a wall, a thin wall, a shut door, a floor or a ceiling of this `kind` takes from a sound
    /// that goes through it, from 0 to 10,000. NaN counts as 0.
    #[must_use]
    pub fn with_muffling(mut self, kind: Kind, loss: f32) -> Self {
        self.muffling.insert(0, (kind, up_to(loss, 10_000)));
        self
    }

    /// Each cell that a sound reaches and the loudness left there, loudest first: for a debug
    /// overlay. The `loudness` is kept between 0 and 512. There is none from outside the world.
    pub fn spread(&self, world: &World, position: Vec3, loudness: f32) -> Vec<(IVec3, f32)> {
        let (mut flood, loudness) = (Flood::default(), up_to(loudness, 512));
        flood.start(world, position, self.reach(loudness));
        let cells = std::iter::from_fn(|| flood.settle(self, world, loudness));
        cells.map(|(cell, loss)| (cell, loudness - loss)).collect()
    }

    /// The most cells that a sound can cross before it has lost `budget`.
    pub(super) fn reach(&self, budget: f32) -> f32 {
        let thinnest = self.media.iter().fold(self.air, |least, medium| least.min(medium.1));
        budget / thinnest.max(THINNEST)
    }

    /// For each cell of the way.
    #[inline]
    pub(super) fn medium(&self, cell: &Cell) -> f32 {
        let own = self.media.iter().find(|medium| Some(medium.0) == cell.floor);
        own.map_or(self.air, |medium| medium.1).max(THINNEST)
    }

    /// On entering `cell`.
    #[inline]
    pub(super) fn block(&self, cell: &Cell) -> f32 {
        match cell.block {
            Block::Wall(kind) => self.through(Some(kind), WALL),
            Block::Door { kind, open, .. } => {
                self.through(Some(kind), DOOR) * f32::from(255 - open) / 255.0
            }
            _ => 0.0,
        }
    }

    #[inline]
    pub(super) fn side(&self, world: &World, at: IVec3, side: Direction) -> f32 {
        self.through(world.thin_wall(at, side), THIN_WALL)
    }

    pub(super) fn between_storeys(&self, below: &Cell, above: &Cell) -> f32 {
        self.through(below.ceiling, FLOOR).max(self.through(above.floor, FLOOR))
    }

    #[inline]
    fn through(&self, kind: Option<Kind>, usual: f32) -> f32 {
        let own = |kind| self.muffling.iter().find(|pair| pair.0 == kind).map(|pair| pair.1);
        kind.map_or(0.0, |kind| own(kind).unwrap_or(usual))
    }
}

impl Default for Acoustics {
    fn default() -> Self {
        Self::new()
    }
}
