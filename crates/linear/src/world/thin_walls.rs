//! The walls that stand between two cells, and fill neither.

use glam::{IVec2, IVec3, UVec2, ivec3};
use serde::{Serialize, Serializer};

use super::{Kind, World};
use crate::Direction;

/// For each storey up to the highest that has had a thin wall.
#[derive(Clone, Debug, Default)]
pub(super) struct ThinWalls(Vec<Layer>);

#[derive(Clone, Debug, Default)]
struct Layer {
    /// Each cell's west and north sides, with a further column and row for the world's far edges.
    /// It is empty until the first wall is built.
    sides: Vec<[Option<Kind>; 2]>,
    stride: usize,
    count: usize,
}

impl World {
    /// The wall of no thickness on the `side` of the cell `at`: a partition, a fence, a window.
    ///
    /// The cell beyond has the same one on its opposite side. A diagonal counts as the next
    /// direction anticlockwise. It takes constant time.
    ///
    /// ```
    /// use osdl_linear::{Direction, Kind, World, ivec3, uvec3};
    ///
    /// const FENCE: Kind = Kind::new(4);
    /// let mut world = World::new(uvec3(8, 8, 1))?;
    /// world.set_thin_wall(ivec3(2, 5, 0), Direction::East, Some(FENCE));
    /// assert_eq!(world.thin_wall(ivec3(3, 5, 0), Direction::West), Some(FENCE));
    /// # Ok::<(), osdl_linear::Error>(())
    /// ```
    #[inline]
    pub fn thin_wall(&self, at: IVec3, side: Direction) -> Option<Kind> {
        let storey = self.thin_walls.0.get(at.z as usize).filter(|storey| storey.count > 0)?;
        let (index, which) = place(self.storeys[0].size(), at.truncate(), side)?;
        storey.sides[index][which]
    }

    /// Builds a [`thin_wall`](Self::thin_wall), or pulls it down. Nothing happens unless one of its
    /// two cells is in the world. The first on a storey costs that storey 4 bytes a cell.
    pub fn set_thin_wall(&mut self, at: IVec3, side: Direction, wall: Option<Kind>) {
        let size = self.size().truncate();
        let place = self.storey(at.z).and(place(size, at.truncate(), side));
        let Some((index, which)) = place.filter(|_| self.thin_wall(at, side) != wall) else {
            return;
        };
        let storeys = &mut self.thin_walls.0;
        storeys.resize_with(storeys.len().max(at.z as usize + 1), Layer::default);
        let storey = &mut storeys[at.z as usize];
        storey.stride = size.x as usize + 1;
        storey.sides.resize(storey.stride * (size.y as usize + 1), [None; 2]);
        let before = std::mem::replace(&mut storey.sides[index][which], wall);
        storey.count = storey.count + usize::from(wall.is_some()) - usize::from(before.is_some());
    }

    /// Whether the storey `z` has a [`thin_wall`](Self::thin_wall). It takes constant time.
    #[inline]
    pub fn has_thin_walls(&self, z: i32) -> bool {
        self.thin_walls.0.get(z as usize).is_some_and(|storey| storey.count > 0)
    }

    /// Each [`thin_wall`](Self::thin_wall) once, as the west or north side of a cell, which lies
    /// just outside the world for those on its east and south edges. It visits every cell of the
    /// storeys that have one, row after row.
    pub fn thin_walls(&self) -> impl Iterator<Item = (IVec3, Direction, Kind)> {
        self.thin_walls.iter()
    }
}

impl ThinWalls {
    fn iter(&self) -> impl Iterator<Item = (IVec3, Direction, Kind)> {
        let storeys = self.0.iter().zip(0..).filter(|(storey, _)| storey.count > 0);
        storeys.flat_map(|(storey, z)| {
            storey.sides.iter().enumerate().flat_map(move |(index, kinds)| {
                let at = move || {
                    ivec3((index % storey.stride) as i32, (index / storey.stride) as i32, z)
                };
                let sides = [Direction::West, Direction::North].into_iter().zip(kinds);
                sides.filter_map(move |(side, kind)| kind.map(|kind| (at(), side, kind)))
            })
        })
    }
}

impl PartialEq for ThinWalls {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Serialize for ThinWalls {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        // Some formats need the length first.
        self.iter().collect::<Vec<_>>().serialize(to)
    }
}

/// Where that side is in [`Layer::sides`], if it borders a cell of a storey of this `size`.
#[inline]
fn place(size: UVec2, at: IVec2, side: Direction) -> Option<(usize, usize)> {
    let offset = side.cardinal().offset();
    let inside = |cell: IVec2| cell.as_uvec2().cmplt(size).all();
    let beyond = at.wrapping_add(offset);
    let owner = at.max(beyond);
    let index = || owner.y as usize * (size.x as usize + 1) + owner.x as usize;
    (inside(at) || inside(beyond)).then(|| (index(), usize::from(offset.x == 0)))
}
