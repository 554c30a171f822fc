//! Tilesets, in a map or in a file of their own.

use std::path::Path;

use osdl_linear::{UVec2, Vec2, uvec2, vec2};

use super::{Reader, files::resolve, node::Node, properties::properties};
use crate::{
    Orientation, Result, Tile, TileInfo, Tileset,
    image::loading,
    tiled::{
        picture::Picture,
        tileset::{Entry, Sheet},
    },
};

/// In one tile's animation.
const MAX_FRAMES: usize = 4096;

impl Reader<'_> {
    /// Adds the tileset that `node` holds or names, in the file `from`.
    pub(super) fn add_tileset(&mut self, node: &Node, from: &Path, first_gid: u32) -> Result<()> {
        let after_last = self.map.tilesets.last().is_none_or(|last| last.first_gid <= first_gid);
        if !(after_last && (1..=Tile::MAX_GID).contains(&first_gid)) {
            return Err(node.error(format!("the tileset's firstgid, {first_gid}, is out of order")));
        }
        let tileset = match resolve(from, node, "source") {
            None => self.tileset(node, from, first_gid)?,
            Some(path) => {
                self.first_gids.insert(path.clone(), first_gid);
                loading(&path, || {
                    let root = self.files.document(&path, "tileset")?;
                    self.tileset(&root, &path, first_gid)
                })?
            }
        };
        self.map.tilesets.push(tileset);
        Ok(())
    }

    fn tileset(&mut self, node: &Node, from: &Path, first_gid: u32) -> Result<Tileset> {
        let offset = node.child("tileoffset").map(|offset| offset.pair(["x", "y"], Vec2::ZERO));
        let sizes = [("tile", false), ("grid", true)];
        let fills = [("stretch", false), ("preserve-aspect-fit", true)];
        let mut tileset = Tileset {
            name: node.string("name"),
            class: node.string("class"),
            properties: properties(node)?,
            first_gid,
            sheet: self.files.picture(node, from)?.map(|all| sheet(node, all)).transpose()?,
            entries: Default::default(),
            offset: offset.transpose()?.unwrap_or_default(),
            object_anchor: object_anchor(node, self.map.grid.orientation())?,
            fills_cell: node.choice("tilerendersize", &sizes)?.unwrap_or(false),
            keeps_aspect: node.choice("fillmode", &fills)?.unwrap_or(false),
        };
        for tile in node.all("tile") {
            tileset.entries.insert(tile.needed("id")?, self.entry(tile, from)?);
        }
        for frame in node.all("tile").flat_map(frames) {
            let id = frame.needed("tileid")?;
            if tileset.picture(id).is_none() {
                return Err(
                    frame.error(format!("a frame shows tile {id}, which the tileset lacks"))
                );
            }
        }
        Ok(tileset)
    }

    fn entry(&mut self, tile: &Node, from: &Path) -> Result<Entry> {
        let shapes = tile.all("objectgroup").flat_map(|group| group.all("object"));
        let info = TileInfo {
            class: tile.class().unwrap_or_default().into(),
            properties: properties(tile)?,
            shapes: shapes.map(|shape| self.collision_shape(shape, from)).collect::<Result<_>>()?,
        };
        let picture = self.files.picture(tile, from)?.map(|all| part(tile, all)).transpose()?;
        let bytes = info.class.len() + tile.all("properties").map(Node::bytes).sum::<usize>();
        let (mut entry, mut end) = (Entry { info, bytes, picture, frames: Vec::new() }, 0);
        for frame in frames(tile) {
            if entry.frames.len() == MAX_FRAMES {
                return Err(frame.error(format!("a tile has over {MAX_FRAMES} frames")));
            }
            end += u64::from(frame.needed::<u32>("duration")?);
            entry.frames.push((end, frame.needed("tileid")?));
        }
        Ok(entry)
    }
}

fn frames(tile: &Node) -> impl Iterator<Item = &Node> {
    tile.all("animation").flat_map(|animation| animation.all("frame"))
}

/// As in Tiled, the image decides how many tiles there are, whatever the file says.
fn sheet(node: &Node, picture: Picture) -> Result<Sheet> {
    let gap = |name| node.whole::<u16>(name).map(|gap| u32::from(gap.unwrap_or(0)));
    let tile = node.tile_size()?;
    let (margin, spacing) = (gap("margin")?, gap("spacing")?);
    let count = (picture.size + spacing).saturating_sub(UVec2::splat(margin)) / (tile + spacing);
    Ok(Sheet { picture, tile, margin, spacing, count })
}

/// The part of its image that a tile of a collection shows.
fn part(tile: &Node, mut picture: Picture) -> Result<Picture> {
    let pair = |x, y, default: UVec2| -> Result<_> {
        Ok(uvec2(tile.whole(x)?.unwrap_or(default.x), tile.whole(y)?.unwrap_or(default.y)))
    };
    picture.corner = pair("x", "y", UVec2::ZERO)?.min(picture.size);
    picture.size = pair("width", "height", picture.size)?.min(picture.size - picture.corner);
    if picture.size.min_element() == 0 {
        return Err(tile.error("the tile's rectangle holds none of its image"));
    }
    Ok(picture)
}

fn object_anchor(node: &Node, orientation: Orientation) -> Result<Vec2> {
    let usual = vec2(if orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0);
    let anchors = [
        ("unspecified", usual),
        ("topleft", vec2(0.0, 0.0)),
        ("top", vec2(0.5, 0.0)),
        ("topright", vec2(1.0, 0.0)),
        ("left", vec2(0.0, 0.5)),
        ("center", vec2(0.5, 0.5)),
        ("right", vec2(1.0, 0.5)),
        ("bottomleft", vec2(0.0, 1.0)),
        ("bottom", vec2(0.5, 1.0)),
        ("bottomright", vec2(1.0, 1.0)),
    ];
    Ok(node.choice("objectalignment", &anchors)?.unwrap_or(usual))
}
