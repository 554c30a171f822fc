//! Ways laid down in advance, and travel along them.

mod curve;
mod journey;
mod throw;

use curve::Curve;
pub use journey::{Journey, Repeat};
use serde::{Deserialize, Serialize};
pub use throw::Throw;

use crate::{Error, Space};

/// A curve in 2D or 3D, measured by the distance along it, so that equal steps are equally long.
///
/// Distances are right to about a ten-thousandth of the length. Each constructor gives
/// [`Error::Invalid`] for a NaN, or beyond 10⁹.
///
/// ```
/// use osdl_linear::{Vec2, vec2};
/// use osdl_simulation::Trajectory;
///
/// let bend = Trajectory::arc(Vec2::ZERO, vec2(2.0, 0.0), Vec2::Y, std::f32::consts::PI)?;
/// assert!(bend.at(bend.length() / 2.0).distance(vec2(0.0, 2.0)) < 1e-5);
/// # Ok::<(), osdl_simulation::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Curve<V>", into = "Curve<V>", bound = "V: Space")]
pub struct Trajectory<V: Space> {
    curve: Curve<V>,
    /// The distance to each of the evenly spaced marks of the curve's parameter.
    marks: Vec<f64>,
}

/// Between two whole values of the parameter.
const MARKS: usize = 32;

impl<V: Space> Trajectory<V> {
    /// A straight line.
    pub fn line(from: V, to: V) -> Result<Self, Error> {
        Self::bezier([from, to])
    }

    /// An arc round `center` that starts at `from`, sets off as near to the direction `toward` as it
    /// can, and turns by `angle` radians, which may be more than a full turn.
    ///
    /// # Errors
    /// Also if `toward` lies along the radius, or that is zero.
    pub fn arc(center: V, from: V, toward: V, angle: f32) -> Result<Self, Error> {
        Curve::Arc { center, from, toward, angle }.try_into()
    }

    /// A Bézier curve, from 2 to 16 control points: three for a quadratic, four for a cubic.
    pub fn bezier(points: impl IntoIterator<Item = V>) -> Result<Self, Error> {
        Curve::Bezier(points.into_iter().collect()).try_into()
    }

    /// A smooth curve through two points or more: a centripetal Catmull-Rom spline, which makes no
    /// loop of its own. If the last point is the first, it closes smoothly.
    pub fn spline(points: impl IntoIterator<Item = V>) -> Result<Self, Error> {
        Curve::Spline(points.into_iter().collect()).try_into()
    }

    /// The parabola of a throw. [`Throw::at`] travels it at the speed of a real flight.
    pub fn ballistic(throw: &Throw<V>) -> Result<Self, Error> {
        let start = throw.at(std::time::Duration::ZERO);
        let middle = start + throw.velocity() * (throw.seconds / 2.0);
        Self::bezier([start, middle, throw.at(throw.duration())])
    }

    /// In metres.
    pub fn length(&self) -> f32 {
        self.marks.last().map_or(0.0, |&length| length as f32)
    }

    /// The point `distance` metres along it. Past an end, it is that end; a NaN is the start.
    pub fn at(&self, distance: f32) -> V {
        V::from_wide(self.curve.at(self.parameter(distance)).0)
    }

    /// The unit vector along it, `distance` metres from the start. Zero if it has no length.
    pub fn direction(&self, distance: f32) -> V {
        // A control point on an end leaves the curve no speed there.
        let inside = self.parameter(distance).clamp(1e-6, self.curve.spans() as f64 - 1e-6);
        V::from_wide(self.curve.at(inside).1.normalize_or_zero())
    }

    /// Newton's method, falling back on halving where the curve stands still.
    fn parameter(&self, distance: f32) -> f64 {
        if distance >= self.length() {
            return self.curve.spans() as f64;
        }
        let distance = f64::from(distance.max(0.0));
        let mark =
            self.marks.partition_point(|&mark| mark <= distance).clamp(1, self.marks.len() - 1);
        let (start, before) = ((mark - 1) as f64 / MARKS as f64, self.marks[mark - 1]);
        let (mut low, mut high, mut guess) = (start, mark as f64 / MARKS as f64, start);
        for _ in 0..24 {
            let excess = before + self.curve.length(start, guess) - distance;
            if excess.abs() <= 1e-7 * (self.marks[mark] - before) {
                break;
            }
            *(if excess > 0.0 { &mut high } else { &mut low }) = guess;
            let next = guess - excess / self.curve.at(guess).1.length();
            guess = if low < next && next < high { next } else { (low + high) / 2.0 };
        }
        guess
    }
}

#[doc(hidden)]
impl<V: Space> TryFrom<Curve<V>> for Trajectory<V> {
    type Error = Error;

    fn try_from(curve: Curve<V>) -> Result<Self, Error> {
        curve.check()?;
        let (mut marks, mut total) = (vec![0.0], 0.0);
        for mark in 0..curve.spans() * MARKS {
            total += curve.length(mark as f64 / MARKS as f64, (mark + 1) as f64 / MARKS as f64);
            marks.push(total);
        }
        Ok(Self { curve, marks })
    }
}

#[doc(hidden)]
impl<V: Space> From<Trajectory<V>> for Curve<V> {
    fn from(trajectory: Trajectory<V>) -> Self {
        trajectory.curve
    }
}
