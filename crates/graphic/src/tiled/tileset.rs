//! A set of tiles, and where their pictures go.

use std::{f32::consts::FRAC_PI_3, time::Duration};

use osdl_linear::{
    Rect, UVec2, Vec2,
    glam::{DVec2, Vec2Swizzles},
    uvec2,
};
use rustc_hash::FxHashMap;

use super::{MapGrid, Orientation, Properties, Tile, TileInfo, picture::Picture};
use crate::draw::Patch;

/// The tiles cut from one image, or a collection of images. Within it, tiles have ids from 0.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tileset {
    /// Its name in Tiled.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    pub(super) first_gid: u32,
    pub(super) sheet: Option<Sheet>,
    pub(super) entries: FxHashMap<u32, Entry>,
    pub(super) offset: Vec2,
    /// The point of a tile object that lies at its position, as fractions of its size.
    pub(super) object_anchor: Vec2,
    /// Whether tiles are drawn at the size of a cell.
    pub(super) fills_cell: bool,
    pub(super) keeps_aspect: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub picture: Picture,
    pub tile: UVec2,
    pub margin: u32,
    pub spacing: u32,
    /// Columns and rows.
    pub count: UVec2,
}

/// A tile of which the tileset says something.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub info: TileInfo,
    /// Roughly the memory that a copy of its class and properties takes.
    pub bytes: usize,
    pub picture: Option<Picture>,
    /// The millisecond at which each frame ends, and its tile.
    pub frames: Vec<(u64, u32)>,
}

impl Tileset {
    /// The tile with this id, if there is one.
    pub fn tile(&self, id: u32) -> Option<Tile> {
        let gid = self.first_gid.checked_add(id).filter(|&gid| gid <= Tile::MAX_GID)?;
        self.picture(id).and(Tile::from_bits(gid))
    }

    /// The id that `tile` has here, unless it is not one of these.
    pub fn id_of(&self, tile: Tile) -> Option<u32> {
        tile.gid().checked_sub(self.first_gid).filter(|&id| self.picture(id).is_some())
    }

    /// The first global id after its own.
    pub(super) fn end_gid(&self) -> u32 {
        let cut = self.sheet.as_ref().map_or(0, |sheet| sheet.count.element_product());
        let listed = self.entries.keys().map(|id| id.saturating_add(1));
        self.first_gid.saturating_add(listed.fold(cut, u32::max))
    }

    #[inline]
    pub(super) fn picture(&self, id: u32) -> Option<(&Picture, Patch<'_>)> {
        let Some(Sheet { picture, tile, margin, spacing, count }) = &self.sheet else {
            let picture = self.entries.get(&id)?.picture.as_ref()?;
            return Some((picture, picture.patch()));
        };
        (id < count.element_product()).then(|| {
            let corner = uvec2(id % count.x, id / count.x) * (tile + spacing) + margin;
            (picture, Patch { corner, pixels: *tile, size: tile.as_dvec2(), ..picture.patch() })
        })
    }

    /// The frames of `tile`, if it is animated.
    #[inline]
    pub(super) fn frames(&self, tile: Tile) -> &[(u64, u32)] {
        self.entries.get(&(tile.gid() - self.first_gid)).map_or(&[], |entry| &entry.frames)
    }

    /// The id of the tile whose picture `tile` shows at `time`.
    #[inline]
    pub(super) fn shown(&self, tile: Tile, time: Duration) -> u32 {
        let frames = self.frames(tile);
        frames.get(frame_at(frames, time)).map_or(tile.gid() - self.first_gid, |frame| frame.1)
    }

    /// The picture of the tile `shown`, as `tile` has it in a cell whose box starts at the origin.
    #[inline]
    pub(super) fn in_cell(&self, tile: Tile, shown: u32, grid: &MapGrid) -> Option<Patch<'_>> {
        let cell = grid.cell_size().as_dvec2();
        let size = if self.fills_cell { cell } else { self.own_size(tile)? };
        self.in_box(tile, shown, grid, DVec2::new(0.0, cell.y - size.y), size)
    }

    /// The same for a tile object of `size` whose position is the origin, before its rotation.
    pub(super) fn in_object(
        &self,
        tile: Tile,
        shown: u32,
        grid: &MapGrid,
        size: Vec2,
    ) -> Option<Patch<'_>> {
        self.in_box(tile, shown, grid, (-self.object_anchor * size).as_dvec2(), size.as_dvec2())
    }

    /// The box round the picture that `place` gives for each frame of `tile`.
    pub(super) fn reach<'a>(&self, tile: Tile, place: impl Fn(u32) -> Option<Patch<'a>>) -> Rect {
        // Frames all fill the same box, and only a tileset's offset, which scales, tells them apart.
        let varied = self.sheet.is_none() && (self.offset != Vec2::ZERO || self.keeps_aspect);
        let frames = if varied { self.frames(tile) } else { &[] };
        let shown = frames.iter().map(|frame| frame.1).chain([tile.gid() - self.first_gid]);
        shown.filter_map(place).fold(Rect::EMPTY, |all, patch| all.union(patch.bounds()))
    }

    #[inline]
    pub(super) fn own_size(&self, tile: Tile) -> Option<DVec2> {
        Some(self.picture(tile.gid() - self.first_gid)?.1.size)
    }

    #[inline]
    fn in_box(
        &self,
        tile: Tile,
        shown: u32,
        grid: &MapGrid,
        min: DVec2,
        room: DVec2,
    ) -> Option<Patch<'_>> {
        let (picture, mut patch) = self.picture(shown)?;
        let scale = room / patch.size;
        let scale = if self.keeps_aspect { scale.min(scale.yx()) } else { scale };
        let mut middle = min + room / 2.0 + self.offset.as_dvec2() * scale;
        patch.size *= scale;
        let [flip_x, flip_y, diagonal] = tile.flips();
        if grid.orientation() == Orientation::Hexagonal {
            patch.angle = f32::from(tile.sixths()) * FRAC_PI_3;
        } else if diagonal {
            // The bottom left corner stays where it is.
            middle += (room.y - room.x) / 2.0;
            let (corner, pixels, size) = (patch.corner.yx(), patch.pixels.yx(), patch.size.yx());
            patch = Patch { surface: picture.transposed(), corner, pixels, size, ..patch };
        }
        Some(Patch { min: middle - patch.size / 2.0, flip: [flip_x, flip_y], ..patch })
    }
}

/// The index of the frame that shows at `time`; 0 if none lasts.
#[inline]
pub(super) fn frame_at(frames: &[(u64, u32)], time: Duration) -> usize {
    let length = frames.last().map_or(0, |frame| frame.0);
    let now = (time.as_millis() as u64).checked_rem(length);
    now.map_or(0, |now| frames.partition_point(|frame| frame.0 <= now))
}

/// The one of `tilesets`, which are in order, among whose global ids `tile` falls.
#[inline]
pub(super) fn owner(tilesets: &[Tileset], tile: Tile) -> Option<&Tileset> {
    tilesets[..tilesets.partition_point(|tileset| tileset.first_gid <= tile.gid())].last()
}
