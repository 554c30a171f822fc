//! Files made by libvorbis, against what libvorbis decodes from them.

use std::{fs, process::Command};

use osdl_sound::{Clip, Stream};

use crate::{files::*, signal::*};

/// Bursts of noise, so that the encoder uses both of its block sizes.
fn bursts(samples: usize) -> Vec<f32> {
    let shape = |(n, x): (usize, f32)| x * if n % 9000 < 700 { 1.0 } else { 0.01 };
    noise(samples, 5).into_iter().enumerate().map(shape).collect()
}

fn reference(file: &[u8]) -> Clip {
    Clip::decode(&vorbis_tool("oggdec", file, &[])).unwrap()
}

#[test]
fn any_length_decodes_to_the_exact_frame() {
    for frames in [1, 100, 4410, 60_001] {
        let file = ogg(44_100, 2, &bursts(2 * frames), &[]);
        let (clip, expected) = (Clip::decode(&file).unwrap(), reference(&file));
        assert_eq!((clip.rate(), clip.frames()), (44_100, frames as u64));
        (0..2).for_each(|side| assert_same(clip.channel(side), expected.channel(side), 1e-4));
    }
}

#[test]
fn surround_comes_back_in_the_order_that_was_encoded() {
    for channels in [3, 5, 6, 7, 8] {
        let tones: Vec<_> = (0..channels)
            .map(|index| sine_samples(40.0 + 10.0 * index as f64, RATE, 24_000))
            .collect();
        let samples: Vec<_> =
            (0..24_000).flat_map(|n| tones.iter().map(move |tone| tone[n])).collect();
        let clip = Clip::decode(&ogg(RATE, channels as u16, &samples, &["-q8"])).unwrap();
        for index in 0..channels {
            let level = |tone: &usize| amplitude(clip.channel(index), 40.0 + 10.0 * *tone as f64);
            assert_eq!((0..channels).max_by(|a, b| level(a).total_cmp(&level(b))), Some(index));
        }
    }
}

#[test]
fn chained_streams_follow_without_a_gap() {
    let links = [("1", 3000), ("2", 5001)]
        .map(|(serial, frames)| ogg(8000, 1, &bursts(frames), &["-s", serial]));
    let expected = links.each_ref().map(|link| reference(link).channel(0).to_vec()).concat();
    assert_same(Clip::decode(&links.concat()).unwrap().channel(0), &expected, 1e-4);
    let other_rate = ogg(16_000, 1, &bursts(100), &["-s", "3"]);
    assert!(refusal(&[&links[0][..], &other_rate].concat()).contains("differ in rate"));
}

#[test]
fn joined_files_may_share_a_serial_number() {
    let links = [3000, 50_001, 100].map(|frames| ogg(8000, 1, &bursts(frames), &["-s", "1"]));
    let expected = links.each_ref().map(|link| reference(link).channel(0).to_vec()).concat();
    assert_same(Clip::decode(&links.concat()).unwrap().channel(0), &expected, 1e-4);
}

#[test]
fn a_stream_that_was_cut_within_a_packet_starts_at_the_cut() {
    let (folder, file) = (tempfile::tempdir().unwrap(), ogg(44_100, 1, &bursts(60_000), &[]));
    let [whole, head, tail] = ["whole", "head", "tail"].map(|name| folder.path().join(name));
    fs::write(&whole, &file).unwrap();
    let expected = Clip::decode(&file).unwrap();
    for cut in [30_001, 45_000, 53_000] {
        let output =
            Command::new("vcut").args([&whole, &head, &tail]).arg(cut.to_string()).output();
        assert!(output.expect("`cargo xtask test` installs vorbis-tools").status.success());
        let clip = Clip::decode(&fs::read(&tail).unwrap()).unwrap();
        assert_same(clip.channel(0), &expected.channel(0)[cut..], 1e-4);
    }
}

#[test]
fn loop_tags_are_read_in_any_case() {
    for (tags, points) in [
        (["LOOPSTART=100", "LOOPLENGTH=500"], Some(100..600)),
        (["loop_start=100", "LoopEnd= 500"], Some(100..500)),
        (["LOOPSTART=100", "TITLE=LOOPEND=5"], Some(100..1000)),
        (["LOOPSTART=5000", "LOOPLENGTH=500"], None),
    ] {
        let file = ogg(8000, 1, &bursts(1000), &["-c", tags[0], "-c", tags[1]]);
        assert_eq!(Stream::from_bytes(file).unwrap().loop_points(), points);
    }
}

#[test]
fn a_stream_starts_and_loops_on_the_exact_frame() {
    let links = ["1", "2"].map(|serial| ogg(RATE, 1, &bursts(50_000), &["-s", serial]));
    let stream = Stream::from_bytes(links.concat()).unwrap();
    let clip = stream.preload().unwrap();
    assert_eq!((stream.rate(), stream.duration()), (RATE, clip.duration()));
    for skip in [0, 1, 187, 1041, 1500] {
        let [(preloaded, mut first), (streamed, mut second)] = [offline(), offline()];
        preloaded.play(&clip).skip(ms(skip)).loop_frames(27_001..91_234);
        streamed.play(&stream).skip(ms(skip)).loop_frames(27_001..91_234);
        assert_same(&left(&mut second, 3000), &left(&mut first, 3000), 0.0);
    }
}

#[test]
fn a_cut_or_damaged_file_says_so_and_a_tagged_one_plays() {
    let mut file = ogg(8000, 1, &bursts(9000), &["-s", "1"]);
    for end in [4, 30, 58, 70, 2000, file.len() - 200, file.len() - 1] {
        assert!(refusal(&file[..end]).contains("truncated"), "{end}: {}", refusal(&file[..end]));
    }
    assert_eq!(Clip::decode(&[&file[..], b"TAG", &[b' '; 125]].concat()).unwrap().frames(), 9000);
    *file.last_mut().unwrap() ^= 1;
    assert!(refusal(&file).contains("checksum"));
}
