use std::time::Duration;

use osdl::sound::{Clip, Stream, Tone};

use crate::{assert_says, sparse};

/// The 44 bytes before the samples, which have 8 bits.
fn wav(rate: u32, channels: u16, samples: u32) -> Vec<u8> {
    let (rate, channels) = (rate.to_le_bytes(), channels.to_le_bytes());
    let format = [&[1, 0][..], &channels, &rate, &[0; 4], &channels, &[8, 0]].concat();
    [&b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0"[..], &format, b"data", &samples.to_le_bytes()].concat()
}

#[test]
fn a_sound_has_768_000_hz_and_256_channels() {
    Stream::from_bytes(wav(768_000, 256, 0)).unwrap();
    assert_says(Stream::from_bytes(wav(768_001, 1, 0)), "from 1 to 768000");
    assert_says(Stream::from_bytes(wav(8000, 257, 0)), "from 1 to 256");
}

#[test]
fn a_clip_has_2_to_the_28_samples() {
    let samples = (1 << 28) + 1;
    assert_says(Clip::load(sparse(&wav(8000, 1, samples), 44 + u64::from(samples))), "1 GiB");
}

#[test]
fn notes_make_2_to_the_28_samples() {
    // At 48 kHz, a beat of a second is 48,000 samples.
    let (tone, notes) = (Tone::sine(440.0).release(Duration::ZERO), "-:268435457/48000");
    assert_says(tone.notes(notes, Duration::from_secs(1)), "1 GiB");
}

#[cfg(feature = "audio")]
#[test]
fn a_module_has_64_mib_a_midi_file_16_and_a_sound_font_1024() {
    use crate::MIB;

    assert_says(Stream::open(sparse(b"IMPM", 64 * MIB + 1)), "limit of 64 MiB");
    assert_says(Stream::open(sparse(b"MThd", 16 * MIB + 1)), "limit of 16 MiB");
    assert_says(osdl::sound::SoundFont::load(sparse(b"", 1024 * MIB + 1)), "limit of 1024 MiB");
}
