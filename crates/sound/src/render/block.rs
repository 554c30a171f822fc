use crate::kernel::GROUP;

/// The most frames that are mixed at once. Gains move in a straight line across them.
pub(crate) const BLOCK: usize = 256;

/// A block of stereo sound, with room after it for the kernels' last group.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Block {
    pub left: [f32; BLOCK + GROUP],
    pub right: [f32; BLOCK + GROUP],
}

impl Block {
    pub const SILENT: Self = Self { left: [0.0; _], right: [0.0; _] };

    pub fn clear(&mut self) {
        *self = Self::SILENT;
    }

    pub fn sides(&mut self, count: usize) -> [&mut [f32]; 2] {
        [&mut self.left[..count], &mut self.right[..count]]
    }

    /// Adds the first `count` frames of `other` from frame `at`. `gains` has, for each side, the
    /// gain at the first frame and that after the last.
    pub fn add(&mut self, at: usize, other: &Self, count: usize, gains: [[f32; 2]; 2]) {
        add(&mut self.left[at..], &other.left[..count], gains[0]);
        add(&mut self.right[at..], &other.right[..count], gains[1]);
    }
}

/// Adds `from` to the start of `to`, with a gain that goes from one value to the other.
pub(super) fn add(to: &mut [f32], from: &[f32], [first, last]: [f32; 2]) {
    let slope = (last - first) / from.len() as f32;
    for ((to, from), frame) in to.iter_mut().zip(from).zip(0_i32..) {
        *to += from * (first + slope * frame as f32);
    }
}

pub(super) fn scale(samples: &mut [f32], [first, last]: [f32; 2]) {
    let slope = (last - first) / samples.len() as f32;
    for (sample, frame) in samples.iter_mut().zip(0_i32..) {
        *sample *= first + slope * frame as f32;
    }
}
