//! Draws a map flat, layer upon layer, as Tiled does.

use std::{
    ops::{Bound, Range, RangeBounds},
    time::Duration,
};

use osdl_linear::{Mat3, Rect, Vec2, glam::DVec2};

use super::{
    MapObject, MapShape, MapText, TileMap,
    cells::Cells,
    layer::{Content, Style},
    picture::Picture,
    tileset::owner,
};
use crate::{
    Blend, Color, DrawList, Filter, Result, Surface,
    draw::{Patch, Tiling},
};

/// The most copies of a repeated image that a layer draws along each axis.
const MAX_REPEATS: f64 = 1024.0;

/// The options with which a [`TileMap`] is drawn, from [`TileMap::view`].
#[derive(Clone, Debug)]
#[must_use = "nothing shows until `draw` is called"]
pub struct MapView<'a> {
    map: &'a TileMap,
    time: Duration,
    filter: Filter,
    parallax: bool,
    layers: Range<usize>,
}

/// What the draws of one layer share.
struct Pass<'a> {
    map: &'a TileMap,
    time: Duration,
    tiling: Tiling,
    color: Color,
    offset: DVec2,
    /// What shows, in the layer's own coordinates.
    area: Rect,
}

impl TileMap {
    /// Starts to draw the map, in its own pixels: put a camera's transform round it.
    pub fn view(&self) -> MapView<'_> {
        let (time, layers) = (Duration::ZERO, 0..self.layers.len());
        MapView { map: self, time, filter: Filter::Nearest, parallax: true, layers }
    }

    /// The visible tile layers on a transparent picture of [`export_rect`](Self::export_rect), with
    /// no parallax and each animation at its start.
    ///
    /// # Errors
    /// A side of it is longer than [`Surface::MAX_SIDE`].
    pub fn export(&self) -> Result<Surface> {
        let rect = self.export_rect();
        let size = rect.size().round().as_uvec2();
        let mut picture = Surface::new(size.x, size.y)?;
        picture.draw(|list| {
            list.set_device_transform(-rect.min, 1.0);
            for layer in (0..self.layers.len()).filter(|&n| self.layers[n].cells().is_some()) {
                self.view().without_parallax().layer(layer).draw(list);
            }
        });
        Ok(picture)
    }
}

impl MapView<'_> {
    /// How long the animated tiles have been playing.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// How tiles are scaled: `Nearest` unless set, which never leaves a seam. `Bilinear` softens
    /// the slanted edges of diamonds and hexagons, so what lies behind shows faintly between them.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Draws every layer in its place, whatever its parallax. Otherwise, layers are in their
    /// places when the map's parallax origin is in the middle of what is visible.
    pub fn without_parallax(self) -> Self {
        Self { parallax: false, ..self }
    }

    /// Draws only the layers with these indices.
    pub fn layers(self, layers: impl RangeBounds<usize>) -> Self {
        let start = match layers.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match layers.end_bound() {
            Bound::Included(&end) => end.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        Self { layers: start..end.min(self.map.layers.len()), ..self }
    }

    /// Draws only this layer, or all that this group holds.
    pub fn layer(self, layer: usize) -> Self {
        match self.map.layers.get(layer).map(|layer| &layer.content) {
            Some(Content::Group { descendants }) => self.layers(layer..=layer + descendants),
            _ => self.layers(layer..=layer),
        }
    }

    /// Draws the tiles, images, tile objects and texts that lie in the list's
    /// [`visible_rect`](DrawList::visible_rect).
    pub fn draw(&self, list: &mut DrawList) {
        let Self { map, time, filter, .. } = *self;
        let (visible, tiling) = (list.visible_rect(), Tiling::new(list, filter));
        let eye = if self.parallax { visible.center() - map.parallax_origin } else { Vec2::ZERO };
        for index in self.layers.clone() {
            let (layer, style) = (&map.layers[index], Style::of(&map.layers, index));
            let (color, offset) = (style.color(), style.offset + (1.0 - style.parallax) * eye);
            let area = visible.translated(-offset);
            if !style.visible || color.a == 0 || !offset.is_finite() || area.is_empty() {
                continue;
            }
            let pass = Pass { map, time, tiling, color, offset: offset.as_dvec2(), area };
            match layer.blend {
                Blend::Normal => pass.draw(list, &layer.content),
                blend => list.blended(blend, |list| pass.draw(list, &layer.content)),
            }
        }
    }
}

impl Pass<'_> {
    fn draw(&self, list: &mut DrawList, content: &Content) {
        match content {
            Content::Tiles(cells) => self.tiles(list, cells),
            Content::Objects { all, drawn } => {
                drawn.visit(self.area, &mut |index| self.object(list, &all[index]));
            }
            Content::Image { picture: Some(picture), repeat } => self.image(list, picture, *repeat),
            Content::Image { .. } | Content::Group { .. } => {}
        }
    }

    fn tiles(&self, list: &mut DrawList, cells: &Cells) {
        let TileMap { grid, tilesets, reversed, .. } = self.map;
        let near =
            Rect { min: self.area.min - cells.reach.max, max: self.area.max - cells.reach.min };
        let (tint, mut last) = (self.color.to_pixel(), (None, None));
        cells.visit(grid.slots_in(near), *reversed, |slot, tile| {
            if last.0 != Some(tile) {
                let tileset = owner(tilesets, tile);
                let patch =
                    tileset.and_then(|set| set.in_cell(tile, set.shown(tile, self.time), grid));
                last = (Some(tile), patch);
            }
            if let Some(patch) = last.1 {
                let min = grid.corner(slot) + patch.min + self.offset;
                self.tiling.draw(list, Patch { min, ..patch }, tint);
            }
        });
    }

    fn image(&self, list: &mut DrawList, picture: &Picture, repeat: [bool; 2]) {
        let patch = picture.patch();
        let [columns, rows] = [0, 1].map(|axis| {
            let copy = |edge: Vec2| (f64::from(edge[axis]) / patch.size[axis]).floor();
            let first = copy(self.area.min);
            let last = copy(self.area.max).min(first + MAX_REPEATS - 1.0);
            if repeat[axis] { first as i32..=last as i32 } else { 0..=0 }
        });
        for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let min = DVec2::new(column.into(), row.into()) * patch.size + self.offset;
            self.tiling.draw(list, Patch { min, ..patch }, self.color.to_pixel());
        }
    }

    fn object(&self, list: &mut DrawList, object: &MapObject) {
        let TileMap { grid, tilesets, .. } = self.map;
        let position = grid.project(object.position).as_dvec2() + self.offset;
        let color = self.color.with_opacity(object.opacity);
        let turn =
            Mat3::from_scale_angle_translation(Vec2::ONE, object.rotation, position.as_vec2());
        match &object.shape {
            _ if !object.visible => {}
            &MapShape::Tile(tile) => {
                let Some(tileset) = owner(tilesets, tile) else { return };
                let shown = tileset.shown(tile, self.time);
                let Some(patch) = tileset.in_object(tile, shown, grid, object.size) else { return };
                let patch = patch.turned(object.rotation);
                self.tiling.draw(
                    list,
                    Patch { min: patch.min + position, ..patch },
                    color.to_pixel(),
                );
            }
            MapShape::Text(text) => {
                list.transformed_by(turn, |list| write(list, text, object.size, color));
            }
            _ => {}
        }
    }
}

/// As in Tiled, a text fades with its layer but is not tinted.
fn write(list: &mut DrawList, text: &MapText, room: Vec2, tint: Color) {
    let color = text.color.with_opacity(f32::from(tint.a) / 255.0);
    let draw = list.text(&text.text, room * text.align).anchor(text.align);
    let draw = draw.size(text.size).color(color);
    let draw = if text.bold { draw.bold() } else { draw };
    let draw = if text.italic { draw.italic() } else { draw };
    drop(if text.wrap { draw.wrap(room.x) } else { draw });
}
