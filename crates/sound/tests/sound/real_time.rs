use std::time::Duration;

use osdl_linear::{Vec2, vec2};
use osdl_sound::*;

use crate::{allocator::usage_of, files::*, signal::*};

#[test]
fn rendering_never_allocates_or_frees() {
    let (mixer, mut renderer) = Mixer::builder().voice_limit(8).real_time();
    let stream = Stream::from_bytes(wav(44_100, 2, &noise(9000, 1))).unwrap();
    let (mut buffer, mut loudest) = ([0.0; 1024], 0.0_f32);
    for round in 0..200 {
        let bus = mixer.bus().effect(Filter::low_pass(900.0)).build().unwrap();
        let streamed = mixer.play(&stream).looping().on(&bus).start().unwrap();
        // The mixer is left with the only reference to this clip, and to the effects.
        let play =
            mixer.play(&mono(22_050, &noise(300, round))).emitter(Emitter::at(Vec2::X).muffle(0.5));
        let play = play.effect(Echo::new(ms(5))).effect(Chorus::new()).effect(Flanger::new());
        let play = play
            .effect(Reverb::new(ms(100)))
            .effect(PitchBend::new(12.0))
            .effect(Distortion::new(2.0));
        let voice = play.start().unwrap();
        (0..round * 5).for_each(|_| voice.set_pan(0.5));
        (0..round % 7 * 9).for_each(|_| drop(mixer.play(&mono(RATE, &[0.1; 9]))));
        streamed.seek(ms(round));
        mixer.set_listener(Listener::at(vec2(round as f32, 0.0)));
        mixer.set_mono(round % 2 == 0);
        assert_eq!(
            usage_of(|| (0..4).for_each(|_| renderer.render(&mut buffer))).calls,
            0,
            "round {round}"
        );
        loudest = loudest.max(peak(&buffer));
    }
    drop(mixer);
    assert_eq!(usage_of(|| (0..99).for_each(|_| renderer.render(&mut buffer))).calls, 0);
    assert!(loudest > 0.01 && usage_of(|| drop(renderer)).calls > 0);
}

#[test]
fn a_stream_takes_under_2_mb_whatever_its_length() {
    let samples = noise(2 * 22_050 * 30, 1);
    for bytes in [wav(22_050, 2, &samples), ogg(22_050, 2, &samples, &["-q0"])] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        // Offline, the decoder works on this thread, where it is counted.
        let (mixer, mut renderer) = offline();
        let usage = usage_of(|| {
            mixer.play(&Stream::open(&file).unwrap()).pitch(8.0).looping();
            (0..50).for_each(|_| assert!(rms(&left(&mut renderer, 100)) > 0.05));
        });
        assert!((500_000..2_000_000).contains(&usage.peak), "{} bytes", usage.peak);
    }
}

#[test]
fn playing_into_a_full_queue_is_an_error_and_a_stop_still_gets_through() {
    let (mixer, mut renderer) = Mixer::builder().voice_limit(4096).real_time();
    let alarm = mixer.play(&steady(0.5)).looping().start().unwrap();
    assert_eq!(left(&mut renderer, 1), [0.5; 48]);
    let silence = mono(RATE, &[0.0]);
    (0..Mixer::MAX_QUEUED).for_each(|_| drop(mixer.play(&silence).start().unwrap()));
    assert!(matches!(mixer.play(&silence).start(), Err(Error::QueueFull)));
    (0..100_000).for_each(|_| alarm.set_gain(1.0));
    alarm.stop(Duration::ZERO);
    assert_eq!(peak(&left(&mut renderer, 20)[480..]), 0.0);
    assert!(mixer.play(&silence).start().is_ok());
}

#[test]
fn stops_from_many_threads_all_arrive_while_another_renders() {
    let (mixer, mut renderer) = Mixer::builder().real_time();
    let clip = mono(RATE, &[0.001]);
    let play_and_stop = || {
        for voice in (0..3000).filter_map(|_| mixer.play(&clip).looping().start().ok()) {
            voice.stop(ms(1));
        }
    };
    std::thread::scope(|scope| {
        let games = [(); 3].map(|()| scope.spawn(play_and_stop));
        while !games.iter().all(|game| game.is_finished()) {
            renderer.render(&mut [0.0; 128]);
        }
    });
    assert_eq!(peak(&left(&mut renderer, 20)[480..]), 0.0);
    assert_eq!(mixer.voices(), 0);
}

#[test]
fn nothing_that_a_user_gives_spoils_the_other_sounds() {
    struct Fill(f32);
    impl Effect for Fill {
        fn process(&mut self, left: &mut [f32], _: &mut [f32]) {
            left.fill(self.0);
        }
    }
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0] {
        let (mixer, mut renderer) = offline();
        let (point, never) = (Vec2::splat(bad), Duration::MAX);
        let bus = mixer.bus().effect(Filter::low_pass(5000.0)).build().unwrap();
        mixer.play(&steady(0.5)).looping().on(&bus);
        mixer.set_listener(Listener::at(point).heading(bad).velocity(point).speed_of_sound(bad));
        let emitter = Emitter::at(-point).velocity(point).range(bad, bad).muffle(bad);
        let emitter = emitter.cone(point, bad, bad, bad).falloff(Falloff::Power(bad));
        let floats =
            riff(&[chunk(b"fmt ", &format(3, 1, RATE, 32)), chunk(b"data", &bad.to_le_bytes())]);
        let tone =
            Tone::pluck(bad).sweep_to(bad).vibrato(bad, bad).overtone(bad, bad).decay(never, bad);
        let plays = [
            mixer.play(&mono(RATE, &[bad; 9])),
            mixer.play(&Stream::from_bytes(floats).unwrap()),
            mixer.play(&tone.gain(bad).render()),
            mixer
                .play(&sine(500.0))
                .effect(Fill(bad))
                .effect(Reverb::new(never).mix(bad).damping(bad)),
            mixer.play(&sine(500.0)).gain(bad).pan(bad).pitch(bad).emitter(emitter),
            mixer.play(&sine(500.0)).at(never).skip(never).fade_in(never),
            mixer
                .play(&sine(500.0))
                .effect(Filter::band_pass(bad).resonance(bad))
                .effect(Distortion::new(bad)),
            mixer
                .play(&sine(500.0))
                .effect(Chorus::new().speed(bad).mix(bad).depth(never))
                .effect(PitchBend::new(bad).over(never)),
            mixer
                .play(&sine(500.0))
                .effect(Flanger::new().speed(bad).feedback(bad))
                .effect(Echo::new(never).gain(bad).feedback(bad)),
        ];
        let voices = plays.map(|play| play.looping().on(&bus).start().unwrap());
        for change in [|_: &Voice, _| (), Voice::set_pitch, Voice::set_pan, Voice::set_gain] {
            voices.iter().for_each(|voice| change(voice, bad));
            let mut samples = [0.0; 4000];
            renderer.render(&mut samples);
            assert!(peak(&samples) <= 1.0, "{bad}");
        }
        voices.iter().for_each(|voice| voice.stop(Duration::ZERO));
        assert_near(left(&mut renderer, 1500)[71_999], 0.5, 1e-3);
    }
}

#[test]
fn handles_and_sounds_cross_threads() {
    fn shared<T: Send + Sync>() {}
    fn sent<T: Send>() {}
    shared::<(Mixer, Voice, Bus, Clip, Stream, Stepper, Error)>();
    sent::<Renderer>();
}
