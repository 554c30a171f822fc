//! Homogeneous matrices.

use std::fmt::Debug;
use std::ops::Mul;

use glam::{Mat3, Mat4, Vec2, Vec3};

use crate::Vector;

/// A matrix is singular when rounding its entries could change its determinant by an eighth.
const MAX_SENSITIVITY: f64 = 1.0 / (8.0 * f32::EPSILON as f64);

pub(crate) trait Sealed {
    /// Whether it has no perspective.
    fn is_affine(&self) -> bool;
}

impl Sealed for Mat3 {
    fn is_affine(&self) -> bool {
        self.row(2) == Vec3::Z
    }
}

impl Sealed for Mat4 {
    fn is_affine(&self) -> bool {
        self.row(3) == glam::Vec4::W
    }
}

/// A homogeneous transform: a [`Mat3`] in 2D, a [`Mat4`] in 3D. No other type can implement it.
///
/// Build one with glam's constructors, such as [`Mat3::from_angle`] or [`Mat4::from_translation`].
///
/// ```
/// use osdl_linear::{Mat3, Transform, vec2};
///
/// let grow_and_move = Mat3::from_scale(vec2(2.0, 2.0)).then(Mat3::from_translation(vec2(10.0, 0.0)));
/// assert_eq!(grow_and_move.apply_to_point(vec2(1.0, 1.0)), vec2(12.0, 2.0));
/// assert_eq!(grow_and_move.apply_to_direction(vec2(1.0, 1.0)), vec2(2.0, 2.0));
/// assert_eq!(Mat3::from_scale(vec2(1.0, 0.0)).inverted(), None);
/// ```
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Transform: Sealed + Copy + Debug + Default + PartialEq + Mul<Output = Self> {
    /// What it moves.
    type Point: Vector;
    /// One vector for each axis.
    type Axes;

    /// The transform from a frame to its parent, given the frame's origin and axes in the parent.
    fn from_basis(origin: Self::Point, axes: Self::Axes) -> Self;

    /// The transform that undoes this one. `None` if it is not finite, or singular.
    ///
    /// Unlike glam's `try_inverse`, this also refuses a matrix that only rounding keeps from being
    /// singular. A tiny scale or a distant translation is not mistaken for that.
    fn inverted(self) -> Option<Self>;

    /// Moves a point, dividing by its homogeneous coordinate.
    /// One that a perspective sends to infinity comes out not finite.
    fn apply_to_point(self, point: Self::Point) -> Self::Point;

    /// Turns and scales a direction, which translation leaves alone.
    fn apply_to_direction(self, direction: Self::Point) -> Self::Point;

    /// This transform, followed by `next`: the product `next * self`.
    #[must_use]
    fn then(self, next: Self) -> Self {
        next * self
    }

    /// From coordinates in the frame `from` to those in the frame `to`, given the transform from
    /// each to a common parent. `None` if `to` is singular.
    fn change_of_basis(from: Self, to: Self) -> Option<Self> {
        Some(to.inverted()? * from)
    }

    /// The same motion, written in the coordinates of the frame `basis`. `None` if that is singular.
    fn in_basis(self, basis: Self) -> Option<Self> {
        Some(basis.inverted()? * self * basis)
    }
}

impl Transform for Mat3 {
    type Point = Vec2;
    type Axes = [Vec2; 2];

    fn from_basis(origin: Vec2, [x, y]: [Vec2; 2]) -> Self {
        Self::from_cols(x.extend(0.0), y.extend(0.0), origin.extend(1.0))
    }

    fn inverted(self) -> Option<Self> {
        let wide = self.as_dmat3();
        let inverse = wide.try_inverse()?;
        let is_sound = is_regular(wide.to_cols_array(), inverse.transpose().to_cols_array());
        Some(inverse.as_mat3()).filter(|inverse| is_sound && inverse.is_finite())
    }

    #[inline]
    fn apply_to_point(self, point: Vec2) -> Vec2 {
        let moved = self * point.extend(1.0);
        moved.truncate() / moved.z
    }

    #[inline]
    fn apply_to_direction(self, direction: Vec2) -> Vec2 {
        (self * direction.extend(0.0)).truncate()
    }
}

impl Transform for Mat4 {
    type Point = Vec3;
    type Axes = [Vec3; 3];

    fn from_basis(origin: Vec3, [x, y, z]: [Vec3; 3]) -> Self {
        Self::from_cols(x.extend(0.0), y.extend(0.0), z.extend(0.0), origin.extend(1.0))
    }

    fn inverted(self) -> Option<Self> {
        let wide = self.as_dmat4();
        let inverse = wide.try_inverse()?;
        let is_sound = is_regular(wide.to_cols_array(), inverse.transpose().to_cols_array());
        Some(inverse.as_mat4()).filter(|inverse| is_sound && inverse.is_finite())
    }

    #[inline]
    fn apply_to_point(self, point: Vec3) -> Vec3 {
        let moved = self * point.extend(1.0);
        moved.truncate() / moved.w
    }

    #[inline]
    fn apply_to_direction(self, direction: Vec3) -> Vec3 {
        (self * direction.extend(0.0)).truncate()
    }
}

/// By Jacobi's formula, each product is the determinant's relative change for a relative change of
/// one entry. Scaling a row or a column leaves the products as they are.
fn is_regular<const N: usize>(entries: [f64; N], inverse_transposed: [f64; N]) -> bool {
    let products = entries.iter().zip(inverse_transposed).map(|(a, b)| (a * b).abs());
    products.sum::<f64>() < MAX_SENSITIVITY
}
