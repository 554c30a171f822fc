//! Seeks, pauses and stops that meet one another, an effect or the end of the sound.

use std::time::Duration;

use osdl_linear::vec2;
use osdl_sound::{Clip, Echo, Emitter, Mixer, PitchBend, Play, Voice};
use proptest::prelude::*;

use crate::signal::*;

const DELAYS: [fn(Play) -> Play; 3] = [
    |play| play.effect(Echo::new(ms(200))),
    |play| play.effect(PitchBend::new(3.0)),
    |play| play.emitter(Emitter::at(vec2(1.0, 0.0))).pan(-1.0),
];
/// Where a sine of 100 Hz is at its highest, and then at its lowest.
const CREST: Duration = Duration::from_micros(2500);
const TROUGH: Duration = Duration::from_micros(7500);

#[test]
fn a_skip_leaves_no_click_in_a_delay() {
    for delay in DELAYS {
        let (mixer, mut renderer) = offline();
        delay(mixer.play(&sine(100.0))).skip(CREST);
        let step = largest_step(&left(&mut renderer, 500));
        assert!(step < 0.012, "{step}");
    }
}

#[test]
fn a_seek_leaves_no_click_in_a_delay_even_while_paused() {
    for (delay, paused) in DELAYS.into_iter().flat_map(|delay| [(delay, false), (delay, true)]) {
        let (mixer, mut renderer) = offline();
        let voice = delay(mixer.play(&sine(100.0))).start().unwrap();
        let mut out = left(&mut renderer, 302);
        if paused {
            voice.pause();
            out.extend(left(&mut renderer, 50));
        }
        voice.seek(TROUGH);
        voice.resume();
        out.extend(left(&mut renderer, 500));
        assert!(largest_step(&out) < 0.012, "{}", largest_step(&out));
        assert!(peak(&out[out.len() - 4800..]) > 0.2);
    }
}

#[test]
fn a_seek_just_before_the_end_plays_on() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&steady(0.5)).start().unwrap();
    left(&mut renderer, 996);
    voice.seek(Duration::ZERO);
    assert_eq!(left(&mut renderer, 500)[960..], [0.5; 23_040]);
    assert_eq!(voice.position(), Some(ms(490)));
}

#[test]
fn a_pause_undone_at_once_takes_no_time() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&steady(0.5)).start().unwrap();
    for _ in 0..10 {
        assert_eq!(left(&mut renderer, 20), [0.5; 960]);
        voice.pause();
        voice.resume();
    }
    assert_eq!(voice.position(), Some(ms(200)));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn the_position_is_what_is_heard_after_any_pauses_and_seeks(
        script in prop::collection::vec((0_u8..6, 1_u64..15), 0..30),
    ) {
        // Each sample is its own time in seconds.
        let ruler: Vec<f32> = (0..RATE).map(|frame| frame as f32 / RATE as f32).collect();
        let (mixer, mut renderer) = offline();
        let voice = mixer.play(&mono(RATE, &ruler)).pan(-1.0).start().unwrap();
        for (action, amount) in script {
            match action {
                0 => voice.pause(),
                1 | 2 => voice.resume(),
                3 => voice.seek(ms(20 * amount)),
                _ => drop(left(&mut renderer, amount)),
            }
        }
        voice.resume();
        left(&mut renderer, 30);
        let position = voice.position().unwrap().as_secs_f64();
        assert_near(left(&mut renderer, 1)[0], position, 1e-5);
    }
}

/// Checks how much of its fade a voice has left at some milliseconds, once `stop` has had its way.
#[track_caller]
fn assert_fade(stop: impl Fn(&Mixer, &Voice), shares: [(usize, f32); 4]) {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&steady(1.0)).start().unwrap();
    stop(&mixer, &voice);
    let out = left(&mut renderer, 600);
    let expected = shares.map(|(_, share)| (share * std::f32::consts::FRAC_PI_2).sin());
    assert_same(&shares.map(|(time, _)| out[48 * time]), &expected, 0.001);
    assert!(largest_step(&out) < 0.004 && !voice.is_playing());
}

#[test]
fn a_fade_goes_on_until_a_stop_that_ends_sooner_begins() {
    let shares = [(100, 0.8), (300, 0.4), (350, 0.2), (400, 0.0)];
    let sooner = |voice: &Voice| voice.stop_at(ms(300), ms(100));
    let fades: [fn(&Mixer, &Voice); 3] = [
        |_, voice| voice.stop(ms(500)),
        |_, voice| voice.stop_at(Duration::ZERO, ms(500)),
        |mixer, voice| {
            let silence = Clip::from_samples(RATE, 1, &[0.0]).unwrap();
            mixer.play(&silence).cross_fade(voice, ms(500));
        },
    ];
    for fade in fades {
        assert_fade(
            |mixer, voice| {
                sooner(voice);
                fade(mixer, voice);
            },
            shares,
        );
        assert_fade(
            |mixer, voice| {
                fade(mixer, voice);
                sooner(voice);
            },
            shares,
        );
    }
}

#[test]
fn stops_wait_their_turn_and_none_puts_off_the_end() {
    let stops = |_: &Mixer, voice: &Voice| {
        voice.stop_at(ms(300), ms(100));
        voice.stop_at(ms(100), ms(400));
        (150..170).for_each(|start| voice.stop_at(ms(start), ms(9000)));
    };
    assert_fade(stops, [(100, 1.0), (200, 0.75), (350, 0.25), (400, 0.0)]);
}

#[test]
fn a_voice_is_the_first_to_give_way_only_once_its_stop_has_begun() {
    let (mixer, mut renderer) = Mixer::builder().voice_limit(2).offline();
    let music = mixer.play(&steady(0.25)).looping().start().unwrap();
    music.stop_at(ms(100), ms(5000));
    let silence = mono(RATE, &[0.0; 48_000]);
    for _ in 0..5 {
        (0..100).for_each(|_| drop(mixer.play(&silence)));
        assert!(music.is_playing());
        assert_eq!(left(&mut renderer, 20), [0.25; 960]);
    }
    mixer.play(&silence);
    assert!(!music.is_playing());
}
