use std::f32::consts::TAU;

use osdl_linear::Vec2;

use crate::{Color, Gradient};

/// A coloured light for [`Lighting::draw`](crate::Lighting::draw).
///
/// At a fraction t of its radius it has (1 − t²)² of its colour, whose alpha is its intensity. With
/// a NaN or infinite argument, or a radius or angle that is not above zero, it gives no light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub(super) position: Vec2,
    pub(super) radius: f32,
    pub(super) direction: f32,
    pub(super) width: f32,
    pub(super) shadows: bool,
    color: Color,
}

impl Light {
    /// A light that shines all round, and fades out at `radius`.
    pub fn point(position: Vec2, radius: f32, color: Color) -> Self {
        Self::cone(position, 0.0, TAU, radius, color)
    }

    /// A light that shines toward `direction`, in a fan that is `width` wide from edge to edge.
    /// Both are radians, from +x toward +y.
    pub fn cone(position: Vec2, direction: f32, width: f32, radius: f32, color: Color) -> Self {
        Self { position, radius, direction, width, shadows: true, color }
    }

    /// Lets this light through walls, as for a glow above them.
    #[must_use]
    pub fn without_shadows(self) -> Self {
        Self { shadows: false, ..self }
    }

    pub(super) fn shines(&self) -> bool {
        let sizes = [self.radius, self.width];
        self.position.is_finite()
            && self.direction.is_finite()
            && sizes.iter().all(|size| size.is_finite() && *size > 0.0)
            && self.color.a > 0
    }

    pub(super) fn glow(&self) -> Gradient {
        // Closest where the curve bends most, which keeps straight pieces within 1.5% of it.
        const STOPS: [f32; 6] = [0.16, 0.33, 0.56, 0.74, 0.84, 0.93];
        let at = |t: f32| self.color.with_opacity((1.0 - t * t) * (1.0 - t * t));
        let ends = Gradient::radial(self.position, self.radius, [at(0.0), at(1.0)]);
        STOPS.into_iter().fold(ends, |gradient, t| gradient.stop(t, at(t)))
    }
}
