//! Finds a storey for each layer, and a place in the world for each tile.

use std::collections::{BTreeMap, BTreeSet};

use osdl_linear::{Block, IVec2, IVec3, Thing, Vec2, Vec3, World, vec2};

use super::{
    Frame, MapWorld,
    cast::{Cast, Part, Role},
};
use crate::{
    Color, Error, MapGrid, MapObject, MapShape, Orientation, Result, Tile, TileMap,
    tiled::layer::{Content, Style, lineage},
};

/// How far a flat tile's picture may rise over its diamond, as a share of the diamond's height:
/// tufts of grass.
const RELIEF: f32 = 0.25;

/// Where a layer lies in the world.
#[derive(Clone, Copy)]
struct Level {
    /// In cells and storeys, from the map's own origin.
    shift: IVec3,
    /// What that leaves of its offset, in pixels.
    rest: Vec2,
    /// Whether no property gives its storey.
    is_guessed: bool,
    offset: Vec2,
    color: Color,
    shown: bool,
    standing: Option<bool>,
}

struct Converter<'a> {
    map: &'a TileMap,
    frame: Frame,
    cast: Cast<'a>,
    world: World,
}

impl TileMap {
    /// The visible tiles and tile objects of an isometric map, as a world. Each picture stays where
    /// Tiled draws it, with its flips, tint, opacity and animation.
    ///
    /// A tile that lies within its diamond, or hangs below it, is a floor. One that rises over it
    /// is a wall. A further tile in the same cell is a fixed thing, and so is a tile object. Images,
    /// texts, parallax and blend modes are left out. Custom properties overrule the guesses:
    ///
    /// | Property | On | Unless set |
    /// |---|---|---|
    /// | `standing` (bool) | An object, a tile, a layer or a group | Told from the picture |
    /// | `storey` (int) | A layer or a group | The layer's upward offset, in storeys. On ground that is all blocks, a layer painted over them goes on top of them |
    /// | `storey_height` (number) | The map | The least step between the tile layers' offsets that is half a cell's height or more; else a cell's height |
    ///
    /// # Errors
    /// The map is not isometric, one of those properties has a wrong value, the world would be too
    /// large, or its pictures number over 65,534 or take over 1 GiB.
    pub fn build_world(&self) -> Result<MapWorld> {
        if self.grid.orientation() != Orientation::Isometric {
            let found = format!("{:?}", self.grid.orientation()).to_lowercase();
            return Err(Error::Format(format!(
                "only an isometric map makes a world: this is {found}"
            )));
        }
        let storey_height = self.storey_height()?;
        let levels = self.levels(storey_height)?;
        let [first, last] = self.extent(&levels);
        let world = World::new((last - first + 1).as_uvec3());
        let world = world.map_err(|cause| Error::Format(cause.to_string()))?;
        let frame = Frame { grid: self.grid, storey_height, origin: first };
        let mut converter =
            Converter { map: self, frame, cast: Cast::new(self, storey_height), world };

        let (mut things, mut objects) = (BTreeMap::new(), BTreeMap::new());
        for (layer, level) in levels.iter().enumerate().filter(|(_, level)| level.shown) {
            self.tiles(layer).try_for_each(|(cell, tile)| converter.tile(level, cell, tile))?;
            let Content::Objects { all, drawn } = &self.layers[layer].content else { continue };
            for object in drawn.items().iter().map(|&index| &all[index]) {
                if let (&MapShape::Tile(tile), true) = (&object.shape, object.visible) {
                    let thing = converter.object(level, object, tile)?;
                    let thing = converter.world.add_thing(thing);
                    things.insert(object.id, thing);
                    objects.insert(thing, object.id);
                }
            }
        }
        let Converter { cast: Cast { look, tiles, animations, .. }, world, .. } = converter;
        let shifts = levels.iter().map(|level| level.shift - first).collect();
        Ok(MapWorld { world, look, frame, shifts, tiles, animations, things, objects })
    }

    fn storey_height(&self) -> Result<f32> {
        if self.properties.get("storey_height").is_some() {
            let height =
                self.properties.float("storey_height").filter(|it| (1.0..=1e5).contains(it));
            let wrong =
                || Error::Format("the map's storey_height is not from 1 to 100,000 pixels".into());
            return height.map(|height| height as f32).ok_or_else(wrong);
        }
        let tiled = (0..self.layers.len()).filter(|&layer| self.layers[layer].cells().is_some());
        let heights = tiled.map(|layer| Style::of(&self.layers, layer).offset.y);
        let mut heights: Vec<_> = heights.chain([0.0]).collect();
        heights.sort_by(f32::total_cmp);
        let cell = self.grid.cell_size().y;
        let steps = heights.windows(2).map(|pair| pair[1] - pair[0]);
        Ok(steps.filter(|&step| step >= cell / 2.0).reduce(f32::min).unwrap_or(cell))
    }

    /// Where the ground is made of blocks, artists stack layers with no offset, and paint each a
    /// cell further back. Such a layer is raised until it is clear of those under it.
    fn levels(&self, storey_height: f32) -> Result<Vec<Level>> {
        let (mut cast, mut levels) = (Cast::new(self, storey_height), Vec::<Level>::new());
        let mut floored = BTreeSet::new();
        for layer in 0..self.layers.len() {
            let mut level = self.level(layer, storey_height, 0)?;
            let most = if level.shown && level.is_guessed { World::MAX_STOREYS } else { 0 };
            for raised in 1..most {
                let meets = |(below, under): (usize, &Level)| {
                    let gap = level.shift - under.shift;
                    let mut cells = self.tiles(layer).map(|(cell, _)| cell + gap.truncate());
                    let covers = |cell| {
                        [cell, cell + 1].into_iter().any(|at| self.tile(below, at).is_some())
                    };
                    under.shown && gap.z == 0 && cells.any(covers)
                };
                if floored.contains(&level.shift.z) || !levels.iter().enumerate().any(meets) {
                    break;
                }
                level = self.level(layer, storey_height, raised)?;
            }
            for (_, tile) in self.tiles(layer).filter(|_| level.shown) {
                if !part_of(self, &mut cast, &level, tile)?.1 {
                    floored.insert(level.shift.z);
                    break;
                }
            }
            levels.push(level);
        }
        Ok(levels)
    }

    fn level(&self, layer: usize, storey_height: f32, raised: u32) -> Result<Level> {
        let style = Style::of(&self.layers, layer);
        let owner =
            |name| lineage(&self.layers, layer).find(|it| it.properties.get(name).is_some());
        let storey = match owner("storey") {
            None => (-style.offset.y / storey_height).round() + raised as f32,
            Some(owner) => owner.properties.int("storey").ok_or_else(|| {
                Error::Format(format!("the storey of layer {:?} is not an int", owner.name))
            })? as f32,
        };
        // A layer that is higher than its offset tells has been painted further back instead.
        let (lift, half) =
            (style.offset + Vec2::Y * storey * storey_height, self.grid.cell_size() / 2.0);
        let Vec2 { x, y } = lift / half;
        let cells = (vec2(y + x, y - x) / 2.0).round();
        let reach = Vec3::splat(MapGrid::MAX_CELL as f32);
        Ok(Level {
            shift: cells.extend(storey).as_ivec3().clamp(-reach.as_ivec3(), reach.as_ivec3()),
            rest: lift - vec2(cells.x - cells.y, cells.x + cells.y) * half,
            is_guessed: owner("storey").is_none(),
            offset: style.offset,
            color: style.color(),
            shown: style.visible && style.offset.is_finite(),
            standing: lineage(&self.layers, layer).find_map(|it| it.properties.bool("standing")),
        })
    }

    /// The first and last cell and storey of the tile layers.
    fn extent(&self, levels: &[Level]) -> [IVec3; 2] {
        let tiled = self
            .layers
            .iter()
            .zip(levels)
            .filter(|(it, level)| level.shown && it.cells().is_some());
        let shifts = tiled.map(|(_, level)| level.shift);
        let [first, last] = self.cell_range().map(|cell| cell.extend(0));
        let (least, most) = (shifts.clone().reduce(IVec3::min), shifts.reduce(IVec3::max));
        [first + least.unwrap_or_default(), last + most.unwrap_or_default()]
    }
}

/// The picture of `tile` on `level`, and whether it stands rather than lies flat.
fn part_of(map: &TileMap, cast: &mut Cast<'_>, level: &Level, tile: Tile) -> Result<(Part, bool)> {
    let size = map.grid.cell_size();
    let role = Role { tile, color: level.color, object: None, anchor: size / 2.0 - level.rest };
    let part = cast.part(role)?;
    let said = map.tile_info(tile).properties.bool("standing").or(level.standing);
    Ok((part, said.unwrap_or(part.rise > (0.5 + RELIEF) * size.y)))
}

impl Converter<'_> {
    fn tile(&mut self, level: &Level, cell: IVec2, tile: Tile) -> Result<()> {
        let (part, stands) = part_of(self.map, &mut self.cast, level, tile)?;
        let at = cell.extend(0) + level.shift - self.frame.origin;
        let walled = self.is_walled(at);
        match self.world.cell_mut(at) {
            Some(slots) if !walled && stands => slots.block = Block::Wall(part.kind),
            Some(slots) if !walled && slots.floor.is_none() => slots.floor = Some(part.kind),
            // What is painted over a wall takes the wall's box, and so stays over it.
            _ => {
                let size = Vec3::ONE.with_z(f32::from(walled || stands));
                let middle = at.as_vec3() + Vec3::new(0.5, 0.5, 0.0);
                self.world.add_thing(Thing::new(part.kind, middle, size).fixed());
            }
        }
        Ok(())
    }

    /// Its base is the diamond that fits the bottom of its picture.
    fn object(&mut self, level: &Level, object: &MapObject, tile: Tile) -> Result<Thing> {
        let (cell, color) = (self.map.grid.cell_size(), level.color.with_opacity(object.opacity));
        let role =
            Role { tile, color, object: Some((object.size, object.rotation)), anchor: Vec2::ZERO };
        let bounds = self.cast.patch(role, None)?.bounds();
        let side = (bounds.size() / cell).min_element();
        let anchor = vec2(bounds.center().x, bounds.max.y - side * cell.y / 2.0);
        let part = self.cast.part(Role { anchor, ..role })?;
        let said = object.properties.bool("standing").or(level.standing);
        let stands = said.unwrap_or(part.rise > (0.5 + RELIEF) * side * cell.y);
        let height = (part.rise - side * cell.y / 2.0).max(1.0) / self.frame.storey_height;

        let point = self.map.grid.project(object.position) + level.offset + anchor;
        // It stands on the first floor or block that shows there, from its layer's storey up.
        let lowest = level.shift.z - self.frame.origin.z;
        let storeys = lowest.max(0)..=self.world.size().z as i32;
        let places =
            [lowest].into_iter().chain(storeys).map(|z| self.frame.to_world(point, z as f32));
        let mut free = places.filter(|place| !self.is_walled(place.floor().as_ivec3()));
        let is_held = |place: &Vec3| {
            let at = place.floor().as_ivec3();
            self.world.cell(at).is_some_and(|cell| cell.floor.is_some())
                || self.is_walled(at.saturating_sub(IVec3::Z))
        };
        let position = free.clone().find(is_held).or_else(|| free.next()).unwrap_or_default();
        let size = Vec3::new(side, side, if stands { height } else { 0.0 });
        Ok(Thing::new(part.kind, position, size).fixed())
    }

    fn is_walled(&self, at: IVec3) -> bool {
        self.world.cell(at).is_some_and(|cell| cell.block != Block::Empty)
    }
}
