//! How forces move a body over one step.

use osdl_linear::glam::DVec3;

use crate::collision::Gait;
use crate::{Body, Space};

/// What presses a body to the ground where there is no gravity, as seen from above, in m/s².
const STANDARD_GRAVITY: f64 = 9.806_65;

/// What the zones round a body do to it, for one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Medium<V> {
    /// The velocity that the body is drawn to, and how fast, in 1/s.
    flow: V,
    rate: f32,
    pub friction: f32,
}

impl<V: Space> Medium<V> {
    pub fn check(&self) -> Result<(), crate::Error> {
        // Over a tiny mass, a wind's rate may pass the usual limit.
        crate::error::not_negative(self.rate.clamp(-1.0, 1.0), "a current's rate")?;
        crate::error::not_negative(self.friction, "a friction")?;
        crate::error::finite(self.flow, "a current").map(drop)
    }

    pub fn add_flow(&mut self, flow: V, rate: f32) {
        if rate > 0.0 {
            self.rate += rate;
            self.flow = self.flow + (flow - self.flow) * (rate / self.rate);
        }
    }
}

impl<V: Space> Body<V> {
    /// Brings the velocity to the end of a step, and returns the way covered. Both are exact for
    /// steady forces, linear drag and currents, so no step is too long to be stable.
    #[inline]
    pub(crate) fn accelerate(&mut self, gravity: V, seconds: f32) -> V {
        let (force, medium) = (std::mem::take(&mut self.force), std::mem::take(&mut self.medium));
        if self.gait() == Gait::Driven {
            return self.velocity * seconds;
        }
        let resistance = medium.rate + medium.friction + self.drag[0] + self.drag[1];
        if resistance > 0.0 || force != V::default() {
            return self.struggle(gravity, force, medium, seconds.into());
        }
        let gain = gravity * (self.gravity_scale * seconds);
        let way = (self.velocity + gain * 0.5) * seconds;
        self.velocity = (self.velocity + gain).limited();
        way
    }

    fn struggle(&mut self, gravity: V, force: V, medium: Medium<V>, seconds: f64) -> V {
        let (start, mass) = (self.velocity.wide(), f64::from(self.mass));
        let weight = gravity.wide() * f64::from(self.gravity_scale);
        let push = weight + force.wide() / mass + medium.flow.wide() * f64::from(medium.rate);
        let over_step = |speed: f64| {
            let drag = f64::from(self.drag[0]) + f64::from(self.drag[1]) * speed;
            relax(start, push, f64::from(medium.rate) + drag / mass, seconds)
        };
        let (mut end, mut way) = over_step(start.length());
        if self.drag[1] > 0.0 {
            // Quadratic drag is taken as linear, at the speed half way.
            (end, way) = over_step((start.length() + end.length()) / 2.0);
        }
        if medium.friction > 0.0 {
            let down = gravity.wide().normalize_or_zero();
            let pressure = if down == DVec3::ZERO { STANDARD_GRAVITY } else { weight.length() };
            let level = |vector: DVec3| vector - down * vector.dot(down);
            let grip = f64::from(medium.friction) * pressure * seconds;
            let (slowed, covered) = rub(level(start), level(end), level(way), grip, seconds);
            (end, way) = (end - level(end) + slowed, way - level(way) + covered);
        }
        self.velocity = V::from_wide(end).limited();
        V::from_wide(way).limited()
    }
}

/// Solves v′ = `push` − `rate` × v. Returns the last velocity, and the way covered.
fn relax(start: DVec3, push: DVec3, rate: f64, seconds: f64) -> (DVec3, DVec3) {
    let decay = rate * seconds;
    let (first, second) = if decay < 1e-4 {
        (1.0 - decay / 2.0, 0.5 - decay / 6.0)
    } else {
        let first = -libm::expm1(-decay) / decay;
        (first, (1.0 - first) / decay)
    };
    let end = start * (1.0 - first * decay) + push * (first * seconds);
    (end, (start * first + push * (second * seconds)) * seconds)
}

/// The last velocity and the way covered, once dry friction has taken up to `grip` m/s from them.
fn rub(start: DVec3, end: DVec3, way: DVec3, grip: f64, seconds: f64) -> (DVec3, DVec3) {
    if end.length() > grip {
        let loss = end.normalize_or_zero() * grip;
        return (end - loss, way - loss * (seconds / 2.0));
    }
    // It stops within the step, after this part of it.
    let speed = start.length();
    let part = if speed > 0.0 { speed / (speed + grip - end.length()) } else { 0.0 };
    (DVec3::ZERO, start * (part * seconds / 2.0))
}
