//! The bell curve that wide blurs use: three box filters of any fractional width, in one pass.
//!
//! Three boxes in a row make a quadratic spline. Its third difference is zero except at its four
//! knots, so a blurred line is four samples of the original, summed three times over, however wide
//! the curve. A knot that falls between two pixels is shared between them.

/// Knots lie on this many steps a pixel. One more bit would overflow the 16-bit sum of the taps.
const STEPS: usize = 32;

/// The widest curve, as a standard deviation in pixels, whose running slope fits 32 bits.
pub(super) const MAX_DEVIATION: f32 = 256.0;

/// A pair of pixels on either side of a boundary between two: the later less the earlier.
#[derive(Clone, Copy)]
pub(super) struct Tap {
    /// How many pixels lie between each of them and the boundary.
    pub distance: usize,
    pub weight: i16,
}

#[derive(Clone, Copy)]
pub(super) struct Spline {
    /// From the nearest to the farthest pair of knots.
    pub taps: [Tap; 4],
}

impl Spline {
    /// The narrowest curve with at least this standard deviation, which is from 1 to
    /// [`MAX_DEVIATION`].
    pub fn new(deviation: f32) -> Self {
        let variance = f64::from(deviation) * f64::from(deviation);
        let (mut low, mut high) = (0, MAX_DEVIATION as usize * STEPS);
        while low < high {
            let middle = low.midpoint(high);
            if Self::with_inner_knot(middle).variance() < variance {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Self::with_inner_knot(low)
    }

    /// With the inner knots `steps` further out than those of a curve that changes nothing.
    fn with_inner_knot(steps: usize) -> Self {
        let shared = |steps: usize, weight: i16| {
            let (distance, beyond) = (steps / STEPS, (steps % STEPS) as i16);
            let near = Tap { distance, weight: weight * (STEPS as i16 - beyond) };
            (near, Tap { distance: distance + 1, weight: weight * beyond })
        };
        let (inner, outer) = (shared(steps, -3), shared(STEPS + 3 * steps, 1));
        Self { taps: [inner.0, inner.1, outer.0, outer.1] }
    }

    /// The distance of the farthest tap. The curve itself ends one pixel nearer.
    pub fn span(&self) -> usize {
        self.taps[3].distance
    }

    /// The sum of the curve's values, since the third difference of x³ is 6.
    pub fn area(&self) -> f64 {
        self.moment(3) / 6.0
    }

    /// The third difference of x⁵ is 60x² + 15.
    fn variance(&self) -> f64 {
        (self.moment(5) / self.area() - 15.0) / 60.0
    }

    fn moment(&self, power: usize) -> f64 {
        let term = |tap: &Tap| {
            let position = tap.distance as f64 + 0.5;
            (0..power).fold(2.0 * f64::from(tap.weight), |product, _| product * position)
        };
        self.taps.iter().map(term).sum()
    }
}
