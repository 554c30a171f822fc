//! One particle. Only its birth is stored: the rest is a closed form of its age, so nothing
//! depends on the length of the steps.

use osdl_linear::{Vec2, Vec4};

use super::{Emitter, dice::Dice};
use crate::Color;

/// One of the [`Particles`](crate::Particles), as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Particle {
    /// Of its centre, in logical pixels.
    pub position: Vec2,
    /// In logical pixels a second.
    pub velocity: Vec2,
    /// In radians, clockwise.
    pub rotation: f32,
    /// Its width, in logical pixels.
    pub size: f32,
    /// Its tint.
    pub color: Color,
    /// How much of its life is past, from 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Birth {
    /// In nanoseconds on the particles' clock, as is `death`.
    time: u64,
    pub death: u64,
    position: Vec2,
    velocity: Vec2,
    rotation: f32,
    spin: f32,
    size: f32,
}

impl Birth {
    pub fn new(emitter: &Emitter, mut dice: Dice, time: u64, position: Vec2) -> Self {
        let [shortest, longest] = emitter.life;
        let life = shortest + ((longest - shortest) as f64 * f64::from(dice.fraction())) as u64;
        let (offset, heading) = emitter.shape.sample(&mut dice);
        let direction = Vec2::from_angle(heading + dice.between(emitter.direction));
        Self {
            time,
            death: time + life,
            position: position + offset,
            velocity: direction * dice.between(emitter.speed),
            rotation: dice.between(emitter.rotation),
            spin: dice.between(emitter.spin),
            size: dice.between(emitter.size),
        }
    }

    /// `now` is within its life.
    pub fn at(&self, emitter: &Emitter, now: u64) -> Particle {
        let age = (now - self.time) as f32;
        let (seconds, progress) = (age * 1e-9, age / (self.death - self.time) as f32);
        let (kept, coasted, fallen) = slowed(emitter.drag, seconds);
        let velocity = self.velocity * kept + emitter.gravity * coasted;
        let heading = if emitter.aligned { velocity.to_angle() } else { 0.0 };
        let scale = around(&emitter.scales, progress).map_or(1.0, |(a, b, t)| a + (b - a) * t);
        Particle {
            position: self.position + self.velocity * coasted + emitter.gravity * fallen,
            velocity,
            rotation: self.rotation + self.spin * seconds + heading,
            size: self.size * scale,
            color: around(&emitter.colors, progress).map_or(Color::WHITE, |(a, b, t)| mix(a, b, t)),
            progress,
        }
    }
}

/// The share of a speed that is left after `time` seconds, its integral, and the integral of that.
fn slowed(drag: f32, time: f32) -> (f32, f32, f32) {
    let x = drag * time;
    // Near zero the exact forms lose their digits, and their series take over.
    if x < 0.05 {
        let coasted = time * (1.0 - x / 2.0 + x * x / 6.0);
        return (1.0 - drag * coasted, coasted, time * time * (0.5 - x / 6.0 + x * x / 24.0));
    }
    let lost = -libm::expm1f(-x);
    (1.0 - lost, lost / drag, (time - lost / drag) / drag)
}

/// Of evenly spaced `stops`, those on each side of `progress`, and how far it is between them.
fn around<T: Copy>(stops: &[T], progress: f32) -> Option<(T, T, f32)> {
    let last = stops.len().checked_sub(1)?;
    let place = progress * last as f32;
    let index = (place as usize).min(last);
    Some((stops[index], stops[(index + 1).min(last)], place - index as f32))
}

/// Each colour counts for as much as it shows, so a transparent one lends no hue.
fn mix(from: Color, to: Color, amount: f32) -> Color {
    let channels = |Color { r, g, b, a }| Vec4::from_array([r, g, b, a].map(f32::from));
    let (from, to) = (channels(from), channels(to));
    let alpha = from.w + (to.w - from.w) * amount;
    let share = if alpha > 0.0 { to.w * amount / alpha } else { 0.0 };
    let [r, g, b, a] = (from.lerp(to, share).with_w(alpha) + 0.5).to_array().map(|it| it as u8);
    Color::rgba(r, g, b, a)
}
