use osdl_sound::{Clip, Mixer, Playable, Stream};
use proptest::prelude::*;

use crate::{files::wav, signal::*};

fn played(sound: &impl Playable, start: impl Fn(osdl_sound::Play<'_>), millis: u64) -> Vec<f32> {
    let (mixer, mut renderer) = offline();
    start(mixer.play(sound));
    left(&mut renderer, millis)
}

#[test]
fn a_looped_tone_has_no_seam_at_any_pitch_preloaded_or_streamed() {
    for frames in [441, 44_100] {
        let stream =
            Stream::from_bytes(wav(44_100, 1, &sine_samples(200.0, 44_100, frames))).unwrap();
        for pitch in [0.5, 1.0, 1.375, 3.0] {
            let start = |play: osdl_sound::Play<'_>| drop(play.looping().pitch(pitch));
            for out in
                [played(&stream, start, 2500), played(&stream.preload().unwrap(), start, 2500)]
            {
                let noise = impurity(&out[100..], 200.0 * f64::from(pitch));
                assert!(noise < -80.0, "{frames} frames at pitch {pitch}: {noise} dB");
            }
        }
    }
}

#[test]
fn an_empty_loop_plays_once_and_an_empty_sound_ends() {
    let (mixer, mut renderer) = offline();
    let once = mixer.play(&mono(RATE, &[0.5; 48])).loop_frames(100..200).start().unwrap();
    let empty = mixer.play(&mono(RATE, &[])).looping().start().unwrap();
    mixer.play(&Stream::from_bytes(wav(RATE, 1, &[])).unwrap()).looping();
    assert_eq!(left(&mut renderer, 10).iter().filter(|&&x| x != 0.0).count(), 48);
    assert!(!once.is_playing() && !empty.is_playing());
}

#[test]
fn a_threaded_stream_gives_every_frame_through_loops_and_a_seek() {
    let ramp: Vec<f32> = (0..30_000).flat_map(|n| [n as f32 / 32768.0, 0.5]).collect();
    let (mixer, mut renderer) = Mixer::builder().real_time();
    let voice = mixer
        .play(&Stream::from_bytes(wav(RATE, 2, &ramp)).unwrap())
        .loop_frames(1000..30_000)
        .start()
        .unwrap();
    // The right side shows when the voice is fully open: it waits whenever its decoder is late.
    let mut hear = |count: usize| {
        let mut frames = Vec::new();
        for _ in 0..20_000 {
            let [left, right] = take(&mut renderer, 20);
            let open = right.iter().map(|&level| level > 0.01);
            frames.extend(
                left.iter()
                    .zip(&right)
                    .zip(open)
                    .filter(|(_, open)| *open)
                    .map(|((x, level), _)| (x / level * 16384.0).round() as i32),
            );
            if frames.len() >= count {
                return frames;
            }
            std::thread::sleep(ms(1));
        }
        panic!("the decoder never caught up");
    };
    let frames = hear(150_000);
    let follows = |pair: &[i32]| (1..=25).contains(&(pair[1] - pair[0]).rem_euclid(29_000));
    assert!(frames[0] == 0 && frames.windows(2).all(follows));
    assert!(frames.windows(2).filter(|pair| pair == &[29_999, 1000]).count() >= 3);

    let target = if frames[frames.len() - 1] < 15_000 { 24_000 } else { 4800 };
    voice.seek(ms(target as u64 / 48));
    let frames = hear(3000);
    let jumps: Vec<_> = frames.windows(2).filter(|pair| !follows(pair)).collect();
    assert!(matches!(jumps[..], [&[_, to]] if (target..target + 25).contains(&to)), "{jumps:?}");
}

#[test]
fn a_stream_whose_file_vanishes_falls_silent_and_ends_on_time() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, wav(RATE, 1, &noise(4800, 1))).unwrap();
    let stream = Stream::open(&file).unwrap();
    drop(file);
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&stream).start().unwrap();
    assert!(peak(&left(&mut renderer, 99)) == 0.0 && voice.is_playing());
    assert!(peak(&left(&mut renderer, 1)) == 0.0 && !voice.is_playing());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_loop_sounds_like_its_frames_written_out(
        (start, length, after) in (0_usize..300, prop_oneof![1_usize..5, 1_usize..900], 0_usize..50),
        pitch in prop_oneof![Just(1.0_f32), 0.1_f32..8.0],
    ) {
        let samples = noise(start + length + after, 3);
        let repeated = samples[start..start + length].iter().cycle().take(20_000);
        let written: Vec<f32> = samples[..start].iter().chain(repeated).copied().collect();
        let expected = played(&mono(44_100, &written), |play| drop(play.pitch(pitch)), 50);

        let bytes = wav(44_100, 1, &samples);
        let looped = |play: osdl_sound::Play<'_>| drop(play.pitch(pitch).loop_frames(start as u64..(start + length) as u64));
        assert_same(&played(&Clip::decode(&bytes).unwrap(), looped, 50), &expected, 0.0);
        assert_same(&played(&Stream::from_bytes(bytes).unwrap(), looped, 50), &expected, 0.0);
    }
}
