use osdl_sound::{Bus, Clip, Emitter, Error, Filter};

use crate::signal::*;

#[test]
fn nested_buses_multiply_their_gains_and_chain_their_effects() {
    let (mixer, mut renderer) = offline();
    let outer = mixer.bus().gain(0.5).effect(Filter::low_pass(1000.0)).build().unwrap();
    let inner =
        mixer.bus().parent(&outer).gain(0.4).effect(Filter::high_pass(1000.0)).build().unwrap();
    mixer.master().set_gain(0.9);
    mixer.play(&sine(1000.0)).pan(-1.0).on(&inner);
    mixer.play(&sine(100.0)).pan(-1.0).on(&outer);
    mixer.play(&sine(9000.0)).pan(-1.0);
    let out = left(&mut renderer, 500);
    assert_near(amplitude(&out, 1000.0), 0.45 * 0.5 * 0.4 * 0.5, 1e-4);
    assert_near(amplitude(&out, 100.0), 0.45 * 0.5, 1e-4);
    assert_near(amplitude(&out, 9000.0), 0.45, 1e-4);
}

#[test]
fn a_bus_fades_and_blends_its_effects_out() {
    let (mixer, mut renderer) = offline();
    let bus = mixer.bus().effect(Filter::high_pass(1000.0)).build().unwrap();
    mixer.play(&steady(1.0)).on(&bus);
    left(&mut renderer, 100);
    bus.blend_effects(0.0, ms(200));
    assert_near(left(&mut renderer, 200)[2400], 0.25, 1e-3);
    bus.fade_to(0.5, ms(200));
    assert_near(left(&mut renderer, 200)[4800], 0.75, 1e-3);
}

#[test]
fn only_an_unused_bus_gives_way_to_a_new_one() {
    let (mixer, mut renderer) = offline();
    let parent = mixer.bus().gain(0.5).build().unwrap();
    mixer.play(&steady(0.5)).on(&mixer.bus().parent(&parent).build().unwrap());
    drop(parent);
    (0..500).for_each(|_| drop(mixer.bus().build().unwrap()));
    let _kept: Vec<Bus> =
        (2..osdl_sound::Mixer::MAX_BUSES).map(|_| mixer.bus().build().unwrap()).collect();
    assert!(matches!(mixer.bus().build(), Err(Error::NoBus)));
    assert_eq!(left(&mut renderer, 1), [0.25; 48]);
}

#[test]
fn another_mixers_bus_is_refused() {
    let (mixer, other) = (offline().0, offline().0.master());
    assert!(matches!(mixer.play(&steady(0.5)).on(&other).start(), Err(Error::OtherMixer)));
    assert!(matches!(mixer.bus().parent(&other).build(), Err(Error::OtherMixer)));
}

#[test]
fn the_limiter_turns_a_loud_mix_down_cleanly_and_recovers() {
    for frequency in [50.0, 1000.0] {
        let (mixer, mut renderer) = offline();
        mixer.play(&sine(frequency)).gain(20.0).pan(-0.5);
        let [loud, right] = take(&mut renderer, 1000);
        assert!(peak(&loud) <= 1.0 && peak(&loud[24_000..]) > 0.99);
        assert!(impurity(&loud[9600..], frequency) < -60.0);
        assert_near(rms(&right) / rms(&loud), std::f64::consts::FRAC_PI_8.tan(), 1e-3);
        mixer.play(&steady(0.5)).looping();
        assert_eq!(left(&mut renderer, 2000).last(), Some(&0.5));
    }
}

#[test]
fn mono_gives_both_speakers_everything() {
    let (mixer, mut renderer) = offline();
    mixer.set_mono(true);
    mixer.play(&Clip::from_samples(RATE, 2, &[0.5, 0.0]).unwrap()).looping();
    // The delay between the ears would cancel this frequency.
    mixer.play(&sine(770.0)).emitter(Emitter::at(osdl_linear::vec2(1.0, 0.0)));
    let [left, right] = take(&mut renderer, 500);
    assert_eq!(left, right);
    assert_near(left.iter().sum::<f32>() / 24_000.0, 0.25, 1e-3);
    assert_near(amplitude(&left, 770.0), 0.354, 1e-3);
}
