use std::ops::Range;

/// The way that a voice takes through its sound, in the sound's own frames.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub frames: u64,
    /// Never empty, and within the sound.
    pub repeat: Option<Range<u64>>,
}

impl Course {
    pub fn new(frames: u64, repeat: Option<Range<u64>>) -> Self {
        let repeat = repeat.map(|range| range.start..range.end.min(frames));
        Self { frames, repeat: repeat.filter(|range| !range.is_empty()) }
    }

    /// Where it ends or turns back.
    pub fn end(&self) -> u64 {
        self.repeat.as_ref().map_or(self.frames, |repeat| repeat.end)
    }

    /// The frame that is reached after going through `frames` from the start.
    pub fn wrap(&self, frames: u64) -> u64 {
        match &self.repeat {
            Some(Range { start, end }) if frames >= *end => {
                start + (frames - start) % (end - start)
            }
            Some(_) => frames,
            None => frames.min(self.frames),
        }
    }
}
