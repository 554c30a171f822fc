//! How cells are named and numbered.

use std::collections::BTreeMap;
use std::fmt::Debug;

use osdl_linear::{Direction, IVec2, IVec3, UVec3, ivec3};

use super::layout::Ends;
use super::{NavGrid, ways};
use crate::Error;

/// A cell of a [`NavGrid`]: an `IVec3`, or an `IVec2` on a map of one storey.
///
/// Answers come in the type that was given. An `IVec2` means storey 0, and as an answer it drops
/// the storey.
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait NavCell: Copy + Debug + PartialEq + sealed::Coordinates {}

impl NavCell for IVec2 {}
impl NavCell for IVec3 {}

mod sealed {
    use super::{IVec2, IVec3};

    pub(crate) trait Coordinates {
        fn to_xyz(self) -> IVec3;
        fn from_xyz(at: IVec3) -> Self;
    }

    impl Coordinates for IVec2 {
        #[inline]
        fn to_xyz(self) -> IVec3 {
            self.extend(0)
        }

        #[inline]
        fn from_xyz(at: IVec3) -> Self {
            at.truncate()
        }
    }

    impl Coordinates for IVec3 {
        #[inline]
        fn to_xyz(self) -> IVec3 {
            self
        }

        #[inline]
        fn from_xyz(at: IVec3) -> Self {
            at
        }
    }
}

/// Numbers the cells of a map row after row, then storey after storey.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Extent {
    pub size: UVec3,
    /// What a step in each direction adds to a cell's number.
    strides: [i32; 8],
}

impl Extent {
    pub fn new(size: UVec3) -> Result<Self, Error> {
        let cells = (u64::from(size.x) * u64::from(size.y)).saturating_mul(size.z.into());
        if cells > NavGrid::MAX_CELLS || size.max_element() > NavGrid::MAX_SIDE {
            return Err(Error::MapTooLarge(size));
        }
        let strides = Direction::ALL.map(|way| way.offset().x + way.offset().y * size.x as i32);
        Ok(Self { size, strides })
    }

    pub fn len(&self) -> usize {
        self.size.as_u64vec3().element_product() as usize
    }

    #[inline]
    pub fn index(&self, place: impl NavCell) -> Option<usize> {
        let (at, size) = (place.to_xyz().as_uvec3(), self.size);
        at.cmplt(size).all().then(|| ((at.z * size.y + at.y) * size.x + at.x) as usize)
    }

    #[inline]
    pub fn place<P: NavCell>(&self, cell: usize) -> P {
        let (row, x) = (cell as u32 / self.size.x, cell as u32 % self.size.x);
        let (z, y) =
            if row < self.size.y { (0, row) } else { (row / self.size.y, row % self.size.y) };
        P::from_xyz(ivec3(x as i32, y as i32, z as i32))
    }

    /// The cell one step from `cell`, for a step that stays on the map.
    #[inline]
    pub fn step(&self, cell: usize, way: usize) -> usize {
        cell.wrapping_add_signed(self.strides[way] as isize)
    }

    /// Where the directions in `mask` lead from `cell`, then its `links`, with each one's length.
    #[inline(always)]
    pub fn steps(
        &self,
        cell: usize,
        mask: u8,
        lengths: [u32; 2],
        links: Option<&BTreeMap<Ends, u32>>,
    ) -> impl Iterator<Item = (usize, u64)> {
        let (mut ways, mut links) =
            (ways(mask), links.map(|links| links.range((cell, 0)..(cell + 1, 0))));
        std::iter::from_fn(move || match ways.next() {
            Some(way) => Some((self.step(cell, way), lengths[way % 2].into())),
            None => links.as_mut()?.next().map(|(ends, &length)| (ends.1, length.into())),
        })
    }

    /// The directions in which a step from `cell`, reached at `cost`, may lower the `known` cost of
    /// a neighbour. Most do not, and ruling them out with no branch saves a third of a search.
    #[inline(always)]
    pub fn promising(
        &self,
        cell: usize,
        cost: u64,
        lengths: [u32; 2],
        mut known: impl FnMut(usize) -> u64,
    ) -> u8 {
        let mut mask = 0;
        for way in 0..8 {
            mask |=
                u8::from(cost + u64::from(lengths[way % 2]) < known(self.step(cell, way))) << way;
        }
        mask
    }

    /// The cells of the map from `min` to `max`, both included, in order.
    pub fn between(
        &self,
        min: IVec3,
        max: IVec3,
    ) -> impl Iterator<Item = (IVec3, usize)> + Clone + use<> {
        let size = self.size.as_ivec3();
        let (min, max) = (min.max(IVec3::ZERO), max.min(size - 1) + 1);
        let rows = (min.z..max.z).flat_map(move |z| (min.y..max.y).map(move |y| (y, z)));
        rows.flat_map(move |(y, z)| {
            (min.x..max.x).map(move |x| (ivec3(x, y, z), ((z * size.y + y) * size.x + x) as usize))
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = (IVec3, usize)> + Clone + use<> {
        self.between(IVec3::ZERO, IVec3::MAX)
    }
}
