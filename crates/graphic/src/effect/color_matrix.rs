use super::channels::{join, split};
use crate::Color;

/// A change of colours in which each channel becomes a weighted sum of red, green and blue, plus a
/// constant. Give it to [`Effect::color`](crate::Effect::color).
///
/// It works on sRGB values, as CSS's filters do. A chain made with [`then`](Self::then) costs as
/// much as one matrix. Results are kept from 0 to 1 only at the end, where NaN counts as 0.
///
/// ```
/// use osdl_graphic::{ColorMatrix, Effect};
///
/// let old_photo = ColorMatrix::SEPIA.then(ColorMatrix::contrast(1.2));
/// let half_way = Effect::color(ColorMatrix::IDENTITY.mix(old_photo, 0.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorMatrix {
    pub(super) rows: [[f32; 4]; 3],
}

impl ColorMatrix {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::brightness(1.0);
    /// The grey of the same luma, by the weights of Rec. 709.
    pub const GRAY: Self = Self::new([[0.2126, 0.7152, 0.0722, 0.0]; 3]);
    /// The browns of an old photograph, as CSS's `sepia(1)`.
    pub const SEPIA: Self = Self::new([
        [0.393, 0.769, 0.189, 0.0],
        [0.349, 0.686, 0.168, 0.0],
        [0.272, 0.534, 0.131, 0.0],
    ]);
    /// The negative.
    pub const INVERT: Self = Self::contrast(-1.0);

    /// From the rows that give red, green and blue. Each holds the weights of red, green and blue,
    /// then the constant, where 1 is a full channel.
    pub const fn new(rows: [[f32; 4]; 3]) -> Self {
        Self { rows }
    }

    /// Multiplies each channel by `factor`: 0 gives black, and 1 changes nothing.
    pub const fn brightness(factor: f32) -> Self {
        Self::diagonal([factor; 3], 0.0)
    }

    /// Multiplies each channel's distance from middle grey by `factor`: 1 changes nothing.
    pub const fn contrast(factor: f32) -> Self {
        Self::diagonal([factor; 3], (1.0 - factor) / 2.0)
    }

    /// Multiplies each colour's distance from its own grey by `factor`: 1 changes nothing.
    pub fn saturation(factor: f32) -> Self {
        Self::GRAY.mix(Self::IDENTITY, factor)
    }

    /// Multiplies each channel by that of `color`, whose alpha is ignored. White changes nothing.
    pub fn tint(color: Color) -> Self {
        Self::diagonal([color.r, color.g, color.b].map(|channel| f32::from(channel) / 255.0), 0.0)
    }

    /// This change, followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let [red, green, blue] = self.rows;
        Self::new(next.rows.map(|[r, g, b, constant]| {
            let weight = |column: usize| r * red[column] + g * green[column] + b * blue[column];
            [weight(0), weight(1), weight(2), weight(3) + constant]
        }))
    }

    /// This change when `amount` is 0, and `other` when it is 1: for fading an effect in. Past
    /// those it goes on the same way.
    #[must_use]
    pub fn mix(mut self, other: Self, amount: f32) -> Self {
        for (from, to) in self.rows.as_flattened_mut().iter_mut().zip(other.rows.as_flattened()) {
            *from = *from * (1.0 - amount) + to * amount;
        }
        self
    }

    const fn diagonal([r, g, b]: [f32; 3], constant: f32) -> Self {
        Self::new([[r, 0.0, 0.0, constant], [0.0, g, 0.0, constant], [0.0, 0.0, b, constant]])
    }

    /// The constant is scaled by alpha, so premultiplied pixels need no division.
    #[inline(always)]
    pub(super) fn apply(self, pixels: &mut [u32]) {
        let [red, green, blue] = self.rows;
        for pixel in pixels {
            let [r, g, b, a] = split(*pixel);
            let channel = |row: [f32; 4]| row[0] * r + row[1] * g + row[2] * b + row[3] * a;
            *pixel = join(channel(red), channel(green), channel(blue), a);
        }
    }
}

impl Default for ColorMatrix {
    fn default() -> Self {
        Self::IDENTITY
    }
}
