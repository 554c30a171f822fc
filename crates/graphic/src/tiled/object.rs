//! What a designer places freely: spawn points, triggers, outlines, labels and tiles.

use osdl_linear::Vec2;

use super::{Properties, Tile};
use crate::Color;

/// An object of an object layer, with what it takes from its template and from its tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapObject {
    /// Unique in its map. It is 0 in a map that gives none.
    pub id: u32,
    /// Its name in Tiled.
    pub name: String,
    /// Its class, or type.
    pub class: String,
    /// In pixels, as Tiled shows it. [`MapGrid::project`](super::MapGrid::project) tells where
    /// that is drawn.
    pub position: Vec2,
    /// In pixels. It is zero for a point, a polygon and a polyline.
    pub size: Vec2,
    /// About its position, in radians, clockwise.
    pub rotation: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it is shown.
    pub visible: bool,
    /// What it is.
    pub shape: MapShape,
    /// Its custom properties.
    pub properties: Properties,
}

/// What a [`MapObject`] is. Only tiles and texts are drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum MapShape {
    /// A box of the object's size, from its position.
    Rectangle,
    /// The ellipse in that box.
    Ellipse,
    /// That box with its short sides made round.
    Capsule,
    /// The position alone.
    Point,
    /// A closed outline, counted from the position.
    Polygon(Vec<Vec2>),
    /// An open one.
    Polyline(Vec<Vec2>),
    /// A tile, stretched to the object's size. Its tileset says which point lies at the position.
    Tile(Tile),
    /// A text in the object's box.
    Text(MapText),
}

/// The text of a [`MapObject`]. It is drawn in the built-in font.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapText {
    /// What it says.
    pub text: String,
    /// The family that was chosen in Tiled.
    pub font: String,
    /// In pixels.
    pub size: f32,
    /// Of the letters.
    pub color: Color,
    /// Whether it is bold.
    pub bold: bool,
    /// Whether it is italic.
    pub italic: bool,
    /// Whether lines break at the object's width.
    pub wrap: bool,
    /// Its place in the object's box: (0, 0) is the top left, and (0.5, 0.5) the middle.
    pub align: Vec2,
}

impl Default for MapObject {
    fn default() -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: String::new(),
            position: Vec2::ZERO,
            size: Vec2::ZERO,
            rotation: 0.0,
            opacity: 1.0,
            visible: true,
            shape: MapShape::Rectangle,
            properties: Properties::default(),
        }
    }
}
