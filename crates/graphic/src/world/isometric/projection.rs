use std::f32::consts::{FRAC_PI_2, PI};

use osdl_linear::{Box3, IVec2, Vec2, Vec3};

/// Maps a world of cells to the screen and back. Unless the world is turned, east (+x) runs down
/// and right, south (+y) down and left, and +z straight up.
///
/// ```
/// use osdl_graphic::{IVec2, Isometric, Vec2, Vec3};
///
/// let view = Isometric::new(Vec2::new(64.0, 32.0), 32.0).with_origin(Vec2::new(400.0, 100.0));
/// let point = view.to_screen(Vec3::new(2.5, -0.5, 0.0));
/// assert_eq!(point, Vec2::new(496.0, 132.0));
/// assert_eq!(view.cell_at(point, 0.0), IVec2::new(2, -1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Isometric {
    pub(super) half_tile: Vec2,
    pub(super) unit_height: f32,
    pub(super) origin: Vec2,
    /// From 0 to 3.
    turns: i32,
}

impl Isometric {
    /// A view in which a cell is a diamond of `tile_size` pixels, of any ratio, and one unit of z
    /// is `unit_height` pixels. With a zero `tile_size`, screen points map to no finite world point.
    pub fn new(tile_size: Vec2, unit_height: f32) -> Self {
        Self { half_tile: tile_size / 2.0, unit_height, origin: Vec2::ZERO, turns: 0 }
    }

    /// Puts the world's origin at `origin` on screen, in pixels.
    #[must_use]
    pub fn with_origin(self, origin: Vec2) -> Self {
        Self { origin, ..self }
    }

    /// Turns the world about its origin, clockwise on screen, by `quarters` of a turn.
    #[must_use]
    pub fn with_viewpoint(self, quarters: i32) -> Self {
        Self { turns: quarters & 3, ..self }
    }

    /// Where a world point, in cells, shows on screen, in pixels.
    #[inline]
    pub fn to_screen(&self, point: Vec3) -> Vec2 {
        let Vec3 { x, y, z } = self.turned(point);
        self.origin + Vec2::new(x - y, x + y) * self.half_tile
            - Vec2::new(0.0, z * self.unit_height)
    }

    /// The world point at height `z`, in cells, that shows at `screen`.
    pub fn to_world(&self, screen: Vec2, z: f32) -> Vec3 {
        let ground = (screen - self.origin + Vec2::new(0.0, z * self.unit_height)) / self.half_tile;
        self.turned_back(Vec3::new((ground.y + ground.x) / 2.0, (ground.y - ground.x) / 2.0, z))
    }

    /// The cell whose floor, at height `z`, shows at `screen`.
    pub fn cell_at(&self, screen: Vec2, z: f32) -> IVec2 {
        self.to_world(screen, z).truncate().floor().as_ivec2()
    }

    /// Where the viewer looks, in radians from the world's east toward its south: the `gaze` of
    /// [`Figure::seen`](crate::Figure::seen).
    pub fn gaze(&self) -> f32 {
        1.25 * PI - self.turns as f32 * FRAC_PI_2
    }

    /// The way to the viewer from any point, for a step of one cell along each axis of the ground.
    pub(super) fn toward_viewer(&self) -> Vec3 {
        self.turned_back(Vec3::new(1.0, 1.0, 1.0 / self.steepness()))
    }

    /// `bounds` in axes along all three of which the viewer is equally far forward.
    #[inline]
    pub(super) fn squared(&self, bounds: Box3) -> Box3 {
        let stretch = Vec3::ONE.with_z(self.steepness());
        let [a, b] = [bounds.min, bounds.max].map(|corner| self.turned(corner) * stretch);
        Box3 { min: a.min(b), max: a.max(b) }
    }

    #[inline]
    fn steepness(&self) -> f32 {
        let steepness = self.unit_height / (2.0 * self.half_tile.y);
        if steepness > 1.0 / 64.0 { steepness.min(64.0) } else { 1.0 / 64.0 }
    }

    #[inline]
    fn turned(&self, point: Vec3) -> Vec3 {
        turn(point, self.turns)
    }

    fn turned_back(&self, point: Vec3) -> Vec3 {
        turn(point, -self.turns)
    }
}

#[inline]
fn turn(Vec3 { x, y, z }: Vec3, quarters: i32) -> Vec3 {
    match quarters & 3 {
        0 => Vec3::new(x, y, z),
        1 => Vec3::new(-y, x, z),
        2 => Vec3::new(-x, -y, z),
        _ => Vec3::new(y, -x, z),
    }
}
