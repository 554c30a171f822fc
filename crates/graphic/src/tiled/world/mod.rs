//! An isometric map as a world, in which tiles and actors sort together.

mod cast;
mod convert;

use std::{collections::BTreeMap, time::Duration};

use osdl_linear::{IVec2, IVec3, Kind, ThingId, Vec2, Vec3, World};

use super::{MapGrid, Tile, tileset::frame_at};
use crate::{Cutout, IsoLook};

/// An isometric [`TileMap`](super::TileMap) as a [`World`] and its pictures, from
/// [`build_world`](super::TileMap::build_world). It is a copy: a change to one does not reach the other.
///
/// ```no_run
/// # use osdl_graphic::{DrawList, IsoView, Surface, TileMap};
/// # use osdl_linear::{Thing, vec2, vec3};
/// # let (list, picture, time) = (&mut DrawList::new(), Surface::new(8, 8)?, Default::default());
/// let map = TileMap::load("levels/keep.tmx")?;
/// let mut level = map.build_world()?;
///
/// let start = map.objects().find(|object| object.name == "start").expect("every level has one");
/// let start = level.to_world(map.grid().project(start.position), 0.0);
/// let knight = level.first_free_kind();
/// level.look.set(knight, picture);
/// level.world.add_thing(Thing::new(knight, start, vec3(0.5, 0.5, 1.0)));
///
/// level.animate(time);
/// let view = IsoView::new().looking_at(start, vec2(480.0, 270.0));
/// view.scene(&level.world, &level.look).draw(list);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapWorld {
    /// The floors, walls and things. Its lowest storey is 0.
    pub world: World,
    /// Their pictures, which are drawn for the first viewpoint.
    pub look: IsoLook,
    frame: Frame,
    /// For each of the map's layers, the world's cell for its cell (0, 0).
    shifts: Vec<IVec3>,
    /// By the number of each kind.
    tiles: Vec<Tile>,
    animations: Vec<Animation>,
    things: BTreeMap<u32, ThingId>,
    objects: BTreeMap<ThingId, u32>,
}

/// Where the world lies in the map.
#[derive(Clone, Copy, Debug)]
struct Frame {
    grid: MapGrid,
    /// In pixels.
    storey_height: f32,
    /// The map's cell and storey at the world's origin.
    origin: IVec3,
}

#[derive(Clone, Debug)]
struct Animation {
    kind: Kind,
    frames: Vec<(u64, u32)>,
    pictures: Vec<Cutout>,
    shown: usize,
}

impl MapWorld {
    /// Shows the frame that each animated tile has at `time`.
    pub fn animate(&mut self, time: Duration) {
        for Animation { kind, frames, pictures, shown } in &mut self.animations {
            let frame = frame_at(frames, time);
            if std::mem::replace(shown, frame) != frame {
                self.look.repaint(*kind, &pictures[frame]);
            }
        }
    }

    /// The first kind that the map does not use. It and all above it are the game's.
    pub fn first_free_kind(&self) -> Kind {
        Kind::new(self.tiles.len() as u16)
    }

    /// The tile that a kind shows, unless the kind is not the map's.
    pub fn tile(&self, kind: Kind) -> Option<Tile> {
        self.tiles.get(usize::from(kind.number())).copied()
    }

    /// The kinds that show `tile`: one for each tint, offset and size with which the map uses it.
    pub fn kinds(&self, tile: Tile) -> impl Iterator<Item = Kind> {
        (0..).zip(&self.tiles).filter(move |(_, own)| **own == tile).map(|(n, _)| Kind::new(n))
    }

    /// The world's cell for a cell of one of the map's layers, if there is such a layer.
    pub fn world_cell(&self, layer: usize, cell: IVec2) -> Option<IVec3> {
        Some(cell.extend(0).saturating_add(*self.shifts.get(layer)?))
    }

    /// The cell of `layer` for one of the world's, if the layer is on that storey.
    pub fn map_cell(&self, layer: usize, cell: IVec3) -> Option<IVec2> {
        let cell = cell.saturating_sub(*self.shifts.get(layer)?);
        (cell.z == 0).then_some(cell.truncate())
    }

    /// The thing that was made from the tile object with this id.
    pub fn thing(&self, object: u32) -> Option<ThingId> {
        self.things.get(&object).copied()
    }

    /// The id of the tile object that a thing was made from.
    pub fn object(&self, thing: ThingId) -> Option<u32> {
        self.objects.get(&thing).copied()
    }

    /// The world's point, at the height `z`, that shows at `point` of the map drawn flat.
    pub fn to_world(&self, point: Vec2, z: f32) -> Vec3 {
        self.frame.to_world(point, z)
    }

    /// Where a point of the world shows in the map drawn flat, in pixels.
    pub fn to_map(&self, point: Vec3) -> Vec2 {
        let Frame { grid, storey_height, origin } = self.frame;
        let point = point + origin.as_vec3();
        grid.project(point.truncate() * grid.cell_size().y) - Vec2::Y * point.z * storey_height
    }
}

impl Frame {
    fn to_world(self, point: Vec2, z: f32) -> Vec3 {
        let ground = point + Vec2::Y * (z + self.origin.z as f32) * self.storey_height;
        let cells = self.grid.to_diamonds(ground.as_dvec2()) - self.origin.truncate().as_dvec2();
        cells.as_vec2().extend(z)
    }
}
