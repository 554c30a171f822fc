//! The island, and what moves on it.

use std::collections::HashMap;

use osdl::graphic::{Color, Cutout, DrawList, IsoLook, IsoView, Surface};
use osdl::linear::{Block, Box3, IVec2, Kind, Thing, Vec2, Vec3, World};

use super::animation::{Animation, Crate, Gnome};
use super::art::{Art, Picture, Sheet};
use super::camera::{Angle, CELL, Camera, WALL_TOP};
use super::curves::wave;
use super::marks::Marks;
use super::scenery::Scenery;
use super::{particles, top_down};
use crate::rules::Direction;

/// A level made into sprites for one camera.
#[derive(Debug)]
pub struct Board {
    camera: Camera,
    art: Art,
    /// The base, the paving and the walls' shadows, which nothing passes behind.
    ground: Surface,
    /// The walls, and the landmarks on them. From above, they are part of the ground.
    fixtures: Option<(World, IsoLook)>,
    targets: Vec<Vec2>,
}

/// From the game's coordinates, in which a whole number is the middle of a cell, to the world's.
const TO_WORLD: Vec3 = Vec3::new(0.5, 0.5, 0.0);

/// How high a box is held once it is picked, in cells.
const LIFT: f32 = 0.12;
/// The tint of a box that can no longer be saved.
const LOST: Color = Color::hex(0xff8f96);

impl Board {
    pub fn new(scenery: &Scenery, camera: Camera) -> Self {
        let mut art = Art::new(camera.scale);
        let middle = |cell: IVec2| camera.place(cell.as_vec2(), 0.0);
        let size = camera.extent.size().as_uvec2();
        let mut ground = Surface::new(size.x, size.y).expect("the island fits in the window");
        let layers = match camera.angle {
            Angle::Isometric => [Scenery::base, Scenery::paving, Scenery::shade],
            Angle::TopDown => [top_down::cliff, top_down::paving, top_down::wall],
        };
        ground.draw(|list| {
            for layer in layers {
                for (cell, picture) in
                    scenery.cells().filter_map(|at| Some((at, layer(scenery, at)?)))
                {
                    art.sprite(picture).draw(list, middle(cell) - camera.extent.min);
                }
            }
        });
        let fixtures = (camera.angle == Angle::Isometric).then(|| fixtures(scenery, &mut art));
        let targets = scenery.cells().filter(|&cell| scenery.is_target(cell)).map(middle).collect();
        Self { camera, art, ground, fixtures, targets }
    }

    pub fn draw(&mut self, list: &mut DrawList, animation: &Animation, marks: &Marks) {
        list.transformed(self.camera.origin, self.camera.shrink, |list| {
            self.draw_ground(list, animation);
            marks.draw_on_ground(list, &self.camera, animation.clock);
            self.draw_standing(list, animation, marks);
            self.draw_alarms(list, animation, marks);
            for burst in &animation.bursts {
                let at = self.camera.place(burst.at, 0.0) + self.camera.foot();
                particles::draw_burst(list, &mut self.art, burst, at);
            }
        });
    }

    /// The sprite of a part that each angle has its own drawing of.
    fn sprite(&mut self, sheet: Sheet, id: &str) -> Cutout {
        self.art.sprite(match self.camera.angle {
            Angle::Isometric => sheet.part(id),
            Angle::TopDown => top_down::part(sheet, id),
        })
    }

    fn draw_ground(&mut self, list: &mut DrawList, animation: &Animation) {
        list.sprite(&self.ground, self.camera.extent.min);
        let glow = self.sprite(Sheet::Ground, "target-glow");
        for &target in &self.targets {
            glow.draw(list, target).opacity(0.45 + 0.35 * wave(animation.clock / 1.8));
        }
        let shadow = self.sprite(Sheet::Ground, "crate-shadow");
        for Crate { at, height, .. } in animation.crates() {
            shadow.draw(list, self.camera.place(at, 0.0)).opacity(1.0 - height);
        }
        let Gnome { at, height, .. } = animation.gnome();
        let shadow = self.sprite(Sheet::Ground, "gnome-shadow");
        shadow.draw(list, self.camera.place(at, 0.0)).opacity(1.0 - height);
    }

    /// Draws the walls and the landmarks, with the boxes and the player among them.
    fn draw_standing(&mut self, list: &mut DrawList, animation: &Animation, marks: &Marks) {
        let [loose, placed] = ["loose", "placed"].map(|name| self.sprite(Sheet::Crate, name));
        let (camera, mut movers) = (self.camera, Vec::new());
        let mut add = |sprite, at, pixel, tint| movers.push((sprite, at, pixel, tint));
        for (which, Crate { at, height, paint }) in animation.crates().enumerate() {
            let lift = if marks.held == Some(at.round().as_ivec2()) { LIFT } else { 0.0 };
            let pixel = camera.place(at, height + lift);
            if paint < 1.0 {
                add(&loose, at, pixel, if marks.is_lost(which) { LOST } else { Color::WHITE });
            }
            add(&placed, at, pixel, Color::WHITE.with_opacity(paint));
        }
        if let Some(at) = marks.ghost().map(|cell| cell.as_vec2()) {
            add(&loose, at, camera.place(at, 0.0), Color::WHITE.with_opacity(0.5));
        }
        let Gnome { at, height, facing, pose } = animation.gnome();
        let player = self.art.sprite(gnome(camera.angle, facing, pose));
        add(&player, at, camera.place(at, height) + camera.foot(), Color::WHITE);

        let draw = |list: &mut DrawList, key: usize| {
            let (sprite, _, pixel, tint) = movers[key];
            sprite.draw(list, pixel).tint(tint);
        };
        let Some((world, look)) = &self.fixtures else {
            // From above, only the player, who comes last, reaches out of a cell.
            return (0..movers.len()).for_each(|key| draw(list, key));
        };
        let view = IsoView::new().looking_at(TO_WORLD, Vec2::ZERO);
        let mut scene = view.scene(world, look);
        for (key, (_, at, ..)) in movers.iter().enumerate() {
            scene = scene.custom(Box3::from_min_size(at.extend(0.0), Vec3::ONE), key);
        }
        scene.draw_with(list, |list, key, _| draw(list, key));
    }

    /// A sign over each lost box, for those who cannot tell it by its colour.
    fn draw_alarms(&mut self, list: &mut DrawList, animation: &Animation, marks: &Marks) {
        let over = if self.camera.angle == Angle::Isometric { 0.95 } else { 0.3 };
        let lost = animation.crates().enumerate().filter(|&(which, _)| marks.is_lost(which));
        for (_, Crate { at, height, .. }) in lost {
            let height = height + over + 0.04 * wave(animation.clock);
            let alarm = self.art.sprite(Sheet::Hud.part("alarm").zoomed(1.5));
            alarm.draw(list, self.camera.place(at, height));
        }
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

pub fn gnome(angle: Angle, facing: Direction, pose: &str) -> Picture {
    let (side, mirror) = match facing {
        Direction::Right => ("front", 1),
        Direction::Down => ("front", -1),
        Direction::Up => ("back", 1),
        Direction::Left if angle == Angle::TopDown => ("front", -1),
        Direction::Left => ("back", -1),
    };
    Sheet::Gnome
        .part(&format!("{side}-{pose}"))
        .grouped(&format!(r#"transform="scale({mirror} 1)""#))
        .grouped(r#"filter="url(#sunlight)""#)
        .zoomed(if angle == Angle::TopDown { 0.86 } else { 1.0 })
}

#[cfg(test)]
mod tests;
