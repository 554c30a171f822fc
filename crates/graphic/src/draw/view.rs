//! The map from a list's current coordinates to device pixels.

use osdl_linear::{
    Mat2, Mat3, Rect, Vec2,
    glam::{Affine2, DAffine2},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    /// NaN throughout if it is unusable, so that nothing is drawn.
    map: Affine2,
    /// The most that a length is stretched.
    pub scale: f32,
    /// Whether it only moves and scales evenly.
    pub upright: bool,
}

impl View {
    pub const IDENTITY: Self = Self { map: Affine2::IDENTITY, scale: 1.0, upright: true };
    const NOTHING: Self = Self { map: Affine2::NAN, scale: f32::NAN, upright: true };

    pub fn new(offset: Vec2, scale: f32) -> Self {
        let matrix = Mat2::from_diagonal(Vec2::splat(scale));
        let map = Affine2::from_mat2_translation(matrix, offset);
        if scale > 0.0 { Self { map, scale, upright: true } } else { Self::NOTHING }
    }

    /// This view of coordinates that `inner` maps to the current ones.
    pub fn then(&self, inner: Mat3) -> Self {
        let map = self.map * Affine2::from_mat3(inner);
        let [a, b, c, d] = map.matrix2.to_cols_array().map(f64::from);
        if !map.is_finite() || a * d == b * c {
            Self::NOTHING
        } else if b == 0.0 && c == 0.0 && a == d && a > 0.0 {
            Self::new(map.translation, a as f32)
        } else {
            let largest = (libm::hypot(a + d, b - c) + libm::hypot(a - d, b + c)) / 2.0;
            // A rotation must not disturb the last digits: glyphs are cached by their size.
            let same = (largest / f64::from(self.scale) - 1.0).abs() < 1e-5;
            Self { map, scale: if same { self.scale } else { largest as f32 }, upright: false }
        }
    }

    /// Whether rectangles stay rectangles with their sides on the same axes.
    #[inline]
    pub fn is_aligned(&self) -> bool {
        self.upright || (self.map.matrix2.x_axis.y == 0.0 && self.map.matrix2.y_axis.x == 0.0)
    }

    #[inline]
    pub fn apply(&self, point: Vec2) -> Vec2 {
        if self.upright {
            self.map.translation + point * self.scale
        } else {
            self.map.transform_point2(point)
        }
    }

    /// The box round `rect` on the device. It is empty or NaN if `rect` is.
    #[inline]
    pub fn bounds(&self, rect: Rect) -> Rect {
        if self.upright {
            Rect { min: self.apply(rect.min), max: self.apply(rect.max) }
        } else if rect.min.cmplt(rect.max).all() {
            Rect::around(within_reach(rect).corners().map(|corner| self.apply(corner)))
        } else {
            Rect::EMPTY
        }
    }

    /// The box round the points that show in the device's `rect`.
    pub fn bounds_back(&self, rect: Rect) -> Rect {
        let back = self.precise().inverse();
        if !back.is_finite() || rect.min.cmpge(rect.max).any() {
            return Rect::EMPTY;
        }
        Rect::around(rect.corners().map(|at| back.transform_point2(at.as_dvec2()).as_vec2()))
    }

    pub fn precise(&self) -> DAffine2 {
        self.map.as_daffine2()
    }
}

/// Brings infinite edges in to where they can be turned, far beyond any picture.
pub(super) fn within_reach(rect: Rect) -> Rect {
    const FAR: f32 = 1e9;
    let near = |point: Vec2| point.map(|value| value.clamp(-FAR, FAR));
    Rect { min: near(rect.min), max: near(rect.max) }
}
