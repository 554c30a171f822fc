//! What a draw list hands to a renderer: commands in device pixels, already clipped.

use osdl_linear::{IVec2, Rect, UVec2, Vec2};

use super::Mix;
use crate::Surface;

/// Kept small, with rarer details on the side: every thread reads most commands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Command {
    /// Never empty. Nothing outside it is touched.
    pub area: Area,
    /// Premultiplied, and multiplies all that the command draws: a shape's colour or a sprite's
    /// tint. Only with [`Mix::Add`] may a channel exceed alpha.
    pub color: u32,
    pub kind: Kind,
    pub mix: Mix,
    /// Commands of a lower order are drawn first, whenever they were recorded.
    pub order: i16,
}

/// Each number indexes the table of that name in the [`Recording`](super::Recording).
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Fill,
    /// Pixel for pixel. Adding `offset` to a device pixel gives the surface's.
    Blit {
        surface: u32,
        offset: [i16; 2],
    },
    Stretch {
        surface: u32,
        mapping: u32,
    },
    /// A turned or sheared sprite, or a triangle.
    Warp {
        surface: u32,
        facet: u32,
    },
    /// A polygon in perspective. A group holds these only with [`Mix::Normal`], and white.
    Panel {
        panel: u32,
    },
    Rounded {
        shape: u32,
    },
    /// Part of a shape's edge, at most 16 pixels each way. `mask` is its top row.
    Mask {
        mask: u32,
    },
    /// A gradient over the whole area.
    Shade {
        shade: u32,
    },
    /// A gradient through a [`Mask`](Self::Mask).
    ShadedMask {
        shade: u32,
        mask: u32,
    },
    /// The layer's picture, which covers the area pixel for pixel.
    Layer {
        layer: u32,
    },
}

impl Command {
    /// Whether its opaque pixels replace what lies behind.
    #[inline(always)]
    pub fn hides(&self) -> bool {
        self.color >= 0xff00_0000 && self.mix == Mix::Normal
    }
}

/// Whole device pixels; `right` and `bottom` are excluded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl Area {
    const MAX: u16 = Surface::MAX_SIDE as u16;
    pub const ALL: Self = Self { left: 0, top: 0, right: Self::MAX, bottom: Self::MAX };
    pub const NONE: Self = Self { left: 0, top: 0, right: 0, bottom: 0 };

    /// A whole target, whose sides are cut to the longest that a surface can have.
    pub fn of_size(size: UVec2) -> Self {
        let size = size.min(UVec2::splat(Surface::MAX_SIDE));
        Self { left: 0, top: 0, right: size.x as u16, bottom: size.y as u16 }
    }

    #[inline]
    pub fn min(self) -> [i32; 2] {
        [self.left.into(), self.top.into()]
    }

    #[inline]
    pub fn max(self) -> [i32; 2] {
        [self.right.into(), self.bottom.into()]
    }

    #[inline]
    pub fn size(self) -> UVec2 {
        UVec2::new((self.right - self.left).into(), (self.bottom - self.top).into())
    }

    pub fn rect(self) -> Rect {
        Rect { min: IVec2::from(self.min()).as_vec2(), max: IVec2::from(self.max()).as_vec2() }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        self.cut(other.min(), other.max())
    }

    /// The smallest area that holds both. Neither may be empty.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The part between the pixel corners `min` and `max`, if there is any.
    #[inline]
    pub fn cut(self, min: [i32; 2], max: [i32; 2]) -> Option<Self> {
        let (left, top) = (min[0].max(self.left.into()), min[1].max(self.top.into()));
        let (right, bottom) = (max[0].min(self.right.into()), max[1].min(self.bottom.into()));
        (left < right && top < bottom).then_some(Self {
            left: left as u16,
            top: top as u16,
            right: right as u16,
            bottom: bottom as u16,
        })
    }

    /// The pixels whose centre is in `rect`, so that rectangles which touch leave no seam.
    #[inline]
    pub fn cut_rect(self, rect: Rect) -> Option<Self> {
        if rect.min.is_nan() || rect.max.is_nan() {
            return None;
        }
        self.cut(snap(rect.min), snap(rect.max))
    }
}

/// The nearest pixel corner, with halves going up and left. Far coordinates are brought nearer, but
/// stay so far out that no surface placed there shows. NaN is far out too.
#[inline]
pub(crate) fn snap(point: Vec2) -> [i32; 2] {
    const FAR: f32 = 65_536.0;
    // Adding this leaves a whole number of 256ths in the mantissa, whose bits are read directly:
    // baseline x86-64 has no rounding instruction, and `as` pays for saturation.
    const ALIGN: f64 = 1.5 * (1_u64 << 44) as f64;
    point.to_array().map(|value| {
        let near = if value > -FAR { value } else { -FAR };
        let near = if near < FAR { near } else { FAR };
        ((f64::from(near) + ALIGN).to_bits() as i32 + 127) >> 8
    })
}
