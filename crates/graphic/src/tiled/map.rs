//! A whole map, and what a game asks of it.

use std::f32::consts::FRAC_PI_2;

use osdl_linear::{IVec2, Rect, UVec2, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::{
    MapGrid, MapLayer, MapObject, MapShape, Orientation, Properties, Tile, TileInfo, Tileset,
    grid::within_reach,
    layer::{Content, Style},
    tileset::owner,
};
use crate::Color;

/// A map made with [Tiled](https://www.mapeditor.org), with its tilesets and images.
///
/// ```no_run
/// # use std::time::Duration;
/// # use osdl_graphic::{DrawList, TileMap, Vec2};
/// # let (list, time, hero) = (&mut DrawList::new(), Duration::ZERO, Vec2::ZERO);
/// let mut map = TileMap::load("levels/village.tmx")?;
/// let crops = map.find_layer("Crops").expect("every level has crops");
///
/// let cell = map.grid().cell_at(hero);
/// if map.tile(crops, cell).is_some_and(|tile| map.tile_info(tile).class == "wheat") {
///     map.set_tile(crops, cell, None);
/// }
///
/// map.view().time(time).layers(..=crops).draw(list);
/// // The hero goes here.
/// map.view().time(time).layers(crops + 1..).draw(list);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TileMap {
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The colour behind it in Tiled. It is not drawn: clear the frame with it.
    pub background: Option<Color>,
    pub(super) grid: MapGrid,
    pub(super) size: UVec2,
    pub(super) infinite: bool,
    /// Whether a row is drawn from the right, and whether the rows are drawn from the bottom.
    pub(super) reversed: [bool; 2],
    pub(super) parallax_origin: Vec2,
    /// In the order of their global ids.
    pub(super) tilesets: Vec<Tileset>,
    pub(super) layers: Vec<MapLayer>,
    /// From an object's id to its layer and its place there.
    pub(super) places: FxHashMap<u32, (usize, usize)>,
    /// The first and last cell of the box round all tiles that there have been.
    pub(super) used: Option<[IVec2; 2]>,
    pub(super) no_info: TileInfo,
}

impl TileMap {
    /// Where its cells lie.
    pub fn grid(&self) -> &MapGrid {
        &self.grid
    }

    /// Its first and last cell. In an infinite map, they enclose every tile that it has had.
    pub fn cell_range(&self) -> [IVec2; 2] {
        let declared = [IVec2::ZERO, self.size.as_ivec2() - 1];
        if self.infinite { self.used.unwrap_or([IVec2::ZERO; 2]) } else { declared }
    }

    /// The box round those cells, in pixels: the bounds for a camera.
    pub fn bounds(&self) -> Rect {
        self.grid.rect_of(self.cell_range())
    }

    /// The part that Tiled 1.8 exports as an image, in pixels. It has a margin for each layer's
    /// offset, and in an infinite map it spans whole chunks of 16 cells.
    pub fn export_rect(&self) -> Rect {
        let mut rect = self.bounds();
        if self.infinite && self.used.is_some() {
            let [first, last] = self.cell_range();
            rect = self.grid.rect_of([first & !15, last | 15]);
            if self.grid.orientation() == Orientation::Isometric {
                // Tiled takes the left edge from the same sum as the top, even if that cuts tiles.
                let left = (first & !15).element_sum() as f32 * self.grid.cell_size().x / 2.0;
                rect = Rect::from_min_size(rect.min.with_x(left), rect.size());
            }
        }
        let drawn = |&index: &usize| !matches!(self.layers[index].content, Content::Group { .. });
        let offsets = (0..self.layers.len()).filter(drawn);
        let offsets = offsets.map(|index| Style::of(&self.layers, index).offset);
        let margins = Rect::around(offsets.chain([Vec2::ZERO]));
        let size = rect.size().floor() + margins.max.ceil() - margins.min.floor();
        Rect::from_min_size(rect.min.ceil() + margins.min.floor(), size)
    }

    /// Its layers from back to front, each group before what it holds. Other calls name a layer by
    /// its index here.
    pub fn layers(&self) -> &[MapLayer] {
        &self.layers
    }

    /// A layer, to hide, fade, tint or move it.
    pub fn layer_mut(&mut self, layer: usize) -> Option<&mut MapLayer> {
        self.layers.get_mut(layer)
    }

    /// The index of the first layer with this name.
    pub fn find_layer(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.name == name)
    }

    /// The tile in a cell, if `layer` is a tile layer and has one there.
    pub fn tile(&self, layer: usize, cell: IVec2) -> Option<Tile> {
        let cells = self.layers.get(layer)?.cells().filter(|_| within_reach(cell) == cell)?;
        cells.get(self.grid.slot(cell))
    }

    /// Every tile of a layer, with its cell, from the top of the screen.
    pub fn tiles(&self, layer: usize) -> impl Iterator<Item = (IVec2, Tile)> {
        let cells = self.layers.get(layer).and_then(MapLayer::cells);
        let tiles = cells.into_iter().flat_map(|cells| cells.iter());
        tiles.map(|(slot, tile)| (self.grid.cell_in(slot), tile))
    }

    /// Puts a tile in a cell, or empties it. It returns `false` and changes nothing if `layer` is
    /// no tile layer, if the cell is outside the map, or if no tileset has the tile.
    pub fn set_tile(&mut self, layer: usize, cell: IVec2, tile: Option<Tile>) -> bool {
        let inside = self.infinite || cell.as_uvec2().cmplt(self.size).all();
        let Some(reach) = tile.map_or(Some(Rect::EMPTY), |tile| self.reach(tile)) else {
            return false;
        };
        match self.layers.get_mut(layer).map(|layer| &mut layer.content) {
            Some(Content::Tiles(cells)) if inside && within_reach(cell) == cell => {
                cells.set(self.grid.slot(cell), tile);
                cells.reach = cells.reach.union(reach);
                tile.inspect(|_| self.include(cell));
                true
            }
            _ => false,
        }
    }

    /// Its tilesets, with those that only its templates use.
    pub fn tilesets(&self) -> &[Tileset] {
        &self.tilesets
    }

    /// The tileset that has `tile`.
    pub fn tileset_of(&self, tile: Tile) -> Option<&Tileset> {
        owner(&self.tilesets, tile).filter(|tileset| tileset.id_of(tile).is_some())
    }

    /// A tile's class, properties and collision shapes. They are empty if it was given none.
    pub fn tile_info(&self, tile: Tile) -> &TileInfo {
        let tileset = owner(&self.tilesets, tile);
        let entry = tileset.and_then(|tileset| tileset.entries.get(&tileset.id_of(tile)?));
        entry.map_or(&self.no_info, |entry| &entry.info)
    }

    /// The objects of all layers.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.layers.iter().flat_map(MapLayer::objects)
    }

    /// The object with this id.
    pub fn object(&self, id: u32) -> Option<&MapObject> {
        let &(layer, index) = self.places.get(&id)?;
        self.layers[layer].objects().get(index)
    }

    /// Shows or hides an object, if there is one with this id: a coin that was taken.
    pub fn show_object(&mut self, id: u32, visible: bool) {
        if let Some(&(layer, index)) = self.places.get(&id)
            && let Content::Objects { all, .. } = &mut self.layers[layer].content
            && let Some(object) = all.get_mut(index)
        {
            object.visible = visible;
        }
    }

    /// The corners of an object where Tiled draws it, in pixels, before its layer's offset. An
    /// ellipse or a capsule has 32, and a point one.
    pub fn outline(&self, object: &MapObject) -> Vec<Vec2> {
        let (size, anchor) = (object.size, self.grid.project(object.position));
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let boxed = |pivot: Vec2| corners.map(|corner| (corner - pivot) * size).to_vec();
        let (points, upright) = match &object.shape {
            MapShape::Rectangle => (boxed(Vec2::ZERO), false),
            MapShape::Ellipse => (rounded(size, size / 2.0), false),
            MapShape::Capsule => (rounded(size, Vec2::splat(size.min_element() / 2.0)), false),
            MapShape::Point => (vec![Vec2::ZERO], false),
            MapShape::Polygon(points) | MapShape::Polyline(points) => (points.clone(), false),
            MapShape::Text(_) => (boxed(Vec2::ZERO), true),
            MapShape::Tile(tile) => {
                (boxed(self.tileset_of(*tile).map_or(Vec2::Y, |set| set.object_anchor)), true)
            }
        };
        let turn = Vec2::from_angle(object.rotation);
        let on_ground = |point| self.grid.project(object.position + point) - anchor;
        let place = |point| anchor + turn.rotate(if upright { point } else { on_ground(point) });
        points.into_iter().map(place).collect()
    }

    /// The box round a tile's pictures, from the corner of its cell's box, if there is such a tile.
    pub(super) fn reach(&self, tile: Tile) -> Option<Rect> {
        let tileset = self.tileset_of(tile)?;
        Some(tileset.reach(tile, |shown| tileset.in_cell(tile, shown, &self.grid)))
    }

    pub(super) fn include(&mut self, cell: IVec2) {
        let [first, last] = self.used.unwrap_or([cell; 2]);
        self.used = Some([first.min(cell), last.max(cell)]);
    }
}

/// A box of `size` whose corners are quarters of an ellipse.
fn rounded(size: Vec2, radii: Vec2) -> Vec<Vec2> {
    let point = |n: u8| {
        let side = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        let center = size / 2.0 + (size / 2.0 - radii) * side[usize::from(n / 8)];
        center + radii * Vec2::from_angle((f32::from(n) + 0.5) / 8.0 * FRAC_PI_2)
    };
    (0..32).map(point).collect()
}
