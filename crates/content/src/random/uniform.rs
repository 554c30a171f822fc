//! Even draws from a range of integers or floats.

use std::ops::Bound::{self, Excluded, Included, Unbounded};

use crate::Random;

/// A number that [`Random::range`] can draw: `f32`, `f64`, or an integer of up to 64 bits.
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Uniform: Sealed + Copy {}

pub(crate) trait Sealed: Copy {
    fn draw(random: &mut Random, start: Bound<Self>, end: Bound<Self>) -> Self;
}

// Every width takes the same path, so `usize` gives the same on 32 and 64 bits.
macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Uniform for $integer {}

        impl Sealed for $integer {
            #[inline]
            fn draw(random: &mut Random, start: Bound<Self>, end: Bound<Self>) -> Self {
                let first = match start {
                    Included(start) => start,
                    Excluded(start) => start.saturating_add(1),
                    Unbounded => Self::MIN,
                } as i128;
                let after = match end {
                    Included(end) => end as i128 + 1,
                    Excluded(end) => end as i128,
                    Unbounded => Self::MAX as i128 + 1,
                };
                let offset = match u64::try_from((after - first).max(0)) {
                    Ok(count) => random.below(count),
                    Err(_) => random.bits(),
                };
                (first + i128::from(offset)) as Self
            }
        }
    )*};
}

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Uniform for $float {}

        impl Sealed for $float {
            #[inline]
            fn draw(random: &mut Random, start: Bound<Self>, end: Bound<Self>) -> Self {
                let low = match start {
                    Included(start) | Excluded(start) => start.clamp(Self::MIN, Self::MAX),
                    Unbounded => Self::MIN,
                };
                let (high, last) = match end {
                    Included(end) => (end, end),
                    Excluded(end) => (end, end.next_down()),
                    Unbounded => (Self::MAX, Self::MAX),
                };
                let along = random.fraction();
                if low < last {
                    let high = f64::from(high.min(Self::MAX));
                    let value = f64::from(low) * (1.0 - along) + high * along;
                    (value as Self).clamp(low, last.min(Self::MAX))
                } else {
                    low
                }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
floats!(f32 f64);
