//! The few vector operations that the compositor is written in, for each instruction set.
//!
//! The vector types are private to this module, and reach other code only through
//! [`Kernels::run`]. A `Kernels` exists only for instructions that the processor has. That is why
//! the operations can be safe to call.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod pair;
mod rows;
// A module with vectors in it runs nowhere without them, and a download would carry each kernel twice.
#[cfg(not(target_arch = "wasm32"))]
mod scalar;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

use pair::Pair;
pub(super) use rows::{four_lines, strips};

/// How many pixels of a row are handled at once, whatever the width of the registers.
pub(crate) const STRIP: usize = 16;

/// A vector of 32-bit lanes. The `16` operations see each lane as two 16-bit halves, and wrap.
pub(crate) trait Lanes: Copy {
    const COUNT: usize;
    /// A prepared list of indices for [`pick`](Self::pick).
    type Picker: Copy;

    fn splat(value: u32) -> Self;
    /// Reads the start of `from`.
    fn load(from: &[u32]) -> Self;
    /// Writes the start of `to`.
    fn store(self, to: &mut [u32]);
    /// The lanes, then zeros.
    #[inline(always)]
    fn to_array(self) -> [u32; STRIP] {
        let mut lanes = [0; STRIP];
        self.store(&mut lanes);
        lanes
    }

    fn and(self, other: Self) -> Self;
    /// `self & !other`.
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// By 0 to 32 bits.
    fn shl(self, bits: u32) -> Self;
    /// By 0 to 32 bits.
    fn shr(self, bits: u32) -> Self;
    /// The low half of `high` and `self` as one 64-bit number, shifted right by 0 to 31 bits.
    #[inline(always)]
    fn funnel(self, high: Self, bits: u32) -> Self {
        self.shr(bits).or(high.shl(32 - bits))
    }
    /// The `or` of all lanes.
    fn or_lanes(self) -> u32;

    fn add16(self, other: Self) -> Self;
    fn sub16(self, other: Self) -> Self;
    /// Signed `(a * b + 0x4000) >> 15`. The two are never both -32768.
    fn mul16(self, other: Self) -> Self;
    /// Unsigned `(a + 1) >> 1`, without overflow.
    fn halve16(self) -> Self;
    /// Unsigned `a >> 8`.
    fn shr16(self) -> Self;
    /// `a << 8`.
    fn shl16(self) -> Self;
    /// Subtracts `low` from the low byte of each half and `high` from the high byte. Both are from
    /// -255 to 0, and no byte goes past 255.
    #[inline(always)]
    fn sub_bytes(self, low: Self, high: Self) -> Self {
        self.sub16(low).sub16(high.shl16())
    }
    /// Each lane's top byte, in all four of its bytes.
    fn spread_alpha(self) -> Self;

    /// Prepares `indices`, which only rise or only fall. `None` if they lie too far apart to come
    /// from one load a register.
    fn picker(indices: &[u32]) -> Option<Self::Picker>;
    /// `row[index]` for each index. `row` goes on for a whole vector from the highest one.
    fn pick(row: &[u32], picker: &Self::Picker) -> Self;

    /// `pixels[index]` and `pixels[index + 1]` for each index. One that is too high reads the last
    /// two pixels.
    #[inline(always)]
    fn gather_pairs(pixels: &[u32], indices: Self) -> [Self; 2] {
        let (indices, last) = (indices.to_array(), pixels.len().saturating_sub(2));
        let (pixels, mut left, mut right) = (&pixels[..last + 2], [0; STRIP], [0; STRIP]);
        for lane in 0..Self::COUNT {
            let index = (indices[lane] as usize).min(last);
            (left[lane], right[lane]) = (pixels[index], pixels[index + 1]);
        }
        [Self::load(&left), Self::load(&right)]
    }

    /// The [pairs](Self::gather_pairs) at each index, then those `stride` further. No index may
    /// be too high for both.
    #[inline(always)]
    fn gather_quads(pixels: &[u32], stride: usize, indices: Self) -> [Self; 4] {
        let [upper_left, upper_right] = Self::gather_pairs(pixels, indices);
        let [lower_left, lower_right] = Self::gather_pairs(&pixels[stride..], indices);
        [upper_left, upper_right, lower_left, lower_right]
    }

    /// Asks for the cache line of `pixel`, which need not be valid, without waiting for it.
    #[inline(always)]
    fn prefetch(_pixel: *const u32) {}
}

/// The lowest of `count` monotonic indices, if one register's load from there reaches them all.
#[inline(always)]
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "wasm32",
    all(target_arch = "aarch64", target_endian = "little")
))]
fn window(indices: &[u32], count: usize) -> Option<u32> {
    let (first, last) = (indices[0], indices[count - 1]);
    ((first.abs_diff(last) as usize) < count).then_some(first.min(last))
}

/// Work to compile once for each instruction set. `run` and all that it calls with vectors must be
/// `#[inline(always)]`, to end up inside the function that enables the instructions.
pub(crate) trait Task {
    type Output;
    /// `L` has [`STRIP`] lanes.
    fn run<L: Lanes>(self) -> Self::Output;
}

/// A set of vector instructions that this processor has. Every set gives the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernels(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Ssse3,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
    #[cfg(target_arch = "wasm32")]
    Simd128,
    #[cfg(not(target_arch = "wasm32"))]
    Scalar,
}

impl Kernels {
    /// The sets that this processor can run, fastest first. Outside a browser, the last is plain scalar code.
    /// They display as `avx512`, `avx2`, `ssse3`, `neon`, `simd128` and `scalar`.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Set::Ssse3, is_x86_feature_detected!("ssse3")),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (Set::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            #[cfg(target_arch = "wasm32")]
            (Set::Simd128, true),
            #[cfg(not(target_arch = "wasm32"))]
            (Set::Scalar, true),
        ];
        sets.into_iter().filter_map(|(set, present)| present.then_some(Self(set)))
    }

    pub(crate) fn fastest() -> Self {
        Self::available().next().expect("the last set needs nothing of the processor")
    }

    #[inline(always)]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            // SAFETY: `available` found the features that this function enables.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::run_avx512(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::run_avx2(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Ssse3 => unsafe { x86::run_ssse3(task) },
            // SAFETY: as above.
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Set::Neon => unsafe { neon::run(task) },
            #[cfg(target_arch = "wasm32")]
            Set::Simd128 => wasm::run(task),
            #[cfg(not(target_arch = "wasm32"))]
            Set::Scalar => scalar::run(task),
        }
    }
}

impl fmt::Display for Kernels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:?}", self.0).to_lowercase())
    }
}

/// Defines trait methods that are each one expression of intrinsics.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "wasm32",
    all(target_arch = "aarch64", target_endian = "little")
))]
macro_rules! intrinsics {
    ($(fn $name:ident($($arguments:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name($($arguments)*) $(-> $result)? {
            // SAFETY: this type is only used once its instructions were detected (see the module).
            // Every pointer comes from a slice that was just cut to the register's length, or
            // is read at indices that were just kept within it.
            unsafe { $body }
        }
    )*};
}
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "wasm32",
    all(target_arch = "aarch64", target_endian = "little")
))]
use intrinsics;
