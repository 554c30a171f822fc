//! MIDI files and SoundFonts, through RustySynth.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use rustysynth::{MidiFile, MidiFileError, MidiFileSequencer, Synthesizer, SynthesizerSettings};

use super::{Decoder, Facts, Format, Opened, Origin, guarded};
use crate::{Error, Result, Stream};

const RATE: u32 = 48_000;
const BLOCK: usize = 1024;
/// The frames after the last event, for the last notes to die away. Loops leave them out.
const TAIL: u64 = 2 * RATE as u64;
/// The frames played at the true speed before a seek's target.
const RUN_UP: u64 = 3 * RATE as u64;
/// How much faster the score is played until then.
const HASTE: usize = 64;
const SYSTEM_FONTS: [&str; 4] = [
    "/usr/share/sounds/sf2/default-GM.sf2",
    "/usr/share/sounds/sf2/TimGM6mb.sf2",
    "/usr/share/sounds/sf2/FluidR3_GM.sf2",
    "/usr/share/soundfonts/default.sf2",
];

/// The instruments that MIDI files are played on, from an SF2 file. Clones share them.
///
/// [`Stream::open`] and [`Clip::load`](crate::Clip::load) read the [system's](Self::system) for
/// each MIDI file. A game that must sound the same everywhere brings its own:
///
/// ```no_run
/// let font = osdl_sound::SoundFont::load("orchestra.sf2")?;
/// let theme = font.open_midi("theme.mid")?;
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone)]
pub struct SoundFont(Arc<rustysynth::SoundFont>);

impl SoundFont {
    /// Reads an SF2 file.
    ///
    /// # Errors
    /// The file cannot be read, is not a SoundFont, or is over 1 GiB.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let font = Origin::file(path).and_then(|file| Self::decode(&file.whole(1024)?));
        font.map_err(|cause| cause.loading(path))
    }

    /// Reads the bytes of an SF2 file.
    ///
    /// # Errors
    /// They are not a SoundFont.
    pub fn decode(mut bytes: &[u8]) -> Result<Self> {
        let damaged = |cause| Error::damaged("SoundFont", cause);
        guarded(|| rustysynth::SoundFont::new(&mut bytes).map_err(damaged)).map(Arc::new).map(Self)
    }

    /// The file that `OSDL_SOUNDFONT` names, or else the General MIDI font that a Linux package
    /// installed, such as Debian's `timgm6mb-soundfont`.
    ///
    /// # Errors
    /// There is none, or it cannot be loaded.
    pub fn system() -> Result<Self> {
        let named = std::env::var_os("OSDL_SOUNDFONT").filter(|path| !path.is_empty());
        let installed = || SYSTEM_FONTS.iter().map(PathBuf::from).find(|path| path.is_file());
        let none = "MIDI needs a SoundFont: install timgm6mb-soundfont, or set OSDL_SOUNDFONT";
        Self::load(named.map(PathBuf::from).or_else(installed).ok_or_else(|| Error::format(none))?)
    }

    /// Opens a MIDI file of up to 16 MiB, to be played on these instruments.
    ///
    /// # Errors
    /// The file cannot be read, or is not a whole MIDI file.
    pub fn open_midi(&self, path: impl AsRef<Path>) -> Result<Stream> {
        Stream::of_file(path.as_ref(), |origin| self.perform(read_score(&origin)?))
    }

    /// As [`open_midi`](Self::open_midi), from the bytes of a file.
    ///
    /// # Errors
    /// They are not a whole MIDI file.
    pub fn decode_midi(&self, bytes: &[u8]) -> Result<Stream> {
        Stream::new(Origin::bytes(bytes.to_vec()), None, |origin| {
            self.perform(read_score(&origin)?)
        })
        .map_err(Error::decoding)
    }

    fn perform(&self, score: MidiFile) -> Result<Opened> {
        let frames = (score.get_length() * f64::from(RATE)).round() as u64;
        let total =
            frames.checked_add(TAIL).ok_or_else(|| Error::damaged("MIDI", "it never ends"))?;
        let facts = Facts::new(RATE, 2, total)?.with_loop(Some(0..frames));
        Ok((facts, Box::new(Performance { font: self.clone(), score: Arc::new(score) })))
    }
}

impl fmt::Debug for SoundFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SoundFont").field(&self.0.get_info().get_bank_name()).finish()
    }
}

pub(super) fn open(origin: Origin) -> Result<Opened> {
    let score = read_score(&origin)?;
    SoundFont::system()?.perform(score)
}

fn read_score(origin: &Origin) -> Result<MidiFile> {
    let bytes = origin.whole(16)?;
    // RustySynth takes any division for the ticks in a beat.
    match bytes.get(12..14).filter(|_| bytes.starts_with(b"MThd")) {
        Some([0, 0]) => return Err(Error::damaged("MIDI", "a beat has no ticks")),
        Some([0x80..=0xFF, _]) => {
            return Err(Error::format(
                "it is MIDI timed in SMPTE frames: export it timed in beats",
            ));
        }
        _ => {}
    }
    MidiFile::new(&mut &bytes[..]).map_err(|error| match error {
        MidiFileError::IoError(cause) => Error::reading("MIDI", cause),
        other => Error::damaged("MIDI", other),
    })
}

struct Performance {
    font: SoundFont,
    score: Arc<MidiFile>,
}

impl Format for Performance {
    fn decoder(&self, frame: u64) -> Result<(Box<dyn Decoder>, u64)> {
        let synthesizer = Synthesizer::new(&self.font.0, &SynthesizerSettings::new(RATE as i32));
        let synthesizer = synthesizer.map_err(|cause| Error::damaged("SoundFont", cause))?;
        let mut sequencer = MidiFileSequencer::new(synthesizer);
        sequencer.play(&self.score, false);
        // Every event is played, so that each channel has its instrument and its controls.
        let blocks = frame.saturating_sub(RUN_UP) / (BLOCK * HASTE) as u64;
        sequencer.set_speed(HASTE as f64);
        (0..blocks).for_each(|_| sequencer.render(&mut [0.0; BLOCK], &mut [0.0; BLOCK]));
        sequencer.set_speed(1.0);
        Ok((Box::new(sequencer), blocks * (BLOCK * HASTE) as u64))
    }
}

impl Decoder for MidiFileSequencer {
    fn decode(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        let (mut left, mut right) = ([0.0; BLOCK], [0.0; BLOCK]);
        self.render(&mut left, &mut right);
        samples.extend(left.into_iter().zip(right).flat_map(<[f32; 2]>::from));
        Ok(true)
    }
}
