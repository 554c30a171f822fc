use std::fs;

use osdl_sound::{Clip, Stream, WavWriter};
use proptest::prelude::*;

use crate::{files::*, signal::*};

fn decode(format: &[u8], data: &[u8]) -> Clip {
    Clip::decode(&riff(&[chunk(b"fmt ", format), chunk(b"data", data)])).unwrap()
}

#[test]
fn every_depth_gives_the_same_values() {
    let floats = [-1.0_f32, 0.0, 0.5];
    for (tag, bits, data) in [
        (1, 8, vec![0, 128, 192]),
        (1, 16, vec![0, 128, 0, 0, 0, 64]),
        (1, 20, vec![0, 0, 128, 0, 0, 0, 0, 0, 64]),
        (1, 24, vec![0, 0, 128, 0, 0, 0, 0, 0, 64]),
        (1, 32, [i32::MIN, 0, 1 << 30].map(i32::to_le_bytes).concat()),
        (3, 32, floats.map(f32::to_le_bytes).concat()),
        (3, 64, floats.map(|x| f64::from(x).to_le_bytes()).concat()),
    ] {
        assert_eq!(decode(&format(tag, 1, 1234, bits), &data).channel(0), floats, "{bits} bits");
    }
}

#[test]
fn companded_codes_give_the_values_of_g711() {
    let values = |tag, codes: &[u8]| -> Vec<f32> {
        decode(&format(tag, 1, 8000, 8), codes).channel(0).iter().map(|x| x * 32768.0).collect()
    };
    assert_eq!(values(7, &[0x00, 0x80, 0xFF, 0xFE]), [-32124.0, 32124.0, 0.0, 8.0]);
    assert_eq!(values(6, &[0x2A, 0xAA, 0xD5, 0x55]), [-32256.0, 32256.0, 8.0, -8.0]);
}

#[test]
fn stereo_adpcm_keeps_its_channels_apart() {
    let whole = |clip: &Clip, side| -> Vec<i32> {
        clip.channel(side).iter().map(|x| (x * 32768.0) as i32).collect()
    };
    let with_block = |tag, block: u8, extra: &[u8]| {
        let mut format = [&format(tag, 2, 8000, 4), extra].concat();
        format[12] = block;
        format
    };
    // From 100 with a step of 7, code 4 adds 7 and makes the step 9, then code 12 takes 10 away.
    let ima =
        decode(&with_block(0x11, 16, &[]), &[100, 0, 0, 0, 50, 0, 0, 0, 0xC4, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!((&whole(&ima, 0)[..3], whole(&ima, 1)), (&[100, 107, 97][..], vec![50; 9]));
    // Each sample is the last, plus its code times a step of 16.
    let block = [0, 0, 16, 0, 16, 0, 20, 0, 40, 0, 10, 0, 30, 0, 0x1F, 0x2E];
    let microsoft = decode(&with_block(2, 16, &[8, 0, 4, 0, 1, 0, 0, 1, 0, 0]), &block);
    assert_eq!([0, 1].map(|side| whole(&microsoft, side)), [[10, 20, 36, 68], [30, 40, 24, -8]]);
}

#[test]
fn files_with_careless_headers_give_the_same_samples() {
    let samples = noise(100, 1);
    let clean = wav(8000, 2, &samples);
    let patched = |patches: &[(usize, &[u8])]| {
        let mut bytes = clean.clone();
        patches.iter().for_each(|(at, patch)| bytes[*at..][..patch.len()].copy_from_slice(patch));
        bytes
    };
    let (fmt, data) = (clean[12..36].to_vec(), clean[36..].to_vec());
    for (case, bytes) in [
        ("written to a pipe", patched(&[(4, &[255; 4]), (40, &[255; 4])])),
        ("never finished", patched(&[(4, &[0; 4]), (40, &[0; 4])])),
        ("no data size", patched(&[(40, &[0; 4])])),
        ("no data size in a pipe", patched(&[(4, &[255; 4]), (40, &[0; 4])])),
        ("no byte rate", patched(&[(28, &[0; 4])])),
        ("a sample's size for a frame's", patched(&[(32, &[2, 0])])),
        ("an odd chunk first", riff(&[chunk(b"LIST", b"odd"), fmt.clone(), data.clone()])),
        ("the format last", riff(&[data, fmt])),
        ("a tag before", [b"ID3\x03\0\0\0\0\0\x02..", &clean[..]].concat()),
        ("a tag after", [&clean[..], b"TAG and a title"].concat()),
    ] {
        let clip = Clip::decode(&bytes).expect(case);
        assert!(clip.channel(1).iter().eq(samples.iter().skip(1).step_by(2)), "{case}");
    }
}

#[test]
fn a_chunk_after_empty_data_is_not_taken_for_samples() {
    let chunks =
        [chunk(b"fmt ", &format(1, 1, 8000, 16)), chunk(b"data", &[]), chunk(b"LIST", b"INFO")];
    assert_eq!(Clip::decode(&riff(&chunks)).unwrap().frames(), 0);
}

#[test]
fn a_refusal_names_its_cause() {
    let with_format = |format: Vec<u8>| riff(&[chunk(b"fmt ", &format), chunk(b"data", &[0; 8])]);
    for (bytes, cause) in [
        (vec![], "empty"),
        (b"Some words".to_vec(), "not WAV, Ogg Vorbis"),
        (b"fLaC\0\0\0\x22".to_vec(), "FLAC"),
        (b"\0\0\0\x20ftypM4A ".to_vec(), "M4A"),
        (with_format(format(0x31, 1, 8000, 0)), "GSM"),
        (with_format(format(1, 0, 8000, 16)), "0 channels"),
        (with_format(format(1, 1, 0, 16)), "0 Hz"),
        (with_format(format(1, 1, 8000, 0)), "0-bit"),
    ] {
        assert!(refusal(&bytes).contains(cause), "{}", refusal(&bytes));
    }
    let whole = wav(8000, 1, &noise(50, 1));
    (1..whole.len() - 1)
        .for_each(|end| assert!(refusal(&whole[..end]).contains("truncated"), "{end}"));
    let message = Clip::load("no\x1Bwhere.wav").unwrap_err().to_string();
    assert!(message.contains("where.wav") && !message.contains('\x1B'), "{message}");
}

#[test]
fn a_file_too_long_for_a_clip_is_refused_at_once_and_streams() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut header = wav(8000, 1, &[0.5; 4]);
    header[40..44].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    fs::write(&file, header).unwrap();
    file.as_file().set_len(44 + (1 << 30)).unwrap();
    assert!(Clip::load(&file).unwrap_err().to_string().contains("Stream"));
    assert_eq!(Stream::open(&file).unwrap().duration().as_secs(), (1 << 29) / 8000);
}

#[test]
fn a_sampler_chunk_gives_loop_points() {
    let fields =
        [0_u32, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 10, 19, 0, 0].map(u32::to_le_bytes).concat();
    let bytes = [wav(8000, 1, &noise(50, 1)), chunk(b"smpl", &fields)].concat();
    assert_eq!(Clip::decode(&bytes).unwrap().loop_points(), Some(10..20));
}

/// What a file whose channel `index` alone has sound gives to each side, as a clip and as a stream.
fn downmix(format: &[u8], channels: usize, index: usize) -> [f32; 2] {
    let frame = (0..channels).flat_map(|channel| [0, if channel == index { 64 } else { 0 }]);
    let bytes =
        riff(&[chunk(b"fmt ", format), chunk(b"data", &frame.collect::<Vec<u8>>().repeat(99))]);
    let (mixer, mut renderer) = offline();
    mixer.play(&Clip::decode(&bytes).unwrap());
    let preloaded = take(&mut renderer, 10);
    mixer.play(&Stream::from_bytes(bytes).unwrap());
    assert_eq!(take(&mut renderer, 10), preloaded);
    preloaded.map(|side| (side[50] * 200.0).round() / 100.0)
}

#[test]
fn surround_is_mixed_down_by_its_speakers() {
    let all = |format: Vec<u8>, count| {
        (0..count).map(|index| downmix(&format, count, index)).collect::<Vec<_>>()
    };
    let (left, right, centre, rear_left, rear_right) =
        ([1., 0.], [0., 1.], [0.71; 2], [0.71, 0.], [0., 0.71]);
    assert_eq!(
        all(format(1, 6, RATE, 16), 6),
        [left, right, centre, [0.0; 2], rear_left, rear_right]
    );
    assert_eq!(all(format(1, 4, RATE, 16), 4), [left, right, rear_left, rear_right]);
    let two_point_one =
        [&format(0xFFFE, 3, RATE, 16)[..], &[22, 0, 16, 0, 0x0B, 0, 0, 0, 1], &[0; 15]].concat();
    assert_eq!(all(two_point_one, 3), [left, right, [0.0; 2]]);
    assert_eq!(downmix(&format(1, 50, RATE, 16), 50, 49), [0.1; 2]);
}

#[test]
fn an_exported_clip_loads_and_plays_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.wav");
    for channels in [1, 2, 4, 6, 40] {
        let clip = Clip::from_samples(22_050, channels, &noise(240, 2)).unwrap();
        clip.save_wav(&path).unwrap();
        let loaded = Clip::load(&path).unwrap();
        assert_eq!((loaded.rate(), loaded.channels()), (22_050, channels));
        assert!((0..channels).all(|index| loaded.channel(index) == clip.channel(index)));
        let [before, after] = [clip, loaded].map(|clip| {
            let (mixer, mut renderer) = offline();
            mixer.play(&clip);
            take(&mut renderer, 5)
        });
        assert!(channels == 40 || before == after, "{channels} channels");
    }
}

#[test]
fn the_writer_clips_and_replaces_a_file_only_when_finished() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.wav");
    let mut writer = WavWriter::create(&path, 8000, 1).unwrap();
    writer.write(&[2.0, -2.0, f32::NAN, 0.5]).unwrap();
    writer.finish().unwrap();
    let mut abandoned = WavWriter::create(&path, 8000, 1).unwrap();
    abandoned.write(&[0.0; 99]).unwrap();
    drop(abandoned);
    assert_eq!(fs::read(&path).unwrap(), wav(8000, 1, &[1.0, -1.0, 0.0, 0.5]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(WavWriter::create(&folder, 8000, 1).is_err());
}

#[test]
fn the_data_cache_shares_and_weighs_clips() {
    let bytes: &'static [u8] = wav(8000, 2, &noise(2000, 1)).leak();
    let files = osdl_data::Files::embedded([("hit.wav", bytes)]);
    let cache =
        osdl_data::Cache::builder(files, |_, bytes| Clip::decode(bytes)).weigh(Clip::bytes).build();
    let [first, second] = [(); 2].map(|()| cache.get("hit.wav").unwrap().get().clone());
    assert!(std::ptr::eq(first.channel(0), second.channel(0)));
    assert_eq!(cache.bytes(), 8000);
}

proptest! {
    #[test]
    fn any_header_loads_whole_or_is_refused_for_a_reason(
        tag in prop::sample::select(vec![1, 2, 3, 6, 7, 0x11, 0xFFFE]),
        (channels, bits, block) in (0_u16..5, 0_u16..9, 0_u8..40),
        extra in prop::collection::vec(any::<u8>(), 0..30),
        data in prop::collection::vec(any::<u8>(), 0..200),
    ) {
        let mut format = [format(tag, channels, 8000, bits * 4), extra].concat();
        format[12] = block;
        match Clip::decode(&riff(&[chunk(b"fmt ", &format), chunk(b"data", &data)])) {
            Ok(clip) => prop_assert_eq!(clip.channel(0).len() as u64, clip.frames()),
            Err(error) => prop_assert!(!error.to_string().contains("sound file"), "{}", error),
        }
    }
}
