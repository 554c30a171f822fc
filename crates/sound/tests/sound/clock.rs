use std::time::Duration;

use osdl_event::Timeline;
use osdl_linear::vec2;
use osdl_sound::{Emitter, Mixer, Stream, Voice};
use proptest::prelude::*;

use crate::{files::wav, signal::*};

#[test]
fn a_sound_starts_on_its_sample_whatever_the_buffer_size() {
    let click = wav(RATE, 2, &[0.5, 0.5]);
    for size in [1, 100, 512, 5000] {
        let (mixer, mut renderer) = offline();
        for frame in [0, 255, 256, 1001] {
            mixer
                .play(&osdl_sound::Clip::decode(&click).unwrap())
                .at(Duration::from_secs(frame) / RATE);
        }
        mixer
            .play(&Stream::from_bytes(click.clone()).unwrap())
            .at(Duration::from_secs(4321) / RATE);
        let mut samples = vec![0.0; 10_000];
        samples.chunks_mut(2 * size).for_each(|buffer| renderer.render(buffer));
        let heard: Vec<usize> = (0..5000).filter(|frame| samples[2 * frame] != 0.0).collect();
        assert_eq!(heard, [0, 255, 256, 1001, 4321]);
    }
}

#[test]
fn a_timeline_that_follows_the_clock_fires_with_the_sounds() {
    let (mixer, mut renderer) = offline();
    let beats = [333, 666, 999].map(ms);
    beats.iter().for_each(|&beat| drop(mixer.play(&mono(RATE, &[0.5])).at(beat)));
    let mut timeline = Timeline::new(beats.map(|beat| (beat, ())));
    for _ in 0..110 {
        let heard = peak(&left(&mut renderer, 10)) > 0.0;
        assert_eq!(timeline.advance_to(mixer.now()).len(), usize::from(heard));
    }
    assert_eq!(timeline.past().len(), 3);
}

#[test]
fn a_voice_says_that_it_has_ended_when_its_sound_does() {
    let (mixer, mut renderer) = offline();
    let approaching = Emitter::at(vec2(0.0, -1.0)).velocity(vec2(0.0, 60.0));
    let voice =
        mixer.play(&mono(22_050, &[0.5; 22_050])).emitter(approaching).at(ms(50)).start().unwrap();
    voice.bend_to(2.0, ms(700));
    left(&mut renderer, 50);
    while voice.is_playing() {
        assert!(peak(&left(&mut renderer, 1)) > 0.3);
    }
    assert_eq!((peak(&left(&mut renderer, 10)[48..]), voice.position()), (0.0, None));
}

/// All that a game learns from `script`, when `tick` lets a sixtieth of a second go by.
fn learnt(mixer: &Mixer, script: &[(u8, usize, f32)], mut tick: impl FnMut()) -> Vec<String> {
    let stream = Stream::from_bytes(wav(22_050, 1, &noise(3000, 1))).unwrap();
    let (clip, mut voices) = (stream.preload().unwrap(), Vec::<Voice>::new());
    let step = |&(action, which, amount): &(u8, usize, f32)| {
        let time = Duration::from_secs_f32(amount / 8.0);
        let emitter = Emitter::at(vec2(amount, 1.0)).velocity(vec2(99.0, 0.0));
        match (action, voices.get(which % voices.len().max(1))) {
            (0, _) => voices.extend(
                mixer.play(&clip).pitch(amount).priority(which as i8).emitter(emitter).start(),
            ),
            (1, _) => voices.extend(mixer.play(&stream).looping().at(mixer.now() + time).start()),
            (2, Some(voice)) => voice.pause(),
            (3, Some(voice)) => voice.resume(),
            (4, Some(voice)) => voice.seek(time),
            (5, Some(voice)) => voice.bend_to(amount, time),
            (6, Some(voice)) => voice.stop(time),
            (7, Some(voice)) => voice.set_emitter(emitter),
            _ => tick(),
        }
        format!(
            "{:?}",
            (mixer.now(), mixer.voices(), voices.iter().map(Voice::position).collect::<Vec<_>>())
        )
    };
    script.iter().map(step).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_game_learns_the_same_whether_or_not_anything_is_mixed(
        script in prop::collection::vec((0_u8..14, 0_usize..8, 0.0_f32..2.0), 0..80),
    ) {
        let builder = Mixer::builder().voice_limit(3);
        let (silent, mut stepper) = builder.clone().silent();
        let expected = learnt(&silent, &script, || stepper.advance(800));
        for (mixer, mut renderer) in [builder.clone().offline(), builder.real_time()] {
            prop_assert_eq!(&learnt(&mixer, &script, || renderer.render(&mut [0.0; 1600])), &expected);
        }
    }
}
