//! Aiming at a target under gravity.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Space;

/// A flight under gravity alone, from a point to a target. A [`Body`](crate::Body) with no drag that
/// is given its velocity follows it, whatever the step.
///
/// ```
/// use osdl_linear::{Vec3, vec3};
/// use osdl_simulation::Throw;
///
/// let (window, gravity) = (vec3(12.0, 5.0, 3.0), vec3(0.0, 0.0, -9.81));
/// let [flat, lob] = Throw::at_speed(Vec3::ZERO, window, 15.0, gravity).unwrap();
/// assert!(flat.duration() < lob.duration());
/// assert!(lob.at(lob.duration()).distance(window) < 1e-4);
/// assert_eq!(Throw::at_speed(Vec3::ZERO, window, 5.0, gravity), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw<V> {
    from: V,
    velocity: V,
    gravity: V,
    pub(super) seconds: f32,
}

impl<V: Space> Throw<V> {
    /// The throw that arrives after `time`. `None` unless that is above zero, and all numbers, the
    /// velocity too, are within 10⁹.
    pub fn lasting(from: V, to: V, time: Duration, gravity: V) -> Option<Self> {
        Self::in_seconds(from, to, time.as_secs_f64() as f32, gravity)
    }

    fn in_seconds(from: V, to: V, seconds: f32, gravity: V) -> Option<Self> {
        let velocity = (to - from) / seconds - gravity * (seconds / 2.0);
        let is_sound =
            [from, to, gravity, velocity, V::all(seconds)].iter().all(|v| v.is_within_limit());
        (is_sound && seconds > 0.0).then_some(Self { from, velocity, gravity, seconds })
    }

    /// The two throws that leave at `speed`, in m/s: the flat one, then the lob. With no gravity
    /// they are the same. `None` if the target is out of reach or at `from`, or a number is invalid.
    pub fn at_speed(from: V, to: V, speed: f32, gravity: V) -> Option<[Self; 2]> {
        // |way / t − gravity × t / 2| = speed, a quadratic in t².
        let (way, pull) = (to.wide() - from.wide(), gravity.wide());
        let middle = f64::from(speed) * f64::from(speed) + way.dot(pull);
        let spread = middle * middle - way.length_squared() * pull.length_squared();
        // At the limit of its reach, rounding must not lose the one throw that there is.
        let is_reached = speed > 0.0 && middle > 0.0 && spread >= -1e-6 * middle * middle;
        let sum = is_reached.then(|| middle + spread.max(0.0).sqrt())?;
        let throw = |squared: f64| Self::in_seconds(from, to, squared.sqrt() as f32, gravity);
        let flat = throw(2.0 * way.length_squared() / sum)?;
        Some([flat, throw(2.0 * sum / pull.length_squared()).unwrap_or(flat)])
    }

    /// At the start, in metres a second.
    pub fn velocity(&self) -> V {
        self.velocity
    }

    /// How long it takes to reach the target.
    pub fn duration(&self) -> Duration {
        Duration::try_from_secs_f32(self.seconds).unwrap_or_default()
    }

    /// Where it is after `time`, be that past the target.
    pub fn at(&self, time: Duration) -> V {
        let seconds = time.as_secs_f64() as f32;
        self.from + (self.velocity + self.gravity * (seconds / 2.0)) * seconds
    }
}
