//! A hash of a game's state, by which a replay finds where it goes astray.

use std::hash::{Hash, Hasher};

use crate::Tick;

#[derive(Default)]
pub(crate) struct Checksum {
    /// Whether there is a recording or a replay to use it.
    pub is_wanted: bool,
    /// Of this tick's state, if the game gave any.
    pub value: Option<u64>,
}

impl Tick {
    /// Has a recording keep a hash of `state`, and a replay stop with an error at the first tick
    /// where that differs. In any other run it costs nothing. Calls in one tick add up.
    ///
    /// The hash follows `state`'s [`Hash`], so reordering a struct's fields or an enum's variants
    /// changes it. Rust also reserves the right to hash its strings and collections differently one day.
    ///
    /// ```
    /// # fn update(tick: &mut osdl::Tick, score: u32, speed: f32) {
    /// tick.check_state(&(score, speed.to_bits()));
    /// # }
    /// ```
    pub fn check_state(&mut self, state: &impl Hash) {
        if self.checksum.is_wanted {
            let mut hasher = Fnv(self.checksum.value.unwrap_or(0xcbf2_9ce4_8422_2325));
            state.hash(&mut hasher);
            self.checksum.value = Some(hasher.finish());
        }
    }
}

/// FNV-1a, with lengths and variants as wide on 32-bit machines as on others.
struct Fnv(u64);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_isize(&mut self, number: isize) {
        self.write_i64(number as i64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
