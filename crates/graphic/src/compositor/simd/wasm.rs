//! WebAssembly's 128-bit vectors. A module cannot ask for them as it runs, so they are always used:
//! every current browser has them.

#![allow(unused_unsafe, reason = "here, only the loads and stores need it")]

use std::arch::wasm32::*;

use super::{Lanes, Pair, Task, intrinsics, window};

#[target_feature(enable = "simd128")]
#[inline(never)]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Pair<Pair<Quad>>>()
}

#[derive(Clone, Copy)]
struct Quad(v128);

impl Lanes for Quad {
    const COUNT: usize = 4;
    type Picker = (usize, Self);

    intrinsics! {
        fn splat(value: u32) -> Self { Self(u32x4_splat(value)) }
        fn load(from: &[u32]) -> Self { Self(v128_load(from[..4].as_ptr().cast())) }
        fn store(self, to: &mut [u32]) { v128_store(to[..4].as_mut_ptr().cast(), self.0) }

        fn and(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        // These instructions take their count modulo 32.
        fn shl(self, bits: u32) -> Self { Self(if bits < 32 { u32x4_shl(self.0, bits) } else { u32x4_splat(0) }) }
        fn shr(self, bits: u32) -> Self { Self(if bits < 32 { u32x4_shr(self.0, bits) } else { u32x4_splat(0) }) }
        fn or_lanes(self) -> u32 {
            let halves = u64x2_extract_lane::<0>(self.0) | u64x2_extract_lane::<1>(self.0);
            (halves | halves >> 32) as u32
        }

        fn add16(self, other: Self) -> Self { Self(u16x8_add(self.0, other.0)) }
        fn sub16(self, other: Self) -> Self { Self(u16x8_sub(self.0, other.0)) }
        fn mul16(self, other: Self) -> Self { Self(i16x8_q15mulr_sat(self.0, other.0)) }
        fn halve16(self) -> Self { Self(u16x8_avgr(self.0, u16x8_splat(0))) }
        fn shr16(self) -> Self { Self(u16x8_shr(self.0, 8)) }
        fn shl16(self) -> Self { Self(u16x8_shl(self.0, 8)) }
        fn spread_alpha(self) -> Self {
            Self(u8x16_shuffle::<3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15>(self.0, self.0))
        }

        fn picker(indices: &[u32]) -> Option<Self::Picker> {
            let start = window(indices, 4)?;
            let lanes = u32x4_sub(Self::load(indices).0, u32x4_splat(start));
            // Lane n is bytes 4n to 4n + 3.
            let bytes = u32x4_add(u32x4_mul(lanes, u32x4_splat(0x0404_0404)), u32x4_splat(0x0302_0100));
            Some((start as usize, Self(bytes)))
        }
        fn pick(row: &[u32], picker: &Self::Picker) -> Self {
            Self(u8x16_swizzle(Self::load(&row[picker.0..]).0, picker.1.0))
        }
    }
}
