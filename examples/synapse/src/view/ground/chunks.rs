//! The ground as square pictures at the window's own scale, painted as the camera comes near.

use std::collections::HashMap;

use osdl::graphic::{DrawList, Surface};
use osdl::linear::{IVec2, Rect, Vec2};

use super::{Terrain, all_cells};
use crate::view::sprites::Nature;

/// In device pixels. With a power of two, a picture's rows would compete for the same cache lines.
const SIDE: u32 = 272;

#[derive(Debug, Default)]
pub struct Chunks {
    /// The pixel scale and the palette that the pictures have.
    made_for: (f32, bool),
    pictures: HashMap<IVec2, Surface>,
}

impl Chunks {
    /// The list's origin must be on a whole device pixel.
    pub fn draw(&mut self, list: &mut DrawList, terrain: &Terrain, nature: &Nature, safe: bool) {
        let (scale, visible) = (list.pixel_scale(), list.visible_rect());
        let Some(visible) = visible.intersection(terrain.bounds()) else { return };
        if self.made_for != (scale, safe) {
            *self = Self { made_for: (scale, safe), pictures: HashMap::new() };
        }
        let side = SIDE as f32 / scale;
        let paint = |chunk: IVec2| {
            let mut picture = Surface::new(SIDE, SIDE).expect("a chunk is small");
            picture.draw(|list| {
                list.set_device_transform(chunk.as_vec2() * -(SIDE as f32), scale);
                terrain.paint(list, nature, safe);
            });
            picture
        };
        for chunk in covering(visible, side) {
            let picture = self.pictures.entry(chunk).or_insert_with(|| paint(chunk));
            list.sprite(picture, chunk.as_vec2() * side).size(Vec2::splat(side));
        }
        // Painting one a frame ahead of the camera spares it a whole row of them at once.
        let ahead = visible.grown(side / 2.0).intersection(terrain.bounds()).unwrap_or(visible);
        if let Some(chunk) = covering(ahead, side).find(|it| !self.pictures.contains_key(it)) {
            self.pictures.insert(chunk, paint(chunk));
        }
        let kept = visible.grown(2.0 * side);
        self.pictures.retain(|chunk, _| kept.contains((chunk.as_vec2() + 0.5) * side));
    }
}

fn covering(area: Rect, side: f32) -> impl Iterator<Item = IVec2> {
    let (first, end) = ((area.min / side).floor().as_ivec2(), (area.max / side).ceil().as_ivec2());
    all_cells(end - first).map(move |chunk| first + chunk)
}
