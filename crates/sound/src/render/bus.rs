use super::block::{Block, scale};
use crate::{effect::Rack, ramp::Ramp};

pub(crate) const MASTER: u64 = 0;

/// A bus, on the audio thread.
pub(crate) struct Group {
    pub(super) id: u64,
    pub(super) parent: u64,
    pub(super) gain: Ramp,
    /// How much of the sound goes through the effects.
    pub(super) wet: Ramp,
    pub(super) heard: bool,
    pub(super) block: Block,
    rack: Rack,
}

impl Group {
    pub fn new(id: u64, parent: u64, gain: f32, rack: Rack) -> Self {
        let (gain, wet) = (Ramp::steady(gain), Ramp::steady(1.0));
        Self { id, parent, gain, wet, heard: false, block: Block::SILENT, rack }
    }

    /// Applies the effects and the gain to what was mixed into the block.
    pub(super) fn process(&mut self, now: u64, count: usize, dry: &mut Block) {
        let ends = |ramp: &Ramp| [ramp.at(now), ramp.at(now + count as u64)];
        if !self.rack.is_empty() {
            let wet = ends(&self.wet);
            dry.clone_from(&self.block);
            self.rack.process(self.block.sides(count));
            self.block.sides(count).into_iter().for_each(|side| scale(side, wet));
            self.block.add(0, dry, count, [wet.map(|wet| 1.0 - wet); 2]);
        }
        self.block.sides(count).into_iter().for_each(|side| scale(side, ends(&self.gain)));
        self.heard = true;
    }
}
