//! Isometric pictures made from flat textures.

use std::f32::consts::FRAC_PI_2;

use osdl_linear::{Box3, Rect, Vec2, Vec3, vec2, vec3};

use super::{IsoLook, Isometric};
use crate::{Color, Cutout, DrawList, Error, Figure, Result, Surface, Vertex};

/// A parallelogram of texture: its top left corner, the way across and the way down.
struct Face<'a> {
    corner: Vec3,
    across: Vec3,
    down: Vec3,
    texture: &'a Surface,
}

/// Each texture covers one cell, and is best about as wide as a tile. Light comes from above and
/// from the left of the screen. Edges are sharp, so that tiles meet exactly.
impl IsoLook {
    /// A floor, from a texture whose top is to the north.
    ///
    /// # Errors
    /// The picture would be larger than [`Surface::MAX_SIDE`].
    pub fn floor(&self, texture: &Surface) -> Result<Figure> {
        self.block(vec3(1.0, 1.0, 0.0), texture, texture)
    }

    /// A box of `size` cells: a wall if that is one each way, else a door's panel, a long wall or a
    /// building. That size is along the world's axes when its heading is east.
    ///
    /// # Errors
    /// As for [`floor`](Self::floor), or a side is negative or not finite.
    pub fn block(&self, size: Vec3, top: &Surface, side: &Surface) -> Result<Figure> {
        self.bake(size, |list, view, Box3 { min, max }| {
            let (across, down) = (Vec3::X * size.x, Vec3::Y * size.y);
            Face { corner: min.with_z(max.z), across, down, texture: top }.tile(list, view);
            for (corner, across) in [
                (min.with_y(max.y), across),
                (max, -down),
                (min.with_x(max.x), -across),
                (min, down),
            ] {
                let (corner, down) = (corner.with_z(max.z), Vec3::NEG_Z * size.z);
                Face { corner, across, down, texture: side }.tile(list, view);
            }
        })
    }

    /// A ramp, with `top` on its slope.
    ///
    /// # Errors
    /// As for [`floor`](Self::floor).
    pub fn ramp(&self, top: &Surface, side: &Surface) -> Result<Figure> {
        self.bake(Vec3::ONE, |list, view, Box3 { min, max }| {
            let (north_east, down) = (max.with_y(min.y), Vec3::NEG_Z);
            let slope = vec3(-1.0, 0.0, -1.0);
            Face { corner: north_east, across: Vec3::Y, down: slope, texture: top }
                .tile(list, view);
            Face { corner: max, across: Vec3::NEG_Y, down, texture: side }.tile(list, view);
            let south = Face { corner: max - Vec3::X, across: Vec3::X, down, texture: side };
            south.patch(list, view, Vec2::ZERO, Vec2::ONE, &[[1, 3, 2]]);
            let north = Face { corner: north_east, across: Vec3::NEG_X, down, texture: side };
            north.patch(list, view, Vec2::ZERO, Vec2::ONE, &[[0, 3, 2]]);
        })
    }

    /// Draws what fills a box of `size` from each of the four viewpoints.
    fn bake(&self, size: Vec3, draw: impl Fn(&mut DrawList, &Isometric, Box3)) -> Result<Figure> {
        if !(size.is_finite() && size.min_element() >= 0.0) {
            return Err(Error::Sprite(format!("a block cannot have the size {size}")));
        }
        let bounds = Box3::from_min_size((size / -2.0).with_z(0.0), size);
        let picture = |turns: i32| -> Result<Cutout> {
            let view = self.projection.with_viewpoint(turns);
            let Rect { min, max } = Rect::around(bounds.corners().map(|at| view.to_screen(at)));
            let (min, size) = (min.floor(), max.ceil() - min.floor());
            let mut surface = Surface::new(size.x as u32, size.y as u32)?;
            surface.draw(|list| draw(list, &view.with_origin(-min), bounds));
            Ok(Cutout::from(surface).anchor(-min / size))
        };
        all_round(picture)
    }
}

/// The figure whose `picture` is given for each quarter turn of the world.
pub(super) fn all_round(picture: impl Fn(i32) -> Result<Cutout>) -> Result<Figure> {
    let mut figure = Figure::diagonal(picture(0)?, picture(3)?);
    for turns in [1, 2] {
        figure = figure.turned(FRAC_PI_2 / 2.0 - turns as f32 * FRAC_PI_2, picture(turns)?);
    }
    Ok(figure)
}

/// What multiplies a face that looks toward `normal`.
pub(super) fn daylight(view: &Isometric, normal: Vec3) -> Color {
    let rightward = (view.to_screen(normal) - view.to_screen(Vec3::ZERO)).x / view.half_tile.x;
    Color::BLACK.mix(Color::WHITE, 0.72 + 0.28 * normal.z - 0.1 * rightward)
}

impl Face<'_> {
    /// Repeats the texture once a cell, from the bottom left corner.
    fn tile(&self, list: &mut DrawList, view: &Isometric) {
        /// Bounds the work when tiles are a few pixels wide.
        const MOST: f32 = 1024.0;
        let cells = vec2(self.across.abs().max_element(), self.down.abs().max_element());
        let unit = Self { across: self.across / cells.x, down: self.down / cells.y, ..*self };
        let [columns, rows] = cells.ceil().min(Vec2::splat(MOST)).as_uvec2().to_array();
        for index in 0..columns * rows {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            let start = vec2(column, cells.y - 1.0 - row);
            let corner = self.corner + unit.across * start.x + unit.down * start.y;
            let (min, max) = ((-start).max(Vec2::ZERO), (cells - start).min(Vec2::ONE));
            Self { corner, ..unit }.patch(list, view, min, max, &[[0, 1, 3], [0, 3, 2]]);
        }
    }

    /// Draws `triangles` of the part from `min` to `max`, if the face is toward the viewer. Its
    /// corners are numbered row by row.
    fn patch(
        &self,
        list: &mut DrawList,
        view: &Isometric,
        min: Vec2,
        max: Vec2,
        triangles: &[[u32; 3]],
    ) {
        let normal = self.across.cross(self.down).normalize_or_zero();
        if normal.dot(view.toward_viewer()) <= 0.0 {
            return;
        }
        let corners = [min, min.with_x(max.x), min.with_y(max.y), max].map(|at| {
            Vertex::new(view.to_screen(self.corner + self.across * at.x + self.down * at.y))
                .with_uv(at * self.texture.size().as_vec2())
                .with_color(daylight(view, normal))
        });
        list.triangles(Some(self.texture), &corners, triangles);
    }
}
