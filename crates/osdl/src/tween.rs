use std::time::Duration;

use osdl_linear::Easing;
use serde::{Deserialize, Serialize};

use crate::Interpolate;

/// A value that moves through a list of targets as time passes. It holds no clock, so it pauses
/// with the game, and can be saved.
///
/// ```
/// use osdl::{Tween, linear::{Curve, Easing}};
/// use std::time::Duration;
///
/// let ms = Duration::from_millis;
/// // A notice that slides in, stays, and slides out.
/// let mut y = Tween::new(-40.0)
///     .to(20.0, ms(300), Easing::Out(Curve::Back))
///     .wait(ms(2000))
///     .to(-40.0, ms(200), Easing::Linear);
///
/// y.advance(ms(2400)); // In a game: tick.duration()
/// assert_eq!((y.value(), y.is_done()), (-10.0, false));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    start: T,
    legs: Vec<Leg<T>>,
    loops: bool,
    time: Duration,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Leg<T> {
    target: T,
    length: Duration,
    easing: Easing,
}

impl<T: Interpolate> Tween<T> {
    /// At rest at `value`.
    pub fn new(value: T) -> Self {
        Self { start: value, legs: Vec::new(), loops: false, time: Duration::ZERO }
    }

    /// Then goes to `target` in `time`, or jumps there if that is zero.
    #[must_use]
    pub fn to(mut self, target: T, time: Duration, easing: Easing) -> Self {
        self.legs.push(Leg { target, length: time, easing });
        self
    }

    /// Then goes to each of `targets` in turn, in the time `each`: along a route, for instance.
    #[must_use]
    pub fn through(
        self,
        targets: impl IntoIterator<Item = T>,
        each: Duration,
        easing: Easing,
    ) -> Self {
        targets.into_iter().fold(self, |tween, target| tween.to(target, each, easing))
    }

    /// Then stays where it is for `time`.
    #[must_use]
    pub fn wait(self, time: Duration) -> Self {
        let target = self.target();
        self.to(target, time, Easing::Linear)
    }

    /// Starts again at its end, for ever, unless it takes no time.
    #[must_use]
    pub fn looping(self) -> Self {
        Self { loops: true, ..self }
    }

    /// Gives up its course, and goes from where it is now to `target`.
    pub fn redirect(&mut self, target: T, time: Duration, easing: Easing) {
        *self = Self::new(self.value()).to(target, time, easing);
    }

    /// Lets `elapsed` go by. What is left of it after one leg counts toward the next.
    pub fn advance(&mut self, elapsed: Duration) {
        let (time, length) = (self.time.saturating_add(elapsed), self.length());
        self.time = match time.as_nanos().checked_rem(length.as_nanos()) {
            Some(nanos) if self.loops => Duration::from_nanos_u128(nanos),
            _ => time.min(length),
        };
    }

    /// Where it is now.
    pub fn value(&self) -> T {
        let (mut from, mut time) = (self.start, self.time);
        for leg in &self.legs {
            if time < leg.length {
                let progress = leg.easing.apply(time.div_duration_f32(leg.length));
                return from.interpolate(leg.target, progress);
            }
            (from, time) = (leg.target, time - leg.length);
        }
        from
    }

    /// Where it ends.
    pub fn target(&self) -> T {
        self.legs.last().map_or(self.start, |leg| leg.target)
    }

    /// Whether it has come to rest.
    pub fn is_done(&self) -> bool {
        self.time >= self.length()
    }

    fn length(&self) -> Duration {
        self.legs.iter().fold(Duration::ZERO, |sum, leg| sum.saturating_add(leg.length))
    }
}
