//! Reads a map and the files that it names. XML and JSON become one tree, which is read once.

mod data;
mod files;
mod json;
mod layer;
mod node;
mod object;
mod properties;
mod tileset;
mod xml;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use osdl_linear::{Rect, Vec2, uvec2};
use rustc_hash::FxHashMap;

use super::{MapGrid, MapObject, Orientation, Tile, TileMap, grid::Stagger};
use crate::{Error, Result, image::loading};
use files::Files;
use node::Node;

struct Reader<'a> {
    files: Files<'a>,
    map: TileMap,
    /// Of the tilesets that have a file.
    first_gids: FxHashMap<PathBuf, u32>,
    /// Each with the memory that a copy takes.
    templates: FxHashMap<PathBuf, (MapObject, usize)>,
    reaches: FxHashMap<Tile, Option<Rect>>,
    cell_count: u64,
}

impl TileMap {
    /// Reads a map, and the tilesets, templates and images that it names. Each file may be XML or
    /// JSON: its content tells which.
    ///
    /// # Errors
    /// A file is missing or damaged, a tile is in no tileset, or the map is past a limit: 64 MiB,
    /// 4 million values and 64 levels of nesting in a file, 2²⁶ cells in all layers, 4,096 frames
    /// in an animation, and 2 GiB of memory. The message names the file, and the line.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read(path.as_ref(), Files::new(None))
    }

    /// The same, from files that are embedded or in an archive. `fetch` is given `name`, then the
    /// names of the other files: from the same root, with `/` between folders and `..` worked out.
    ///
    /// ```
    /// # use osdl_graphic::{IVec2, TileMap};
    /// let map = TileMap::load_with("maps/pond.tmx", |name| match name {
    ///     "maps/pond.tmx" => Ok(r#"<map orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32"/>"#),
    ///     _ => Err("it is not embedded"),
    /// })?;
    /// assert_eq!(map.grid().cell_rect(IVec2::new(1, 0)).center().to_array(), [160.0, 32.0]);
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`load`](Self::load), or `fetch` fails.
    pub fn load_with<B: AsRef<[u8]>, E: Display>(
        name: &str,
        mut fetch: impl FnMut(&str) -> Result<B, E>,
    ) -> Result<Self> {
        let mut fetch = |name: &str| match fetch(name) {
            Ok(bytes) => Ok(bytes.as_ref().to_vec()),
            Err(cause) => Err(Error::Format(cause.to_string().replace(char::is_control, " "))),
        };
        read(Path::new(name), Files::new(Some(&mut fetch)))
    }
}

fn read(path: &Path, mut files: Files) -> Result<TileMap> {
    loading(path, || {
        let root = files.document(path, "map")?;
        let (first_gids, templates, reaches, cell_count) = Default::default();
        let map = empty_map(&root)?;
        let mut reader = Reader { files, map, first_gids, templates, reaches, cell_count };
        let tilesets = root.all("tileset").map(|node| Ok((node.needed("firstgid")?, node)));
        let mut tilesets = tilesets.collect::<Result<Vec<(u32, _)>>>()?;
        tilesets.sort_by_key(|tileset| tileset.0);
        for (first_gid, node) in tilesets {
            reader.add_tileset(node, path, first_gid)?;
        }
        reader.add_layers(&root, None, path)?;
        Ok(reader.map)
    })
}

fn empty_map(root: &Node) -> Result<TileMap> {
    let orientations = [
        ("orthogonal", Orientation::Orthogonal),
        ("isometric", Orientation::Isometric),
        ("staggered", Orientation::Staggered),
        ("hexagonal", Orientation::Hexagonal),
    ];
    let orders = [
        ("right-down", [false, false]),
        ("left-down", [true, false]),
        ("right-up", [false, true]),
        ("left-up", [true, true]),
    ];
    let orientation = root.choice("orientation", &orientations)?;
    let orientation = orientation.ok_or_else(|| root.error("the map has no orientation"))?;
    let tile = root.tile_size()?;
    let size = uvec2(root.needed("width")?, root.needed("height")?);
    let (infinite, limit) = (root.flag("infinite", false)?, MapGrid::MAX_CELL as u32);
    if size.max_element() > limit || (size.min_element() == 0 && !infinite) {
        return Err(root.error(format!("the map's sides must be from 1 to {limit} cells")));
    }
    let is_hexagonal = orientation == Orientation::Hexagonal;
    let stagger = Stagger {
        columns: root.choice("staggeraxis", &[("x", true), ("y", false)])?.unwrap_or(false),
        even: root.choice("staggerindex", &[("odd", false), ("even", true)])?.unwrap_or(false),
        side: root.whole::<u16>("hexsidelength")?.filter(|_| is_hexagonal).unwrap_or(0).into(),
    };
    let grid = MapGrid::new(orientation, tile, size.y, stagger);
    // Tiled follows the order in orthogonal maps alone.
    let order =
        root.choice("renderorder", &orders)?.filter(|_| orientation == Orientation::Orthogonal);
    Ok(TileMap {
        class: root.string("class"),
        properties: properties::properties(root)?,
        background: root.color("backgroundcolor")?,
        grid: grid.ok_or_else(|| root.error("the map's tiles are too small to stagger"))?,
        size,
        infinite,
        reversed: order.unwrap_or_default(),
        parallax_origin: root.pair(["parallaxoriginx", "parallaxoriginy"], Vec2::ZERO)?,
        tilesets: Vec::new(),
        layers: Vec::new(),
        places: FxHashMap::default(),
        used: None,
        no_info: Default::default(),
    })
}
