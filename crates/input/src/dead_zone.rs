use osdl_linear::Vec2;

/// The middle of a stick's travel, where a worn stick rests, and the rim that it may not reach.
///
/// It is radial: it depends on how far the stick is from its centre, and never bends its direction.
/// Between the two radii, the length grows evenly from 0 to 1.
///
/// ```
/// use osdl_input::DeadZone;
/// use osdl_linear::{Vec2, vec2};
///
/// let zone = DeadZone::new(0.25, 0.75);
/// assert_eq!(zone.apply(vec2(0.1, -0.2)), Vec2::ZERO);
/// assert_eq!(zone.apply(vec2(0.0, 0.5)), vec2(0.0, 0.5));
/// assert_eq!(zone.apply(vec2(-0.8, 0.0)), vec2(-1.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeadZone {
    inner: f32,
    outer: f32,
}

impl DeadZone {
    /// A tilt of `inner` or less gives 0, and one of `outer` or more gives 1.
    ///
    /// `inner` is kept from 0 to 0.99, and `outer` from 0.01 past it to 1. NaN gives 0 and 1.
    pub fn new(inner: f32, outer: f32) -> Self {
        let inner = if inner.is_nan() { 0.0 } else { inner.clamp(0.0, 0.99) };
        Self { inner, outer: outer.min(1.0).max(inner + 0.01) }
    }

    /// A raw tilt as a game wants it: of length 0 to 1. One that is not finite gives zero.
    pub fn apply(self, tilt: Vec2) -> Vec2 {
        let length = tilt.length();
        if !length.is_finite() || length <= self.inner {
            return Vec2::ZERO;
        }
        tilt / length * ((length - self.inner) / (self.outer - self.inner)).min(1.0)
    }
}

/// From 0.2 to 0.95.
impl Default for DeadZone {
    fn default() -> Self {
        Self::new(0.2, 0.95)
    }
}
