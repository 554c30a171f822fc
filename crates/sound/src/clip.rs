use std::{
    fmt,
    ops::Range,
    path::Path,
    sync::{Arc, OnceLock},
    time::Duration,
};

use crate::{
    Error, Result, Stream, WavWriter,
    course::Course,
    format::Facts,
    units::{sane, to_duration},
};

/// A sound decoded into memory. Clones share the samples, and any number of voices can play it.
///
/// ```
/// use osdl_sound::Clip;
///
/// let clip = Clip::from_samples(8000, 2, &[0.0, 1.0, 0.5, -1.0])?;
/// assert_eq!((clip.frames(), clip.channel(1)), (2, &[1.0, -1.0][..]));
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone)]
pub struct Clip(Arc<Samples>);

struct Samples {
    facts: Facts,
    channels: Vec<Vec<f32>>,
    /// The stereo mix of more than two channels.
    downmix: Option<[Vec<f32>; 2]>,
    /// For a tune, whose last notes ring on past its loop: the same with the next turn begun under
    /// them. It is made when it is first looped.
    turning: Option<OnceLock<Clip>>,
}

impl Clip {
    /// The most samples in a clip, all channels counted: 1 GiB, or 46 minutes of stereo at 48 kHz.
    pub const MAX_SAMPLES: u64 = 1 << 28;

    /// Reads a file, whose format is known by its content. [`Stream`] lists the formats.
    ///
    /// # Errors
    /// The file cannot be read, is damaged, is in another format, or has more than
    /// [`MAX_SAMPLES`](Self::MAX_SAMPLES), which is checked before it is decoded.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Stream::open(path)?.preload()
    }

    /// Reads the bytes of a file, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Stream::from_bytes(bytes.to_vec())?.preload()
    }

    /// Makes a clip of interleaved samples, with full scale at 1, at `rate` frames a second.
    /// Channels are in WAV's order. NaN and infinite samples become silence.
    ///
    /// # Errors
    /// The rate is not from 1 to 768,000, the channels are not from 1 to 256, or the samples are
    /// too many or do not make whole frames.
    pub fn from_samples(rate: u32, channels: usize, samples: &[f32]) -> Result<Self> {
        let facts = Facts::new(rate, channels, (samples.len() / channels.max(1)) as u64)?;
        if !samples.len().is_multiple_of(channels) {
            let count = samples.len();
            return Err(Error::Format(format!(
                "{count} samples do not make whole frames of {channels} channels"
            )));
        }
        Self::check_size(&facts)?;
        let channel = |index| samples.iter().skip(index).step_by(channels).copied().collect();
        Ok(Self::new(facts, (0..channels).map(channel).collect()))
    }

    pub(crate) fn check_size(facts: &Facts) -> Result<()> {
        if facts.frames.saturating_mul(facts.channels as u64) > Self::MAX_SAMPLES {
            return Err(Error::format("it would take over 1 GiB as a clip: play it as a Stream"));
        }
        Ok(())
    }

    /// Each of `channels` has `facts.frames` samples.
    pub(crate) fn new(facts: Facts, channels: Vec<Vec<f32>>) -> Self {
        Self::build(facts, channels, None)
    }

    /// A mono clip whose loop starts at frame 0, and whose frames after the loop sound over the next turn.
    pub(crate) fn tune(facts: Facts, samples: Vec<f32>) -> Self {
        Self::build(facts, vec![samples], Some(OnceLock::new()))
    }

    fn build(facts: Facts, mut channels: Vec<Vec<f32>>, turning: Option<OnceLock<Self>>) -> Self {
        channels.iter_mut().flatten().for_each(|sample| *sample = sane(*sample));
        let side = |side: usize| {
            let mut mix = vec![0.0; channels[0].len()];
            for (channel, weights) in channels.iter().zip(facts.downmix()) {
                mix.iter_mut()
                    .zip(channel)
                    .for_each(|(mix, sample)| *mix += sample * weights[side]);
            }
            mix
        };
        let downmix = (channels.len() > 2).then(|| [0, 1].map(side));
        Self(Arc::new(Samples { facts, channels, downmix, turning }))
    }

    /// What to play, and by what way, for `course` to be heard.
    pub(crate) fn along(self, course: Course) -> (Self, Course) {
        let is_own_loop = course.repeat.is_some() && course.repeat == self.loop_points();
        let Some(turning) = self.0.turning.as_ref().filter(|_| is_own_loop) else {
            return (self, course);
        };
        let (turn, frames) = (course.end(), self.frames());
        let overlap = || {
            let mut samples = self.channel(0).to_vec();
            (turn as usize..samples.len())
                .for_each(|at| samples[at] += samples[at - turn as usize]);
            Self::new(Facts::mono(self.rate(), frames), vec![samples])
        };
        // From a release's length in, every turn is like the last.
        (turning.get_or_init(overlap).clone(), Course::new(frames, Some(frames - turn..frames)))
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.0.facts.rate
    }

    /// How many channels the file has. More than two are mixed down to stereo when played.
    pub fn channels(&self) -> usize {
        self.0.facts.channels
    }

    /// How many samples each channel has.
    pub fn frames(&self) -> u64 {
        self.0.facts.frames
    }

    /// How long it lasts at pitch 1.
    pub fn duration(&self) -> Duration {
        to_duration(self.frames(), self.rate())
    }

    /// The frames that its file says to repeat: a WAV `smpl` chunk, or Vorbis `LOOPSTART` with
    /// `LOOPLENGTH` or `LOOPEND`.
    pub fn loop_points(&self) -> Option<Range<u64>> {
        self.0.facts.loop_points.clone()
    }

    /// The samples of one channel, in WAV's order: left, right, centre, bass, rear left, rear right.
    /// They are empty for a channel that it does not have.
    pub fn channel(&self, index: usize) -> &[f32] {
        self.0.channels.get(index).map_or(&[], |channel| channel)
    }

    /// The memory that its samples take, for a cache to weigh it by.
    pub fn bytes(&self) -> usize {
        let planes = self.0.channels.iter().chain(self.0.downmix.iter().flatten());
        let turning = self.0.turning.as_ref().and_then(OnceLock::get).map_or(0, Self::bytes);
        planes.map(|plane| size_of_val(&plane[..])).sum::<usize>() + turning
    }

    /// Writes a 16-bit WAV file, as [`WavWriter`] does. Loop points are not written.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn save_wav(&self, path: impl AsRef<Path>) -> Result<()> {
        let mut writer = WavWriter::with_facts(path.as_ref(), &self.0.facts)?;
        let frame = |frame| self.0.channels.iter().map(move |channel| channel[frame]);
        writer.write_all((0..self.frames() as usize).flat_map(frame))?;
        writer.finish()
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.0.facts
    }

    /// What is played: one channel or two.
    pub(crate) fn planes(&self) -> &[Vec<f32>] {
        self.0.downmix.as_ref().map_or(&self.0.channels[..], |downmix| downmix)
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Clip").field(&self.0.facts).finish()
    }
}
