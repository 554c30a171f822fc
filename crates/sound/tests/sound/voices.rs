use std::time::Duration;

use osdl_sound::{Clip, Error, Mixer, Renderer, Stream, Voice, decibels, semitones};

use crate::{files::wav, signal::*};

/// Rises from 0 to 0.5 in a second on both sides, so that a sample tells the position.
fn ruler() -> Vec<u8> {
    wav(RATE, 2, &(0..RATE).flat_map(|n| [n as f32 / 96_000.0; 2]).collect::<Vec<_>>())
}

fn with_each_ruler(test: impl Fn(&Voice, &mut Renderer)) {
    let (mixer, mut renderer) = offline();
    test(&mixer.play(&Clip::decode(&ruler()).unwrap()).start().unwrap(), &mut renderer);
    let (mixer, mut renderer) = offline();
    test(&mixer.play(&Stream::from_bytes(ruler()).unwrap()).start().unwrap(), &mut renderer);
}

#[test]
fn voices_add_up_each_at_its_gain() {
    let (mixer, mut renderer) = offline();
    mixer.play(&steady(0.4)).gain(0.5);
    mixer.play(&steady(0.1)).gain(decibels(6.0206));
    assert_same(&left(&mut renderer, 10), &[0.4; 480], 1e-5);
}

#[test]
fn panning_keeps_the_power_of_a_mono_sound_and_both_channels_of_a_stereo_one() {
    let heard = |clip: &Clip, pan| {
        let (mixer, mut renderer) = offline();
        mixer.play(clip).pan(pan);
        take(&mut renderer, 1).map(|side| side[0])
    };
    for pan in [-1.0, -0.4, 0.0, 0.7, 1.0] {
        let ([left, right], angle) =
            (heard(&mono(RATE, &[0.5]), pan), (pan + 1.0) * std::f32::consts::FRAC_PI_4);
        assert_same(&[left, right], &[0.5 * angle.cos(), 0.5 * angle.sin()], 1e-6);
    }
    let stereo = Clip::from_samples(RATE, 2, &[0.25, 0.5]).unwrap();
    assert_eq!(
        [-1.0, 0.0, 1.0].map(|pan| heard(&stereo, pan)),
        [[0.75, 0.0], [0.25, 0.5], [0.0, 0.75]]
    );
}

#[test]
fn a_change_made_at_once_is_a_short_ramp() {
    type Change = fn(&Mixer, &Voice);
    let changes: [Change; 5] = [
        |_, voice| voice.set_gain(0.0),
        |_, voice| voice.set_pan(1.0),
        |_, voice| voice.pause(),
        |_, voice| voice.stop(Duration::ZERO),
        |mixer, _| mixer.master().set_gain(0.0),
    ];
    for change in changes {
        let (mixer, mut renderer) = offline();
        let voice = mixer.play(&steady(0.5)).start().unwrap();
        let before = left(&mut renderer, 7);
        change(&mixer, &voice);
        let after = left(&mut renderer, 30);
        assert!(largest_step(&[before, after.clone()].concat()) < 0.002);
        assert_eq!(peak(&after[520..]), 0.0);
    }
}

#[test]
fn a_fade_starts_from_the_gain_that_was_just_set() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&steady(1.0)).start().unwrap();
    voice.set_gain(0.8);
    assert_eq!(left(&mut renderer, 10), [0.8; 480]);
    voice.set_gain(0.0);
    voice.fade_to(1.0, ms(410));
    let out = left(&mut renderer, 500);
    assert_same(&[out[600], out[210 * 48], out[420 * 48]], &[0.00625, 0.5, 1.0], 0.001);
}

#[test]
fn a_slow_pan_crosses_the_centre_halfway() {
    let (mixer, mut renderer) = offline();
    mixer.play(&mono(RATE, &[1.0])).looping().pan(-1.0).start().unwrap().pan_to(1.0, ms(200));
    let [left, right] = take(&mut renderer, 300);
    assert_same(
        &[left[4800], right[4800], left[9600], right[9600]],
        &[0.707, 0.707, 0.0, 1.0],
        0.001,
    );
}

#[test]
fn a_bend_passes_through_the_frequencies_between() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&sine(440.0)).looping().start().unwrap();
    voice.bend_to(semitones(12.0), ms(1000));
    let out = left(&mut renderer, 1500);
    assert_near(frequency(&out[21_600..26_400]), 660.0, 2.0);
    assert_near(frequency(&out[48_500..]), 880.0, 0.01);
    voice.set_pitch(0.5);
    let after = left(&mut renderer, 200);
    assert_near(frequency(&after[600..]), 220.0, 0.01);
    assert!(largest_step(&[out, after].concat()) < 0.042);
}

#[test]
fn a_paused_voice_resumes_where_it_fell_silent() {
    with_each_ruler(|voice, renderer| {
        for lap in 1..=5 {
            assert_near(left(renderer, 100)[2400], (f64::from(lap) * 0.11 - 0.06) / 2.0, 1e-4);
            voice.pause();
            assert_eq!(peak(&left(renderer, 300)[480..]), 0.0);
            assert_eq!(voice.position(), Some(ms(110) * lap));
            voice.resume();
        }
    });
}

#[test]
fn a_seek_goes_either_way_without_a_click_and_past_the_end_stops() {
    with_each_ruler(|voice, renderer| {
        let mut all = left(renderer, 50);
        for target in [800, 100, 0] {
            voice.seek(ms(target));
            assert_eq!(voice.position(), Some(ms(target)));
            all.extend(left(renderer, 60));
            assert_near(all[all.len() - 1], (target + 50) as f64 / 2000.0, 1e-4);
            assert_eq!(voice.position(), Some(ms(target + 50)));
        }
        assert!(largest_step(&all) < 0.001);
        voice.seek(Duration::MAX);
        assert!(!voice.is_playing() && peak(&left(renderer, 50)[480..]) == 0.0);
    });
}

#[test]
fn fades_rise_and_fall_in_their_time() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&steady(1.0)).fade_in(ms(200)).start().unwrap();
    voice.stop_at(ms(300), ms(200));
    voice.stop_at(ms(350), ms(5000));
    let out = left(&mut renderer, 600);
    let levels = [0, 100, 200, 300, 400, 500].map(|time| out[48 * time]);
    assert_same(&levels, &[0.0, 0.707, 1.0, 1.0, 0.707, 0.0], 0.001);
    assert!(!voice.is_playing());
}

#[test]
fn a_cross_fade_keeps_a_steady_power() {
    let (mixer, mut renderer) = offline();
    let old = mixer.play(&sine(500.0)).looping().start().unwrap();
    mixer.play(&sine(1300.0)).looping().at(ms(100)).cross_fade(&old, ms(500));
    let out = left(&mut renderer, 700);
    out.chunks(960).for_each(|piece| assert_near(rms(piece), 0.25, 0.002));
    assert!(amplitude(&out[..4800], 1300.0) < 1e-4 && amplitude(&out[28_800..], 500.0) < 1e-4);
    assert_near(amplitude(&out[14_400..19_200], 500.0), 0.25, 0.005);
    assert!(!old.is_playing());
}

#[test]
fn at_the_limit_the_lowest_priority_gives_way_without_a_click() {
    let (mixer, mut renderer) = Mixer::builder().voice_limit(3).offline();
    let play = |level, priority| mixer.play(&steady(level)).priority(priority).start();
    let music = mixer.play(&steady(0.01)).looping().start().unwrap();
    let [speech, old] =
        [(0.02, 5), (0.4, 0)].map(|(level, priority)| play(level, priority).unwrap());
    left(&mut renderer, 10);
    assert!(matches!(play(0.5, -1), Err(Error::NoVoice)));
    let new = play(0.08, 0).unwrap();
    assert_eq!([&music, &speech, &old, &new].map(Voice::is_playing), [true, true, false, true]);
    let out = left(&mut renderer, 20);
    assert_same(&[out[0], out[900]], &[0.51, 0.11], 1e-5);
    assert!(largest_step(&out) < 0.002 && mixer.voices() == 3);
}

#[test]
fn a_flood_of_sounds_never_cuts_the_music() {
    let (mixer, mut renderer) = Mixer::builder().voice_limit(2).offline();
    mixer.play(&steady(0.25)).priority(1);
    for _ in 0..50 {
        (0..100).for_each(|_| drop(mixer.play(&mono(RATE, &[0.0; 4800]))));
        assert_eq!(left(&mut renderer, 1), [0.25; 48]);
    }
}
