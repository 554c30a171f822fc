//! Cones of vision, made ready to be tested against a crowd.

use osdl_linear::Cone;

use crate::Space;

/// The distance to a cone is that to a slice of a disc, in the plane of its axis and the point.
#[derive(Clone, Copy)]
pub(crate) struct Sector<V> {
    apex: V,
    axis: V,
    range: f32,
    /// Of the half-angle.
    sin: f32,
    cos: f32,
}

impl<V: Space> Sector<V> {
    pub fn new(cone: &Cone<V>) -> Self {
        let (sin, cos) = libm::sincosf(cone.width() / 2.0);
        Self { apex: cone.apex(), axis: cone.direction(), range: cone.range(), sin, cos }
    }

    #[inline]
    pub fn distance(&self, point: V) -> f32 {
        let offset = point - self.apex;
        let (along, length) = (offset.inner(self.axis), offset.norm_squared().sqrt());
        let aside = (offset - self.axis * along).norm_squared().sqrt();
        let on_edge = (along * self.cos + aside * self.sin).clamp(0.0, self.range);
        let (ahead, out) = (along - on_edge * self.cos, aside - on_edge * self.sin);
        let to_edge = (ahead * ahead + out * out).sqrt();
        let is_within = (along * self.sin > aside * self.cos) | (self.cos <= -1.0);
        if is_within { (length - self.range).max(0.0) } else { to_edge }
    }
}
