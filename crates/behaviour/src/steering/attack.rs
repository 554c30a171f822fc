//! Striking, within a range and no faster than a cooldown.

use std::time::Duration;

use osdl_linear::Vec3;
use serde::{Deserialize, Serialize};

use super::Legs;
use crate::bounds::{self, up_to};

/// A blow or a shot, with its range and its cooldown.
///
/// ```
/// use osdl_behaviour::{Attack, Legs};
/// use osdl_linear::vec3;
/// use std::time::Duration;
///
/// let (mut orc, hero) = (Legs::new(vec3(1.5, 1.5, 0.0)), vec3(2.5, 1.5, 0.0));
/// let (mut axe, tick) = (Attack::new(1.2, Duration::from_secs(1)), Duration::from_millis(20));
/// let blows = (0..125).filter(|_| axe.strikes(&mut orc, Some(hero), tick)).count();
/// assert_eq!(blows, 3);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    #[serde(deserialize_with = "bounds::amount::<1_000_000, _>")]
    range: f32,
    cooldown: Duration,
    /// From the start of the next tick until it is ready.
    wait: Duration,
}

impl Attack {
    /// One that reaches `range` cells, and is ready. NaN counts as 0.
    pub fn new(range: f32, cooldown: Duration) -> Self {
        Self { range: up_to(range, 1_000_000), cooldown, wait: Duration::ZERO }
    }

    /// Whether `target` is near enough: [pursue](crate::Navigator::pursue) it until it is.
    pub fn is_in_range(&self, legs: &Legs, target: Vec3) -> bool {
        legs.position.distance(target) <= self.range
    }

    /// Whether it strikes during a tick of `elapsed`. The walker turns to a target in range.
    ///
    /// Call it each tick, so that it cools down. Give a `target` only while that is perceived, and
    /// nothing is struck through a wall. The pace does not depend on the tick rate, up to one a tick.
    pub fn strikes(&mut self, legs: &mut Legs, target: Option<Vec3>, elapsed: Duration) -> bool {
        let target = target.filter(|&target| self.is_in_range(legs, target));
        if let Some(target) = target {
            legs.look_at(target);
        }
        let strikes = target.is_some() && self.wait < elapsed;
        if strikes {
            self.wait = self.wait.saturating_add(self.cooldown);
        }
        self.wait = self.wait.saturating_sub(elapsed);
        strikes
    }
}
