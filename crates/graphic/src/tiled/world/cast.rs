//! Gives a kind, and its pictures, to each way in which a map shows a tile.

use std::time::Duration;

use osdl_linear::{Kind, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::Animation;
use crate::{
    Color, Cutout, Error, Filter, IsoLook, Result, Surface, Tile, TileMap,
    draw::{Patch, Tiling},
    tiled::tileset::{frame_at, owner},
};

/// In all pictures together: 1 GiB.
const MAX_PIXELS: u64 = 1 << 28;

/// One way of showing a tile.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub tile: Tile,
    pub color: Color,
    /// The size and rotation of a tile object.
    pub object: Option<(Vec2, f32)>,
    /// The middle of its base, from its cell's corner or its object's position.
    pub anchor: Vec2,
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub kind: Kind,
    /// How far its picture rises over a diamond round the anchor that has no size, in pixels.
    pub rise: f32,
}

pub(super) struct Cast<'a> {
    map: &'a TileMap,
    pub look: IsoLook,
    pub tiles: Vec<Tile>,
    pub animations: Vec<Animation>,
    parts: FxHashMap<(Tile, Color, [u32; 5]), Part>,
    pixels: u64,
}

impl<'a> Cast<'a> {
    pub fn new(map: &'a TileMap, storey_height: f32) -> Self {
        let look = IsoLook::new(map.grid.cell_size(), storey_height).with_filter(Filter::Nearest);
        let (tiles, animations, parts, pixels) = Default::default();
        Self { map, look, tiles, animations, parts, pixels }
    }

    /// The picture of the tile `shown` in this role.
    pub fn patch(&self, role: Role, shown: Option<u32>) -> Result<Patch<'a>> {
        let (Role { tile, object, .. }, grid) = (role, &self.map.grid);
        let patch = owner(&self.map.tilesets, tile).and_then(|tileset| {
            let shown = shown.unwrap_or_else(|| tileset.shown(tile, Duration::ZERO));
            match object {
                Some((size, angle)) => {
                    Some(tileset.in_object(tile, shown, grid, size)?.turned(angle))
                }
                None => tileset.in_cell(tile, shown, grid),
            }
        });
        patch.ok_or_else(|| Error::Format(format!("no tileset has tile {}", tile.gid())))
    }

    pub fn part(&mut self, role: Role) -> Result<Part> {
        let (size, angle) = role.object.unwrap_or_default();
        let numbers = [role.anchor.x, role.anchor.y, size.x, size.y, angle].map(f32::to_bits);
        let key = (role.tile, role.color, numbers);
        if let Some(&part) = self.parts.get(&key) {
            return Ok(part);
        }
        if self.tiles.len() == usize::from(Kind::MAX) {
            return Err(too_many(format_args!("{} different pictures", Kind::MAX)));
        }
        let kind = Kind::new(self.tiles.len() as u16);
        let picture = self.picture(role, None)?;
        let part = Part { kind, rise: rise(&picture, self.map.grid.cell_size(), role.color.a) };
        self.look.set(kind, picture);
        self.tiles.push(role.tile);
        self.parts.insert(key, part);

        let frames =
            owner(&self.map.tilesets, role.tile).map_or(&[][..], |set| set.frames(role.tile));
        if frames.len() > 1 {
            let pictures = frames.iter().map(|frame| self.picture(role, Some(frame.1)));
            let (pictures, shown) =
                (pictures.collect::<Result<_>>()?, frame_at(frames, Duration::ZERO));
            self.animations.push(Animation { kind, frames: frames.to_vec(), pictures, shown });
        }
        Ok(part)
    }

    /// With its flips, tint and size drawn in.
    fn picture(&mut self, role: Role, shown: Option<u32>) -> Result<Cutout> {
        /// What a surface takes beside its pixels, counted in pixels.
        const OVERHEAD: u64 = 128;
        let patch = self.patch(role, shown)?;
        let bounds = patch.bounds();
        let size = bounds.size().ceil().as_uvec2().max([1, 1].into());
        self.pixels = self.pixels.saturating_add(size.as_u64vec2().element_product() + OVERHEAD);
        if self.pixels > MAX_PIXELS {
            return Err(too_many(format_args!("1 GiB of pictures")));
        }
        let mut surface = Surface::new(size.x, size.y)?;
        surface.draw(|list| {
            let patch = Patch { min: patch.min - bounds.min.as_dvec2(), ..patch };
            Tiling::new(list, Filter::Nearest).draw(list, patch, role.color.to_pixel());
        });
        Ok(Cutout::from(surface).anchor((role.anchor - bounds.min) / size.as_vec2()))
    }
}

fn too_many(limit: std::fmt::Arguments) -> Error {
    Error::Format(format!("the map's world would have over {limit}: split the map"))
}

/// Pixels count if they are at least half as opaque as their layer, so a soft shadow does not.
fn rise(picture: &Cutout, cell: Vec2, opacity: u8) -> f32 {
    let (surface, corner) = (&picture.surface, picture.extent().min);
    let is_solid = |x, y| surface.pixel(x, y).is_some_and(|color| color.a > opacity / 2);
    let top = |x| (0..surface.height()).find(|&y| is_solid(x, y)).map(|y| vec2(x as f32, y as f32));
    let tops = (0..surface.width()).filter_map(top).map(|top| corner + top + 0.5);
    tops.map(|top| top.x.abs() * cell.y / cell.x - top.y).fold(0.0, f32::max)
}
