//! The island, and what moves on it.

use osdl::graphic::{Compositor, DrawList, PaintOrder, Surface};
use osdl::linear::{IVec2, Vec2, Vec3};

use super::animation::{Animation, Crate, Gnome};
use super::art::{Art, Picture, Sheet, Sprite};
use super::camera::{Camera, WALL_TOP};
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
    /// Walls and landmarks, each with its cell and its place in sprite pixels.
    fixtures: Vec<(IVec2, Sprite, Vec2)>,
    targets: Vec<Vec2>,
}

/// A sprite waiting for its turn: its place in sprite pixels, and its opacity.
type Standing = (Sprite, Vec2, f32);

impl Board {
    pub fn new(scenery: &Scenery, camera: Camera) -> Self {
        let mut art = Art::new(camera.scale);
        let middle = |cell: IVec2| camera.projection().to_screen(cell.as_vec2().extend(0.0));
        let mut list = DrawList::new();
        for layer in [Scenery::base, Scenery::paving, Scenery::shade] {
            for (cell, picture) in scenery.cells().filter_map(|at| Some((at, layer(scenery, at)?)))
            {
                art.sprite(picture).draw(&mut list, middle(cell) - camera.extent.min);
            }
        }
        let size = camera.extent.size().as_uvec2();
        let mut ground = Surface::new(size.x, size.y).expect("the island fits in the window");
        Compositor::new().with_threads(1).render(&list, &mut ground);

        let mut fixtures = Vec::new();
        for cell in scenery.cells() {
            let on_top = middle(cell) + WALL_TOP * camera.scale;
            for (picture, at) in
                [(scenery.wall(cell), middle(cell)), (scenery.landmark(cell), on_top)]
            {
                fixtures.extend(picture.map(|picture| (cell, art.sprite(picture), at)));
            }
        }
        let targets = scenery.cells().filter(|&cell| scenery.is_target(cell)).map(middle).collect();
        Self { camera, art, ground, fixtures, targets }
    }

    pub fn draw(&mut self, list: &mut DrawList, animation: &Animation) {
        list.transformed(self.camera.origin, self.camera.shrink, |list| {
            self.draw_ground(list, animation);
            let mut order = PaintOrder::new();
            for (cell, sprite, at) in &self.fixtures {
                stand(&mut order, cell.as_vec2(), (sprite.clone(), *at, 1.0));
            }
            self.draw_among(order, list, animation);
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

    /// Draws the boxes and the player, and what is already in `order`, from far to near.
    fn draw_among(
        &mut self,
        mut order: PaintOrder<Standing>,
        list: &mut DrawList,
        animation: &Animation,
    ) {
        let [loose, placed] =
            ["loose", "placed"].map(|name| self.art.sprite(Sheet::Crate.part(name)));
        for Crate { at, height, paint } in animation.crates() {
            if paint < 1.0 {
                stand(&mut order, at, (loose.clone(), self.place(at, height), 1.0));
            }
            stand(&mut order, at, (placed.clone(), self.place(at, height), paint));
        }
        let Gnome { at, height, facing, pose } = animation.gnome();
        stand(&mut order, at, (self.art.sprite(gnome(facing, pose)), self.place(at, height), 1.0));
        for (sprite, at, opacity) in order.drain() {
            sprite.draw(list, at).opacity(opacity);
        }
    }

    fn place(&self, at: Vec2, height: f32) -> Vec2 {
        self.camera.projection().to_screen(at.extend(height))
    }
}

fn stand(order: &mut PaintOrder<Standing>, at: Vec2, thing: Standing) {
    order.push(at.extend(0.0), at.extend(0.0) + Vec3::ONE, thing);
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
