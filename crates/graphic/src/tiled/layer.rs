//! One layer of a map.

use osdl_linear::Vec2;

use super::{MapObject, Properties, cells::Cells, picture::Picture, scatter::Scatter};
use crate::{Blend, Color};

/// A layer of a [`TileMap`](super::TileMap). A group's visibility, opacity, tint, offset and
/// parallax also apply to all that it holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapLayer {
    /// Its name in Tiled.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Whether it is drawn.
    pub visible: bool,
    /// From 0 to 1, for each tile apart.
    pub opacity: f32,
    /// Multiplies its colours.
    pub tint: Color,
    /// How it combines with what lies behind. Tiled's other modes are drawn as `Normal`.
    pub blend: Blend,
    /// In pixels.
    pub offset: Vec2,
    /// How fast it scrolls: 1 with the map, and 0 not at all.
    pub parallax: Vec2,
    /// Its custom properties.
    pub properties: Properties,
    pub(super) group: Option<usize>,
    pub(super) content: Content,
}

/// What a [`MapLayer`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapLayerKind {
    /// A tile or none in each cell.
    Tiles,
    /// [`MapObject`]s.
    Objects,
    /// One picture, which may repeat.
    Image,
    /// The layers that follow it.
    Group,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Tiles(Cells),
    Objects { all: Vec<MapObject>, drawn: Scatter },
    Image { picture: Option<Picture>, repeat: [bool; 2] },
    Group { descendants: usize },
}

/// How a layer is drawn, once its groups have had their say.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub visible: bool,
    /// Straight red, green, blue and alpha, from 0 to 1.
    color: [f32; 4],
    pub offset: Vec2,
    pub parallax: Vec2,
}

impl MapLayer {
    /// What it holds.
    pub fn kind(&self) -> MapLayerKind {
        match self.content {
            Content::Tiles(_) => MapLayerKind::Tiles,
            Content::Objects { .. } => MapLayerKind::Objects,
            Content::Image { .. } => MapLayerKind::Image,
            Content::Group { .. } => MapLayerKind::Group,
        }
    }

    /// The index of the group that it is in.
    pub fn group(&self) -> Option<usize> {
        self.group
    }

    /// Its objects, in the order of the file. Other kinds of layer have none.
    pub fn objects(&self) -> &[MapObject] {
        if let Content::Objects { all, .. } = &self.content { all } else { &[] }
    }

    pub(super) fn cells(&self) -> Option<&Cells> {
        if let Content::Tiles(cells) = &self.content { Some(cells) } else { None }
    }
}

/// The layer at `index`, then its groups from the inside out.
pub(super) fn lineage(layers: &[MapLayer], index: usize) -> impl Iterator<Item = &MapLayer> {
    // A game can swap two layers, so a group is not trusted to come first.
    let outward = |&index: &usize| layers[index].group.filter(|&group| group < index);
    std::iter::successors(Some(index), outward).map(|index| &layers[index])
}

impl Style {
    pub fn of(layers: &[MapLayer], index: usize) -> Self {
        let mut style =
            Self { visible: true, color: [1.0; 4], offset: Vec2::ZERO, parallax: Vec2::ONE };
        for layer in lineage(layers, index) {
            let Color { r, g, b, a } = layer.tint;
            for (channel, value) in style.color.iter_mut().zip([r, g, b, a]) {
                *channel *= f32::from(value) / 255.0;
            }
            style.color[3] *= layer.opacity.clamp(0.0, 1.0);
            style.visible &= layer.visible;
            style.offset += layer.offset;
            style.parallax *= layer.parallax;
        }
        style
    }

    /// The tint, with the opacity as its alpha.
    pub fn color(&self) -> Color {
        let [r, g, b, a] = self.color.map(|value| (value * 255.0 + 0.5) as u8);
        Color::rgba(r, g, b, a)
    }
}
