//! What a draw list hands to the compositor: commands in device pixels, already clipped.

use osdl_linear::{Rect, Vec2};

use crate::{Filter, Surface};

/// Kept to 24 bytes, with rarer details on the side: every thread reads most commands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Command {
    /// Never empty.
    pub area: Area,
    /// Premultiplied: a shape's colour or a sprite's tint.
    pub color: u32,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Fill,
    /// Pixel for pixel. Adding `offset` to a device pixel gives the surface's.
    Blit {
        surface: u32,
        offset: [i16; 2],
    },
    /// `mapping` indexes the list's mappings.
    Stretch {
        surface: u32,
        mapping: u32,
    },
    /// `shape` indexes the list's rounded boxes.
    Rounded {
        shape: u32,
    },
}

/// Whole device pixels; `right` and `bottom` are excluded.
#[derive(Clone, Copy, Debug)]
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

/// Where each device pixel of a scaled or flipped sprite reads its surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mapping {
    pub x: Axis,
    pub y: Axis,
    pub filter: Filter,
}

/// One axis of a [`Mapping`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    /// The source position of device pixel 0, with 32 bits of fraction.
    origin: i64,
    step: i64,
    /// The first and last source pixels that may be read.
    first: i32,
    pub last: i32,
}

impl Axis {
    /// Spreads `count` source pixels from `first` between the device coordinates `from` and `to`,
    /// which are swapped for a flip.
    pub fn new(first: u32, count: u32, from: f32, to: f32, filter: Filter) -> Self {
        const ONE: f64 = (1_u64 << 32) as f64;
        let (from, to, count) = (f64::from(from), f64::from(to), f64::from(count));
        let step = count / (to - from);
        let pixel = (from.min(to) - 0.5).ceil();
        let at_pixel = ((pixel + 0.5 - from) * step).clamp(0.0, count);
        // Thinner than a pixel, a sprite covers that one at most: any step will do, and a bounded
        // one cannot overflow.
        let step = step.clamp(-count, count);
        let to_centres = if filter == Filter::Bilinear { 0.5 } else { 0.0 };
        let origin = f64::from(first) + at_pixel - pixel * step - to_centres;
        Self {
            origin: (origin * ONE) as i64,
            step: (step * ONE) as i64,
            first: first as i32,
            last: first as i32 + count as i32 - 1,
        }
    }

    /// Whether the axis is flipped.
    #[inline(always)]
    pub fn falls(&self) -> bool {
        self.step < 0
    }

    /// The source position for a device pixel, with 16 bits of fraction. It never leaves the
    /// region, so a sprite's neighbours in a sheet do not bleed into it.
    #[inline(always)]
    pub fn at(&self, device: u32) -> u32 {
        let position = self.origin.wrapping_add(self.step.wrapping_mul(device.into())) >> 16;
        position.max(i64::from(self.first) << 16).min(i64::from(self.last) << 16) as u32
    }
}

/// A rectangle with round corners, or a circle, in device pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundedBox {
    pub center: Vec2,
    /// From the centre to the centres of the corners' arcs.
    pub inner: Vec2,
    pub radius: f32,
}
