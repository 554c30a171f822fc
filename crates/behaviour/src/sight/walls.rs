//! What stops sight.

use osdl_linear::{Block, Cell, Direction, Grid, IVec2, Kind, Storey};

/// A flat map, as sight meets it: a `Grid<bool>` that is true where opaque, a [`Storey`] of a world,
/// or a closure such as `|cell| tiles.get(cell) != Some(&'.')`.
pub trait Opacity {
    /// Whether `cell` hides what lies behind it.
    fn is_opaque(&self, cell: IVec2) -> bool;

    /// Whether an opaque thin wall stands on that cardinal `side` of `cell`. The cell beyond must
    /// say the same of its opposite side.
    #[inline]
    fn is_screened(&self, cell: IVec2, side: Direction) -> bool {
        let _ = (cell, side);
        false
    }

    /// Whether `cell` is on the map. A field of view holds no other.
    #[inline]
    fn contains(&self, cell: IVec2) -> bool {
        let _ = cell;
        true
    }
}

impl<F: Fn(IVec2) -> bool> Opacity for F {
    #[inline]
    fn is_opaque(&self, cell: IVec2) -> bool {
        self(cell)
    }
}

/// All that lies outside the grid is opaque.
impl Opacity for Grid<bool> {
    #[inline]
    fn is_opaque(&self, cell: IVec2) -> bool {
        self.get(cell) != Some(&false)
    }

    #[inline]
    fn contains(&self, cell: IVec2) -> bool {
        Grid::contains(self, cell)
    }
}

/// Whether `cell` stops sight, where the `clear` kinds do not.
#[inline]
pub(crate) fn hides(cell: &Cell, clear: &[Kind]) -> bool {
    let is_shut = matches!(cell.block, Block::Wall(_) | Block::Door { open: ..128, .. });
    is_shut & (clear.is_empty() || cell.block.kind().is_some_and(|kind| !clear.contains(&kind)))
}

/// Walls, thin walls, doors less than half open and all that lies outside are opaque. So is
/// all of a storey that the world lacks. Ramps and things are not.
///
/// ```
/// use osdl_behaviour::{Storey, line_of_sight};
/// use osdl_linear::{Direction, Kind, World, ivec2, ivec3, uvec3};
///
/// const GLASS: Kind = Kind::new(5);
/// let mut world = World::new(uvec3(4, 1, 1))?;
/// world.set_thin_wall(ivec3(1, 0, 0), Direction::East, Some(GLASS));
///
/// let ground = Storey::new(&world, 0);
/// assert!(!line_of_sight(&ground, ivec2(0, 0), ivec2(3, 0)));
/// assert!(line_of_sight(&ground.see_through(&[GLASS]), ivec2(0, 0), ivec2(3, 0)));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
impl Opacity for Storey<'_> {
    #[inline]
    fn is_opaque(&self, cell: IVec2) -> bool {
        self.world().cell(cell.extend(self.z())).is_none_or(|cell| hides(cell, self.clear_kinds()))
    }

    #[inline]
    fn is_screened(&self, cell: IVec2, side: Direction) -> bool {
        let wall = self.world().thin_wall(cell.extend(self.z()), side);
        wall.is_some_and(|kind| !self.clear_kinds().contains(&kind))
    }

    #[inline]
    fn contains(&self, cell: IVec2) -> bool {
        self.world().cell(cell.extend(self.z())).is_some()
    }
}
