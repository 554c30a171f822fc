use osdl_sound::{Clip, Kernels, Mixer};
use proptest::prelude::*;

use crate::signal::*;

#[test]
fn a_tone_from_44100_to_48000_has_noise_and_distortion_below_minus_80_db() {
    let (mixer, mut renderer) = offline();
    mixer.play(&mono(44_100, &sine_samples(1000.0, 44_100, 44_100))).looping();
    let out = left(&mut renderer, 3000);
    assert_near(amplitude(&out, 1000.0), 0.5 * 0.5_f64.sqrt(), 1e-4);
    let noise = impurity(&out[4800..], 1000.0);
    assert!(noise < -100.0, "{noise} dB");
}

#[test]
fn any_rate_and_pitch_give_the_right_frequency_and_length() {
    for (rate, pitch) in [(1234, 1.0), (8000, 0.25), (22_050, 1.5), (96_000, 1.0), (768_000, 4.0)] {
        let (mixer, mut renderer) = offline();
        mixer.play(&mono(rate, &sine_samples(100.0, rate, rate as usize / 4))).pitch(pitch);
        let (out, pitch) = (left(&mut renderer, 1100), f64::from(pitch));
        let length = out.iter().rposition(|&x| x != 0.0).unwrap();
        assert_near(
            length as f64,
            12_000.0 / pitch,
            2.0 + 2.0 * 48_000.0 / f64::from(rate) / pitch,
        );
        assert_near(frequency(&out[..length * 9 / 10]), 100.0 * pitch, 0.05);
    }
}

#[test]
fn at_the_mixers_own_rate_samples_pass_unchanged() {
    let clip = Clip::from_samples(44_100, 2, &noise(8820, 1)).unwrap();
    let (mixer, mut renderer) = Mixer::builder().rate(44_100).offline();
    mixer.play(&clip);
    assert_eq!(take(&mut renderer, 100), [clip.channel(0), clip.channel(1)]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn all_kernels_give_the_samples_of_the_scalar_twin(
        (channels, frames) in (1_usize..3, 1_usize..3000),
        rate in prop::sample::select(vec![8000, 44_100, 48_000, 96_000, 768_000]),
        pitch in prop_oneof![Just(1.0_f32), 0.5_f32..2.5, 0.0_f32..16.0],
        (pan, gain, start) in (-1.0_f32..1.0, 0.0_f32..1.0, 0_u64..3000),
        sizes in prop::collection::vec(1_usize..700, 4),
    ) {
        let clip = Clip::from_samples(rate, channels, &noise(channels * frames, 7)).unwrap();
        let render = |kernels| {
            let (mixer, mut renderer) = Mixer::builder().kernels(kernels).offline();
            let play = mixer.play(&clip).looping().pitch(pitch).pan(pan);
            let voice = play.at(std::time::Duration::from_micros(start)).start().unwrap();
            let piece = |&size: &usize| {
                let mut samples = vec![0.0; 2 * size];
                renderer.render(&mut samples);
                voice.set_gain(gain);
                samples
            };
            sizes.iter().flat_map(piece).collect::<Vec<f32>>()
        };
        let scalar = Kernels::available().last().unwrap();
        prop_assert_eq!(scalar.to_string(), "scalar");
        let expected = render(scalar);
        Kernels::available().for_each(|kernels| assert_same(&render(kernels), &expected, 0.0));
    }
}
