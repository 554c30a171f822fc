//! The seeded generator, and its streams.

mod bag;
mod dice;
mod draws;
mod noise;
#[cfg(feature = "rand-0_10")]
mod rand_traits;
mod scatter;
mod uniform;
mod weighted;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use bag::Bag;
pub use dice::Dice;
pub use noise::Noise;
pub use uniform::Uniform;
pub use weighted::{Density, Weighted};

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seeded source of random numbers. It is not fit for secrets.
///
/// A seed gives the same draws on every platform and in every later release. The bits are those
/// of xoshiro256++, seeded through SplitMix64.
///
/// ```
/// use osdl_content::Random;
///
/// let world = Random::new(7);
/// let mut loot = world.stream("loot");
/// let gold = loot.range(10..=50);
/// let weapon = loot.pick(&["axe", "bow", "club"]);
///
/// // However much loot is drawn, the third floor stays the same.
/// let mut floor = world.stream("floors").numbered(3);
/// assert_eq!(floor.bits(), Random::new(7).stream("floors").numbered(3).bits());
/// ```
///
/// It is saved as a string of 80 hexadecimal digits, and goes on from there when restored. With
/// the feature `rand-0_10` it is also a generator for `rand`'s API, whose own sampling may change
/// between versions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Random {
    /// What streams derive from.
    seed: u64,
    /// Never all zero.
    state: [u64; 4],
}

impl Random {
    /// A generator from any number. For a seed that a player types, use
    /// `Random::new(0).stream(text)`.
    pub fn new(seed: u64) -> Self {
        let word = |step: u64| scramble(seed.wrapping_add(GOLDEN_RATIO.wrapping_mul(step)));
        Self { seed, state: [1, 2, 3, 4].map(word) }
    }

    /// An independent generator, which depends on this one's seed and on the bytes of `name`, but
    /// not on what has been drawn. Streams have streams of their own.
    #[must_use]
    pub fn stream(&self, name: &str) -> Self {
        Self::new(name.bytes().map(u64::from).chain([256]).fold(self.seed, absorb))
    }

    /// As [`stream`](Self::stream), for one of many: a level, a creature, a day.
    #[must_use]
    pub fn numbered(&self, number: u64) -> Self {
        Self::new([257, number].into_iter().fold(self.seed, absorb))
    }

    /// An independent generator that is different at each call. It takes one draw from this one.
    #[must_use]
    pub fn split(&mut self) -> Self {
        Self::new(self.bits())
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        let [a, b, c, d] = self.state;
        self.state = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// A number under `bound`, each as likely, by Lemire's method. Zero if `bound` is.
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// A multiple of 2⁻⁵³, from 0 up to but not including 1.
    #[inline]
    fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// SplitMix64's finaliser: a bijection in which each bit of the input flips half of the output.
#[inline]
fn scramble(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// One step of the hash that streams and noise are made with.
#[inline]
fn absorb(hash: u64, word: u64) -> u64 {
    scramble(scramble(hash.wrapping_add(GOLDEN_RATIO)) ^ word)
}

// Text, since TOML and JavaScript cannot hold every `u64`.
impl Serialize for Random {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (seed, [a, b, c, d]) = (self.seed, self.state);
        serializer.collect_str(&format_args!("{seed:016x}{a:016x}{b:016x}{c:016x}{d:016x}"))
    }
}

impl<'de> Deserialize<'de> for Random {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let word = |at: usize| u64::from_str_radix(text.get(at * 16..at * 16 + 16)?, 16).ok();
        match [0, 1, 2, 3, 4].map(word) {
            [Some(seed), Some(a), Some(b), Some(c), Some(d)]
                if text.len() == 80 && a | b | c | d != 0 =>
            {
                Ok(Self { seed, state: [a, b, c, d] })
            }
            _ => Err(D::Error::custom("the saved state of a random generator is damaged")),
        }
    }
}
