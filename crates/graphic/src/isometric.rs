use osdl_linear::{IVec2, Vec2, Vec3};

/// Maps a world of cells to the screen and back. East (+x) runs down and right, south (+y) down
/// and left, and +z straight up.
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
    half_tile: Vec2,
    unit_height: f32,
    origin: Vec2,
}

impl Isometric {
    /// A view in which a cell is a diamond of `tile_size` pixels, and one unit of z is
    /// `unit_height` pixels. With a zero `tile_size`, screen points map to no finite world point.
    pub fn new(tile_size: Vec2, unit_height: f32) -> Self {
        Self { half_tile: tile_size / 2.0, unit_height, origin: Vec2::ZERO }
    }

    /// Puts the world's origin, the top corner of cell (0, 0), at `origin` on screen, in pixels.
    #[must_use]
    pub fn with_origin(self, origin: Vec2) -> Self {
        Self { origin, ..self }
    }

    /// Where a world point, in cells, shows on screen, in pixels.
    #[inline]
    pub fn to_screen(&self, point: Vec3) -> Vec2 {
        let ground = Vec2::new(point.x - point.y, point.x + point.y) * self.half_tile;
        self.origin + ground - Vec2::new(0.0, point.z * self.unit_height)
    }

    /// The world point at height `z`, in cells, that shows at `screen`.
    pub fn to_world(&self, screen: Vec2, z: f32) -> Vec3 {
        let ground = (screen - self.origin + Vec2::new(0.0, z * self.unit_height)) / self.half_tile;
        Vec3::new((ground.y + ground.x) / 2.0, (ground.y - ground.x) / 2.0, z)
    }

    /// The cell whose floor, at height `z`, shows at `screen`.
    pub fn cell_at(&self, screen: Vec2, z: f32) -> IVec2 {
        self.to_world(screen, z).truncate().floor().as_ivec2()
    }
}
