//! Records a frame: the public calls, and the commands that they leave for a renderer.

mod blend;
mod command;
mod facet;
mod layer;
mod list;
mod mapping;
mod paint;
mod panel;
mod place;
mod recording;
mod restyle;
mod shape;
mod sprite;
mod text;
#[cfg(feature = "tiled")]
mod tiling;
mod triangles;
mod view;

pub use blend::Blend;
pub(crate) use blend::Mix;
pub(crate) use command::{Area, Command, Kind};
pub(crate) use facet::{Edge, Facet};
pub use layer::LayerDraw;
pub use list::DrawList;
#[cfg(feature = "sdl")]
pub(crate) use mapping::Axis;
pub(crate) use mapping::Mapping;
pub(crate) use paint::Shade;
pub use paint::{Gradient, Paint};
pub(crate) use panel::{Coat, Levels, Panel};
pub(crate) use recording::{Group, Layer, MaskRow, Recording};
pub(crate) use shape::RoundedBox;
pub use shape::{Cap, Join, Path, ShapeDraw};
pub use sprite::{Filter, SpriteDraw};
pub use text::{TextDraw, TextLayoutDraw};
#[cfg(feature = "tiled")]
pub(crate) use tiling::{Patch, Tiling};
pub use triangles::{MeshDraw, Vertex};
