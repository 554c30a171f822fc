use serde::{Deserialize, Serialize};

/// A colour in sRGB with straight (not premultiplied) alpha, as paint programs show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red, from 0 to 255.
    pub r: u8,
    /// Green, from 0 to 255.
    pub g: u8,
    /// Blue, from 0 to 255.
    pub b: u8,
    /// Alpha, from 0 (invisible) to 255 (opaque).
    pub a: u8,
}

impl Color {
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// `#000000`
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#ffffff`
    pub const WHITE: Self = Self::hex(0xffffff);
    /// `#808080`
    pub const GRAY: Self = Self::hex(0x808080);
    /// `#ff0000`
    pub const RED: Self = Self::hex(0xff0000);
    /// `#00ff00`
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// `#0000ff`
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// `#ffd700`
    pub const GOLD: Self = Self::hex(0xffd700);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with alpha.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The opaque colour `0xRRGGBB`. The top byte is ignored.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// This colour with its alpha multiplied by `opacity`, from 0 to 1. NaN counts as 0.
    #[inline]
    #[must_use]
    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour at `amount` of the way to `other`, from 0 to 1, channel by channel. NaN counts
    /// as 0.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = if amount.is_nan() { 0.0 } else { amount.clamp(0.0, 1.0) };
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * amount + 0.5) as u8
        };
        Self::rgba(
            mix(self.r, other.r),
            mix(self.g, other.g),
            mix(self.b, other.b),
            mix(self.a, other.a),
        )
    }

    /// The stored form: premultiplied `0xAARRGGBB`. No channel exceeds alpha, which is what keeps
    /// the compositor's sums from overflowing.
    #[inline]
    pub(crate) fn to_pixel(self) -> u32 {
        if self.a == 255 {
            return u32::from_be_bytes([255, self.r, self.g, self.b]);
        }
        let scale = |value: u8| ((u32::from(value) * u32::from(self.a) + 127) / 255) as u8;
        u32::from_be_bytes([self.a, scale(self.r), scale(self.g), scale(self.b)])
    }

    /// The colour that [`to_pixel`](Self::to_pixel) turns into exactly `pixel`.
    #[inline]
    pub(crate) fn from_pixel(pixel: u32) -> Self {
        match pixel.to_be_bytes() {
            [0, ..] => Self::TRANSPARENT,
            [255, r, g, b] => Self::rgb(r, g, b),
            [a, r, g, b] => {
                let alpha = u32::from(a);
                let scale = |value: u8| ((u32::from(value) * 255 + alpha / 2) / alpha) as u8;
                Self::rgba(scale(r), scale(g), scale(b), a)
            }
        }
    }
}
