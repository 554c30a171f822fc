//! The file formats, and how each is recognised.

mod adpcm;
mod facts;
#[cfg(feature = "midi")]
mod midi;
#[cfg(feature = "tracker")]
mod module_size;
#[cfg(feature = "mp3")]
mod mp3;
mod origin;
mod reader;
#[cfg(feature = "tracker")]
mod tracker;
mod vorbis;
mod wav;
mod wav_coding;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use facts::Facts;
#[cfg(feature = "midi")]
pub use midi::SoundFont;
pub(crate) use origin::Origin;
pub(crate) use reader::Reader;

use crate::{Error, Result};

/// A file that was checked, ready to be decoded any number of times.
pub(crate) trait Format: Send + Sync {
    /// A decoder that starts at `frame` or a little before, and the frame at which it does.
    fn decoder(&self, frame: u64) -> Result<(Box<dyn Decoder>, u64)>;
}

pub(crate) trait Decoder: Send {
    /// Adds the next few frames to `samples`, interleaved. It may add none. False at the end.
    fn decode(&mut self, samples: &mut Vec<f32>) -> Result<bool>;
}

pub(crate) type Opened = (Facts, Box<dyn Format>);

/// The kinds of module, by their signatures.
#[derive(Clone, Copy)]
enum Tracker {
    Mod,
    Xm,
    S3m,
    It,
}

/// Where a MOD file has its signature, which is the farthest of any.
const MOD_TAG: usize = 1080;

pub(crate) fn open(origin: Origin) -> Result<Opened> {
    let (origin, tagged) = origin.after_id3_tags()?;
    let head = origin.start(MOD_TAG as u64 + 4)?;
    let has = |at: usize, text: &[u8]| head.get(at..at + text.len()) == Some(text);
    if has(0, b"RIFF") && (has(8, b"WAVE") || head.len() < 12) {
        wav::open(origin)
    } else if has(0, b"OggS") {
        vorbis::open(origin)
    } else if has(0, b"MThd") {
        open_midi(origin)
    } else if let Some(tracker) = tracker_of(&head) {
        open_module(origin, tracker)
    } else if let Some(name) = unread_format(&head) {
        Err(Error::Format(format!(
            "it is {name}, which is not read: convert it to WAV or Ogg Vorbis"
        )))
    } else if tagged || is_mp3(&head) {
        open_mp3(origin)
    } else if head.is_empty() {
        Err(Error::format("it is empty"))
    } else {
        Err(Error::format(
            "it is not WAV, Ogg Vorbis, MP3, MOD, XM, S3M, IT or MIDI, or is truncated",
        ))
    }
}

fn tracker_of(head: &[u8]) -> Option<Tracker> {
    if head.get(..16).is_some_and(|start| start.eq_ignore_ascii_case(b"Extended Module:")) {
        return Some(Tracker::Xm);
    } else if head.starts_with(b"IMPM") {
        return Some(Tracker::It);
    } else if head.get(44..48) == Some(b"SCRM") {
        return Some(Tracker::S3m);
    }
    match head.get(MOD_TAG..)? {
        b"M.K." | b"M!K!" | b"M&K!" | b"N.T." | b"OKTA" | b"OCTA" | b"CD81" => Some(Tracker::Mod),
        [b'F', b'L', b'T', b'4' | b'8'] | [b'1'..=b'9', b'C', b'H', b'N'] => Some(Tracker::Mod),
        [b'1'..=b'3', b'0'..=b'9', b'C', b'H' | b'N'] => Some(Tracker::Mod),
        _ => None,
    }
}

/// Whether a layer III frame comes first, after any padding.
fn is_mp3(head: &[u8]) -> bool {
    let mut bytes = head.iter().skip_while(|&&byte| byte == 0);
    bytes.next() == Some(&0xFF) && bytes.next().is_some_and(|byte| byte & 0xE6 == 0xE2)
}

fn unread_format(head: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 11] = [
        (0, b"fLaC", "FLAC"),
        (0, b"FORM", "AIFF"),
        (0, b"RIFX", "big-endian WAV"),
        (0, b"RF64", "RF64"),
        (0, b"caff", "CAF"),
        (0, b".snd", "Sun audio"),
        (0, b"\xFF\xF1", "AAC"),
        (0, b"\x1A\x45\xDF\xA3", "WebM or Matroska"),
        (0, b"\x30\x26\xB2\x75", "WMA"),
        (4, b"ftyp", "MP4 or M4A"),
        (8, b"sfbk", "a SoundFont"),
    ];
    let found =
        SIGNATURES.iter().find(|(at, text, _)| head.get(*at..at + text.len()) == Some(text));
    found.map(|(.., name)| *name)
}

#[cfg(feature = "midi")]
use midi::open as open_midi;
#[cfg(feature = "mp3")]
use mp3::open as open_mp3;
#[cfg(feature = "tracker")]
use tracker::open as open_module;

#[cfg(not(feature = "midi"))]
fn open_midi(_: Origin) -> Result<Opened> {
    Err(Error::format("it is MIDI: turn on the `midi` feature"))
}

#[cfg(not(feature = "mp3"))]
fn open_mp3(_: Origin) -> Result<Opened> {
    Err(Error::format("it is MP3: turn on the `mp3` feature"))
}

#[cfg(not(feature = "tracker"))]
fn open_module(_: Origin, _: Tracker) -> Result<Opened> {
    Err(Error::format("it is a tracker module: turn on the `tracker` feature"))
}

/// Some of the decoders panic on damaged data, which must not end the game.
pub(crate) fn guarded<T>(decode: impl FnOnce() -> Result<T>) -> Result<T> {
    let failed = |_| Err(Error::damaged("sound", "its decoder gave up"));
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(failed)
}
