//! The pace of an animation.

use std::f32::consts::{FRAC_PI_2, TAU};

use serde::{Deserialize, Serialize};

/// How an animation's progress follows its time.
///
/// ```
/// use osdl_linear::{Curve, Easing, vec2};
///
/// let progress = Easing::Out(Curve::Quadratic).apply(0.5);
/// assert_eq!(vec2(0.0, 0.0).lerp(vec2(100.0, 0.0), progress), vec2(75.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Easing {
    /// At one speed throughout.
    #[default]
    Linear,
    /// With the curve at the start: it gathers speed.
    In(Curve),
    /// With the curve at the end: it settles.
    Out(Curve),
    /// `In` for the first half, then `Out`.
    InOut(Curve),
}

/// The character of an [`Easing`], after Robert Penner's equations. Each is described as it eases in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Curve {
    /// A quarter of a cosine: the gentlest.
    Sine,
    /// t².
    Quadratic,
    /// t³.
    Cubic,
    /// t⁴.
    Quartic,
    /// t⁵.
    Quintic,
    /// Doubles ten times.
    Exponential,
    /// A quarter of a circle.
    Circular,
    /// Draws back by a tenth before it leaves.
    Back,
    /// Swings wider and wider, like a spring.
    Elastic,
    /// Bounces three times, higher each time.
    Bounce,
}

impl Easing {
    /// The progress at time `t`: exactly 0 up to time 0 or for NaN, and exactly 1 from time 1 on.
    /// In between, [`Curve::Back`] and [`Curve::Elastic`] overshoot.
    pub fn apply(self, t: f32) -> f32 {
        match self {
            _ if t >= 1.0 => 1.0,
            _ if t <= 0.0 || t.is_nan() => 0.0,
            Self::Linear => t,
            Self::In(curve) => curve.ease_in(t),
            Self::Out(curve) => 1.0 - curve.ease_in(1.0 - t),
            Self::InOut(curve) if t < 0.5 => curve.ease_in(2.0 * t) / 2.0,
            Self::InOut(curve) => 1.0 - curve.ease_in(2.0 - 2.0 * t) / 2.0,
        }
    }
}

impl Curve {
    fn ease_in(self, t: f32) -> f32 {
        /// Makes the lowest point −0.1.
        const PULL: f32 = 1.70158;
        // Shifted to start from 0, where the usual 2^(10t − 10) jumps by a thousandth.
        let growth = || (libm::exp2f(10.0 * t) - 1.0) / 1023.0;
        match self {
            Self::Sine => 1.0 - libm::cosf(t * FRAC_PI_2),
            Self::Quadratic => t * t,
            Self::Cubic => t * t * t,
            Self::Quartic => (t * t) * (t * t),
            Self::Quintic => (t * t) * (t * t) * t,
            Self::Exponential => growth(),
            Self::Circular => 1.0 - (1.0 - t * t).sqrt(),
            Self::Back => t * t * (t + PULL * (t - 1.0)),
            Self::Elastic => growth() * libm::cosf((1.0 - t) * TAU / 0.3),
            Self::Bounce => {
                // Arcs of one parabola, each twice as wide as the last, on a scale of 22.
                let arc =
                    |(top, half): (f32, f32)| half * half - (22.0 * t - top) * (22.0 * t - top);
                let arcs = [(1.0, 1.0), (4.0, 2.0), (10.0, 4.0), (22.0, 8.0)].map(arc);
                arcs.into_iter().fold(0.0, f32::max) / 64.0
            }
        }
    }
}
