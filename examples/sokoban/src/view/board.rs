//! The island, and what moves on it.

use std::collections::HashMap;

use osdl::graphic::{DrawList, IsoLook, IsoView, Surface};
use osdl::linear::{Block, Box3, IVec2, Kind, Thing, Vec2, Vec3, World};

use super::animation::{Animation, Crate, Gnome};
use super::art::{Art, Picture, Sheet};
use super::camera::{CELL, Camera, WALL_TOP};
use super::curves::wave;
use super::particles;
use super::scenery::Scenery;
use crate::rules::Direction;

/// A level made into sprites for one camera.
#[derive(Debug)]
pub struct Board {
    camera: Camera,
    art: Art,
    /// The base, the paving and the walls' shadows, which nothing passes behind.
    ground: Surface,
    /// The walls, and the landmarks on them.
    world: World,
    look: IsoLook,
    targets: Vec<Vec2>,
}

/// From the game's coordinates, in which a whole number is the middle of a cell, to the world's.
const TO_WORLD: Vec3 = Vec3::new(0.5, 0.5, 0.0);

impl Board {
    pub fn new(scenery: &Scenery, camera: Camera) -> Self {
        let mut art = Art::new(camera.scale);
        let middle = |cell: IVec2| camera.projection().to_screen(cell.as_vec2().extend(0.0));
        let size = camera.extent.size().as_uvec2();
        let mut ground = Surface::new(size.x, size.y).expect("the island fits in the window");
        ground.draw(|list| {
            for layer in [Scenery::base, Scenery::paving, Scenery::shade] {
                for (cell, picture) in
                    scenery.cells().filter_map(|at| Some((at, layer(scenery, at)?)))
                {
                    art.sprite(picture).draw(list, middle(cell) - camera.extent.min);
                }
            }
        });
        let (world, look) = fixtures(scenery, &mut art);
        let targets = scenery.cells().filter(|&cell| scenery.is_target(cell)).map(middle).collect();
        Self { camera, art, ground, world, look, targets }
    }

    pub fn draw(&mut self, list: &mut DrawList, animation: &Animation) {
        list.transformed(self.camera.origin, self.camera.shrink, |list| {
            self.draw_ground(list, animation);
            self.draw_standing(list, animation);
            for burst in &animation.bursts {
                let at = self.place(burst.at, 0.0);
                particles::draw_burst(list, &mut self.art, burst, at);
            }
        });
    }

    fn draw_ground(&mut self, list: &mut DrawList, animation: &Animation) {
        list.sprite(&self.ground, self.camera.extent.min);
        let glow = self.art.sprite(Sheet::Ground.part("target-glow"));
        for &target in &self.targets {
            glow.draw(list, target).opacity(0.45 + 0.35 * wave(animation.clock / 1.8));
        }
        let shadow = self.art.sprite(Sheet::Ground.part("crate-shadow"));
        for Crate { at, height, .. } in animation.crates() {
            shadow.draw(list, self.place(at, 0.0)).opacity(1.0 - height);
        }
        let Gnome { at, height, .. } = animation.gnome();
        let shadow = self.art.sprite(Sheet::Ground.part("gnome-shadow"));
        shadow.draw(list, self.place(at, 0.0)).opacity(1.0 - height);
    }

    /// Draws the walls and the landmarks, with the boxes and the player among them.
    fn draw_standing(&mut self, list: &mut DrawList, animation: &Animation) {
        let [loose, placed] =
            ["loose", "placed"].map(|name| self.art.sprite(Sheet::Crate.part(name)));
        let mut movers = Vec::new();
        for Crate { at, height, paint } in animation.crates() {
            movers.extend((paint < 1.0).then_some((&loose, at, height, 1.0)));
            movers.push((&placed, at, height, paint));
        }
        let Gnome { at, height, facing, pose } = animation.gnome();
        let player = self.art.sprite(gnome(facing, pose));
        movers.push((&player, at, height, 1.0));

        let view = IsoView::new().looking_at(TO_WORLD, Vec2::ZERO);
        let mut scene = view.scene(&self.world, &self.look);
        for (key, (_, at, ..)) in movers.iter().enumerate() {
            scene = scene.custom(Box3::from_min_size(at.extend(0.0), Vec3::ONE), key);
        }
        scene.draw_with(list, |list, key, _| {
            let (sprite, at, height, opacity) = movers[key];
            sprite.draw(list, self.place(at, height)).opacity(opacity);
        });
    }

    fn place(&self, at: Vec2, height: f32) -> Vec2 {
        self.camera.projection().to_screen(at.extend(height))
    }
}

/// A world of the walls and their landmarks, with a kind for each different picture.
fn fixtures(scenery: &Scenery, art: &mut Art) -> (World, IsoLook) {
    let size = scenery.cells().fold(IVec2::ZERO, IVec2::max) + 1;
    let mut world = World::new(size.as_uvec2().extend(1)).expect("a level is small");
    let mut look = IsoLook::new(CELL * art.scale, CELL.y * art.scale);
    let mut kinds = HashMap::new();
    let mut kind_of = |picture: Picture| {
        let next = Kind::new(kinds.len() as u16);
        *kinds.entry(picture.key()).or_insert_with(|| {
            look.set(next, art.sprite(picture));
            next
        })
    };
    for cell in scenery.cells() {
        if let Some(wall) = scenery.wall(cell) {
            world[cell.extend(0)].block = Block::Wall(kind_of(wall));
        }
        if let Some(landmark) = scenery.landmark(cell) {
            let foot = cell.as_vec2().extend(-WALL_TOP.y / CELL.y) + TO_WORLD;
            world.add_thing(Thing::new(kind_of(landmark), foot, Vec3::ONE).fixed());
        }
    }
    (world, look)
}

pub fn gnome(facing: Direction, pose: &str) -> Picture {
    let (side, mirror) = match facing {
        Direction::Right => ("front", 1),
        Direction::Down => ("front", -1),
        Direction::Up => ("back", 1),
        Direction::Left => ("back", -1),
    };
    Sheet::Gnome
        .part(&format!("{side}-{pose}"))
        .grouped(&format!(r#"transform="scale({mirror} 1)""#))
        .grouped(r#"filter="url(#sunlight)""#)
}

#[cfg(test)]
mod tests;
