//! AVX2 and AVX-512. The register types are private, and used only under the two functions that
//! enable their instructions. That is why their operations can be safe to call.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{
    BITS, Job, Number,
    vector::{self, Lanes},
};

const FRACTION: i32 = (1 << BITS) - 1;
/// The float whose last bit is worth one step of a fraction, which can so be added with an `or`.
const CARRIER: f32 = (1 << (23 - BITS)) as f32;

#[target_feature(enable = "avx2")]
pub(super) fn mix_avx2(job: Job<'_>) {
    vector::mix::<Avx2>(job);
}

#[target_feature(enable = "avx512f")]
pub(super) fn mix_avx512(job: Job<'_>) {
    vector::mix::<Avx512>(job);
}

/// The highest index from which four samples can be gathered.
#[inline(always)]
fn last_index(source: &[f32]) -> i32 {
    source[4..].len().min(1 << (32 - BITS)) as i32
}

/// Defines functions whose bodies are made of intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident $(<const $n:ident: usize>)? ($($arguments:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name $(<const $n: usize>)? ($($arguments)*) $(-> $result)? {
            // SAFETY: the instructions were detected (see the module). Every load and store is
            // in a slice that was just cut to its length, and a gather's indices are held to `last_index`.
            unsafe { $body }
        }
    )*};
}

#[derive(Clone, Copy)]
struct Avx2(__m256);

impl Number for Avx2 {
    intrinsics! {
        fn splat(value: f32) -> Self { Self(_mm256_set1_ps(value)) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_ps(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm256_sub_ps(self.0, other.0)) }
        fn mul(self, other: Self) -> Self { Self(_mm256_mul_ps(self.0, other.0)) }
    }
}

impl Lanes for Avx2 {
    const COUNT: usize = 8;

    intrinsics! {
        fn load(from: &[f32]) -> Self { Self(_mm256_loadu_ps(from[..8].as_ptr())) }
        fn store(self, to: &mut [f32]) { _mm256_storeu_ps(to[..8].as_mut_ptr(), self.0) }
        fn prefetch(address: *const f32) { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }

        fn taps<const REGISTERS: usize>(source: &[f32], start: u32, offsets: &[u32]) -> ([Self; 4], Self) {
            let offsets = _mm256_loadu_si256(offsets[..8].as_ptr().cast());
            let positions = _mm256_add_epi32(offsets, _mm256_set1_epi32(start.cast_signed()));
            let indices = _mm256_srli_epi32::<{ BITS as i32 }>(positions);
            let in_second = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(indices));
            let source = if REGISTERS == 0 { source } else { &source[..8 * REGISTERS + 3] };
            let mut taps = [Self::splat(0.0); 4];
            for (at, tap) in taps.iter_mut().enumerate() {
                if REGISTERS == 0 {
                    let indices = _mm256_min_epu32(indices, _mm256_set1_epi32(last_index(source)));
                    tap.0 = _mm256_i32gather_ps::<4>(source[at..].as_ptr(), indices);
                    continue;
                }
                tap.0 = _mm256_permutevar8x32_ps(Self::load(&source[at..]).0, indices);
                if REGISTERS == 2 {
                    let second = _mm256_permutevar8x32_ps(Self::load(&source[at + 8..]).0, indices);
                    tap.0 = _mm256_blendv_ps(tap.0, second, in_second);
                }
            }
            let fractions = _mm256_and_si256(positions, _mm256_set1_epi32(FRACTION));
            let carried = _mm256_or_si256(fractions, _mm256_castps_si256(Self::splat(CARRIER).0));
            (taps, Self(_mm256_castsi256_ps(carried)).sub(Self::splat(CARRIER)))
        }
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512);

impl Number for Avx512 {
    intrinsics! {
        fn splat(value: f32) -> Self { Self(_mm512_set1_ps(value)) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_ps(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_ps(self.0, other.0)) }
        fn mul(self, other: Self) -> Self { Self(_mm512_mul_ps(self.0, other.0)) }
    }
}

impl Lanes for Avx512 {
    const COUNT: usize = 16;

    intrinsics! {
        fn load(from: &[f32]) -> Self { Self(_mm512_loadu_ps(from[..16].as_ptr())) }
        fn store(self, to: &mut [f32]) { _mm512_storeu_ps(to[..16].as_mut_ptr(), self.0) }
        fn prefetch(address: *const f32) { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }

        fn taps<const REGISTERS: usize>(source: &[f32], start: u32, offsets: &[u32]) -> ([Self; 4], Self) {
            let offsets = _mm512_loadu_si512(offsets[..16].as_ptr().cast());
            let positions = _mm512_add_epi32(offsets, _mm512_set1_epi32(start.cast_signed()));
            let indices = _mm512_srli_epi32::<BITS>(positions);
            let source = if REGISTERS == 0 { source } else { &source[..16 * REGISTERS + 3] };
            let mut taps = [Self::splat(0.0); 4];
            for (at, tap) in taps.iter_mut().enumerate() {
                if REGISTERS == 0 {
                    let indices = _mm512_min_epu32(indices, _mm512_set1_epi32(last_index(source)));
                    tap.0 = _mm512_i32gather_ps::<4>(indices, source[at..].as_ptr());
                    continue;
                }
                let first = Self::load(&source[at..]).0;
                tap.0 = match REGISTERS {
                    1 => _mm512_permutexvar_ps(indices, first),
                    _ => _mm512_permutex2var_ps(first, indices, Self::load(&source[at + 16..]).0),
                };
            }
            let fractions = _mm512_and_si512(positions, _mm512_set1_epi32(FRACTION));
            let carried = _mm512_or_si512(fractions, _mm512_castps_si512(Self::splat(CARRIER).0));
            (taps, Self(_mm512_castsi512_ps(carried)).sub(Self::splat(CARRIER)))
        }
    }
}
