use super::{Decoder, Format, guarded};
use crate::{Error, Result};

/// Gives a sound's frames from an exact position, in pieces of any size.
pub(crate) struct Reader {
    decoder: Box<dyn Decoder>,
    channels: usize,
    samples: Vec<f32>,
    /// How many of `samples` were given.
    given: usize,
}

impl Reader {
    pub fn new(format: &dyn Format, channels: usize, frame: u64) -> Result<Self> {
        let (decoder, mut reached) = guarded(|| format.decoder(frame))?;
        let mut reader = Self { decoder, channels, samples: Vec::new(), given: 0 };
        while reached < frame {
            reached +=
                (reader.read((frame - reached).min(1 << 16) as usize)?.len() / channels) as u64;
        }
        Ok(reader)
    }

    /// From one to `most` frames, interleaved. The caller knows the length, so an end is an error.
    pub fn read(&mut self, most: usize) -> Result<&[f32]> {
        while self.given == self.samples.len() {
            self.samples.clear();
            self.given = 0;
            if !guarded(|| self.decoder.decode(&mut self.samples))? {
                return Err(Error::cut_short("sound"));
            }
        }
        let start = self.given;
        self.given = self.samples.len().min(start + most * self.channels);
        Ok(&self.samples[start..self.given])
    }
}
