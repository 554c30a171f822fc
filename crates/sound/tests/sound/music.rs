//! Modules, MIDI and MP3, in files small enough to write by hand. The corpus has real ones.

use osdl_sound::{Clip, SoundFont, Stream};

use crate::{files::refusal, signal::*};

/// One pattern: a looped wave of 32 samples at period 428, then from row 48 at period 214.
fn module() -> Vec<u8> {
    let mut bytes = vec![0; 1084 + 1024];
    bytes[42..50].copy_from_slice(&[0, 16, 0, 64, 0, 0, 0, 16]);
    bytes[950] = 1;
    bytes[1080..1088].copy_from_slice(b"M.K.\x01\xAC\x10\0");
    bytes[1084 + 48 * 16..][..4].copy_from_slice(b"\0\xD6\x10\0");
    bytes.extend(sine_samples(1.0, 32, 32).iter().map(|x| ((x * 200.0) as i8).cast_unsigned()));
    bytes
}

/// A flute holds A4 for five seconds, then A5 for five.
fn midi() -> Vec<u8> {
    let track =
        b"\0\xC0\x49\0\x90\x45\x64\x87\x40\x80\x45\0\0\x90\x51\x64\x87\x40\x80\x51\0\0\xFF\x2F\0";
    [&b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0"[..], &[track.len() as u8], track].concat()
}

fn heard_at(stream: &Stream, millis: u64) -> Vec<f32> {
    let (mixer, mut renderer) = offline();
    mixer.play(stream).skip(ms(millis));
    left(&mut renderer, 300)
}

#[test]
fn a_module_plays_its_notes_at_the_pitch_and_the_time_of_an_amiga() {
    let stream = Stream::from_bytes(module()).unwrap();
    assert_eq!(stream.duration(), ms(64 * 120));
    let low = 3_546_895.0 / 428.0 / 32.0;
    assert_near(frequency(&heard_at(&stream, 100)), low, 3.0);
    assert_near(frequency(&heard_at(&stream, 48 * 120 + 20)), 2.0 * low, 6.0);
    assert!(refusal(&module()[..1500]).contains("truncated"));
}

#[test]
fn midi_plays_its_notes_after_a_seek_too() {
    let stream = SoundFont::system().unwrap().decode_midi(&midi()).unwrap();
    assert_eq!((stream.duration(), stream.loop_points()), (ms(12_000), Some(0..480_000)));
    let (first, second) = (heard_at(&stream, 500), heard_at(&stream, 9000));
    assert!(amplitude(&first, 440.0) > 0.003);
    assert!(amplitude(&second, 880.0) > 0.003 && amplitude(&second, 440.0) < 0.0003);
}

#[test]
fn midi_is_known_by_its_content_and_refused_when_cut() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, midi()).unwrap();
    let chosen = SoundFont::system().unwrap().open_midi(&file).unwrap();
    assert_eq!(heard_at(&Stream::open(&file).unwrap(), 0), heard_at(&chosen, 0));
    assert!(refusal(&midi()[..30]).contains("truncated"));
    assert!(SoundFont::load(&file).unwrap_err().to_string().contains("SoundFont"));
}

#[test]
fn mp3_frames_are_counted_whatever_their_bit_rates() {
    let frame = |bit_rate: u8, size: usize| {
        [&[0xFF, 0xFB, bit_rate << 4 | 4, 0xC0][..], &vec![0; size - 4]].concat()
    };
    let file = [frame(14, 960).repeat(20), frame(1, 96).repeat(100)].concat();
    let clip = Clip::decode(&file).unwrap();
    assert_eq!((clip.rate(), clip.channels(), clip.frames()), (48_000, 1, 120 * 1152));
    assert!(refusal(&file[..100]).contains("truncated"));
}

#[test]
fn joined_mp3_files_play_past_the_length_that_the_first_states() {
    let frame = [&[0xFF, 0xFB, 0x94, 0xC0][..], &[0; 380]].concat();
    let mut header = frame.clone();
    header[21..33].copy_from_slice(b"Xing\0\0\0\x01\0\0\0\x0A");
    let file = [header, frame.repeat(10)].concat();
    let frames = [1, 3].map(|count| Clip::decode(&file.repeat(count)).unwrap().frames());
    assert_eq!(frames, [10 * 1152, 30 * 1152]);
}

#[test]
fn midi_that_is_not_timed_in_beats_is_refused() {
    for (division, cause) in [([0xE7, 40], "SMPTE"), ([0, 0], "no ticks")] {
        let mut file = midi();
        file[12..14].copy_from_slice(&division);
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}
