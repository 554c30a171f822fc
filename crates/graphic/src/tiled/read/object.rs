//! Objects and their templates.

use std::path::Path;

use osdl_linear::{Vec2, vec2};

use super::{
    Reader,
    files::resolve,
    node::{Node, number},
    properties::properties,
};
use crate::{Color, MapObject, MapShape, MapText, Result, Tile, image::loading};

impl Reader<'_> {
    /// An object of a layer, in the file `from`.
    pub(super) fn object(&mut self, node: &Node, from: &Path) -> Result<MapObject> {
        let mut object = over(self.template(node, from, true)?, node)?;
        if let MapShape::Tile(tile) = object.shape {
            let tileset = self.map.tileset_of(tile).ok_or_else(|| {
                node.error(format!("the object shows tile {}, which no tileset has", tile.gid()))
            })?;
            let own_size = tileset.own_size(tile).unwrap_or_default().as_vec2();
            object.size = Vec2::select(object.size.cmpeq(Vec2::ZERO), own_size, object.size);
            if let Some(entry) = tileset.entries.get(&(tile.gid() - tileset.first_gid)) {
                self.files.spend(entry.bytes)?;
                object.properties.inherit(&entry.info.properties);
                if object.class.is_empty() {
                    object.class.clone_from(&entry.info.class);
                }
            }
        }
        Ok(object)
    }

    /// An object of a tile. It is never a tile itself, so a tileset cannot lead to another.
    pub(super) fn collision_shape(&mut self, node: &Node, from: &Path) -> Result<MapObject> {
        over(self.template(node, from, false)?, node)
    }

    /// The object that `node` starts from.
    fn template(&mut self, node: &Node, from: &Path, tiles_allowed: bool) -> Result<MapObject> {
        let Some(path) = resolve(from, node, "template") else { return Ok(MapObject::default()) };
        if !self.templates.contains_key(&path) {
            let template = loading(&path, || self.template_file(&path, tiles_allowed))?;
            self.templates.insert(path.clone(), template);
        }
        let (object, bytes) = &self.templates[&path];
        self.files.spend(*bytes)?;
        Ok(object.clone())
    }

    fn template_file(&mut self, path: &Path, tiles_allowed: bool) -> Result<(MapObject, usize)> {
        let root = self.files.document(path, "template")?;
        let node = root.child("object").ok_or_else(|| root.error("the template has no object"))?;
        if node.get("template").is_some() {
            return Err(node.error("a template cannot be made from a template"));
        }
        let mut object = over(MapObject::default(), node)?;
        if let MapShape::Tile(tile) = &mut object.shape {
            if !tiles_allowed {
                return Err(node.error("a tile's collision shape cannot be a tile"));
            }
            *tile = self.adopt(*tile, &root, path)?;
        }
        Ok((object, node.bytes()))
    }

    /// A template's tile, by the map's numbering. The map gains its tileset if it lacks it.
    fn adopt(&mut self, tile: Tile, template: &Node, from: &Path) -> Result<Tile> {
        let lacking = || template.error(format!("no tileset has its tile, {}", tile.gid()));
        let node = template.child("tileset").ok_or_else(lacking)?;
        let id = tile.gid().checked_sub(node.needed("firstgid")?).ok_or_else(lacking)?;
        let known = resolve(from, node, "source").and_then(|path| self.first_gids.get(&path));
        let first_gid = match known {
            Some(&first_gid) => first_gid,
            None => {
                let first_gid = self.map.tilesets.last().map_or(1, |last| last.end_gid());
                self.add_tileset(node, from, first_gid).map(|()| first_gid)?
            }
        };
        let is_there =
            |tile: &Tile| self.map.tileset_of(*tile).is_some_and(|set| set.first_gid == first_gid);
        tile.with_gid(first_gid + id).filter(is_there).ok_or_else(lacking)
    }
}

/// `base`, with all that `node` says in place of its own.
fn over(base: MapObject, node: &Node) -> Result<MapObject> {
    let mut properties = properties(node)?;
    properties.inherit(&base.properties);
    let degrees = node.read("rotation", "a number of degrees", number)?;
    Ok(MapObject {
        id: node.whole("id")?.unwrap_or(0),
        name: node.get("name").map_or(base.name, String::from),
        class: node.class().map_or(base.class, String::from),
        position: node.pair(["x", "y"], Vec2::ZERO)?,
        size: node.pair(["width", "height"], base.size)?,
        rotation: degrees.map_or(base.rotation, f32::to_radians),
        opacity: node.number("opacity", base.opacity)?,
        visible: node.flag("visible", base.visible)?,
        shape: shape(node)?.unwrap_or(base.shape),
        properties,
    })
}

fn shape(node: &Node) -> Result<Option<MapShape>> {
    if let Some(tile) = node.whole("gid")?.and_then(Tile::from_bits) {
        return Ok(Some(MapShape::Tile(tile)));
    }
    for child in &node.children {
        return Ok(Some(match &*child.tag {
            "ellipse" => MapShape::Ellipse,
            "capsule" => MapShape::Capsule,
            "point" => MapShape::Point,
            "polygon" => MapShape::Polygon(points(child)?),
            "polyline" => MapShape::Polyline(points(child)?),
            "text" => MapShape::Text(text(child)?),
            _ => continue,
        }));
    }
    Ok(None)
}

fn points(node: &Node) -> Result<Vec<Vec2>> {
    let point = |pair: &str| {
        let point = pair.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
        point.ok_or_else(|| node.error(format!("the {} has {pair:?} for a point", node.tag)))
    };
    node.get("points").unwrap_or_default().split_whitespace().map(point).collect()
}

fn text(node: &Node) -> Result<MapText> {
    let across = [("left", 0.0), ("center", 0.5), ("right", 1.0), ("justify", 0.0)];
    let down = [("top", 0.0), ("center", 0.5), ("bottom", 1.0)];
    let align = [node.choice("halign", &across)?, node.choice("valign", &down)?];
    Ok(MapText {
        text: node.text.clone(),
        font: node.get("fontfamily").unwrap_or("sans-serif").into(),
        size: node.number("pixelsize", 16.0)?,
        color: node.color("color")?.unwrap_or(Color::BLACK),
        bold: node.flag("bold", false)?,
        italic: node.flag("italic", false)?,
        wrap: node.flag("wrap", false)?,
        align: align.map(Option::unwrap_or_default).into(),
    })
}
