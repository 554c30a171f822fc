//! Lights and the shadows that walls cast.

mod horizon;
mod lamp;
mod shadows;
#[cfg(test)]
mod tests;
mod wall_tree;

use std::{
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
};

pub use lamp::Light;
use osdl_linear::{Rect, Segment, Vec2, vec2};
use shadows::Shadows;

use crate::{Blend, Color, DrawList, Effect};

/// The ambient light of a scene, and the walls that cast shadows in it.
///
/// Draw the scene fully lit, then [`draw`](Self::draw) this over it with the lights of the moment.
/// Each pixel is multiplied by the ambient colour plus the lights that reach it, so nothing gets
/// brighter than it was drawn. What is drawn afterwards, such as flames or text, is not darkened.
///
/// Walls may touch and cross. A light costs about n log n in the walls within its radius, and
/// nothing when it is off screen. The first draw after the walls change sorts them once.
///
/// ```
/// use osdl_graphic::{Color, Light, Lighting, Rect, Surface, Vec2};
///
/// let mut lighting = Lighting::new(Color::hex(0x202020));
/// lighting.add_rect(Rect::new(120.0, 40.0, 20.0, 20.0));
///
/// let mut scene = Surface::filled(200, 100, Color::WHITE)?;
/// let torch = Light::point(Vec2::new(100.0, 50.0), 120.0, Color::GOLD);
/// scene.draw(|list| lighting.draw(list, [torch]));
///
/// assert!(scene.pixel(50, 50).unwrap().r > 200);
/// assert_eq!(scene.pixel(150, 50), Some(Color::hex(0x202020)));
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
pub struct Lighting {
    ambient: Color,
    softness: f32,
    /// Locked so that drawing, which works in its buffers, needs no `&mut`.
    shadows: Mutex<Shadows>,
}

impl Lighting {
    /// No wall, and `ambient` wherever no light reaches: black hides all, and white changes nothing.
    /// Its alpha is ignored.
    pub fn new(ambient: Color) -> Self {
        Self { ambient, softness: 0.0, shadows: Mutex::default() }
    }

    /// Changes the ambient light, as at dusk.
    pub fn set_ambient(&mut self, ambient: Color) {
        self.ambient = ambient;
    }

    /// Softens the edges of shadows and cones with an [`Effect::blur`] of this radius, in the units
    /// of the walls, at that effect's cost. At first it is zero, and they are sharp.
    pub fn set_softness(&mut self, radius: f32) {
        self.softness = radius;
    }

    /// Adds a thin wall, which stops light from both sides. It is ignored unless its ends are
    /// finite, and by a light that lies exactly on its line.
    pub fn add_segment(&mut self, start: Vec2, end: Vec2) {
        let shadows = self.shadows.get_mut().unwrap_or_else(PoisonError::into_inner);
        shadows.walls.add(Segment::new(start, end));
    }

    /// Adds the four sides of `rect`, unless it is empty. Light does not enter it or leave it.
    pub fn add_rect(&mut self, rect: Rect) {
        let Rect { min, max } = rect;
        if !rect.is_empty() {
            self.add_polygon(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)]);
        }
    }

    /// Adds the sides of a closed polygon, which may be concave.
    pub fn add_polygon(&mut self, corners: &[Vec2]) {
        for (start, end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.add_segment(*start, *end);
        }
    }

    /// Removes every wall. To move some, clear them and add them again: no memory is given up.
    pub fn clear_walls(&mut self) {
        self.shadows().walls.clear();
    }

    /// Lights all that `list` has drawn within its clip. Lights and walls are in the list's current
    /// coordinates, so under a camera they are in the world's. Where the current layer is still
    /// transparent, the light itself shows: give a zone that is lit a background.
    ///
    /// Like any draw, the light goes under what has a higher [order](DrawList::ordered). To light
    /// that too, call this inside `ordered`, or make those draws in a layer.
    pub fn draw(&self, list: &mut DrawList, lights: impl IntoIterator<Item = Light>) {
        let blur = Effect::blur(self.softness);
        let layer =
            list.layer().blend(Blend::Multiply).background(Color { a: 255, ..self.ambient });
        let layer = if self.softness > 0.0 { layer.effect(&blur) } else { layer };
        layer.draw(|list| {
            let visible = list.visible_rect();
            for light in lights.into_iter().filter(Light::shines) {
                if visible.grown(light.radius).contains(light.position) {
                    list.polygon(self.shadows().outline(&light), light.glow()).blend(Blend::Add);
                }
            }
        });
    }

    fn shadows(&self) -> MutexGuard<'_, Shadows> {
        self.shadows.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Lighting {
    fn clone(&self) -> Self {
        let mut copy = Self { shadows: Mutex::default(), ..*self };
        self.shadows().walls.walls().iter().for_each(|wall| copy.add_segment(wall.start, wall.end));
        copy
    }
}

impl fmt::Debug for Lighting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lighting({:?}, {} walls)", self.ambient, self.shadows().walls.walls().len())
    }
}
