//! Sound files for the tests to read.

use std::{fs, process::Command};

pub fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let padding = &[0][..body.len() % 2];
    [name, &(body.len() as u32).to_le_bytes()[..], body, padding].concat()
}

pub fn riff(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

pub fn format(tag: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let block = channels * bits.div_ceil(8);
    let words = |words: [u16; 2]| words.map(u16::to_le_bytes).concat();
    let rates = [rate, rate.wrapping_mul(block.into())].map(u32::to_le_bytes).concat();
    [words([tag, channels]), rates, words([block, bits])].concat()
}

/// In 16 bits.
pub fn wav(rate: u32, channels: u16, samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> =
        samples.iter().flat_map(|x| ((x * 32768.0).round() as i16).to_le_bytes()).collect();
    riff(&[chunk(b"fmt ", &format(1, channels, rate, 16)), chunk(b"data", &data)])
}

/// What a program of vorbis-tools makes of `input`.
pub fn vorbis_tool(program: &str, input: &[u8], options: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (from, to) = (folder.path().join("in"), folder.path().join("out"));
    fs::write(&from, input).unwrap();
    let status =
        Command::new(program).arg("-Q").args(options).arg("-o").args([&to, &from]).status();
    assert!(status.expect("`cargo xtask test` installs vorbis-tools").success());
    fs::read(to).unwrap()
}

pub fn ogg(rate: u32, channels: u16, samples: &[f32], options: &[&str]) -> Vec<u8> {
    vorbis_tool("oggenc", &wav(rate, channels, samples), options)
}

/// The message with which `bytes` are refused.
#[track_caller]
pub fn refusal(bytes: &[u8]) -> String {
    osdl_sound::Clip::decode(bytes).unwrap_err().to_string()
}
