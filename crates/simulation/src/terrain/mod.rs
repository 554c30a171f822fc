//! Maps that stop bodies. The game keeps them, and lends them to each call.

mod tiles;
mod world;

use osdl_linear::glam::DVec3;
use osdl_linear::{IVec3, ivec3};
pub use tiles::{Tile, Tiles};

use crate::collision::{Extent, Found};
use crate::{Solid, Space};

/// A map that stops bodies on every layer. No other crate can implement it.
///
/// | Terrain | Space | Solids |
/// |---|---|---|
/// | [`Tiles`] | 2D | Blocks, slopes and one-way platforms |
/// | [`Storey`](crate::Storey) | 2D | The walls, thin walls and shut doors of one storey of a world |
/// | [`World`](osdl_linear::World) | 3D | Those of every storey, with floors, ceilings and ramps |
/// | [`NoTerrain`] | Both | None |
///
/// A world's cells are a metre wide and high, and its rim is a wall without end. Under its lowest
/// floor there is nothing. Its things are not solid: give them bodies.
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Terrain<V: Space>: Cells {}

pub(crate) trait Cells {
    /// Where its pieces lie, and how long a stretch of a way is worth searching at once.
    fn spread(&self) -> Option<(Extent, f64)>;

    /// Gives each piece that may meet `area`.
    fn pieces(&self, area: &Extent, found: Found);

    /// Gives the pieces that lie beyond its spread.
    fn rim(&self, _area: &Extent, _found: Found) {}

    /// The floor that lies on `solid`, which has no piece of its own.
    fn floor_on(&self, _solid: Solid) -> Option<Solid> {
        None
    }
}

/// The [`Terrain`] of a simulation that has only bodies and obstacles.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoTerrain;

impl<V: Space> Terrain<V> for NoTerrain {}

impl Cells for NoTerrain {
    fn spread(&self) -> Option<(Extent, f64)> {
        None
    }

    fn pieces(&self, _: &Extent, _: Found) {}
}

/// The unit cells that a box meets, from the origin to `last`.
fn cells_in(min: DVec3, max: DVec3, last: IVec3) -> impl Iterator<Item = IVec3> {
    let (low, high) = (min.floor().as_ivec3().max(IVec3::ZERO), max.floor().as_ivec3().min(last));
    let rows = (low.z..=high.z).flat_map(move |z| (low.y..=high.y).map(move |y| (y, z)));
    rows.flat_map(move |(y, z)| (low.x..=high.x).map(move |x| ivec3(x, y, z)))
}
