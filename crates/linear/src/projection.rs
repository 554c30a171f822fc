//! From the world to the screen, and back.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{Mat4, Vec2, Vec3, vec3, vec4};

use crate::vector::{Arithmetic, across};
use crate::{Error, Frustum, Plane, Polygon, Ray, Rect, Transform};

/// The transform from an upright observer at `eye`, facing `target`, to the world.
///
/// Looking straight down, it has north at the top. With `target` on `eye`, it faces east.
pub fn look_at(eye: Vec3, target: Vec3) -> Mat4 {
    let ahead = (target - eye).widen().normalize_or(glam::DVec3::X);
    let right = across(ahead);
    Mat4::from_basis(eye, [ahead, right, ahead.cross(right)].map(|axis| axis.as_vec3()))
}

/// How an observer sees a 3D world in a viewport.
///
/// A projected point is a [`Vec3`]: x and y in pixels, and z its depth in world units, which is how
/// far ahead of the observer it lies. The observer starts at the origin, facing east.
///
/// ```
/// use osdl_linear::{Plane, Projection, Rect, Shape, Vec3, look_at, vec2, vec3};
///
/// let view = Projection::perspective(Rect::new(0.0, 0.0, 800.0, 600.0), 1.0, 0.1..100.0)?
///     .seen_from(look_at(vec3(0.0, 0.0, 3.0), vec3(4.0, 0.0, 0.0)))?;
/// let on_screen = view.project(vec3(4.0, 0.0, 0.0)).unwrap();
/// assert!(on_screen.abs_diff_eq(vec3(400.0, 300.0, 5.0), 1e-3));
///
/// let floor = Plane::new(Vec3::ZERO, Vec3::Z);
/// let clicked = floor.cast(view.ray(vec2(400.0, 300.0))).unwrap();
/// assert!(clicked.point.abs_diff_eq(vec3(4.0, 0.0, 0.0), 1e-3));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    viewport: Rect,
    near: f32,
    far: f32,
    has_perspective: bool,
    /// From the observer's frame to the lens's: depth, then pixels right and up from the middle
    /// of the viewport, before any division by depth.
    lens: Mat4,
    world_to_lens: Mat4,
    lens_to_world: Mat4,
}

impl Projection {
    /// A view in which things shrink with depth. `vertical_fov` is the angle from the viewport's
    /// top to its bottom, in radians; `depth` is the range in view, and starts above zero.
    pub fn perspective(
        viewport: Rect,
        vertical_fov: f32,
        depth: Range<f32>,
    ) -> Result<Self, Error> {
        require(0.0 < vertical_fov && vertical_fov < PI, "the field of view must be within 0..π")?;
        require(depth.start > 0.0, "a perspective's depth must start above zero")?;
        let focal = viewport.height() / 2.0 / libm::tanf(vertical_fov / 2.0);
        Self::new(viewport, Mat4::from_scale(vec3(1.0, focal, focal)), depth, true)
    }

    /// A view in which one world unit is `pixels_per_unit` at any depth.
    pub fn orthographic(
        viewport: Rect,
        pixels_per_unit: f32,
        depth: Range<f32>,
    ) -> Result<Self, Error> {
        require(pixels_per_unit > 0.0, "the scale must be above zero")?;
        let lens = Mat4::from_scale(vec3(1.0, pixels_per_unit, pixels_per_unit));
        Self::new(viewport, lens, depth, false)
    }

    /// A view from above the south-east, in which a cell is a diamond of `tile_size` pixels and
    /// one unit of z is `unit_height` pixels. East runs down and right, south down and left.
    ///
    /// The observer's origin shows in the middle of the viewport, at depth zero, so `depth` usually
    /// starts below zero. To scroll, give [`seen_from`](Self::seen_from) a translation.
    pub fn isometric(
        viewport: Rect,
        tile_size: Vec2,
        unit_height: f32,
        depth: Range<f32>,
    ) -> Result<Self, Error> {
        let is_solid = tile_size.cmpgt(Vec2::ZERO).all() && unit_height >= 0.0;
        require(is_solid, "the tile size must be above zero, and the unit height not below")?;
        let half = tile_size / 2.0;
        let ahead = -vec3(unit_height, unit_height, tile_size.y).unit();
        let rows = [ahead, vec3(half.x, -half.x, 0.0), vec3(-half.y, -half.y, unit_height)];
        Self::new(viewport, Mat4::from_basis(Vec3::ZERO, rows).transpose(), depth, false)
    }

    /// Places the observer, given the transform from its frame to the world: from [`look_at`] or
    /// [`FrameTree::to_world`](crate::FrameTree::to_world). It replaces any earlier placement.
    pub fn seen_from(self, observer: Mat4) -> Result<Self, Error> {
        let world_to_lens = self.lens * observer.inverted().ok_or(Error::Singular)?;
        let lens_to_world = observer * self.lens.inverted().ok_or(Error::Singular)?;
        Ok(Self { world_to_lens, lens_to_world, ..self })
    }

    /// Where a point shows, in or out of the viewport. `None` if it is not finite, or if a
    /// perspective has it level with the eye or behind.
    pub fn project(&self, point: Vec3) -> Option<Vec3> {
        let seen = self.world_to_lens.apply_to_point(point);
        let spread = self.spread(seen.x);
        let pixel = self.viewport.center() + Vec2::new(seen.y, -seen.z) / spread;
        Some(pixel.extend(seen.x)).filter(|shown| spread > 0.0 && shown.is_finite())
    }

    /// The world point that shows at a pixel and a depth: the inverse of [`project`](Self::project).
    pub fn unproject(&self, shown: Vec3) -> Vec3 {
        self.lens_to_world.apply_to_point(self.to_lens(shown))
    }

    /// The line of sight through `pixel`, from the near end of the depth range.
    pub fn ray(&self, pixel: Vec2) -> Ray<Vec3> {
        let step = self.to_lens(pixel.extend(1.0)) - self.to_lens(pixel.extend(0.0));
        let direction = self.lens_to_world.apply_to_direction(step);
        Ray::new(self.unproject(pixel.extend(self.near)), direction)
    }

    /// The whole projection as one homogeneous matrix, to be multiplied by a model's.
    /// It gives x and y in pixels, and a z that goes from 0 to 1 over the depth range.
    pub fn matrix(&self) -> Mat4 {
        let w = if self.has_perspective { glam::Vec4::X } else { glam::Vec4::W };
        let center = self.viewport.center();
        let z = vec4(1.0, 0.0, 0.0, -self.near) * self.spread(self.far) / (self.far - self.near);
        let rows =
            Mat4::from_cols(w * center.x + glam::Vec4::Y, w * center.y - glam::Vec4::Z, z, w);
        rows.transpose() * self.world_to_lens
    }

    /// The part of the world in view, to cull and to clip against.
    pub fn frustum(&self) -> Frustum {
        let [depth, right, up, one] = [0, 1, 2, 3].map(|row| self.world_to_lens.row(row));
        let spread = if self.has_perspective { depth } else { one };
        let half = self.viewport.size() / 2.0;
        let outside = [
            one * self.near - depth,
            depth - one * self.far,
            -right - spread * half.x,
            right - spread * half.x,
            up - spread * half.y,
            -up - spread * half.y,
        ];
        Frustum::new(outside.map(|side| Plane::from_equation(side.truncate(), side.w)))
    }

    /// Whether the observer sees `face` from behind or edge on, so that it need not be drawn.
    /// From the front, a face's vertices run clockwise.
    pub fn is_back_face(&self, face: &Polygon<Vec3>) -> bool {
        let (Some(normal), Some(&vertex)) = (face.normal(), face.vertices().first()) else {
            return true;
        };
        let sight = if self.has_perspective {
            vertex - self.lens_to_world.w_axis.truncate()
        } else {
            self.lens_to_world.x_axis.truncate()
        };
        normal.dot(sight) >= 0.0
    }

    fn new(
        viewport: Rect,
        lens: Mat4,
        depth: Range<f32>,
        has_perspective: bool,
    ) -> Result<Self, Error> {
        let (size, Range { start: near, end: far }) = (viewport.size(), depth);
        let has_area = size.is_finite() && size.min_element() > 0.0;
        require(has_area, "the viewport must be finite, and have an area")?;
        require(
            near < far && (far - near).is_finite(),
            "the depth must be a finite, rising range",
        )?;
        let lens_to_world = lens.inverted().ok_or(Error::Projection("the scale must be finite"))?;
        Ok(Self { viewport, near, far, has_perspective, lens, world_to_lens: lens, lens_to_world })
    }

    /// What the lens's coordinates are divided by at `depth`.
    fn spread(&self, depth: f32) -> f32 {
        if self.has_perspective { depth } else { 1.0 }
    }

    fn to_lens(self, shown: Vec3) -> Vec3 {
        let offset = (shown.truncate() - self.viewport.center()) * self.spread(shown.z);
        vec3(shown.z, offset.x, -offset.y)
    }
}

fn require(condition: bool, rule: &'static str) -> Result<(), Error> {
    condition.then_some(()).ok_or(Error::Projection(rule))
}
