//! Filters over finished pixels, and ways to pass from one picture to another.
//!
//! The filters are plain loops that [`Kernels::run`] compiles once for each instruction set. Their
//! sums have a fixed order and no fused operations, so every set gives the same bytes.

mod blur;
mod channels;
mod color_blindness;
mod color_matrix;
mod convolution;
mod dissolve;
mod morph;
mod ribbon;
mod spline;
#[cfg(test)]
mod tests;
mod transition;

use std::{
    hash::{Hash, Hasher},
    mem,
    sync::Arc,
};

pub use color_blindness::ColorBlindness;
pub use color_matrix::ColorMatrix;
pub use morph::Morph;
use osdl_linear::UVec2;
pub use transition::Transition;

use crate::{
    Error, Kernels, Result, Surface,
    compositor::{Lanes, Task},
};

/// A filter over finished pixels: a blur, a convolution or a change of colours.
///
/// Give it to a layer or a zone to filter each frame, or to [`Surface::apply`] to filter a picture
/// once. Past the picture's edges, the edge pixels count as repeated. Only
/// [`convolution`](Self::convolution) allocates, so an effect can be made anew each frame.
///
/// ```
/// use osdl_graphic::{Color, ColorMatrix, Effect, Surface};
///
/// let mut backdrop = Surface::filled(64, 64, Color::RED)?;
/// backdrop.apply(&Effect::blur(8.0));
/// backdrop.apply(&Effect::color(ColorMatrix::GRAY.then(ColorMatrix::brightness(0.5))));
/// assert_eq!(backdrop.pixel(0, 0), Some(Color::rgb(27, 27, 27)));
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Effect(Kind);

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Blur(f32),
    Sharpen(f32),
    Convolution { width: usize, weights: Arc<[f32]> },
    Color(ColorMatrix),
    ColorBlindness(ColorBlindness),
}

impl Effect {
    /// The most weights along one side of a [`convolution`](Self::convolution).
    pub const MAX_KERNEL_SIDE: usize = 255;

    /// A blur close to a Gaussian whose standard deviation is `radius` logical pixels, like CSS's
    /// `blur()`. It spreads about three radii.
    ///
    /// The work for a pixel is the same at any radius; only the start of each row and column takes
    /// longer. The radius can be animated without visible steps. It counts up to 256 device
    /// pixels. Zero, less or NaN changes nothing.
    pub fn blur(radius: f32) -> Self {
        Self(Kind::Blur(radius.max(0.0)))
    }

    /// Pushes each device pixel away from the mean of its four neighbours, by `amount` times the
    /// difference: 1 is clear to see, and 4 harsh. It is kept from 0 to 100, and NaN counts as 0.
    pub fn sharpen(amount: f32) -> Self {
        Self(Kind::Sharpen(amount.clamp(0.0, 100.0).max(0.0)))
    }

    /// Makes each device pixel a weighted sum of those around it.
    ///
    /// `weights` are rows of `width`, laid over the picture as they are written. The pixel itself
    /// is under the middle one; along an even side, that is the later of the two. The weights are
    /// not normalised. For alpha alone the middle one is adjusted to make their sum 1, so an edge
    /// detector leaves an opaque picture opaque. Time grows with the weights that are not zero.
    ///
    /// ```
    /// # use osdl_graphic::Effect;
    /// let emboss = Effect::convolution(3, &[-2.0, -1.0, 0.0, -1.0, 1.0, 1.0, 0.0, 1.0, 2.0])?;
    /// let streak = Effect::convolution(9, &[1.0 / 9.0; 9])?;
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// The weights do not make whole rows, one is NaN or infinite, or a side is longer than
    /// [`MAX_KERNEL_SIDE`](Self::MAX_KERNEL_SIDE).
    pub fn convolution(width: usize, weights: &[f32]) -> Result<Self> {
        let count = weights.len();
        let fault = if count == 0 || !count.is_multiple_of(width) {
            format!("its {count} weights do not make whole rows of {width}")
        } else if width.max(count / width) > Self::MAX_KERNEL_SIDE {
            let (height, most) = (count / width, Self::MAX_KERNEL_SIDE);
            format!("it is {width}×{height}, and a side may have {most} weights at most")
        } else if let Some(index) = weights.iter().position(|weight| !weight.is_finite()) {
            format!("the weight at index {index} is {}", weights[index])
        } else {
            return Ok(Self(Kind::Convolution { width, weights: weights.into() }));
        };
        Err(Error::Effect(format!("cannot make a convolution: {fault}")))
    }

    /// Changes each pixel's colour by `matrix`. Alpha is kept.
    pub fn color(matrix: ColorMatrix) -> Self {
        Self(Kind::Color(matrix))
    }

    /// Shows the picture as a player who lacks one kind of cone sees it. Alpha is kept.
    pub fn color_blindness(kind: ColorBlindness) -> Self {
        Self(Kind::ColorBlindness(kind))
    }

    /// How far a pixel spreads, in device pixels, when a logical one spans `scale` of them.
    pub(crate) fn reach(&self, scale: f32) -> u32 {
        match &self.0 {
            Kind::Blur(radius) => blur::Blur::new(radius * scale).map_or(0, |blur| blur.reach()),
            Kind::Sharpen(_) => 1,
            Kind::Convolution { width, weights } => (*width).max(weights.len() / width) as u32 / 2,
            Kind::Color(_) | Kind::ColorBlindness(_) => 0,
        }
    }

    /// Filters premultiplied `pixels`, which start with `size.y` rows that have no gap.
    pub(crate) fn apply(&self, pixels: &mut [u32], size: UVec2, scale: f32, scratch: &mut Scratch) {
        let (width, height) = (size.x as usize, size.y as usize);
        if width > 0 && height > 0 {
            let pixels = &mut pixels[..width * height];
            scratch.kernels.run(Filtering { kind: &self.0, pixels, width, scale, scratch });
        }
    }

    /// Feeds `hasher` all that decides the result.
    pub(crate) fn digest(&self, hasher: &mut impl Hasher) {
        mem::discriminant(&self.0).hash(hasher);
        let numbers = match &self.0 {
            Kind::Blur(number) | Kind::Sharpen(number) => std::slice::from_ref(number),
            Kind::Convolution { width, weights } => {
                width.hash(hasher);
                weights
            }
            Kind::Color(matrix) => matrix.rows.as_flattened(),
            Kind::ColorBlindness(kind) => return kind.hash(hasher),
        };
        bytemuck::cast_slice::<f32, u32>(numbers).hash(hasher);
    }
}

impl Surface {
    /// Filters the picture in place. Its size stays the same, so leave a transparent margin round
    /// what a blur should spread from.
    pub fn apply(&mut self, effect: &Effect) {
        let size = self.size();
        effect.apply(self.pixels_mut(), size, 1.0, &mut Scratch::default());
    }
}

/// The working memory of effects, and the instructions that they run on.
pub(crate) struct Scratch {
    pub kernels: Kernels,
    blur: blur::Buffers,
    convolution: convolution::Buffers,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { kernels: Kernels::fastest(), blur: <_>::default(), convolution: <_>::default() }
    }
}

struct Filtering<'a> {
    kind: &'a Kind,
    pixels: &'a mut [u32],
    width: usize,
    scale: f32,
    scratch: &'a mut Scratch,
}

impl Task for Filtering<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { kind, pixels, width, scale, scratch } = self;
        let cross;
        let (kernel_width, weights) = match kind {
            Kind::Color(matrix) => return matrix.apply(pixels),
            Kind::ColorBlindness(kind) => return kind.apply(pixels),
            Kind::Blur(radius) => {
                if let Some(blur) = blur::Blur::new(radius * scale) {
                    blur.apply::<L>(pixels, width, &mut scratch.blur);
                }
                return;
            }
            Kind::Sharpen(amount) => {
                let side = -amount / 4.0;
                cross = [0.0, side, 0.0, side, 1.0 + amount, side, 0.0, side, 0.0];
                (3, &cross[..])
            }
            Kind::Convolution { width, weights } => (*width, &weights[..]),
        };
        convolution::apply(pixels, width, weights, kernel_width, &mut scratch.convolution);
    }
}
