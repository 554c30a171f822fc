//! WAV's chunks. Writers often get the RIFF size, the byte rate and `fact` wrong: none is used.

use std::{io::Read, ops::Range};

use super::{
    Decoder, Format, Opened, Origin,
    origin::Input,
    wav_coding::{Coding, number},
};
use crate::{Error, Result};

/// From here up, a data size is what a program wrote into a pipe before it knew the length.
const UNKNOWN_SIZE: u64 = 0x7FFF_0000;
/// More than is read of any chunk but the data.
const CHUNK_START: u64 = 2048;

struct Wav {
    origin: Origin,
    coding: Coding,
    data: Range<u64>,
}

#[derive(Default)]
struct Chunks {
    format: Option<Vec<u8>>,
    /// As the file states it.
    data: Option<Range<u64>>,
    loop_points: Option<Range<u64>>,
}

pub(super) fn open(origin: Origin) -> Result<Opened> {
    let chunks = find_chunks(&origin)?;
    let missing = |chunk| Error::damaged("WAV", format!("it has no {chunk} chunk"));
    let (coding, mut facts) = Coding::parse(&chunks.format.ok_or_else(|| missing("fmt"))?)?;
    let mut data = chunks.data.ok_or_else(|| missing("data"))?;
    // Some writers count a padding byte that they do not write.
    if data.end > origin.length + 1 {
        return Err(Error::cut_short("WAV"));
    }
    data.end = data.end.min(origin.length);
    facts.frames = coding.frames_in(data.end - data.start);
    Ok((facts.with_loop(chunks.loop_points), Box::new(Wav { origin, coding, data })))
}

fn find_chunks(origin: &Origin) -> Result<Chunks> {
    let failed = |cause| Error::reading("WAV", cause);
    let mut input = origin.read_from(0)?;
    let mut riff = [0; 12];
    input.read_exact(&mut riff).map_err(failed)?;
    let (mut chunks, mut at) = (Chunks::default(), 12);
    while at + 8 <= origin.length {
        let mut header = [0; 8];
        input.read_exact(&mut header).map_err(failed)?;
        let (start, mut size) = (at + 8, u64::from(number(&header[4..])));
        let mut body = Vec::new();
        if matches!(&header[..4], b"fmt " | b"smpl") {
            (&mut input).take(size.min(CHUNK_START)).read_to_end(&mut body).map_err(failed)?;
        }
        let read = body.len() as u64;
        match &header[..4] {
            b"fmt " if chunks.format.is_none() => chunks.format = Some(body),
            b"smpl" => chunks.loop_points = first_loop(&body),
            b"data" if chunks.data.is_none() => {
                let unfinished = size == 0
                    && (u64::from(number(&riff[4..8])) <= start || !is_chunk(origin, start)?);
                if unfinished || size >= UNKNOWN_SIZE && start + size > origin.length {
                    size = origin.length - start;
                }
                chunks.data = Some(start..start + size);
            }
            _ => {}
        }
        at = start + size.next_multiple_of(2);
        input.seek_relative((at - start - read) as i64).map_err(failed)?;
    }
    Ok(chunks)
}

/// Whether the bytes at `at` are a name, and a size that the file has room for.
fn is_chunk(origin: &Origin, at: u64) -> Result<bool> {
    let mut header = Vec::new();
    origin.read_from(at)?.take(8).read_to_end(&mut header).map_err(Error::Io)?;
    Ok(header.len() == 8
        && header[..4].iter().all(|byte| matches!(byte, b' '..=b'~'))
        && at + 8 + u64::from(number(&header[4..])) <= origin.length)
}

/// The chunk gives a loop's last frame, not the one after it.
fn first_loop(sampler: &[u8]) -> Option<Range<u64>> {
    let field = |at: usize| sampler.get(at..at + 4).map(|bytes| u64::from(number(bytes)));
    let (count, start, last) = (field(28)?, field(44)?, field(48)?);
    (count > 0 && last > start).then_some(start..last + 1)
}

impl Format for Wav {
    fn decoder(&self, frame: u64) -> Result<(Box<dyn Decoder>, u64)> {
        let frames_a_block = self.coding.frames_in(self.coding.block as u64);
        let block = frame / frames_a_block;
        let start = self.data.end.min(self.data.start + block * self.coding.block as u64);
        let input = self.origin.read_from(start)?.take(self.data.end - start);
        let blocks = Blocks { input, coding: self.coding.clone(), bytes: Vec::new() };
        Ok((Box::new(blocks), block * frames_a_block))
    }
}

struct Blocks {
    input: std::io::Take<Box<dyn Input>>,
    coding: Coding,
    bytes: Vec<u8>,
}

impl Decoder for Blocks {
    fn decode(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        self.bytes.clear();
        let wanted = 8192_usize.next_multiple_of(self.coding.block) as u64;
        (&mut self.input).take(wanted).read_to_end(&mut self.bytes).map_err(Error::Io)?;
        self.coding.decode(&self.bytes, samples);
        Ok(!self.bytes.is_empty())
    }
}
