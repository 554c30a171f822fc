use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use crate::{
    Clip, Error, Result,
    format::{self, Facts, Format, Opened, Origin, Reader},
    units::to_duration,
};

/// A sound that is decoded while it plays, in under 2 MB a voice whatever its length.
///
/// Opening one checks the file and finds its exact length. Clones are cheap, and any number of
/// voices can play it. The format is known by the content, never by the name:
///
/// | Format | Feature |
/// |---|---|
/// | WAV: integers of 8 to 32 bits, floats, µ-law, A-law, IMA and Microsoft ADPCM | |
/// | Ogg Vorbis, chained or beside other streams | |
/// | MP3, without the encoder's padding | `mp3` |
/// | MOD, XM, S3M and IT modules, of up to 64 MiB | `tracker` |
/// | MIDI, played on the system's `SoundFont` unless one is given | `midi` |
///
/// A module's samples and a SoundFont stay in memory, once for all voices.
///
/// ```no_run
/// use osdl_sound::{Mixer, Stream};
///
/// let (mixer, _renderer) = Mixer::builder().offline();
/// mixer.play(&Stream::open("theme.ogg")?).looping();
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone)]
pub struct Stream(Arc<Recording>);

struct Recording {
    facts: Facts,
    format: Box<dyn Format>,
    path: Option<PathBuf>,
}

impl Stream {
    /// Opens a file, which each voice then reads for itself. If it goes missing or changes, the
    /// voice falls silent and the cause is logged.
    ///
    /// # Errors
    /// The file cannot be read, is damaged, or is in another format.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::of_file(path.as_ref(), format::open)
    }

    /// Opens the bytes of a file, such as those from `include_bytes!`, without copying them.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::new(Origin::bytes(bytes), None, format::open).map_err(Error::decoding)
    }

    pub(crate) fn of_file(
        path: &Path,
        open: impl FnOnce(Origin) -> Result<Opened>,
    ) -> Result<Self> {
        let stream = Origin::file(path).and_then(|file| Self::new(file, Some(path.into()), open));
        stream.map_err(|cause| cause.loading(path))
    }

    pub(crate) fn new(
        origin: Origin,
        path: Option<PathBuf>,
        open: impl FnOnce(Origin) -> Result<Opened>,
    ) -> Result<Self> {
        let (facts, format) = format::guarded(|| open(origin))?;
        Ok(Self(Arc::new(Recording { facts, format, path })))
    }

    /// Decodes all of it.
    ///
    /// # Errors
    /// The file is damaged, or has more than [`Clip::MAX_SAMPLES`].
    pub fn preload(&self) -> Result<Clip> {
        let channels = self.decode_all().map_err(|cause| self.blame(cause))?;
        Ok(Clip::new(self.0.facts.clone(), channels))
    }

    fn decode_all(&self) -> Result<Vec<Vec<f32>>> {
        Clip::check_size(&self.0.facts)?;
        let (count, frames) = (self.0.facts.channels, self.0.facts.frames as usize);
        let mut channels: Vec<_> = (0..count).map(|_| Vec::with_capacity(frames)).collect();
        let mut reader = self.reader(0)?;
        while let left @ 1.. = frames - channels[0].len() {
            let samples = reader.read(left)?;
            for (index, channel) in channels.iter_mut().enumerate() {
                channel.extend(samples.chunks_exact(count).map(|frame| frame[index]));
            }
        }
        Ok(channels)
    }

    /// How long it lasts at pitch 1.
    pub fn duration(&self) -> Duration {
        to_duration(self.0.facts.frames, self.0.facts.rate)
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.0.facts.rate
    }

    /// As [`Clip::loop_points`].
    pub fn loop_points(&self) -> Option<Range<u64>> {
        self.0.facts.loop_points.clone()
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.0.facts
    }

    pub(crate) fn reader(&self, frame: u64) -> Result<Reader> {
        Reader::new(&*self.0.format, self.0.facts.channels, frame)
    }

    /// Adds the name of the file, if there is one.
    pub(crate) fn blame(&self, cause: Error) -> Error {
        match &self.0.path {
            Some(path) => cause.loading(path),
            None => cause.decoding(),
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Stream").field(&self.0.path).field(&self.0.facts).finish()
    }
}
