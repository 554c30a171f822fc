//! Maps made with the Tiled editor.

mod cells;
mod grid;
mod layer;
mod map;
mod object;
mod picture;
mod properties;
mod read;
mod scatter;
mod tile;
mod tileset;
mod view;
mod world;

pub use grid::{MapGrid, Orientation};
pub use layer::{MapLayer, MapLayerKind};
pub use map::TileMap;
pub use object::{MapObject, MapShape, MapText};
pub use properties::{Properties, Property};
pub use tile::{Tile, TileInfo};
pub use tileset::Tileset;
pub use view::MapView;
pub use world::MapWorld;
