//! AVX-512, AVX2 and SSSE3.

use std::arch::x86_64::*;

use super::{Lanes, Pair, Task, intrinsics, window};

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
}

/// Asking for VBMI2 also leaves out the early processors that slow down under AVX-512.
pub(super) fn has_avx512() -> bool {
    has_avx2() && is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi2")
}

#[target_feature(enable = "avx512bw,avx512vbmi2,avx2,bmi1,bmi2,lzcnt")]
#[inline(never)]
pub(super) fn run_avx512<T: Task>(task: T) -> T::Output {
    task.run::<Zmm>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
#[inline(never)]
pub(super) fn run_avx2<T: Task>(task: T) -> T::Output {
    task.run::<Pair<Ymm>>()
}

#[target_feature(enable = "ssse3")]
#[inline(never)]
pub(super) fn run_ssse3<T: Task>(task: T) -> T::Output {
    task.run::<Pair<Pair<Xmm>>>()
}

#[derive(Clone, Copy)]
struct Zmm(__m512i);

#[derive(Clone, Copy)]
struct Ymm(__m256i);

#[derive(Clone, Copy)]
struct Xmm(__m128i);

/// The byte shuffle that copies each pixel's alpha over the pixel.
const ALPHAS: [u32; 4] = [0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f];
/// The byte shuffle that copies each even byte over the next one.
const EVEN_BYTES: [u32; 4] = [0x0202_0000, 0x0606_0404, 0x0a0a_0808, 0x0e0e_0c0c];

/// The low byte of each half of `low`, under the low byte of the same half of `high`.
#[target_feature(enable = "avx512bw")]
#[inline]
fn join_bytes(low: __m512i, high: __m512i) -> __m512i {
    // With a mask that it can read, the compiler makes three instructions of this shuffle, in a
    // blend of nine. This way it makes one, and loads the mask once for a whole loop.
    let mut odd_bytes = 0xaaaa_aaaa_aaaa_aaaa_u64;
    // SAFETY: there is no instruction.
    unsafe {
        std::arch::asm!("/* {} */", inout(kreg) odd_bytes, options(pure, nomem, nostack, preserves_flags));
    }
    let order = _mm512_broadcast_i32x4(Xmm::load(&EVEN_BYTES).0);
    _mm512_mask_shuffle_epi8(low, odd_bytes, high, order)
}

/// The highest index from which a gather can read two of `pixels`.
#[inline(always)]
fn last_pair(pixels: &[u32]) -> u32 {
    pixels[2..].len().min(i32::MAX as usize) as u32
}

/// The two pixels at `index` in each of `rows`. On an Ice Lake Xeon, these plain loads took a third
/// of the time of gathers.
///
/// # Safety
/// `index` is at most the [`last_pair`] of both rows.
#[inline(always)]
unsafe fn quad(rows: [&[u32]; 2], index: &u32) -> __m128i {
    // SAFETY: the caller keeps both loads within their rows, and SSE2 is always there.
    unsafe {
        // Or else the compiler takes it out of a register, with slower shuffles.
        let index = std::ptr::from_ref(index).read_volatile() as usize;
        let upper = _mm_loadl_epi64(rows[0].as_ptr().add(index).cast());
        _mm_unpacklo_epi64(upper, _mm_loadl_epi64(rows[1].as_ptr().add(index).cast()))
    }
}

impl Lanes for Zmm {
    const COUNT: usize = 16;
    type Picker = (usize, Self);

    intrinsics! {
        fn splat(value: u32) -> Self { Self(_mm512_set1_epi32(value as i32)) }
        fn load(from: &[u32]) -> Self { Self(_mm512_loadu_si512(from[..16].as_ptr().cast())) }
        fn store(self, to: &mut [u32]) { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0) }

        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm512_sllv_epi32(self.0, Self::splat(bits).0)) }
        fn shr(self, bits: u32) -> Self { Self(_mm512_srlv_epi32(self.0, Self::splat(bits).0)) }
        fn funnel(self, high: Self, bits: u32) -> Self {
            Self(_mm512_shrdv_epi32(self.0, high.0, Self::splat(bits).0))
        }
        fn or_lanes(self) -> u32 { _mm512_reduce_or_epi32(self.0) as u32 }

        fn add16(self, other: Self) -> Self { Self(_mm512_add_epi16(self.0, other.0)) }
        fn sub16(self, other: Self) -> Self { Self(_mm512_sub_epi16(self.0, other.0)) }
        fn mul16(self, other: Self) -> Self { Self(_mm512_mulhrs_epi16(self.0, other.0)) }
        fn halve16(self) -> Self { Self(_mm512_avg_epu16(self.0, _mm512_setzero_si512())) }
        fn shr16(self) -> Self { Self(_mm512_srli_epi16::<8>(self.0)) }
        fn shl16(self) -> Self { Self(_mm512_slli_epi16::<8>(self.0)) }
        fn sub_bytes(self, low: Self, high: Self) -> Self {
            Self(_mm512_sub_epi8(self.0, join_bytes(low.0, high.0)))
        }
        fn spread_alpha(self) -> Self {
            Self(_mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(Xmm::load(&ALPHAS).0)))
        }

        fn picker(indices: &[u32]) -> Option<Self::Picker> {
            let start = window(indices, 16)?;
            Some((start as usize, Self(_mm512_sub_epi32(Self::load(indices).0, Self::splat(start).0))))
        }
        fn pick(row: &[u32], picker: &Self::Picker) -> Self {
            Self(_mm512_permutexvar_epi32(picker.1.0, Self::load(&row[picker.0..]).0))
        }
        fn gather_pairs(pixels: &[u32], indices: Self) -> [Self; 2] {
            let indices = _mm512_min_epu32(indices.0, Self::splat(last_pair(pixels)).0);
            let (low, high) = (_mm512_castsi512_si256(indices), _mm512_extracti64x4_epi64::<1>(indices));
            let low = _mm512_i32gather_epi64::<4>(low, pixels.as_ptr().cast());
            let high = _mm512_i32gather_epi64::<4>(high, pixels.as_ptr().cast());
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_or_si512(even, Self::splat(1).0);
            [Self(_mm512_permutex2var_epi32(low, even, high)), Self(_mm512_permutex2var_epi32(low, odd, high))]
        }
        fn gather_quads(pixels: &[u32], stride: usize, indices: Self) -> [Self; 4] {
            let rows = [pixels, &pixels[stride..]];
            let at = Self(_mm512_min_epu32(indices.0, Self::splat(last_pair(rows[1])).0)).to_array();
            let mut quads = [_mm512_setzero_si512(); 4];
            for (lane, four) in quads.iter_mut().enumerate() {
                *four = _mm512_castsi128_si512(quad(rows, &at[lane]));
                *four = _mm512_inserti32x4::<1>(*four, quad(rows, &at[lane + 4]));
                *four = _mm512_inserti32x4::<2>(*four, quad(rows, &at[lane + 8]));
                *four = _mm512_inserti32x4::<3>(*four, quad(rows, &at[lane + 12]));
            }
            let [a, b, c, d] = quads;
            let upper = (_mm512_unpacklo_epi32(a, b), _mm512_unpacklo_epi32(c, d));
            let lower = (_mm512_unpackhi_epi32(a, b), _mm512_unpackhi_epi32(c, d));
            [
                Self(_mm512_unpacklo_epi64(upper.0, upper.1)), Self(_mm512_unpackhi_epi64(upper.0, upper.1)),
                Self(_mm512_unpacklo_epi64(lower.0, lower.1)), Self(_mm512_unpackhi_epi64(lower.0, lower.1)),
            ]
        }
        fn prefetch(pixel: *const u32) { _mm_prefetch::<_MM_HINT_T1>(pixel.cast()) }
    }
}

impl Lanes for Ymm {
    const COUNT: usize = 8;
    type Picker = (usize, Self);

    intrinsics! {
        fn splat(value: u32) -> Self { Self(_mm256_set1_epi32(value as i32)) }
        fn load(from: &[u32]) -> Self { Self(_mm256_loadu_si256(from[..8].as_ptr().cast())) }
        fn store(self, to: &mut [u32]) { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0) }

        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0)) }
        fn shr(self, bits: u32) -> Self { Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0)) }
        fn or_lanes(self) -> u32 {
            let upper = _mm256_extracti128_si256::<1>(self.0);
            Xmm(_mm_or_si128(_mm256_castsi256_si128(self.0), upper)).or_lanes()
        }

        fn add16(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn sub16(self, other: Self) -> Self { Self(_mm256_sub_epi16(self.0, other.0)) }
        fn mul16(self, other: Self) -> Self { Self(_mm256_mulhrs_epi16(self.0, other.0)) }
        fn halve16(self) -> Self { Self(_mm256_avg_epu16(self.0, _mm256_setzero_si256())) }
        fn shr16(self) -> Self { Self(_mm256_srli_epi16::<8>(self.0)) }
        fn shl16(self) -> Self { Self(_mm256_slli_epi16::<8>(self.0)) }
        fn spread_alpha(self) -> Self {
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(Xmm::load(&ALPHAS).0)))
        }

        fn picker(indices: &[u32]) -> Option<Self::Picker> {
            let start = window(indices, 8)?;
            Some((start as usize, Self(_mm256_sub_epi32(Self::load(indices).0, Self::splat(start).0))))
        }
        fn pick(row: &[u32], picker: &Self::Picker) -> Self {
            Self(_mm256_permutevar8x32_epi32(Self::load(&row[picker.0..]).0, picker.1.0))
        }
        fn gather_quads(pixels: &[u32], stride: usize, indices: Self) -> [Self; 4] {
            let rows = [pixels, &pixels[stride..]];
            let at = Self(_mm256_min_epu32(indices.0, Self::splat(last_pair(rows[1])).0)).to_array();
            let mut quads = [_mm256_setzero_si256(); 4];
            for (lane, two) in quads.iter_mut().enumerate() {
                *two = _mm256_setr_m128i(quad(rows, &at[lane]), quad(rows, &at[lane + 4]));
            }
            let [a, b, c, d] = quads;
            let upper = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
            let lower = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
            [
                Self(_mm256_unpacklo_epi64(upper.0, upper.1)), Self(_mm256_unpackhi_epi64(upper.0, upper.1)),
                Self(_mm256_unpacklo_epi64(lower.0, lower.1)), Self(_mm256_unpackhi_epi64(lower.0, lower.1)),
            ]
        }
        fn prefetch(pixel: *const u32) { _mm_prefetch::<_MM_HINT_T1>(pixel.cast()) }
    }
}

impl Lanes for Xmm {
    const COUNT: usize = 4;
    type Picker = (usize, Self);

    intrinsics! {
        fn splat(value: u32) -> Self { Self(_mm_set1_epi32(value as i32)) }
        fn load(from: &[u32]) -> Self { Self(_mm_loadu_si128(from[..4].as_ptr().cast())) }
        fn store(self, to: &mut [u32]) { _mm_storeu_si128(to[..4].as_mut_ptr().cast(), self.0) }

        fn and(self, other: Self) -> Self { Self(_mm_and_si128(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm_andnot_si128(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm_or_si128(self.0, other.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn or_lanes(self) -> u32 {
            let halves = _mm_or_si128(self.0, _mm_shuffle_epi32::<0b01_00_11_10>(self.0));
            _mm_cvtsi128_si32(_mm_or_si128(halves, _mm_shuffle_epi32::<0b10_11_00_01>(halves))) as u32
        }

        fn add16(self, other: Self) -> Self { Self(_mm_add_epi16(self.0, other.0)) }
        fn sub16(self, other: Self) -> Self { Self(_mm_sub_epi16(self.0, other.0)) }
        fn mul16(self, other: Self) -> Self { Self(_mm_mulhrs_epi16(self.0, other.0)) }
        fn halve16(self) -> Self { Self(_mm_avg_epu16(self.0, _mm_setzero_si128())) }
        fn shr16(self) -> Self { Self(_mm_srli_epi16::<8>(self.0)) }
        fn shl16(self) -> Self { Self(_mm_slli_epi16::<8>(self.0)) }
        fn spread_alpha(self) -> Self { Self(_mm_shuffle_epi8(self.0, Self::load(&ALPHAS).0)) }

        fn picker(indices: &[u32]) -> Option<Self::Picker> {
            let start = window(indices, 4)?;
            let lanes = Self(_mm_sub_epi32(Self::load(indices).0, Self::splat(start).0));
            // Lane n is bytes 4n to 4n + 3.
            Some((start as usize, lanes.shl(26).spread_alpha().or(Self::splat(0x0302_0100))))
        }
        fn pick(row: &[u32], picker: &Self::Picker) -> Self {
            Self(_mm_shuffle_epi8(Self::load(&row[picker.0..]).0, picker.1.0))
        }
        fn prefetch(pixel: *const u32) { _mm_prefetch::<_MM_HINT_T1>(pixel.cast()) }
    }
}
