//! Rectangular maps.

use std::ops::{Index, IndexMut};

use glam::{IVec2, UVec2, ivec2, uvec2};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Direction, Error};

const MAX_CELLS: u64 = 1 << 28;
const MAX_BYTES: u64 = (1 << 31) - 1;

/// One value for each cell of a rectangle, whose top left cell is (0, 0).
///
/// Cells are signed, so a step off the edge is simply not in the grid. A grid has at most
/// 268,435,456 cells (16,384 squared) and takes under 2 GiB. It may have none.
///
/// ```
/// use osdl_linear::{Direction, Grid, ivec2};
///
/// let map = Grid::from_rows(["#.#", "..#"].map(str::chars))?;
/// assert_eq!(map.get(ivec2(2, 1)), Some(&'#'));
/// assert_eq!(map.get(ivec2(-1, 0)), None);
///
/// let exits = map.neighbours(ivec2(1, 1), Direction::CARDINAL).filter(|(_, tile)| **tile == '.');
/// assert_eq!(exits.map(|(cell, _)| cell).collect::<Vec<_>>(), [ivec2(0, 1), ivec2(1, 0)]);
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Grid<T> {
    size: UVec2,
    /// Row after row.
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `size` cells, each holding `value`.
    pub fn filled(size: UVec2, value: T) -> Result<Self, Error>
    where
        T: Clone,
    {
        Ok(Self { size, values: vec![value; Self::checked_len(size)?] })
    }

    /// A grid of `size` cells, each holding what `value` gives for it, asked row after row.
    pub fn from_fn(size: UVec2, value: impl FnMut(IVec2) -> T) -> Result<Self, Error> {
        let mut values = Vec::with_capacity(Self::checked_len(size)?);
        values.extend(cells(size).map(value));
        Ok(Self { size, values })
    }

    /// A grid from its rows, top first, which must all have one length.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, Error> {
        let mut grid = Self::default();
        for row in rows {
            let before = grid.values.len();
            let most = (MAX_BYTES / size_of::<T>().max(1) as u64).min(MAX_CELLS) as usize;
            grid.values.extend(row.into_iter().take(most + 1 - before));
            let (found, expected) = (grid.values.len() - before, grid.size.x as usize);
            grid.size = uvec2(found as u32, grid.size.y + 1);
            Self::checked_len(grid.size.max(uvec2(expected as u32, 0)))?;
            if grid.size.y > 1 && found != expected {
                return Err(Error::RaggedGrid { row: grid.size.y as usize, found, expected });
            }
        }
        Ok(grid)
    }

    /// The width and height, in cells.
    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Whether `cell` is in the grid.
    #[inline]
    pub fn contains(&self, cell: IVec2) -> bool {
        cell.as_uvec2().cmplt(self.size).all()
    }

    /// Where `cell` is in [`values`](Self::values), if it is in the grid.
    #[inline]
    pub fn index_of(&self, cell: IVec2) -> Option<usize> {
        self.contains(cell).then(|| cell.y as usize * self.size.x as usize + cell.x as usize)
    }

    /// The value of `cell`, if it is in the grid.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.values.get(self.index_of(cell)?)
    }

    /// The value of `cell`, to change, if it is in the grid.
    #[inline]
    pub fn get_mut(&mut self, cell: IVec2) -> Option<&mut T> {
        self.index_of(cell).map(|index| &mut self.values[index])
    }

    /// All the values, row after row.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// All the values, row after row, to change.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The rows, top first. A grid with no cell has none.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.values.chunks(self.size.x.max(1) as usize)
    }

    /// Each cell and its value, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, &T)> {
        cells(self.size).zip(&self.values)
    }

    /// Each cell and its value, row after row, to change.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (IVec2, &mut T)> {
        cells(self.size).zip(&mut self.values)
    }

    /// The cells of the grid that are one step from `cell` in each of `directions`, and their values.
    pub fn neighbours(
        &self,
        cell: IVec2,
        directions: impl IntoIterator<Item = Direction>,
    ) -> impl Iterator<Item = (IVec2, &T)> {
        let around = directions.into_iter().map(move |way| cell.saturating_add(way.offset()));
        around.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// A grid of the same size, holding what `convert` gives for each value.
    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Result<Grid<U>, Error> {
        Grid::from_fn(self.size, |cell| convert(&self[cell]))
    }

    fn checked_len(size: UVec2) -> Result<usize, Error> {
        let len = u64::from(size.x) * u64::from(size.y);
        let fits = len.max(size.max_element().into()) <= MAX_CELLS
            && len.saturating_mul(size_of::<T>() as u64) <= MAX_BYTES;
        if fits { Ok(len as usize) } else { Err(Error::GridTooLarge(size)) }
    }
}

fn cells(size: UVec2) -> impl Iterator<Item = IVec2> {
    let height = if size.x == 0 { 0 } else { size.y as i32 };
    (0..height).flat_map(move |y| (0..size.x as i32).map(move |x| ivec2(x, y)))
}

/// A grid with no cell.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { size: UVec2::ZERO, values: Vec::new() }
    }
}

/// Panics outside the grid, as a slice does: [`Grid::get`] does not.
impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: IVec2) -> &T {
        let Some(value) = self.get(cell) else { outside(cell, self.size) };
        value
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        let size = self.size;
        let Some(value) = self.get_mut(cell) else { outside(cell, size) };
        value
    }
}

#[cold]
#[track_caller]
fn outside(cell: IVec2, size: UVec2) -> ! {
    panic!("cell {cell} is outside a grid of {}×{}", size.x, size.y)
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Grid")]
        struct Unchecked<T> {
            size: UVec2,
            values: Vec<T>,
        }

        let Unchecked { size, values } = Unchecked::deserialize(deserializer)?;
        let len = Self::checked_len(size).map_err(D::Error::custom)?;
        if values.len() != len {
            return Err(D::Error::invalid_length(values.len(), &"one value for each cell"));
        }
        Ok(Self { size, values })
    }
}
