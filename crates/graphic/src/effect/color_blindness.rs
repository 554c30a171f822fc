use super::channels::{join, split, within};

/// A kind of colour blindness for [`Effect::color_blindness`](crate::Effect::color_blindness).
///
/// The model is that of Machado, Oliveira and Fernandes at full severity, applied in linear light:
/// "A Physiologically-based Model for Simulation of Color Vision Deficiency", IEEE Transactions on
/// Visualization and Computer Graphics 15(6), 2009, doi:10.1109/TVCG.2009.113.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorBlindness {
    /// No cones for long waves: red and green look alike, and red looks dark.
    Protanopia,
    /// No cones for medium waves: red and green look alike.
    Deuteranopia,
    /// No cones for short waves: blue and green look alike. The model is roughest for this one.
    Tritanopia,
}

impl ColorBlindness {
    const fn matrix(self) -> [[f32; 3]; 3] {
        match self {
            Self::Protanopia => [
                [0.152286, 1.052583, -0.204868],
                [0.114503, 0.786281, 0.099216],
                [-0.003882, -0.048116, 1.051998],
            ],
            Self::Deuteranopia => [
                [0.367322, 0.860646, -0.227968],
                [0.280085, 0.672501, 0.047413],
                [-0.011820, 0.042940, 0.968881],
            ],
            Self::Tritanopia => [
                [1.255528, -0.076749, -0.178779],
                [-0.078411, 0.930809, 0.147602],
                [0.004733, 0.691367, 0.303900],
            ],
        }
    }

    #[inline(always)]
    pub(super) fn apply(self, pixels: &mut [u32]) {
        let [red, green, blue] = self.matrix();
        for pixel in pixels {
            let [r, g, b, a] = split(*pixel);
            let unit = 1.0 / if a > 1.0 { a } else { 1.0 };
            let light = [to_linear(r * unit), to_linear(g * unit), to_linear(b * unit)];
            *pixel = join(seen(red, light) * a, seen(green, light) * a, seen(blue, light) * a, a);
        }
    }
}

#[inline(always)]
fn seen(row: [f32; 3], [r, g, b]: [f32; 3]) -> f32 {
    to_srgb(within(row[0] * r + row[1] * g + row[2] * b, 1.0))
}

// Polynomials stand in for sRGB's two power curves, since a table cannot be read a vector at a
// time. They interpolate at Chebyshev nodes, and are each within a fifth of an 8-bit level.

#[inline(always)]
fn to_linear(value: f32) -> f32 {
    let terms = [0.05301672, -0.2233186, 0.5944685, 0.5457402, 0.02904625, 0.001058505];
    if value > 0.04045 { polynomial(terms, value) } else { value * (1.0 / 12.92) }
}

#[inline(always)]
fn to_srgb(light: f32) -> f32 {
    let terms = [0.3370288, -1.138398, 1.558409, -1.201528, 1.48291, -0.03832279];
    let curve = polynomial(terms, light.sqrt());
    if light > 0.0031308 { curve } else { light * 12.92 }
}

#[inline(always)]
fn polynomial([a, b, c, d, e, f]: [f32; 6], x: f32) -> f32 {
    ((((a * x + b) * x + c) * x + d) * x + e) * x + f
}
