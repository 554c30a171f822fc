//! NEON, on 64-bit Arm.

use std::arch::aarch64::*;

use super::{Lanes, Pair, Task, intrinsics, window};

#[target_feature(enable = "neon")]
#[inline(never)]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Pair<Pair<Quad>>>()
}

#[derive(Clone, Copy)]
struct Quad(uint32x4_t);

/// The byte shuffle that copies each pixel's alpha over the pixel.
const ALPHAS: [u32; 4] = [0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f];

impl Quad {
    intrinsics! {
        fn halves(self) -> uint16x8_t { vreinterpretq_u16_u32(self.0) }
        fn from_halves(halves: uint16x8_t) -> Self { Self(vreinterpretq_u32_u16(halves)) }
        fn shuffle(self, order: Self) -> Self {
            let (bytes, order) = (vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(order.0));
            Self(vreinterpretq_u32_u8(vqtbl1q_u8(bytes, order)))
        }
    }
}

impl Lanes for Quad {
    const COUNT: usize = 4;
    type Picker = (usize, Self);

    intrinsics! {
        fn splat(value: u32) -> Self { Self(vdupq_n_u32(value)) }
        fn load(from: &[u32]) -> Self { Self(vld1q_u32(from[..4].as_ptr())) }
        fn store(self, to: &mut [u32]) { vst1q_u32(to[..4].as_mut_ptr(), self.0) }

        fn and(self, other: Self) -> Self { Self(vandq_u32(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(vbicq_u32(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u32(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(vshlq_u32(self.0, vdupq_n_s32(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(vshlq_u32(self.0, vdupq_n_s32(-(bits as i32)))) }
        fn or_lanes(self) -> u32 {
            let halves = vorr_u32(vget_low_u32(self.0), vget_high_u32(self.0));
            vget_lane_u32::<0>(halves) | vget_lane_u32::<1>(halves)
        }

        fn add16(self, other: Self) -> Self { Self::from_halves(vaddq_u16(self.halves(), other.halves())) }
        fn sub16(self, other: Self) -> Self { Self::from_halves(vsubq_u16(self.halves(), other.halves())) }
        fn mul16(self, other: Self) -> Self {
            let (a, b) = (vreinterpretq_s16_u32(self.0), vreinterpretq_s16_u32(other.0));
            Self(vreinterpretq_u32_s16(vqrdmulhq_s16(a, b)))
        }
        fn halve16(self) -> Self { Self::from_halves(vrshrq_n_u16::<1>(self.halves())) }
        fn shr16(self) -> Self { Self::from_halves(vshrq_n_u16::<8>(self.halves())) }
        fn shl16(self) -> Self { Self::from_halves(vshlq_n_u16::<8>(self.halves())) }

        fn picker(indices: &[u32]) -> Option<Self::Picker> {
            let start = window(indices, 4)?;
            let lanes = vsubq_u32(Self::load(indices).0, Self::splat(start).0);
            // Lane n is bytes 4n to 4n + 3.
            Some((start as usize, Self(vmlaq_n_u32(Self::splat(0x0302_0100).0, lanes, 0x0404_0404))))
        }
    }

    #[inline(always)]
    fn spread_alpha(self) -> Self {
        self.shuffle(Self::load(&ALPHAS))
    }

    #[inline(always)]
    fn pick(row: &[u32], picker: &Self::Picker) -> Self {
        Self::load(&row[picker.0..]).shuffle(picker.1)
    }
}
