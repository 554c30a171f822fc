//! Arithmetic on strips of premultiplied pixels.
//!
//! A product by `n / 255` is one rounding multiplication by a 15-bit fraction. The fraction is
//! kept negative, because -1 fits in 16 bits and +1 does not.

use super::simd::Lanes;

/// Pixels with each channel in 16 bits.
#[derive(Clone, Copy)]
pub(super) struct Channels<L> {
    blue_red: L,
    green_alpha: L,
}

impl<L: Lanes> Channels<L> {
    #[inline(always)]
    pub fn split(pixels: L) -> Self {
        Self { blue_red: pixels.and(L::splat(0x00ff_00ff)), green_alpha: pixels.shr16() }
    }

    #[inline(always)]
    pub fn join(self) -> L {
        self.blue_red.or(self.green_alpha.shl16())
    }

    /// Multiplies the colours by `weight / 32768`, and keeps alpha. `weight` is in both halves.
    #[inline(always)]
    pub fn dimmed(self, weight: L) -> Self {
        Self {
            blue_red: self.blue_red.mul16(weight),
            green_alpha: self.green_alpha.mul16(weight.or(L::splat(0x7fff_0000))),
        }
    }

    /// An opaque `color`, with each channel as a fraction of 32,768.
    #[inline(always)]
    pub fn fractions(color: u32) -> Self {
        let widen = |pair: u32| L::splat((pair * 257) >> 1 & 0x7fff_7fff);
        Self { blue_red: widen(color & 0xff_00ff), green_alpha: widen(color >> 8 & 0xff_00ff) }
    }

    /// Multiplies each channel by its [fraction](Self::fractions).
    #[inline(always)]
    pub fn times(self, fractions: Self) -> Self {
        Self {
            blue_red: self.blue_red.mul16(fractions.blue_red),
            green_alpha: self.green_alpha.mul16(fractions.green_alpha),
        }
    }

    /// Goes `weight / 32768` of the way to `other`. `weight` is in both halves of each lane.
    #[inline(always)]
    pub fn mix(self, other: Self, weight: L) -> Self {
        let blue_red = other.blue_red.sub16(self.blue_red).mul16(weight);
        let green_alpha = other.green_alpha.sub16(self.green_alpha).mul16(weight);
        Self {
            blue_red: self.blue_red.add16(blue_red),
            green_alpha: self.green_alpha.add16(green_alpha),
        }
    }
}

/// `source` over `below`.
#[inline(always)]
pub(super) fn over<L: Lanes>(source: L, below: L) -> L {
    // alpha * 257 / 2 - 32768, which is -(255 - alpha) / 255 to the nearest 1/32768.
    let kept = source.spread_alpha().halve16().add16(L::splat(0x8000_8000));
    let below = Channels::split(below);
    let (blue_red, green_alpha) = (below.blue_red.mul16(kept), below.green_alpha.mul16(kept));
    // No channel exceeds its alpha, so no sum carries into the next byte.
    source.sub_bytes(blue_red, green_alpha)
}

/// A multiplier for each channel.
#[derive(Clone, Copy)]
pub(super) struct Tint<L>(Channels<L>);

impl<L: Lanes> Tint<L> {
    /// The tint that changes nothing.
    pub const NONE: u32 = u32::MAX;

    #[inline(always)]
    pub fn new(color: u32) -> Self {
        Self::each(L::splat(color))
    }

    /// Another tint in each lane.
    #[inline(always)]
    pub fn each(colors: L) -> Self {
        let Channels { blue_red, green_alpha } = Channels::split(colors);
        Self(Channels {
            blue_red: Self::fraction(blue_red),
            green_alpha: Self::fraction(green_alpha),
        })
    }

    #[inline(always)]
    fn fraction(values: L) -> L {
        L::splat(0).sub16(values.or(values.shl16()).halve16())
    }

    #[inline(always)]
    pub fn apply(self, pixels: L) -> L {
        let pixels = Channels::split(pixels);
        let blue_red = pixels.blue_red.mul16(self.0.blue_red);
        let green_alpha = pixels.green_alpha.mul16(self.0.green_alpha);
        L::splat(0).sub_bytes(blue_red, green_alpha)
    }
}
