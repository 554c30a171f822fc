use osdl_graphic::Color;
use osdl_linear::{Quat, Rect, Vec2, Vec3, Vec4};

/// A value that can pass smoothly into another: what a [`Tween`](crate::Tween) moves, and what
/// [`Frame::between`](crate::Frame::between) takes.
pub trait Interpolate: Copy {
    /// `self` at 0, and `to` at 1. A springy easing goes a little past both.
    #[must_use]
    fn interpolate(self, to: Self, amount: f32) -> Self;
}

macro_rules! linear {
    ($($type:ty),*) => {$(
        impl Interpolate for $type {
            fn interpolate(self, to: Self, amount: f32) -> Self {
                // In this form, a value at rest stays exactly where it is.
                if amount == 1.0 { to } else { self + (to - self) * amount }
            }
        }
    )*};
}

linear!(f32, Vec2, Vec3, Vec4);

/// The shorter way round.
impl Interpolate for Quat {
    fn interpolate(self, to: Self, amount: f32) -> Self {
        self.slerp(to, amount)
    }
}

/// It stops at either colour.
impl Interpolate for Color {
    fn interpolate(self, to: Self, amount: f32) -> Self {
        self.mix(to, amount)
    }
}

impl Interpolate for Rect {
    fn interpolate(self, to: Self, amount: f32) -> Self {
        let (min, max) = (self.min, self.max).interpolate((to.min, to.max), amount);
        Self { min, max }
    }
}

impl<A: Interpolate, B: Interpolate> Interpolate for (A, B) {
    fn interpolate(self, to: Self, amount: f32) -> Self {
        (self.0.interpolate(to.0, amount), self.1.interpolate(to.1, amount))
    }
}
