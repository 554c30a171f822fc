/// The random numbers of one particle: SplitMix64, which is the same on every platform.
pub(super) struct Dice(u64);

impl Dice {
    /// They depend on nothing but the seed and the particle's number, so that a particle that is
    /// skipped changes no other.
    pub fn new(seed: u64, particle: u64) -> Self {
        Self(Self(Self(seed).next() ^ particle).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0, and under 1.
    pub fn fraction(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, [from, to]: [f32; 2]) -> f32 {
        from + (to - from) * self.fraction()
    }
}
