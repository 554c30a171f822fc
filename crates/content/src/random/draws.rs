//! The draws that need no table.

use std::f64::consts::TAU;
use std::ops::RangeBounds;

use osdl_linear::{Vec2, vec2};

use crate::{Random, Uniform, logarithm::ln};

impl Random {
    /// A number in `range`, each as likely: `range(1..=6)`, `range(0.0..1.0)`.
    ///
    /// An empty or reversed range, or one with a NaN, gives its start. An infinite bound counts as
    /// the largest finite number.
    #[inline]
    pub fn range<T: Uniform>(&mut self, range: impl RangeBounds<T>) -> T {
        T::draw(self, range.start_bound().cloned(), range.end_bound().cloned())
    }

    /// True with `probability`: never from 0 down or for NaN, always from 1 up.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < f64::from(probability)
    }

    /// A draw from a bell curve: two in three fall within `deviation` of `mean`. It is finite
    /// unless an argument is not, or it overflows.
    pub fn normal(&mut self, mean: f32, deviation: f32) -> f32 {
        // Marsaglia's polar method.
        let (x, _, square) = self.in_unit_disc();
        (f64::from(mean) + f64::from(deviation) * x * (-2.0 * ln(square) / square).sqrt()) as f32
    }

    /// The wait for something that happens at random, once every `mean` on average, in the same
    /// unit. It has the sign of `mean`, and is NaN or infinite if that is.
    pub fn exponential(&mut self, mean: f32) -> f32 {
        (f64::from(mean) * self.wait()) as f32
    }

    /// How many things happen at random in a time that has `mean` of them on average. It is 0 for
    /// a mean that is NaN or not positive, and stops at `u32::MAX`.
    pub fn poisson(&mut self, mean: f32) -> u32 {
        let mean = f64::from(mean);
        if mean >= 10.0 {
            return self.large_poisson(mean.min(1e10)) as u32;
        }
        let (mut count, mut time) = (0, self.wait());
        while time < mean {
            count += 1;
            time += self.wait();
        }
        count
    }

    /// A vector of length one, at any angle.
    pub fn direction(&mut self) -> Vec2 {
        let (x, y, square) = self.in_unit_disc();
        vec2((x / square.sqrt()) as f32, (y / square.sqrt()) as f32)
    }

    /// A point within `radius` of the origin, spread evenly by area. It is finite if `radius` is.
    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        let (x, y, _) = self.in_unit_disc();
        vec2(x as f32, y as f32) * radius
    }

    /// One of `items`, each as likely, unless there is none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..items.len()))
    }

    /// Puts `items` in any order, each as likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// Exponential with a mean of one, and never zero.
    fn wait(&mut self) -> f64 {
        -ln(self.fraction().max(f64::EPSILON / 4.0))
    }

    /// A point other than the centre, and the square of its distance.
    fn in_unit_disc(&mut self) -> (f64, f64, f64) {
        loop {
            let (x, y) = (2.0 * self.fraction() - 1.0, 2.0 * self.fraction() - 1.0);
            let square = x * x + y * y;
            if square > 0.0 && square < 1.0 {
                return (x, y, square);
            }
        }
    }

    /// Hörmann's transformed rejection with a squeeze, which holds for a mean from 10.
    fn large_poisson(&mut self, mean: f64) -> f64 {
        let b = 0.931 + 2.53 * mean.sqrt();
        let a = 0.02483 * b - 0.059;
        let (hat, squeeze) = (1.1239 + 1.1328 / (b - 3.4), 0.9277 - 3.6224 / (b - 2.0));
        loop {
            let (u, v) = (self.fraction() - 0.5, 1.0 - self.fraction());
            let margin = 0.5 - u.abs();
            let count = ((2.0 * a / margin + b) * u + mean + 0.43).floor();
            if margin >= 0.07 && v <= squeeze {
                return count;
            }
            if count >= 0.0
                && (margin >= 0.013 || v <= margin)
                && ln(v * hat / (a / (margin * margin) + b))
                    <= count * ln(mean) - mean - ln_factorial(count)
            {
                return count;
            }
        }
    }
}

/// Exact below 16, then by Stirling's series, which is within 1e-9 there.
fn ln_factorial(n: f64) -> f64 {
    if n < 16.0 {
        ln((1..=n as u32).map(f64::from).product())
    } else {
        n * ln(n) - n + ln(TAU * n) / 2.0 + 1.0 / (12.0 * n) - 1.0 / (360.0 * n * n * n)
    }
}
