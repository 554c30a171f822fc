//! Tile maps, seen from above or from the side.

use osdl_linear::glam::{DVec2, DVec3};
use osdl_linear::{Grid, Vec2};
use serde::{Deserialize, Serialize};

use super::{Cells, Terrain, cells_in};
use crate::collision::{Extent, Found, Piece};
use crate::error::{finite, positive};
use crate::{Error, Solid};

/// What fills one cell of [`Tiles`]. Up is toward −y, as on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// The whole cell.
    Block,
    /// Its top edge, which stops only what comes from above.
    Platform,
    /// Ground whose heights on the left and on the right are these parts of the cell's.
    /// They are kept from 0 to 1, and a NaN is 0.
    Slope(f32, f32),
}

/// A [`Terrain`] of square tiles. Beyond them, there is nothing.
///
/// ```
/// use osdl_linear::{Grid, Vec2, uvec2, vec2};
/// use osdl_simulation::{Body, Simulation, Tile, Tiles};
///
/// let grid = Grid::from_fn(uvec2(8, 4), |at| if at.y == 3 { Tile::Block } else { Tile::Empty })?;
/// let tiles = Tiles::new(grid, Vec2::ZERO, 1.0)?;
///
/// let mut level = Simulation::new();
/// level.set_gravity(vec2(0.0, 9.81))?;
/// let hero = level.add_body(Body::cuboid(vec2(2.0, 1.0), Vec2::ONE).walking(0.8))?;
/// level.step_on(&tiles, std::time::Duration::from_secs(1))?;
/// assert_eq!(level.body(hero).unwrap().position(), vec2(2.0, 2.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Tiles {
    grid: Grid<Tile>,
    origin: Vec2,
    tile_size: f32,
}

#[derive(Deserialize)]
#[serde(rename = "Tiles")]
struct Stored {
    grid: Grid<Tile>,
    origin: Vec2,
    tile_size: f32,
}

impl TryFrom<Stored> for Tiles {
    type Error = Error;

    fn try_from(Stored { grid, origin, tile_size }: Stored) -> Result<Self, Error> {
        Self::new(grid, origin, tile_size)
    }
}

impl Tiles {
    /// Tiles `tile_size` metres wide, of which the first has its top left corner at `origin`.
    /// [`Grid::map`] makes the grid from a game's own.
    pub fn new(grid: Grid<Tile>, origin: Vec2, tile_size: f32) -> Result<Self, Error> {
        let (origin, tile_size) =
            (finite(origin, "an origin")?, positive(tile_size, "a tile's size")?);
        Ok(Self { grid, origin, tile_size })
    }

    /// The tiles.
    pub fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    /// The tiles, to change them.
    pub fn grid_mut(&mut self) -> &mut Grid<Tile> {
        &mut self.grid
    }

    fn place(&self, cells: DVec2) -> DVec2 {
        self.origin.as_dvec2() + cells * f64::from(self.tile_size)
    }
}

impl Terrain<Vec2> for Tiles {}

impl Cells for Tiles {
    fn spread(&self) -> Option<(Extent, f64)> {
        let [min, max] =
            [DVec2::ZERO, self.grid.size().as_dvec2()].map(|at| self.place(at).extend(0.0));
        Some((Extent { min, max }, 2.0 * f64::from(self.tile_size)))
    }

    fn pieces(&self, area: &Extent, found: Found) {
        let origin = self.origin.as_dvec2().extend(0.0);
        let [min, max] = [area.min, area.max].map(|at| (at - origin) / f64::from(self.tile_size));
        let last = (self.grid.size().as_ivec2() - 1).extend(0);
        for cell in cells_in(min.with_z(0.0), max.with_z(0.0), last).map(|cell| cell.truncate()) {
            let corner = |x: f64, y: f64| self.place(cell.as_dvec2() + DVec2::new(x, y));
            let down_to =
                |y| Piece::block(corner(0.0, 0.0).extend(0.0), corner(1.0, y).extend(0.0));
            let piece = match self.grid[cell] {
                Tile::Empty => continue,
                Tile::Block => down_to(1.0),
                Tile::Platform => down_to(0.0).only_from(Some(DVec3::NEG_Y)),
                Tile::Slope(left, right) => {
                    let top = |height: f32| {
                        if height > 0.0 { 1.0 - f64::from(height.min(1.0)) } else { 1.0 }
                    };
                    let outline = [(0.0, top(left)), (1.0, top(right)), (1.0, 1.0), (0.0, 1.0)];
                    Piece::wedge(outline.map(|(x, y)| corner(x, y)), [0, 1, 2], [0.0; 2])
                }
            };
            found(Solid::Tile(cell), piece);
        }
    }
}
