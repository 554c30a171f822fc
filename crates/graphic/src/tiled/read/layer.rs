//! Layers of each kind.

use std::path::Path;

use osdl_linear::{IVec2, Rect, UVec2, Vec2, ivec2, uvec2};

use super::{Reader, data::Encoding, node::Node, properties::properties};
use crate::{
    Blend, Color, MapGrid, MapLayer, MapObject, MapShape, Result, Tile,
    tiled::{
        cells::{Cells, RUN_BYTES},
        grid::within_reach,
        layer::Content,
        scatter::Scatter,
    },
};

/// In all layers together, empty ones too.
const MAX_CELLS: u64 = 1 << 26;

impl Reader<'_> {
    /// Adds the layers in `parent`, which is the map or the group at that index.
    pub(super) fn add_layers(
        &mut self,
        parent: &Node,
        group: Option<usize>,
        from: &Path,
    ) -> Result<()> {
        for node in &parent.children {
            let index = self.map.layers.len();
            let content = match &*node.tag {
                "layer" => Content::Tiles(self.cells(node)?),
                "objectgroup" => self.objects(node, from)?,
                "imagelayer" => Content::Image {
                    picture: self.files.picture(node, from)?,
                    repeat: [node.flag("repeatx", false)?, node.flag("repeaty", false)?],
                },
                "group" => Content::Group { descendants: 0 },
                _ => continue,
            };
            self.map.layers.push(layer(node, group, content)?);
            if node.tag == "group" {
                self.add_layers(node, Some(index), from)?;
                let descendants = self.map.layers.len() - 1 - index;
                self.map.layers[index].content = Content::Group { descendants };
            }
        }
        Ok(())
    }

    fn cells(&mut self, layer: &Node) -> Result<Cells> {
        let mut cells = Cells::new();
        let data = layer.child("data").ok_or_else(|| layer.error("the layer has no data"))?;
        let encoding = Encoding::of(data)?;
        let size = |node: &Node| Ok(uvec2(node.needed("width")?, node.needed("height")?));
        for chunk in data.all("chunk") {
            let first = ivec2(chunk.needed("x")?, chunk.needed("y")?);
            self.fill(&mut cells, chunk, encoding, first, size(chunk)?)?;
        }
        let may_be_empty = self.map.infinite || data.child("chunk").is_some();
        if !(may_be_empty && data.text.trim().is_empty()) {
            self.fill(&mut cells, data, encoding, IVec2::ZERO, size(layer)?)?;
        }
        Ok(cells)
    }

    fn fill(
        &mut self,
        cells: &mut Cells,
        node: &Node,
        encoding: Encoding,
        first: IVec2,
        size: UVec2,
    ) -> Result<()> {
        let count = size.as_u64vec2().element_product();
        self.cell_count = self.cell_count.saturating_add(count);
        if self.cell_count > MAX_CELLS {
            return Err(
                node.error(format!("the layers have over {MAX_CELLS} cells: split the map"))
            );
        }
        if [first, first.saturating_add_unsigned(size)].iter().any(|&end| within_reach(end) != end)
        {
            let limit = MapGrid::MAX_CELL;
            return Err(node.error(format!("a cell is over {limit} cells from the origin")));
        }
        for (n, bits) in (0..).zip(encoding.decode(node, count as usize)?) {
            let Some(tile) = Tile::from_bits(bits) else { continue };
            let cell = first + uvec2(n % size.x, n / size.x).as_ivec2();
            let reach = self.reach(tile).ok_or_else(|| {
                let (IVec2 { x, y }, gid) = (cell, tile.gid());
                node.error(format!("cell ({x}, {y}) holds tile {gid}, which no tileset has"))
            })?;
            let runs = cells.run_count();
            cells.set(self.map.grid.slot(cell), Some(tile));
            cells.reach = cells.reach.union(reach);
            self.map.include(cell);
            self.files.spend((cells.run_count() - runs) * RUN_BYTES)?;
        }
        Ok(())
    }

    fn reach(&mut self, tile: Tile) -> Option<Rect> {
        // The tiles of a sheet all reach as far, so it needs only one for each way of flipping.
        let tileset = self.map.tileset_of(tile)?;
        let like = if tileset.sheet.is_some() { tile.with_gid(tileset.first_gid)? } else { tile };
        *self.reaches.entry(like).or_insert_with(|| self.map.reach(like))
    }

    fn objects(&mut self, layer: &Node, from: &Path) -> Result<Content> {
        let all = layer.all("object").map(|node| self.object(node, from));
        let all = all.collect::<Result<Vec<_>>>()?;
        let mut drawn = Vec::new();
        for (index, object) in all.iter().enumerate() {
            self.map.places.entry(object.id).or_insert((self.map.layers.len(), index));
            drawn.extend(self.drawn_bounds(object).map(|bounds| (index, bounds)));
        }
        if layer.choice("draworder", &[("topdown", true), ("index", false)])?.unwrap_or(true) {
            // As in Tiled's editor, it is the y on the screen, which differs on an isometric map.
            let y = |index: usize| self.map.grid.project(all[index].position).y;
            drawn.sort_by(|a, b| y(a.0).total_cmp(&y(b.0)));
        }
        Ok(Content::Objects { all, drawn: Scatter::new(drawn) })
    }

    /// The box round what shows of an object, unless nothing does.
    fn drawn_bounds(&self, object: &MapObject) -> Option<Rect> {
        let map = &self.map;
        match &object.shape {
            &MapShape::Tile(tile) if object.size.min_element() > 0.0 => {
                let tileset = map.tileset_of(tile)?;
                let place = |shown| tileset.in_object(tile, shown, &map.grid, object.size);
                let reach =
                    tileset.reach(tile, |shown| Some(place(shown)?.turned(object.rotation)));
                Some(reach.translated(map.grid.project(object.position)))
            }
            MapShape::Text(text) => {
                // It may overflow its box, by no more than this.
                let margin = 2.0 * text.size.abs() * text.text.len() as f32;
                Some(Rect::around(map.outline(object)).grown(margin))
            }
            _ => None,
        }
    }
}

fn layer(node: &Node, group: Option<usize>, content: Content) -> Result<MapLayer> {
    Ok(MapLayer {
        name: node.string("name"),
        class: node.string("class"),
        visible: node.flag("visible", true)?,
        opacity: node.number("opacity", 1.0)?,
        tint: node.color("tintcolor")?.unwrap_or(Color::WHITE),
        blend: match node.get("mode") {
            Some("add") => Blend::Add,
            Some("multiply") => Blend::Multiply,
            Some("screen") => Blend::Screen,
            _ => Blend::Normal,
        },
        offset: node.pair(["offsetx", "offsety"], old_offset(node)?)?,
        parallax: node.pair(["parallaxx", "parallaxy"], Vec2::ONE)?,
        properties: properties(node)?,
        group,
        content,
    })
}

/// Before layers had offsets, an image had a position.
fn old_offset(node: &Node) -> Result<Vec2> {
    if node.tag == "imagelayer" { node.pair(["x", "y"], Vec2::ZERO) } else { Ok(Vec2::ZERO) }
}
