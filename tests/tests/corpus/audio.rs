//! Real sound files, against what libsndfile, libopenmpt and mido give for them.

use std::{fs, time::Duration};

use osdl::sound::{Clip, Mixer, Play, Playable, Stream};

use crate::{corpus, expected};

fn open(name: &str) -> Stream {
    Stream::open(corpus("audio").join(name)).unwrap()
}

fn rms<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f64 {
    let add = |(sum, count), &sample| (sum + f64::from(sample).powi(2), count + 1.0);
    let (sum, count) = samples.into_iter().fold((0.0, 0.0), add);
    (sum / count).sqrt()
}

fn played(sound: &impl Playable, start: impl Fn(Play<'_>)) -> Vec<f32> {
    let (mixer, mut renderer) = Mixer::builder().offline();
    start(mixer.play(sound));
    let mut samples = vec![0.0; 2 * 96_000];
    renderer.render(&mut samples);
    samples
}

/// The names of the files that have exact values.
fn measured() -> impl Iterator<Item = String> {
    expected("audio")
        .into_iter()
        .filter(|row| row[1].parse::<u32>().is_ok())
        .map(|row| row[0].clone())
}

#[test]
#[ignore = "needs the corpora"]
fn every_file_gives_its_expected_values() {
    let rows = expected("audio");
    assert!(rows.len() >= 37);
    for row in rows {
        let (name, loaded) = (&row[0], Clip::load(corpus("audio").join(&row[0])));
        if row[1] == "refuse" {
            let (message, codec) =
                (loaded.unwrap_err().to_string(), if name == "gsm.wav" { "GSM" } else { "Opus" });
            assert!(message.contains(codec) && message.contains(name), "{message}");
            continue;
        }
        let clip = loaded.unwrap();
        let samples = || (0..clip.channels()).flat_map(|channel| clip.channel(channel));
        if row[1] == "plays" {
            assert!(rms(samples()) > 0.01, "{name} is silent");
            continue;
        }
        let shape =
            [clip.rate().into(), clip.channels() as u64, clip.frames()].map(|n| n.to_string());
        assert_eq!(shape, row[1..4], "{name}");
        let [level, top] = [4, 5].map(|column| row[column].parse::<f64>().unwrap());
        let peak = samples().fold(0.0_f64, |peak, sample| peak.max(sample.abs().into()));
        assert!((rms(samples()) - level).abs() <= (level * 0.001).max(0.00002), "{name}");
        assert!((peak - top).abs() <= top * 0.01, "{name}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn music_has_its_length_and_its_loop() {
    for (name, seconds) in [
        ("protracker.mod", 69.12),
        ("xm-named-mod.mod", 84.48),
        ("fasttracker.xm", 62.04),
        ("screamtracker.s3m", 51.84),
        ("impulse.it", 23.04),
        ("town.mid", 157.76 + 2.0),
        ("fanfare.mid", 6.22 + 2.0),
        ("vorbis-chained.ogg", 1.0),
    ] {
        let stream = open(name);
        assert!((stream.duration().as_secs_f64() - seconds).abs() < 0.01, "{name}");
        assert!(
            rms(&played(&stream, |play| drop(play.skip(stream.duration() / 3)))) > 0.005,
            "{name}"
        );
    }
    assert_eq!(open("vorbis-loop-tags.ogg").loop_points(), Some(14_227..14_227 + 2_219_224));
}

#[test]
#[ignore = "needs the corpora"]
fn the_bass_channel_is_the_fourth_in_both_formats() {
    for (name, level) in [("s16-5.1.wav", 0.06454), ("vorbis-5.1.ogg", 0.14395)] {
        assert!((rms(open(name).preload().unwrap().channel(3)) - level).abs() < 1e-4, "{name}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn a_stream_sounds_like_its_clip_from_the_middle_and_round_the_loop() {
    for name in measured() {
        let stream = open(&name);
        let from =
            stream.duration().saturating_sub(Duration::from_secs(1)).max(stream.duration() / 2);
        let start = |play: Play<'_>| drop(play.skip(from).looping().gain(0.2));
        let (streamed, preloaded) =
            (played(&stream, start), played(&stream.preload().unwrap(), start));
        assert!(streamed.iter().zip(preloaded).all(|(a, b)| (a - b).abs() < 1e-6), "{name}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn a_file_that_is_cut_short_says_so() {
    // These do not state their length, or are refused in any case.
    let unknowable = [
        "s16-streamed.wav",
        "mpeg25-bare.mp3",
        "vorbis-chained.ogg",
        "gsm.wav",
        "opus-named-ogg.ogg",
    ];
    for row in expected("audio").iter().filter(|row| !unknowable.contains(&&*row[0])) {
        let bytes = fs::read(corpus("audio").join(&row[0])).unwrap();
        let refusal = Stream::from_bytes(bytes[..bytes.len() * 2 / 3].to_vec())
            .map_err(|error| error.to_string());
        assert!(
            refusal.as_ref().is_err_and(|message| message.contains("truncated")),
            "{}: {refusal:?}",
            row[0]
        );
    }
}
