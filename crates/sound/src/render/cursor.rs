//! A voice's place in its sound, and the samples around it.

use super::Feed;
use crate::{
    Clip, Kernels,
    course::Course,
    kernel::{GROUP, Job, MAX_STEP, SLACK, Stride, UNIT},
};

/// Enough source frames for one group at the greatest step.
pub(super) const WINDOW: usize = GROUP * (MAX_STEP / UNIT) as usize + SLACK + 1;

pub(crate) enum Supply {
    Clip(Clip),
    Stream(Box<Feed>),
}

pub(crate) struct Cursor {
    supply: Supply,
    course: Course,
    /// The first of the four frames that the next output is made from: one before the position.
    first: i64,
    fraction: u32,
}

/// What one channel of a sound gives to the left and the right, at the first frame and after the last.
pub(super) type Sends = [[f32; 2]; 2];

impl Cursor {
    /// A stream's feed must start at `frame` too.
    pub fn new(supply: Supply, course: Course, frame: u64) -> Self {
        Self { supply, course, first: frame as i64 - 1, fraction: 0 }
    }

    pub(super) fn is_stereo(&self) -> bool {
        match &self.supply {
            Supply::Clip(clip) => clip.planes().len() == 2,
            Supply::Stream(feed) => feed.is_stereo,
        }
    }

    pub(super) fn is_preloaded(&self) -> bool {
        matches!(self.supply, Supply::Clip(_))
    }

    pub(super) fn repeats(&self) -> bool {
        self.course.repeat.is_some()
    }

    pub(super) fn has_ended(&self) -> bool {
        !self.repeats() && self.first >= self.course.frames as i64
    }

    pub(super) fn seek(&mut self, frame: u64) {
        (self.first, self.fraction) = (frame as i64 - 1, 0);
        if let Supply::Stream(feed) = &mut self.supply {
            feed.seek(frame);
        }
    }

    /// Whether `frames` of output can be made without waiting for a decoder.
    pub(super) fn is_fed(&mut self, frames: u64, step: u64) -> bool {
        match &mut self.supply {
            Supply::Clip(_) => true,
            Supply::Stream(feed) => feed.has(((frames * step) >> 32) as usize + SLACK),
        }
    }

    /// Adds `frames` of output to `out`, and moves on. What follows them there is spoilt.
    pub(super) fn mix(
        &mut self,
        (frames, step): (usize, u64),
        sends: [Sends; 2],
        [left, right]: [&mut [f32]; 2],
        kernels: Kernels,
        window: &mut [f32; WINDOW],
    ) {
        let fitting = ((WINDOW - SLACK - 1) as u64 * UNIT / step) as usize / GROUP * GROUP;
        let channels = if self.is_stereo() { 2 } else { 1 };
        for done in (0..frames).step_by(fitting) {
            let stride =
                Stride { fraction: self.fraction, step, frames: fitting.min(frames - done) };
            for (channel, sends) in sends[..channels].iter().enumerate() {
                if *sends == [[0.0; 2]; 2] {
                    continue;
                }
                let slopes = sends.map(|[first, last]| (last - first) / frames as f32);
                let gains = [0, 1].map(|side| sends[side][0] + slopes[side] * done as f32);
                let source = self.source(channel, &mut window[..stride.reach()]);
                let out = [&mut left[done..], &mut right[done..]];
                kernels.mix(Job { source, stride, gains, slopes, out });
            }
            self.advance(stride.position(stride.frames));
        }
    }

    /// As many frames as `window` has, which holds them if they are not in one piece already.
    fn source<'a>(&'a mut self, channel: usize, window: &'a mut [f32]) -> &'a [f32] {
        let plane = match &mut self.supply {
            Supply::Clip(clip) => &clip.planes()[channel][..self.course.end() as usize],
            Supply::Stream(feed) => return feed.peek(channel, window.len()),
        };
        let first = usize::try_from(self.first).ok();
        if let Some(piece) = first.and_then(|first| plane.get(first..first + window.len())) {
            return piece;
        }
        window.fill(0.0);
        let mut filled = usize::from(first.is_none());
        let mut piece = plane.get(first.unwrap_or(0)..).unwrap_or_default();
        loop {
            let count = piece.len().min(window.len() - filled);
            window[filled..][..count].copy_from_slice(&piece[..count]);
            filled += count;
            match &self.course.repeat {
                Some(repeat) if filled < window.len() => piece = &plane[repeat.start as usize..],
                _ => return window,
            }
        }
    }

    fn advance(&mut self, position: u64) {
        self.fraction = position as u32;
        self.first += (position >> 32) as i64;
        if let Ok(first) = u64::try_from(self.first) {
            self.first = self.course.wrap(first) as i64;
        }
        if let Supply::Stream(feed) = &mut self.supply {
            feed.consume((position >> 32) as usize);
        }
    }
}
