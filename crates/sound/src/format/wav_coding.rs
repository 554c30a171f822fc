//! How a WAV file codes its samples: the `fmt` chunk, and the codings with one sample in each word.

use super::{Facts, adpcm};
use crate::{Error, Result};

const EXTENSIBLE: u32 = 0xFFFE;

#[derive(Clone)]
enum Codec {
    Unsigned,
    Signed,
    Float,
    Double,
    MuLaw,
    ALaw,
    ImaAdpcm,
    /// With the file's predictors.
    MicrosoftAdpcm(Vec<[i16; 2]>),
}

#[derive(Clone)]
pub(super) struct Coding {
    codec: Codec,
    channels: usize,
    /// The bytes that are decoded together: one frame, unless it is ADPCM.
    pub block: usize,
}

/// Up to four bytes, lowest first.
pub(super) fn number(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
}

impl Coding {
    /// The facts have no length yet.
    pub fn parse(chunk: &[u8]) -> Result<(Self, Facts)> {
        let short = || Error::damaged("WAV", "its fmt chunk is too short");
        let field = |at: usize, size: usize| chunk.get(at..at + size).map(number).ok_or_else(short);
        let (mut tag, channels) = (field(0, 2)?, field(2, 2)? as usize);
        let mut facts = Facts::new(field(4, 4)?, channels, 0)?;
        if tag == EXTENSIBLE {
            tag = field(24, 2)?;
            facts.speakers =
                Some(field(20, 4)?).filter(|&mask| mask != 0).unwrap_or(facts.speakers);
        }
        let (mut block, least_width) = (field(12, 2)? as usize, field(14, 2)?.div_ceil(8) as usize);
        // Home-made writers give the size of a sample, or nothing, for that of a frame.
        if matches!(tag, 1 | 3 | 6 | 7) && (block < least_width * channels || block % channels != 0)
        {
            block = least_width * channels;
        }
        let codec = match (tag, block / channels) {
            (1, 1) => Codec::Unsigned,
            (1, 2..=4) => Codec::Signed,
            (3, 4) => Codec::Float,
            (3, 8) => Codec::Double,
            (6, 1) => Codec::ALaw,
            (7, 1) => Codec::MuLaw,
            (0x11, 4..) if field(14, 2)? == 4 => Codec::ImaAdpcm,
            (2, 7..) => Codec::MicrosoftAdpcm(adpcm::predictors(chunk).ok_or_else(short)?),
            _ => return Err(unread(tag, field(14, 2)?)),
        };
        Ok((Self { codec, channels, block }, facts))
    }

    /// How many frames `bytes` of data hold. A last block of ADPCM may be short.
    pub fn frames_in(&self, bytes: u64) -> u64 {
        let in_block = |bytes: usize| match self.codec {
            Codec::ImaAdpcm => adpcm::ima_frames(bytes, self.channels),
            Codec::MicrosoftAdpcm(_) => adpcm::microsoft_frames(bytes, self.channels),
            _ => bytes / self.block,
        };
        let block = self.block as u64;
        bytes / block * in_block(self.block) as u64 + in_block((bytes % block) as usize) as u64
    }

    pub fn decode(&self, bytes: &[u8], samples: &mut Vec<f32>) {
        let (channels, blocks) = (self.channels, bytes.chunks(self.block));
        let width = self.block / channels;
        let words = bytes[..bytes.len() - bytes.len() % self.block].chunks_exact(width);
        match &self.codec {
            Codec::Unsigned => samples.extend(words.map(|word| f32::from(word[0]) / 128.0 - 1.0)),
            Codec::Signed => samples.extend(words.map(|word| {
                (number(word) << (32 - 8 * width)).cast_signed() as f32 / 2_147_483_648.0
            })),
            Codec::Float => samples.extend(words.map(|word| f32::from_bits(number(word)))),
            Codec::Double => samples.extend(words.map(|word| {
                let [low, high] = [&word[..4], &word[4..]].map(|half| u64::from(number(half)));
                f64::from_bits(high << 32 | low) as f32
            })),
            Codec::MuLaw => samples.extend(words.map(|word| mu_law(word[0]))),
            Codec::ALaw => samples.extend(words.map(|word| a_law(word[0]))),
            Codec::ImaAdpcm => blocks.for_each(|block| adpcm::ima(block, channels, samples)),
            Codec::MicrosoftAdpcm(predictors) => {
                blocks.for_each(|block| adpcm::microsoft(block, channels, predictors, samples));
            }
        }
    }
}

fn unread(tag: u32, bits: u32) -> Error {
    let codec = match tag {
        1 | 3 | 6 | 7 => format!("{bits}-bit samples in blocks of an unusual size"),
        2 | 0x11 => format!("{bits}-bit ADPCM in blocks of an unusual size"),
        0x31 => "GSM 6.10".into(),
        0x50 => "MPEG audio".into(),
        0x55 => "MP3".into(),
        0x161..=0x163 => "WMA".into(),
        0x2000 => "AC-3".into(),
        tag => format!("codec {tag:#06x}"),
    };
    Error::Format(format!("it holds {codec}, which is not read from WAV files: export it as PCM"))
}

fn mu_law(code: u8) -> f32 {
    let code = i32::from(!code);
    let size = ((((code & 15) << 3) + 132) << (code >> 4 & 7)) - 132;
    (if code < 128 { size } else { -size }) as f32 / 32768.0
}

fn a_law(code: u8) -> f32 {
    let code = i32::from(code ^ 0x55);
    let size = match (code >> 4 & 7, ((code & 15) << 4) + 8) {
        (0, step) => step,
        (segment, step) => (step + 256) << (segment - 1),
    };
    (if code < 128 { -size } else { size }) as f32 / 32768.0
}
