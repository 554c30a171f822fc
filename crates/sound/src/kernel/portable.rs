//! Four lanes in an array, which the compiler turns into the instructions that it may assume.

use std::array;

use super::{BITS, Number, vector::Lanes};

#[derive(Clone, Copy)]
pub(super) struct Quad([f32; 4]);

impl Number for Quad {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self([value; 4])
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] - other.0[lane]))
    }
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] * other.0[lane]))
    }
}

impl Lanes for Quad {
    const COUNT: usize = 4;

    #[inline(always)]
    fn load(from: &[f32]) -> Self {
        Self(array::from_fn(|lane| from[..4][lane]))
    }

    #[inline(always)]
    fn store(self, to: &mut [f32]) {
        to[..4].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn taps<const REGISTERS: usize>(
        source: &[f32],
        start: u32,
        offsets: &[u32],
    ) -> ([Self; 4], Self) {
        let positions: [u32; 4] = array::from_fn(|lane| start.wrapping_add(offsets[..4][lane]));
        let [a, b, c, d] =
            positions.map(|position| Self::load(&source[(position >> BITS) as usize..]).0);
        let fractions =
            Self(positions.map(|position| (position % (1 << BITS)).cast_signed() as f32));
        let taps = array::from_fn(|tap| Self([a[tap], b[tap], c[tap], d[tap]]));
        (taps, fractions.mul(Self::splat(1.0 / (1 << BITS) as f32)))
    }
}
