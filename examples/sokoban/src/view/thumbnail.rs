//! A level in small, for the browser.

use osdl::graphic::{Color, Surface};
use osdl::linear::{IVec2, Rect, Vec2};

use super::palette::{AMBER, GRASS, INK, RED, TEAL};
use super::scenery::{SOUTH, Scenery, Terrain};
use crate::rules::Level;

const PAVING: Color = Color::hex(0xf8e4b8);
const MASONRY: Color = Color::hex(0xa9736a);
const TARGET: Color = Color::hex(0x1c8fb0);

/// The start of `level` from above, in the middle of a picture of `size` pixels.
pub fn thumbnail(level: &Level, size: Vec2) -> Surface {
    let size = size.round().max(Vec2::ONE);
    let fitting = (size / level.size().as_vec2()).min_element().min(size.y / 6.0);
    let side = if fitting < 1.0 { fitting } else { fitting.floor() };
    let corner = ((size - level.size().as_vec2() * side) / 2.0).round();
    let square =
        |cell: IVec2| Rect::from_min_size(corner + cell.as_vec2() * side, Vec2::splat(side));

    let scenery = Scenery::new(level);
    let mut picture = Surface::new(size.x as u32, size.y as u32).expect("a thumbnail is small");
    picture.draw(|list| {
        for cell in scenery.cells() {
            let (rect, is_wall) = (square(cell), scenery.is_wall(cell));
            list.rect(rect, if is_wall { GRASS } else { PAVING });
            if is_wall && scenery.terrain(cell + SOUTH) != Terrain::Wall {
                list.rect(Rect { min: rect.min + Vec2::Y * (side * 0.7).round(), ..rect }, MASONRY);
            } else if scenery.is_target(cell) {
                list.circle(rect.center(), side * 0.3, TARGET);
            }
        }
        for &cell in level.boxes() {
            let color = if scenery.is_target(cell) { TEAL } else { AMBER };
            list.rect(square(cell).grown(-(side * 0.08).round()), color.mix(INK, 0.5));
            list.rect(square(cell).grown(-(side * 0.17).round()), color);
        }
        list.circle(square(level.player()).center(), side * 0.42, RED);
    });
    picture
}
