//! Floating point that the compiler turns into vector instructions.
//!
//! Kernels only add, multiply, divide and take roots, which every processor rounds alike. Unlike
//! `max`, `min` and `as`, these functions are one instruction each.

use super::simd::STRIP;

/// `value` for each lane of a strip, given the lane's number.
#[inline(always)]
pub(super) fn lanes<T: Copy + Default>(value: impl Fn(f32) -> T) -> [T; STRIP] {
    let mut values = [T::default(); STRIP];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane as f32);
    }
    values
}

/// `b` if `a` is NaN.
#[inline(always)]
pub(super) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// `b` if `a` is NaN.
#[inline(always)]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The nearest whole number in the low half, for a value from 0 to 65,535.
#[inline(always)]
pub(super) fn round(value: f32) -> u32 {
    (value + 8_388_608.0).to_bits()
}
