//! The layout of a gridded world, which every view draws and every creature perceives.

mod cell;
mod storey;
mod thin_walls;
mod things;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

pub use cell::{Block, Cell, Kind, Sight};
use glam::{IVec3, UVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};
pub use storey::Storey;
use thin_walls::ThinWalls;
use things::Things;
pub use things::{Thing, ThingId};

use crate::{Direction, Error, Grid, Rect};

/// Storeys of [`Cell`]s, with the [`Thing`]s that stand in them: plain data, with no pictures.
///
/// The cell (x, y, z) is the unit cube whose lowest corner is that point, and z is its storey.
///
/// ```
/// use osdl_linear::{Block, Kind, Thing, World, ivec3, uvec3, vec3};
///
/// const PAVING: Kind = Kind::new(0);
/// const BRICK: Kind = Kind::new(1);
/// const GUARD: Kind = Kind::new(2);
///
/// let mut world = World::from_fn(uvec3(8, 8, 2), |at, cell| cell.floor = (at.z == 0).then_some(PAVING))?;
/// world[ivec3(3, 2, 0)].block = Block::Wall(BRICK);
/// let guard = world.add_thing(Thing::new(GUARD, vec3(1.5, 2.5, 0.0), vec3(0.5, 0.5, 0.9)));
///
/// world.update_thing(guard, |guard| guard.position.x += 1.0);
/// let ahead = world.thing(guard).unwrap().cell() + ivec3(1, 0, 0);
/// assert!(world[ahead].block.is_solid());
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct World {
    /// From the lowest. There is at least one, and all have the same size.
    storeys: Vec<Grid<Cell>>,
    #[serde(serialize_with = "as_pairs")]
    decorations: BTreeMap<Face, Kind>,
    thin_walls: ThinWalls,
    things: Things,
    #[serde(skip)]
    heights: Heights,
}

/// A cell, and one of its sides.
type Face = ([i32; 3], Direction);

/// The lowest and the highest that a thing has reached. It is only a bound, so it is not compared.
#[derive(Clone, Copy, Debug, Default)]
struct Heights([f32; 2]);

impl World {
    /// The most storeys in a world.
    pub const MAX_STOREYS: u32 = 256;
    /// The most cells in a world, all storeys together.
    pub const MAX_CELLS: u64 = 1 << 27;

    /// An empty world, `size.z` storeys high.
    ///
    /// # Errors
    /// It has no storey, or more than [`MAX_STOREYS`](Self::MAX_STOREYS) or
    /// [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn new(size: UVec3) -> Result<Self, Error> {
        Self::from_fn(size, |_, _| {})
    }

    /// A world in which `fill` sets up each cell, given its coordinates.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn from_fn(size: UVec3, mut fill: impl FnMut(IVec3, &mut Cell)) -> Result<Self, Error> {
        check_size(size)?;
        let storey = |z: i32| {
            Grid::from_fn(size.truncate(), |at| {
                let mut cell = Cell::default();
                fill(at.extend(z), &mut cell);
                cell
            })
        };
        let storeys = (0..size.z as i32).map(storey).collect::<Result<_, _>>()?;
        let (decorations, thin_walls, things, heights) = Default::default();
        Ok(Self { storeys, decorations, thin_walls, things, heights })
    }

    /// In cells, and storeys.
    #[inline]
    pub fn size(&self) -> UVec3 {
        self.storeys[0].size().extend(self.storeys.len() as u32)
    }

    /// The cells of the storey `z`, if there is one.
    #[inline]
    pub fn storey(&self, z: i32) -> Option<&Grid<Cell>> {
        self.storeys.get(z as usize)
    }

    /// The cell at `at`, or `None` outside the world.
    #[inline]
    pub fn cell(&self, at: IVec3) -> Option<&Cell> {
        self.storey(at.z)?.get(at.truncate())
    }

    /// The cell at `at`, or `None` outside the world.
    #[inline]
    pub fn cell_mut(&mut self, at: IVec3) -> Option<&mut Cell> {
        self.storeys.get_mut(at.z as usize)?.get_mut(at.truncate())
    }

    /// The height at which something at `point` would come to rest, on a floor, a ramp or the top
    /// of a wall. In a wall or a ramp, that is its surface. `None` if there is nothing below.
    pub fn ground(&self, point: Vec3) -> Option<f32> {
        let at = point.floor().as_ivec3();
        (0..=at.z.min(self.size().z as i32 - 1)).rev().find_map(|z| {
            let cell = self.cell(at.with_z(z)).filter(|_| !point.is_nan())?;
            let height = match cell.block {
                Block::Wall(_) => 1.0,
                Block::Ramp { rising, .. } => {
                    let from_middle =
                        point.truncate() - point.truncate().floor() - Vec2::splat(0.5);
                    0.5 + from_middle.dot(rising.cardinal().offset().as_vec2())
                }
                _ => cell.floor.map(|_| 0.0)?,
            };
            Some(z as f32 + height)
        })
    }

    /// The middle of the cell `at`, on its [`ground`](Self::ground): where a creature's feet are.
    pub fn standing_point(&self, at: IVec3) -> Option<Vec3> {
        let middle = at.as_vec3() + 0.5;
        self.ground(middle).map(|height| middle.with_z(height))
    }

    /// What hangs on the `side` face of the wall at `at`: a torch, a lever, a sign.
    pub fn decoration(&self, at: IVec3, side: Direction) -> Option<Kind> {
        self.decorations.get(&(at.into(), side.cardinal())).copied()
    }

    /// Hangs a [`decoration`](Self::decoration), or takes it down. It shows while there is a wall.
    pub fn decorate(&mut self, at: IVec3, side: Direction, decoration: Option<Kind>) {
        let face = (at.into(), side.cardinal());
        match decoration {
            Some(kind) => self.decorations.insert(face, kind),
            None => self.decorations.remove(&face),
        };
    }

    /// Puts `thing` in the world. It may lie outside the cells.
    pub fn add_thing(&mut self, thing: Thing) -> ThingId {
        self.heights.include(&thing);
        self.things.add(thing)
    }

    /// The thing, unless it was removed.
    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(id)
    }

    /// Runs `change` on the thing, unless it was removed.
    pub fn update_thing<R>(
        &mut self,
        id: ThingId,
        change: impl FnOnce(&mut Thing) -> R,
    ) -> Option<R> {
        self.things.update(id, |thing| {
            let result = change(thing);
            self.heights.include(thing);
            result
        })
    }

    /// Takes the thing out of the world.
    pub fn remove_thing(&mut self, id: ThingId) -> Option<Thing> {
        self.things.remove(id)
    }

    /// Every thing, in the order in which they were added.
    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.things.iter()
    }

    /// The things whose footprint meets `area`, at any height. The cost follows what is near that
    /// area, plus the number of things more than 8 cells wide.
    pub fn things_in(&self, area: Rect) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.things.within(area)
    }

    /// Two heights between which all cells and things lie. They may be wider apart than needed.
    pub fn height_range(&self) -> [f32; 2] {
        let [lowest, highest] = self.heights.0;
        [lowest, highest.max(self.storeys.len() as f32)]
    }
}

/// Panics outside the world: [`World::cell`] does not.
impl Index<IVec3> for World {
    type Output = Cell;

    #[inline]
    fn index(&self, at: IVec3) -> &Cell {
        self.cell(at).unwrap_or_else(|| panic!("the cell {at} is outside the world"))
    }
}

impl IndexMut<IVec3> for World {
    #[inline]
    fn index_mut(&mut self, at: IVec3) -> &mut Cell {
        self.cell_mut(at).unwrap_or_else(|| panic!("the cell {at} is outside the world"))
    }
}

impl Heights {
    fn include(&mut self, thing: &Thing) {
        let bounds = thing.bounds();
        self.0 = [self.0[0].min(bounds.min.z), self.0[1].max(bounds.max.z)];
    }
}

impl PartialEq for Heights {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn check_size(size: UVec3) -> Result<(), Error> {
    let cells = (u64::from(size.x) * u64::from(size.y)).saturating_mul(size.z.into());
    let fits = (1..=World::MAX_STOREYS).contains(&size.z) && cells <= World::MAX_CELLS;
    fits.then_some(()).ok_or(Error::WorldSize(size))
}

/// Many formats have only strings as keys.
fn as_pairs<S: serde::Serializer>(map: &BTreeMap<Face, Kind>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(map)
}

#[derive(Deserialize)]
#[serde(rename = "World")]
struct Unchecked {
    storeys: Vec<Grid<Cell>>,
    decorations: Vec<(Face, Kind)>,
    #[serde(default)]
    thin_walls: Vec<(IVec3, Direction, Kind)>,
    things: Things,
}

impl TryFrom<Unchecked> for World {
    type Error = String;

    fn try_from(stored: Unchecked) -> Result<Self, String> {
        let Unchecked { storeys, decorations, thin_walls: walls, things } = stored;
        let size = storeys.first().map(Grid::size).unwrap_or_default();
        check_size(size.extend(storeys.len() as u32)).map_err(|error| error.to_string())?;
        if storeys.iter().any(|storey| storey.size() != size) {
            return Err("the storeys of the world differ in size".into());
        }
        let mut heights = Heights::default();
        things.iter().for_each(|(_, thing)| heights.include(thing));
        let (decorations, thin_walls) = (decorations.into_iter().collect(), ThinWalls::default());
        let mut world = Self { storeys, decorations, thin_walls, things, heights };
        for (at, side, kind) in walls {
            world.set_thin_wall(at, side, Some(kind));
            if world.thin_wall(at, side).is_none() {
                return Err(format!("the thin wall at {at} is outside the world"));
            }
        }
        Ok(world)
    }
}
