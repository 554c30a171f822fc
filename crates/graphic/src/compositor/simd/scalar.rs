//! The plain twin of the vector operations, and their definition.

use super::{Lanes, Pair, Task};

#[inline(never)]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Pair<Pair<Pair<Pair<u32>>>>>()
}

#[inline(always)]
fn on_halves(a: u32, b: u32, operation: impl Fn(u16, u16) -> u16) -> u32 {
    let low = operation(a as u16, b as u16);
    let high = operation((a >> 16) as u16, (b >> 16) as u16);
    u32::from(low) | u32::from(high) << 16
}

macro_rules! inlined {
    ($($method:item)*) => {$(#[inline(always)] $method)*};
}

impl Lanes for u32 {
    const COUNT: usize = 1;
    type Picker = usize;

    inlined! {
        fn splat(value: u32) -> Self { value }
        fn load(from: &[u32]) -> Self { from[0] }
        fn store(self, to: &mut [u32]) { to[0] = self }

        fn and(self, other: Self) -> Self { self & other }
        fn and_not(self, other: Self) -> Self { self & !other }
        fn or(self, other: Self) -> Self { self | other }
        fn shl(self, bits: u32) -> Self { self.unbounded_shl(bits) }
        fn shr(self, bits: u32) -> Self { self.unbounded_shr(bits) }
        fn or_lanes(self) -> u32 { self }

        fn add16(self, other: Self) -> Self { on_halves(self, other, u16::wrapping_add) }
        fn sub16(self, other: Self) -> Self { on_halves(self, other, u16::wrapping_sub) }
        fn mul16(self, other: Self) -> Self {
            let signed = |half: u16| i32::from(half as i16);
            on_halves(self, other, |a, b| ((signed(a) * signed(b) + 0x4000) >> 15) as u16)
        }
        fn halve16(self) -> Self { on_halves(self, 0, |a, _| a.div_ceil(2)) }
        fn shr16(self) -> Self { self >> 8 & 0x00ff_00ff }
        fn shl16(self) -> Self { self << 8 & 0xff00_ff00 }
        fn spread_alpha(self) -> Self { (self >> 24) * 0x0101_0101 }

        fn picker(indices: &[u32]) -> Option<usize> { Some(indices[0] as usize) }
        fn pick(row: &[u32], picker: &usize) -> Self { row[*picker] }
    }
}
