use std::time::Duration;

use osdl_sound::{Chorus, Clip, Distortion, Echo, Effect, Filter, Flanger, PitchBend, Reverb};

use crate::signal::*;

/// The same samples on both sides, through an effect. A voice and a bus must agree.
fn through(effect: impl Effect + Clone, samples: &[f32], millis: u64) -> [Vec<f32>; 2] {
    let clip =
        Clip::from_samples(RATE, 2, &samples.iter().flat_map(|&x| [x, x]).collect::<Vec<_>>())
            .unwrap();
    let [(first, mut on_voice), (second, mut on_bus)] = [offline(), offline()];
    first.play(&clip).effect(effect.clone());
    second.play(&clip).on(&second.bus().effect(effect).build().unwrap());
    let [on_voice, on_bus] = [take(&mut on_voice, millis), take(&mut on_bus, millis)];
    assert_same(&on_voice[0], &on_bus[0], 1e-3);
    on_bus
}

fn impulse_response(effect: impl Effect + Clone, millis: u64) -> Vec<f32> {
    let [left, _] = through(effect, &[1.0], millis);
    left
}

fn tone_through(effect: impl Effect + Clone, frequency: f64) -> Vec<f32> {
    let [left, _] = through(effect, &sine_samples(frequency, RATE, 96_000), 2000);
    left
}

#[test]
fn echoes_come_at_their_spacing_and_outlast_the_sound() {
    let out = impulse_response(Echo::new(ms(125)).gain(0.8).feedback(0.5), 510);
    let echoes: Vec<_> = out.into_iter().enumerate().filter(|&(_, x)| x != 0.0).collect();
    assert_eq!(echoes, [(0, 1.0), (6000, 0.8), (12_000, 0.4), (18_000, 0.2), (24_000, 0.1)]);
}

#[test]
fn a_stop_ends_the_echoes_too() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&mono(RATE, &[1.0])).effect(Echo::new(ms(100))).start().unwrap();
    assert!(peak(&left(&mut renderer, 150)[1..]) > 0.3);
    voice.stop(Duration::ZERO);
    assert_eq!(peak(&left(&mut renderer, 500)), 0.0);
}

#[test]
fn filters_are_3_db_down_at_the_cutoff_and_fall_at_their_slope() {
    let gains = |filter: Filter, frequencies: [f64; 4]| {
        let impulse = impulse_response(filter, 200);
        frequencies.map(|frequency| db(response(&impulse, frequency)) as f32)
    };
    assert_same(
        &gains(Filter::low_pass(400.0), [40.0, 400.0, 1600.0, 3200.0]),
        &[0.0, -3.0, -24.1, -36.2],
        0.2,
    );
    assert_same(
        &gains(Filter::high_pass(800.0), [8000.0, 800.0, 200.0, 100.0]),
        &[0.0, -3.0, -24.1, -36.1],
        0.2,
    );
    // With a Q of 5, the band from 905 to 1105 Hz is a fifth of its centre.
    let band = Filter::band_pass(1000.0).resonance(5.0);
    assert_same(&gains(band, [1000.0, 905.0, 1105.0, 100.0]), &[0.0, -3.0, -3.0, -33.9], 0.2);
}

#[test]
fn a_flanger_has_notches_at_odd_multiples_of_half_its_delays_frequency() {
    let still = Flanger::new().delays(ms(1), ms(5)).speed(0.0);
    let impulse = impulse_response(still.clone(), 100);
    [500.0, 1500.0, 2500.0]
        .iter()
        .for_each(|&notch| assert_near(response(&impulse, notch), 0.0, 1e-3));
    [1000.0, 2000.0].iter().for_each(|&crest| assert_near(response(&impulse, crest), 1.0, 1e-3));
    assert_near(response(&impulse_response(still.feedback(0.5), 100), 1000.0), 1.5, 1e-2);
}

#[test]
fn a_flangers_notches_sweep() {
    // 250 Hz is on a notch at 2 ms, and on a crest at 4 ms.
    let out = tone_through(Flanger::new().delays(ms(2), ms(4)).speed(1.0), 250.0);
    let level = |millis: usize| peak(&out[48 * millis..][..400]);
    assert_same(&[level(496), level(996), level(1496)], &[0.5, 0.0, 0.5], 0.005);
}

#[test]
fn a_chorus_spreads_a_tone_over_nearby_frequencies_and_both_sides() {
    let chorus = Chorus::new().speed(2.0).depth(ms(2)).mix(1.0);
    let [left, right] = through(chorus.clone(), &sine_samples(1000.0, RATE, 96_000), 2000)
        .map(|side| side[48_000..].to_vec());
    // A drift of 2 ms, twice a second, is at most 12 Hz. It gives lines 2 Hz apart.
    let power = |step: i32| amplitude(&left, 1000.0 + 2.0 * f64::from(step)).powi(2) / 2.0;
    let total = rms(&left).powi(2);
    assert!(power(0) < 0.5 * total && (-9..=9).map(power).sum::<f64>() > 0.99 * total);
    assert_near(db(rms(&left) / 0.354), 0.0, 3.0);
    assert_ne!(left, right);
    let copies = impulse_response(chorus.depth(Duration::ZERO), 50);
    assert!((0..2400).filter(|&n| copies[n] > 0.5).eq([13, 19, 27].map(|delay| 48 * delay)));
}

#[test]
fn distortion_adds_odd_harmonics_up_to_those_of_a_square_wave() {
    let harmonics = |drive| {
        let out = tone_through(Distortion::new(drive), 200.0);
        [2.0, 3.0, 5.0].map(|n| (amplitude(&out, 200.0 * n) / amplitude(&out, 200.0)) as f32)
    };
    assert_same(&harmonics(1.0), &[0.0, 0.027, 0.001], 0.002);
    assert_same(&harmonics(100.0), &[0.0, 1.0 / 3.0, 1.0 / 5.0], 0.005);
}

#[test]
fn a_pitch_bend_changes_the_frequency_and_keeps_the_level() {
    for semitones in [-12.0, -5.0, 0.0, 7.0, 12.0] {
        let out = tone_through(PitchBend::new(semitones).over(ms(500)), 440.0);
        let expected = 440.0 * 2_f64.powf(f64::from(semitones) / 12.0);
        assert_near(frequency(&out[30_000..]), expected, expected * 0.002);
        assert_near(frequency(&out[9600..14_400]), (440.0 * expected).sqrt(), 8.0);
        out[30_000..].chunks_exact(2400).for_each(|piece| assert_near(rms(piece), 0.354, 0.01));
        assert!(largest_step(&out) < 0.06);
    }
}

#[test]
fn a_reverb_is_dense_and_wide_and_dies_away_in_its_time() {
    for seconds in [1, 3] {
        let [left, right] =
            through(Reverb::new(ms(1000 * seconds)).damping(0.0).mix(1.0), &[1.0], 1000);
        let level = |millis: usize| db(rms(&left[48 * millis..][..4800]));
        assert_near(level(200) - level(800), 36.0 / seconds as f64, 2.0);
        assert_near(db(rms(&left) * 48_000_f64.sqrt()), 0.0, 3.0);
        assert!(peak(&left[9600..14_400]) < 6.0 * rms(&left[9600..14_400]) as f32);
        let shared: f32 = left.iter().zip(&right).map(|(a, b)| a * b).sum();
        assert!(shared.abs() < 0.2);
    }
}

#[test]
fn a_damped_reverb_loses_its_highs_first() {
    let brightness = |damping| {
        let out = impulse_response(Reverb::new(ms(2000)).damping(damping), 600);
        f64::from(largest_step(&out[24_000..])) / rms(&out[24_000..])
    };
    assert!(brightness(1.0) < brightness(0.0) / 4.0);
}

#[test]
fn a_users_effect_is_prepared_and_runs_in_its_turn() {
    #[derive(Default)]
    struct AddRate(f32);
    impl Effect for AddRate {
        fn prepare(&mut self, rate: u32) {
            self.0 = rate as f32 / 480_000.0;
        }
        fn process(&mut self, left: &mut [f32], _: &mut [f32]) {
            left.iter_mut().for_each(|sample| *sample = *sample * 2.0 + self.0);
        }
    }
    let (mixer, mut renderer) = offline();
    mixer.play(&steady(0.1)).effect(AddRate::default()).effect(AddRate::default()).gain(0.5);
    assert_same(&take(&mut renderer, 1).map(|side| side[9]), &[0.35, 0.05], 1e-6);
}
