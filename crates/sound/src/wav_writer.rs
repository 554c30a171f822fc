use std::{
    fmt,
    fs::File,
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::{Error, Result, format::Facts};

/// The format's sizes have 32 bits.
const MAX_SAMPLES: u32 = u32::MAX / 2 - 64;
/// Where a file of more than two channels says which speakers they are for.
const SPEAKERS_OFFSET: u64 = 40;

/// Writes a 16-bit WAV file piece by piece, for a recording too long to keep in memory.
///
/// The file appears, or replaces the one that was there, only at [`finish`](Self::finish).
///
/// ```no_run
/// let mut writer = osdl_sound::WavWriter::create("take.wav", 48_000, 2)?;
/// writer.write(&[0.0, 0.0, 0.5, -0.5])?;
/// writer.finish()?;
/// # Ok::<(), osdl_sound::Error>(())
/// ```
pub struct WavWriter {
    writer: hound::WavWriter<BufWriter<File>>,
    file: AtomicWriteFile,
    path: PathBuf,
    speakers: Option<u32>,
}

impl WavWriter {
    /// Starts a file of `rate` frames a second.
    ///
    /// # Errors
    /// The file cannot be written, or the rate or the channels are outside the limits of a clip.
    pub fn create(path: impl AsRef<Path>, rate: u32, channels: usize) -> Result<Self> {
        let path = path.as_ref();
        Self::with_facts(path, &Facts::new(rate, channels, 0).map_err(|cause| cause.saving(path))?)
    }

    pub(crate) fn with_facts(path: &Path, facts: &Facts) -> Result<Self> {
        Self::begin(path, facts).map_err(|cause| Error::Io(cause).saving(path))
    }

    fn begin(path: &Path, facts: &Facts) -> io::Result<Self> {
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let spec = hound::WavSpec {
            channels: facts.channels as u16,
            sample_rate: facts.rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let file = AtomicWriteFile::open(path)?;
        let bytes = BufWriter::new(file.as_file().try_clone()?);
        let writer = hound::WavWriter::new(bytes, spec).map_err(io::Error::other)?;
        let speakers = (facts.channels > 2).then_some(facts.speakers);
        Ok(Self { writer, file, path: path.into(), speakers })
    }

    /// Adds interleaved samples. Those beyond ±1 are clipped, and NaN is silence.
    ///
    /// # Errors
    /// The file cannot be written, or would pass 4 GiB: six hours of stereo at 48 kHz.
    pub fn write(&mut self, samples: &[f32]) -> Result<()> {
        self.write_all(samples.iter().copied())
    }

    pub(crate) fn write_all(&mut self, mut samples: impl Iterator<Item = f32>) -> Result<()> {
        let written = samples.try_for_each(|sample| {
            if self.writer.len() >= MAX_SAMPLES {
                return Err(io::Error::other("a WAV file holds at most 4 GiB"));
            }
            self.writer.write_sample((sample * 32768.0).round() as i16).map_err(io::Error::other)
        });
        written.map_err(|cause| Error::Io(cause).saving(&self.path))
    }

    /// Completes the file and gives it its name.
    ///
    /// # Errors
    /// The file cannot be written, or the samples do not make whole frames.
    pub fn finish(self) -> Result<()> {
        let Self { writer, mut file, path, speakers } = self;
        let finish = || {
            writer.finalize().map_err(io::Error::other)?;
            // hound names the first speakers of the list, which is wrong for four or five channels.
            if let Some(speakers) = speakers {
                file.seek(SeekFrom::Start(SPEAKERS_OFFSET))?;
                file.write_all(&speakers.to_le_bytes())?;
            }
            file.commit()
        };
        finish().map_err(|cause| Error::Io(cause).saving(&path))
    }
}

impl fmt::Debug for WavWriter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WavWriter").field("path", &self.path).finish_non_exhaustive()
    }
}
