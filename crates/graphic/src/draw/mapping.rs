//! Scaled and flipped sprites, whose sides stay upright.

use crate::Filter;

/// Where each device pixel of a scaled or flipped sprite reads its surface.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Mapping {
    pub x: Axis,
    pub y: Axis,
    pub filter: Filter,
}

/// One axis of a [`Mapping`].
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Axis {
    /// The source position of device pixel 0, with 32 bits of fraction.
    pub origin: i64,
    pub step: i64,
    /// The first and last source pixels that may be read.
    pub first: i32,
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
