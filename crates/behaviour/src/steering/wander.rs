//! Strolling with no goal.

use std::f32::consts::PI;
use std::time::Duration;

use osdl_content::Random;
use osdl_linear::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Legs, direction};
use crate::bounds::{self, brought_near, up_to};

/// How long it keeps one curve, in seconds.
const SPELL: f32 = 0.75;
/// Its tightest curve, in radians a second.
const CURVE: f32 = 1.5;

/// A stroll in smooth curves, which turns back from walls. It plans no route, so it costs little.
///
/// ```
/// use osdl_behaviour::{NavGrid, Legs, Wander};
/// use osdl_content::Random;
/// use osdl_linear::{uvec3, vec3};
/// use std::time::Duration;
///
/// let (meadow, tick) = (NavGrid::from_fn(uvec3(40, 40, 1), |_| true)?, Duration::from_millis(16));
/// let mut goat = Legs::new(vec3(20.0, 20.0, 0.0));
/// let mut stroll = Wander::new(Random::new(7)).within(goat.position(), 4.0);
///
/// let velocity = stroll.steer(&goat, tick);
/// goat.step(&meadow, velocity, tick);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wander {
    random: Random,
    #[serde(deserialize_with = "bounds::angle")]
    bearing: f32,
    #[serde(deserialize_with = "bounds::angle")]
    curve: f32,
    /// Seconds until it picks another curve.
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    left: f32,
    #[serde(deserialize_with = "bounds::point")]
    home: Vec3,
    #[serde(deserialize_with = "bounds::amount::<4_000_000, _>")]
    tether: f32,
}

impl Wander {
    /// It draws its whims from `random`: give each creature a [numbered](Random::numbered) one.
    pub fn new(mut random: Random) -> Self {
        let bearing = random.range(-PI..PI);
        Self { random, bearing, curve: 0.0, left: 0.0, home: Vec3::ZERO, tether: 4e6 }
    }

    /// It turns for `home` whenever it is more than `radius` cells from there. NaN counts as 0.
    #[must_use]
    pub fn within(self, home: Vec3, radius: f32) -> Self {
        Self { home: brought_near(home), tether: up_to(radius, 4_000_000), ..self }
    }

    /// The velocity for a tick of `elapsed`, of which at most a second counts. It is at full speed.
    pub fn steer(&mut self, legs: &Legs, elapsed: Duration) -> Vec2 {
        let mut seconds = elapsed.as_secs_f32().min(1.0);
        while seconds > self.left {
            self.bearing += self.curve * self.left;
            seconds -= self.left;
            (self.curve, self.left) = (self.random.range(-CURVE..CURVE), SPELL);
        }
        self.bearing += self.curve * seconds;
        self.left -= seconds;
        let homeward = (self.home - legs.position).truncate();
        let is_going_that_way =
            || legs.velocity().dot(direction(self.bearing)) > 0.9 * legs.velocity().length();
        if legs.is_hindered && is_going_that_way() {
            self.bearing += PI + self.random.range(-1.2..1.2_f32);
        } else if homeward.length() > self.tether && !legs.is_hindered {
            let turn = direction(self.bearing).perp_dot(homeward).signum();
            self.bearing += turn * 4.0 * CURVE * elapsed.as_secs_f32().min(0.2);
        }
        if self.bearing.abs() > PI {
            self.bearing %= 2.0 * PI;
        }
        direction(self.bearing) * legs.speed
    }
}
