//! The one transcendental function that content depends on.
//!
//! IEEE 754 fixes every bit of `+`, `-`, `*`, `/` and the square root, and nothing else. A maths
//! library may round differently in its next version, which would change what a seed gives.

use std::f64::consts::{LN_2, SQRT_2};

/// The natural logarithm of a positive, normal number, within a few units in the last place.
pub(crate) fn ln(x: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let mut exponent = (x.to_bits() >> 52) as i32 - 1023;
    let mut mantissa = f64::from_bits(x.to_bits() & FRACTION | 1f64.to_bits());
    if mantissa > SQRT_2 {
        mantissa /= 2.0;
        exponent += 1;
    }
    // ln m = 2 artanh s, and |s| < 0.172, so the twelfth term is below 1e-18.
    let s = (mantissa - 1.0) / (mantissa + 1.0);
    let series = (0..11).rev().fold(0.0, |sum, k| sum * (s * s) + 1.0 / f64::from(2 * k + 1));
    f64::from(exponent) * LN_2 + 2.0 * s * series
}

#[cfg(test)]
mod tests {
    use crate::Random;

    #[test]
    fn it_agrees_with_the_systems_logarithm() {
        let mut random = Random::new(1);
        for _ in 0..100_000 {
            let anywhere = f64::from_bits(random.range(1 << 52..0x7ff << 52));
            for x in [anywhere, random.range(0.5..2.0), 1.0] {
                assert!((super::ln(x) - x.ln()).abs() <= x.ln().abs() * 1e-15, "{x}");
            }
        }
    }
}
